//! Traversals that ignore slopes.

use std::collections::VecDeque;

use super::junction_graph::Graph;

impl Graph {
    /// For each junction, the minimum number of corridors from `source`; -1 if it is unreachable.
    pub(crate) fn compute_distances(&self, source: usize) -> Vec<i32> {
        let mut distances = vec![-1; self.len()];
        let mut queue = VecDeque::from([source]);
        distances[source] = 0;
        while let Some(junction) = queue.pop_front() {
            for neighbour in self.ports(junction).map(|port| self.neighbour(port)) {
                if distances[neighbour] < 0 {
                    distances[neighbour] = distances[junction] + 1;
                    queue.push_back(neighbour);
                }
            }
        }
        distances
    }

    /// For each junction, its depth in steps in a spanning tree rooted at the start; -1 if unreachable.
    pub(crate) fn compute_tree_depths(&self) -> Vec<i64> {
        let mut depths = vec![-1; self.len()];
        let mut stack = vec![self.start];
        depths[self.start] = 0;
        while let Some(junction) = stack.pop() {
            for port in self.ports(junction) {
                if depths[self.neighbour(port)] < 0 {
                    depths[self.neighbour(port)] = depths[junction] + i64::from(self.length(port));
                    stack.push(self.neighbour(port));
                }
            }
        }
        depths
    }
}
