//! A bit vector with an index for finding a distant set bit.
//!
//! The index is needed by long counts on large boards with few walls, such as `generate --side 1000
//! --walls 0 --max-count 999999999999`.

use std::sync::OnceLock;

/// The number of valid bits that [`IndexedBitVector::load_window`] returns.
pub(super) const WINDOW_BITS: u64 = 56;

/// A byte index, and a bit index within that byte.
pub(super) type BitAddress = (u32, u32);

#[derive(Clone, Debug)]
pub(super) struct IndexedBitVector {
    /// Little-endian, so that a word can be loaded from any byte.
    bytes: Vec<u8>,
    /// Built on the first search that spans more than four words.
    index: OnceLock<Vec<IndexBlock>>,
}

/// The index entry for 64 words.
#[derive(Clone, Copy, Debug, Default)]
struct IndexBlock {
    /// One bit for each word that is not 0.
    nonzero_words: u64,
    /// The first word after the block that is not 0, or the number of words.
    next_nonzero: usize,
}

impl IndexedBitVector {
    pub(super) fn new(words: Vec<[u8; 8]>) -> Self {
        Self { bytes: words.into_flattened(), index: OnceLock::new() }
    }

    #[inline(always)]
    pub(super) fn get(&self, (byte, bit): BitAddress) -> bool {
        self.bytes[byte as usize] >> bit & 1 == 1
    }

    /// The bits from an address on, least significant first.
    #[inline(always)]
    pub(super) fn load_window(&self, (byte, bit): BitAddress) -> u64 {
        let bytes = &self.bytes[byte as usize..byte as usize + 8];
        u64::from_le_bytes(bytes.try_into().expect("eight bytes")) >> bit
    }

    /// The number of zeros from bit `start` on, or `limit` if that is less.
    #[inline(always)]
    pub(super) fn count_zeros_from(&self, start: BitAddress, limit: u64) -> u64 {
        let zeros = u64::from(self.load_window(start).trailing_zeros()).min(limit);
        if zeros <= WINDOW_BITS { zeros } else { self.count_zeros_with_index(start, limit) }
    }

    fn words(&self) -> &[[u8; 8]] {
        self.bytes.as_chunks().0
    }

    /// The slow path, for more than [`WINDOW_BITS`] zeros. `limit` keeps the search within the vector.
    #[inline(never)]
    fn count_zeros_with_index(&self, (byte, bit): BitAddress, limit: u64) -> u64 {
        let (first, start) = (byte as usize / 8, 8 * u64::from(byte) + u64::from(bit));
        let word =
            |index: usize| self.words().get(index).map_or(1, |&word| u64::from_le_bytes(word));
        let (mut index, mut set_bits) = (first, word(first) & u64::MAX << (start % 64));
        while set_bits == 0 {
            index = if index < first + 3 { index + 1 } else { self.find_next_nonzero_word(index) };
            set_bits = word(index);
        }
        (64 * index as u64 + u64::from(set_bits.trailing_zeros()) - start).min(limit)
    }

    /// The index of the first nonzero word after the zero word at `index`, or the number of words.
    fn find_next_nonzero_word(&self, index: usize) -> usize {
        let blocks = self.index.get_or_init(|| {
            let mut blocks = vec![IndexBlock::default(); self.words().len().div_ceil(64)];
            let mut next = self.words().len();
            for (block_index, words) in self.words().chunks(64).enumerate().rev() {
                let nonzero_words =
                    words.iter().rfold(0, |mask, &word| mask << 1 | u64::from(word != [0; 8]));
                blocks[block_index] = IndexBlock { nonzero_words, next_nonzero: next };
                next = common::ones(nonzero_words)
                    .next()
                    .map_or(next, |first| 64 * block_index + first);
            }
            blocks
        });
        let IndexBlock { nonzero_words, next_nonzero: next } = blocks[index / 64];
        common::ones(nonzero_words >> (index % 64)).next().map_or(next, |offset| index + offset)
    }
}
