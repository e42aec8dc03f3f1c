//! Each fault model, against a password worked out by hand.

use day22::faults::{self, Fault};
use day22::{Facing, Instruction, Orientation, Part, Point2D};

use crate::EMPTY_NET;

#[track_caller]
fn check_password(text: &str, part: Part, fault: Fault, expected: u64) {
    let puzzle = text.parse().unwrap();
    assert_eq!(faults::password(&puzzle, part, &[fault]), Some(expected), "{fault:?}");
    assert_ne!(faults::password(&puzzle, part, &[]), Some(expected), "{fault:?} has no effect");
}

/// `12R1` on four rows of 20 tiles ends at row 2, column 13, facing south: 2053.
#[test]
fn faults_in_parsing_and_in_the_password() {
    let text = format!("{}\n12R1", format!("{}\n", ".".repeat(20)).repeat(4));
    let second_row = Orientation { location: Point2D::new(0, 1), facing: Facing::East };
    for (fault, expected) in [
        (Fault::DropsLastCount, 1053),
        (Fault::DigitByDigit, 2017),
        (Fault::SwapsTurns, 4055),
        (Fault::FromZero { row: true, column: true }, 1049),
        (Fault::FromZero { row: false, column: true }, 2049),
        (Fault::SwapsRowAndColumn, 13009),
        (Fault::FacingFromNorth, 2054),
        (Fault::MisnumbersFacing([0, 3, 2, 1]), 2055),
        (Fault::FinalNewline(Instruction::Left), 2052),
        (Fault::WrongStart(second_row), 3053),
    ] {
        check_password(&text, Part::One, fault, expected);
    }
}

#[test]
fn faults_at_walls_and_at_the_start() {
    check_password("#...\n\n3", Part::One, Fault::EntersWall, 1004);
    check_password("#...\n\n3", Part::One, Fault::SkipsWall, 1008);
    check_password("#...\n\n1", Part::One, Fault::StartsOnWall, 1008);
    check_password("  ...\n.....\n\n1", Part::One, Fault::StripsInput, 1008);
    // North of the start is the wall in row 7, which is entered facing east.
    check_password(
        "  ....\n  ....\n  ..\n  ..\n....\n....\n#.\n..\n\nL1",
        Part::Two,
        Fault::TurnsAtWall,
        1012,
    );
}

#[test]
fn faults_of_part_2() {
    // `L1` enters row 7, column 1, facing east; a stale second step goes north, to row 6.
    check_password(&format!("{EMPTY_NET}L2"), Part::Two, Fault::StaleDirection, 6004);
    // Flat, `L1` wraps to the bottom of column 3, in row 6.
    check_password(&format!("{EMPTY_NET}L1"), Part::Two, Fault::OtherPart, 6015);
    // Part 1 ends at row 1, column 4, facing south.
    for (fault, expected) in Fault::BETWEEN_PARTS.into_iter().zip([2018, 1021, 2014]) {
        check_password(&format!("{EMPTY_NET}1R"), Part::Two, fault, expected);
    }
}

#[test]
fn model_without_faults_matches_the_solver_on_huge_counts() {
    for (seed, walls) in (0..12).zip([0.0, 0.02].into_iter().cycle()) {
        let recipe = day22::generate::Recipe {
            seed,
            side: 5,
            walls,
            moves: 50,
            max_count: Some(u64::MAX),
            ..Default::default()
        };
        let puzzle: day22::Puzzle = recipe.generate().unwrap().parse().unwrap();
        assert_eq!(
            Part::BOTH.map(|part| faults::password(&puzzle, part, &[])),
            [puzzle.part1().ok(), puzzle.part2().ok()]
        );
    }
}
