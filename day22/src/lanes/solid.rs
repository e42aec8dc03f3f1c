//! The lanes of a board without gaps: the distance to the next wall is a load, a shift and a count of
//! trailing zeros. Real inputs use this representation.

use super::bit_vector::WINDOW_BITS;
use super::extents::Extents;
use super::plane::Plane;
use super::traits::Lanes;
use crate::orientation::Walker;

#[derive(Clone, Debug)]
pub(crate) struct Solid {
    pub(super) walls: Plane,
    pub(super) edges: Extents,
}

impl Lanes for Solid {
    #[inline(always)]
    fn count_tiles_to_edge(&self, walker: Walker, limit: u64) -> u64 {
        self.edges.count_tiles_to_edge(walker).min(limit)
    }

    #[inline(always)]
    fn count_tiles_to_wall(&self, walker: Walker, limit: u64) -> u64 {
        self.walls.count_zeros_ahead(walker, limit)
    }

    #[inline(always)]
    fn is_wall(&self, walker: Walker) -> bool {
        self.walls.get(walker)
    }

    #[inline(always)]
    fn try_short_move(&self, walker: Walker, count: u64) -> Option<Walker> {
        // Extra walls from the end of the move on are faster than taking a minimum.
        let walls = self.walls.load_window(walker) | u64::MAX << count.min(WINDOW_BITS);
        let steps = u64::from(walls.trailing_zeros());
        let end = walker.forward(steps);
        // A move that ends on the last tile may have been stopped by a bit off the board.
        (steps < WINDOW_BITS && end.along < self.edges.get_last_along(walker)).then_some(end)
    }
}
