//! Separation of subtour-elimination cuts, by maximum flow.
//!
//! A junction with the value `y` must be able to send a flow of `2y` along the used corridors to
//! the start and the goal. If it cannot, the junctions reachable in the residual graph are the
//! inside of a violated cut. Junctions are tried in descending order of `y`, and each then becomes
//! a sink: every cut around it has been checked, and later augmenting paths stay short.
//!
//! Without these cuts, lattices of 24 × 24 junctions lose their proofs.

use itertools::Itertools;

use super::cut::Cut;
use crate::context::{Deadline, Poller};
use crate::graph::Graph;
use crate::graph::max_flow::FlowNetwork;
use crate::limits::Stop;

/// Flows are integers, and this is the capacity of a fully used corridor.
const FLOW_SCALE: f32 = 256.0;
/// The minimum violation of a cut that is returned, in units of flow.
const TOLERANCE: i32 = 12;

/// `used` has a value from 0 to 1 for each port, and `visited` for each junction. Sets with
/// `max_visited_count` junctions or more are not searched.
pub(crate) fn find_violated_cuts(
    graph: &Graph,
    used: &[f32],
    visited: &[f32],
    max_visited_count: usize,
    deadline: &Deadline,
) -> Result<Vec<Cut>, Stop> {
    let convert_to_flow = |value: f32| (value * FLOW_SCALE + 0.5) as i32;
    let capacities = used.iter().map(|&value| convert_to_flow(value)).collect();
    // Earlier flows run between sinks, so they reduce the capacity of no cut and need not be undone.
    let mut network = FlowNetwork::new(
        graph,
        capacities,
        (0..graph.len()).map(|junction| graph.is_terminal(junction)).collect(),
    );
    let mut anchors: Vec<_> =
        (0..graph.len()).filter(|&junction| !graph.is_terminal(junction)).collect();

    let distances = graph.compute_distances(graph.start);
    anchors.sort_unstable_by_key(|&junction| {
        (-convert_to_flow(visited[junction]) / 8, distances[junction], junction)
    });
    network.max_visited_count = max_visited_count;
    let mut cuts = Vec::new();
    let mut poller = Poller::every(64, deadline);
    for anchor in anchors {
        poller.poll()?;
        let mut demand = 2 * convert_to_flow(visited[anchor]) - TOLERANCE;
        while demand > 0 {
            let Some(amount) = network.augment_flow(anchor, demand) else {
                // The degree and port constraints already cover one or two junctions.
                if (3..network.max_visited_count).contains(&network.visited.len()) {
                    cuts.push(Cut {
                        anchor: Some(anchor as u32),
                        tooth_count: 0,
                        ports: network.iter_boundary(0).sorted().collect(),
                    });
                }
                break;
            };
            demand -= amount;
        }
        network.is_sink[anchor] = true;
    }
    Ok(cuts)
}
