//! The frontier sweep: dynamic programming over the connectivity of path fragments, as in Knuth's
//! Simpath (*The Art of Computer Programming*, 7.1.4).
//!
//! The junctions are processed in order. The corridors from processed to unprocessed junctions are
//! the *frontier*, and each occupies a *slot*. On the processed side, a hike is a set of fragments:
//!
//! ```text
//!    start ──┐       ┌───────┐
//!            │       │       │          processed
//!    slots   0   1   2   3   4
//!    state   )   .   (   .   )          unprocessed
//! ```
//!
//! What can still be added depends only on which slots the fragments end in, and how those ends are
//! paired. That is a *state*, and only the longest partial hike of each state is kept.
//!
//! Every step changes two adjacent slots, so fragments never cross, and a state is a sequence of
//! brackets. The sweep does not rely on planarity: it is exact whenever a [`plan`] exists.

mod tables;

mod plan;

mod sweep;

pub(super) use self::sweep::find_longest_route;
