//! The fast path against `reference`, and `reference` against a search tile by tile.

use day23::generate::{Recipe, Shape};
use day23::{Error, Facing, Limits, Maze, Part, Point2D, Puzzle, Tile, reference};
use itertools::Itertools;
use proptest::prelude::*;
use proptest::sample::select;

use crate::create_config;

fn is_step(maze: &Maze, part: Part, from: Point2D, to: Point2D) -> bool {
    let against_slope =
        matches!(maze.tile(from), Tile::Slope(direction) if from.step(direction) != to);
    from.distance(to) == 1 && maze.tile(to) != Tile::Forest && !(part == Part::One && against_slope)
}

/// The length of the reported hike, after checking that it is valid.
pub(crate) fn find_validated_length(puzzle: &Puzzle, part: Part) -> Result<u64, Error> {
    Ok(validate_hike(puzzle.maze(), part, &puzzle.hike(part, &Limits::default())?))
}

pub(crate) fn validate_hike(maze: &Maze, part: Part, hike: &[Point2D]) -> u64 {
    assert_eq!((hike[0], hike[hike.len() - 1]), (maze.start(), maze.goal()));
    assert!(hike.iter().all_unique());
    assert!(hike.iter().tuple_windows().all(|(&from, &to)| is_step(maze, part, from, to)));
    hike.len() as u64 - 1
}

/// Checks every entry point against `reference`, and returns the answers.
pub(crate) fn check_against_reference(puzzle: &Puzzle) -> [Option<u64>; 2] {
    let (expected, maze) =
        ([reference::part1(puzzle), reference::part2(puzzle)], puzzle.maze().marks());
    assert_eq!([puzzle.part1(), puzzle.part2()], expected, "\n{maze}");
    assert_eq!(puzzle.lengths(&Limits::default()), expected, "\n{maze}");
    assert_eq!(Part::BOTH.map(|part| find_validated_length(puzzle, part)), expected, "\n{maze}");
    expected.map(Result::ok)
}

fn brute_force(maze: &Maze, part: Part, hike: &mut Vec<Point2D>) -> Option<u64> {
    let current = hike[hike.len() - 1];
    if current == maze.goal() {
        return Some(hike.len() as u64 - 1);
    }
    let try_step = |next| {
        (is_step(maze, part, current, next) && !hike.contains(&next)).then_some(())?;
        hike.push(next);
        let best = brute_force(maze, part, hike);
        hike.pop();
        best
    };
    current.cardinal_neighbours().into_iter().filter_map(try_step).max()
}

/// Open ground with trees and slopes anywhere, and the start and goal anywhere.
fn field(max_size: usize) -> impl Strategy<Value = Puzzle> {
    let tiles = select(&[".........###", "..............#####<>^v", "......#<>^v"][..]);
    (tiles, 1..=max_size, 2..=max_size).prop_flat_map(|(tiles, width, height)| {
        let cells = prop::collection::vec(select(tiles.as_bytes()), width * height);
        (cells, 0..width * height, 1..width * height).prop_map(move |(mut cells, start, offset)| {
            (cells[start], cells[(start + offset) % (width * height)]) = (b'S', b'G');
            cells.chunks(width).map(String::from_utf8_lossy).join("\n").parse().unwrap()
        })
    })
}

/// A generated maze with some tiles changed into slopes, path or forest.
fn generate_mutated_maze(shape: impl Strategy<Value = Shape>) -> impl Strategy<Value = Puzzle> {
    let mutations =
        prop::collection::vec((any::<prop::sample::Index>(), select(&b"...#<>^v"[..])), 0..8);
    (shape, any::<u64>(), mutations).prop_map(|(shape, seed, mutations)| {
        let puzzle: Puzzle = Recipe { seed, shape }.generate().unwrap().parse().unwrap();
        let (mut marks, width) = (puzzle.maze().marks().clone(), puzzle.maze().width());
        for (position, symbol) in mutations {
            let point = marks.point(width + position.index(marks.cells().len() - 2 * width));
            marks[point] = symbol;
        }
        marks.to_string().parse().unwrap()
    })
}

fn lattice() -> impl Strategy<Value = Shape> {
    let sizes = prop_oneof![(1..6u32, 1..6u32), (8..13u32, 1..3u32)];
    (sizes, 3..8u32, 0.0..0.6).prop_map(|((columns, rows), half, uphill)| Shape::Lattice {
        columns,
        rows,
        spacing: 2 * half,
        uphill,
    })
}

/// Rows end just before, on and after the ends of words.
fn braided() -> impl Strategy<Value = Shape> {
    (select(&[5, 21, 63, 65, 67, 127, 129, 195][..]), 1..8u32, 0..14u32)
        .prop_map(|(width, half, loops)| Shape::Braided { width, height: 2 * half + 1, loops })
}

proptest! {
    #![proptest_config(create_config(400))]

    #[test]
    fn reference_agrees_with_brute_force(puzzle in field(5)) {
        let maze = puzzle.maze();
        let expected = Part::BOTH.map(|part| brute_force(maze, part, &mut vec![maze.start()]));
        prop_assert_eq!(check_against_reference(&puzzle), expected);
    }

    #[test]
    fn solver_matches_reference_on_random_fields(puzzle in field(6)) {
        check_against_reference(&puzzle);
    }

    #[test]
    fn solver_matches_reference_on_random_mazes(puzzle in generate_mutated_maze(prop_oneof![lattice(), braided()])) {
        check_against_reference(&puzzle);
    }

    /// Forest at the side moves the maze across the ends of words, and changes nothing else.
    #[test]
    fn padding_changes_nothing(puzzle in field(6), left in 56..66usize, right in 0..3usize) {
        let pad = |row| format!("{}{row}{}", "#".repeat(left), "#".repeat(right));
        let padded = puzzle.maze().marks().to_string().lines().map(pad).join("\n");
        prop_assert_eq!(check_against_reference(&padded.parse().unwrap()), check_against_reference(&puzzle));
    }

    /// Without memory no graph is built, so there is no hike and the bound is the number of open tiles.
    #[test]
    fn upper_bound_without_a_graph_holds(puzzle in field(6)) {
        let limits = Limits { memory: 0, ..Limits::default() };
        for (result, expected) in puzzle.lengths(&limits).into_iter().zip(check_against_reference(&puzzle)) {
            match result {
                Err(Error::Stopped { bounds, .. }) => {
                    prop_assert_eq!(bounds.at_least, None);
                    prop_assert!(expected <= Some(bounds.at_most), "{bounds}");
                }
                result => prop_assert_eq!(result.ok(), expected),
            }
        }
    }

    #[test]
    fn corridors_are_as_listed(puzzle in prop_oneof![field(6), generate_mutated_maze(lattice())]) {
        let (maze, trails) = (puzzle.maze(), puzzle.trails());
        for corridor in &trails.corridors {
            let mut tiles = vec![corridor.from, corridor.from.step(corridor.facing)];
            while let [.., behind, current] = tiles[..] && !trails.decision_points.contains(&current) {
                let onward = |&next: &Point2D| next != behind && maze.tile(next) != Tile::Forest;
                tiles.push(Facing::ALL.map(|direction| current.step(direction)).into_iter().find(onward).unwrap());
            }
            let passable = |tiles: &[Point2D]| {
                tiles.windows(2).all(|pair| is_step(maze, Part::One, pair[0], pair[1]))
            };
            prop_assert_eq!(tiles.last(), Some(&corridor.to));
            prop_assert_eq!(tiles.len() - 1, corridor.length as usize);
            prop_assert_eq!(passable(&tiles), corridor.forwards);
            tiles.reverse();
            prop_assert_eq!(passable(&tiles), corridor.backwards);
        }
    }
}
