//! Searches that are stopped.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use day23::generate::Shape;
use day23::{Bounds, Error, Limits, Part, Progress, Puzzle, Stop};

use crate::generate_puzzle;

fn generate_lattice(size: u32) -> Puzzle {
    generate_puzzle(1, Shape::Lattice { columns: size, rows: size, spacing: 22, uphill: 0.0 })
}

fn get_stop(puzzle: &Puzzle, limits: &Limits) -> (Stop, Bounds) {
    match puzzle.length(Part::Two, limits) {
        Err(Error::Stopped { part: Part::Two, reason, bounds }) => (reason, bounds),
        other => panic!("not stopped: {other:?}"),
    }
}

#[test]
fn each_limit_stops_with_bounds_around_the_answer() {
    let (puzzle, is_cancelled) = (generate_lattice(12), AtomicBool::new(true));
    let answer = puzzle.part2().unwrap();
    for (limits, expected) in [
        (Limits { time: Some(Duration::ZERO), ..Limits::default() }, Stop::Time),
        (Limits { memory: 4500 << 10, ..Limits::default() }, Stop::Memory),
        (Limits { cancel: Some(&is_cancelled), ..Limits::default() }, Stop::Cancelled),
    ] {
        let (reason, bounds) = get_stop(&puzzle, &limits);
        assert_eq!(reason, expected);
        assert!(answer <= bounds.at_most, "{reason}: {bounds}");
        assert!(bounds.at_least <= Some(answer), "{reason}: {bounds}");
        // The memory suffices for the graph and a first hike.
        assert!(reason != Stop::Memory || bounds.at_least.is_some(), "{bounds}");
    }
}

#[test]
fn bounds_enclose_the_answer_at_every_memory_limit() {
    let mut lower_bound_count = 0;
    for seed in 0..4 {
        let puzzle = generate_puzzle(
            seed,
            Shape::Lattice { columns: 11, rows: 11, spacing: 8, uphill: 0.3 },
        );
        let answers = puzzle.lengths(&Limits::default()).map(Result::unwrap);
        for kibibytes in (4100..4700).step_by(50) {
            let results = puzzle.lengths(&Limits { memory: kibibytes << 10, ..Limits::default() });
            for (result, answer) in results.into_iter().zip(answers) {
                let Err(Error::Stopped { bounds, .. }) = result else {
                    assert_eq!(result, Ok(answer));
                    continue;
                };
                assert!(
                    (bounds.at_least.unwrap_or(0)..=bounds.at_most).contains(&answer),
                    "{bounds}"
                );
                lower_bound_count += usize::from(bounds.at_least.is_some());
            }
        }
    }
    assert!(lower_bound_count > 20, "{lower_bound_count}");
}

#[test]
fn progress_is_reported_and_can_cancel() {
    let (reports, cancel) = (Mutex::new(Vec::new()), AtomicBool::new(false));
    let record_progress = |progress: Progress| {
        reports.lock().unwrap().push(progress);
        cancel.store(true, Relaxed);
    };
    let limits =
        Limits { cancel: Some(&cancel), progress: Some(&record_progress), ..Limits::default() };
    let (reason, bounds) = get_stop(&generate_lattice(45), &limits);
    let first = reports.lock().unwrap()[0];
    assert_eq!((reason, first.part), (Stop::Cancelled, Part::Two));
    assert!(first.elapsed >= Duration::from_millis(500), "{first:?}");
    assert!(first.bounds.at_most >= bounds.at_most, "{first:?}, {bounds}");
}

#[test]
fn same_maze_gives_the_same_route() {
    let puzzle = generate_lattice(13);
    let hike = |memory| puzzle.hike(Part::Two, &Limits { memory, ..Limits::default() }).unwrap();
    assert_eq!(hike(1 << 30), hike(20 << 20));
}

#[test]
fn more_memory_never_gives_worse_bounds_and_a_stop_keeps_its_hike() {
    let puzzle = generate_lattice(30);
    let bounds = [7000, 7500, 8500, 10_000].map(|kib: u64| {
        let best = puzzle
            .best_hike(Part::Two, &Limits { memory: kib << 10, ..Limits::default() })
            .unwrap();
        let Some(Error::Stopped { reason: Stop::Memory, bounds, .. }) = best.unproven else {
            panic!("{best:?}")
        };
        assert_eq!(
            Some(crate::properties::validate_hike(puzzle.maze(), Part::Two, &best.tiles)),
            bounds.at_least
        );
        bounds
    });
    assert!(
        bounds.is_sorted_by(|a, b| a.at_least <= b.at_least && a.at_most >= b.at_most),
        "{bounds:?}"
    );
    assert_ne!(bounds[0], bounds[3]);
}

/// Part 1 of this room is never proven, and must not keep part 2 waiting.
#[test]
fn parts_alternate() {
    let mut room = generate_puzzle(0, Shape::Field { width: 30, height: 30, forest: 0.0 })
        .maze()
        .marks()
        .clone();
    for index in (95..800).step_by(7).filter(|index| (1..29).contains(&(index % 30))) {
        let point = room.point(index);
        room[point] = b"<>^v"[index * index / 11 % 4];
    }
    let (puzzle, cancel) = (Puzzle::try_from(room).unwrap(), AtomicBool::new(false));
    let record_progress = |progress: Progress| cancel.store(progress.part == Part::One, Relaxed);
    let [first, second] = puzzle.lengths(&Limits {
        cancel: Some(&cancel),
        progress: Some(&record_progress),
        ..Limits::default()
    });
    assert!(matches!(first, Err(Error::Stopped { bounds, .. }) if bounds.at_least.is_some()));
    assert_eq!(second, Ok(28 * 28));
}

/// In an empty room the first hike meets the checkerboard bound.
#[test]
fn bounds_that_meet_are_an_answer_at_any_width() {
    let room = generate_puzzle(0, Shape::Field { width: 301, height: 203, forest: 0.0 });
    assert_eq!(crate::properties::find_validated_length(&room, Part::Two), Ok(299 * 201 + 1));
}
