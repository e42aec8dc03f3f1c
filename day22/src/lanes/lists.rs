//! Lanes as sorted lists: the distance to the next wall is a binary search.
//!
//! A board needs it if its bitmap would be far larger than its text, such as one long row. No such
//! board folds into a cube.

use common::{Facing, Point2D};

use super::traits::Lanes;
use crate::orientation::Walker;
use crate::{Board, Tile};

/// Each pair of lists has one for the rows and one for the columns.
#[derive(Clone, Debug, Default)]
pub(crate) struct Lists {
    walls: [Vec<u64>; 2],
    /// The first and last tile of each run of two tiles or more.
    ends: [Vec<u64>; 2],
}

/// A key that sorts by `line` (a row or column), and then by `position` within it.
fn encode_key(line: i64, position: i64) -> u64 {
    (line as u64) << 32 | position as u64
}

/// The axis of `walker`, its key on that axis, and whether keys increase in its facing.
fn locate(walker: Walker) -> (usize, u64, bool) {
    let unmirror = |coordinate: i64| coordinate.max(!coordinate);
    (
        walker.get_facing() as usize % 2,
        encode_key(unmirror(walker.lane), unmirror(walker.along)),
        walker.along >= 0,
    )
}

impl Lists {
    pub(crate) fn new(board: &Board) -> Self {
        let mut lists = Self::default();
        for (point @ Point2D { x, y }, tile) in board.tiles() {
            let keys = [encode_key(y.into(), x.into()), encode_key(x.into(), y.into())];
            for facing in [Facing::East, Facing::South] {
                let axis = facing as usize;
                let continues = |facing| board.tile(point.step(facing)).is_some();
                if continues(facing) != continues(facing.opposite()) {
                    lists.ends[axis].push(keys[axis]);
                }
                if tile == Tile::Wall {
                    lists.walls[axis].push(keys[axis]);
                }
            }
        }
        lists.walls[1].sort_unstable();
        lists.ends[1].sort_unstable();
        lists
    }
}

/// The number of keys in `list` at or behind `key`, and the distance to the next one ahead.
fn search_ahead(list: &[u64], key: u64, is_ascending: bool) -> (usize, Option<u64>) {
    if is_ascending {
        let behind = list.partition_point(|&other| other <= key);
        (behind, list.get(behind).map(|next| next - key))
    } else {
        let ahead = list.partition_point(|&other| other < key);
        (list.len() - ahead, list[..ahead].last().map(|next| key - next))
    }
}

impl Lanes for Lists {
    fn count_tiles_to_edge(&self, walker: Walker, limit: u64) -> u64 {
        let (axis, key, is_ascending) = locate(walker);
        match search_ahead(&self.ends[axis], key, is_ascending) {
            // Ends come in pairs, so an odd number behind leaves this run's other end ahead.
            (behind, Some(distance)) if behind % 2 == 1 => distance.min(limit),
            _ => 0,
        }
    }

    fn count_tiles_to_wall(&self, walker: Walker, limit: u64) -> u64 {
        let (axis, key, is_ascending) = locate(walker);
        search_ahead(&self.walls[axis], key, is_ascending)
            .1
            .map_or(limit, |distance| limit.min(distance - 1))
    }

    fn is_wall(&self, walker: Walker) -> bool {
        let (axis, key, _) = locate(walker);
        self.walls[axis].binary_search(&key).is_ok()
    }
}
