//! The options of `generate`.

use anyhow::{Result, bail};
use day23::generate::{Recipe, Shape};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum ShapeKind {
    /// Junctions in rows and columns, like the real inputs
    Lattice,
    /// A classic maze with some loops added
    Braided,
    /// Open ground with scattered trees
    Field,
}

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Seed, which selects one maze of the shape
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// The kind of maze
    #[arg(long, default_value = "lattice")]
    shape: ShapeKind,
    /// `N` or `WIDTHxHEIGHT`: junctions of a lattice [default: 6], else tiles [braided: 141, field: 32]
    #[arg(long, value_parser = parse_size)]
    size: Option<(u32, u32)>,
    /// Lattice: tiles from one junction to the next, an even number [default: 22]
    #[arg(long, value_name = "N")]
    spacing: Option<u32>,
    /// Lattice: fraction of the corridors that slope west or north [default: 0]
    #[arg(long, value_name = "SHARE", value_parser = common::cli::parse_fraction)]
    uphill: Option<f64>,
    /// Braided: number of walls to remove [default: 100]
    #[arg(long, value_name = "N")]
    loops: Option<u32>,
    /// Field: fraction of the ground that is forest [default: 0.3]
    #[arg(long, value_name = "SHARE", value_parser = common::cli::parse_fraction)]
    forest: Option<f64>,
}

fn parse_size(text: &str) -> Result<(u32, u32), std::num::ParseIntError> {
    let (width, height) = text.split_once('x').unwrap_or((text, text));
    Ok((width.parse()?, height.parse()?))
}

impl Options {
    pub(crate) fn to_recipe(&self) -> Result<Recipe> {
        for (is_given, option, kind, name) in [
            (self.spacing.is_some(), "--spacing", ShapeKind::Lattice, "lattice"),
            (self.uphill.is_some(), "--uphill", ShapeKind::Lattice, "lattice"),
            (self.loops.is_some(), "--loops", ShapeKind::Braided, "braided"),
            (self.forest.is_some(), "--forest", ShapeKind::Field, "field"),
        ] {
            if is_given && kind != self.shape {
                bail!("{option} requires --shape {name}");
            }
        }
        let get_size = |default| self.size.unwrap_or((default, default));
        let shape = match self.shape {
            ShapeKind::Lattice => {
                let ((columns, rows), spacing) = (get_size(6), self.spacing.unwrap_or(22));
                Shape::Lattice { columns, rows, spacing, uphill: self.uphill.unwrap_or(0.0) }
            }
            ShapeKind::Braided => {
                let (width, height) = get_size(141);
                Shape::Braided { width, height, loops: self.loops.unwrap_or(100) }
            }
            ShapeKind::Field => {
                let (width, height) = get_size(32);
                Shape::Field { width, height, forest: self.forest.unwrap_or(0.3) }
            }
        };
        Ok(Recipe { seed: self.seed, shape })
    }
}
