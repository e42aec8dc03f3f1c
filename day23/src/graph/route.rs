//! A hike in a form that survives graph transformations, and its conversion to tiles.

use common::{Facing, Grid, Point2D};

use super::junction_graph::Graph;
use super::port::Port;
use super::tile_bitmap::OpenTileBitmap;
use crate::maze::Maze;

/// The ports that a hike uses at one junction, if it visits that junction.
#[derive(Clone, Copy, Debug)]
pub(crate) struct JunctionPortMask {
    /// See [`Junction::root_index`](super::junction_graph::Junction::root_index).
    pub(crate) root_index: u32,
    /// One bit for each direction: the exit, and perhaps the entrance.
    pub(crate) ports: u8,
}

impl JunctionPortMask {
    pub(crate) fn new(graph: &Graph, junction: usize, ports: u8) -> Self {
        Self { root_index: graph.junctions[junction].root_index, ports }
    }
}

/// A hike as port masks in any order. Several masks for one junction are combined by OR, so routes
/// through parts of a graph are concatenated by appending.
#[derive(Clone, Debug, Default)]
pub(crate) struct Route {
    pub(crate) length: u64,
    pub(crate) port_masks: Vec<JunctionPortMask>,
}

impl Route {
    /// Adds the corridor that leaves by `port`.
    pub(crate) fn add_corridor(&mut self, graph: &Graph, port: Port) {
        self.length += u64::from(graph.length(port));
        self.port_masks.push(JunctionPortMask::new(graph, port.junction(), port.bit()));
    }

    /// Adds the corridor at `port`, which the hike may walk in either direction.
    pub(crate) fn add_undirected_corridor(&mut self, graph: &Graph, port: Port) {
        self.add_corridor(graph, port);
        let opposite = graph.opposite(port);
        self.port_masks.push(JunctionPortMask::new(graph, opposite.junction(), opposite.bit()));
    }

    pub(crate) fn append(&mut self, other: Self) {
        self.length += other.length;
        self.port_masks.extend(other.port_masks);
    }

    /// The tiles from the start to the goal. `junction_tiles` maps a root index to a tile index.
    pub(crate) fn to_tiles(&self, maze: &Maze, junction_tiles: &[u32]) -> Vec<Point2D> {
        let mut masks = Grid::filled(maze.width(), maze.height(), 0);
        for mask in &self.port_masks {
            masks[maze.marks.point(junction_tiles[mask.root_index as usize] as usize)] |=
                mask.ports;
        }
        let open_tiles = OpenTileBitmap::without_dead_ends(maze);
        let (mut tile, mut entrance) = (maze.start(), None);
        let mut tiles = Vec::with_capacity(self.length as usize + 1);
        tiles.push(tile);
        for _ in 0..self.length {
            let is_exit = |&direction: &Facing| match masks[tile] {
                _ if Some(direction) == entrance => false,
                0 => open_tiles.is_open(tile.step(direction)),
                ports => ports >> direction as u8 & 1 == 1,
            };
            let exit = Facing::ALL.into_iter().find(is_exit).expect("a route leaves every tile");
            (tile, entrance) = (tile.step(exit), Some(exit.opposite()));
            tiles.push(tile);
        }
        tiles
    }
}
