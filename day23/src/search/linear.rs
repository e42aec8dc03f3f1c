//! Selecting a linear-time method.

use super::subproblem::LinearResult;
use super::{acyclic, frontier};
use crate::context::Context;
use crate::graph::Reduced;
use crate::limits::Stop;

/// Solves a graph if a linear-time method applies. Unless `needs_port_masks`, only the length of the
/// route may be set.
pub(super) fn try_solve_in_linear_time(
    reduced: &Reduced,
    needs_port_masks: bool,
    context: &Context,
) -> Result<LinearResult, Stop> {
    if reduced.graph.is_two_way() {
        frontier::find_longest_route(reduced, needs_port_masks, context)
    } else {
        acyclic::find_longest_route(&reduced.graph, &context.deadline)
    }
}
