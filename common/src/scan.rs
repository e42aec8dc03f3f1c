//! SIMD classification of bytes, 64 at a time, with the widest vectors that the processor has.

use std::array;

use fearless_simd::{Level, dispatch, prelude::*, u8x64};

use crate::Bits;

/// Up to 64 bytes of a text. Each comparison returns a mask with one bit per byte.
#[derive(Clone, Copy)]
pub struct Chunk<S: Simd>(u8x64<S>);

impl<S: Simd> Chunk<S> {
    /// The bytes that equal `byte`.
    #[inline(always)]
    pub fn equal(self, byte: u8) -> u64 {
        self.0.simd_eq(byte).to_bitmask()
    }

    /// The bytes in `first..=last`.
    #[inline(always)]
    pub fn between(self, first: u8, last: u8) -> u64 {
        (self.0 - first).simd_le(last - first).to_bitmask()
    }
}

/// A classification of bytes into `N` classes, which may overlap.
pub trait Classes<const N: usize> {
    /// The mask of each class. It must be `#[inline(always)]` to be compiled for the detected
    /// instruction set.
    fn of<S: Simd>(chunk: Chunk<S>) -> [u64; N];
}

/// The single class of the bytes that equal `BYTE`.
pub struct Equal<const BYTE: u8>;

impl<const BYTE: u8> Classes<1> for Equal<BYTE> {
    #[inline(always)]
    fn of<S: Simd>(chunk: Chunk<S>) -> [u64; 1] {
        [chunk.equal(BYTE)]
    }
}

/// For each class of `C`, a bit vector with a bit set for each of `bytes` in that class.
pub fn classify<C: Classes<N>, const N: usize>(bytes: &[u8]) -> [Bits; N] {
    let (chunks, remainder) = bytes.as_chunks::<64>();
    let mut last = [0; 64];
    last[..remainder.len()].copy_from_slice(remainder);
    let mut classes: [Vec<u64>; N] = array::from_fn(|_| vec![0; chunks.len() + 1]);
    dispatch!(Level::new(), simd => {
        let mut classes = classes.each_mut().map(|words| &mut words[..=chunks.len()]);
        for (index, chunk) in chunks.iter().enumerate() {
            let mask = C::of(Chunk(u8x64::from_slice(simd, chunk)));
            for (words, mask) in classes.iter_mut().zip(mask) {
                words[index] = mask;
            }
        }
        let mask = C::of(Chunk(u8x64::from_slice(simd, &last)));
        for (words, mask) in classes.iter_mut().zip(mask) {
            words[chunks.len()] = mask & ((1 << remainder.len()) - 1);
        }
    });
    classes.map(Bits)
}
