use std::process::ExitStatus;

use common::cli::AbnormalExit;
use day22::generate::Recipe;
use day22::{Facing, Instruction, Part, Puzzle};

use super::*;
use crate::diagnose::probe::{Path, Probe, Walls};
use crate::seams::NetView;

const INPUT_ANSWER: u64 = 90_271;

/// Calls `check` with the diagnosis of `evidence` about the default generated input.
fn check_diagnosis(evidence: impl Fn(&ProbeBuilder) -> Evidence, check: impl Fn(Diagnosis)) {
    let text = Recipe::default().generate().unwrap();
    let puzzle: Puzzle = text.parse().unwrap();
    let builder = ProbeBuilder::new(&puzzle, Part::Two, text);
    check(analyse(&builder, &evidence(&builder)));
}

/// `printed` is `None` for a crash.
fn create_result(expected: u64, printed: Option<u64>) -> RunResult {
    RunResult::new(
        expected,
        printed,
        printed.is_none().then_some(AbnormalExit::Crash(ExitStatus::default())),
    )
}

/// The path `23R14` ends at row 15, column 74, facing south: password 15297.
fn observe_short_walk(printed: Option<u64>) -> Observation {
    let probe = Probe::new(Path::from_count(23).append_move(Instruction::Right, 14), Walls::None);
    Observation { probe, result: create_result(15_297, printed) }
}

fn create_failure(builder: &ProbeBuilder, edge: Edge, printed: Option<u64>) -> EdgeFailure {
    EdgeFailure {
        edge,
        exit: builder.get_net().unwrap().get_exit(edge, 12),
        kind: CrossingKind::Enter,
        observation: observe_short_walk(printed),
        controls: vec![observe_short_walk(Some(15_297))],
        second_lane: None,
        confirmation: None,
    }
}

fn create_evidence(printed: Option<u64>, short_walk: Option<u64>) -> Evidence {
    let input_result = create_result(INPUT_ANSWER, printed);
    Evidence {
        input_result,
        short_walks: vec![observe_short_walk(short_walk)],
        ..Evidence::default()
    }
}

const EDGE: Edge = Edge { face: 5, facing: Facing::East };

#[test]
fn failed_probe_alone_does_not_fault_a_correct_solver() {
    check_diagnosis(
        |_| create_evidence(Some(INPUT_ANSWER), Some(14_293)),
        |diagnosis| {
            assert_eq!(diagnosis.faults, []);
            assert!(diagnosis.counterexample.is_none());
            assert!(diagnosis.has_unconfirmed_failure);
        },
    );
}

#[test]
fn fault_is_named_and_an_unexplained_input_is_flagged() {
    for (printed, is_unexplained) in [(INPUT_ANSWER - 1004, false), (5000, true)] {
        check_diagnosis(
            |_| create_evidence(Some(printed), Some(14_293)),
            |diagnosis| {
                assert_eq!(diagnosis.faults, [Fault::FromZero { row: true, column: true }]);
                assert_eq!(diagnosis.is_input_unexplained, is_unexplained);
                assert!(diagnosis.counterexample.is_some());
            },
        );
    }
}

#[test]
fn extra_turn_is_a_newline_fault_only_if_the_newline_matters() {
    for (depends_on_final_newline, expected) in
        [(true, Fault::FinalNewline(Instruction::Right)), (false, Fault::FacingFromNorth)]
    {
        check_diagnosis(
            |_| Evidence { depends_on_final_newline, ..create_evidence(Some(1), Some(15_298)) },
            |diagnosis| assert_eq!(diagnosis.faults, [expected]),
        );
    }
}

#[test]
fn edge_is_wrong_only_if_its_control_passes_and_its_confirmation_fails() {
    for (control, confirmation, expected_count) in
        [(Some(15_297), None, 1), (None, None, 0), (Some(15_297), Some(15_297), 0)]
    {
        check_diagnosis(
            |builder| {
                let failure = EdgeFailure {
                    controls: vec![observe_short_walk(control)],
                    confirmation: Some(observe_short_walk(confirmation)),
                    ..create_failure(builder, EDGE, None)
                };
                Evidence {
                    edge_failures: vec![failure],
                    ..create_evidence(Some(INPUT_ANSWER), Some(15_297))
                }
            },
            |diagnosis| {
                assert_eq!(diagnosis.wrong_edges.len(), expected_count);
                assert_eq!(diagnosis.counterexample.is_some(), expected_count > 0);
            },
        );
    }
}

#[test]
fn crash_at_every_seam_blames_none_but_wrong_numbers_blame_all() {
    for (printed, expected_count) in [(None, 0), (Some(2004), 14)] {
        check_diagnosis(
            |builder| {
                let seams =
                    NetView::list_edges().filter(|&edge| builder.get_net().unwrap().is_seam(edge));
                let edge_failures =
                    seams.map(|edge| create_failure(builder, edge, printed)).collect();
                Evidence { edge_failures, ..create_evidence(printed, Some(15_297)) }
            },
            |diagnosis| assert_eq!(diagnosis.wrong_edges.len(), expected_count),
        );
    }
}

/// A solver that adds 2 to every answer. On single moves that looks like a wrong number for east, and
/// swapped turns would lead the other walks across an edge.
#[test]
fn fault_that_no_matching_walk_shows_is_not_named() {
    let create_offset_evidence = |builder: &ProbeBuilder| {
        let south = Path::from_count(23).append_move(Instruction::Right, 14);
        let west = south.clone().append_move(Instruction::Right, 8);
        let paths = [south, west].into_iter().chain([23, 3, 14].map(Path::from_count));
        let short_walks = paths.map(|path| {
            let probe = Probe::new(path, Walls::None);
            let expected = builder.predict(&probe, &[]).unwrap();
            Observation { probe, result: create_result(expected, Some(expected + 2)) }
        });
        Evidence {
            short_walks: short_walks.collect(),
            ..create_evidence(Some(INPUT_ANSWER + 2), None)
        }
    };
    check_diagnosis(create_offset_evidence, |diagnosis| assert_eq!(diagnosis.faults, []));
}
