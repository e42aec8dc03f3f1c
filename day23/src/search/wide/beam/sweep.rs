//! The sweep of [`frontier`](crate::search::frontier), keeping only the states with the lowest
//! reduced cost. It is a restricted decision diagram that also gives a bound.
//!
//! By the [`Dual`], a hike's length is the bound minus its reduced costs, which only accumulate
//! during the sweep. A state whose cost rules out `min_length` is pruned. If a layer still exceeds
//! `capacity`, the states with the highest cost are dropped, and the lowest of their costs bounds
//! the hikes that were missed. A sweep that drops no state is a proof.

use fearless_simd::{Level, dispatch};

use super::cut_crossings::{CutCrossingState, OpenCuts};
use super::history::History;
use super::layer::{Layer, State, retain_best};
use super::mates::Mates;
use super::stage::iter_stages;
use super::transitions::{BATCH_SIZE, PATTERN_COUNT, SortedBatch, Transition, fill_table};
use crate::context::{Context, Poller};
use crate::graph::Graph;
use crate::limits::Stop;
use crate::search::wide::bound::dual::{Dual, FIXED_POINT_SCALE};
use crate::search::wide::bound::lp::CUT_BYTES_PER_JUNCTION;
use crate::search::wide::hike::Hike;

/// The maximum size of a layer, limited by the index bits of a back pointer.
const MAX_STATES: usize = 1 << 27;

/// The widest frontier that a sweep can handle.
pub(crate) const MAX_SLOTS: usize = 64;

/// The parameters of one sweep.
#[derive(Clone, Copy)]
pub(crate) struct Beam<'a> {
    pub(crate) graph: &'a Graph,
    pub(crate) order: &'a [u32],
    /// The maximum frontier width of `order`.
    pub(crate) slot_count: usize,
    /// The number of junctions in the first half of `order`.
    pub(crate) middle: usize,
    pub(crate) dual: &'a Dual,
    /// Shorter hikes are pruned.
    pub(crate) min_length: i64,
    /// The maximum size of a layer; at least 8.
    pub(crate) capacity: usize,
}

pub(crate) struct SweepResult {
    pub(crate) best: Option<Hike>,
    /// For each half of the order, the lowest cost of a state that was dropped to fit `capacity`.
    pub(crate) min_dropped_cost: [i64; 2],
}

/// Greater than any cost, and small enough that sums do not overflow.
const NONE_DROPPED: i64 = i64::MAX / 4;

impl Beam<'_> {
    /// Apart from its states: its own dual solution with the cuts, and the slots of the ports.
    pub(crate) const BYTES_PER_JUNCTION: usize =
        Dual::BYTES_PER_JUNCTION + CUT_BYTES_PER_JUNCTION + 4 * size_of::<u8>();

    pub(crate) fn sweep(&self, context: &Context) -> Result<SweepResult, Stop> {
        dispatch!(Level::new(), _ => match self.slot_count {
            ..=16 => self.sweep_with::<16>(context),
            17..=32 => self.sweep_with::<32>(context),
            _ => self.sweep_with::<MAX_SLOTS>(context),
        })
    }

    #[inline(always)]
    fn sweep_with<const N: usize>(&self, context: &Context) -> Result<SweepResult, Stop> {
        let max_cost = self.dual.bound - self.min_length * FIXED_POINT_SCALE;
        let mates = Mates::<N>::initial(!self.graph.is_two_way());
        let mut states = vec![State {
            mates,
            crossings: CutCrossingState::default(),
            cost: 0,
            length: 0,
            back_pointer: 0,
        }];
        let (mut next, mut reservation) = (Layer::default(), context.memory.record_allocated(0));
        let mut history = History::new(&context.memory);
        let mut poller = Poller::every(16, &context.deadline);
        let mut cuts = OpenCuts::new(self.graph, self.dual, self.order, self.middle);
        let mut min_dropped_cost = [NONE_DROPPED; 2];
        let mut sorted = SortedBatch::new();
        let mut table: [Vec<Transition>; PATTERN_COUNT] = Default::default();
        for (position, stage) in iter_stages(self.graph, self.order).enumerate() {
            context.deadline.check()?;
            cuts.advance_to(stage.junction);
            let arriving = fill_table(self.graph, self.dual, &stage, &cuts, &mut table);
            let max_successors = table.iter().map(Vec::len).fold(1, usize::max);
            if let Some(cost) =
                retain_best(&mut states, self.capacity.min(MAX_STATES) / max_successors)
            {
                let minimum = &mut min_dropped_cost[usize::from(position > self.middle)];
                *minimum = cost.min(*minimum);
            }
            history.push(states.iter().map(|state| state.back_pointer))?;
            let count_merged = |row: &Vec<Transition>| {
                row.iter().filter(|transition| transition.may_produce_duplicates).count()
            };
            let layer_capacity =
                (max_successors * states.len()).next_power_of_two().min(self.capacity);
            reservation.grow_to(layer_capacity * Layer::<N>::BYTES_PER_STATE)?;
            next.reserve_capacity(
                layer_capacity,
                states.len() * table.iter().map(count_merged).fold(0, usize::max),
            )?;

            for (batch_index, batch) in states.chunks(BATCH_SIZE).enumerate() {
                poller.poll()?;
                sorted.sort(batch, &arriving);
                for (pattern, row) in table[..1 << arriving.len()].iter().enumerate() {
                    for transition in row {
                        let first = next.states.len();
                        for index in sorted.iter_row(pattern) {
                            let state_index = BATCH_SIZE * batch_index + index;
                            if let Some(state) =
                                transition.apply(&batch[index], state_index, max_cost, &cuts)
                            {
                                next.states.push(state);
                            }
                        }
                        if transition.may_produce_duplicates {
                            next.merge_duplicates(first);
                        }
                    }
                }
            }
            std::mem::swap(&mut states, &mut next.states);
            next.states.clear();
            if states.is_empty() {
                return Ok(SweepResult { best: None, min_dropped_cost });
            }
        }

        // With no frontier left, the only state is the closed cycle.
        let mut ports = vec![0; self.graph.len()];
        for (&junction, used) in
            self.order.iter().rev().zip(history.iter_moves(states[0].back_pointer))
        {
            ports[junction as usize] = used;
        }
        Ok(SweepResult { best: Some(Hike { length: states[0].length, ports }), min_dropped_cost })
    }
}
