//! One case for each rule that solvers get wrong, with the answer worked out from the rule.

use day22::{Error, Part, Point2D, Puzzle, reference};

use crate::EMPTY_NET;

/// Where the walk ends, as row, column and facing.
fn find_end(text: &str, part: Part) -> (u64, u64, u64) {
    let puzzle: Puzzle = text.parse().unwrap();
    let (fast, plain) = match part {
        Part::One => (puzzle.part1(), reference::part1(&puzzle)),
        Part::Two => (puzzle.part2(), reference::part2(&puzzle)),
    };
    assert_eq!(fast, plain);
    let password = fast.unwrap();
    (password / 1000, password % 1000 / 4, password % 4)
}

#[test]
fn wrapping_stays_within_an_unbroken_run() {
    assert_eq!(find_end("... ..\n\n4", Part::One), (1, 2, 0));
    assert_eq!(find_end("..\n..\n .\n..\n\nL1", Part::One), (2, 1, 3));
}

#[test]
fn largest_count_leaves_its_remainder() {
    // It is 3 modulo 4 and 7 modulo 8: one step short of the start.
    let text = format!("{EMPTY_NET}{}", u64::MAX);
    assert_eq!(find_end(&text, Part::One), (1, 6, 0));
    assert_eq!(find_end(&text, Part::Two), (6, 1, 2));
}

#[test]
fn wall_anywhere_in_the_cycle_stops_a_huge_move() {
    assert_eq!(find_end("#...\n\n1000000000000000000", Part::One), (1, 4, 0));
    assert_eq!(find_end(".#..\n....\n\nR1L2L1R4000000000000000002", Part::One), (1, 1, 0));
}

#[test]
fn last_move_keeps_the_facing_that_a_seam_gives() {
    assert_eq!(find_end(&format!("{EMPTY_NET}L1"), Part::Two), (7, 1, 0));
}

#[test]
fn wall_behind_a_seam_preserves_position_and_facing() {
    let text = "  ....\n  ....\n  ..\n  ..\n....\n....\n#.\n..\n\nL1";
    assert_eq!(find_end(text, Part::Two), (1, 3, 3));
}

#[test]
fn path_may_be_turns_and_zeros() {
    assert_eq!(find_end(&format!("{EMPTY_NET}R"), Part::Two), (1, 3, 1));
    assert_eq!(find_end(&format!("{EMPTY_NET}RRR0R001LR2LL"), Part::Two), (1, 6, 2));
}

#[test]
fn start_is_the_first_open_tile() {
    assert_eq!(find_end(" ##.\n....\n\n0", Part::One), (1, 4, 0));
}

#[test]
fn number_may_be_wrapped_over_lines() {
    assert_eq!(find_end(".....\n\n1 \r\n 3", Part::One), (1, 4, 0));
}

#[test]
fn six_faces_that_do_not_fold_have_only_part_1() {
    for board in [
        "...\n...",
        "......",
        ". .\n...\n.",
        "...\n   ...",
        "..\n.. \n.",
        ". .....",
        ".......\n.......",
    ] {
        let text = format!("{board}\n\n0");
        assert!(matches!(day22::solve(&text), Err(Error::NotACube { .. })), "{board}");
        assert_eq!(find_end(&text, Part::One), (1, 1, 0));
    }
}

#[test]
fn board_that_does_not_fold_says_why() {
    let get_message = |board: &str| day22::solve(&format!("{board}\n\n0")).unwrap_err().to_string();
    assert!(get_message(".....").ends_with("its 5 tiles do not make six equal squares"));
    assert!(
        get_message(&EMPTY_NET.replace("\n..\n\n", "\n .."))
            .ends_with("row 8 does not fit faces of side 2")
    );
    assert!(
        get_message(&EMPTY_NET.replace("\n..\n..\n\n", "\n ..\n .."))
            .ends_with("row 7 does not fit faces of side 2")
    );
}

#[test]
fn faces_must_start_and_end_on_the_grid() {
    let text = ".....\n.....\n.......\n.......\n\n0";
    assert!(
        day22::solve(text).unwrap_err().to_string().ends_with("row 1 does not fit faces of side 2")
    );
}

/// The number of valid bits in a lookup depends on the bit offset within a byte.
#[test]
fn wall_is_found_at_the_limit_of_the_lookup_window() {
    for (start, open, count) in itertools::iproduct!(0..8, 52..68, 52..68) {
        let text =
            format!("{}.{}#{}\n\n{count}", "#".repeat(start), ".".repeat(open), ".".repeat(80));
        assert_eq!(find_end(&text, Part::One), (1, (start + 1 + open.min(count)) as u64, 0));
    }
}

#[test]
fn trace_lists_one_cycle_of_a_huge_move() {
    let puzzle: Puzzle = format!("{EMPTY_NET}{}", u64::MAX).parse().unwrap();
    let step = puzzle.trace(Part::Two).unwrap().next().unwrap();
    let entered: Vec<_> = step.crossings.iter().map(|crossing| crossing.to.location).collect();
    assert_eq!(entered, [Point2D::new(3, 5), Point2D::new(2, 0)]);
    assert_eq!((step.end.location, step.wall), (Point2D::new(0, 5), None));
}

#[test]
fn one_long_row_and_many_short_ones_need_no_bounding_box() {
    let text = format!("{}\n{}\n1000000R5LL9RR7L2", ".".repeat(500_000), ".\n".repeat(499_999));
    let puzzle: Puzzle = text.parse().unwrap();
    assert_eq!(puzzle.part1(), Ok(4004));
}

#[test]
fn every_net_displays_as_a_name_that_parses_back_to_it() {
    for net in
        day22::generate::Net::all().into_iter().step_by(5).chain([day22::generate::Net::default()])
    {
        assert_eq!(net.to_string().parse(), Ok(net));
    }
}

#[test]
fn step_is_reversible_and_password_is_decodable() {
    use day22::{Facing, Orientation, Part, Point2D};
    let puzzle: Puzzle = format!("{EMPTY_NET}1").parse().unwrap();
    let reverse = |orientation: Orientation| Orientation {
        facing: orientation.facing.opposite(),
        ..orientation
    };
    let tiles = puzzle.board().tiles().map(|(location, _)| location);
    for (location, facing, part) in itertools::iproduct!(tiles, Facing::ALL, Part::BOTH) {
        let orientation = Orientation { location, facing };
        let ahead = puzzle.ahead(orientation, part).unwrap().unwrap();
        assert_ne!(ahead, orientation);
        assert_eq!(puzzle.ahead(reverse(ahead), part), Ok(Some(reverse(orientation))));
        assert_eq!(
            Orientation::from_password(orientation.password(), puzzle.board()),
            Some(orientation)
        );
    }
    let outside = Orientation { location: Point2D::new(-1, 0), facing: Facing::East };
    assert_eq!(puzzle.ahead(outside, Part::Two), Ok(None));
    let wide: Puzzle = format!("{0}\n{0}\n\n1", ".".repeat(300)).parse().unwrap();
    assert_eq!(Orientation::from_password(2004, wide.board()), None, "it is on both rows");
}
