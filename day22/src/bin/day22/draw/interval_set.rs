//! Sets of intervals, which let a drawing visit each tile once however often a walk passes it.

use std::collections::BTreeMap;
use std::ops::Range;

/// Disjoint intervals in numbered lanes, as a map from (lane, end) to start.
#[derive(Default)]
pub(super) struct IntervalSet(BTreeMap<(i32, i32), i32>);

impl IntervalSet {
    /// Inserts a range into `lane`, and calls `visit` with each position that was not in the set.
    pub(super) fn insert_range(
        &mut self,
        lane: i32,
        Range { mut start, mut end }: Range<i32>,
        mut visit: impl FnMut(i32),
    ) {
        let (mut first_unvisited, new_end) = (start, end);
        while let Some((&key, &old_start)) = self.0.range((lane, start)..=(lane, i32::MAX)).next()
            && old_start <= new_end
        {
            if old_start <= start && key.1 >= end {
                return;
            }
            (first_unvisited..old_start).for_each(&mut visit);
            (start, end, first_unvisited) = (start.min(old_start), end.max(key.1), key.1);
            self.0.remove(&key);
        }
        (first_unvisited..new_end).for_each(visit);
        self.0.insert((lane, end), start);
    }
}
