//! Performing the steps of the wide search.

use super::beam::{Beam, bidirectional};
use super::bound::dual::{Dual, FIXED_POINT_SCALE};
use super::bound::lp::LinearRelaxation;
use super::heuristic::first_hike::find_first_hike;
use super::heuristic::large_neighbourhood::{LargeNeighbourhoodSearch, Task};
use super::hike::Hike;
use super::order::CutwidthOptimizer;
use super::random::Random;
use super::scheduler::{Scheduler, Statistics, Step};
use super::threads;
use crate::context::{Context, MemoryReservation};
use crate::graph::{Reduced, Route};
use crate::limits::Stop;
use crate::search::subproblem::{AnytimeSubproblem, LengthBounds};

/// Below this much work, starting a second thread takes longer than it saves.
const MIN_PARALLEL_WORK: usize = 10_000;

/// A hike alternates between the two colours of a checkerboard, so all hikes have the same parity.
/// `--shape field --size 62` needs this for its proof.
const LENGTH_INCREMENT: i64 = 2;

/// The greatest length that a hike can have within the fixed-point `bound`, or that of `hike`.
fn round_down_bound(bound: i64, hike: &Hike) -> i64 {
    let gap = (bound / FIXED_POINT_SCALE - i64::from(hike.length)).max(0);
    i64::from(hike.length) + gap - gap % LENGTH_INCREMENT
}

pub(crate) struct WideBlockSearch<'a> {
    pub(crate) block: Reduced,
    context: &'a Context<'a>,
    reservation: MemoryReservation<'a>,
    scheduler: Scheduler,
    best_hike: Hike,
    upper_bound: i64,
    /// The dual solution with the lowest bound so far.
    dual: Dual,
    neighbourhood_search: LargeNeighbourhoodSearch,
    relaxation: Option<LinearRelaxation>,
    /// A second hike with its own search, which restarts when it has tried all sizes. It halves the
    /// time for a maze of the real shape with every tile doubled.
    second_hike: Option<(Hike, LargeNeighbourhoodSearch)>,
    order_optimizer: Option<CutwidthOptimizer>,
}

impl AnytimeSubproblem for WideBlockSearch<'_> {
    fn bounds(&self) -> LengthBounds {
        LengthBounds { lower: self.best_hike.length.into(), upper: self.upper_bound as u64 }
    }

    fn improve(&mut self) -> Result<(), Stop> {
        let before = self.get_statistics();
        let step = self.scheduler.select_next_step(&before);
        match step {
            Step::ImproveOrder => self.improve_order(),
            Step::FullSweep { capacity } => self.sweep(capacity, false),
            Step::BidirectionalSweep { capacity } => self.sweep(capacity, true),
            Step::ImproveHikeAndBound { lp_steps } => self.improve_hike_and_bound(lp_steps),
            Step::ImproveTwoHikes { work } => self.improve_two_hikes(work),
        }?;
        self.scheduler.record_step(step, &before, &self.get_statistics());
        Ok(())
    }

    fn into_route(self: Box<Self>) -> Route {
        self.block.expand_route(self.best_hike.to_route(&self.block.graph))
    }
}

impl<'a> WideBlockSearch<'a> {
    /// The hike, the checkerboard dual, and three lists of indices while those are computed.
    const BYTES_PER_JUNCTION: usize =
        size_of::<u8>() + Dual::BYTES_PER_JUNCTION + 3 * size_of::<u32>();

    pub(crate) fn new(block: Reduced, context: &'a Context) -> Result<Self, Stop> {
        let graph = &block.graph;
        let mut reservation = context.memory.record_allocated(block.allocated_bytes());
        reservation.grow_by(Self::BYTES_PER_JUNCTION * graph.len())?;
        let dual = Dual::from_checkerboard(graph);
        let best_hike = find_first_hike(graph, &context.deadline)?;
        Ok(Self {
            upper_bound: round_down_bound(dual.bound, &best_hike),
            best_hike,
            scheduler: Scheduler::new(graph.len()),
            neighbourhood_search: LargeNeighbourhoodSearch::new(Random::new()),
            relaxation: None,
            second_hike: None,
            order_optimizer: None,
            block,
            context,
            reservation,
            dual,
        })
    }

    /// Computes the first order, and returns whether a full sweep in that order is the next step.
    pub(crate) fn is_full_sweep_cheap(&mut self) -> Result<bool, Stop> {
        if self.scheduler.select_next_step(&self.get_statistics()) == Step::ImproveOrder {
            self.improve()?;
        }
        Ok(matches!(
            self.scheduler.select_next_step(&self.get_statistics()),
            Step::FullSweep { .. }
        ))
    }

    fn get_statistics(&self) -> Statistics {
        let (graph, order) = (&self.block.graph, self.order_optimizer.as_ref());
        Statistics {
            junction_count: graph.len(),
            is_two_way: graph.is_two_way(),
            gap: self.upper_bound - i64::from(self.best_hike.length),
            dual_bound: self.dual.bound,
            lp_steps: self.relaxation.as_ref().map_or(0, |relaxation| relaxation.step_count),
            slot_count: order.map_or(0, |order| order.count_slots(graph)),
            states_per_junction: order
                .map_or(usize::MAX, CutwidthOptimizer::estimate_states_per_junction),
        }
    }

    /// `bound` is in fixed point, and holds for every hike that is longer than the best.
    fn tighten_upper_bound(&mut self, bound: i64) {
        self.upper_bound = self.upper_bound.min(round_down_bound(bound, &self.best_hike));
    }

    fn improve_order(&mut self) -> Result<(), Stop> {
        let (graph, deadline) = (&self.block.graph, &self.context.deadline);
        if self.order_optimizer.is_none() {
            let bytes_per_junction =
                CutwidthOptimizer::BYTES_PER_JUNCTION + 2 * Beam::BYTES_PER_JUNCTION;
            self.reservation.grow_by(bytes_per_junction * graph.len())?;
            self.order_optimizer = Some(CutwidthOptimizer::new(graph, Random::new(), deadline)?);
        }
        let mut spent_effort = 0;
        while let Some(effort) =
            self.scheduler.select_order_effort(spent_effort, &self.get_statistics())
            && let Some(optimizer) = &mut self.order_optimizer
        {
            optimizer.improve(graph, effort, deadline)?;
            spent_effort += effort;
        }
        Ok(())
    }

    /// Searches for a longer hike, and lowers the bound to the longest that the beam may have missed.
    fn sweep(&mut self, capacity: usize, is_bidirectional: bool) -> Result<(), Stop> {
        let (graph, dual) = (&self.block.graph, &self.dual);
        let optimizer = self.order_optimizer.as_ref().expect("an order is computed before a sweep");
        let (order, slot_count) = (&optimizer.best_order()[..], optimizer.count_slots(graph));
        let min_length = i64::from(self.best_hike.length) + LENGTH_INCREMENT;
        let beam = Beam { graph, order, slot_count, middle: 0, dual, min_length, capacity };
        let (hike, missed_bound) = if is_bidirectional {
            let middle = bidirectional::find_middle(order, dual, &self.best_hike);
            bidirectional::sweep(Beam { middle, ..beam }, self.context)?
        } else {
            let mut dual = dual.clone();
            dual.reparametrise(graph, order);
            let result = Beam { dual: &dual, ..beam }.sweep(self.context)?;
            let [first_half, second_half] = result.min_dropped_cost;
            (result.best, dual.bound - first_half.min(second_half))
        };
        if let Some(hike) = hike.filter(|hike| i64::from(hike.length) >= min_length) {
            self.best_hike = hike;
        }
        self.tighten_upper_bound(missed_bound);
        Ok(())
    }

    fn improve_hike_and_bound(&mut self, lp_steps: usize) -> Result<(), Stop> {
        let (graph, context) = (&self.block.graph, self.context);
        if self.relaxation.is_none() {
            let bytes_per_junction =
                LinearRelaxation::BYTES_PER_JUNCTION + LargeNeighbourhoodSearch::BYTES_PER_JUNCTION;
            self.reservation.grow_by(bytes_per_junction * graph.len())?;
        }
        let work = lp_steps * graph.len();
        let task =
            Task { graph, dual: &self.dual, upper_bound: self.upper_bound as u32, work, context };
        let improve_hike = || self.neighbourhood_search.improve(&mut self.best_hike, task);
        let (hike_result, dual) = threads::join(work >= MIN_PARALLEL_WORK, improve_hike, || {
            let relaxation = self.relaxation.get_or_insert_with(|| LinearRelaxation::new(graph));
            relaxation
                .refine(graph, lp_steps, &context.deadline)
                .map(|()| relaxation.to_dual(graph))
        });
        let dual = dual?;
        self.tighten_upper_bound(dual.bound);
        if dual.bound < self.dual.bound {
            self.dual = dual;
        }
        hike_result
    }

    fn improve_two_hikes(&mut self, work: usize) -> Result<(), Stop> {
        let (graph, context) = (&self.block.graph, self.context);
        let task =
            Task { graph, dual: &self.dual, upper_bound: self.upper_bound as u32, work, context };
        let (second_hike, second_search) = match &mut self.second_hike {
            Some(second) if !second.1.has_tried_all_sizes() => second,
            second => second.insert((
                find_first_hike(graph, &context.deadline)?,
                self.neighbourhood_search.fork(),
            )),
        };
        let improve_best = || self.neighbourhood_search.improve(&mut self.best_hike, task);
        let (best_result, second_result) =
            threads::join(true, improve_best, || second_search.improve(second_hike, task));
        if second_hike.length > self.best_hike.length {
            std::mem::swap(&mut self.best_hike, second_hike);
        }
        best_result.and(second_result)
    }
}
