//! What the runs of a solver have shown.

use common::cli::RunResult;
use day23::Puzzle;
use day23::faults::Fault;

/// A solver's result on one maze, with what the fault models predict for it.
#[derive(Clone, Debug, Default)]
pub(super) struct Observation {
    /// `None` for the user's maze, which is too large to copy.
    pub(super) puzzle: Option<Puzzle>,
    /// The start and the goal included; 0 if it is unknown.
    pub(super) junction_count: usize,
    pub(super) result: RunResult,
    /// The number that each model gives. Models that were not computed are absent.
    pub(super) predictions: Vec<(Fault, u64)>,
    /// Whether some hike has the length that the solver printed.
    pub(super) is_hike_length: bool,
}

#[derive(Debug, Default)]
pub(super) struct Evidence {
    pub(super) input: Observation,
    /// Lattices of the user's size in tiles with 9 to 16 junctions, smallest first.
    pub(super) small: Vec<Observation>,
    /// Larger lattices, smallest first. They are run if only the user's maze fails.
    pub(super) larger: Vec<Observation>,
    /// Other mazes with the size and the junctions of the user's.
    pub(super) real_shape: Vec<Observation>,
    /// A maze that fails like a larger one but is easier to read.
    pub(super) minimised: Option<Observation>,
}
