//! Representations of the board that give the distance to the next wall or edge along a lane.

mod bit_vector;
mod traits;

mod extents;
mod plane;

mod gapped;
mod lists;
mod solid;
mod stepwise;

mod select;

pub(crate) use self::select::{AnyLanes, with_lanes};
pub(crate) use self::stepwise::Stepwise;
pub(crate) use self::traits::Lanes;
