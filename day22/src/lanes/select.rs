//! Selecting the representation for a board and a path.

use super::extents::Extents;
use super::gapped::Gapped;
use super::lists::Lists;
use super::plane::Plane;
use super::solid::Solid;
use crate::Board;
use crate::path::Path;

/// A table may take this many bytes per byte of the board's text, plus [`BASE_BYTES`]. The bitmap
/// of a cube net needs at most 2.1.
const MAX_BYTES_PER_TEXT_BYTE: u64 = 4;
/// Covers small boards, whose lanes are rounded up to 64 tiles.
const BASE_BYTES: u64 = 1 << 19;
/// One tile lookup takes about as long as adding this many tiles to a bitmap (`generate --side 3000`).
const BITMAP_TILES_PER_LOOKUP: u64 = 8;
/// Adding one tile to the lists takes about as long as this many lookups (a board of 100 × 30000).
const LOOKUPS_PER_LISTED_TILE: u64 = 4;

#[derive(Clone, Debug)]
pub(crate) enum AnyLanes {
    /// No row or column has a gap, as in every cube net.
    Solid(Solid),
    /// The same, but the path is too short to repay building a table of walls.
    Stepwise(Extents),
    /// Some row or column has a gap.
    Gapped(Gapped),
    /// A bitmap would be too large.
    Lists(Lists),
}

impl AnyLanes {
    pub(crate) fn new(board: &Board, path: &Path) -> Self {
        let text_bytes = board.row(board.height() - 1).end as u64;
        let max_bytes = MAX_BYTES_PER_TEXT_BYTE * text_bytes + BASE_BYTES;
        let do_extents_fit = Extents::estimate_bytes(board) <= max_bytes;
        let does_bitmap_fit = Plane::estimate_bytes(board) <= max_bytes;
        let tile_count = board.tile_count as u64;
        let max_lookup_count = if does_bitmap_fit {
            tile_count / BITMAP_TILES_PER_LOOKUP
        } else {
            tile_count * LOOKUPS_PER_LISTED_TILE
        };
        match do_extents_fit.then(|| Extents::new(board)).flatten() {
            Some(edges) if is_path_shorter(path, max_lookup_count) => Self::Stepwise(edges),
            _ if !does_bitmap_fit => Self::Lists(Lists::new(board)),
            Some(edges) => Self::Solid(Solid { walls: Plane::from_walls(board), edges }),
            None => Self::Gapped(Gapped::new(board)),
        }
    }
}

/// Whether the counts sum to at most `max_step_count`. A move looks up at most its count of tiles.
fn is_path_shorter(path: &Path, max_step_count: u64) -> bool {
    let mut counts = path.legs().map(|(count, _)| count).chain(path.last_count);
    counts.try_fold(max_step_count, u64::checked_sub).is_some()
}

/// Evaluates `$body` with `$lanes` bound to the representation of `$puzzle`, monomorphised for each.
macro_rules! with_lanes {
    ($puzzle:expr, $lanes:ident => $body:expr) => {
        match &$puzzle.lanes {
            $crate::lanes::AnyLanes::Stepwise(edges) => {
                let $lanes = &$crate::lanes::Stepwise { board: &$puzzle.board, edges };
                $body
            }
            $crate::lanes::AnyLanes::Solid($lanes) => $body,
            $crate::lanes::AnyLanes::Gapped($lanes) => $body,
            $crate::lanes::AnyLanes::Lists($lanes) => $body,
        }
    };
}
pub(crate) use with_lanes;

#[cfg(test)]
mod tests {
    use std::assert_matches;

    use super::*;

    fn select_lanes(board_text: &str, path_text: &str) -> AnyLanes {
        let text = format!("{board_text}\n{path_text}");
        let (board, path_start) = Board::parse(&text).unwrap();
        AnyLanes::new(&board, &Path::parse(&text, path_start).unwrap())
    }

    #[test]
    fn bitmap_is_built_once_the_path_is_long_enough() {
        let board = "........\n".repeat(10);
        assert_matches!(select_lanes(&board, "4R6"), AnyLanes::Stepwise(_));
        assert_matches!(select_lanes(&board, "4R7"), AnyLanes::Solid(_));
    }

    #[test]
    fn gap_in_a_row_or_a_column_excludes_extents() {
        assert_matches!(select_lanes(". .\n", "9"), AnyLanes::Gapped(_));
        assert_matches!(select_lanes("..\n.\n..\n", "9"), AnyLanes::Gapped(_));
    }

    #[test]
    fn mostly_empty_bounding_box_gets_lists() {
        let board = format!("{}\n{}", ".".repeat(3000), ".\n".repeat(600));
        assert_matches!(select_lanes(&board, "99999"), AnyLanes::Lists(_));
    }
}
