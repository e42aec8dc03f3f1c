//! Each fault model, against a length worked out by hand.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use day23::faults::{Fault, Models};
use day23::{Facing, Limits, Part, Puzzle, Stop};

/// Start to A is 2 steps, and B to the goal 1. From A to B there is a corridor of 2 steps, and one of
/// 10 that slopes the other way. The answers are 5 and 13.
const MAZE: &str = "\
#.#####
#.#####
#.....#
#.###^#
#.....#
#.#####";

#[test]
fn each_model_gives_its_length() {
    let puzzle: Puzzle = MAZE.parse().unwrap();
    for (part, fault, expected) in [
        (Part::Two, Fault::CountsTiles, 14),
        (Part::Two, Fault::CorridorTooLong { but_the_last: false }, 16),
        (Part::Two, Fault::CorridorTooLong { but_the_last: true }, 15),
        (Part::Two, Fault::CorridorTooShort, 10),
        (Part::Two, Fault::Shortest, 5),
        (Part::Two, Fault::KeepsSlopes, 5),
        (Part::Two, Fault::OmitsCorridor { first: true, last: false }, 11),
        (Part::Two, Fault::OmitsCorridor { first: false, last: true }, 12),
        (Part::Two, Fault::OmitsCorridor { first: true, last: true }, 10),
        (Part::One, Fault::IgnoresSlopes, 13),
        (Part::One, Fault::MissesASlope(Facing::North), 13),
        (Part::One, Fault::MissesASlope(Facing::South), 5),
        // Down the short corridor, and up the long one until just before A.
        (Part::One, Fault::EndsAnywhere { in_corridors: true }, 13),
        (Part::One, Fault::EndsAnywhere { in_corridors: false }, 5),
    ] {
        let outcome = Models::new(&puzzle, part).outcome(fault);
        assert_eq!(outcome.map(|outcome| outcome.printed), Some(expected), "{fault:?}");
    }
}

#[test]
fn models_obey_their_limits() {
    let (puzzle, is_cancelled): (Puzzle, _) = (MAZE.parse().unwrap(), AtomicBool::new(true));
    for (limits, reason) in [
        (Limits { time: Some(Duration::ZERO), ..Limits::default() }, Stop::Time),
        (Limits { memory: 1, ..Limits::default() }, Stop::Memory),
        (Limits { cancel: Some(&is_cancelled), ..Limits::default() }, Stop::Cancelled),
    ] {
        let models = Models::within(&puzzle, Part::Two, &limits);
        assert_eq!(Fault::exact().find_map(|fault| models.outcome(fault)), None);
        assert_eq!(models.stop_reason(), Some(reason));
    }
}
