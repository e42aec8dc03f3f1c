//! `diagnose`: run a solver on mazes with few junctions, and name its faults.
//!
//! [`collect`] runs the solver and records [`evidence`]. [`analysis`] is a pure function of that
//! evidence, and [`report`] formats its result.

mod evidence;
mod lattices;
mod shrink;

mod analysis;

mod collect;
mod report;

use anyhow::Result;
use common::cli::{Cause, Findings, Interrupt, SolverRunner};
use day23::faults::{Fault, Models};
use day23::{Bounds, Error, Limits, Part, Puzzle, Stop};
use itertools::Itertools;

use crate::options::LongWalk;

/// The copies of the text that the harness and the JSON report make.
const COPY_BYTES_PER_TILE: usize = 3;

pub(crate) fn diagnose_solver(
    day: &LongWalk,
    runner: &mut SolverRunner,
    puzzle: &Puzzle,
    part: Part,
    needs_picture: bool,
) -> Result<Findings> {
    day.check_memory(puzzle, COPY_BYTES_PER_TILE, 0, "the diagnosis")?;
    let interrupt = Interrupt::catch();
    let limits = Limits { cancel: Some(interrupt.flag()), ..day.get_limits() };
    let input_models = Models::within(
        puzzle,
        part,
        &Limits { cancel: limits.cancel, ..day.get_remaining_limits() },
    );
    let evidence = collect::collect_evidence(runner, puzzle, part, &limits, &input_models)?;
    let diagnosis = analysis::analyse(&evidence);
    report::build_findings(day, part, &limits, &evidence, &diagnosis, needs_picture)
}

/// `--got`: the faults that each give exactly `actual`.
pub(crate) fn diagnose_answer(
    day: &LongWalk,
    puzzle: &Puzzle,
    part: Part,
    expected: u64,
    actual: u64,
) -> Result<Findings> {
    let mut findings = Findings::default();
    if actual == expected {
        return Ok(findings);
    }
    day.check_memory(puzzle, COPY_BYTES_PER_TILE, 0, "the diagnosis")?;
    let interrupt = Interrupt::catch();
    let models = Models::within(
        puzzle,
        part,
        &Limits { cancel: Some(interrupt.flag()), ..day.get_remaining_limits() },
    );
    let matching = Fault::exact()
        .filter(|&fault| models.outcome(fault).is_some_and(|outcome| outcome.printed == actual));
    findings.causes = matching
        .map(|fault| Cause::from(fault.description()))
        .unique_by(|cause| cause.name)
        .collect();
    // An empty last line can be taken for one more row, with the goal on it.
    findings.causes.extend((actual == expected + 1).then_some(Cause::FINAL_NEWLINE));
    if findings.causes.is_empty() && models.hike_of(actual).is_some() {
        findings.details =
            format!("A hike of {actual} steps does exist, so your search may miss some.");
    }
    match models.stop_reason() {
        _ if interrupt.is_pressed() => {
            let bounds = Bounds { at_least: Some(expected), at_most: expected };
            return Err(Error::Stopped { part, reason: Stop::Cancelled, bounds }.into());
        }
        Some(reason) => {
            findings.details = format!("Some faults were not checked, because {reason}.");
        }
        None => {}
    }
    Ok(findings)
}
