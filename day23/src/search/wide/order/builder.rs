//! Building a junction order incrementally, while tracking the width of its frontier.
//!
//! A junction that does not widen the frontier is added immediately: delaying it can never make a
//! later frontier narrower. The virtual corridor from goal to start counts like any other.

use crate::graph::Graph;

/// The width delta of a junction that is already ordered, or may not be added.
const UNAVAILABLE: i8 = i8::MAX;

pub(crate) struct OrderBuilder<'a> {
    graph: &'a Graph,
    /// For each junction, the change in frontier width if it were added.
    width_deltas: Vec<i8>,
    width: i32,
    /// The junctions added so far, each with the frontier width after it.
    pub(crate) order: Vec<(u32, i32)>,
    worklist: Vec<usize>,
}

/// Calls `visit` with each junction that `junction` has a corridor to.
#[inline(always)]
pub(crate) fn for_each_neighbour(graph: &Graph, junction: usize, mut visit: impl FnMut(usize)) {
    for port in graph.ports(junction) {
        visit(graph.neighbour(port));
    }
    if graph.is_terminal(junction) {
        visit(graph.start + graph.goal - junction);
    }
}

impl<'a> OrderBuilder<'a> {
    /// An empty order to which every junction may be added.
    pub(crate) fn new(graph: &'a Graph) -> Self {
        let get_degree = |junction: usize| {
            graph.junctions[junction].ports.count_ones() as i8
                + i8::from(graph.is_terminal(junction))
        };
        let width_deltas = Vec::from_fn(graph.len(), get_degree);
        Self {
            graph,
            width_deltas,
            width: 0,
            order: Vec::with_capacity(graph.len()),
            worklist: Vec::with_capacity(16),
        }
    }

    /// Restarts after a prefix whose frontier has `width` and whose junctions satisfy `is_ordered`.
    /// Only `members` may be added.
    ///
    /// Every junction that could be added before must have been added.
    pub(crate) fn restart(
        &mut self,
        width: i32,
        members: &[usize],
        is_ordered: impl Fn(usize) -> bool,
    ) {
        self.width = width;
        self.order.clear();
        for &junction in members {
            let mut delta = 0;
            for_each_neighbour(self.graph, junction, |next| {
                delta += 1 - 2 * i8::from(is_ordered(next));
            });
            self.width_deltas[junction] = delta;
        }
    }

    /// The change in frontier width if `junction` were added; `None` if it cannot be.
    #[inline(always)]
    pub(crate) fn get_width_delta(&self, junction: usize) -> Option<i8> {
        Some(self.width_deltas[junction]).filter(|&delta| delta != UNAVAILABLE)
    }

    /// Adds `junction` if possible, and then every junction whose delta is no longer positive.
    #[inline(always)]
    pub(crate) fn add_junction(&mut self, junction: usize) {
        let mut next = Some(junction);
        while let Some(junction) = next {
            if let Some(delta) = self.get_width_delta(junction) {
                self.width_deltas[junction] = UNAVAILABLE;
                self.width += i32::from(delta);
                self.order.push((junction as u32, self.width));
                for_each_neighbour(self.graph, junction, |next| {
                    if let Some(delta) = self.get_width_delta(next) {
                        self.width_deltas[next] = delta - 2;
                        if delta <= 2 {
                            self.worklist.push(next);
                        }
                    }
                });
            }
            next = self.worklist.pop();
        }
    }
}
