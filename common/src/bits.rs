//! A bit vector that is read a word at a time.

use std::iter;

use fearless_simd::{Level, dispatch};

/// A bit vector. Bits past its end read as 0.
#[derive(Clone, Debug)]
pub struct Bits(pub(crate) Vec<u64>);

impl Bits {
    /// The bits in words of 64, the first bit lowest.
    #[inline]
    pub fn words(&self) -> &[u64] {
        &self.0
    }

    /// The bit at `index`.
    #[inline]
    pub fn get(&self, index: usize) -> bool {
        self.get_word(index / 64) >> (index % 64) & 1 == 1
    }

    /// Sets the bit at `index`, which must be within [`words`](Self::words).
    #[inline]
    pub fn set(&mut self, index: usize) {
        self.0[index / 64] |= 1 << (index % 64);
    }

    /// The 64 bits from `start` on.
    #[inline(always)]
    pub fn word_from(&self, start: usize) -> u64 {
        let (low, high) = match self.0.get(start / 64..start / 64 + 2) {
            Some(&[low, high]) => (low, high),
            _ => (self.get_word(start / 64), 0),
        };
        low >> (start % 64) | high << 1 << (63 - start % 64)
    }

    /// The 64 bits from `start` on, with zeros in place of those at or past `end`.
    #[inline(always)]
    pub fn window(&self, start: usize, end: usize) -> u64 {
        let bit_count = end.saturating_sub(start).min(64) as u32;
        self.word_from(start) & !u64::MAX.unbounded_shl(bit_count)
    }

    /// The index of the first 1 at or after `start`.
    #[inline(always)]
    pub fn next_one(&self, start: usize) -> Option<usize> {
        let mut index = start / 64;
        let mut word = self.0.get(index)? & u64::MAX << (start % 64);
        while word == 0 {
            index += 1;
            word = *self.0.get(index)?;
        }
        Some(index * 64 + word.trailing_zeros() as usize)
    }

    /// The number of ones.
    pub fn count(&self) -> usize {
        dispatch!(Level::new(), _ => self.0.iter().map(|word| word.count_ones() as usize).sum())
    }

    /// The index of every 1, in order.
    #[inline]
    pub fn ones(&self) -> impl Iterator<Item = usize> {
        let words = self.0.iter().enumerate();
        words.flat_map(|(index, &word)| ones(word).map(move |bit| index * 64 + bit))
    }

    #[inline(always)]
    fn get_word(&self, index: usize) -> u64 {
        self.0.get(index).copied().unwrap_or(0)
    }
}

impl FromIterator<u64> for Bits {
    fn from_iter<I: IntoIterator<Item = u64>>(words: I) -> Self {
        Self(words.into_iter().collect())
    }
}

/// The index of every set bit in `word`, in ascending order.
///
/// ```
/// assert!(common::ones(0b10110).eq([1, 2, 4]));
/// ```
#[inline(always)]
pub fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let bit = word.lowest_one()? as usize;
        word &= word - 1;
        Some(bit)
    })
}
