//! What every generator starts from.

use common::{Grid, Point2D};
pub(super) use rand::rngs::Xoshiro256PlusPlus as Random;

/// A maze that is all forest, except for the start and the goal.
pub(super) fn create_forest([width, height]: [i32; 2]) -> Grid<u8> {
    let mut tiles = Grid::filled(width as usize, height as usize, b'#');
    tiles[Point2D::new(1, 0)] = b'.';
    tiles[Point2D::new(width - 2, height - 1)] = b'.';
    tiles
}
