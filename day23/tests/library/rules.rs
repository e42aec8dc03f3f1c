//! One case for each rule that solvers get wrong, with the answer worked out from the rule.

use day23::generate::Shape;
use day23::{Answers, Limits, Part, Puzzle};

use crate::generate_puzzle;
use crate::properties::{check_against_reference, find_validated_length};

/// Both answers for a maze whose rows are separated by spaces.
fn solve_rows(rows: &str) -> [Option<u64>; 2] {
    check_against_reference(&rows.replace(' ', "\n").parse().unwrap())
}

#[test]
fn start_and_goal_follow_the_rules() {
    assert_eq!(solve_rows("."), [Some(0); 2], "on one tile");
    assert_eq!(solve_rows(". . ."), [Some(2); 2], "in one column");
    assert_eq!(solve_rows("GS .."), [Some(3); 2], "side by side");
    assert_eq!(solve_rows("##### #G.S# #####"), [Some(2); 2], "marked anywhere");
    assert_eq!(solve_rows("#.## #..G ###."), [Some(3); 2], "only the goal marked");
    assert_eq!(solve_rows("#.#. #... ##.."), [Some(5); 2], "the first of several openings");
}

#[test]
fn hike_ends_on_reaching_the_goal() {
    assert_eq!(solve_rows("SG... ##.#. ##..."), [Some(1); 2]);
}

#[test]
fn no_hike_is_an_error() {
    assert_eq!(solve_rows(".# #."), [None; 2]);
    assert_eq!(solve_rows(". ^ ."), [None, Some(2)]);
    assert_eq!(day23::solve(".\n^\n."), Err(day23::Error::NoHike { part: Part::One }));
}

#[test]
fn rooms_need_no_outer_wall() {
    assert_eq!(solve_rows("... ... ..."), [Some(8); 2]);
}

#[test]
fn longer_of_parallel_corridors_counts() {
    assert_eq!(solve_rows(".### .... .##. .... .###"), [Some(10); 2]);
    assert_eq!(solve_rows(".### ..<. .##. .... .###"), [Some(4), Some(10)]);
}

#[test]
fn loops_and_unreachable_parts_add_nothing() {
    assert_eq!(solve_rows(".#... .#.#. ..... .####"), [Some(3); 2]);
    assert_eq!(solve_rows(".#... .#.#. .#... .####"), [Some(3); 2]);
}

#[test]
fn slope_constrains_the_step_after_it() {
    assert_eq!(solve_rows("..v .#. ... .##"), [Some(7); 2], "entered sideways in a corner");
    assert_eq!(solve_rows("..> .#. ... .##"), [Some(3), Some(7)], "pointing off the map");
    assert_eq!(solve_rows(".## v.. .#. ... .##"), [Some(4), Some(8)], "on a junction");
}

#[test]
fn one_way_loops_are_not_walked_twice() {
    assert_eq!(solve_rows("S.>.. #^#v# #.<.G"), [Some(6), Some(6)]);
}

#[test]
fn best_hike_of_a_lattice_may_skip_several_junctions() {
    // One in thousands does; most skip exactly one.
    let puzzle = generate_puzzle(4137, Shape::default());
    let hike = puzzle.hike(Part::Two, &Limits::default()).unwrap();
    let points = puzzle.trails().decision_points;
    assert!(points.iter().filter(|point| !hike.contains(point)).count() > 1);
    assert_eq!(day23::reference::part2(&puzzle), Ok(hike.len() as u64 - 1));
}

#[test]
fn long_mazes_need_no_deep_stack() {
    let solve =
        |puzzle: Puzzle| Part::BOTH.map(|part| find_validated_length(&puzzle, part).unwrap());
    let small_stack = std::thread::Builder::new().stack_size(256 << 10);
    let work = move || {
        let tree = solve(generate_puzzle(1, Shape::Braided { width: 601, height: 601, loops: 0 }));
        assert_eq!(tree[0], tree[1]);
        for (columns, rows) in [(4, 1500), (1500, 4)] {
            let [downhill, free] = solve(generate_puzzle(
                1,
                Shape::Lattice { columns, rows, spacing: 6, uphill: 0.0 },
            ));
            assert!(free > 2 * downhill);
        }
    };
    small_stack.spawn(work).unwrap().join().unwrap();
}

#[test]
fn wide_mazes_are_easy_if_they_go_mostly_downhill() {
    for uphill in [0.0, 0.02] {
        let puzzle =
            generate_puzzle(1, Shape::Lattice { columns: 90, rows: 90, spacing: 6, uphill });
        assert!(find_validated_length(&puzzle, Part::One).unwrap() >= 2 * 89 * 6);
    }
}

#[test]
fn empty_room_is_filled() {
    for side in [13, 15, 101] {
        let room = (".".repeat(side) + "\n").repeat(side);
        let (text, steps) = (format!("{}G", &room[..room.len() - 2]), (side * side - 1) as u64);
        assert_eq!(day23::solve(&text), Ok(Answers { part1: steps, part2: steps }));
    }
}
