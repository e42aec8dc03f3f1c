//! A choice among unsolved searches: the longest path in a DAG whose arcs have bounds for lengths.
//!
//! The longest path by lower bounds is a route, and no route is longer than the longest path by
//! upper bounds. Only those two paths are improved, as in best-first branch and bound, so an arc
//! that cannot be optimal is never solved.

use crate::context::{MemoryBudget, MemoryReservation};
use crate::graph::{JunctionPortMask, Route};
use crate::limits::Stop;
use crate::search::subproblem::{AnytimeSubproblem, LengthBounds, Search};

/// Node 0 is the goal, and the last node the start. Every arc leads to an earlier node.
pub(super) struct Alternatives<'a> {
    nodes: Vec<Node<'a>>,
    reservation: MemoryReservation<'a>,
}

struct Node<'a> {
    /// Each with the node that it leads to.
    arcs: Vec<(Search<'a>, usize)>,
    /// From here to the goal.
    bounds: LengthBounds,
}

impl<'a> Alternatives<'a> {
    pub(super) const GOAL: usize = 0;

    pub(super) fn new(memory: &'a MemoryBudget) -> Self {
        let goal = Node { arcs: Vec::new(), bounds: LengthBounds::default() };
        Self { nodes: vec![goal], reservation: memory.record_allocated(0) }
    }

    /// Adds a node with at least one arc, and returns its index.
    pub(super) fn add_node(&mut self, arcs: Vec<(Search<'a>, usize)>) -> Result<usize, Stop> {
        let node = self.nodes.len();
        self.nodes.push(Node { arcs, bounds: LengthBounds::default() });
        self.update_node(node);
        let arcs = &mut self.nodes[node].arcs;
        arcs.shrink_to_fit();
        let mask_count: usize =
            arcs.iter().map(|(search, _)| search.solved.port_masks.capacity()).sum();
        // The vector of nodes grows by doubling.
        self.reservation.grow_by(
            2 * size_of::<Node>()
                + size_of_val(&arcs[..])
                + mask_count * size_of::<JunctionPortMask>(),
        )?;
        Ok(node)
    }

    fn get_arc_bounds(&self, (search, target): &(Search, usize)) -> LengthBounds {
        search.bounds() + self.nodes[*target].bounds
    }

    /// Computes the bounds of `node`, sorts its arcs by lower bound, and removes the dominated
    /// ones.
    fn update_node(&mut self, node: usize) {
        let mut arcs = std::mem::take(&mut self.nodes[node].arcs);
        arcs.sort_by_key(|arc| std::cmp::Reverse(self.get_arc_bounds(arc).lower));
        let lower = self.get_arc_bounds(&arcs[0]).lower;
        arcs.extract_if(1.., |arc| self.get_arc_bounds(arc).upper <= lower).for_each(drop);
        let upper = arcs.iter().map(|arc| self.get_arc_bounds(arc).upper).fold(lower, u64::max);
        self.nodes[node] = Node { arcs, bounds: LengthBounds { lower, upper } };
    }

    /// The nodes and arcs of the path from the start that is longest by `get_length`.
    fn find_longest_path(&self, get_length: fn(LengthBounds) -> u64) -> Vec<(usize, usize)> {
        let find_best_arc = |node: usize| {
            let Node { arcs, bounds } = &self.nodes[node];
            Some((
                node,
                arcs.iter()
                    .position(|arc| get_length(self.get_arc_bounds(arc)) == get_length(*bounds))?,
            ))
        };
        let find_next_arc =
            |&(node, arc): &(usize, usize)| find_best_arc(self.nodes[node].arcs[arc].1);
        std::iter::successors(find_best_arc(self.nodes.len() - 1), find_next_arc).collect()
    }
}

impl AnytimeSubproblem for Alternatives<'_> {
    fn bounds(&self) -> LengthBounds {
        self.nodes[self.nodes.len() - 1].bounds
    }

    fn improve(&mut self) -> Result<(), Stop> {
        let mut arcs = [
            self.find_longest_path(|bounds| bounds.upper),
            self.find_longest_path(|bounds| bounds.lower),
        ]
        .concat();
        arcs.sort_unstable();
        arcs.dedup();
        let result =
            arcs.iter().try_for_each(|&(node, arc)| self.nodes[node].arcs[arc].0.improve());
        (1..self.nodes.len()).for_each(|node| self.update_node(node));
        result
    }

    fn into_route(mut self: Box<Self>) -> Route {
        let mut route = Route::default();
        for (node, arc) in self.find_longest_path(|bounds| bounds.lower) {
            route.append(self.nodes[node].arcs.swap_remove(arc).0.into_route());
        }
        route
    }
}
