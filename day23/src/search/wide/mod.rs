//! The search of a block that is too wide for the linear-time sweep. No real input comes here.
//!
//! It is an anytime search: it has a hike and an upper bound from the start, and ends when they meet.
//!
//! ```text
//!         initially          then, on one thread each      and where the width allows
//! hike    first_hike         large_neighbourhood      ┐
//! bound   checkerboard dual  lp, with its cuts        ┴──► order, then beam
//! ```
//!
//! The [`scheduler`] selects each step, and [`block_search`] performs it.

pub(super) mod hike;
pub(super) mod random;
mod threads;

pub(super) mod bound;
pub(super) mod order;

pub(super) mod beam;

pub(super) mod heuristic;
mod scheduler;

mod block_search;

pub(super) use self::block_search::WideBlockSearch;
