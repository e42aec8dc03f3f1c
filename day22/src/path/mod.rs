//! The path, parsed into legs.
//!
//! Every turn ends a *leg*: a count, then a quarter turn. All legs have the same form, so neither
//! parsing nor walking them needs a data-dependent branch.
//!
//! ```text
//! 10R5LL7   =   (10, R)  (5, L)  (none, L)   and a last count, 7
//! ```

mod leg;

use std::fmt;
use std::ops::Range;

use common::Bits;
use common::scan::{Chunk, Classes, classify};
use common::text::{Location, TextError, is_blank};
use fearless_simd::{Level, Simd, dispatch};

use self::leg::Leg;
use crate::Error;

/// One instruction of the path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Instruction {
    /// Go forward this many tiles, stopping before a wall.
    Forward(u64),
    /// Turn a quarter anticlockwise.
    Left,
    /// Turn a quarter clockwise.
    Right,
}

impl fmt::Display for Instruction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Forward(count) => count.fmt(f),
            Self::Left => f.pad("L"),
            Self::Right => f.pad("R"),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Path {
    legs: Vec<Leg>,
    /// The counts that are too long for their legs.
    long_counts: Vec<u64>,
    /// The count after the last turn.
    pub(crate) last_count: Option<u64>,
}

struct PathBytes;

impl Classes<2> for PathBytes {
    #[inline(always)]
    fn of<S: Simd>(chunk: Chunk<S>) -> [u64; 2] {
        let turns = chunk.equal(b'L') | chunk.equal(b'R') | chunk.equal(b'l') | chunk.equal(b'r');
        [turns, !(turns | chunk.between(b'0', b'9'))]
    }
}

/// Whether a byte is a digit or a turn.
pub(crate) fn is_symbol(byte: u8) -> bool {
    matches!(byte, b'0'..=b'9' | b'L' | b'R' | b'l' | b'r')
}

impl Path {
    /// Parses `text[start..]` as a path.
    pub(crate) fn parse(text: &str, start: usize) -> Result<Self, Error> {
        let path_bytes = text[start..].trim_end_matches([' ', '\r', '\n']).as_bytes();
        let [turns, non_symbols] = classify::<PathBytes, 2>(path_bytes);
        let compacted;
        let (symbols, turns) = if non_symbols.next_one(0).is_none() {
            (path_bytes, turns)
        } else {
            compacted = remove_blanks(text, start, path_bytes, &non_symbols)?;
            let [turns, _] = classify::<PathBytes, 2>(&compacted);
            (&compacted[..], turns)
        };
        let path = dispatch!(Level::new(), _ => Self::from_symbols(symbols, &turns));
        path.map_err(|index| {
            let mut offsets =
                (start..text.len()).filter(|&offset| is_symbol(text.as_bytes()[offset]));
            Error::CountTooLarge { at: Location::of(text, offsets.nth(index).unwrap_or(start)) }
        })
    }

    /// Parses digits and turns. The error is the index in `symbols` of a count that overflows.
    #[inline(always)]
    fn from_symbols(symbols: &[u8], turns: &Bits) -> Result<Self, usize> {
        let legs = leg::parse_legs(symbols, turns);
        let parse_count_before = |end: usize| {
            let digits = symbols[..end].iter().rev().take_while(|byte| byte.is_ascii_digit());
            let start = end - digits.count();
            (start < end).then(|| parse_count(&symbols[start..end]).ok_or(start)).transpose()
        };
        let mut long_counts = Vec::new();
        let is_long = |leg: &Leg| leg.count().is_none();
        // Unlike `any`, this vectorises.
        if legs.iter().fold(false, |any, leg| any | is_long(leg)) {
            for (_, end) in legs.iter().zip(turns.ones()).filter(|(leg, _)| is_long(leg)) {
                long_counts.extend(parse_count_before(end)?);
            }
        }
        Ok(Self { legs, long_counts, last_count: parse_count_before(symbols.len())? })
    }

    /// Each leg's count (0 if none is written), and whether its turn is to the left.
    #[inline(always)]
    pub(crate) fn legs(&self) -> impl Iterator<Item = (u64, bool)> {
        let mut long_counts = self.long_counts.iter().copied();
        self.legs.iter().map(move |leg| {
            let count = leg.count().unwrap_or_else(|| {
                std::hint::cold_path();
                long_counts.next().unwrap_or(0)
            });
            (count, leg.turns_left())
        })
    }

    pub(crate) fn instructions(&self) -> impl Iterator<Item = Instruction> {
        let legs = self.legs().zip(&self.legs).flat_map(|((count, left), leg)| {
            let forward = leg.has_count().then_some(Instruction::Forward(count));
            forward.into_iter().chain([if left { Instruction::Left } else { Instruction::Right }])
        });
        legs.chain(self.last_count.map(Instruction::Forward))
    }
}

fn parse_count(digits: &[u8]) -> Option<u64> {
    (digits.iter())
        .try_fold(0, |count: u64, digit| count.checked_mul(10)?.checked_add((digit - b'0').into()))
}

/// Removes the spaces and line breaks from `path_bytes`, which starts `start` bytes into `text`.
fn remove_blanks(
    text: &str,
    start: usize,
    path_bytes: &[u8],
    non_symbols: &Bits,
) -> Result<Vec<u8>, Error> {
    let mut symbols = Vec::with_capacity(path_bytes.len());
    let mut position = 0;
    while let Some(gap) = non_symbols.next_one(position) {
        symbols.extend(&path_bytes[position..gap]);
        position = gap + path_bytes[gap..].iter().take_while(|&&byte| is_blank(byte)).count();
        // A carriage return belongs to a line ending only if a line feed follows.
        let last_newline = path_bytes[gap..position].iter().rposition(|&byte| byte == b'\n');
        let rest = last_newline.map_or(gap, |newline| gap + newline + 1)..position;
        if let Some(unexpected) = rest
            .into_iter()
            .find(|&offset| path_bytes[offset] == b'\r')
            .or((position == gap).then_some(gap))
        {
            return Err(
                TextError::unexpected(text, start + unexpected, "a digit, 'L' or 'R'").into()
            );
        }
        if last_newline.is_some() {
            check_continuation_line(text, start + gap..start + position)?;
        }
        let mut neighbours = [symbols.last(), path_bytes.get(position)].into_iter();
        if last_newline.is_none() && neighbours.all(|byte| byte.is_some_and(u8::is_ascii_digit)) {
            return Err(Error::SplitCount { at: Location::of(text, start + gap) });
        }
    }
    symbols.extend(&path_bytes[position..]);
    Ok(symbols)
}

/// Fails unless the line after the byte range `blanks` continues the path. Test files often end with the
/// expected passwords, which would otherwise join the last count.
fn check_continuation_line(text: &str, blanks: Range<usize>) -> Result<(), Error> {
    let line = text[blanks.end..].lines().next().unwrap_or_default().as_bytes();
    let locate = || Location::of(text, blanks.end);
    let is_password =
        line.first_chunk::<4>().is_some_and(|prefix| prefix.iter().all(u8::is_ascii_digit))
            && !line.iter().any(|byte| b"LRlr".contains(byte));
    if matches!(line, [b'.' | b'#', ..]) {
        Err(Error::SecondBoard { at: locate() })
    } else if is_password
        || line.first().is_some_and(|&first| !is_symbol(first))
        || text[blanks.clone()].matches('\n').count() > 1
    {
        Err(Error::TextAfterPath { at: locate() })
    } else {
        Ok(())
    }
}
