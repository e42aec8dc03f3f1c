//! The policy of the wide search: which step comes next, and how large it is.
//!
//! It is a pure function of [`Statistics`]. Work is counted in states and never in time, so a maze
//! always gives the same hike. Each constant names the kind of maze that depends on it, by the
//! options of `day23 generate`.

use super::beam::MAX_SLOTS;
use super::bound::dual::FIXED_POINT_SCALE;

/// The work that sweeps may take before any other step. It covers the first order and a full sweep
/// of `--shape braided --loops 300`.
const INITIAL_SWEEP_ALLOWANCE: usize = 400_000;
/// While a proof seems near, sweeps get this multiple of the other steps' work (`--size 20`).
const NEAR_PROOF_WORK_FACTOR: usize = 64;
/// If the relaxation cannot beat the checkerboard bound, the hike needs the work, and sweeps get the
/// other steps' work divided by this (`--shape field --forest 0`, with a few trees).
const CHECKERBOARD_WORK_DIVISOR: usize = 8;
/// Up to this much work, a small block counts as near a proof even if a sweep gains little
/// (`--size 12` to `--size 16`).
const EARLY_WORK: usize = 1_000_000;
/// A sweep suggests that a proof is near if it leaves at most this fraction of the gap. On `--size
/// 20`, the sweeps before a proof leave up to 0.8 of it.
const NEAR_PROOF_GAP_FRACTION: [i64; 2] = [17, 20];
/// Up to this many junctions a proof is likely, and a second hike soon catches up with the first
/// (`--size 40` is below it, `--size 80` above).
const SMALL_BLOCK_JUNCTIONS: usize = 2000;

/// The range of LP steps in one refinement. Within it, each refinement doubles the total.
const MIN_LP_STEPS: usize = 128;
const MAX_LP_STEPS: usize = 1024;
/// The maximum work of one refinement, unless that leaves fewer than [`MIN_LP_STEPS`] (`--size 300`).
const MAX_REFINEMENT_WORK: usize = 20_000_000;
/// After this many steps on a small block, the LP may be considered converged (`--size 30`).
const CONVERGED_LP_STEPS: usize = 2048;
/// It has converged if a refinement lowers its bound by less than the gap divided by this.
const CONVERGED_GAP_DIVISOR: i64 = 200;
/// An LP that gains nothing on a large block pauses for this multiple of the refinements so far.
const LP_BACKOFF_FACTOR: usize = 4;
/// A beam needs as many LP steps as its capacity up to this, and beyond that one step per
/// [`STATES_PER_LP_STEP`] states, up to [`CONVERGED_LP_STEPS`].
const SMALL_BEAM_LP_STEPS: usize = 256;
const STATES_PER_LP_STEP: usize = 16;

const INITIAL_BEAM_CAPACITY: usize = 64;
const BEAM_GROWTH_FACTOR: usize = 4;
/// With up to this many states per junction, a full sweep is faster than computing a good dual
/// (`--shape braided --loops 300`). The limit rises with the beam capacity, up to the second value.
const CHEAP_SWEEP_STATES: [usize; 2] = [2000, 8000];
/// Pruning by the dual leaves about one in this many of a full sweep's estimated states.
const PRUNING_FACTOR: usize = 16;
/// The widest layer of a full sweep may have this multiple of the estimated mean.
const PEAK_LAYER_FACTOR: usize = 64;
/// With slopes, a state includes each fragment's direction, which multiplies the states by about
/// this (`--size 10 --uphill 0.3`, part 1).
const DIRECTED_STATE_FACTOR: usize = 8;

/// The range of the effort, in constructed orders, that precedes one sweep.
const MIN_ORDER_EFFORT: usize = 64;
const MAX_ORDER_EFFORT: usize = 8192;
/// Constructing one order takes about as long as this many states per junction.
const STATES_PER_ORDER: usize = 4;
/// The first batch of orders covers at most this many junctions (`--shape field --size 1000`).
const MAX_FIRST_ORDER_WORK: usize = 1 << 22;
/// The effort grows only while it reduces the estimated states to this fraction. On a lattice the
/// first order is already optimal.
const ORDER_GAIN_FRACTION: [usize; 2] = [19, 20];

/// The state of a search, as far as the policy depends on it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Statistics {
    pub(super) junction_count: usize,
    pub(super) is_two_way: bool,
    /// The upper bound minus the length of the best hike, in steps.
    pub(super) gap: i64,
    /// The bound of the best dual solution, in fixed point.
    pub(super) dual_bound: i64,
    pub(super) lp_steps: usize,
    /// The frontier width of the best order; 0 if there is none.
    pub(super) slot_count: usize,
    /// The estimated mean layer size of a full sweep without slopes; the maximum if there is no order.
    pub(super) states_per_junction: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Step {
    ImproveOrder,
    /// One beam with capacity for every expected state.
    FullSweep {
        capacity: usize,
    },
    BidirectionalSweep {
        capacity: usize,
    },
    /// Neighbourhood search on one thread, and the LP on the other.
    ImproveHikeAndBound {
        lp_steps: usize,
    },
    /// Neighbourhood search on both threads.
    ImproveTwoHikes {
        work: usize,
    },
}

pub(super) struct Scheduler {
    /// The work of all steps other than orders and sweeps.
    refinement_work: usize,
    lp_refinements_to_skip: usize,
    has_lp_improved_bound: bool,
    is_proof_near: bool,
    beam_capacity: usize,
    order_effort: usize,
    /// Whether the order has been improved since the last sweep.
    is_order_current: bool,
}

impl Scheduler {
    pub(super) fn new(junction_count: usize) -> Self {
        Self {
            refinement_work: 0,
            lp_refinements_to_skip: 0,
            has_lp_improved_bound: false,
            is_proof_near: junction_count <= SMALL_BLOCK_JUNCTIONS,
            beam_capacity: INITIAL_BEAM_CAPACITY,
            order_effort: MIN_ORDER_EFFORT,
            is_order_current: false,
        }
    }

    /// A sweep, or the order before it, if that fits its allowance. Otherwise a refinement.
    pub(super) fn select_next_step(&self, statistics: &Statistics) -> Step {
        let junction_count = statistics.junction_count;
        self.select_sweep_step(statistics).unwrap_or_else(|| {
            let lp_steps = statistics
                .lp_steps
                .min(MAX_REFINEMENT_WORK / junction_count)
                .clamp(MIN_LP_STEPS, MAX_LP_STEPS);
            if self.lp_refinements_to_skip == 0 {
                return Step::ImproveHikeAndBound { lp_steps };
            }
            Step::ImproveTwoHikes { work: lp_steps * junction_count }
        })
    }

    fn select_sweep_step(&self, statistics: &Statistics) -> Option<Step> {
        let allowance = INITIAL_SWEEP_ALLOWANCE
            + match (self.is_proof_near, self.has_lp_improved_bound) {
                (true, _) => self.refinement_work * NEAR_PROOF_WORK_FACTOR,
                (false, true) => self.refinement_work,
                (false, false) => self.refinement_work / CHECKERBOARD_WORK_DIVISOR,
            };
        let fits_allowance =
            |states: usize| states.saturating_mul(statistics.junction_count) <= allowance;
        if !self.is_order_current {
            return fits_allowance(self.order_effort * STATES_PER_ORDER)
                .then_some(Step::ImproveOrder);
        }
        if statistics.slot_count > MAX_SLOTS {
            return None;
        }
        let capacity = self.beam_capacity;
        let direction_factor = if statistics.is_two_way { 1 } else { DIRECTED_STATE_FACTOR };
        let state_count = statistics.states_per_junction.saturating_mul(direction_factor);
        let cheap_state_count =
            (PRUNING_FACTOR * capacity).clamp(CHEAP_SWEEP_STATES[0], CHEAP_SWEEP_STATES[1]);
        if state_count <= cheap_state_count.max(capacity)
            && fits_allowance(state_count / PRUNING_FACTOR)
        {
            return Some(Step::FullSweep {
                capacity: capacity.max(PEAK_LAYER_FACTOR * statistics.states_per_junction),
            });
        }
        let required_lp_steps = capacity
            .min(SMALL_BEAM_LP_STEPS)
            .max(capacity / STATES_PER_LP_STEP)
            .min(CONVERGED_LP_STEPS);
        (statistics.lp_steps >= required_lp_steps && fits_allowance(capacity))
            .then_some(Step::BidirectionalSweep { capacity })
    }

    /// The size of the next batch of [`Step::ImproveOrder`], or `None` if that step is complete.
    ///
    /// Each batch quadruples the effort, until it has cost a quarter of a full sweep.
    pub(super) fn select_order_effort(
        &self,
        spent_effort: usize,
        statistics: &Statistics,
    ) -> Option<usize> {
        let is_hopeless = spent_effort > 0 && statistics.slot_count > 2 * MAX_SLOTS;
        let is_worthwhile = 4 * STATES_PER_ORDER * spent_effort < statistics.states_per_junction;
        let first_batch =
            (self.order_effort / 4).min(MAX_FIRST_ORDER_WORK / statistics.junction_count);
        (spent_effort < self.order_effort && is_worthwhile && !is_hopeless).then(|| {
            (3 * spent_effort).max(first_batch).min(self.order_effort - spent_effort).max(2)
        })
    }

    /// Updates the policy with the statistics `before` and `after` a completed `step`.
    pub(super) fn record_step(&mut self, step: Step, before: &Statistics, after: &Statistics) {
        let is_small_block = after.junction_count <= SMALL_BLOCK_JUNCTIONS;
        match step {
            Step::ImproveOrder => {
                let [numerator, denominator] = ORDER_GAIN_FRACTION;
                if after.states_per_junction < before.states_per_junction / denominator * numerator
                {
                    let effort = 2 * self.beam_capacity / STATES_PER_ORDER;
                    self.order_effort = effort.clamp(self.order_effort, MAX_ORDER_EFFORT);
                }
                self.is_order_current = true;
            }
            Step::FullSweep { .. } | Step::BidirectionalSweep { .. } => {
                let [numerator, denominator] = NEAR_PROOF_GAP_FRACTION;
                self.is_proof_near = is_small_block && self.refinement_work < EARLY_WORK
                    || denominator * after.gap <= numerator * before.gap;
                self.beam_capacity *= BEAM_GROWTH_FACTOR;
                self.is_order_current = false;
            }
            Step::ImproveHikeAndBound { lp_steps } => {
                let (work, gain) =
                    (lp_steps * after.junction_count, before.dual_bound - after.dual_bound);
                self.refinement_work += work;
                self.has_lp_improved_bound |= gain > 0;
                let has_converged = after.lp_steps >= CONVERGED_LP_STEPS
                    && CONVERGED_GAP_DIVISOR * gain < after.gap * FIXED_POINT_SCALE;
                if is_small_block && has_converged {
                    self.lp_refinements_to_skip = usize::MAX;
                } else if !is_small_block && gain == 0 {
                    self.lp_refinements_to_skip = LP_BACKOFF_FACTOR * (self.refinement_work / work);
                }
            }
            Step::ImproveTwoHikes { work } => {
                self.refinement_work += work;
                self.lp_refinements_to_skip -= 1;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::assert_matches;

    use super::*;

    /// A 20 × 20 lattice after its first order.
    const LATTICE: Statistics = Statistics {
        junction_count: 400,
        is_two_way: true,
        gap: 300,
        dual_bound: 1 << 30,
        lp_steps: 0,
        slot_count: 22,
        states_per_junction: 1_000_000,
    };

    /// The first `count` steps of a search in which only the LP's step count changes.
    fn simulate_steps(mut statistics: Statistics, count: usize) -> Vec<Step> {
        let mut scheduler = Scheduler::new(statistics.junction_count);
        Vec::from_fn(count, |_| {
            let (step, before) = (scheduler.select_next_step(&statistics), statistics);
            if let Step::ImproveHikeAndBound { lp_steps } = step {
                statistics.lp_steps += lp_steps;
            }
            scheduler.record_step(step, &before, &statistics);
            step
        })
    }

    #[test]
    fn narrow_block_is_swept_at_once_unless_slopes_multiply_its_states() {
        let narrow = Statistics { states_per_junction: 1500, ..LATTICE };
        assert_matches!(
            simulate_steps(narrow, 2)[..],
            [Step::ImproveOrder, Step::FullSweep { .. }]
        );
        let directed = Statistics { is_two_way: false, ..narrow };
        assert_matches!(simulate_steps(directed, 2)[1], Step::ImproveHikeAndBound { .. });
    }

    #[test]
    fn beams_wait_for_the_lp_and_then_grow() {
        let steps = simulate_steps(LATTICE, 30);
        assert_matches!(steps[..2], [Step::ImproveOrder, Step::ImproveHikeAndBound { .. }]);
        let capacities = steps.iter().filter_map(|step| match step {
            Step::BidirectionalSweep { capacity } => Some(*capacity),
            _ => None,
        });
        assert_eq!(capacities.take(3).collect::<Vec<_>>(), [64, 256, 1024]);
    }

    #[test]
    fn frontier_beyond_the_slot_limit_is_never_swept() {
        for step in &simulate_steps(Statistics { slot_count: MAX_SLOTS + 1, ..LATTICE }, 50)[1..] {
            assert_matches!(step, Step::ImproveHikeAndBound { .. } | Step::ImproveTwoHikes { .. });
        }
    }

    #[test]
    fn stalled_lp_stops_on_a_small_block_and_backs_off_on_a_large_one() {
        let count_late_lp_runs = |junction_count| {
            let steps =
                simulate_steps(Statistics { junction_count, slot_count: 99, ..LATTICE }, 100);
            steps[20..]
                .iter()
                .filter(|step| matches!(step, Step::ImproveHikeAndBound { .. }))
                .count()
        };
        assert_eq!(count_late_lp_runs(400), 0);
        assert_matches!(count_late_lp_runs(6400), 1..=3);
    }
}
