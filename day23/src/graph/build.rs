//! Building the graph in one pass over the rows, as in connected-component labelling of an image.
//!
//! Corridors are not traced. Each column stores the open end of the corridor fragment that runs
//! down it, with the fragment's other end and its length. A horizontal stretch joins the two
//! fragments at its ends:
//!
//! ```text
//!   A   ┌───B        A and B are ports; the columns hold a, b, and c and d.
//!   │   │  ┌─┐
//!   a   b  c d       The stretch from a to b links A with B, and frees both columns.
//!   └───┘  │ │
//! ```
//!
//! An unused column is its own other end, so a corner that starts a fragment is the same join.
//! Straight tiles cost nothing: bit masks select the stretches and the junctions, 64 tiles at a
//! time.
//!
//! Slopes, dead ends, the start and the goal count as junctions here; reduction removes most.

use std::hint::select_unpredictable;

use common::{Facing, ones};
use fearless_simd::{Level, dispatch};

use super::junction_graph::{Graph, Junction, Link};
use super::port::Port;
use super::reduce::Reduced;
use super::tile_bitmap::{OpenTileBitmap, TileWord};
use crate::context::{Context, Poller, try_reserve_capacity};
use crate::limits::Stop;
use crate::maze::{Maze, Tile};

/// For each mark, the directions in which its tile can be left.
static EXIT_MASKS: [u8; 256] = {
    let (mut masks, mut symbol) = ([0b1111; 256], 0);
    while symbol < masks.len() {
        if let Tile::Slope(arrow) = Tile::from_symbol(symbol as u8) {
            masks[symbol] = 1 << arrow as u8;
        }
        symbol += 1;
    }
    masks
};

/// The end of a corridor fragment: an index into [`Builder::links`].
type EndIndex = usize;

/// The graph under construction.
struct Builder<'a> {
    maze: &'a Maze,
    context: &'a Context<'a>,
    junctions: Vec<Junction>,
    tiles: Vec<u32>,
    /// Each column's open end, and then the junctions' ports.
    links: Vec<Link>,
    /// For each column, in words of 64, the first port of its latest junction.
    latest_junction_ports: Vec<[u32; 64]>,
    /// The column and the end where the latest stretch began.
    stretch_start: (usize, EndIndex),
}

/// Whether short dead ends are removed before the graph is built.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum DeadEnds {
    Kept,
    Filled,
}

/// The root graph of a maze.
pub(crate) struct MazeGraph {
    pub(crate) graph: Graph,
    /// The tile index of each junction, in ascending order.
    pub(crate) tiles: Vec<u32>,
}

impl MazeGraph {
    pub(crate) fn build(maze: &Maze, dead_ends: DeadEnds, context: &Context) -> Result<Self, Stop> {
        let _reservation = context.memory.try_reserve(
            Builder::BYTES_PER_COLUMN * maze.width() + OpenTileBitmap::estimate_bytes(maze),
        )?;
        let bitmap = if dead_ends == DeadEnds::Filled {
            OpenTileBitmap::without_dead_ends(maze)
        } else {
            OpenTileBitmap::new(maze)
        };
        let mut builder = Builder {
            maze,
            context,
            junctions: Vec::with_capacity(256),
            tiles: Vec::with_capacity(256),
            links: Vec::with_capacity(maze.width() + 4 * 256),
            latest_junction_ports: vec![[0; 64]; maze.width().div_ceil(64)],
            stretch_start: (0, 0),
        };
        builder
            .links
            .extend((0..maze.width()).map(|x| Link { opposite: Port::from_index(x), length: 0 }));
        dispatch!(Level::new(), _ => builder.scan_rows(&bitmap))?;
        let Builder { mut junctions, mut tiles, mut links, .. } = builder;
        tiles.shrink_to_fit();
        junctions.shrink_to_fit();
        links.drain(..maze.width());
        for link in &mut links {
            link.opposite = Port::from_index(link.opposite.index().wrapping_sub(maze.width()));
        }
        links.shrink_to_fit();
        let [start, goal] = [maze.start, maze.goal]
            .map(|terminal| tiles.partition_point(|&tile| (tile as usize) < terminal));
        Ok(Self { graph: Graph { junctions, links, start, goal }, tiles })
    }
}

impl Builder<'_> {
    /// A column's open end, and the first port of its latest junction.
    const BYTES_PER_COLUMN: usize = size_of::<Link>() + size_of::<Port>();

    #[inline(always)]
    fn scan_rows(&mut self, bitmap: &OpenTileBitmap) -> Result<(), Stop> {
        let mut poller = Poller::new(&self.context.deadline);
        for y in 0..self.maze.height() {
            for (word_index, word) in bitmap.iter_words(y, 1).enumerate() {
                poller.poll()?;
                self.add_word(64 * word_index, y, word)?;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn add_word(&mut self, x: usize, y: usize, word: TileWord) -> Result<(), Stop> {
        let TileWord { open, east, south, west, north } = word;
        let tile = y * self.maze.width() + x;
        // Exactly two neighbours are open if their number is even and they are not all equal.
        let bends = east ^ west;
        let has_two_neighbours = !(bends ^ north ^ south) & (bends | east ^ north);
        let junctions = open & (!has_two_neighbours | self.maze.marked.word_from(tile));
        for bit in ones(junctions) {
            let get_bit = |open: u64| (open >> bit & 1) as u8;
            let ports =
                get_bit(east) | get_bit(south) << 1 | get_bit(west) << 2 | get_bit(north) << 3;
            if self.junctions.len() == self.junctions.capacity() {
                self.grow()?;
            }
            self.add_junction(x + bit, y as u32, tile + bit, ports);
        }
        let endpoints = junctions | open & bends;
        if endpoints != 0 {
            self.add_stretches(x, y, word, junctions, endpoints);
        }
        Ok(())
    }

    /// Joins the ends of each horizontal stretch. They are among the `endpoints`: junctions and bends.
    #[inline(always)]
    fn add_stretches(
        &mut self,
        x: usize,
        y: usize,
        word: TileWord,
        junctions: u64,
        endpoints: u64,
    ) {
        let latest_junction_ports = &self.latest_junction_ports[x / 64];
        // Removes the westmost of `endpoints`, and returns its column and its end.
        let pop_end = |endpoints: &mut u64, direction: Facing| {
            let bit = endpoints.trailing_zeros() as usize % 64;
            *endpoints &= endpoints.wrapping_sub(1);
            let (x, port) =
                (x + bit, latest_junction_ports[bit] as EndIndex + direction as EndIndex);
            (x, select_unpredictable(junctions >> bit & 1 == 1, port, x))
        };
        let (mut west_ends, mut east_ends) = (endpoints & word.east, endpoints & word.west);
        let continues_previous_word = word.open & word.west & 1 == 1;
        if !continues_previous_word {
            self.stretch_start = pop_end(&mut west_ends, Facing::East);
        }
        while east_ends != 0 {
            let ((from_x, from), (to_x, to)) =
                (self.stretch_start, pop_end(&mut east_ends, Facing::West));
            join_ends(&mut self.links, from, to, y as u32, (to_x - from_x) as u32);
            self.stretch_start = pop_end(&mut west_ends, Facing::East);
        }
    }

    /// Doubles the capacity for junctions, or grows it as far as the memory limit allows.
    #[cold]
    fn grow(&mut self) -> Result<(), Stop> {
        let junction_bytes = Reduced::PEAK_BYTES_PER_JUNCTION + size_of::<u32>();
        let (len, max_count) =
            (self.junctions.len(), self.context.memory.available_bytes() / junction_bytes as u64);
        let additional = max_count.saturating_sub(len as u64).min(len as u64) as usize;
        try_reserve_capacity(&mut self.junctions, len + additional)?;
        try_reserve_capacity(&mut self.tiles, len + additional)?;
        try_reserve_capacity(&mut self.links, self.maze.width() + 4 * (len + additional))?;
        (additional > 0).ok_or(Stop::Memory)
    }

    #[inline(always)]
    fn add_junction(&mut self, x: usize, y: u32, tile: usize, ports: u8) {
        let exits = ports & EXIT_MASKS[usize::from(self.maze.marks.cells()[tile])];
        let first_port = self.links.len();
        self.junctions.push(Junction { root_index: self.junctions.len() as u32, ports, exits });
        self.tiles.push(tile as u32);
        self.links.extend([0, 1, 2, 3].map(|direction| Link {
            opposite: Port::from_index(first_port + direction),
            length: y,
        }));
        self.latest_junction_ports[x / 64][x % 64] = first_port as u32;
        for direction in [Facing::North as EndIndex, Facing::South as EndIndex] {
            if ports >> direction & 1 == 1 {
                join_ends(&mut self.links, x, first_port + direction, y, 0);
            }
        }
    }
}

/// Joins two ends that lie in row `y`, `distance` steps apart.
///
/// A fragment's stored length excludes the rows of its open ends: `y` is subtracted where a column
/// starts and added where it ends. A new port's length is `y`, which cancels that.
#[inline(always)]
fn join_ends(links: &mut [Link], a: EndIndex, b: EndIndex, y: u32, distance: u32) {
    let [(opposite_a, length_a), (opposite_b, length_b)] = [a, b].map(|end| {
        let Link { opposite, length } = links[end];
        links[end] = Link { opposite: Port::from_index(end), length: 0 };
        (opposite, length.wrapping_add(if opposite.index() == end { y.wrapping_neg() } else { y }))
    });
    // A cycle without a junction is unreachable.
    if opposite_a.index() != b {
        let length = length_a.wrapping_add(length_b).wrapping_add(distance);
        links[opposite_a] = Link { opposite: opposite_b, length };
        links[opposite_b] = Link { opposite: opposite_a, length };
    }
}
