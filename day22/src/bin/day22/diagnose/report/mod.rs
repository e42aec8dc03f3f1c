//! Formatting a diagnosis.

mod edges;

use std::fmt::Write;

use anyhow::{Context, Result};
use common::cli::{Cause, Counterexample, Findings};
use day22::faults::Fault;
use day22::{Facing, Orientation, Puzzle, Step};
use itertools::Itertools;
use serde_json::json;

use super::analysis::Diagnosis;
use super::evidence::{Evidence, Observation};
use super::probe::{ProbeBuilder, Walls};
use crate::draw::{count_moves, picture};
use crate::trace;

/// A longer path is summarised by its number of moves.
const MAX_QUOTED_MOVES: usize = 12;

pub(super) fn build_findings(
    builder: &ProbeBuilder,
    evidence: &Evidence,
    diagnosis: &Diagnosis,
    needs_picture: bool,
) -> Result<Findings> {
    let mut findings = Findings::default();
    let edges = diagnosis.wrong_edges.iter().map(|(failure, _)| failure.edge).sorted().dedup();
    let seams = edges.map(|edge| json!({ "face": edge.face, "edge": edge.facing.to_string() }));
    findings.fields.insert("seams".into(), seams.collect());
    findings.causes =
        diagnosis.faults.iter().map(|fault| Cause::from(fault.description())).collect();
    findings.passed_inputs = if diagnosis.has_unconfirmed_failure {
        "other inputs of the real shape (it fails on some short paths, unlike any in real inputs)"
            .into()
    } else {
        format!(
            "short walks, walls, {} of the net's 24 edges and other long paths",
            evidence.correct_edges.len()
        )
    };

    let mut paragraphs = diagnosis
        .faults
        .iter()
        .filter_map(|&fault| describe_parameters(builder, fault))
        .collect_vec();
    paragraphs.extend(edges::describe_wrong_edges(builder, diagnosis));
    if diagnosis.is_input_unexplained && !diagnosis.faults.is_empty() {
        paragraphs.push(
            "That alone does not give its result for your input. Fix it, and run this again."
                .into(),
        );
    }
    if let Some(observation @ Observation { probe, result }) = diagnosis.counterexample {
        let text = builder.build_text(probe);
        let puzzle: Puzzle = text.parse()?;
        let last_step = puzzle.trace(builder.part)?.last().context("the path is empty")?;
        let decoded =
            result.printed.map(|password| Orientation::all_with_password(password, puzzle.board()));
        let actual = decoded
            .into_iter()
            .flatten()
            .min_by_key(|end| end.location.distance(last_step.end.location));
        let divergence = evidence
            .divergence
            .as_ref()
            .filter(|divergence| std::ptr::eq(&raw const divergence.observation, observation));
        let is_single_step =
            divergence.is_some_and(|divergence| divergence.is_previous_step_correct);
        paragraphs.push(describe_counterexample(
            builder,
            observation,
            &puzzle,
            &last_step,
            actual,
            is_single_step,
        )?);
        if needs_picture {
            let caption =
                format!("Part {} should be {}; yours {result}", builder.part, result.expected);
            findings.picture =
                Some(picture::render_counterexample(&puzzle, builder.part, &caption, actual)?);
        }
        findings.counterexample = Some(Counterexample { text, result: result.clone() });
    }
    findings.details = paragraphs.iter().map(|paragraph| paragraph.trim_end()).join("\n\n");
    Ok(findings)
}

/// The values that were fitted for `fault`, if it has any.
fn describe_parameters(builder: &ProbeBuilder, fault: Fault) -> Option<String> {
    const EXTRA_TURN: &str =
        "If its numbering is correct, look for an extra turn after the last count.";
    Some(match fault {
        Fault::FacingFromNorth => EXTRA_TURN.into(),
        Fault::MisnumbersFacing(values) => {
            let list = Facing::ALL
                .iter()
                .zip(values)
                .map(|(facing, value)| format!("{value} for {facing}"))
                .join(", ");
            let hint = if values == [3, 0, 1, 2] { EXTRA_TURN } else { "" };
            format!("Yours adds {list}.\n{hint}")
        }
        Fault::WrongStart(start) => {
            format!("Yours starts at {start}; the start is {}.", builder.puzzle.start())
        }
        _ => return None,
    })
}

/// `is_single_step` says that the solver is correct up to the last step of `last_step`.
fn describe_counterexample(
    builder: &ProbeBuilder,
    Observation { probe, result }: &Observation,
    puzzle: &Puzzle,
    last_step: &Step,
    actual: Option<Orientation>,
    is_single_step: bool,
) -> Result<String> {
    let board = match probe.walls {
        Walls::Original => "your board",
        Walls::Random(_) => "your board with other walls",
        Walls::None => "your board without its walls",
        Walls::OffPath | Walls::OffPathAndEdges => "your board with fewer walls",
    };
    let added_walls = probe.added_walls.iter().map(|wall| format!(", a wall at {wall}")).join("");
    let move_count = count_moves(puzzle);
    let path = match move_count {
        ..=MAX_QUOTED_MOVES => format!("the path {}", puzzle.instructions().format("")),
        _ => format!("a path of {move_count} moves"),
    };
    let mut text = format!("Counterexample: {board}{added_walls}, and {path}\n");
    if is_single_step && result.printed.is_none() && move_count == 1 {
        writeln!(
            text,
            "  It fails on this first move already, so suspect its parser or its set-up."
        )?;
    } else if is_single_step {
        writeln!(
            text,
            "  The first step that differs is step {} of move {move_count}.",
            last_step.instruction
        )?;
    }
    writeln!(text, "  last move   {}, from {}", last_step.instruction, last_step.start)?;
    for event in trace::describe_events(last_step, trace::get_seam_view(puzzle, builder.part)) {
        writeln!(text, "  meets       {event}")?;
    }
    writeln!(text, "  should end  {} (password {})", last_step.end, result.expected)?;
    match actual.zip(result.printed) {
        Some((end, password)) => writeln!(text, "  yours ends  {end} (password {password})")?,
        None => writeln!(text, "  yours       {result}")?,
    }
    Ok(text)
}
