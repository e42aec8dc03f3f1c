//! Lattices of junctions joined by winding corridors, like the real inputs.
//!
//! Corridors are first carved straight, between junctions on unevenly spaced rows and columns. Then
//! short segments are repeatedly displaced sideways, where there is space.
//!
//! ```text
//!            ...
//!            .#.
//! .....  →  ..#..
//! ```

use common::{Facing, Grid, Point2D};
use itertools::{Itertools, iproduct};
use rand::RngExt;
use rand::seq::SliceRandom;

use super::canvas::{Random, create_forest};

/// The side in tiles for `count` junctions. 6 at a spacing of 22 give the real inputs' 141.
pub(super) fn compute_span(count: u32, spacing: u32) -> u64 {
    u64::from(count) * u64::from(spacing) + 9
}

pub(super) fn generate(
    size: [i32; 2],
    counts: [i32; 2],
    uphill: f64,
    detours: usize,
    random: &mut Random,
) -> Grid<u8> {
    let mut tiles = create_forest(size);
    let [xs, ys] = [0, 1].map(|axis| place_grid_lines(size[axis], counts[axis], random));
    let get_junction =
        |(column, row): (i32, i32)| Point2D::new(xs[column as usize], ys[row as usize]);
    let last = (counts[0] - 1, counts[1] - 1);
    // As in the real inputs, the other two corners are bends in a corridor.
    let is_bend =
        |position| last.0 > 0 && last.1 > 0 && (position == (last.0, 0) || position == (0, last.1));
    let downhill_path = generate_monotone_path(last, random);

    let (first, end) = (get_junction((0, 0)), get_junction(last));
    carve_lines(&mut tiles, &[Point2D::new(1, 1), Point2D::new(1, first.y), first]);
    tiles[first.step(Facing::West)] = b'>';
    carve_lines(
        &mut tiles,
        &[end, Point2D::new(size[0] - 2, end.y), Point2D::new(size[0] - 2, size[1] - 2)],
    );
    tiles[end.step(Facing::East)] = b'>';
    for (row, column, direction) in iproduct!(0..=last.1, 0..=last.0, [Facing::East, Facing::South])
    {
        let (from, to) =
            ((column, row), (column + direction.offset().x, row + direction.offset().y));
        if to.0 <= last.0 && to.1 <= last.1 {
            let is_on_downhill_path = |position: (i32, i32)| {
                downhill_path[(position.0 + position.1) as usize] == position
            };
            let is_reversed = random.random_bool(uphill)
                && !(is_on_downhill_path(from) && is_on_downhill_path(to));
            let arrow = if is_reversed { direction.opposite() } else { direction }.arrow();
            let ends = [(from, direction), (to, direction.opposite())];
            carve_lines(
                &mut tiles,
                &[get_junction(from).step(direction), get_junction(to).step(direction.opposite())],
            );
            for (position, outwards) in ends {
                tiles[get_junction(position)] = b'.';
                tiles[get_junction(position).step(outwards)] =
                    if is_bend(position) { b'.' } else { arrow };
            }
        }
    }
    add_detours(&mut tiles, detours, random);
    tiles
}

/// Odd coordinates for `count` rows or columns of junctions, at least 4 apart.
fn place_grid_lines(span: i32, count: i32, random: &mut Random) -> Vec<i32> {
    let spacing = (span - 9) / count;
    let max_jitter = (spacing - 4) / 6;
    let get_line = |index| (4 + index * spacing + spacing / 2) | 1;
    (0..count)
        .map(|index| get_line(index) + 2 * random.random_range(-max_jitter..=max_jitter))
        .collect()
}

/// The junctions of one path east and south from corner to corner, whose slopes are never reversed.
fn generate_monotone_path(last: (i32, i32), random: &mut Random) -> Vec<(i32, i32)> {
    let mut steps = [vec![(1, 0); last.0 as usize], vec![(0, 1); last.1 as usize]].concat();
    steps.shuffle(random);
    let positions = steps.into_iter().scan((0, 0), |current, step| {
        *current = (current.0 + step.0, current.1 + step.1);
        Some(*current)
    });
    [(0, 0)].into_iter().chain(positions).collect()
}

/// Opens the straight lines, each east or south, from corner to corner.
fn carve_lines(tiles: &mut Grid<u8>, corners: &[Point2D]) {
    for (from, to) in corners.iter().tuple_windows() {
        for (y, x) in iproduct!(from.y..=to.y, from.x..=to.x) {
            tiles[Point2D::new(x, y)] = b'.';
        }
    }
}

fn add_detours(tiles: &mut Grid<u8>, mut detours: usize, random: &mut Random) {
    let is_link = |point: &Point2D| (point.x + point.y) % 2 == 1 && tiles[*point] == b'.';
    let mut links = tiles.points().filter(is_link).collect_vec();
    while !links.is_empty() && detours > 0 {
        let link = links.swap_remove(random.random_range(0..links.len() as u32) as usize);
        let along = if link.x % 2 == 0 { Facing::East } else { Facing::South };
        let mut sides = [along.left(), along.right()];
        sides.shuffle(random);
        let (a, b) = (link.step(along), link.step(along.opposite()));
        let has_space = |side: &Facing| {
            [a, b].iter().all(|&end| tiles.get(end + side.offset() * 2) == Some(b'#'))
        };
        if let Some(side) = sides.into_iter().find(has_space).map(Facing::offset) {
            let detour = [a + side, link + side * 2, b + side];
            for point in detour.into_iter().chain([a + side * 2, b + side * 2]) {
                tiles[point] = b'.';
            }
            tiles[link] = b'#';
            links.extend(detour);
            detours -= 1;
        }
    }
}
