//! The maze as a graph of junctions and corridors, and the graph algorithms that the searches use.

mod port;
mod tile_bitmap;

mod junction_graph;

mod route;
mod traversal;

mod build;
mod reduce;

pub(crate) mod biconnected;
pub(crate) mod max_flow;
pub(crate) mod strongly_connected;

pub(crate) mod two_edge_cut;

pub(crate) use self::build::{DeadEnds, MazeGraph};
pub(crate) use self::junction_graph::Graph;
pub(crate) use self::port::Port;
pub(crate) use self::reduce::Reduced;
pub(crate) use self::route::{JunctionPortMask, Route};
