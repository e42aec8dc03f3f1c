//! The longest route where slopes leave no cycle, in linear time. This is the longest path in a
//! directed acyclic graph (DAG) whose nodes are directed corridors, so that corridors may be
//! two-way.
//!
//! Dynamic programming gives each directed corridor the longest path to the goal without a U-turn.
//! If no such path can repeat a corridor, none can repeat a junction either. Each is then a hike,
//! and its continuation does not depend on its prefix.

use super::subproblem::LinearResult;
use crate::context::{Deadline, Poller};
use crate::graph::Route;
use crate::graph::{Graph, Port};
use crate::limits::Stop;

// Sentinels in the table of lengths, greater than any real length.
const UNVISITED: u32 = u32::MAX;
const IN_PROGRESS: u32 = u32::MAX - 1;
const DEAD_END: u32 = u32::MAX - 2;

/// Applies if no cycle is reachable from the start.
pub(super) fn find_longest_route(graph: &Graph, deadline: &Deadline) -> Result<LinearResult, Stop> {
    // For each port, the length of the longest path to the goal that leaves by it.
    let mut lengths = vec![UNVISITED; 4 * graph.len()];
    let iter_successors = |port: Port| {
        let entrance = graph.opposite(port);
        let exits = if entrance.junction() == graph.goal {
            0
        } else {
            graph.junctions[entrance.junction()].exits
        };
        Port::iter_mask(entrance.junction(), exits & !entrance.bit())
    };
    let mut stack = Vec::with_capacity(64);
    stack.extend(graph.exits(graph.start));
    let mut poller = Poller::new(deadline);
    while let Some(&port) = stack.last() {
        poller.poll()?;
        if lengths[port] == UNVISITED {
            lengths[port] = IN_PROGRESS;
            for next in iter_successors(port) {
                match lengths[next] {
                    IN_PROGRESS => return Ok(LinearResult::NotApplicable),
                    UNVISITED => stack.push(next),
                    _ => {}
                }
            }
            continue;
        }
        stack.pop();
        if lengths[port] == IN_PROGRESS {
            let remaining_length =
                select_best_port(iter_successors(port), &lengths).map(|next| lengths[next]);
            let remaining_length =
                remaining_length.or((graph.neighbour(port) == graph.goal).then_some(0));
            lengths[port] = remaining_length
                .map_or(DEAD_END, |remaining_length| remaining_length + graph.length(port));
        }
    }
    Ok(LinearResult::Solved(select_best_port(graph.exits(graph.start), &lengths).map(|first| {
        let ports = std::iter::successors(Some(first), |&port| {
            select_best_port(iter_successors(port), &lengths)
        });
        let mut route = Route { length: 0, port_masks: Vec::with_capacity(16) };
        ports.for_each(|port| route.add_corridor(graph, port));
        route
    })))
}

#[inline(always)]
fn select_best_port(ports: impl Iterator<Item = Port>, lengths: &[u32]) -> Option<Port> {
    ports.filter(|&port| lengths[port] < DEAD_END).max_by_key(|&port| lengths[port])
}
