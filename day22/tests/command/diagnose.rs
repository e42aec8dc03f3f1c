//! `diagnose`, on solvers with known faults.

use day22::faults::Fault;
use itertools::Itertools;
use serde_json::{Value, json};

use crate::*;

fn diagnose(options: &[&str], solver_arguments: &[&str]) -> Command {
    day22(&["diagnose"]).args(options).arg("--").arg(get_faulty_walker()).args(solver_arguments)
}

/// The JSON report for `fault` on `input`, after checking its status and its counterexample.
fn get_report(fault: &str, input: impl Into<Vec<u8>>, status: i32) -> Value {
    let run = diagnose(&["--json"], &[fault]).stdin(input.into()).assert().code(status);
    let report = parse_json_lines(&run).remove(0);
    assert!(report["runs"].as_u64().unwrap() <= 100, "{}", report["runs"]);
    let case = &report["case"];
    assert_eq!(case.is_null(), status == 0);
    if status == 4 {
        let text = case["input"].as_str().unwrap();
        assert_eq!(case["expected"], day22::reference::solve(text).unwrap().part2);
        assert_ne!(case["printed"], case["expected"]);
        let solver = Command::new(get_faulty_walker()).arg(fault).stdin(text);
        solver.assert().stdout_eq(format!("Part 2: {}\n", case["printed"]));
    }
    report
}

#[test]
fn correct_solver_passes_in_30_runs_on_any_net() {
    assert_contains(
        get_stdout(&diagnose(&[FULL], &["none", "{}"]).assert().success()),
        "24 of the",
    );
    assert!(get_report("none", read_file(FULL), 0)["runs"].as_u64() <= Some(30));
    for (net, side) in [("example", "4"), ("1", "1"), ("40", "2"), ("17", "3"), ("64", "70")] {
        let input = day22(&["generate", "--net", net, "--side", side]).assert().success();
        assert_eq!(get_report("none", get_stdout(&input), 0)["verdict"], "right");
    }
}

#[test]
fn each_known_fault_is_named_alone() {
    let names = Fault::all().map(|fault| fault.description()[0]).chain(["wrong-start"]).unique();
    for name in names.filter(|&name| name != "starts-on-wall") {
        let report = get_report(name, read_file(FULL), 4);
        assert_eq!((&report["causes"], &report["seams"]), (&json!([name]), &json!([])));
    }
    assert_eq!(get_report("strips-input", read_file(FULL), 1)["causes"], json!(["strips-input"]));
}

#[test]
fn other_part_is_named_even_if_its_answer_is_wrong() {
    let report = get_report("other-part+long-path", read_file(FULL), 4);
    assert_eq!((&report["causes"], &report["seams"]), (&json!(["other-part"]), &json!([])));
}

#[test]
fn start_on_a_wall_is_a_fault_only_if_the_users_board_has_one() {
    get_report("starts-on-wall", read_file(FULL), 0);
    let walled = read_file(FULL).replacen('.', "#", 1);
    assert_eq!(get_report("starts-on-wall", walled, 4)["causes"], json!(["starts-on-wall"]));
}

#[test]
fn wrong_seams_are_found_behind_other_faults() {
    let seams = json!([{ "face": 2, "edge": "east" }, { "face": 5, "edge": "east" }]);
    for others in [
        &[][..],
        &["turns-at-wall"],
        &["wrong-start"],
        &["digit-by-digit", "drops-last-count", "from-zero"],
    ] {
        let report =
            get_report(&[others, &["backwards-seam"]].concat().join("+"), read_file(FULL), 4);
        let causes = report["causes"].as_array().unwrap().iter().map(|name| name.as_str().unwrap());
        assert_eq!((causes.sorted().collect_vec(), &report["seams"]), (others.to_vec(), &seams));
    }
}

#[test]
fn correct_answer_is_reported_before_a_fault_on_other_inputs() {
    let board = read_file(FULL).split_once("\n\n").unwrap().0.to_owned();
    let run = diagnose(&[], &["backwards-seam"]).stdin(board + "\n\n1R1\n").assert().code(4);
    let lines = get_stdout(&run).lines().collect_vec();
    assert_contains(lines[0], "answer is correct");
    assert_contains(lines[1], "wrong answer for another input");
    assert_contains(
        get_stdout(&run),
        "correct  (149 - r, 99), facing west (2)\n    yours    (r + 100, 99)",
    );
}

#[test]
fn leftover_assertion_blames_no_edge() {
    let run = diagnose(&["--json", FULL], &["asserts-minimum"]).assert();
    assert_eq!(parse_json_lines(&run)[0]["seams"], json!([]));
}

#[test]
fn crash_at_a_seam_is_quoted_first_saved_and_drawn() {
    let directory = tempfile::tempdir().unwrap();
    let [small, svg] = ["small.txt", "small.svg"].map(|name| directory.path().join(name));
    let options = ["--out", small.to_str().unwrap(), "--svg", svg.to_str().unwrap(), FULL];
    let run = diagnose(&options, &["crash-at-seam"]).assert().code(1);
    let (summary, edges) = get_stdout(&run).split_once("Wrong edges").unwrap();
    assert_contains(summary, "no rule for this edge");
    assert_contains(edges, "face 3, west edge");
    assert!(read_file(&small).lines().last().unwrap().len() < 20);
    assert_contains(&read_file(svg), "yours crashed");
    Command::new(get_faulty_walker()).arg("crash-at-seam").arg(small).assert().failure();
}

#[test]
fn unknown_fault_gets_the_first_step_that_differs() {
    let report = get_report("long-path", read_file(FULL), 4);
    assert_eq!((&report["causes"], &report["seams"]), (&json!([]), &json!([])));
    let run = diagnose(&[FULL], &["long-path"]).assert().code(4);
    assert_contains(get_stdout(&run), "The first step that differs is step 1 of move 302.");
}

#[test]
fn wrong_number_alone_gets_possible_causes() {
    let diagnose_number = |number| day22(&["diagnose", FULL, "--got", number]).assert();
    diagnose_number("90271").success();
    let run = diagnose_number("89267").code(4);
    assert_contains(get_stdout(&run), "Possible cause: from-zero");
    assert_contains(get_stdout(&run), "stands for row 89");
    assert_contains(get_stdout(&diagnose_number("145148").code(4)), "add --part 1");
}

#[test]
fn fixed_file_is_detected_overridden_and_restored() {
    let directory = create_directory(&[("input.txt", &read_file(FULL))]);
    let run = |options| {
        diagnose(options, &["fixed-input+swaps-turns"]).current_dir(directory.path()).assert()
    };
    let ignored = run(&["--json", "input.txt"]).code(1);
    assert_contains(get_stderr(&ignored), "--reads");
    assert_eq!(parse_json_lines(&ignored)[0]["runs"], 2);
    assert_contains(
        get_stdout(&run(&["--reads", "input.txt", "input.txt"]).code(4)),
        "swaps-turns",
    );
    assert_eq!(read_file(directory.path().join("input.txt")), read_file(FULL));
    assert_eq!(directory.path().read_dir().unwrap().count(), 1);
}

#[test]
fn hints_name_only_what_applies() {
    let missing = day22(&["diagnose", FULL, "--", "no-such-solver x.py"]).assert().code(1);
    assert_contains(get_stderr(&missing), "cannot run no-such-solver");
    assert_contains(get_stderr(&missing), "remove the quotes");
    let ignored = diagnose(&[FULL], &["none", EXAMPLE, "{}"]).assert().code(1);
    assert!(!get_stderr(&ignored).contains("{}"), "{}", get_stderr(&ignored));
}

#[test]
fn closed_pipe_keeps_the_verdict() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = create_std_command(get_workspace_root(), &["diagnose", EXAMPLE, "--"]);
    command.arg(get_faulty_walker()).arg("from-zero").stdout(writer);
    OutputAssert::new(command.output().unwrap()).code(4).stderr_eq("");
}
