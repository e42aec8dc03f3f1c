//! Mazes that are too wide for `reference`.

use day23::generate::Shape;
use day23::{Facing, Grid, Part, Point2D, Puzzle};
use itertools::iproduct;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::properties::find_validated_length;
use crate::{create_config, generate_puzzle};

/// The `HiGHS` solver proved these lengths, as an integer programme with subtours cut off iteratively.
#[test]
fn answers_agree_with_a_general_solver() {
    for (seed, shape, length) in [
        (7, Shape::Lattice { columns: 12, rows: 12, spacing: 14, uphill: 0.0 }, 10438),
        (8, Shape::Lattice { columns: 14, rows: 14, spacing: 14, uphill: 0.2 }, 13686),
        (9, Shape::Braided { width: 101, height: 101, loops: 150 }, 3098),
        (10, Shape::Field { width: 22, height: 22, forest: 0.2 }, 278),
    ] {
        assert_eq!(find_validated_length(&generate_puzzle(seed, shape), Part::Two), Ok(length));
    }
}

/// Each room alone has its checkerboard bound, but a hike can pass only three of the four.
#[test]
fn ring_of_rooms_is_proven() {
    let mut marks = generate_puzzle(0, Shape::Field { width: 45, height: 45, forest: 0.0 })
        .maze()
        .marks()
        .clone();
    for offset in (1..44).filter(|offset| ![11, 33].contains(offset)) {
        marks[Point2D::new(22, offset)] = b'#';
        marks[Point2D::new(offset, 22)] = b'#';
    }
    assert_eq!(find_validated_length(&marks.try_into().unwrap(), Part::Two), Ok(3 * 21 * 21 + 3));
}

/// Each wall doubles the branches, which must not keep the first hike waiting.
#[test]
fn long_row_of_rooms_with_two_doors_gets_a_hike() {
    let mut marks =
        generate_puzzle(0, Shape::Field { width: 16 * 64 + 1, height: 17, forest: 0.0 })
            .maze()
            .marks()
            .clone();
    for (x, y) in iproduct!((16..16 * 64).step_by(16), (1..16).filter(|y| ![4, 11].contains(y))) {
        marks[Point2D::new(x, y)] = b'#';
    }
    let cancel = std::sync::atomic::AtomicBool::new(false);
    let record_progress = |progress: day23::Progress| {
        cancel.store(progress.bounds.at_least.is_some(), std::sync::atomic::Ordering::Relaxed);
    };
    let limits = day23::Limits {
        cancel: Some(&cancel),
        progress: Some(&record_progress),
        ..Default::default()
    };
    let puzzle = Puzzle::try_from(marks).unwrap();
    let best = puzzle.best_hike(Part::Two, &limits).unwrap();
    assert!(crate::properties::validate_hike(puzzle.maze(), Part::Two, &best.tiles) > 64 * 100);
}

/// Transposes the maze if `transposed`, and then mirrors the x and y axes as `flips` specify.
fn transform_maze(marks: &Grid<u8>, transposed: bool, flips: [bool; 2]) -> Puzzle {
    let transform_point = |Point2D { x, y }| {
        let (x, y) = if transposed { (y, x) } else { (x, y) };
        Point2D::new(if flips[0] { -x } else { x }, if flips[1] { -y } else { y })
    };
    let far_corner =
        transform_point(Point2D::new(marks.width() as i32 - 1, marks.height() as i32 - 1));
    let mut image = Grid::filled(
        far_corner.x.unsigned_abs() as usize + 1,
        far_corner.y.unsigned_abs() as usize + 1,
        0,
    );
    for point in marks.points() {
        let direction =
            Facing::from_arrow(marks[point]).map(|direction| transform_point(direction.offset()));
        let arrow =
            Facing::ALL.into_iter().find(|new| Some(new.offset()) == direction).map(Facing::arrow);
        image[transform_point(point) - Point2D::new(far_corner.x.min(0), far_corner.y.min(0))] =
            arrow.unwrap_or(marks[point]);
    }
    image.try_into().unwrap()
}

/// With a few slopes, and the start and goal anywhere.
fn wide_maze() -> impl Strategy<Value = Grid<u8>> {
    let shape = prop_oneof![
        Just(Shape::Lattice { columns: 11, rows: 10, spacing: 8, uphill: 0.4 }),
        Just(Shape::Braided { width: 41, height: 41, loops: 110 }),
        (0.05..0.3).prop_map(|forest| Shape::Field { width: 16, height: 15, forest }),
    ];
    let slopes = prop::collection::vec((any::<Index>(), select(&b"<>^v"[..])), 0..12);
    (shape, any::<u64>(), slopes, any::<[Index; 2]>()).prop_map(
        |(shape, seed, slopes, [start, goal])| {
            let mut marks = generate_puzzle(seed, shape).maze().marks().clone();
            for (position, symbol) in slopes.into_iter().chain([(start, b'S'), (goal, b'G')]) {
                let paths: Vec<_> = marks.points().filter(|&point| marks[point] == b'.').collect();
                marks[*position.get(&paths)] = symbol;
            }
            marks
        },
    )
}

proptest! {
    #![proptest_config(create_config(24))]

    /// This needs no oracle: each image is swept in another order, with other cuts and neighbourhoods.
    #[test]
    fn answers_are_invariant_under_symmetries(marks in wide_maze()) {
        let lengths = |puzzle: Puzzle| Part::BOTH.map(|part| find_validated_length(&puzzle, part));
        let expected = lengths(marks.clone().try_into().unwrap());
        for (transposed, x, y) in iproduct!([false, true], [false, true], [false, true]).skip(1) {
            prop_assert_eq!(&lengths(transform_maze(&marks, transposed, [x, y])), &expected);
        }
        let swapped = marks.map(|&symbol| match symbol {
            b'S' => b'G',
            b'G' => b'S',
            _ => symbol,
        });
        prop_assert_eq!(&find_validated_length(&swapped.try_into().unwrap(), Part::Two), &expected[1]);
    }
}
