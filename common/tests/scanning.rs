//! The vector scanner and bit vectors, compared with a byte-by-byte implementation.

use common::scan::{Chunk, Classes, classify};
use fearless_simd::Simd;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

struct DigitsAndRest;

impl Classes<2> for DigitsAndRest {
    #[inline(always)]
    fn of<S: Simd>(chunk: Chunk<S>) -> [u64; 2] {
        [chunk.between(b'0', b'9'), !chunk.equal(b'5')]
    }
}

fn create_config() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

proptest! {
    #![proptest_config(create_config())]

    #[test]
    fn bits_match_bytes(
        bytes in prop::collection::vec(any::<u8>(), 0..200),
        start in 0..260usize,
        end in 0..260usize,
    ) {
        let [digits, rest] = classify::<DigitsAndRest, 2>(&bytes);
        let is_digit = |index: &usize| bytes.get(*index).is_some_and(u8::is_ascii_digit);
        prop_assert!(digits.ones().eq((0..260).filter(is_digit)));
        prop_assert_eq!(digits.next_one(start), (start..260).find(is_digit));
        let is_rest = |index: usize| bytes.get(index).is_some_and(|&byte| byte != b'5');
        prop_assert!((0..260).all(|index| rest.get(index) == is_rest(index)));
        let window = (start..end.min(start + 64)).map(|index| u64::from(rest.get(index)) << (index - start));
        prop_assert_eq!(rest.window(start, end), window.sum::<u64>());
    }
}
