//! Finding a two-edge cut between the start and the goal.
//!
//! A hike crosses from the start's side to the goal's an odd number of times, and so takes exactly
//! one of the two. Closing either gives a graph that falls into blocks, and the longer of their two
//! longest hikes is the longest of all:
//!
//! ```text
//! ┌───┐ ┌───┐      ┌───┐ ┌───┐        ┌───┐ ┌───┐
//! S   ├─┤   │      S   ├─┤   │        S   │ │   │
//! │   ├─┤   G  =   │   │ │   G   or   │   ├─┤   G
//! └───┘ └───┘      └───┘ └───┘        └───┘ └───┘
//! ```
//!
//! If the maximum flow is 2, these are the minimum cuts.
//!
//! Without branching at these cuts, a ring of four rooms loses its proof.

use super::junction_graph::Graph;
use super::max_flow::FlowNetwork;
use super::port::Port;

/// The most balanced cut of the block `graph`, if each side has over a sixth of the junctions. A
/// less balanced cut would double the work without simplifying it.
pub(crate) fn find_balanced_cut(graph: &Graph) -> Option<[Port; 2]> {
    let is_goal = (0..graph.len()).map(|junction| junction == graph.goal).collect();
    let mut network = FlowNetwork::new(graph, vec![1; 4 * graph.len()], is_goal);
    if (0..3).all(|_| network.augment_flow(graph.start, 1).is_some()) {
        return None;
    }
    // Each iteration adds the junction behind one corridor, which leads to the next minimum cut.
    let (mut cut, mut best) = (Vec::from_iter(network.iter_boundary(0)), (graph.len() / 6, None));
    loop {
        let visited_count = network.visited.len();
        let smaller_side = visited_count.min(graph.len() - visited_count);
        if smaller_side > best.0 {
            best = (smaller_side, cut[..].try_into().ok());
        }
        let has_advanced = cut.iter().map(|&port| graph.neighbour(port)).any(|next| {
            network.truncate_visited(visited_count);
            next != graph.goal && network.search_from(next).is_none()
        });
        if !has_advanced || smaller_side < visited_count {
            return best.1;
        }
        cut.retain(|&port| network.is_boundary(port));
        cut.extend(network.iter_boundary(visited_count));
    }
}
