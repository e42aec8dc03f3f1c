//! The public view of the graph: junctions and corridors.

use common::{Facing, Point2D};

use crate::context::Context;
use crate::graph::{DeadEnds, Graph, MazeGraph, Port};
use crate::limits::{Limits, Stop};
use crate::maze::{Maze, Tile};

/// The junctions of a maze, and the corridors between them.
///
/// ```
/// let puzzle: day23::Puzzle = "#.###\n#...#\n#.#^#\n#...#\n#.###".parse()?;
/// let trails = puzzle.trails();
/// assert_eq!(trails.decision_points.len(), 4);
/// let one_way = trails.corridors.iter().find(|corridor| !corridor.backwards).unwrap();
/// assert_eq!((one_way.from.row(), one_way.to.row(), one_way.length), (4, 2, 6));
/// # Ok::<(), day23::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trails {
    /// The junctions: the start, the goal, and every tile with three or four open neighbours, in reading order.
    pub decision_points: Vec<Point2D>,
    /// Each corridor once. Dead ends are left out.
    pub corridors: Vec<Corridor>,
}

/// The path from one junction to the next. A one-way corridor is listed in its permitted direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Corridor {
    /// Where it starts.
    pub from: Point2D,
    /// The direction of its first step.
    pub facing: Facing,
    /// Where it ends.
    pub to: Point2D,
    /// The number of steps from one end to the other.
    pub length: u32,
    /// Whether the slopes let a hike through from `from` to `to`.
    pub forwards: bool,
    /// Whether they do from `to` to `from`.
    pub backwards: bool,
}

impl Corridor {
    /// Its tiles in `maze`, both ends included.
    pub fn tiles(self, maze: &Maze) -> impl Iterator<Item = Point2D> {
        let step_forward = |&(behind, here): &(Point2D, Point2D)| {
            let is_next = |&next: &Point2D| next != behind && maze.tile(next) != Tile::Forest;
            Some((here, here.cardinal_neighbours().into_iter().find(is_next).unwrap_or(here)))
        };
        let steps =
            std::iter::successors(Some((self.from, self.from.step(self.facing))), step_forward);
        steps.map(|(tile, _)| tile).take(self.length as usize + 1)
    }

    /// The same corridor of `maze`, from its other end.
    pub fn reversed(self, maze: &Maze) -> Self {
        let before = self.tiles(maze).nth(self.length as usize - 1);
        let facing =
            Facing::ALL.into_iter().find(|&direction| Some(self.to.step(direction)) == before);
        let Self { from, to, length, forwards, backwards, .. } = self;
        Self {
            from: to,
            facing: facing.unwrap_or(self.facing),
            to: from,
            length,
            forwards: backwards,
            backwards: forwards,
        }
    }
}

impl Trails {
    /// The graph with its tile index, one point, and half of each of four corridors.
    const BYTES_PER_JUNCTION: usize = Graph::BYTES_PER_JUNCTION
        + size_of::<u32>()
        + size_of::<Point2D>()
        + 2 * size_of::<Corridor>();

    pub(crate) fn build(maze: &Maze, limits: &Limits) -> Result<Self, Stop> {
        let context = Context::new(limits, maze.estimate_base_bytes());
        let MazeGraph { graph, tiles } = MazeGraph::build(maze, DeadEnds::Kept, &context)?;
        let _reservation = context.memory.try_reserve(Self::BYTES_PER_JUNCTION * graph.len())?;
        let get_point = |junction: usize| maze.marks.point(tiles[junction] as usize);
        let is_junction =
            |&junction: &usize| graph.is_terminal(junction) || graph.ports(junction).count() > 2;
        let trace_corridor = |port: Port| {
            let (mut last, mut length) = (port, graph.length(port));
            let (mut forwards, mut backwards) = (graph.is_exit(port), graph.is_entrance(port));
            while !is_junction(&graph.neighbour(last)) {
                last = graph
                    .ports(graph.neighbour(last))
                    .find(|&next| next != graph.opposite(last))?;
                length += graph.length(last);
                forwards &= graph.is_exit(last);
                backwards &= graph.is_entrance(last);
            }
            let (from, to) = (get_point(port.junction()), get_point(graph.neighbour(last)));
            let facing = Facing::ALL[port.direction()];
            let is_canonical =
                if forwards == backwards { port < graph.opposite(last) } else { forwards };
            is_canonical.then_some(Corridor { from, facing, to, length, forwards, backwards })
        };
        let iter_junctions = || (0..graph.len()).filter(is_junction);
        let mut decision_points = Vec::with_capacity(graph.len());
        let mut corridors = Vec::with_capacity(2 * graph.len());
        decision_points.extend(iter_junctions().map(get_point));
        corridors.extend(
            iter_junctions().flat_map(|junction| graph.ports(junction)).filter_map(trace_corridor),
        );
        Ok(Self { decision_points, corridors })
    }
}
