//! Generating mazes. A recipe gives the same text on every platform.
//!
//! ```
//! use day23::generate::{Recipe, Shape};
//!
//! let shape = Shape::Braided { width: 21, height: 11, loops: 5 };
//! let text = Recipe { seed: 7, shape }.generate()?;
//! assert_eq!(text.parse::<day23::Puzzle>()?.maze().width(), 21);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod canvas;

mod braided;
mod field;
mod lattice;

use common::Grid;
pub use common::recipe::RecipeError;
use common::recipe::{require, require_size};
use rand::SeedableRng;

use self::canvas::Random;

/// What to generate. The default has the size and shape of a real input.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Recipe {
    /// The seed, which selects one maze of the shape.
    pub seed: u64,
    /// The kind of maze, and its size.
    pub shape: Shape,
}

/// A kind of maze. Each has a hike in both parts, from the top left to the bottom right.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    /// Junctions in rows and columns, joined by winding corridors with a slope at each end.
    Lattice {
        /// Junctions from west to east.
        columns: u32,
        /// Junctions from north to south.
        rows: u32,
        /// The tiles from one junction to the next, on average: even, and at least 6.
        spacing: u32,
        /// The fraction of corridors whose slopes point west or north, from 0 to 1.
        uphill: f64,
    },
    /// A maze with one path between any two tiles, from which some walls are then removed.
    Braided {
        /// In tiles: odd, and at least 3.
        width: u32,
        /// In tiles: odd, and at least 3.
        height: u32,
        /// The number of walls to remove, at most all of them.
        loops: u32,
    },
    /// Open ground with scattered trees, inside a wall.
    Field {
        /// In tiles, the wall included: at least 3.
        width: u32,
        /// In tiles, the wall included: at least 3.
        height: u32,
        /// The fraction of the ground that is forest, from 0 to 1.
        forest: f64,
    },
}

impl Default for Shape {
    fn default() -> Self {
        Self::Lattice { columns: 6, rows: 6, spacing: 22, uphill: 0.0 }
    }
}

impl Recipe {
    /// The text of a valid maze.
    ///
    /// # Errors
    ///
    /// If a value is out of range, or the text would exceed the size limit for inputs.
    pub fn generate(&self) -> Result<String, RecipeError> {
        let random = &mut Random::seed_from_u64(self.seed);
        let tiles = match self.shape {
            Shape::Lattice { columns, rows, spacing, uphill } => {
                require(columns > 0 && rows > 0, "`columns` and `rows` must be at least 1")?;
                require(spacing >= 6 && spacing % 2 == 0, "`spacing` must be even and at least 6")?;
                require((0.0..=1.0).contains(&uphill), "`uphill` must be between 0 and 1")?;
                let size = validate_size(
                    [columns, rows].map(|count| lattice::compute_span(count, spacing)),
                )?;
                lattice::generate(size, [columns as i32, rows as i32], uphill, usize::MAX, random)
            }
            Shape::Braided { width, height, loops } => {
                let are_odd = width >= 3 && height >= 3 && width % 2 == 1 && height % 2 == 1;
                require(are_odd, "`width` and `height` must be odd and at least 3")?;
                braided::generate(validate_size([width.into(), height.into()])?, loops, random)
            }
            Shape::Field { width, height, forest } => {
                require(width >= 3 && height >= 3, "`width` and `height` must be at least 3")?;
                require((0.0..=1.0).contains(&forest), "`forest` must be between 0 and 1")?;
                field::generate(validate_size([width.into(), height.into()])?, forest, random)
            }
        };
        Ok(tiles.to_string())
    }
}

/// A lattice like the real inputs that has a given `size` in tiles, whatever its `junctions`. Its
/// corridors make up to `detours` detours of four steps.
///
/// # Errors
///
/// Unless each side is odd, and has 9 tiles and 4 more for each of at least one junction.
pub fn lattice_of_size(
    size: [u32; 2],
    junctions: [u32; 2],
    detours: usize,
    seed: u64,
) -> Result<Grid<u8>, RecipeError> {
    let is_large_enough = |(side, count): (u32, u32)| {
        count > 0 && side % 2 == 1 && u64::from(side) >= lattice::compute_span(count, 4)
    };
    require(
        size.into_iter().zip(junctions).all(is_large_enough),
        "`size` must be odd and large enough for `junctions`",
    )?;
    let (size, random) = (validate_size(size.map(u64::from))?, &mut Random::seed_from_u64(seed));
    Ok(lattice::generate(size, junctions.map(|count| count as i32), 0.0, detours, random))
}

fn validate_size([width, height]: [u64; 2]) -> Result<[i32; 2], RecipeError> {
    require_size(u128::from(width + 1) * u128::from(height))?;
    Ok([width as i32, height as i32])
}
