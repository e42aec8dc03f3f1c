//! Large neighbourhood search (Shaw, 1998): free one ball of junctions at a time, and re-solve the
//! hike within it by the methods of the exact search.
//!
//! Balls are centred where the hike has a high reduced cost, since that is where it falls short of
//! the bound. A hike of equal length replaces the old one, which lets gaps move until they meet. If
//! few balls improve the hike, the balls grow; if they become too wide, they restart small with
//! larger beams.
//!
//! Applying a ball's hike takes a pass over the whole hike. So in a large maze the search works for
//! a while within one region, which is a [`neighbourhood`](super::neighbourhood) like the balls.
//!
//! Without regions, `generate --shape field --size 500` is left with 5 times the gap.

use super::neighbourhood::{HikePosition, IndexedHike};
use super::perturbation;
use crate::context::Context;
use crate::graph::Graph;
use crate::graph::Route;
use crate::graph::biconnected::{self, Block};
use crate::limits::Stop;
use crate::search::linear::try_solve_in_linear_time;
use crate::search::subproblem::LinearResult;
use crate::search::wide::beam::{Beam, MAX_SLOTS};
use crate::search::wide::bound::dual::Dual;
use crate::search::wide::bound::lp::LinearRelaxation;
use crate::search::wide::hike::{self, Hike};
use crate::search::wide::order::CutwidthOptimizer;
use crate::search::wide::random::Random;

/// The size of the first balls, in junctions. Most of them fit the linear-time sweep.
const INITIAL_BALL_SIZE: usize = 24;
/// From this size on, balls restart small however narrow they are.
const MAX_BALL_SIZE: usize = 1500;
/// The maximum size of an innermost region, as a multiple of the ball size.
const BALLS_PER_REGION: usize = 40;
/// Balls grow if fewer than one in this many improves the hike.
const MAX_ATTEMPTS_PER_IMPROVEMENT: usize = 12;
/// Beyond this frontier width, a small beam finds no improvement.
const MAX_USEFUL_SLOTS: usize = 40;
/// Up to this size, balls are centred next to the hike, which may not yet reach every area.
const MAX_SIZE_NEAR_HIKE: usize = 60;
/// A large region is searched in subregions of this fraction of its size.
const SUBREGION_COUNT: usize = 12;
/// The weights of the centres are recomputed after this many balls.
const WEIGHT_REFRESH_INTERVAL: usize = 8;
/// Extracting, splitting and reducing a ball takes about as long as this many states per junction.
const BALL_WORK_PER_JUNCTION: usize = 25;
/// A ball is decomposed, ordered, bounded and swept like a block.
const BALL_BYTES_PER_JUNCTION: usize = Graph::BYTES_PER_JUNCTION
    + biconnected::BYTES_PER_JUNCTION
    + LinearRelaxation::BYTES_PER_JUNCTION
    + CutwidthOptimizer::BYTES_PER_JUNCTION / 2
    + Beam::BYTES_PER_JUNCTION;

pub(crate) struct LargeNeighbourhoodSearch {
    random: Random,
    /// The mean number of junctions in a ball.
    size: usize,
    /// The number of balls since the size was last adapted, and of those that improved the hike.
    attempt_count: usize,
    improvement_count: usize,
    is_too_wide: bool,
    can_perturb: bool,
    /// The number of times that the size has restarted.
    restart_count: usize,
}

/// The inputs and the stopping conditions of one search.
#[derive(Clone, Copy)]
pub(crate) struct Task<'a> {
    pub(crate) graph: &'a Graph,
    pub(crate) dual: &'a Dual,
    pub(crate) upper_bound: u32,
    /// The remaining work, in states.
    pub(crate) work: usize,
    pub(crate) context: &'a Context<'a>,
}

impl LargeNeighbourhoodSearch {
    /// Positions, indices and weights, for the block and for a region; and that region's graph.
    pub(crate) const BYTES_PER_JUNCTION: usize =
        2 * (size_of::<HikePosition>() + 3 * size_of::<u32>()) + Graph::BYTES_PER_JUNCTION;

    pub(crate) fn new(random: Random) -> Self {
        Self {
            random,
            size: INITIAL_BALL_SIZE,
            attempt_count: 0,
            improvement_count: 0,
            is_too_wide: false,
            can_perturb: false,
            restart_count: 0,
        }
    }

    pub(crate) fn has_tried_all_sizes(&self) -> bool {
        self.restart_count > 0
    }

    /// A new search with an independent random sequence.
    pub(crate) fn fork(&mut self) -> Self {
        Self::new(self.random.fork())
    }

    pub(crate) fn improve(&mut self, hike: &mut Hike, mut task: Task) -> Result<(), Stop> {
        self.can_perturb = perturbation::is_applicable(task.graph);
        let global_indices = Vec::from_iter(0..task.graph.len() as u32);
        let indexed_hike = &mut IndexedHike::new(task.graph, hike);
        while task.work > 0 && indexed_hike.hike.length < task.upper_bound {
            self.search_region(indexed_hike, &global_indices, &mut task)?;
        }
        Ok(())
    }

    /// Tries enough neighbourhoods to cover `region`. `global_indices` maps its junctions to those of the block.
    fn search_region(
        &mut self,
        region: &mut IndexedHike,
        global_indices: &[u32],
        task: &mut Task,
    ) -> Result<(), Stop> {
        let junction_count = global_indices.len();
        let is_innermost = junction_count <= BALLS_PER_REGION * self.size;
        let size = if is_innermost {
            self.size
        } else {
            (junction_count / SUBREGION_COUNT).max(BALLS_PER_REGION * self.size / 2)
        };
        let mut weights = Vec::new();
        for iteration in 0..(junction_count / size).max(4) {
            task.context.deadline.check()?;
            if task.work == 0 || region.hike.length >= task.upper_bound {
                break;
            }
            if iteration % WEIGHT_REFRESH_INTERVAL == 0
                || perturbation::is_gap_small(region.hike.length, task.upper_bound)
            {
                weights = self.compute_cumulative_weights(region, |junction, ports| {
                    task.dual.reduced_cost(global_indices[junction] as usize, ports)
                });
            }
            let (centre, before) = (self.random.select_by_weight(&weights), region.hike.length);
            let mut inner = region
                .extract_neighbourhood(centre, size * 2 / 3 + self.random.gen_below(size * 2 / 3));
            let result = if is_innermost {
                self.solve_subgraph(&inner.graph, &mut inner.hike, task)
            } else {
                let global_indices = inner
                    .members
                    .iter()
                    .map(|&junction| global_indices[junction as usize])
                    .collect::<Vec<_>>();
                self.search_region(
                    &mut IndexedHike::new(&inner.graph, &mut inner.hike),
                    &global_indices,
                    task,
                )
            };
            region.apply_neighbourhood(&inner);
            task.work = task.work.saturating_sub(junction_count / 3);
            result?;
            if is_innermost {
                self.adapt_size(before, region.hike.length, task);
            }
        }
        Ok(())
    }

    /// The cumulative weights with which junctions are selected as centres.
    fn compute_cumulative_weights(
        &self,
        IndexedHike { graph, hike, .. }: &IndexedHike,
        cost: impl Fn(usize, u8) -> i64,
    ) -> Vec<f32> {
        let is_visited = |junction: usize| hike.ports[junction] != 0;
        let is_near = |junction| {
            is_visited(junction)
                || graph.ports(junction).any(|port| is_visited(graph.neighbour(port)))
        };
        let mut sum = 0;
        let accumulate = |junction: usize| {
            sum += if self.size > MAX_SIZE_NEAR_HIKE || is_near(junction) {
                cost(junction, hike.ports[junction]) + 1
            } else {
                0
            };
            sum as f32
        };
        (0..graph.len()).map(accumulate).collect()
    }

    /// Adapts the size once the balls have covered a quarter of the block, or after one ball per step of the gap.
    fn adapt_size(&mut self, before: u32, after: u32, task: &Task) {
        let junction_count = task.graph.len();
        self.attempt_count += 1;
        self.improvement_count += usize::from(after > before);
        if self.attempt_count
            < (junction_count / self.size / 4).max(16).min(14 + (task.upper_bound - after) as usize)
        {
            return;
        }
        if self.improvement_count * MAX_ATTEMPTS_PER_IMPROVEMENT < self.attempt_count {
            let should_restart = std::mem::take(&mut self.is_too_wide)
                || self.size >= (junction_count * 3 / 4).min(MAX_BALL_SIZE);
            self.size =
                if should_restart { INITIAL_BALL_SIZE + self.size / 4 } else { self.size * 5 / 4 };
            self.restart_count += usize::from(should_restart);
        }
        (self.attempt_count, self.improvement_count) = (0, 0);
    }

    /// Replaces `hike` by the best hike found in `graph`, if that is at least as long. `graph` is a
    /// root graph.
    fn solve_subgraph(
        &mut self,
        graph: &Graph,
        hike: &mut Hike,
        task: &mut Task,
    ) -> Result<(), Stop> {
        let _memory = task.context.memory.try_reserve(BALL_BYTES_PER_JUNCTION * graph.len())?;
        task.work = task.work.saturating_sub(BALL_WORK_PER_JUNCTION * graph.len());
        let mut ports = hike.ports.clone();
        let should_perturb = self.can_perturb
            && perturbation::is_gap_small(hike.length, task.upper_bound)
            && self.random.gen_below(5) > 0;
        for block in
            biconnected::find_block_chain(graph, &task.context.deadline)?.unwrap_or_default()
        {
            let Block::Biconnected(block_graph) = block else { continue };
            let old_ports: Vec<u8> = block_graph
                .junctions
                .iter()
                .map(|junction| ports[junction.root_index as usize] & junction.ports)
                .collect();
            let graph = if should_perturb {
                perturbation::perturb_lengths(
                    &block_graph,
                    &old_ports,
                    self.restart_count.is_multiple_of(2),
                )
            } else {
                block_graph.clone()
            };
            let min_length =
                hike::iter_exits(&graph, &old_ports).map(|port| graph.length(port)).sum();
            let reduced = graph.reduce(task.context)?;
            let route = match try_solve_in_linear_time(&reduced, true, task.context)? {
                LinearResult::Solved(route) => route,
                LinearResult::NotApplicable => self.sweep(&reduced.graph, min_length, task)?,
            };
            if let Some(route) = route {
                block_graph
                    .junctions
                    .iter()
                    .for_each(|junction| ports[junction.root_index as usize] &= !junction.ports);
                reduced
                    .expand_route(route)
                    .port_masks
                    .iter()
                    .for_each(|mask| ports[mask.root_index as usize] |= mask.ports);
            }
        }
        let candidate = Hike::from_exits(graph, hike::iter_exits(graph, &ports));
        if candidate.length >= hike.length {
            *hike = candidate;
        }
        Ok(())
    }

    /// One small beam. Its capacity, and the effort for its order and dual, grow with the size of `graph`.
    fn sweep(
        &mut self,
        graph: &Graph,
        min_length: u32,
        task: &mut Task,
    ) -> Result<Option<Route>, Stop> {
        let capacity = (graph.len().min(256) * 2 * (self.restart_count + 1)).max(32);
        task.work = task.work.saturating_sub((capacity / 3 + 100) * graph.len());
        let mut optimizer =
            CutwidthOptimizer::new(graph, self.random.fork(), &task.context.deadline)?;
        optimizer.improve(
            graph,
            (capacity / 32).min(32_000 / graph.len()).clamp(2, 64),
            &task.context.deadline,
        )?;
        let (order, slot_count) = (&optimizer.best_order(), optimizer.count_slots(graph));
        self.is_too_wide = slot_count > MAX_USEFUL_SLOTS;
        if slot_count > MAX_SLOTS {
            return Ok(None);
        }
        let mut relaxation = LinearRelaxation::new(graph);
        relaxation.refine(graph, (graph.len() / 8).clamp(24, 192), &task.context.deadline)?;
        let mut dual = relaxation.to_dual(graph);
        dual.reparametrise(graph, order);
        let beam = Beam {
            graph,
            order,
            slot_count,
            middle: 0,
            dual: &dual,
            min_length: min_length.into(),
            capacity,
        };
        Ok(beam.sweep(task.context)?.best.map(|hike| hike.to_route(graph)))
    }
}
