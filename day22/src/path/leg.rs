//! Parsing legs, 64 symbols at a time.
//!
//! SIMD code computes the leg that would end at every symbol, from the few symbols before it. The
//! legs that end at a turn are then gathered.

use common::Bits;

/// The maximum number of digits of a count that is stored in its leg.
const MAX_DIGITS: usize = 4;
/// The number of symbols before a turn that determine its leg.
const LOOKBEHIND: usize = MAX_DIGITS + 1;

/// Bits 2 to 15 hold the count, bit 1 whether a count was written, and bit 0 whether the turn is left.
#[derive(Clone, Copy, Debug)]
pub(super) struct Leg(u16);

impl Leg {
    /// The sentinel for a count with more than [`MAX_DIGITS`] digits.
    const OVERFLOW: u16 = u16::MAX >> 2;

    /// The count (0 if none is written), unless it is too long for a leg.
    #[inline(always)]
    pub(super) fn count(self) -> Option<u64> {
        (self.0 >> 2 != Self::OVERFLOW).then_some((self.0 >> 2).into())
    }

    pub(super) fn has_count(self) -> bool {
        self.0 & 2 != 0
    }

    #[inline(always)]
    pub(super) fn turns_left(self) -> bool {
        self.0 & 1 != 0
    }

    /// The leg that ends with the last of these symbols, if that is a turn.
    #[inline(always)]
    #[expect(clippy::trivially_copy_pass_by_ref, reason = "a copy prevents vectorisation")]
    fn from_window([before @ .., turn]: &[u8; LOOKBEHIND + 1]) -> Self {
        // Pairs of digits fit in bytes, so a vector holds twice as many.
        let (mut digit_pairs, mut digit_mask) = ([0; MAX_DIGITS / 2], u8::MAX);
        for (index, &symbol) in before.iter().rev().enumerate() {
            digit_mask &= u8::from(symbol <= b'9').wrapping_neg();
            if let Some(pair) = digit_pairs.get_mut(index / 2) {
                *pair += (symbol & 15 & digit_mask) * [1, 10][index % 2];
            }
        }
        // Of `L`, `l`, `R` and `r`, only the first two have bit 2.
        let flags = u8::from(before[MAX_DIGITS] <= b'9') << 1 | turn >> 2 & 1;
        let [units, hundreds] = digit_pairs.map(u16::from);
        let count = if digit_mask == 0 { 100 * hundreds + units } else { Self::OVERFLOW };
        Self(count << 2 | u16::from(flags))
    }
}

/// The leg of each of the `turns` among `symbols`, which are otherwise digits.
#[inline(always)]
pub(super) fn parse_legs(symbols: &[u8], turns: &Bits) -> Vec<Leg> {
    let mut legs = Vec::with_capacity(turns.count());
    for (start, mut word) in (0usize..).step_by(64).zip(turns.words().iter().copied()) {
        let mut padded = [b'R'; LOOKBEHIND + 64];
        let full_window =
            start.checked_sub(LOOKBEHIND).and_then(|from| symbols[from..].first_chunk());
        let window = full_window.unwrap_or_else(|| {
            let available =
                &symbols[start.saturating_sub(LOOKBEHIND)..symbols.len().min(start + 64)];
            padded[LOOKBEHIND.saturating_sub(start)..][..available.len()]
                .copy_from_slice(available);
            &padded
        });
        let mut candidates = [Leg(0); 64];
        for (index, candidate) in candidates.iter_mut().enumerate() {
            *candidate =
                Leg::from_window(window[index..].first_chunk().expect("the window is longer"));
        }
        // An exact-size iterator needs only one capacity check.
        legs.extend((0..word.count_ones()).map(|_| {
            let leg = candidates[word.trailing_zeros() as usize % 64];
            word &= word - 1;
            leg
        }));
    }
    legs
}
