//! Decomposing a graph into subproblems.
//!
//! This is the only recursion in the crate: [`blocks`] splits a graph at its articulation points,
//! and a block with a two-edge cut is decomposed again. [`condensation`] gets the recursive call as
//! a closure.

mod alternatives;

pub(super) mod condensation;

mod blocks;

pub(crate) use self::blocks::{Decomposer, SlopeMode};
