//! The queries that each representation answers.

use crate::orientation::Walker;

/// Distances ahead of a walker that is on the board.
pub(crate) trait Lanes {
    /// The number of tiles between `walker` and the edge of the board, or `limit` if that is less.
    fn count_tiles_to_edge(&self, walker: Walker, limit: u64) -> u64;

    /// The number of tiles between `walker` and the next wall, or `limit` if that is less. `limit`
    /// must not reach past the edge.
    fn count_tiles_to_wall(&self, walker: Walker, limit: u64) -> u64;

    fn is_wall(&self, walker: Walker) -> bool;

    /// The end of a move of `count` steps, if one lookup shows that it crosses no edge.
    fn try_short_move(&self, _walker: Walker, _count: u64) -> Option<Walker> {
        None
    }
}
