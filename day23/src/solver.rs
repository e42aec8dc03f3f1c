//! One call's work, from the maze to an answer:
//!
//! ```text
//! maze ──► graph::build ──► graph::reduce ──► search, for each part ──► length or hike
//! ```
//!
//! A real input is solved as soon as its [`Search`] is set up. Other searches are improved here,
//! step by step, until their bounds meet or a limit is reached. This module reads the bounds from
//! the searches, and passes them on as progress or in an error.

use std::time::{Duration, Instant};

use common::{Part, Point2D};

use crate::context::{Context, Deadline};
use crate::error::Error;
use crate::graph::{DeadEnds, MazeGraph, Reduced};
use crate::limits::{Bounds, Limits, Stop};
use crate::maze::Maze;
use crate::search::{Decomposer, Search, SlopeMode};

/// The longest hike that a search found within its limits.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BestHike {
    /// Its tiles, start and goal included.
    pub tiles: Vec<Point2D>,
    /// `None` if no hike is longer. Otherwise the [`Error::Stopped`] that has the bounds.
    pub unproven: Option<Error>,
}

/// The context of one call, and the graph that both parts start from.
pub(crate) struct Solver<'a> {
    maze: &'a Maze,
    context: Context<'a>,
    /// The reduced graph, and the tile index of each junction of the root graph.
    graph: Result<(Reduced, Vec<u32>), Stop>,
}

/// The state of the search for one part.
struct PartSearch<'a> {
    part: Part,
    /// `None` if there is no hike, or if a limit was reached during set-up.
    search: Option<Search<'a>>,
    bounds: Bounds,
    stop_reason: Option<Stop>,
    elapsed: Duration,
}

impl<'a> Solver<'a> {
    /// Progress is reported for `first_part` until a search starts.
    pub(crate) fn new(maze: &'a Maze, first_part: Part, limits: &Limits<'a>) -> Self {
        let context = Context::new(limits, maze.estimate_base_bytes());
        let bounds = Bounds { at_least: None, at_most: maze.tile_count() as u64 - 1 };
        context.deadline.set_progress_bounds(first_part, bounds);
        let graph = MazeGraph::build(maze, DeadEnds::Filled, &context).and_then(
            |MazeGraph { graph, tiles }| {
                let _tiles = context.memory.record_allocated(size_of_val(&tiles[..]));
                Ok((graph.reduce(&context)?, tiles))
            },
        );
        if let Ok((_, tiles)) = &graph {
            // The table lives as long as the context.
            std::mem::forget(context.memory.record_allocated(size_of_val(&tiles[..])));
        }
        Self { maze, context, graph }
    }

    pub(crate) fn find_length(&self, part: Part) -> Result<u64, Error> {
        self.search_to_completion(part, false).to_result(part)
    }

    /// The parts alternate, and share their bounds: a hike of part 1 is also one of part 2.
    pub(crate) fn find_both_lengths(&self) -> [Result<u64, Error>; 2] {
        if self.graph.as_ref().is_ok_and(|(reduced, _)| reduced.graph.is_two_way()) {
            let search = self.search_to_completion(Part::Two, false);
            return Part::BOTH.map(|part| search.to_result(part));
        }
        let decomposer = Decomposer::new(&self.context, false);
        let [mut part2, mut part1] =
            [Part::Two, Part::One].map(|part| self.start_search(part, &decomposer));
        loop {
            part2.bounds.at_least = part2.bounds.at_least.max(part1.bounds.at_least);
            part1.bounds.at_most = part1.bounds.at_most.min(part2.bounds.at_most);
            let unfinished =
                [&mut part2, &mut part1].into_iter().filter(|search| search.is_unfinished());
            match unfinished.min_by_key(|search| search.elapsed) {
                Some(search) => search.improve(&self.context.deadline),
                None => return [part1.to_result(Part::One), part2.to_result(Part::Two)],
            }
        }
    }

    pub(crate) fn find_best_hike(&self, part: Part) -> Result<BestHike, Error> {
        let state = self.search_to_completion(part, true);
        let unproven = state.to_result(part).err();
        let (Some(search), Ok((reduced, junction_tiles))) = (state.search, &self.graph) else {
            return Err(unproven.expect("only a search proves a length"));
        };
        let (route, memory) = (reduced.expand_route(search.into_route()), &self.context.memory);
        let _route = memory.record_allocated(size_of_val(&route.port_masks[..]));
        match memory.try_reserve(route.length as usize * size_of::<Point2D>()) {
            Ok(_) => Ok(BestHike { tiles: route.to_tiles(self.maze, junction_tiles), unproven }),
            Err(reason) => Err(Error::Stopped { part, reason, bounds: state.bounds }),
        }
    }

    fn search_to_completion(&self, part: Part, needs_route: bool) -> PartSearch<'_> {
        let mut search = self.start_search(part, &Decomposer::new(&self.context, needs_route));
        while search.is_unfinished() {
            search.improve(&self.context.deadline);
        }
        search
    }

    fn start_search<'s>(&self, part: Part, decomposer: &Decomposer<'s>) -> PartSearch<'s> {
        let slopes = if part == Part::One { SlopeMode::Obeyed } else { SlopeMode::Ignored };
        let result = self.graph.as_ref().map_err(|&reason| reason).and_then(|(reduced, _)| {
            let _graph = self.context.memory.record_allocated(reduced.allocated_bytes());
            decomposer.create_root_search(reduced, slopes)
        });
        let (search, stop_reason) =
            result.map_or_else(|reason| (None, Some(reason)), |search| (search, None));
        let get_trivial_bounds =
            || Bounds { at_least: None, at_most: self.maze.open.count() as u64 - 1 };
        let bounds =
            search.as_ref().map_or_else(get_trivial_bounds, |search| search.bounds().into());
        PartSearch { part, search, bounds, stop_reason, elapsed: Duration::ZERO }
    }
}

impl PartSearch<'_> {
    fn is_unfinished(&self) -> bool {
        self.search.is_some()
            && self.stop_reason.is_none()
            && self.bounds.get_proven_length().is_none()
    }

    fn improve(&mut self, deadline: &Deadline) {
        let Some(search) = &mut self.search else { return };
        let start_time = Instant::now();
        deadline.set_progress_bounds(self.part, self.bounds);
        self.stop_reason = search.improve().err();
        self.bounds = self.bounds.intersect(search.bounds().into());
        self.elapsed += start_time.elapsed();
    }

    /// The proven length, or the error for `part`.
    fn to_result(&self, part: Part) -> Result<u64, Error> {
        self.bounds.get_proven_length().ok_or(match self.stop_reason {
            Some(reason) => Error::Stopped { part, reason, bounds: self.bounds },
            None => Error::NoHike { part },
        })
    }
}
