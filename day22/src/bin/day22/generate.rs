//! The options of `generate`.

use day22::generate::{Net, Recipe};

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Seed for the walls and the path
    #[arg(long, value_name = "N", default_value_t = Recipe::default().seed)]
    seed: u64,
    /// `real`, `example`, or one of the 64 nets by number
    #[arg(long, default_value = "real")]
    net: Net,
    /// Tiles along an edge of the cube
    #[arg(long, value_name = "N", default_value_t = Recipe::default().side, value_parser = clap::value_parser!(u32).range(1..))]
    side: u32,
    /// Fraction of the tiles that are walls, from 0 to 1
    #[arg(long, value_name = "SHARE", value_parser = common::cli::parse_fraction, default_value_t = Recipe::default().walls)]
    walls: f64,
    /// Number of counts in the path
    #[arg(long, value_name = "N", default_value_t = Recipe::default().moves, value_parser = clap::value_parser!(u32).range(1..))]
    moves: u32,
    /// The largest count [default: the side]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    max_count: Option<u64>,
}

impl Options {
    pub(crate) fn to_recipe(&self) -> Recipe {
        let Self { seed, side, walls, moves, max_count, .. } = *self;
        Recipe { seed, net: self.net.clone(), side, walls, moves, max_count }
    }
}
