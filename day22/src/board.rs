//! The board: parsing it, and looking up tiles.
//!
//! It stores two bits per byte of its text, so its memory is proportional to the file size for any
//! outline.

use std::ops::Range;

use common::scan::{Chunk, Classes, classify};
use common::text::{self, Location, TextError};
use common::{Bits, Point2D, ones};
use fearless_simd::Simd;

use crate::Error;
use crate::path::{self, Path};

/// The contents of a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    /// `.`
    Open,
    /// `#`
    Wall,
}

/// The tiles of a puzzle.
#[derive(Clone, Debug)]
pub struct Board {
    /// For each byte of the text, whether it is a tile of either kind.
    pub(crate) tiles: Bits,
    /// For each byte of the text, whether it is a wall, or is neither a tile nor a space.
    pub(crate) walls: Bits,
    /// The byte range of each row in the text, up to its last tile.
    rows: Vec<Range<u32>>,
    /// For each row, the column of its first tile.
    indents: Vec<u32>,
    pub(crate) tile_count: usize,
    width: usize,
    start: Point2D,
}

struct BoardBytes;

impl Classes<2> for BoardBytes {
    #[inline(always)]
    fn of<S: Simd>(chunk: Chunk<S>) -> [u64; 2] {
        let open = chunk.equal(b'.');
        [open | chunk.equal(b'#'), !(open | chunk.equal(b' '))]
    }
}

impl Board {
    /// Parses the board at the start of `text`. Also returns the byte offset of the path.
    pub(crate) fn parse(text: &str) -> Result<(Self, usize), Error> {
        let [tiles, walls] = classify::<BoardBytes, 2>(text.as_bytes());
        let unclassified =
            walls.words().iter().zip(tiles.words()).map(|(walls, tiles)| walls & !tiles);
        let unclassified = unclassified
            .enumerate()
            .flat_map(|(index, word)| ones(word).map(move |bit| 64 * index + bit));
        let (rows, path) = find_rows(text, unclassified)?;
        let locate = |offset: u32| Location::of(text, offset as usize);
        let (Some(top), Some(bottom)) = (rows.first(), rows.last()) else {
            // A title such as "Level 1" starts like a path; its unexpected letter gives the clearer error.
            let path = path.unwrap_or(0);
            Path::parse(text, path)?;
            return Err(Error::MissingBoard { at: locate(path as u32) });
        };
        let path = path.ok_or_else(|| Error::MissingPath { at: locate(bottom.end) })?;
        let measure_indent = |row: &Range<u32>| {
            tiles.next_one(row.start as usize).map_or(0, |first| first as u32 - row.start)
        };
        let indents: Vec<_> = rows.iter().map(measure_indent).collect();
        if !indents.contains(&0) {
            return Err(Error::Indented { at: locate(top.start) });
        }
        let top_row = &text[top.start as usize..top.end as usize];
        let x = top_row
            .find('.')
            .ok_or_else(|| Error::NoStart { at: locate(top.start + indents[0]) })?;
        let width = rows.iter().map(Range::len).max().unwrap_or(0);
        let tile_count = tiles.count();
        Ok((
            Self {
                tiles,
                walls,
                rows,
                indents,
                tile_count,
                width,
                start: Point2D::new(x as i32, 0),
            },
            path,
        ))
    }

    /// The length of the longest row.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.rows.len()
    }

    /// The side of the bounding square, which limits every lane in every facing.
    pub(crate) fn max_dimension(&self) -> usize {
        self.width.max(self.height())
    }

    /// Where the walk starts: the leftmost open tile of the top row.
    pub fn start(&self) -> Point2D {
        self.start
    }

    /// The tile at `point`, or `None` off the board.
    pub fn tile(&self, point: Point2D) -> Option<Tile> {
        let row = self.rows.get(point.y as usize)?;
        let offset = row.clone().nth(point.x as usize)? as usize;
        self.tiles.get(offset).then(|| if self.walls.get(offset) { Tile::Wall } else { Tile::Open })
    }

    /// Every tile, in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = (Point2D, Tile)> {
        (0..self.height())
            .flat_map(|y| self.extent(y).map(move |x| Point2D::new(x as i32, y as i32)))
            .filter_map(|point| Some((point, self.tile(point)?)))
    }

    /// The byte range of row `y` in the text, which is also its range in the bit vectors.
    #[inline]
    pub(crate) fn row(&self, y: usize) -> Range<usize> {
        self.rows.get(y).map_or(0..0, convert_range)
    }

    /// [`row`](Self::row) for each row.
    #[inline]
    pub(crate) fn rows(&self) -> impl Iterator<Item = Range<usize>> {
        self.rows.iter().map(convert_range)
    }

    /// The columns from the first tile of row `y` to its last.
    #[inline]
    pub(crate) fn extent(&self, y: usize) -> Range<usize> {
        self.indents.get(y).map_or(0..0, |&indent| indent as usize..self.row(y).len())
    }
}

#[inline]
fn convert_range(row: &Range<u32>) -> Range<usize> {
    row.start as usize..row.end as usize
}

/// The byte range of each row, and the offset of the first line that starts like a path.
/// `unclassified` yields the offset of every byte that is neither a tile nor a space, including the
/// line endings.
fn find_rows(
    text: &str,
    unclassified: impl Iterator<Item = usize>,
) -> Result<(Vec<Range<u32>>, Option<usize>), Error> {
    let (bytes, mut rows) = (text.as_bytes(), Vec::with_capacity(256));
    let (mut start, mut blank_line, mut carriage_return) = (0, None, None);
    for offset in unclassified.chain([text.len()]) {
        let byte = bytes.get(offset).copied().unwrap_or(b'\n');
        if byte == b'\r' {
            carriage_return = carriage_return.or(Some(offset));
            continue;
        }
        let end = bytes[start..offset]
            .iter()
            .rposition(|&byte| !text::is_blank(byte))
            .map(|last| start + last + 1);
        let misplaced_return =
            carriage_return.take().filter(|&index| byte != b'\n' || Some(index) < end);
        if let Some(offset) = misplaced_return.or((byte != b'\n').then_some(offset)) {
            let starts_line = text[start..offset].trim_start().is_empty();
            if starts_line && (blank_line.is_some() || path::is_symbol(bytes[offset])) {
                return Ok((rows, Some(offset)));
            }
            return Err(TextError::unexpected(text, offset, "'.', '#' or a space").into());
        }
        match (end, blank_line) {
            (None, _) => blank_line = blank_line.or(rows.last().map(|_| start)),
            (Some(end), None) => rows.push(start as u32..end as u32),
            (_, Some(blank)) => {
                return Err(TextError::BlankLine { at: Location::of(text, blank) }.into());
            }
        }
        start = offset + 1;
    }
    Ok((rows, None))
}
