//! Formatting a diagnosis: the counterexample as a table of corridors, as a maze, and as a picture.

use std::fmt::Write;

use anyhow::Result;
use common::cli::{Cause, Counterexample, Findings, RunResult};
use day23::faults::{Fault, Models};
use day23::{Limits, Maze, Part, Point2D, Puzzle, Trails};
use itertools::Itertools;

use super::analysis::Diagnosis;
use super::evidence::{Evidence, Observation};
use crate::corridors::{
    describe_directions, get_junction_number, mark_used_corridors, split_at_junctions,
};
use crate::draw::maze_picture;
use crate::options::LongWalk;

/// A larger maze is neither listed nor printed.
const MAX_TABLE_ROWS: usize = 50;
const MAX_PRINTED_SIDE: usize = 39;

pub(super) fn build_findings(
    day: &LongWalk,
    part: Part,
    limits: &Limits,
    evidence: &Evidence,
    diagnosis: &Diagnosis,
    needs_picture: bool,
) -> Result<Findings> {
    let mut findings = Findings::default();
    findings.causes =
        diagnosis.faults.iter().map(|fault| Cause::from(fault.description())).collect();
    findings.passed_inputs = match evidence.real_shape.len() {
        0 => format!("{} generated mazes", evidence.small.len()),
        count => format!(
            "{count} more mazes like yours (it fails on smaller ones, so it relies on that shape)"
        ),
    };
    let has_exact_model = diagnosis.faults.iter().any(|fault| Fault::exact().contains(fault));
    let mut paragraphs =
        Vec::from_iter(describe_results(evidence, diagnosis).filter(|_| !has_exact_model));
    if diagnosis.is_input_unexplained {
        paragraphs.push(
            "That alone does not give its result for your input. Fix it, and run this again."
                .into(),
        );
    }
    if let Some(Observation { puzzle: Some(puzzle), result, .. }) = diagnosis.counterexample {
        let hike = puzzle.hike(part, limits)?;
        let solver_hike =
            find_solver_hike(&Models::within(puzzle, part, limits), &diagnosis.faults, result);
        let solver_hike = solver_hike.as_deref();
        paragraphs.push(describe_counterexample(
            puzzle,
            part,
            result,
            &hike,
            solver_hike.map(|hike| (hike, has_exact_model)),
        )?);
        if needs_picture {
            let caption = format!("Part {part} should be {}; yours {result}", result.expected);
            let content =
                maze_picture::Content { caption, hike: &hike, solver_hike, is_animated: false };
            findings.picture = Some(maze_picture::render(day, puzzle, &content)?);
        }
        findings.counterexample = Some(Counterexample {
            text: puzzle.maze().marks().to_string(),
            result: result.clone(),
        });
    }
    findings.details = paragraphs.iter().map(|paragraph| paragraph.trim_end()).join("\n\n");
    Ok(findings)
}

/// A summary of the results on the lattices, for a solver that no exact model fits.
fn describe_results(evidence: &Evidence, diagnosis: &Diagnosis) -> Option<String> {
    if diagnosis.counterexample.is_none() && evidence.input.result.is_correct() {
        return None;
    }
    let lattices = evidence.small.iter().chain(&evidence.larger);
    let (correct, failed): (Vec<_>, Vec<_>) =
        lattices.partition(|observation| observation.result.is_correct());
    let errors = failed.iter().filter_map(|observation| {
        Some(i128::from(observation.result.printed?) - i128::from(observation.result.expected))
    });
    let largest_correct = correct.iter().map(|observation| observation.junction_count).max();
    let smallest_failed = failed.iter().map(|observation| observation.junction_count).min();
    let (failed_count, total) = (failed.len(), failed.len() + correct.len());
    Some(match (largest_correct, smallest_failed, errors.clone().all_equal_value()) {
        (Some(count), None, _) => {
            format!("It is correct on all {total} generated mazes, with up to {count} junctions.")
        }
        (Some(count), Some(next), _) if count < next => {
            format!(
                "It is correct on the generated mazes with up to {count} junctions, and fails with {next}."
            )
        }
        (None, _, Ok(error)) if errors.count() == total => {
            let direction = if error > 0 { "high" } else { "low" };
            format!("It is too {direction} by {} on each of {total} generated mazes.", error.abs())
        }
        _ => format!("It fails on {failed_count} of {total} generated mazes."),
    })
}

/// A hike that gives the solver's number: by its exact model, or else any hike of that length.
fn find_solver_hike(models: &Models, faults: &[Fault], result: &RunResult) -> Option<Vec<Point2D>> {
    let outcome = match faults.iter().find(|fault| Fault::exact().contains(fault)) {
        Some(&fault) => models.outcome(fault),
        None => models.hike_of(result.printed?),
    };
    outcome.map(|outcome| outcome.tiles)
}

/// `solver_hike` comes with whether it is certain to be the solver's, and not just of its length.
fn describe_counterexample(
    puzzle: &Puzzle,
    part: Part,
    result: &RunResult,
    hike: &[Point2D],
    solver_hike: Option<(&[Point2D], bool)>,
) -> Result<String> {
    let (maze, trails) = (puzzle.maze(), puzzle.trails());
    let difference = result
        .printed
        .map(|printed| format!(" ({:+})", i128::from(printed) - i128::from(result.expected)));
    let mut text = format!(
        "Counterexample: {} junctions in {} × {} tiles. Its answer is {}; yours {result}{}.\n",
        trails.decision_points.len(),
        maze.width(),
        maze.height(),
        result.expected,
        difference.unwrap_or_default()
    );
    if trails.corridors.len() >= MAX_TABLE_ROWS {
        return Ok(text + "`day23 explain` lists its corridors.");
    }
    writeln!(text, "  longest hike  {}", format_junctions(&trails, hike))?;
    if let Some((solver_hike, is_certain)) = solver_hike {
        writeln!(
            text,
            "  {:12}  {}",
            if is_certain { "yours" } else { "your length" },
            format_junctions(&trails, solver_hike)
        )?;
    }

    let usage = [Some(hike), solver_hike.map(|(hike, _)| hike)]
        .map(|hike| mark_used_corridors(&trails, hike.unwrap_or_default()));
    let rows = trails.corridors.iter().enumerate().map(|(index, corridor)| {
        let [from, to] =
            [corridor.from, corridor.to].map(|junction| get_junction_number(&trails, junction));
        let [longest, solver] =
            usage.each_ref().map(|is_used| if is_used[index] { 'x' } else { ' ' });
        let directions = if part == Part::One { describe_directions(corridor) } else { "" };
        format!("{from:6}{to:4}{:8}{longest:>9}{solver:>7}  {directions}", corridor.length)
    });
    let heading = format!(
        "  from  to  length  longest{}",
        if solver_hike.is_some() { "  yours" } else { "" }
    );
    let mut drawing = draw_numbered_maze(maze, &trails);
    let is_too_wide = drawing.first().is_some_and(|row| row.len() > MAX_PRINTED_SIDE);
    let below = if is_too_wide { std::mem::take(&mut drawing) } else { Vec::new() };
    writeln!(text)?;
    for pair in [heading].into_iter().chain(rows).zip_longest(drawing) {
        let (row, tiles) = pair.or_default();
        writeln!(text, "{}", format!("{row:45}{tiles}").trim_end())?;
    }
    Ok(text + "\n" + &below.join("\n"))
}

fn format_junctions(trails: &Trails, hike: &[Point2D]) -> String {
    let format_tile = |tile: Point2D| match trails.decision_points.binary_search(&tile) {
        Ok(index) => (index + 1).to_string(),
        Err(_) => format!("({tile})"),
    };
    let ends = split_at_junctions(trails, hike).map(|segment| segment[segment.len() - 1]);
    [hike[0]].into_iter().chain(ends).map(format_tile).join(" ")
}

/// The rows of `maze` with each junction's number. From ten junctions on, a tile is two columns wide.
fn draw_numbered_maze(maze: &Maze, trails: &Trails) -> Vec<String> {
    if maze.width().max(maze.height()) > MAX_PRINTED_SIDE {
        return Vec::new();
    }
    let tile_width = trails.decision_points.len().to_string().len();
    let mut tiles = maze.marks().map(|&symbol| char::from(symbol).to_string().repeat(tile_width));
    for (number, &junction) in (1..).zip(&trails.decision_points) {
        tiles[junction] = format!("{number:tile_width$}");
    }
    tiles.rows().map(<[String]>::concat).collect()
}
