//! The fast path against `reference`, and `reference` against facts of geometry.

use std::sync::LazyLock;

use day22::generate::{Net, Recipe};
use day22::{Facing, Instruction, Orientation, Part, Puzzle, Tile, reference};
use itertools::Itertools;
use proptest::prelude::*;
use proptest::sample::select;

use crate::create_config;

static NETS: LazyLock<Vec<Net>> = LazyLock::new(Net::all);

/// A board and the blank line after it.
fn generate_net_board(net: &Net, side: u32, walls: f64, seed: u64) -> String {
    let text = Recipe { seed, net: net.clone(), side, walls, moves: 1, max_count: None }.generate();
    text.unwrap().trim_end().trim_end_matches(char::is_numeric).into()
}

/// Counts on both sides of every size that the code treats differently, and runs of turns.
fn path() -> impl Strategy<Value = String> {
    let count = prop_oneof![
        0..12u64,
        50..70u64,
        0..700u64,
        9_990..10_010u64,
        16_380..16_390u64,
        any::<u64>()
    ];
    let leg = (count, select(&["L", "R", "L", "R", "LL", "RL", "rrr", "l00"][..]));
    let legs = prop::collection::vec(leg.prop_map(|(count, turn)| format!("{count}{turn}")), 1..60);
    (legs, select(&["", "7"][..]))
        .prop_map(|(legs, last)| legs.concat().replace("l00", "l0R") + last)
}

fn walls() -> impl Strategy<Value = f64> {
    select(&[0.0, 0.0005, 0.01, 0.1, 0.4][..])
}

/// Rows of runs and gaps, starting with an open tile.
fn outline(longest_run: usize, rows: usize) -> impl Strategy<Value = String> {
    let run =
        (select(&[".", ".", ".", " ", "#"][..]), 1..longest_run).prop_map(|(symbol, length)| {
            if symbol == "#" { symbol.into() } else { symbol.repeat(length) }
        });
    let row = prop::collection::vec(run, 0..6).prop_map(|runs| runs.concat() + ".\n");
    let band = (row, 1..rows).prop_map(|(row, repeats)| row.repeat(repeats));
    prop::collection::vec(band, 1..8).prop_map(|bands| format!(".{}\n", bands.concat()))
}

/// Rows of one run each, which overlap as they like: some boards have no gap in any column.
fn staircase(widest: usize, rows: usize) -> impl Strategy<Value = String> {
    let row = (0..widest, prop::collection::vec(select(&b".........#"[..]), 0..widest))
        .prop_map(|(indent, tiles)| format!("{:indent$}.{}\n", "", tiles.escape_ascii()));
    let band = (row, 1..rows).prop_map(|(row, repeats)| row.repeat(repeats));
    prop::collection::vec(band, 1..5).prop_map(|bands| {
        let rows = bands.concat();
        let margin = rows.lines().filter_map(|row| row.find('.')).min().unwrap();
        rows.lines().map(|row| &row[margin..]).join("\n") + "\n\n"
    })
}

/// Checks every entry point against `reference`, and each step of the trace against the board.
pub(crate) fn check_against_reference(puzzle: &Puzzle) {
    let expected = [reference::part1(puzzle).ok(), reference::part2(puzzle).ok()];
    assert_eq!([puzzle.part1().ok(), puzzle.part2().ok()], expected);
    let both_parts = puzzle.answers().ok().map(|answers| (answers.part1, answers.part2));
    assert_eq!(both_parts, expected[0].zip(expected[1]));
    for (part, expected) in Part::BOTH.into_iter().zip(expected) {
        let last = puzzle.trace(part).ok().into_iter().flatten().last();
        assert_eq!(last.map(|step| step.end.password()), expected);
    }
    let tile = |point| puzzle.board().tile(point);
    for step in Part::BOTH.into_iter().filter_map(|part| puzzle.trace(part).ok()).flatten() {
        assert!(step.wall.is_none_or(|wall| tile(wall) == Some(Tile::Wall)));
        assert!(
            step.crossings
                .iter()
                .all(
                    |direction| tile(direction.from.location.step(direction.from.facing)).is_none()
                )
        );
        let steps = step.stretches.iter().map(|stretch| stretch.steps as u64).sum::<u64>();
        if let (Instruction::Forward(count), None, []) =
            (step.instruction, step.wall, &step.crossings[..])
        {
            assert_eq!(steps, count);
        }
    }
}

#[test]
fn there_are_64_nets() {
    assert_eq!(NETS.len(), 64);
    assert!(NETS.contains(&Net::default()) && NETS.contains(&"example".parse().unwrap()));
}

/// Of all six-tile boards in a box, the two ways of folding accept the same, which are the nets.
#[test]
fn exactly_the_nets_fold() {
    let mut nets = 0;
    for (width, height) in [(4, 3), (3, 4), (5, 2), (2, 5), (3, 3), (6, 1)] {
        for tiles in (0..width * height).combinations(6) {
            let symbol = |index| if tiles.contains(&index) { '.' } else { ' ' };
            let rows =
                (0..height).map(|y| (0..width).map(|x| symbol(y * width + x)).collect::<String>());
            let Ok(puzzle) = (rows.format("\n").to_string() + "\n1").parse::<Puzzle>() else {
                continue;
            };
            assert_eq!(puzzle.part2().ok(), reference::part2(&puzzle).ok());
            let fills_box = (puzzle.board().width(), puzzle.board().height()) == (width, height);
            nets += usize::from(fills_box && puzzle.cube().is_ok());
        }
    }
    assert_eq!(nets, 64);
}

#[test]
fn every_seam_is_where_the_walk_finds_it() {
    for net in NETS.iter() {
        let puzzle: Puzzle =
            (generate_net_board(net, 3, 0.0, 0) + &"1R1L4R7L".repeat(20)).parse().unwrap();
        check_against_reference(&puzzle);
        let cube = puzzle.cube().unwrap();
        assert_eq!(cube.seams().count(), 14);
        for crossing in puzzle.trace(Part::Two).unwrap().flat_map(|step| step.crossings) {
            let [(from, exit), (to, entry)] = [crossing.from, crossing.to].map(|at| {
                let face = cube.face_at(at.location).unwrap();
                let within = at.location - face.top_left;
                (face, if at.facing.offset().x == 0 { within.x } else { within.y })
            });
            let seam = from.transitions[crossing.from.facing as usize];
            assert_eq!((seam.to, seam.enter), (to.number, crossing.to.facing));
            assert_eq!(entry, if seam.is_reversed() { 2 - exit } else { exit });
        }
    }
}

proptest! {
    #![proptest_config(create_config(150))]

    #[test]
    fn solver_matches_reference_on_small_cubes(
        net in select(&NETS[..]), side in 1..9u32, walls in walls(), seed: u64, path in path(),
    ) {
        check_against_reference(&(generate_net_board(&net, side, walls, seed) + &path).parse().unwrap());
    }

    #[test]
    fn solver_matches_reference_on_staircases(board in prop_oneof![staircase(5, 3), staircase(90, 50)], path in path()) {
        check_against_reference(&(board + &path).parse().unwrap());
    }

    #[test]
    fn solver_matches_reference_on_irregular_outlines(
        board in prop_oneof![outline(4, 3), outline(70, 40), outline(900, 3)], path in path(),
    ) {
        check_against_reference(&(board + &path).parse().unwrap());
    }

    #[test]
    fn four_sides_ahead_or_there_and_back_change_nothing(
        net in select(&NETS[..]), side in 1..6u32, path in path(), steps in 0..30,
    ) {
        let board = generate_net_board(&net, side, 0.0, 0) + &path + "R";
        let end = |more: &str| reference::solve(&format!("{board}{more}")).unwrap().part2;
        prop_assert_eq!(end(&format!("{}LR1", 4 * side - 1)), end(""));
        prop_assert_eq!(end(&format!("{steps}RR{steps}RR")), end(""));
        prop_assert_ne!(end(&(2 * side).to_string()), end(""));
    }

    #[test]
    fn rectangle_wraps_like_a_torus(width in 1..9u64, height in 1..9u64, east: u64, south: u64) {
        let board = (".".repeat(width as usize) + "\n").repeat(height as usize);
        let puzzle = format!("{board}{east}R{south}").parse().unwrap();
        let location = day22::Point2D::new((east % width) as i32, (south % height) as i32);
        let password = Orientation { location, facing: Facing::South }.password();
        prop_assert_eq!(reference::part1(&puzzle), Ok(password));
    }
}

proptest! {
    #![proptest_config(create_config(40))]

    #[test]
    fn solver_matches_reference_around_the_word_size(
        net in select(&NETS[..]),
        side in select(&[16, 21, 32, 55, 56, 57, 58, 63, 64, 65, 128][..]),
        walls in walls(), seed: u64, path in path(),
    ) {
        check_against_reference(&(generate_net_board(&net, side, walls, seed) + &path).parse().unwrap());
    }

    /// One long row and a long tail make the bounding box too large for bitmaps.
    #[test]
    fn solver_matches_reference_on_sparse_outlines(board in outline(9, 4), path in path()) {
        let far = format!("{}\n{}", ".".repeat(3000), ".\n".repeat(600));
        check_against_reference(&format!("{}\n{far}{path}", board.trim_end()).parse().unwrap());
    }
}

/// Short paths on large boards are walked without a bitmap.
#[test]
fn solver_matches_reference_on_short_paths() {
    for (seed, net) in (0..).zip(day22::generate::Net::all()) {
        let recipe = day22::generate::Recipe {
            seed,
            net,
            side: 40,
            walls: 0.01,
            moves: 6,
            max_count: Some(200),
        };
        check_against_reference(&recipe.generate().unwrap().parse().unwrap());
    }
}
