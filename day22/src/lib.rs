//! Advent of Code 2022, day 22, *Monkey Map*: follow a path across a board that wraps around flat
//! (part 1) or folds into a cube (part 2).
//!
//! ```
//! let text = " ..\n .\n..\n.\n\nL2R1";
//!
//! let answers = day22::solve(text)?;
//! assert_eq!((answers.part1, answers.part2), (2008, 1014));
//!
//! let puzzle: day22::Puzzle = text.parse()?;
//! assert_eq!(puzzle.part2()?, 1014);
//! # Ok::<(), day22::Error>(())
//! ```
//!
//! [`Puzzle::trace`] gives the walk step by step, and [`Puzzle::cube`] the faces and seams.

mod board;
mod cube;
mod error;
pub mod faults;
pub mod generate;
mod lanes;
mod orientation;
mod path;
mod puzzle;
pub mod reference;
mod trace;
mod walk;
mod wrap;

pub use board::{Board, Tile};
pub use common::text::{Location, TextError};
pub use common::{Answers, Facing, Part, Point2D};
pub use cube::{Cube, CubeFace, Transition};
pub use error::Error;
pub use orientation::Orientation;
pub use path::Instruction;
pub use puzzle::Puzzle;
pub use trace::{Crossing, Step, Stretch};

/// Solves both parts. This is the fastest entry point.
///
/// # Errors
///
/// If the text is no valid input, or its board is no cube net.
pub fn solve(text: &str) -> Result<Answers, Error> {
    text.parse::<Puzzle>()?.answers()
}
