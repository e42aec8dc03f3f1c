//! What the runs of a solver have shown.

use common::cli::RunResult;
use day22::Orientation;

use super::probe::Probe;
use crate::seams::Edge;

/// A probe and the solver's result on it.
#[derive(Clone, Debug)]
pub(super) struct Observation {
    pub(super) probe: Probe,
    pub(super) result: RunResult,
}

/// What a probe does at an edge.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum CrossingKind {
    /// It ends one step past the edge.
    Enter,
    /// It continues past the edge, then turns and moves again.
    Continue,
    /// A wall one step past the edge stops it.
    Blocked,
}

/// A failed probe that crosses one untested edge, and the runs that follow it up.
#[derive(Clone, Debug)]
pub(super) struct EdgeFailure {
    pub(super) edge: Edge,
    /// The last tile before the edge.
    pub(super) exit: Orientation,
    pub(super) kind: CrossingKind,
    pub(super) observation: Observation,
    /// Probes that reach the tiles on either side without crossing this edge.
    pub(super) controls: Vec<Observation>,
    /// The same crossing in another lane, from which the solver's formula is inferred.
    pub(super) second_lane: Option<(Orientation, RunResult)>,
    /// An input of the real shape that ends with such a crossing, if one was needed and found.
    pub(super) confirmation: Option<Observation>,
}

/// The shortest failing prefix of a long path that bisection found.
#[derive(Clone, Debug)]
pub(super) struct Divergence {
    pub(super) observation: Observation,
    /// Whether the solver is correct on the same path with one step less.
    pub(super) is_previous_step_correct: bool,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Evidence {
    pub(super) input_result: RunResult,
    pub(super) depends_on_final_newline: bool,
    /// Walks that cross no edge.
    pub(super) short_walks: Vec<Observation>,
    /// A long walk, if the answer to the user's input is that of the other part.
    pub(super) other_part_check: Option<Observation>,
    /// The edges that were crossed correctly without a wall behind them.
    pub(super) correct_edges: Vec<Edge>,
    pub(super) edge_failures: Vec<EdgeFailure>,
    /// Inputs of the real size and shape.
    pub(super) real_shape: Vec<Observation>,
    pub(super) divergence: Option<Divergence>,
}
