//! One layer of a beam: its states between two junctions.

use std::hash::Hasher;
use std::hint::select_unpredictable;

use rustc_hash::FxHasher;

use super::cut_crossings::CutCrossingState;
use super::history::BackPointer;
use super::mates::Mates;
use crate::context::try_reserve_capacity;
use crate::limits::Stop;
use crate::search::wide::bound::dual::FIXED_POINT_SCALE;

#[derive(Clone, Copy)]
pub(super) struct State<const N: usize> {
    pub(super) mates: Mates<N>,
    pub(super) crossings: CutCrossingState,
    /// The sum of the reduced costs so far.
    pub(super) cost: i64,
    pub(super) length: u32,
    pub(super) back_pointer: BackPointer,
}

/// Collects states in insertion order, keeping the longest of those with the same mates.
#[derive(Default)]
pub(super) struct Layer<const N: usize> {
    pub(super) states: Vec<State<N>>,
    /// An open-addressing hash table of indices into `states`.
    state_index_table: Vec<u32>,
}

impl<const N: usize> Layer<N> {
    /// The state in this layer and the previous one, a hash table at 25% load, and its rank.
    pub(super) const BYTES_PER_STATE: usize =
        2 * size_of::<State<N>>() + size_of::<[u32; 4]>() + size_of::<i64>();

    /// Reserves `capacity` states, of which `merged_count` may go through [`merge_duplicates`](Self::merge_duplicates).
    pub(super) fn reserve_capacity(
        &mut self,
        capacity: usize,
        merged_count: usize,
    ) -> Result<(), Stop> {
        let table_size = (2 * merged_count + 1).next_power_of_two();
        self.state_index_table.clear();
        try_reserve_capacity(&mut self.states, capacity)?;
        try_reserve_capacity(&mut self.state_index_table, table_size)?;
        self.state_index_table.resize(table_size, u32::MAX);
        Ok(())
    }

    /// Of the states from `first` on, keeps only the longest for each value of the mates.
    ///
    /// It is branchless apart from probing, because the outcome is unpredictable.
    #[inline(always)]
    pub(super) fn merge_duplicates(&mut self, first: usize) {
        let (states, mask) = (&mut self.states[..], self.state_index_table.len() - 1);
        let mut kept = first;
        for index_of_state in first..states.len() {
            let state = states[index_of_state];
            let mut hasher = FxHasher::default();
            hasher.write(&state.mates.0);
            let mut index = hasher.finish() as usize & mask;
            // An empty entry leads to the state itself.
            let existing = loop {
                let existing = index_of_state.min(self.state_index_table[index] as usize);
                if states[existing].mates == state.mates {
                    break existing;
                }
                index = (index + 1) & mask;
            };
            let target = existing.min(kept);
            let is_kept = (existing == index_of_state) | (state.length > states[existing].length);
            self.state_index_table[index] = target as u32;
            states[select_unpredictable(is_kept, target, index_of_state)] = state;
            kept += usize::from(existing == index_of_state);
        }
        self.states.truncate(kept);
    }
}

/// Keeps the `max_count` states with the lowest reduced cost. Returns the lowest cost among those dropped.
///
/// Among states of about equal cost, those with fewer open ends are likelier to complete a hike. In
/// an open room all costs are equal, so this decides; without it, rooms take three times as long.
#[inline(always)]
pub(super) fn retain_best<const N: usize>(
    states: &mut Vec<State<N>>,
    max_count: usize,
) -> Option<i64> {
    if states.len() <= max_count {
        return None;
    }
    let get_rank = |state: &State<N>| {
        state.cost + i64::from(state.mates.count_open_ends()) * (FIXED_POINT_SCALE / 32)
    };
    let mut ranks: Vec<i64> = states.iter().map(get_rank).collect();
    let (kept, &mut cutoff, _) = ranks.select_nth_unstable(max_count);
    let mut tie_count = kept.iter().filter(|&&rank| rank == cutoff).count();
    let mut min_dropped_cost = i64::MAX;
    states.retain(|state| {
        let is_tie = get_rank(state) == cutoff && tie_count > 0;
        tie_count -= usize::from(is_tie);
        let is_kept = get_rank(state) < cutoff || is_tie;
        min_dropped_cost = min_dropped_cost.min(if is_kept { i64::MAX } else { state.cost });
        is_kept
    });
    Some(min_dropped_cost)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn retain_best_keeps_lowest_costs_and_prefers_earlier_ties() {
        let (mates, crossings) = (Mates::<8>::CLOSED, CutCrossingState::default());
        let state =
            |(back_pointer, cost)| State { mates, crossings, cost, length: 0, back_pointer };
        let mut states: Vec<_> = (0..).zip([5, 9, 1, 5, 7, 5, 2]).map(state).collect();
        assert_eq!(retain_best(&mut states, 7), None);
        assert_eq!(retain_best(&mut states, 5), Some(7));
        assert_eq!(retain_best(&mut states, 4), Some(5));
        assert!(states.iter().map(|state| state.back_pointer).eq([0, 2, 3, 6]));

        states[0].mates = Mates::initial(false);
        assert_eq!(retain_best(&mut states, 3), Some(5));
        assert!(
            states.iter().map(|state| state.back_pointer).eq([2, 3, 6]),
            "open ends raise the rank"
        );
    }
}
