//! Lanes without a table of walls: the next wall is found tile by tile, on the board itself.
//!
//! A large board with a short path needs it, such as `generate --side 3000 --moves 20`.

use super::extents::Extents;
use super::traits::Lanes;
use crate::orientation::Walker;
use crate::{Board, Orientation, Tile};

pub(crate) struct Stepwise<'a> {
    pub(crate) board: &'a Board,
    pub(crate) edges: &'a Extents,
}

impl Lanes for Stepwise<'_> {
    fn count_tiles_to_edge(&self, walker: Walker, limit: u64) -> u64 {
        self.edges.count_tiles_to_edge(walker).min(limit)
    }

    fn count_tiles_to_wall(&self, walker: Walker, limit: u64) -> u64 {
        let Orientation { location, facing } = walker.into();
        let is_open =
            |&steps: &i32| self.board.tile(location + facing.offset() * steps) == Some(Tile::Open);
        (1..=limit as i32).take_while(is_open).count() as u64
    }

    fn is_wall(&self, walker: Walker) -> bool {
        self.board.tile(Orientation::from(walker).location) == Some(Tile::Wall)
    }
}
