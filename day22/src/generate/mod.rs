//! Generating inputs. A recipe gives the same text on every platform.
//!
//! ```
//! use day22::generate::Recipe;
//!
//! let text = Recipe { side: 4, moves: 10, ..Recipe::default() }.generate()?;
//! assert_eq!(text.parse::<day22::Puzzle>()?.cube()?.side(), 4);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod net;

use std::fmt::Write;

pub use common::recipe::RecipeError;
use common::recipe::{require, require_size};
use common::{Grid, Point2D};
pub use net::Net;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// What to generate. The default has the size and shape of a real input.
#[derive(Clone, Debug, PartialEq)]
pub struct Recipe {
    /// The seed for the walls and the path.
    pub seed: u64,
    /// The outline.
    pub net: Net,
    /// The number of tiles along an edge of the cube.
    pub side: u32,
    /// The fraction of tiles that are walls, from 0 to 1. The first tile is always open.
    pub walls: f64,
    /// The number of counts in the path, with a turn between each two.
    pub moves: u32,
    /// The largest count; `None` stands for the side.
    pub max_count: Option<u64>,
}

impl Default for Recipe {
    fn default() -> Self {
        Self { seed: 0, net: Net::default(), side: 50, walls: 0.1, moves: 2001, max_count: None }
    }
}

impl Recipe {
    /// The text of a valid input.
    ///
    /// # Errors
    ///
    /// If a value is out of range, or the text could exceed the size limit for inputs.
    pub fn generate(&self) -> Result<String, RecipeError> {
        let max_count = self.max_count.unwrap_or(self.side.into());
        self.validate(max_count)?;
        let mut random = Xoshiro256PlusPlus::seed_from_u64(self.seed);
        let mut text = self.generate_board(&mut random).to_string();
        text.push('\n');
        for remaining_count in (0..self.moves).rev() {
            let count = random.random_range(1..=max_count);
            write!(text, "{count}").expect("writing to a String cannot fail");
            text.extend((remaining_count > 0).then(|| if random.random() { 'L' } else { 'R' }));
        }
        Ok(text + "\n")
    }

    fn validate(&self, max_count: u64) -> Result<(), RecipeError> {
        require(self.side > 0, "`side` must be at least 1")?;
        require(self.moves > 0, "`moves` must be at least 1")?;
        require(max_count > 0, "`max_count` must be at least 1")?;
        require((0.0..=1.0).contains(&self.walls), "`walls` must be between 0 and 1")?;
        let side = u128::from(self.side);
        let board: u128 = self.net.0.iter().map(|row| (row.len() as u128 * side + 1) * side).sum();
        let path = u128::from(self.moves) * u128::from(max_count.ilog10() + 2);
        require_size(board + 1 + path)
    }

    fn generate_board(&self, random: &mut Xoshiro256PlusPlus) -> Grid<u8> {
        let (rows, side) = (&self.net.0, self.side as usize);
        let width = rows.iter().map(String::len).max().unwrap_or(0);
        let mut board = Grid::filled(width * side, rows.len() * side, b' ');
        let mut is_first = true;
        for point @ Point2D { x, y } in board.points() {
            if rows[y as usize / side].as_bytes().get(x as usize / side) == Some(&b'.') {
                board[point] =
                    if random.random_bool(self.walls) && !is_first { b'#' } else { b'.' };
                is_first = false;
            }
        }
        board
    }
}
