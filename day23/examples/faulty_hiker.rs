//! A solver with a selectable fault, for trying `day23 diagnose`.
//!
//! Usage: `faulty_hiker FAULT[+too-slow] PART [FILE]`. The fault is `none`, a name from
//! `day23::faults`, or:
//!
//! - `many-junctions`: it is one step short with more than 20 junctions;
//! - `needs-36-junctions`: it panics unless the maze has as many junctions as a real one.

use std::{env, fs, io, thread};

use day23::faults::{Fault, Models};
use day23::{Limits, Part, Puzzle};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let names = env::args().nth(1).ok_or("usage: faulty_hiker FAULT PART [FILE]")?;
    let has_fault = |name| names.split('+').any(|listed| listed == name);
    let part = if env::args().nth(2).as_deref() == Some("1") { Part::One } else { Part::Two };
    let text =
        env::args().nth(3).map_or_else(|| io::read_to_string(io::stdin()), fs::read_to_string)?;
    let puzzle: Puzzle = text.parse()?;
    let junction_count = puzzle.trails().decision_points.len();
    assert!(junction_count == 36 || !has_fault("needs-36-junctions"), "expected 36 junctions");
    while has_fault("too-slow") && junction_count > 25 {
        thread::park();
    }
    let length = match Fault::exact()
        .chain([Fault::MissesHikes])
        .find(|fault| has_fault(fault.description()[0]))
    {
        Some(fault) => Models::new(&puzzle, part).outcome(fault).ok_or("no hike")?.printed,
        None if has_fault("mask-overflow") && junction_count > 32 => 0,
        None => {
            puzzle.length(part, &Limits::default())?
                - u64::from(has_fault("many-junctions") && junction_count > 20)
        }
    };
    println!("Part {part}: {length}");
    Ok(())
}
