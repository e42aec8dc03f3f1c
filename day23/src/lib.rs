//! Advent of Code 2023, day 23, *A Long Walk*: the longest hike through a maze, with slopes that
//! go one way (part 1) or both (part 2).
//!
//! ```
//! let text = "#.###\n#...#\n#.#^#\n#...#\n#.###";
//!
//! let answers = day23::solve(text)?;
//! assert_eq!((answers.part1, answers.part2), (4, 8));
//!
//! let puzzle: day23::Puzzle = text.parse()?;
//! assert_eq!(puzzle.part2()?, 8);
//! # Ok::<(), day23::Error>(())
//! ```
//!
//! [`Puzzle::hike`] gives the tiles of a longest hike, and [`Puzzle::trails`] the junctions
//! and corridors. The problem is NP-hard, so every search runs within [`Limits`]; one that reaches
//! them returns [`Error::Stopped`] with the bounds that it has proven, never a guess, and
//! [`Puzzle::best_hike`] the hike that it has found.

// In import order: each module imports only those above it.
mod limits;

mod error;

mod context;
mod maze;

mod graph;

mod search;

mod solver;
mod trails;

mod puzzle;

pub mod faults;
pub mod generate;
pub mod reference;

pub use common::text::{Location, TextError};
pub use common::{Answers, Facing, Grid, Part, Point2D};
pub use error::Error;
pub use limits::{Bounds, Limits, Progress, Stop};
pub use maze::{Maze, Tile};
pub use puzzle::Puzzle;
pub use solver::BestHike;
pub use trails::{Corridor, Trails};

/// Solves both parts within the default [`Limits`]. This is the fastest entry point.
///
/// # Errors
///
/// The first of: the text is no valid maze, a part has no hike, a limit is reached.
pub fn solve(text: &str) -> Result<Answers, Error> {
    text.parse::<Puzzle>()?.answers()
}
