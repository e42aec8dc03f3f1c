//! A long hike in linear time, by depth-first search with Warnsdorff's rule.
//!
//! The rule, from knight's tours, is to move to the neighbour with the fewest unvisited exits,
//! which follows walls and leaves few gaps. Ties go to the junction farthest from the goal, so that
//! the goal comes last. A junction from which the search backtracks cannot reach the goal, and is
//! never tried again.

use std::cmp::Reverse;

use crate::context::{Deadline, Poller};
use crate::graph::{Graph, Port};
use crate::limits::Stop;
use crate::search::wide::hike::Hike;

/// `graph` must have a hike.
pub(crate) fn find_first_hike(graph: &Graph, deadline: &Deadline) -> Result<Hike, Stop> {
    let goal_distances = graph.compute_distances(graph.goal);
    let mut is_visited = vec![false; graph.len()];
    let (mut current, mut path) = (graph.start, Vec::<Port>::new());
    let mut poller = Poller::new(deadline);
    while current != graph.goal {
        poller.poll()?;
        is_visited[current] = true;
        let iter_unvisited_exits = |junction: usize| {
            graph.exits(junction).filter(|&port| !is_visited[graph.neighbour(port)])
        };
        let get_rank = |&port: &Port| {
            let next = graph.neighbour(port);
            (
                next == graph.goal,
                iter_unvisited_exits(next).count(),
                Reverse((goal_distances[next], graph.length(port))),
            )
        };
        if let Some(port) = iter_unvisited_exits(current).min_by_key(get_rank) {
            path.push(port);
            current = graph.neighbour(port);
        } else {
            current = path.pop().expect("the graph has a hike").junction();
        }
    }
    Ok(Hike::from_exits(graph, path.into_iter()))
}
