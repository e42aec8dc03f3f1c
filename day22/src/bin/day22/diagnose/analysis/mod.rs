//! From evidence to a diagnosis. Nothing here runs the solver.

mod fit;

use common::cli::{Outcome, RunResult};
use day22::faults::{self, Fault};
use itertools::Itertools;

pub(super) use self::fit::{fit_short_walks, is_explained};
use super::evidence::{CrossingKind, EdgeFailure, Evidence, Observation};
use super::probe::ProbeBuilder;
use crate::seams::Edge;

pub(super) struct Diagnosis<'a> {
    /// The faults whose models reproduce the probes, those that change the user's answer first.
    pub(super) faults: Vec<Fault>,
    /// The edges that are wrong in themselves, each with whether the user's walk reaches it.
    pub(super) wrong_edges: Vec<(&'a EdgeFailure, bool)>,
    /// The smallest input that shows a confirmed failure.
    pub(super) counterexample: Option<&'a Observation>,
    /// Whether the result on the user's input needs another fault than those found.
    pub(super) is_input_unexplained: bool,
    /// Whether the solver failed on some probe, but on no input of the real shape.
    pub(super) has_unconfirmed_failure: bool,
}

pub(super) fn analyse<'a>(builder: &ProbeBuilder, evidence: &'a Evidence) -> Diagnosis<'a> {
    let is_input_correct = evidence.input_result.is_correct();
    let has_real_failure = !is_input_correct || evidence.real_shape.iter().any(has_failed);
    let mut faults =
        fit_short_walks(builder, evidence).filter(|_| has_real_failure).unwrap_or_default();

    let is_confirmed =
        |failure: &&EdgeFailure| failure.confirmation.as_ref().is_none_or(has_failed);
    let mut failures = list_attributable_failures(builder, evidence)
        .into_iter()
        .filter(is_confirmed)
        .collect_vec();
    faults.extend(fit::extract_edge_faults(builder, &faults, &mut failures));
    let reached = list_reached_edges(builder);
    let is_reached = |failure: &EdgeFailure| {
        reached.contains(&(failure.edge, failure.kind == CrossingKind::Blocked))
    };
    let wrong_edges = failures.into_iter().map(|failure| (failure, is_reached(failure)));
    let wrong_edges = wrong_edges
        .sorted_by_key(|&(failure, is_reached)| (!is_reached, failure.edge))
        .collect_vec();

    let predict_input = |faults: &[Fault]| faults::password(builder.puzzle, builder.part, faults);
    let (all_faults, prediction) = (faults.clone(), predict_input(&faults));
    faults.sort_by_cached_key(|fault| {
        predict_input(&all_faults.iter().copied().filter(|other| other != fault).collect_vec())
            == prediction
    });
    let is_input_unexplained = !is_input_correct
        && (prediction.is_none() || prediction != evidence.input_result.printed)
        && !faults.contains(&Fault::StripsInput)
        && !wrong_edges.iter().any(|&(_, is_reached)| is_reached);

    // Ordered by relevance: an input that shows a named fault comes before one that shows none.
    let edge_observations =
        evidence.edge_failures.iter().filter(is_confirmed).map(|failure| &failure.observation);
    let shows_fault = |observation: &&Observation| {
        !faults.is_empty() && is_explained(builder, observation, &faults)
    };
    let candidates = (evidence.divergence.iter().map(|divergence| &divergence.observation))
        .chain(evidence.short_walks.iter().filter(shows_fault))
        .chain(wrong_edges.iter().map(|(failure, _)| &failure.observation))
        .chain(edge_observations.filter(shows_fault))
        .chain(evidence.other_part_check.iter().filter(shows_fault))
        .chain(&evidence.real_shape)
        .filter(|observation| has_failed(observation));
    let counterexample = select_counterexample(&evidence.input_result, candidates);
    let has_failed_probe =
        evidence.short_walks.iter().any(has_failed) || !evidence.edge_failures.is_empty();
    let has_unconfirmed_failure = is_input_correct && counterexample.is_none() && has_failed_probe;
    Diagnosis { faults, wrong_edges, counterexample, is_input_unexplained, has_unconfirmed_failure }
}

fn has_failed(observation: &Observation) -> bool {
    !observation.result.is_correct()
}

/// The first candidate that fails as the user's input does; a wrong number is the next best.
fn select_counterexample<'a>(
    input_result: &RunResult,
    candidates: impl Iterator<Item = &'a Observation>,
) -> Option<&'a Observation> {
    let preferred = if input_result.outcome() == Outcome::Crash {
        Outcome::Crash
    } else {
        Outcome::WrongNumber
    };
    candidates.min_by_key(|observation| observation.result.outcome() != preferred)
}

/// The failures that their edge causes: the controls pass, and not every seam fails in the same way.
pub(super) fn list_attributable_failures<'a>(
    builder: &ProbeBuilder,
    evidence: &'a Evidence,
) -> Vec<&'a EdgeFailure> {
    let passes_controls = |failure: &&EdgeFailure| {
        failure
            .controls
            .iter()
            .all(|control| is_explained(builder, control, &control.probe.known_faults))
    };
    let lacks_number = |failure: &&EdgeFailure| failure.observation.result.printed.is_none();
    let fails_everywhere =
        evidence.edge_failures.iter().filter(lacks_number).count() >= fit::SEAM_COUNT;
    let failures = evidence.edge_failures.iter().filter(passes_controls);
    failures.filter(|failure| !(fails_everywhere && lacks_number(failure))).collect()
}

/// The edges that the correct walk on the user's input reaches, each with whether a wall blocks it.
fn list_reached_edges(builder: &ProbeBuilder) -> Vec<(Edge, bool)> {
    let (Some(net), Ok(steps)) = (builder.get_net(), builder.puzzle.trace(builder.part)) else {
        return Vec::new();
    };
    let mut reached = std::collections::BTreeSet::new();
    for step in steps {
        reached.extend(
            step.crossings.iter().map(|crossing| (net.get_edge_ahead(crossing.from), false)),
        );
        let joins = step
            .stretches
            .iter()
            .filter(|stretch| stretch.steps > net.count_steps_to_edge(stretch.from));
        reached.extend(joins.map(|stretch| (net.get_edge_ahead(stretch.from), false)));
        if step.wall.is_some() && net.count_steps_to_edge(step.end) == 0 {
            reached.insert((net.get_edge_ahead(step.end), true));
        }
    }
    reached.into_iter().collect()
}

#[cfg(test)]
mod tests;
