//! The memory limit, compared with real allocations. The count covers the whole process, so this
//! test has its own binary.

use std::alloc::System;

use cap::Cap;
use day23::generate::{Recipe, Shape};
use day23::{Error, Limits, Part, Puzzle, Stop};

#[global_allocator]
static HEAP: Cap<System> = Cap::new(System, usize::MAX);

/// The part of a limit that is reserved for the program, which is not on the heap.
const PROGRAM_BYTES: usize = 4 << 20;

/// Each maze spends its memory in another phase. The peak never falls, so the limits rise.
#[test]
fn no_phase_allocates_past_the_limit() {
    let lattice =
        |columns, rows, spacing, uphill| Shape::Lattice { columns, rows, spacing, uphill };
    let mazes = [
        (Shape::Braided { width: 401, height: 401, loops: 3000 }, Part::Two),
        (Shape::Field { width: 150, height: 150, forest: 0.05 }, Part::Two),
        (Shape::Field { width: 40_000, height: 3, forest: 0.0 }, Part::Two),
        (lattice(6, 400, 6, 0.0), Part::Two),
        (lattice(60, 60, 6, 0.02), Part::One),
        (lattice(24, 24, 14, 0.0), Part::Two),
    ];
    let mut stop_counts = mazes.map(|_| 0);
    for heap in std::iter::successors(Some(768 << 10), |heap| Some(heap * 5 / 4)).take(11) {
        let limits = Limits { memory: (PROGRAM_BYTES + heap) as u64, ..Limits::default() };
        for ((shape, part), stop_counts) in mazes.into_iter().zip(&mut stop_counts) {
            let text = Recipe { seed: 1, shape }.generate().unwrap().into_boxed_str();
            let hike = text.parse::<Puzzle>().unwrap().hike(part, &limits);
            let peak = HEAP.max_allocated();
            assert!(peak <= heap, "{shape:?}: {peak} bytes of {heap}");
            *stop_counts +=
                usize::from(matches!(hike, Err(Error::Stopped { reason: Stop::Memory, .. })));
        }
    }
    assert!(!stop_counts.contains(&0), "a maze never reaches the limit: {stop_counts:?}");
}
