//! Random numbers for the heuristics. They are seeded, so a maze always gets the same hike.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

pub(crate) struct Random(Xoshiro256PlusPlus);

impl Random {
    pub(crate) fn fork(&mut self) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(self.0.random()))
    }

    pub(crate) fn new() -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(0))
    }

    pub(crate) fn gen_below(&mut self, end: usize) -> usize {
        self.0.random_range(0..end as u32) as usize
    }

    /// An index, with a probability proportional to its weight.
    pub(crate) fn select_by_weight(&mut self, cumulative_weights: &[f32]) -> usize {
        let threshold =
            cumulative_weights[cumulative_weights.len() - 1] * (1.0 - self.0.random::<f32>());
        cumulative_weights.partition_point(|&sum| sum < threshold)
    }

    /// The index with the lowest rank among `sample_count` random indices below `end`.
    pub(crate) fn select_by_tournament<K: Ord>(
        &mut self,
        sample_count: usize,
        end: usize,
        get_rank: impl Fn(usize) -> K,
    ) -> usize {
        (0..sample_count)
            .map(|_| self.gen_below(end))
            .min_by_key(|&index| get_rank(index))
            .unwrap_or(0)
    }
}
