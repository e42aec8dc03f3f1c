//! A bitmap over the plane of a [`Walker`]'s coordinates. It holds the board four times, once in each
//! quadrant, so that in every facing the tile ahead is the next bit:
//!
//! ```text
//!             along < 0   along ≥ 0
//! lane < 0      west        south
//! lane ≥ 0      north       east
//! ```

use std::ops::Range;

use fearless_simd::{Level, dispatch};

use super::bit_vector::{BitAddress, IndexedBitVector};
use crate::Board;
use crate::orientation::Walker;

/// The words before the first lane and after the last, which keep an 8-byte load in bounds.
const PADDING_WORDS: usize = 2;

#[derive(Clone, Debug)]
pub(super) struct Plane {
    bits: IndexedBitVector,
    /// The index of the bit after the one at which `along` and `lane` are 0.
    origin: i64,
    /// The bytes from one lane to the next.
    stride: i64,
}

/// The number of lanes in a quadrant, and the number of words in each.
fn measure_quadrant(board: &Board) -> (usize, usize) {
    let side = board.max_dimension();
    (side, side.div_ceil(64))
}

impl Plane {
    pub(super) fn estimate_bytes(board: &Board) -> u64 {
        let (lane_count, lane_words) = measure_quadrant(board);
        4 * lane_count as u64 * 8 * lane_words as u64
    }

    /// A bit is set for each wall. The bits off the board are arbitrary.
    pub(super) fn from_walls(board: &Board) -> Self {
        let get_word = |text: Range<usize>| board.walls.word_from(text.start);
        Self::new(board, dispatch!(Level::new(), _ => build_words(board, get_word)))
    }

    /// A bit is set for each point off the board.
    pub(super) fn from_gaps(board: &Board) -> Self {
        let mut words = build_words(board, |text| board.tiles.window(text.start, text.end));
        words.as_flattened_mut().iter_mut().for_each(|byte| *byte = !*byte);
        Self::new(board, words)
    }

    fn new(board: &Board, words: Vec<[u8; 8]>) -> Self {
        let (_, lane_words) = measure_quadrant(board);
        let origin = 64 * (words.len() / 2 + lane_words) as i64 + 1;
        Self { bits: IndexedBitVector::new(words), origin, stride: 16 * lane_words as i64 }
    }

    #[inline(always)]
    pub(super) fn get(&self, walker: Walker) -> bool {
        self.bits.get(self.get_address_ahead(Walker { along: walker.along - 1, ..walker }))
    }

    /// The bits ahead of `walker`, as [`IndexedBitVector::load_window`] returns them.
    #[inline(always)]
    pub(super) fn load_window(&self, walker: Walker) -> u64 {
        self.bits.load_window(self.get_address_ahead(walker))
    }

    /// The number of tiles before the next set bit, or `limit` if that is less.
    #[inline(always)]
    pub(super) fn count_zeros_ahead(&self, walker: Walker, limit: u64) -> u64 {
        self.bits.count_zeros_from(self.get_address_ahead(walker), limit)
    }

    #[inline(always)]
    fn get_address_ahead(&self, walker: Walker) -> BitAddress {
        let bit = self.origin + walker.along;
        // The selection of a representation keeps a plane below 4 GiB.
        (((bit >> 3) + walker.lane * self.stride) as u32, (bit & 7) as u32)
    }
}

/// The plane, lane by lane, between padding. `get_word` gives the first 64 bits of a byte range of
/// the text, which ends with its row.
#[inline(always)]
fn build_words(board: &Board, get_word: impl Fn(Range<usize>) -> u64) -> Vec<[u8; 8]> {
    let (lane_count, lane_words) = measure_quadrant(board);
    let stride = 2 * lane_words;
    let half_words = PADDING_WORDS + stride * lane_count;
    let mut words = vec![[0; 8]; 2 * half_words];
    let (negative_lanes, lanes) = words.split_at_mut(half_words);
    let lanes = &mut lanes[..stride * lane_count];
    for (lane, text) in lanes.chunks_exact_mut(stride).zip(board.rows()) {
        for (word, start) in lane[lane_words..].iter_mut().zip(text.clone().step_by(64)) {
            *word = get_word(start..text.end).to_le_bytes();
        }
    }
    for block_row in 0..board.height().div_ceil(64) {
        for block_column in 0..board.width().div_ceil(64) {
            // Facing north, the rows are in reverse order.
            let mut block = [0; 64];
            let rows = lanes[64 * block_row * stride..].chunks_exact(stride);
            for (word, lane) in block.iter_mut().rev().zip(rows) {
                *word = u64::from_le_bytes(lane[lane_words + block_column]);
            }
            if block != [0; 64] {
                let columns = lanes[64 * block_column * stride..].chunks_exact_mut(stride);
                for (lane, word) in columns.zip(&transpose(block)) {
                    lane[lane_words - 1 - block_row] = word.to_le_bytes();
                }
            }
        }
    }
    // Reversing a walker mirrors both of its coordinates.
    for (reversed, &word) in negative_lanes.iter_mut().rev().zip(&*lanes) {
        *reversed = u64::from_le_bytes(word).reverse_bits().to_le_bytes();
    }
    words
}

/// Transposes a 64 × 64 bit matrix.
///
/// Each iteration swaps one bit of the row index with that bit of the column index. Interleaving
/// the rows brings the next bit to the top, so all iterations have the same form, which vectorises.
#[inline(always)]
fn transpose(mut block: [u64; 64]) -> [u64; 64] {
    let mut mask = u64::MAX;
    for shift in [32, 16, 8, 4, 2, 1] {
        mask ^= mask << shift;
        let before = block;
        for y in 0..32 {
            let swapped = (before[y] >> shift ^ before[y + 32]) & mask;
            block[2 * y] = before[y] ^ swapped << shift;
            block[2 * y + 1] = before[y + 32] ^ swapped;
        }
    }
    block
}
