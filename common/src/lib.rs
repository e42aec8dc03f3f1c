//! The toolkit that the days share: geometry, grids, bit vectors, text scanning, and (with the
//! `cli` feature) the command-line driver.

mod answers;
mod bits;
#[cfg(feature = "cli")]
pub mod cli;
mod geometry;
mod grid;
pub mod recipe;
pub mod scan;
pub mod text;

pub use answers::{Answers, Part};
pub use bits::{Bits, ones};
pub use geometry::{Facing, Point2D};
pub use grid::Grid;
