//! `diagnose`, on solvers with known faults.

use std::path::{Path, PathBuf};

use day23::faults::Fault;
use itertools::Itertools;

use crate::*;

pub(crate) fn get_faulty_hiker() -> PathBuf {
    let examples = Path::new(BINARY).with_file_name("examples");
    examples.join("faulty_hiker").with_extension(std::env::consts::EXE_EXTENSION)
}

fn diagnose(options: &[&str], fault: &str, part: &str, input: &str) -> OutputAssert {
    let solver = get_faulty_hiker();
    let command = ["--part", part, "--", solver.to_str().unwrap(), fault, part];
    day23(&[&["diagnose"], options, &command].concat(), input)
}

/// The JSON report of `run`, after checking its counterexample.
fn parse_report(run: &OutputAssert) -> Value {
    let report: Value = serde_json::from_str(get_stdout(run)).unwrap();
    assert!(report["runs"].as_u64().unwrap() <= 40, "{}", report["runs"]);
    if report["verdict"] == "wrong" {
        let case = &report["case"];
        let Answers { part1, part2 } = day23::solve(case["input"].as_str().unwrap()).unwrap();
        assert!([part1, part2].contains(&case["expected"].as_u64().unwrap()));
        assert_ne!(case["printed"].as_u64().unwrap(), case["expected"]);
    }
    report
}

#[test]
fn each_known_fault_is_named_alone() {
    let input = get_output(&["generate", "--size", "4", "--spacing", "12"], "");
    for name in
        Fault::exact().chain([Fault::MissesHikes]).map(|fault| fault.description()[0]).unique()
    {
        let part = if ["ignores-slopes", "misses-a-slope"].contains(&name) { "1" } else { "2" };
        assert_eq!(
            parse_report(&diagnose(&["--json"], name, part, &input).code(4))["causes"],
            json!([name])
        );
    }
    let report = parse_report(&diagnose(&["--json"], "mask-overflow", "2", FULL).code(4));
    assert_eq!(report["causes"], json!(["mask-overflow"]));
}

#[test]
fn correct_solver_passes_even_if_it_relies_on_the_real_shape() {
    for fault in ["none", "needs-36-junctions"] {
        assert_eq!(
            parse_report(&diagnose(&["--json"], fault, "2", FULL).success())["case"],
            Value::Null
        );
    }
}

#[test]
fn fault_is_found_in_a_solver_that_relies_on_the_real_shape() {
    let run = diagnose(&["--json"], "needs-36-junctions+counts-tiles", "2", FULL).code(4);
    assert_eq!(parse_report(&run)["causes"], json!(["counts-tiles"]));
}

#[test]
fn wrong_number_outranks_a_timeout() {
    for (fault, status, causes) in [
        ("too-slow", 1, json!(["too-slow"])),
        ("shortest+too-slow", 4, json!(["shortest", "too-slow"])),
    ] {
        let run = diagnose(&["--json", "--timeout", "2"], fault, "2", FULL).code(status);
        assert_eq!(parse_report(&run)["causes"], causes);
    }
}

#[test]
fn unknown_fault_gets_the_smallest_failing_maze_and_the_difference() {
    let directory = tempfile::tempdir().unwrap();
    let [small, svg] = ["small.txt", "small.svg"].map(|name| directory.path().join(name));
    let options = ["--out", small.to_str().unwrap(), "--svg", svg.to_str().unwrap()];
    let run = diagnose(&options, "many-junctions", "2", FULL).code(4);
    assert_contains(get_stdout(&run), "up to 16 junctions, and fails with 25");
    assert_contains(get_stdout(&run), "(-1)");
    assert!(!get_stdout(&run).contains("Cause"), "{}", get_stdout(&run));
    let puzzle: Puzzle = std::fs::read_to_string(small).unwrap().parse().unwrap();
    assert_eq!((puzzle.trails().decision_points.len(), puzzle.maze().width()), (25, 141));
    assert_contains(&std::fs::read_to_string(svg).unwrap(), "should be");
}

/// No lattice has the user's shape, so the user's own maze is shrunk.
#[test]
fn fault_on_an_irregular_maze_is_shrunk() {
    let input =
        get_output(&["generate", "--shape", "braided", "--size", "15", "--loops", "12"], "");
    let junction_count =
        |text: &str| text.parse::<Puzzle>().unwrap().trails().decision_points.len();
    assert!((21..25).contains(&junction_count(&input)), "{}", junction_count(&input));
    let report = parse_report(&diagnose(&["--json"], "many-junctions", "2", &input).code(4));
    assert!(junction_count(report["case"]["input"].as_str().unwrap()) > 20);
}

#[test]
fn wrong_number_alone_gets_possible_causes() {
    let diagnose_number = |number| day23(&["diagnose", "--json", "--got", number], EXAMPLE);
    diagnose_number("286").success();
    assert_eq!(
        parse_report(&diagnose_number("278").code(4))["causes"],
        json!(["corridor-too-short"])
    );
    assert_eq!(parse_report(&diagnose_number("1").code(4))["causes"], json!([]));
}

#[test]
fn fault_models_obey_the_limits() {
    let wide = get_output(&["generate", "--size", "60", "--spacing", "8"], "");
    let run = day23(&["diagnose", "--part", "1", "--got", "5", "--time-limit", "1"], &wide).code(4);
    assert_contains(get_stdout(&run), "not checked, because the time limit was reached");
}
