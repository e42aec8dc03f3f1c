//! Maximum flow by Edmonds and Karp's shortest augmenting paths. When no path is left, the visited
//! junctions are the source side of a minimum cut.

use super::junction_graph::Graph;
use super::port::Port;

pub(crate) struct FlowNetwork<'a> {
    graph: &'a Graph,
    /// For each port, in the outward direction.
    residual_capacity: Vec<i32>,
    pub(crate) is_sink: Vec<bool>,
    /// A search for a path stops after this many junctions.
    pub(crate) max_visited_count: usize,
    /// For each visited junction, the port by which the search entered.
    entrances: Vec<Option<Port>>,
    /// In breadth-first order.
    pub(crate) visited: Vec<usize>,
}

impl<'a> FlowNetwork<'a> {
    pub(crate) fn new(graph: &'a Graph, residual_capacity: Vec<i32>, is_sink: Vec<bool>) -> Self {
        Self {
            graph,
            residual_capacity,
            is_sink,
            max_visited_count: usize::MAX,
            entrances: vec![None; graph.len()],
            visited: Vec::new(),
        }
    }

    /// Marks all but the first `count` visited junctions as unvisited.
    pub(crate) fn truncate_visited(&mut self, count: usize) {
        self.visited.drain(count..).for_each(|junction| self.entrances[junction] = None);
    }

    /// Sends up to `max_amount` along a shortest path to a sink, and returns the amount sent.
    pub(crate) fn augment_flow(&mut self, source: usize, max_amount: i32) -> Option<i32> {
        self.truncate_visited(0);
        let sink = self.search_from(source)?;
        let (graph, entrances) = (self.graph, &self.entrances);
        let get_entrance = |junction: usize| entrances[junction].filter(|_| junction != source);
        let iter_path = || {
            std::iter::successors(get_entrance(sink), |&port| get_entrance(graph.neighbour(port)))
        };
        let amount = iter_path().fold(max_amount, |amount, port| {
            amount.min(self.residual_capacity[graph.opposite(port)])
        });
        for port in iter_path() {
            self.residual_capacity[graph.opposite(port)] -= amount;
            self.residual_capacity[port] += amount;
        }
        Some(amount)
    }

    /// Continues the breadth-first search from `source`, and returns the first sink that it finds.
    pub(crate) fn search_from(&mut self, source: usize) -> Option<usize> {
        let mut queue_index = self.visited.len();
        self.visited.push(source);
        self.entrances[source] = Some(Port::default());
        while let Some(&junction) =
            self.visited.get(queue_index).filter(|_| queue_index < self.max_visited_count)
        {
            for port in self.graph.ports(junction) {
                let next = self.graph.neighbour(port);
                if self.residual_capacity[port] > 0 && self.entrances[next].is_none() {
                    self.entrances[next] = Some(self.graph.opposite(port));
                    self.visited.push(next);
                    if self.is_sink[next] {
                        return Some(next);
                    }
                }
            }
            queue_index += 1;
        }
        None
    }

    /// Whether a port's corridor leads to a junction that is not visited.
    pub(crate) fn is_boundary(&self, port: Port) -> bool {
        self.entrances[self.graph.neighbour(port)].is_none()
    }

    /// The boundary ports of `visited[first..]`.
    pub(crate) fn iter_boundary(&self, first: usize) -> impl Iterator<Item = Port> {
        self.visited[first..]
            .iter()
            .flat_map(|&junction| self.graph.ports(junction))
            .filter(|&port| self.is_boundary(port))
    }
}
