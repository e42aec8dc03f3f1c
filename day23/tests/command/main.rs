//! Tests of the `day23` command. What it shares with `day22` is tested there.

mod diagnose;
mod docs;

use day23::{Answers, Puzzle, reference};
use serde_json::{Value, json};
use snapbox::cmd::{Command, OutputAssert};

const FULL: &str = include_str!("../../../inputs/day23.txt");
const EXAMPLE: &str = include_str!("../../../inputs/day23-example.txt");
const BINARY: &str = env!("CARGO_BIN_EXE_day23");
const TINY: &str = "#.###\n#...#\n#.#^#\n#...#\n#.###\n";

fn day23(arguments: &[&str], input: &str) -> OutputAssert {
    Command::new(BINARY).args(arguments).stdin(input).assert()
}

fn get_stdout(run: &OutputAssert) -> &str {
    str::from_utf8(&run.get_output().stdout).unwrap()
}

fn get_stderr(run: &OutputAssert) -> &str {
    str::from_utf8(&run.get_output().stderr).unwrap()
}

/// The standard output of a run that must succeed.
fn get_output(arguments: &[&str], input: &str) -> String {
    get_stdout(&day23(arguments, input).success()).to_owned()
}

#[track_caller]
fn assert_contains(text: &str, expected: &str) {
    assert!(text.contains(expected), "expected {expected:?} in:\n{text}");
}

#[test]
fn both_parts_are_printed() {
    let Answers { part1, part2 } = reference::solve(EXAMPLE).unwrap();
    assert_eq!(get_output(&[], EXAMPLE), format!("Part 1: {part1}\nPart 2: {part2}\n"));
}

#[test]
fn part_without_a_hike_does_not_hide_the_other() {
    let run = day23(&[], ".\n^\n.").code(1).stdout_eq("Part 2: 2\n");
    assert!(get_stderr(&run).contains("part 1 has no hike"));
}

#[test]
fn other_day_is_recognised() {
    let run = day23(&[], include_str!("../../../inputs/day22.txt")).code(1);
    assert!(get_stderr(&run).contains("looks like a day 22 input"));
}

#[test]
fn bounds_replace_the_answer_at_a_limit() {
    let wide = get_output(&["generate", "--size", "40", "--spacing", "12"], "");
    for (option, value) in [("--time-limit", "1"), ("--memory-limit", "10")] {
        let run = day23(&["--json", option, value], &wide).code(3);
        let object: Value = serde_json::from_slice(&run.get_output().stdout).unwrap();
        assert!(object["part1"].is_u64(), "{object}");
        assert_eq!(object.get("part2"), None);
        let (lower, upper) = (&object["part2_at_least"], &object["part2_at_most"]);
        let message = get_stderr(&run);
        assert!(message.contains(&format!("at least {lower} steps, at most {upper}")), "{message}");
        assert!(message.contains(option));
    }
}

#[test]
fn unproven_hike_requires_the_best_option() {
    let wide = get_output(&["generate", "--size", "40", "--spacing", "12"], "");
    day23(&["trace", "--memory-limit", "9"], &wide).code(3).stdout_eq("");
    let run = day23(&["trace", "--best", "--json", "--memory-limit", "9"], &wide).code(3);
    let steps = get_stdout(&run).lines().count() - 1;
    assert!(get_stderr(&run).contains(&format!("at least {steps} steps")));
    let picture = day23(&["draw", "--best", "--svg", "-", "--time-limit", "1"], &wide).code(3);
    assert!(get_stdout(&picture).contains("not proven"));
}

#[cfg(unix)]
#[test]
fn ctrl_c_ends_a_search_with_its_bounds() {
    let directory = tempfile::tempdir().unwrap();
    std::fs::write(
        directory.path().join("wide"),
        get_output(&["generate", "--size", "60", "--spacing", "12"], ""),
    )
    .unwrap();
    let mut command = std::process::Command::new(BINARY);
    command
        .current_dir(&directory)
        .args(["--part", "2", "wide"])
        .stderr(std::process::Stdio::piped());
    let child = command.spawn().unwrap();
    // The search has begun once it has a second thread.
    let count = format!("(ls /proc/{0}/task || ps -M -p {0} | tail -n +2) | wc -l", child.id());
    let interrupt = format!(
        "n=0; until [ $( {count}) -gt 1 ] || [ $((n += 1)) -gt 3000 ]; do sleep 0.01; done; kill -INT {}",
        child.id()
    );
    Command::new("sh").args(["-c", &interrupt]).assert().success();
    let run = OutputAssert::new(child.wait_with_output().unwrap()).code(130);
    assert!(get_stderr(&run).contains("interrupted: at least"));
}

#[test]
fn tools_obey_the_memory_limit() {
    let room = get_output(&["generate", "--shape", "field", "--size", "401", "--forest", "0"], "");
    day23(&["explain", "--memory-limit", "12"], &room).code(3).stdout_eq("");
    let diagnosis =
        day23(&["diagnose", "--json", "--got", "5", "--memory-limit", "4"], EXAMPLE).code(3);
    assert_contains(get_stdout(&diagnosis), "\"error\":");
    let tree = get_output(&["generate", "--shape", "braided", "--size", "401", "--loops", "0"], "");
    day23(&["trace", "--memory-limit", "12"], &tree).success();
    day23(&["draw", "--svg", "-", "--memory-limit", "12"], &tree).code(3).stdout_eq("");
}

#[cfg(target_os = "linux")]
#[test]
fn allocation_failure_stops_the_search() {
    let field =
        get_output(&["generate", "--shape", "field", "--size", "500", "--forest", "0.1"], "");
    let limited = Command::new("sh").args(["-c", "ulimit -v 150000; exec $0", BINARY]);
    assert_contains(get_stderr(&limited.stdin(field).assert().code(3)), "at most");
}

#[test]
fn corridors_are_available_as_json() {
    let graph: Value = serde_json::from_str(&get_output(&["explain", "--json"], TINY)).unwrap();
    assert_eq!(
        (&graph["start"], &graph["points"][1]),
        (&json!(1), &json!({ "point": 2, "row": 2, "column": 2 }))
    );
    let one_way = json!({ "from": 3, "to": 2, "length": 6, "part1": "one-way" });
    assert!(graph["corridors"].as_array().unwrap().contains(&one_way));
    let corridors = get_output(&["trace", "--junctions", "--json"], TINY);
    let second: Value = serde_json::from_str(corridors.lines().nth(1).unwrap()).unwrap();
    assert_eq!(
        second,
        json!({ "from": 2, "to": 3, "length": 6, "step": 7, "row": 4, "column": 2 })
    );
    assert_eq!(corridors.lines().count(), 3);
}

#[test]
fn trace_lists_each_tile() {
    let lines = get_output(&["trace", "--json"], TINY);
    let lines: Vec<Value> = lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(lines.len(), 9);
    assert_eq!(lines[0], json!({ "step": 0, "row": 1, "column": 2 }));
    assert_eq!(lines[4], json!({ "step": 4, "row": 3, "column": 4 }));
    assert!(get_output(&["trace", "--part", "1"], TINY).ends_with("       4      5       2\n"));
}

#[test]
fn explain_lists_corridors_and_marks_the_hike() {
    let table = get_output(&["explain"], TINY);
    assert_contains(&table, "    3      2       6  one-way\n");
    assert_contains(&table, "    2      3       2  two-way\n");
    let dot = get_output(&["explain", "--dot"], TINY);
    assert_contains(&dot, "3 -> 2 [label=\"6\", color=red");
    assert_contains(&dot, "2 -> 3 [label=\"2\", dir=none]");
}

#[test]
fn piped_drawing_is_plain() {
    assert_eq!(get_output(&["draw"], TINY), "#S###\n#OOO#\n#.#O#\n#OOO#\n#O###\n");
}

#[test]
fn generate_makes_each_shape() {
    assert_eq!(get_output(&["generate"], ""), FULL);
    assert_eq!(
        get_output(&["generate", "--shape", "field", "--size", "4x3", "--forest", "0"], ""),
        "#.##\n#..#\n##.#\n"
    );
    let braided: Puzzle = get_output(&["generate", "--shape", "braided"], "").parse().unwrap();
    assert_eq!(braided.maze().width(), 141);
    day23(&["generate", "--loops", "3"], "").code(2);
    day23(&["generate", "--size", "100000"], "").code(2);
}
