//! Tests of each search method and each bound in isolation, on mazes whose answers are known.

mod anytime;
mod bidirectional;
mod bounds;
mod cuts;
mod methods;
mod orders;

use itertools::Itertools;
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::{Config, RngSeed};

use super::wide::beam::Beam;
use super::wide::bound::dual::Dual;
use super::wide::bound::lp::LinearRelaxation;
use super::wide::hike::Hike;
use super::wide::order::CutwidthOptimizer;
use super::wide::random::Random;
use super::{Decomposer, Search, SlopeMode};
use crate::context::Context;
use crate::generate::{Recipe, Shape};
use crate::graph::Route;
use crate::graph::{DeadEnds, Graph, MazeGraph, Port, Reduced};
use crate::{Limits, Maze, Puzzle, Tile, reference};

fn create_unlimited_context() -> Context<'static> {
    Context::new(&Limits { time: None, memory: u64::MAX, ..Limits::default() }, 0)
}

/// A maze, one part's graph of it, and that part's answer.
#[derive(Debug)]
struct Case {
    maze: Maze,
    junction_tiles: Vec<u32>,
    respects_slopes: bool,
    graph: Graph,
    reduced: Reduced,
    order: Vec<u32>,
    slot_count: usize,
    expected_length: Option<u64>,
}

impl Case {
    fn new(text: &str, respects_slopes: bool, solve: impl Fn(&Puzzle) -> Option<u64>) -> Self {
        let (puzzle, context): (Puzzle, _) = (text.parse().unwrap(), &create_unlimited_context());
        let maze = puzzle.maze().clone();
        let MazeGraph { graph, tiles: junction_tiles } =
            MazeGraph::build(&maze, DeadEnds::Kept, context).unwrap();
        let mut graph = if respects_slopes { graph } else { graph.without_slopes() };
        graph.remove_closed_corridors();
        let reduced = graph.reduce(context).unwrap();
        let graph = reduced.graph.clone();
        let mut ordering =
            CutwidthOptimizer::new(&graph, Random::new(), &context.deadline).unwrap();
        ordering.improve(&graph, 8, &context.deadline).unwrap();
        let (order, slot_count) = (ordering.best_order(), ordering.count_slots(&graph));
        Self {
            maze,
            junction_tiles,
            respects_slopes,
            graph,
            reduced,
            order,
            slot_count,
            expected_length: solve(&puzzle),
        }
    }

    /// Part 2 of a maze that is too large for `reference`, with the answer of the complete search.
    fn from_shape(seed: u64, shape: Shape) -> Self {
        Self::new(&Recipe { seed, shape }.generate().unwrap(), false, |puzzle| puzzle.part2().ok())
    }

    fn get_length(&self) -> i64 {
        self.expected_length.unwrap() as i64
    }

    /// Checks that `route` is a valid hike, and returns its length.
    fn validate_route(&self, route: Route) -> u64 {
        let route = self.reduced.expand_route(route);
        let tiles = route.to_tiles(&self.maze, &self.junction_tiles);
        assert!(tiles.iter().all_unique());
        assert_eq!(tiles.last(), Some(&self.maze.goal()));
        for pair in tiles.windows(2) {
            let is_uphill = matches!(self.maze.tile(pair[0]), Tile::Slope(direction) if pair[0].step(direction) != pair[1]);
            assert_ne!(self.maze.tile(pair[1]), Tile::Forest);
            assert!(!(self.respects_slopes && is_uphill), "{pair:?} goes up a slope");
        }
        route.length
    }

    fn validate_hike(&self, hike: Option<Hike>) -> Option<u64> {
        hike.map(|hike| self.validate_route(hike.to_route(&self.graph)))
    }

    /// Runs `search` until its bounds meet, checking them at every step, and returns its length.
    fn run_to_completion(&self, mut search: Search) -> Option<u64> {
        loop {
            let super::subproblem::LengthBounds { lower, upper } = search.bounds();
            assert!((lower..=upper).contains(&self.expected_length.unwrap()), "{lower} to {upper}");
            if lower == upper {
                return Some(self.validate_route(search.into_route()));
            }
            search.improve().unwrap();
        }
    }

    fn compute_dual(&self, steps: usize) -> Dual {
        let mut relaxation = LinearRelaxation::new(&self.graph);
        relaxation.refine(&self.graph, steps, &create_unlimited_context().deadline).unwrap();
        relaxation.to_dual(&self.graph)
    }

    /// A beam that accepts any hike, and has capacity for every state.
    fn create_beam<'a>(&'a self, dual: &'a Dual) -> Beam<'a> {
        let Self { graph, order, slot_count, .. } = self;
        let (slot_count, middle) = (*slot_count, order.len() / 2);
        Beam { graph, order, slot_count, middle, dual, min_length: 1, capacity: 1 << 17 }
    }
}

fn lattice(columns: u32, rows: u32) -> Shape {
    Shape::Lattice { columns, rows, spacing: 22, uphill: 0.0 }
}

fn cases() -> impl Strategy<Value = Case> {
    let shape = prop_oneof![
        (2..6u32, 3..6u32, 0.0..0.6).prop_map(|(columns, rows, uphill)| Shape::Lattice {
            columns,
            rows,
            spacing: 12,
            uphill
        }),
        (6..20u32).prop_map(|loops| Shape::Braided { width: 21, height: 15, loops }),
        (6..9u32, 0.05..0.3).prop_map(|(width, forest)| Shape::Field { width, height: 8, forest }),
    ];
    let slopes = prop::collection::vec(
        (0..400usize, prop::sample::select(&["<", ">", "^", "v"][..])),
        0..30,
    );
    let ends = prop::option::of(any::<[prop::sample::Index; 2]>());
    (shape, any::<u64>(), slopes, ends, any::<bool>()).prop_map(
        |(shape, seed, slopes, ends, respects_slopes)| {
            let mut text = Recipe { seed, shape }.generate().unwrap();
            for (index, arrow) in slopes {
                if index > 2 && index + 25 < text.len() && text.as_bytes()[index] == b'.' {
                    text.replace_range(index..=index, arrow);
                }
            }
            for (end, symbol) in ends.into_iter().flatten().zip(["S", "G"]) {
                let paths = text.match_indices('.').map(|(index, _)| index).collect_vec();
                let index = *end.get(&paths[1..paths.len() - 1]);
                text.replace_range(index..=index, symbol);
            }
            let part = if respects_slopes { reference::part1 } else { reference::part2 };
            Case::new(&text, respects_slopes, |puzzle| part(puzzle).ok())
        },
    )
}

fn solvable_cases() -> impl Strategy<Value = Case> {
    cases().prop_filter("no hike", |case| case.expected_length.is_some())
}

fn create_config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(23), failure_persistence: None, ..Config::default() }
}
