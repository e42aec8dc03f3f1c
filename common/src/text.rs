//! Puzzle input as text: its lines, positions in it, and the errors that any day's input can have.

use std::fmt;
use std::iter;
use std::ops::Range;

use crate::scan::{Equal, classify};

/// The maximum size of an input: 256 MiB. It keeps every coordinate within an `i32`.
pub const MAX_BYTES: usize = 256 << 20;

/// A position in a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Location {
    /// The line, counted from 1.
    pub line: usize,
    /// The character in the line, counted from 1.
    pub column: usize,
}

impl Location {
    /// The position of the character that starts `offset` bytes into `text`.
    #[cold]
    pub fn of(text: &str, offset: usize) -> Self {
        let before = &text[..offset];
        let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
        Self {
            line: memchr::memchr_iter(b'\n', before.as_bytes()).count() + 1,
            column: before[line_start..].chars().count() + 1,
        }
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}

/// An error that any day's input can have.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TextError {
    /// The text has only blank lines.
    #[error("the input is empty")]
    Empty,
    /// The text exceeds [`MAX_BYTES`].
    #[error("the input is larger than the limit of {} MiB", MAX_BYTES >> 20)]
    TooLarge,
    /// A character is invalid at its position.
    #[error("unexpected character {found:?} at {at}; expected {expected}")]
    UnexpectedCharacter {
        /// The character.
        found: char,
        /// A description of the valid characters.
        expected: &'static str,
        /// Its position.
        at: Location,
    },
    /// A blank line splits the map.
    #[error("blank line inside the map at {at}")]
    BlankLine {
        /// The start of the blank line.
        at: Location,
    },
    /// A row of a [`Grid`](crate::Grid) is longer or shorter than the first.
    #[error("a row of {found} cells ends at {at}, but the first row has {expected}")]
    UnequalRows {
        /// The length of the first row.
        expected: usize,
        /// The length of this row.
        found: usize,
        /// Just past the row's last cell.
        at: Location,
    },
}

impl TextError {
    /// The error for the character that starts `offset` bytes into `text`.
    #[cold]
    pub fn unexpected(text: &str, offset: usize, expected: &'static str) -> Self {
        let found = text[offset..].chars().next().unwrap_or_default();
        Self::UnexpectedCharacter { found, expected, at: Location::of(text, offset) }
    }

    /// The position of the error, if it has one.
    pub fn location(&self) -> Option<Location> {
        match *self {
            Self::UnexpectedCharacter { at, .. }
            | Self::BlankLine { at }
            | Self::UnequalRows { at, .. } => Some(at),
            Self::Empty | Self::TooLarge => None,
        }
    }
}

/// The text without its byte-order mark.
///
/// # Errors
///
/// If `text` exceeds [`MAX_BYTES`] or is blank.
pub fn content(text: &str) -> Result<&str, TextError> {
    if text.len() > MAX_BYTES {
        return Err(TextError::TooLarge);
    }
    let text = text.trim_prefix('\u{feff}');
    if text.bytes().all(is_blank) { Err(TextError::Empty) } else { Ok(text) }
}

/// Whether a byte is a space or part of a line ending.
#[inline]
pub fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\r' | b'\n')
}

/// The byte range of each line, without its line ending and trailing spaces.
///
/// ```
/// assert!(common::text::lines("ab \r\n\n c").eq([0..2, 5..5, 6..8]));
/// ```
#[inline]
pub fn lines(text: &str) -> impl Iterator<Item = Range<usize>> {
    let bytes = text.as_bytes();
    let [newlines] = classify::<Equal<b'\n'>, 1>(bytes);
    let mut next_start = 0;
    iter::from_fn(move || {
        let newline = newlines.next_one(next_start).unwrap_or(bytes.len());
        let start = std::mem::replace(&mut next_start, newline + 1);
        let last = bytes.get(start..newline)?.iter().rposition(|&byte| !is_blank(byte));
        Some(start..last.map_or(start, |last| start + last + 1))
    })
}
