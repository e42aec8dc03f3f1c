//! The board as text, with the last facing on each tile that the walk visits.

use anyhow::Result;
use common::Grid;
use common::cli::{Canvas, Ink};
use day22::{Part, Point2D, Puzzle, Stretch, Tile};

use super::interval_set::IntervalSet;
use super::moves::MoveRange;

pub(crate) fn build_canvas(puzzle: &Puzzle, part: Part, moves: &MoveRange) -> Result<Canvas> {
    let (board, steps) = (puzzle.board(), moves.trace(puzzle, part)?);
    let mut canvas = Canvas::new(board.width(), board.height())?;
    for (point, tile) in board.tiles() {
        match tile {
            Tile::Open => canvas.put(point, b'.', Ink::Map),
            Tile::Wall => canvas.put(point, b'#', Ink::Feature),
        }
    }
    let mut stretches = Vec::new();
    for step in steps {
        stretches.extend(step.stretches);
        stretches.push(Stretch { from: step.end, steps: 0 });
    }

    // In reverse order, so that each tile is drawn once, with its last facing.
    let mut is_drawn = Grid::filled(board.width(), board.height(), false);
    let (mut rows, mut columns) = (IntervalSet::default(), IntervalSet::default());
    for (index, &Stretch { from, steps }) in stretches.iter().enumerate().rev() {
        let ink = if index + 1 == stretches.len() {
            Ink::End
        } else {
            Ink::along(index, stretches.len())
        };
        let mut draw_tile = |tile| {
            if !std::mem::replace(&mut is_drawn[tile], true) {
                canvas.put(tile, from.facing.arrow(), ink);
            }
        };
        let to = from.location + from.facing.offset() * steps;
        match (from.location.min(to), from.location.max(to)) {
            (tile, _) if steps == 0 => draw_tile(tile),
            (first, last) if first.y == last.y => {
                rows.insert_range(first.y, first.x..last.x + 1, |x| {
                    draw_tile(Point2D::new(x, first.y));
                });
            }
            (first, last) => columns.insert_range(first.x, first.y..last.y + 1, |y| {
                draw_tile(Point2D::new(first.x, y));
            }),
        }
    }
    Ok(canvas)
}
