//! The edges of a board whose rows and columns have no gaps: one number for each lane and facing.

use std::ops::Range;

use crate::Board;
use crate::orientation::Walker;

#[derive(Clone, Debug)]
pub(crate) struct Extents {
    /// For each lane, the `along` of its last tile in the negative and then in the positive
    /// quadrant.
    ends: Vec<i32>,
    /// The index in `ends` of lane 0 in the positive quadrant.
    origin: usize,
}

impl Extents {
    pub(super) fn estimate_bytes(board: &Board) -> u64 {
        4 * (board.max_dimension() * size_of::<i32>()) as u64
    }

    /// `None` if a row or a column has a gap.
    pub(super) fn new(board: &Board) -> Option<Self> {
        const UNSET: i32 = -1;
        let (height, origin) = (board.height(), board.max_dimension());
        let mut ends = vec![[UNSET; 2]; 2 * origin];
        let mirror = |coordinate: usize| origin - 1 - coordinate;
        let (west_and_south, north_and_east) = ends.split_at_mut(origin);
        let (mut previous_row, mut tile_count) = (0..0, 0);
        for y in 0..height {
            let row = board.extent(y);
            north_and_east[y][1] = row.end as i32 - 1;
            west_and_south[mirror(y)][0] = !(row.start as i32);
            tile_count += row.len();
            if row != previous_row {
                for x in subtract_range(&row, &previous_row) {
                    // The column has already ended, so it has a gap.
                    if west_and_south[mirror(x)][1] != UNSET {
                        return None;
                    }
                    north_and_east[x][0] = !(y as i32);
                }
                for x in subtract_range(&previous_row, &row) {
                    west_and_south[mirror(x)][1] = y as i32 - 1;
                }
                previous_row = row;
            }
        }
        previous_row.for_each(|x| west_and_south[mirror(x)][1] = height as i32 - 1);
        (tile_count == board.tile_count)
            .then_some(Self { ends: ends.into_flattened(), origin: 2 * origin + 1 })
    }

    /// The `along` of the last tile ahead of `walker`.
    #[inline(always)]
    pub(super) fn get_last_along(&self, walker: Walker) -> i64 {
        let offset = 2 * walker.lane + (walker.along >> 63);
        self.ends[self.origin.wrapping_add(offset as usize)].into()
    }

    #[inline(always)]
    pub(super) fn count_tiles_to_edge(&self, walker: Walker) -> u64 {
        (self.get_last_along(walker) - walker.along) as u64
    }
}

/// The elements of `range` that are not in `other`.
fn subtract_range(range: &Range<usize>, other: &Range<usize>) -> impl Iterator<Item = usize> {
    (range.start..range.end.min(other.start)).chain(range.start.max(other.end)..range.end)
}
