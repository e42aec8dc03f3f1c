//! Fitting the fault models to a solver's numbers.

use day22::faults::{self, Fault};
use day22::{Facing, Instruction, Orientation, Part, Puzzle};
use itertools::{Itertools, iproduct};

use crate::diagnose::evidence::{CrossingKind, EdgeFailure, Evidence, Observation};
use crate::diagnose::probe::{ProbeBuilder, Walls};

/// The number of seams of a net, counted in both directions.
pub(super) const SEAM_COUNT: usize = 14;
/// If a model's walk crosses an edge, a wrong edge may explain a mismatch. The model then needs
/// this many matches among the other walks, and each of its faults must show in one of them.
const MIN_MATCH_COUNT: usize = 3;

/// Whether a solver with `faults` prints the observed number.
pub(crate) fn is_explained(
    builder: &ProbeBuilder,
    observation: &Observation,
    faults: &[Fault],
) -> bool {
    match faults {
        [] => observation.result.is_correct(),
        _ => observation
            .result
            .printed
            .is_some_and(|printed| builder.predict(&observation.probe, faults) == Some(printed)),
    }
}

/// The simplest set of faults that reproduces the number of every short walk, which may be empty.
/// `None` if there is no such set, or no walk gave a number.
pub(crate) fn fit_short_walks(builder: &ProbeBuilder, evidence: &Evidence) -> Option<Vec<Fault>> {
    let samples = evidence.short_walks.iter().filter_map(|Observation { probe, result }| {
        Some((builder.build_puzzle(probe)?, result.printed?))
    });
    let samples: Vec<(Puzzle, u64)> = samples.collect();
    let fits = |faults: &Vec<Fault>| {
        let is_match = |(puzzle, printed): &(Puzzle, u64)| {
            faults::password(puzzle, builder.part, faults) == Some(*printed)
        };
        let within_net = samples
            .iter()
            .filter(|(puzzle, _)| faults::password_with(puzzle, faults, |_| None).is_some());
        // Otherwise a fault could fit by steering every walk that contradicts it across an edge.
        let is_observed = |fault: &Fault| {
            let others = faults.iter().copied().filter(|other| other != fault).collect_vec();
            within_net.clone().any(|(puzzle, printed)| {
                faults::password(puzzle, builder.part, &others) != Some(*printed)
            })
        };
        samples.iter().all(is_match)
            || within_net.clone().all(is_match)
                && within_net.clone().count() >= MIN_MATCH_COUNT
                && faults.iter().all(is_observed)
    };
    let mut faults = list_models(builder, evidence).find(fits).filter(|_| !samples.is_empty())?;
    let is_other_part = |check: &Observation| is_explained(builder, check, &[Fault::OtherPart]);
    if faults.is_empty() && evidence.other_part_check.as_ref().is_some_and(is_other_part) {
        faults.push(Fault::OtherPart);
    }
    Some(faults)
}

/// The candidate sets of faults, the likeliest first.
fn list_models(builder: &ProbeBuilder, evidence: &Evidence) -> impl Iterator<Item = Vec<Fault>> {
    // A turn after the last count looks like a rotated numbering; only the newline tells them apart.
    let final_turns = [Instruction::Left, Instruction::Right].map(Fault::FinalNewline);
    let final_turns = final_turns.into_iter().filter(|_| evidence.depends_on_final_newline);
    let starts_with_wall = builder.get_start(&[Fault::StartsOnWall]) != builder.puzzle.start();
    let common = final_turns
        .chain(starts_with_wall.then_some(Fault::StartsOnWall))
        .chain(Fault::ANYWHERE)
        .collect_vec();

    let between_parts = Fault::BETWEEN_PARTS.into_iter().filter(|_| builder.part == Part::Two);
    let numberings =
        iproduct!(0..4, 0..4, 0..4, 0..4).map(|values| Fault::MisnumbersFacing(values.into()));
    let rare = between_parts
        .chain([Fault::StripsInput])
        .chain(numberings)
        .chain(infer_starts(builder, evidence).into_iter().map(Fault::WrongStart))
        .collect_vec();
    // A rare fault has free parameters, so it is combined with at most one other.
    let companions = [None].into_iter().chain(common.clone().into_iter().map(Some));
    let with_rare = companions
        .cartesian_product(rare)
        .map(|(other, fault)| other.into_iter().chain([fault]).collect());
    common.into_iter().powerset().chain(with_rare)
}

/// The starts from which a single move on a board without walls ends where the solver's did.
fn infer_starts(builder: &ProbeBuilder, evidence: &Evidence) -> Vec<Orientation> {
    let single_moves = evidence.short_walks.iter().filter_map(|Observation { probe, result }| {
        match probe.path.0[..] {
            [Instruction::Forward(count)]
                if probe.walls == Walls::None && probe.added_walls.is_empty() =>
            {
                Some((count as i32, result.printed?))
            }
            _ => None,
        }
    });
    let starts = single_moves.flat_map(|(count, password)| {
        Orientation::all_with_password(password, builder.puzzle.board()).map(move |end| {
            Orientation { location: end.location - end.facing.offset() * count, ..end }
        })
    });
    // A start one tile before the board is possible: the first step enters it.
    let is_possible = |start: &Orientation| {
        let has_tile = |point| builder.puzzle.board().tile(point).is_some();
        has_tile(start.location)
            || start.facing == Facing::East && has_tile(start.location.step(Facing::East))
    };
    starts.filter(is_possible).unique().collect()
}

/// Removes the `failures` that a fault at every edge explains, and returns those faults.
///
/// A fault must reproduce all failures of its kind, and more than one: otherwise it is a property
/// of particular edges.
pub(super) fn extract_edge_faults(
    builder: &ProbeBuilder,
    known_faults: &[Fault],
    failures: &mut Vec<&EdgeFailure>,
) -> Vec<Fault> {
    // Even with further faults at some edges, a majority shows the other part's wrap rule.
    let other_part = [known_faults, &[Fault::OtherPart]].concat();
    let matching =
        failures.iter().filter(|failure| is_explained(builder, &failure.observation, &other_part));
    if 2 * matching.count() > SEAM_COUNT {
        failures.clear();
        return vec![Fault::OtherPart];
    }
    let kinds: [(_, &[Fault]); 2] = [
        (CrossingKind::Continue, &[Fault::StaleDirection]),
        (CrossingKind::Blocked, &Fault::AT_EDGES),
    ];
    let mut found = Vec::new();
    for (kind, candidates) in kinds {
        let of_kind = failures.iter().filter(|failure| failure.kind == kind).collect_vec();
        let explains_all = |&fault: &Fault| {
            let faults = [known_faults, &[fault]].concat();
            of_kind.len() > 1
                && of_kind
                    .iter()
                    .all(|failure| is_explained(builder, &failure.observation, &faults))
        };
        if let Some(fault) = candidates.iter().copied().find(explains_all) {
            failures.retain(|failure| failure.kind != kind);
            found.push(fault);
        }
    }
    found
}
