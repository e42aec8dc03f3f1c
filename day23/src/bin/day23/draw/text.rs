//! The maze as text, with `S` on the start and `O` on each tile stepped onto.

use anyhow::Result;
use common::cli::{Canvas, Ink};
use day23::{Maze, Point2D, Tile};

/// A canvas stores a symbol and a style for each tile.
pub(crate) const BYTES_PER_TILE: usize = size_of::<(u8, Ink)>();

pub(crate) fn build_canvas(maze: &Maze, hike: &[Point2D]) -> Result<Canvas> {
    let mut canvas = Canvas::new(maze.width(), maze.height())?;
    for point in maze.marks().points() {
        let ink = if matches!(maze.tile(point), Tile::Slope(_)) { Ink::Feature } else { Ink::Map };
        canvas.put(point, maze.marks()[point], ink);
    }
    for (step, &tile) in hike.iter().enumerate() {
        let is_end = step == 0 || step == hike.len() - 1;
        let ink = if is_end { Ink::End } else { Ink::along(step, hike.len()) };
        canvas.put(tile, if step == 0 { b'S' } else { b'O' }, ink);
    }
    Ok(canvas)
}
