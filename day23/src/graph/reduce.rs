//! Graph reductions that preserve the longest hike.
//!
//! ```text
//! dead end    A──x      no hike comes back out            → drop it
//! loop        A◯        no hike returns to its junction   → drop it
//! series      A──x──B   a hike takes both or neither      → one corridor
//! parallel    A══B      a hike takes one at most          → drop the shorter, unless it
//!                                                           permits a direction that the longer does not
//! ```

use itertools::Itertools;

use super::junction_graph::{Graph, Link};
use super::port::Port;
use super::route::{JunctionPortMask, Route};
use crate::context::{Context, Poller};
use crate::limits::Stop;

/// A graph to which no rule applies, and the data to expand its routes to the original graph.
#[derive(Debug)]
pub(crate) struct Reduced {
    pub(crate) graph: Graph,
    /// The two ports of each junction that a series reduction removed.
    merged_junctions: Vec<JunctionPortMask>,
}

impl Reduced {
    /// During reduction: the graph, a port mask for a merged junction, and its new index.
    pub(crate) const PEAK_BYTES_PER_JUNCTION: usize =
        Graph::BYTES_PER_JUNCTION + size_of::<JunctionPortMask>() + size_of::<u32>();

    /// The same route in the original graph.
    pub(crate) fn expand_route(&self, mut route: Route) -> Route {
        route.port_masks.extend(&self.merged_junctions);
        route
    }

    pub(crate) fn allocated_bytes(&self) -> usize {
        self.graph.len() * Graph::BYTES_PER_JUNCTION
            + self.merged_junctions.capacity() * size_of::<JunctionPortMask>()
    }
}

impl Graph {
    /// Applies the rules until none applies.
    pub(crate) fn reduce(mut self, context: &Context) -> Result<Reduced, Stop> {
        let mut merged_junctions = Vec::with_capacity(self.len());
        let mut worklist = Vec::with_capacity(32);
        let mut poller = Poller::new(&context.deadline);
        // Parallel corridors are checked only in a second pass, over the few junctions that remain.
        for includes_parallels in [false, true] {
            for first in 0..self.len() {
                let mut next = Some(first).filter(|&junction| self.junctions[junction].ports != 0);
                while let Some(junction) = next {
                    poller.poll()?;
                    self.apply_rule(
                        junction,
                        includes_parallels,
                        &mut merged_junctions,
                        &mut worklist,
                    );
                    next = worklist.pop().map(|junction| junction as usize);
                }
            }
        }
        let is_retained = |&junction: &u32| {
            self.junctions[junction as usize].ports != 0 || self.is_terminal(junction as _)
        };
        let mut members = Vec::with_capacity(64);
        members.extend((0..self.len() as u32).filter(is_retained));
        if members.len() < self.len() {
            let _old =
                context.memory.record_allocated(Reduced::PEAK_BYTES_PER_JUNCTION * self.len());
            let _new =
                context.memory.try_reserve(Reduced::PEAK_BYTES_PER_JUNCTION * members.len())?;
            self = self.subgraph(&members, [self.start, self.goal], &mut vec![0; self.len()]);
        }
        Ok(Reduced { graph: self, merged_junctions })
    }

    /// Removes the corridors that slopes close in both directions.
    pub(crate) fn remove_closed_corridors(&mut self) {
        for junction in 0..self.len() {
            for port in self.ports(junction) {
                if !self.is_exit(port) && !self.is_entrance(port) {
                    self.remove_corridor(port);
                }
            }
        }
    }

    /// Propagates the constraints of slopes. A hike enters and leaves a junction by different
    /// corridors, so a junction's only exit cannot be an entrance, and its only entrance cannot be
    /// an exit. This narrows the gap of part 1 in a room with many slopes.
    pub(crate) fn propagate_slopes(&mut self) {
        let mut worklist: Vec<_> = (0..self.len()).collect();
        while let Some(junction) = worklist.pop() {
            let only_exit = self.exits(junction).exactly_one().ok().map(|port| self.opposite(port));
            let only_entrance =
                Port::iter_mask(junction, self.entrances(junction)).exactly_one().ok();
            for forbidden in only_exit.into_iter().chain(only_entrance) {
                if self.is_exit(forbidden) && !self.is_terminal(junction) {
                    self.junctions[forbidden.junction()].exits &= !forbidden.bit();
                    worklist.extend([forbidden.junction(), self.neighbour(forbidden)]);
                }
            }
        }
    }

    /// Applies a rule at `junction`, and adds the junctions where a rule may now apply to `worklist`.
    #[inline(always)]
    fn apply_rule(
        &mut self,
        junction: usize,
        includes_parallels: bool,
        port_masks: &mut Vec<JunctionPortMask>,
        worklist: &mut Vec<u32>,
    ) {
        let mut ports = self.ports(junction);
        let redundant_port = match (ports.next(), ports.next(), ports.next()) {
            (Some(only), None, _) if !self.is_terminal(junction) => Some(only),
            (Some(a), Some(b), None) if !self.is_terminal(junction) && self.opposite(a) != b => {
                port_masks.push(JunctionPortMask::new(
                    self,
                    junction,
                    self.junctions[junction].ports,
                ));
                worklist.extend(includes_parallels.then_some(self.neighbour(a) as u32));
                return self.merge_series(a, b);
            }
            _ if includes_parallels && self.has_repeated_neighbour(junction) => {
                self.ports(junction).find(|&port| self.is_loop_or_dominated(port))
            }
            _ => None,
        };
        if let Some(port) = redundant_port {
            worklist.extend([junction as u32, self.neighbour(port) as u32]);
            self.remove_corridor(port);
        }
    }

    /// Whether two corridors from `junction` lead to one junction, as the ends of a loop do.
    fn has_repeated_neighbour(&self, junction: usize) -> bool {
        let [a, b, c, d] = [0, 1, 2, 3].map(|direction| {
            let port = Port::new(junction, direction);
            if self.junctions[junction].ports & port.bit() != 0 {
                self.neighbour(port)
            } else {
                !direction
            }
        });
        (a == b) | (a == c) | (a == d) | (b == c) | (b == d) | (c == d)
    }

    /// Whether a corridor is a loop, or has a parallel corridor that is as long and permits the same directions.
    fn is_loop_or_dominated(&self, port: Port) -> bool {
        let dominates = |other: Port| {
            other != port
                && self.neighbour(other) == self.neighbour(port)
                && self.length(other) >= self.length(port)
                && self.is_exit(other) >= self.is_exit(port)
                && self.is_entrance(other) >= self.is_entrance(port)
        };
        self.neighbour(port) == port.junction() || self.ports(port.junction()).any(dominates)
    }

    pub(crate) fn remove_corridor(&mut self, port: Port) {
        for end in [port, self.opposite(port)] {
            self.junctions[end.junction()].ports &= !end.bit();
            self.junctions[end.junction()].exits &= !end.bit();
        }
    }

    /// Merges the corridors at `a` and `b`, the only ports of their junction.
    #[inline(always)]
    fn merge_series(&mut self, a: Port, b: Port) {
        let length = self.length(a) + self.length(b);
        let (opposite_a, opposite_b) = (self.opposite(a), self.opposite(b));
        for (end, next_port, opposite) in [(opposite_a, b, opposite_b), (opposite_b, a, opposite_a)]
        {
            self.links[end] = Link { opposite, length };
            let forbidden = u8::from(!self.is_exit(next_port));
            self.junctions[end.junction()].exits &= !(end.bit() * forbidden);
        }
        self.junctions[a.junction()].ports = 0;
        self.junctions[a.junction()].exits = 0;
    }
}
