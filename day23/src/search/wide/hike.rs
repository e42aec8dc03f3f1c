//! A hike as an array of port masks, which the heuristics edit in place.

use crate::graph::{Graph, JunctionPortMask, Port, Route};

#[derive(Clone)]
pub(crate) struct Hike {
    pub(crate) length: u32,
    /// For each junction, the ports that it uses.
    pub(crate) ports: Vec<u8>,
}

/// The port by which each junction is left, from the start on. `ports` has each junction's exit,
/// and perhaps its entrance.
pub(crate) fn iter_exits(graph: &Graph, ports: &[u8]) -> impl Iterator<Item = Port> {
    let find_exit = |junction: usize, entrance: u8| {
        Port::iter_mask(junction, ports[junction] & !entrance)
            .next()
            .filter(|_| junction != graph.goal)
    };
    std::iter::successors(find_exit(graph.start, 0), move |&port| {
        find_exit(graph.neighbour(port), graph.opposite(port).bit())
    })
}

impl Hike {
    /// The hike that leaves by each of `exits` in turn.
    pub(crate) fn from_exits(graph: &Graph, exits: impl Iterator<Item = Port>) -> Self {
        let mut hike = Self { length: 0, ports: vec![0; graph.len()] };
        for exit in exits {
            hike.length += graph.length(exit);
            for port in [exit, graph.opposite(exit)] {
                hike.ports[port.junction()] |= port.bit();
            }
        }
        hike
    }

    pub(crate) fn to_route(&self, graph: &Graph) -> Route {
        let port_masks = self
            .ports
            .iter()
            .enumerate()
            .map(|(junction, &ports)| JunctionPortMask::new(graph, junction, ports));
        Route { length: self.length.into(), port_masks: port_masks.collect() }
    }
}
