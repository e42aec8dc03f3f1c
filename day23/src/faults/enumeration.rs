//! Enumerating every hike once, and keeping those that some fault model selects.

use std::collections::BTreeMap;

use common::{Part, Point2D};

use crate::context::{Deadline, Poller};
use crate::limits::Stop;
use crate::maze::Maze;
use crate::trails::{Corridor, Trails};

/// A real input has 36 junctions, and its search has 30 million nodes.
const MAX_NODE_COUNT: u32 = 100_000_000;
/// The visited set is a `u128`.
const MAX_JUNCTION_COUNT: usize = 128;
/// Bounds the stored hikes to about 4 MiB. A real input has about 8,000 distinct keys.
const MAX_HIKE_COUNT: usize = 20_000;

/// The result of a faulty solver on a maze.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// Its answer.
    pub printed: u64,
    /// The tiles of the hike that it takes for the longest.
    pub tiles: Vec<Point2D>,
}

/// A path from the start, as indices into [`HikeEnumeration::corridors`].
type CorridorPath = Vec<u16>;

#[derive(Debug)]
pub(super) struct HikeEnumeration<'a> {
    maze: &'a Maze,
    /// Each corridor in each permitted direction.
    corridors: Vec<Corridor>,
    /// One hike for each pair of a length and a corridor count.
    hikes: BTreeMap<(u64, u64), CorridorPath>,
    first_hike: Option<(u64, u64)>,
    /// The longest path that ends at a junction, and the longest that ends on any tile.
    longest_paths: [(u64, CorridorPath); 2],
}

struct Arc {
    corridor: u16,
    target: usize,
    length: u64,
}

struct DepthFirstSearch<'a, 'b> {
    result: HikeEnumeration<'a>,
    adjacency: &'b [Vec<Arc>],
    goal: usize,
    path: CorridorPath,
    remaining_nodes: u32,
    poller: Poller<'b>,
}

impl<'a> HikeEnumeration<'a> {
    /// `None` if the maze has too many junctions or hikes.
    pub(super) fn new(
        maze: &'a Maze,
        trails: &Trails,
        part: Part,
        deadline: &Deadline,
    ) -> Result<Option<Self>, Stop> {
        let junctions = &trails.decision_points;
        if junctions.len() > MAX_JUNCTION_COUNT {
            return Ok(None);
        }
        let directed =
            trails.corridors.iter().flat_map(|&corridor| [corridor, corridor.reversed(maze)]);
        let corridors: Vec<_> =
            directed.filter(|corridor| corridor.forwards || part == Part::Two).collect();
        let get_index = |point| junctions.partition_point(|&other| other < point);
        let mut adjacency = Vec::from_fn(junctions.len(), |_| Vec::new());
        for (corridor, &Corridor { from, to, length, .. }) in (0..).zip(&corridors) {
            adjacency[get_index(from)].push(Arc {
                corridor,
                target: get_index(to),
                length: length.into(),
            });
        }
        let (hikes, first_hike, longest_paths) = Default::default();
        let mut search = DepthFirstSearch {
            result: Self { maze, corridors, hikes, first_hike, longest_paths },
            adjacency: &adjacency,
            goal: get_index(maze.goal()),
            path: Vec::new(),
            remaining_nodes: MAX_NODE_COUNT,
            poller: Poller::new(deadline),
        };
        match search.visit(get_index(maze.start()), 0, 0) {
            Ok(()) => Ok(Some(search.result)),
            Err(reason) => reason.map_or(Ok(None), Err),
        }
    }

    /// The hike with the highest `score`, which gets its length and its corridor count.
    pub(super) fn find_best(&self, score: impl Fn(u64, u64) -> Option<u64>) -> Option<Outcome> {
        let scored = self.hikes.iter().filter_map(|(key, path)| Some((score(key.0, key.1)?, path)));
        scored.max_by_key(|&(score, _)| score).map(|(score, path)| self.to_outcome(score, path))
    }

    pub(super) fn find_shortest(&self) -> Option<Outcome> {
        self.hikes.first_key_value().map(|(key, path)| self.to_outcome(key.0, path))
    }

    pub(super) fn find_first(&self) -> Option<Outcome> {
        self.first_hike.map(|key| self.to_outcome(key.0, &self.hikes[&key]))
    }

    /// The longest path from the start, whether or not it reaches the goal.
    pub(super) fn find_longest_path(&self, may_end_in_corridor: bool) -> Outcome {
        let (length, path) = &self.longest_paths[usize::from(may_end_in_corridor)];
        let mut outcome = self.to_outcome(*length, path);
        outcome.tiles.truncate(*length as usize + 1);
        outcome
    }

    fn to_outcome(&self, printed: u64, path: &[u16]) -> Outcome {
        let steps = path
            .iter()
            .flat_map(|&index| self.corridors[usize::from(index)].tiles(self.maze).skip(1));
        Outcome { printed, tiles: [self.maze.start()].into_iter().chain(steps).collect() }
    }
}

impl DepthFirstSearch<'_, '_> {
    /// `visited` has a bit for each junction of the path. The error is `None` if the search is too large.
    fn visit(&mut self, junction: usize, visited: u128, length: u64) -> Result<(), Option<Stop>> {
        self.remaining_nodes = self.remaining_nodes.checked_sub(1).ok_or(None)?;
        self.poller.poll()?;
        self.record_path(0, length, None);
        self.record_path(1, length, None);
        if junction == self.goal {
            let key = (length, self.path.len() as u64);
            self.result.first_hike.get_or_insert(key);
            self.result.hikes.entry(key).or_insert_with(|| self.path.clone());
            return (self.result.hikes.len() <= MAX_HIKE_COUNT).ok_or(None);
        }
        let visited = visited | 1 << junction;
        for arc in &self.adjacency[junction] {
            if visited >> arc.target & 1 == 0 {
                self.path.push(arc.corridor);
                self.visit(arc.target, visited, length + arc.length)?;
                self.path.pop();
            } else if length + arc.length - 1 > self.result.longest_paths[1].0
                && !self.is_u_turn(arc.corridor)
            {
                self.record_path(1, length + arc.length - 1, Some(arc.corridor));
            }
        }
        Ok(())
    }

    fn record_path(&mut self, kind: usize, length: u64, last_corridor: Option<u16>) {
        if length > self.result.longest_paths[kind].0 {
            self.result.longest_paths[kind] =
                (length, self.path.iter().copied().chain(last_corridor).collect());
        }
    }

    fn is_u_turn(&self, corridor: u16) -> bool {
        let HikeEnumeration { corridors, maze, .. } = &self.result;
        let next = corridors[usize::from(corridor)];
        self.path.last().map(|&last| corridors[usize::from(last)]).is_some_and(|last| {
            (last.from, last.length) == (next.to, next.length) && last.reversed(maze) == next
        })
    }
}
