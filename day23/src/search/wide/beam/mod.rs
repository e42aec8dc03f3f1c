//! Beam search over a wide frontier, pruned by reduced costs.
//!
//! It is the dynamic programme of [`frontier`](crate::search::frontier), generalised: the slots are
//! in any order, corridors may be one-way, and the states are kept in hash tables. A virtual corridor
//! from the goal to the start makes a hike one cycle, and any other cycle is rejected.

pub(crate) mod cut_crossings;
mod history;
mod mates;
mod stage;

mod layer;

mod transitions;

mod sweep;

pub(crate) mod bidirectional;

pub(crate) use self::sweep::{Beam, MAX_SLOTS};
