//! Finding the longest route through a graph, by the cheapest method that is exact for it.
//!
//! ```text
//! slopes leave no cycle ─────────────────────────────────────────────► acyclic    real part 1
//! slopes leave small cycles ─► condensation ─┐
//! otherwise ─────────────────────────────────┴► blocks ─┬─ narrow ───► frontier   real part 2
//!                                                       └─ wide ─────► wide
//! ```
//!
//! Everything but the wide blocks is solved while a [`Search`] is set up.

mod subproblem;

mod acyclic;
mod frontier;

mod linear;

mod wide;

mod decompose;

pub(crate) use self::decompose::{Decomposer, SlopeMode};
pub(crate) use self::subproblem::Search;

#[cfg(test)]
mod tests;
