//! Parsing lines of text into a rectangle, and explaining why they do not form one.

use std::ops::Range;

use common::Grid;
use common::text::{self, Location, TextError};

use crate::error::Error;

pub(super) const EXPECTED_SYMBOLS: &str = "'.', '#' or one of '^>v<'";

const TILE_SYMBOLS: [char; 9] = ['.', '#', '<', '>', '^', 'v', 'V', 'S', 'G'];

fn measure_indent(text: &str, line: &Range<usize>) -> usize {
    text[line.clone()].bytes().take_while(|&byte| byte == b' ').count()
}

/// The rows without line endings or indentation. `text` must not be blank.
pub(super) fn parse_rows(text: &str) -> Result<Grid<u8>, Error> {
    let mut lines = text::lines(text).skip_while(Range::is_empty).peekable();
    let first = lines.peek().cloned().unwrap_or_default();
    let margin = measure_indent(text, &first);
    let mut cells = Vec::with_capacity(text.len());
    while let Some(line) = lines.next() {
        if line.len() == first.len() && measure_indent(text, &line) == margin {
            cells.extend_from_slice(&text.as_bytes()[line.start + margin..line.end]);
        } else if !line.is_empty() || lines.any(|later| !later.is_empty()) {
            return Err(diagnose_row_mismatch(text, &first, &line));
        }
    }
    Ok(Grid::from_cells(first.len() - margin, cells))
}

/// The error for a `line` whose length or indentation differs from the `first`.
#[cold]
fn diagnose_row_mismatch(text: &str, first: &Range<usize>, line: &Range<usize>) -> Error {
    let locate = |offset| Location::of(text, offset);
    let rest = text[line.start..].trim_start_matches([' ', '\r', '\n']);
    let (rest_start, next_row) = (text.len() - rest.len(), rest.lines().next().unwrap_or_default());
    let is_unexpected = |found| !TILE_SYMBOLS.contains(&found) && !" \r\n".contains(found);
    let is_outer_wall = |row: &str| row.starts_with('#') && row.trim().replace('#', "").len() == 1;
    let (margin, line_margin) = (measure_indent(text, first), measure_indent(text, line));
    match text[..rest_start + next_row.len()].find(is_unexpected) {
        Some(offset)
            if offset >= rest_start && !rest.contains("##") && !rest.starts_with(['.', '#']) =>
        {
            Error::TextAfterMaze { at: locate(rest_start) }
        }
        Some(offset) => report_unexpected(text, offset),
        None if is_outer_wall(next_row) && line.is_empty() && rest.trim_end().contains('\n') => {
            Error::SecondMaze { at: locate(rest_start) }
        }
        None if line.is_empty() => TextError::BlankLine { at: locate(line.start) }.into(),
        None => detect_spaces_for_forest(text).unwrap_or_else(|| {
            let (expected, found) = (first.len() - margin, line.len().saturating_sub(margin));
            if line_margin == margin {
                Error::UnequalRows { expected, found, at: locate(line.end) }
            } else {
                Error::UnequalIndent { at: locate(line.start + line_margin) }
            }
        }),
    }
}

/// The error for the character at `offset`.
#[cold]
pub(super) fn report_unexpected(text: &str, offset: usize) -> Error {
    let gaps = detect_spaces_for_forest(text).filter(|_| text[offset..].starts_with(' '));
    gaps.unwrap_or_else(|| TextError::unexpected(text, offset, EXPECTED_SYMBOLS).into())
}

fn detect_spaces_for_forest(text: &str) -> Option<Error> {
    let gap = text::lines(text).find_map(|line| {
        let start = line.start + measure_indent(text, &line);
        Some(start + text[start..line.end].find(' ')?)
    })?;
    (!text.contains('#')).then(|| Error::SpacesForForest { at: Location::of(text, gap) })
}

/// The byte offset of the tile in row `y` and column `x`.
#[cold]
pub(super) fn find_tile_offset(text: &str, y: usize, x: usize) -> usize {
    let line = text::lines(text).filter(|line| !line.is_empty()).nth(y).unwrap_or_default();
    line.start + measure_indent(text, &line) + x
}
