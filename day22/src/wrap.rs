//! What lies past the edge of the board: the only rule in which the two parts differ.

use crate::lanes::Lanes;
use crate::orientation::Walker;
use crate::{Cube, Orientation};

/// A rule for the step from the last tile before the edge.
pub(crate) trait WrapRule {
    /// The number of forward steps after which a walker at `edge` returns there, ignoring walls.
    fn get_cycle_length(&self, lanes: &impl Lanes, edge: Walker) -> u64;

    /// The result of one step from `edge`.
    fn cross(&self, edge: Walker, cycle_length: u64) -> Walker;

    /// The result of one step from any tile.
    fn step(&self, lanes: &impl Lanes, walker: Walker) -> Walker {
        match lanes.count_tiles_to_edge(walker, 1) {
            0 => self.cross(walker, self.get_cycle_length(lanes, walker)),
            _ => walker.forward(1),
        }
    }
}

/// Part 1: re-enter at the other end of the same run of tiles.
pub(crate) struct Flat;

impl WrapRule for Flat {
    #[inline(always)]
    fn get_cycle_length(&self, lanes: &impl Lanes, edge: Walker) -> u64 {
        lanes.count_tiles_to_edge(edge.reverse_direction(), u64::MAX) + 1
    }

    #[inline(always)]
    fn cross(&self, edge: Walker, cycle_length: u64) -> Walker {
        Walker { along: edge.along + 1 - cycle_length as i64, ..edge }
    }
}

/// Part 2: cross a seam of the cube.
///
/// Folding keeps the walker's left on its left, so in its own frame every seam is a translation.
/// No row or column of a net has a gap, so the facing and the lane identify the seam.
#[derive(Clone, Debug)]
pub(crate) struct Folded {
    side: u32,
    /// The entry for each facing and each band (a face's width) of lanes. Its `lane` is the offset
    /// to add.
    entries: [[Walker; Self::MAX_BAND_COUNT]; 4],
}

impl Folded {
    /// A net spans at most five faces.
    const MAX_BAND_COUNT: usize = 5;

    pub(crate) fn new(cube: &Cube) -> Self {
        let unused = Walker { along: 0, lane: 0 };
        let mut folded =
            Self { side: cube.side() as u32, entries: [[unused; Self::MAX_BAND_COUNT]; 4] };
        for seam in cube.seams() {
            let (from, to) = cube.ends(seam);
            let exit = Walker::from(cube.along_edge(from, seam.exit, 0));
            let back_left = cube.along_edge(to, seam.enter.left(), 0);
            let entry = Walker::from(Orientation { facing: seam.enter, ..back_left });
            folded.entries[seam.exit as usize][folded.get_band(exit)] =
                Walker { lane: entry.lane - exit.lane, ..entry };
        }
        folded
    }

    #[inline(always)]
    fn get_band(&self, walker: Walker) -> usize {
        (walker.lane.max(!walker.lane) as u32 / self.side) as usize
    }
}

impl WrapRule for Folded {
    #[inline(always)]
    fn get_cycle_length(&self, _: &impl Lanes, _: Walker) -> u64 {
        4 * u64::from(self.side)
    }

    #[inline(always)]
    fn cross(&self, edge: Walker, _: u64) -> Walker {
        let entry = self.entries[edge.get_facing() as usize][self.get_band(edge)];
        Walker { lane: edge.lane + entry.lane, ..entry }
    }
}
