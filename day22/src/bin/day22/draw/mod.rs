//! The `draw` subcommand, and the pictures of the other subcommands.

mod folded_cube;
mod interval_set;
mod magnifier;
mod moves;
mod seam_arrows;

pub(crate) mod picture;
pub(crate) mod text;

pub(crate) use moves::{Options, count_moves};
