//! `diagnose`: run a solver on probes that each exercise one rule or edge, and name its faults.
//!
//! [`collect`] runs the solver and records [`evidence`]. [`analysis`] is a pure function of that
//! evidence, and [`report`] formats its result.

mod probe;

mod router;

mod evidence;
mod real_shape;

mod analysis;

mod collect;
mod report;

use anyhow::Result;
use common::cli::{Cause, Findings, SolverRunner};
use day22::faults::{self, Fault};
use day22::{Orientation, Part, Puzzle};
use itertools::Itertools;
use serde_json::json;

use self::probe::ProbeBuilder;

pub(crate) fn diagnose_solver(
    runner: &mut SolverRunner,
    puzzle: &Puzzle,
    part: Part,
    needs_picture: bool,
) -> Result<Findings> {
    let builder = ProbeBuilder::new(puzzle, part, runner.read_input_text());
    let evidence = collect::collect_evidence(runner, &builder)?;
    report::build_findings(
        &builder,
        &evidence,
        &analysis::analyse(&builder, &evidence),
        needs_picture,
    )
}

/// `--got`: the faults that each give exactly `actual`, and the orientation that it encodes.
pub(crate) fn diagnose_answer(puzzle: &Puzzle, part: Part, expected: u64, actual: u64) -> Findings {
    let mut findings = Findings::default();
    findings.fields.insert("seams".into(), json!([]));
    if actual == expected {
        return findings;
    }
    let matching =
        Fault::all().filter(|&fault| faults::password(puzzle, part, &[fault]) == Some(actual));
    findings.causes = matching
        .map(|fault| Cause::from(fault.description()))
        .unique_by(|cause| cause.name)
        .collect();
    let decode_password = |password| {
        let orientations = Orientation::all_with_password(password, puzzle.board()).join(", or ");
        let meaning = if orientations.is_empty() { "no tile of the board" } else { &orientations };
        format!("{password} stands for {meaning}.")
    };
    findings.details = [actual, expected].map(decode_password).join("\n");
    findings
}
