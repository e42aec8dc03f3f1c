//! The maze: parsing it, and looking up tiles.

mod rows;

use common::scan::{Chunk, Classes, classify};
use common::text::{Location, TextError};
use common::{Bits, Facing, Grid, Point2D};
use fearless_simd::Simd;
use itertools::Itertools;

use crate::error::Error;

/// The contents of a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    /// `.`, `S` or `G`.
    Path,
    /// `#`
    Forest,
    /// One of `>v<^`.
    Slope(Facing),
}

impl Tile {
    #[inline]
    pub(crate) const fn from_symbol(symbol: u8) -> Self {
        match Facing::from_arrow(symbol.to_ascii_lowercase()) {
            Some(arrow) => Self::Slope(arrow),
            None if symbol == b'#' => Self::Forest,
            None => Self::Path,
        }
    }
}

/// The tiles of a puzzle, with its start and goal.
#[derive(Clone, Debug)]
pub struct Maze {
    /// The symbols as written. A tile index is an index into its cells.
    pub(crate) marks: Grid<u8>,
    /// For each tile, whether it is anything but forest.
    pub(crate) open: Bits,
    /// For each tile, whether it is a slope, the start or the goal.
    pub(crate) marked: Bits,
    pub(crate) start: usize,
    pub(crate) goal: usize,
}

struct MazeBytes;

impl Classes<3> for MazeBytes {
    #[inline(always)]
    fn of<S: Simd>(chunk: Chunk<S>) -> [u64; 3] {
        let open = !chunk.equal(b'#');
        let sideways = chunk.equal(b'<') | chunk.equal(b'>');
        let slopes = sideways | chunk.equal(b'^') | chunk.equal(b'v') | chunk.equal(b'V');
        [open, slopes, open & !slopes & !chunk.equal(b'.')]
    }
}

impl Maze {
    pub(crate) fn parse(text: &str) -> Result<Self, Error> {
        let marks = rows::parse_rows(text)?;
        let width = marks.width();
        let get_offset = |tile: usize| rows::find_tile_offset(text, tile / width, tile % width);
        Self::new(
            marks,
            |tile| Location::of(text, get_offset(tile)),
            |tile, _| rows::report_unexpected(text, get_offset(tile)),
        )
    }

    pub(crate) fn from_grid(marks: Grid<u8>) -> Result<Self, Error> {
        let width = marks.width();
        let locate = |tile| Location { line: tile / width + 1, column: tile % width + 1 };
        Self::new(marks, locate, |tile, mark| {
            TextError::UnexpectedCharacter {
                found: mark.into(),
                expected: rows::EXPECTED_SYMBOLS,
                at: locate(tile),
            }
            .into()
        })
    }

    /// `locate` gives the position of a tile in the text, and `report_unexpected` the error for an
    /// invalid symbol.
    fn new(
        marks: Grid<u8>,
        locate: impl Fn(usize) -> Location,
        report_unexpected: impl Fn(usize, u8) -> Error,
    ) -> Result<Self, Error> {
        let (width, cells) = (marks.width(), marks.cells());
        let [open, mut marked, others] = classify::<MazeBytes, 3>(cells);
        let (mut start, mut goal) = (None, None);
        for tile in others.ones() {
            let earlier = match cells[tile] {
                b'S' => start.replace(tile),
                b'G' => goal.replace(tile),
                mark => return Err(report_unexpected(tile, mark)),
            };
            if earlier.is_some() {
                return Err(Error::RepeatedMark { mark: cells[tile].into(), at: locate(tile) });
            }
        }
        let find_first_path =
            |row: usize| Some(row + memchr::memchr(b'.', &cells[row..row + width])?);
        let bottom = cells.len() - width;
        if let Some(row) = find_second_maze(&marks).filter(|_| start.is_none() && goal.is_none()) {
            return Err(Error::SecondMaze { at: locate(row * width) });
        }
        let count_openings =
            |row: usize| cells[row..row + width].iter().filter(|&&symbol| symbol != b'#').count();
        let open_end = match (count_openings(0), count_openings(bottom)) {
            (1, 2..) if goal.is_none() => Some(('G', bottom)),
            (2.., 1) if start.is_none() => Some(('S', 0)),
            _ => None,
        };
        if let Some((mark, row)) = open_end
            && marks.rows().all(|row| row[0] == b'#' && row[width - 1] == b'#')
        {
            return Err(Error::MissingRows { mark, at: locate(row) });
        }
        let start =
            start.or_else(|| find_first_path(0)).ok_or_else(|| Error::NoStart { at: locate(0) })?;
        let goal = goal.or_else(|| find_first_path(bottom));
        let goal = goal.ok_or_else(|| Error::NoGoal { at: locate(bottom) })?;
        marked.set(start);
        marked.set(goal);
        Ok(Self { marks, open, marked, start, goal })
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.marks.width()
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.marks.height()
    }

    /// Where hikes start.
    pub fn start(&self) -> Point2D {
        self.marks.point(self.start)
    }

    /// Where hikes end.
    pub fn goal(&self) -> Point2D {
        self.marks.point(self.goal)
    }

    /// The tile at `point`. Everything outside the maze is forest.
    #[inline]
    pub fn tile(&self, point: Point2D) -> Tile {
        self.marks.get(point).map_or(Tile::Forest, Tile::from_symbol)
    }

    /// The symbols of the tiles, as written.
    pub fn marks(&self) -> &Grid<u8> {
        &self.marks
    }

    /// The memory of a call before it builds a graph: the program, and for each tile the text, the
    /// symbol and a route's port mask, three bits of the parser and two of the open-tile bitmap.
    pub(crate) fn estimate_base_bytes(&self) -> usize {
        const PROGRAM_BYTES: usize = 4 << 20;
        PROGRAM_BYTES + 3 * self.tile_count() + 5 * self.tile_count() / 8
    }

    pub(crate) fn tile_count(&self) -> usize {
        self.width() * self.height()
    }
}

/// The first row of the second of two to four walled mazes of one size, pasted without a blank line.
///
/// The mazes are not connected to each other, so this rejects no input that has a hike.
fn find_second_maze(marks: &Grid<u8>) -> Option<usize> {
    let get_row = |y: usize| &marks.cells()[y * marks.width()..][..marks.width()];
    let find_opening =
        |row: &[u8]| row.iter().positions(|&symbol| symbol != b'#').exactly_one().ok();
    let (top, bottom) = (get_row(0), get_row(marks.height() - 1));
    let copy_counts = (2..=4).rev().filter(|&count| marks.height().is_multiple_of(count));
    let mut heights = copy_counts.map(|count| marks.height() / count);
    heights.find(|&height| {
        height >= 3
            && (get_row(height - 1), get_row(height)) == (bottom, top)
            && find_opening(top)
                .zip(find_opening(bottom))
                .is_some_and(|(start, goal)| start != goal)
    })
}
