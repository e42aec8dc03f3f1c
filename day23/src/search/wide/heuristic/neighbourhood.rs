//! The graph in which a hike can change only within one ball of junctions.
//!
//! It has the ball with all of its corridors, the start and the goal. Each stretch of the hike that
//! runs outside becomes one corridor:
//!
//! ```text
//!   ┌──────────────┐                ┌─────┐
//!   │  ┌──┐  ┼─┼─┼─┘                ┼─┼─┼─┘
//! S─┘  │  └──┼─┼─┼──┐      →      S─┼─┼─┼─G
//!      └─────┼─┼─┼  G               ┼─┼─┼
//! ```
//!
//! The stretches share no junction with each other or with the ball, so every hike in this graph is
//! one of the whole, and as long. The current hike is one of them.

use crate::graph::{Graph, Port};
use crate::search::wide::hike::{self, Hike};

/// A hike with the position of each junction along it, so that extracting a ball takes time proportional to the ball.
pub(super) struct IndexedHike<'a> {
    pub(super) graph: &'a Graph,
    pub(super) hike: &'a mut Hike,
    /// Stale for the junctions that the hike skips.
    positions: Vec<HikePosition>,
    /// Scratch space for [`Graph::subgraph`].
    index_map: Vec<u32>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct HikePosition {
    /// The number of steps from the start.
    steps: u32,
    /// The number of one-way corridors from the start.
    one_way_count: u32,
    exit: Port,
}

pub(super) struct Neighbourhood {
    /// A root graph, so that routes through its subgraphs refer to its own indices.
    pub(super) graph: Graph,
    pub(super) hike: Hike,
    /// Each junction's index in the enclosing graph.
    pub(super) members: Vec<u32>,
}

impl<'a> IndexedHike<'a> {
    pub(super) fn new(graph: &'a Graph, hike: &'a mut Hike) -> Self {
        let (positions, index_map) =
            (vec![HikePosition::default(); graph.len()], vec![0; graph.len()]);
        let mut indexed = Self { graph, hike, positions, index_map };
        indexed.update_positions();
        indexed
    }

    fn update_positions(&mut self) {
        let (graph, mut position) = (self.graph, HikePosition::default());
        for exit in hike::iter_exits(graph, &self.hike.ports) {
            self.positions[exit.junction()] = HikePosition { exit, ..position };
            position.steps += graph.length(exit);
            position.one_way_count += u32::from(!graph.is_entrance(exit));
        }
        self.positions[graph.goal] = position;
        self.hike.length = position.steps;
    }

    /// The `size` junctions nearest to `centre`, or more until the hike passes one of them.
    pub(super) fn extract_neighbourhood(&mut self, centre: usize, size: usize) -> Neighbourhood {
        let (graph, ports) = (self.graph, &self.hike.ports);
        let mut members = Vec::with_capacity(size + 6);
        let mut add_member = |members: &mut Vec<u32>, junction: usize| {
            if std::mem::replace(&mut self.index_map[junction], 1) == 0 {
                members.push(junction as u32);
            }
        };
        add_member(&mut members, centre);
        let (mut queue_index, mut intersects_hike) = (0, false);
        while let Some(junction) = members
            .get(queue_index)
            .map(|&junction| junction as usize)
            .filter(|_| members.len() < size || !intersects_hike)
        {
            graph.ports(junction).for_each(|port| add_member(&mut members, graph.neighbour(port)));
            (queue_index, intersects_hike) =
                (queue_index + 1, intersects_hike || ports[junction] != 0);
        }
        [graph.start, graph.goal]
            .into_iter()
            .for_each(|junction| add_member(&mut members, junction));

        let mut ball = graph.subgraph(&members, [graph.start, graph.goal], &mut self.index_map);
        ball.reset_root_indices();
        let ports: Vec<u8> = members.iter().map(|&junction| ports[junction as usize]).collect();
        let get_position = |index: usize| self.positions[members[index] as usize];
        let mut visited: Vec<_> = (0..members.len()).filter(|&index| ports[index] != 0).collect();
        visited.sort_unstable_by_key(|&index| get_position(index).steps);
        for &[previous, current] in visited.array_windows() {
            let (from, to) = (get_position(previous), get_position(current));
            if graph.neighbour(from.exit) != members[current] as usize {
                let exit_bit = if current == ball.goal { 0 } else { to.exit.bit() };
                let entrance = Port::iter_mask(current, ports[current] & !exit_bit)
                    .next()
                    .expect("a visited junction has an entrance");
                let exit = Port::new(previous, from.exit.direction());
                ball.add_corridor(
                    exit,
                    entrance,
                    to.steps - from.steps,
                    from.one_way_count == to.one_way_count,
                );
            }
        }
        Neighbourhood { graph: ball, hike: Hike { length: self.hike.length, ports }, members }
    }

    /// Applies the hike of a neighbourhood that was extracted from the current hike.
    pub(super) fn apply_neighbourhood(
        &mut self,
        Neighbourhood { hike, members, .. }: &Neighbourhood,
    ) {
        let (graph, ports) = (self.graph, &mut self.hike.ports);
        members.iter().for_each(|&junction| self.index_map[junction as usize] = 1);
        let mut has_changed = false;
        for (junction, &new) in members.iter().map(|&junction| junction as usize).zip(&hike.ports) {
            let old = std::mem::replace(&mut ports[junction], new);
            has_changed |= old != new;
            // A stretch outside the ball that is no longer used is cleared.
            if old & !new & self.positions[junction].exit.bit() != 0 && junction != graph.goal {
                let mut next = graph.neighbour(self.positions[junction].exit);
                while self.index_map[next] == 0 {
                    ports[next] = 0;
                    next = graph.neighbour(self.positions[next].exit);
                }
            }
        }
        members.iter().for_each(|&junction| self.index_map[junction as usize] = 0);
        if has_changed {
            self.update_positions();
        }
    }
}
