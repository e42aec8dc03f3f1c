//! The lanes of a board with a gap in a row or column, whose edges need a bitmap too.
//!
//! No such board folds into a cube. On one of 1500 × 2000 tiles, [`Lists`](super::lists::Lists) take
//! several times as long.

use super::plane::Plane;
use super::traits::Lanes;
use crate::Board;
use crate::orientation::Walker;

#[derive(Clone, Debug)]
pub(crate) struct Gapped {
    walls: Plane,
    gaps: Plane,
    /// The side of a quadrant, in tiles.
    side: i64,
}

impl Gapped {
    pub(super) fn new(board: &Board) -> Self {
        let side = board.max_dimension() as i64;
        Self { walls: Plane::from_walls(board), gaps: Plane::from_gaps(board), side }
    }
}

impl Lanes for Gapped {
    #[inline(always)]
    fn count_tiles_to_edge(&self, walker: Walker, limit: u64) -> u64 {
        // No gap separates one quadrant from the next.
        let quadrant_end = if walker.along < 0 { -1 } else { self.side - 1 };
        self.gaps.count_zeros_ahead(walker, limit.min((quadrant_end - walker.along) as u64))
    }

    #[inline(always)]
    fn count_tiles_to_wall(&self, walker: Walker, limit: u64) -> u64 {
        self.walls.count_zeros_ahead(walker, limit)
    }

    #[inline(always)]
    fn is_wall(&self, walker: Walker) -> bool {
        self.walls.get(walker)
    }
}
