//! Mazes carved by a random depth-first walk, with loops added.

use common::{Facing, Grid, Point2D};
use rand::RngExt;
use rand::seq::IteratorRandom;

use super::canvas::{Random, create_forest};

pub(super) fn generate(size: [i32; 2], loops: u32, random: &mut Random) -> Grid<u8> {
    let mut tiles = create_forest(size);
    let mut stack = vec![Point2D::new(1, 1)];
    tiles[stack[0]] = b'.';
    while let Some(&current) = stack.last() {
        let is_uncarved =
            |direction: &Facing| tiles.get(current + direction.offset() * 2) == Some(b'#');
        if let Some(direction) = Facing::ALL.into_iter().filter(is_uncarved).choose(random) {
            stack.push(current + direction.offset() * 2);
            tiles[current.step(direction)] = b'.';
            tiles[current + direction.offset() * 2] = b'.';
        } else {
            stack.pop();
        }
    }

    // The walk has opened all but this many of the walls between two cells.
    let mut remaining_walls = ((size[0] / 2 - 1) * (size[1] / 2 - 1)) as u32;
    let mut remaining_loops = loops.min(remaining_walls);
    for point @ Point2D { x, y } in tiles.points() {
        let is_inside = x > 0 && y > 0 && x < size[0] - 1 && y < size[1] - 1;
        if is_inside && (x + y) % 2 == 1 && tiles[point] == b'#' {
            if random.random_range(0..remaining_walls) < remaining_loops {
                (tiles[point], remaining_loops) = (b'.', remaining_loops - 1);
            }
            remaining_walls -= 1;
        }
    }
    tiles
}
