//! Generated mazes with few junctions, which even a slow solver finishes at once.
//!
//! They do only what real inputs do, since solvers rightly rely on that: one size, no dead ends, no
//! parallel corridors, and slopes east and south beside each junction. They have at least three rows
//! and columns, so that a corridor between two three-way junctions lies on the perimeter.

use day23::faults::{Fault, Models};
use day23::generate::lattice_of_size;
use day23::{Limits, Part, Puzzle};
use itertools::Itertools;

/// The number of junction columns and rows. Their product is the junction count: two corners are
/// bends, and the start and the goal are added.
pub(super) type Dimensions = [u32; 2];

/// Enough detours to make the corridors differ, and few enough that a solver which recurses tile by
/// tile goes no deeper than on a real input.
const DETOUR_COUNT: usize = 120;
/// A solver for a maze with a longer side is not tied to its size, and copies would be expensive.
const MAX_COPIED_SIDE: usize = 300;
/// The number of seeds from which the most discriminating lattice is selected.
const CANDIDATE_COUNT: u64 = 16;

pub(super) struct LatticeFactory<'a> {
    pub(super) input: &'a Puzzle,
    pub(super) input_answer: u64,
    pub(super) part: Part,
    pub(super) limits: &'a Limits<'a>,
}

impl LatticeFactory<'_> {
    /// The size of the user's maze if a lattice fits it, or else the real size.
    pub(super) fn get_size(&self) -> [u32; 2] {
        let size = [self.input.maze().width(), self.input.maze().height()];
        let is_usable =
            size.iter().all(|side| (21..MAX_COPIED_SIDE).contains(side) && side % 2 == 1);
        if is_usable { size.map(|side| side as u32) } else { [141; 2] }
    }

    /// `None` if `dimensions` do not fit `size`. It has `S` and `G` if the user's maze has.
    fn generate(
        &self,
        size: [u32; 2],
        dimensions: Dimensions,
        detour_count: usize,
        seed: u64,
    ) -> Option<Puzzle> {
        let mut marks = lattice_of_size(size, dimensions, detour_count, seed).ok()?;
        let unmarked = Puzzle::try_from(marks.clone()).ok()?;
        let (input, generated) = (self.input.maze(), unmarked.maze());
        marks[generated.start()] = input.marks()[input.start()];
        marks[generated.goal()] = input.marks()[input.goal()];
        marks.try_into().ok()
    }

    /// A lattice of the user's size whose corridors fill it, as in a real input.
    pub(super) fn generate_dense(&self, dimensions: Dimensions, seed: u64) -> Option<Puzzle> {
        self.generate(self.get_size(), dimensions, usize::MAX, seed)
    }

    /// Of several lattices, the one on which the fault models give the most distinct numbers. Each
    /// `index` uses other seeds.
    pub(super) fn select_most_discriminating(
        &self,
        size: [u32; 2],
        dimensions: Dimensions,
        index: usize,
    ) -> Option<Puzzle> {
        let seeds = (0..CANDIDATE_COUNT).map(|offset| CANDIDATE_COUNT * index as u64 + offset);
        let score = |puzzle: &Puzzle| {
            let (models, expected) = (
                Models::within(puzzle, self.part, self.limits),
                puzzle.length(self.part, self.limits).ok(),
            );
            let numbers = Fault::exact()
                .chain([Fault::MissesHikes])
                .map(|fault| Some(models.outcome(fault)?.printed));
            (expected != Some(self.input_answer), numbers.chain([expected]).unique().count())
        };
        seeds
            .filter_map(|seed| self.generate(size, dimensions, DETOUR_COUNT, seed))
            .max_by_key(score)
    }
}
