//! The open tiles as a bitmap with a border of zeros, so that the neighbours of 64 tiles are found
//! at once.

use common::Point2D;
use fearless_simd::{Level, dispatch};
use itertools::izip;

use crate::maze::Maze;

/// The maximum number of passes of dead-end filling. Longer dead ends are left to graph reduction.
const MAX_FILL_PASSES: usize = 64;

pub(super) struct OpenTileBitmap {
    /// A row of zeros, the maze's rows, and another. Each row ends with at least one zero.
    words: Vec<u64>,
    /// The number of words in a row.
    pub(super) stride: usize,
}

/// 64 tiles of a row. Each mask has a bit for each: whether it is open, or its neighbour is.
#[derive(Clone, Copy)]
pub(super) struct TileWord {
    pub(super) open: u64,
    pub(super) east: u64,
    pub(super) south: u64,
    pub(super) west: u64,
    pub(super) north: u64,
}

impl OpenTileBitmap {
    /// The size of the bitmap, and of the copy that dead-end filling needs.
    pub(super) fn estimate_bytes(maze: &Maze) -> usize {
        2 * (maze.width() / 64 + 1) * (maze.height() + 2) * size_of::<u64>()
    }

    pub(super) fn new(maze: &Maze) -> Self {
        let (width, stride) = (maze.width(), maze.width() / 64 + 1);
        let mut words = vec![0; stride * (maze.height() + 2)];
        for (y, row) in words[stride..].chunks_exact_mut(stride).take(maze.height()).enumerate() {
            for (word_index, word) in row.iter_mut().enumerate() {
                *word = maze.open.word_from(y * width + 64 * word_index);
            }
            row[stride - 1] &= (1 << (width % 64)) - 1;
        }
        Self { words, stride }
    }

    /// The words of `row_count` rows, from row `y` on.
    #[inline(always)]
    pub(super) fn iter_words(&self, y: usize, row_count: usize) -> impl Iterator<Item = TileWord> {
        let (stride, first) = (self.stride, (y + 1) * self.stride);
        let slice_from = |start: usize| &self.words[start..start + row_count * stride];
        izip!(
            slice_from(first),
            slice_from(first + 1),
            slice_from(first + stride),
            slice_from(first - 1),
            slice_from(first - stride)
        )
        .map(|(&open, after, &south, before, &north)| TileWord {
            open,
            east: open >> 1 | after << 63,
            south,
            west: open << 1 | before >> 63,
            north,
        })
    }

    /// Dead-end filling: each pass closes the tiles with fewer than two open neighbours, except the
    /// start and the goal. Most dead ends are short, and removing them here is much cheaper than
    /// creating their junctions. It stops when a pass changes few words.
    pub(super) fn without_dead_ends(maze: &Maze) -> Self {
        let mut bitmap = Self::new(maze);
        let mut next = vec![0; bitmap.words.len()];
        for _ in 0..MAX_FILL_PASSES {
            let changed_count = dispatch!(Level::new(), _ => bitmap.fill_dead_end_tiles(&mut next[bitmap.stride..], maze.height()));
            for end in [maze.start(), maze.goal()] {
                next[end.row() as usize * bitmap.stride + end.x as usize / 64] |= 1 << (end.x % 64);
            }
            std::mem::swap(&mut bitmap.words, &mut next);
            if changed_count <= 2 + next.len() / 8 {
                break;
            }
        }
        bitmap
    }

    /// Writes the rows after one pass to `next`, and returns the number of changed words.
    #[inline(always)]
    fn fill_dead_end_tiles(&self, next: &mut [u64], height: usize) -> usize {
        let fill_word =
            |(output, TileWord { open, east, south, west, north }): (&mut u64, TileWord)| {
                *output = open & (east & west | north & south | (east | west) & (north | south));
                usize::from(*output != open)
            };
        next.iter_mut().zip(self.iter_words(0, height)).map(fill_word).sum()
    }

    pub(super) fn is_open(&self, tile: Point2D) -> bool {
        let bit = (64 * self.stride * tile.row() as usize).wrapping_add_signed(tile.x as isize);
        self.words[bit / 64] >> (bit % 64) & 1 == 1
    }
}
