//! Open ground with scattered trees.

use common::{Facing, Grid, Point2D};
use itertools::iproduct;
use rand::RngExt;

use super::canvas::{Random, create_forest};

pub(super) fn generate(size: [i32; 2], forest: f64, random: &mut Random) -> Grid<u8> {
    let mut tiles = create_forest(size);
    let last = Point2D::new(size[0] - 2, size[1] - 2);
    for (y, x) in iproduct!(1..=last.y, 1..=last.x) {
        tiles[Point2D::new(x, y)] = if random.random_bool(forest) { b'#' } else { b'.' };
    }
    // One cleared path guarantees a hike.
    let mut current = Point2D::new(1, 1);
    while current != last {
        tiles[current] = b'.';
        let goes_east = random.random_ratio((last.x - current.x) as u32, current.distance(last));
        current = current.step(if goes_east { Facing::East } else { Facing::South });
    }
    tiles[last] = b'.';
    tiles
}
