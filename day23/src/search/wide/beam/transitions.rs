//! The transition table of one stage of a beam, and its states sorted by the row that they use.

use common::ones;

use super::cut_crossings::{Crossings, OpenCuts};
use super::history;
use super::layer::State;
use super::stage::{Move, Stage};
use crate::graph::{Graph, Port};
use crate::search::wide::bound::dual::Dual;

/// The number of usage patterns of the up to five slots that arrive at a junction.
pub(super) const PATTERN_COUNT: usize = 32;
/// The number of states that are sorted together; an index into a batch fits a byte.
pub(super) const BATCH_SIZE: usize = 256;

/// A move, with everything that does not depend on the state precomputed.
pub(super) struct Transition {
    port_choice: Move,
    cost: i64,
    crossings: Crossings,
    /// Whether its result can have the same mates as another's.
    pub(super) may_produce_duplicates: bool,
    /// The slots of the one-way corridors that it starts, and whether each leads outwards.
    one_way: Vec<(u8, bool)>,
}

impl Transition {
    /// The successor of `state`, which is at `index` in its layer, unless it is invalid or exceeds `max_cost`.
    #[inline(always)]
    pub(super) fn apply<const N: usize>(
        &self,
        state: &State<N>,
        index: usize,
        max_cost: i64,
        cuts: &OpenCuts,
    ) -> Option<State<N>> {
        let Move { ports, slots: (a, b), added_length, .. } = self.port_choice;
        let (crossings, cut_cost) = self.crossings.apply(state.crossings, cuts);
        let cost = Some(state.cost + self.cost + cut_cost).filter(|&cost| cost <= max_cost)?;
        let mut mates = state.mates.connect(a, b)?;
        for &(slot, is_outward) in &self.one_way {
            mates = mates.restrict_direction(slot, is_outward)?;
        }
        Some(State {
            mates,
            crossings,
            cost,
            length: state.length + added_length,
            back_pointer: history::encode_pointer(index, ports),
        })
    }
}

/// Lists the moves for each usage pattern of the arriving slots, and returns those slots.
pub(super) fn fill_table(
    graph: &Graph,
    dual: &Dual,
    stage: &Stage,
    cuts: &OpenCuts,
    table: &mut [Vec<Transition>; PATTERN_COUNT],
) -> Vec<u8> {
    let arriving: Vec<u8> = ones(stage.arriving).map(|slot| slot as u8).collect();
    table.iter_mut().for_each(Vec::clear);
    let mut move_counts = [0; 16];
    stage.for_each_move(|port_choice| {
        move_counts[usize::from(port_choice.ports & stage.leaving)] += 1;
    });
    stage.for_each_move(|port_choice| {
        let leaving_ports = port_choice.ports & stage.leaving;
        let one_way = ones(leaving_ports.into()).filter_map(|direction| {
            let port = Port::new(stage.junction, direction);
            let is_outward = graph.is_exit(port);
            (is_outward != graph.is_entrance(port)).then_some((stage.slots[direction], is_outward))
        });
        let one_way: Vec<_> = one_way.collect();
        // Moving an end or starting a fragment is injective, so it produces no duplicates.
        let may_produce_duplicates = move_counts[usize::from(leaving_ports)] > 1
            || port_choice.required_slots.count_ones() == 2
            || !one_way.is_empty();
        let cost = dual.reduced_cost(stage.junction, port_choice.ports);
        let row =
            arriving.iter().fold(0, |row, slot| 2 * row + (port_choice.required_slots >> slot & 1));
        table[row as usize].push(Transition {
            port_choice,
            cost,
            crossings: cuts.get_crossings(port_choice.ports),
            may_produce_duplicates,
            one_way,
        });
    });
    arriving
}

/// A batch of states grouped by table row, so that consecutive states take the same branches.
pub(super) struct SortedBatch {
    indices: [[u8; BATCH_SIZE]; PATTERN_COUNT],
    counts: [usize; PATTERN_COUNT],
}

impl SortedBatch {
    pub(super) fn new() -> Self {
        Self { indices: [[0; BATCH_SIZE]; PATTERN_COUNT], counts: [0; PATTERN_COUNT] }
    }

    #[inline(always)]
    pub(super) fn sort<const N: usize>(&mut self, batch: &[State<N>], arriving: &[u8]) {
        let mut patterns = [0u8; BATCH_SIZE];
        for &slot in arriving {
            for (pattern, state) in patterns.iter_mut().zip(batch) {
                *pattern = 2 * *pattern + u8::from(state.mates.is_used(slot));
            }
        }
        self.counts = [0; PATTERN_COUNT];
        for (index, &pattern) in patterns[..batch.len()].iter().enumerate() {
            let row = usize::from(pattern) % PATTERN_COUNT;
            self.indices[row][self.counts[row] % BATCH_SIZE] = index as u8;
            self.counts[row] += 1;
        }
    }

    #[inline(always)]
    pub(super) fn iter_row(&self, row: usize) -> impl Iterator<Item = usize> {
        self.indices[row][..self.counts[row]].iter().map(|&index| index.into())
    }
}
