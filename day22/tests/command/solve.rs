//! The `solve` subcommand.

use std::fs::File;

use day22::{Answers, reference};
use serde_json::json;

use crate::*;

fn compute_answers(file: &str) -> Answers {
    reference::solve(&read_file(file)).unwrap()
}

fn format_answers(file: &str) -> String {
    let Answers { part1, part2 } = compute_answers(file);
    format!("Part 1: {part1}\nPart 2: {part2}\n")
}

#[test]
fn input_comes_from_a_file_or_a_pipe() {
    day22(&[EXAMPLE]).assert().success().stdout_eq(format_answers(EXAMPLE)).stderr_eq("");
    day22(&["-"]).stdin(read_file(EXAMPLE)).assert().success().stdout_eq(format_answers(EXAMPLE));
    day22(&[]).stdin(read_file(EXAMPLE)).assert().success().stdout_eq(format_answers(EXAMPLE));
}

#[test]
fn private_input_is_the_default_before_the_generated_one() {
    let (generated, private) = (
        ("inputs/day22.txt", &*read_file(FULL)),
        ("inputs/private/day22.txt", &*read_file(EXAMPLE)),
    );
    for (files, path, source) in
        [(&[generated][..], generated.0, FULL), (&[generated, private], private.0, EXAMPLE)]
    {
        let run = run_in(&create_directory(files), &[]).success();
        run.stdout_eq(format_answers(source)).stderr_eq(format!("reading {path}\n"));
    }
    assert_contains(get_stderr(&run_in(&create_directory(&[]), &[]).code(1)), "`day22 FILE`");
}

#[test]
fn solve_subcommand_with_quiet_prints_only_numbers() {
    let [example, full] = [EXAMPLE, FULL].map(compute_answers);
    let expected =
        format!("{}\n{}\n{}\n{}\n", example.part1, example.part2, full.part1, full.part2);
    day22(&["solve", "--quiet", EXAMPLE, FULL])
        .assert()
        .success()
        .stdout_eq(expected)
        .stderr_eq("");
}

#[test]
fn misspelt_or_misplaced_subcommand_gets_a_suggestion_unless_it_names_a_file() {
    for arguments in
        [&["tarce", EXAMPLE][..], &["--part", "1", "trace", EXAMPLE], &["trac", "--junctions"]]
    {
        assert_contains(
            get_stderr(&day22(arguments).assert().code(2).stdout_eq("")),
            "'day22 trace",
        );
    }
    run_in(&create_directory(&[("tarce", &read_file(EXAMPLE))]), &["tarce"]).success();
}

#[test]
fn utf16_gives_the_same_answers() {
    let text = format!("\u{feff}{}", read_file(EXAMPLE).replace('\n', "\r\n"));
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<u8> = text.encode_utf16().flat_map(order).collect();
        day22(&[]).stdin(bytes).assert().success().stdout_eq(format_answers(EXAMPLE));
    }
}

#[test]
fn bad_file_does_not_stop_the_others() {
    let run = day22(&[EXAMPLE, "missing.txt", "inputs", FULL]).assert().code(1);
    assert_eq!(
        get_stdout(&run),
        format!("{EXAMPLE}:\n{}{FULL}:\n{}", format_answers(EXAMPLE), format_answers(FULL))
    );
    assert_eq!(get_stderr(&run).lines().count(), 2);
}

#[test]
fn json_has_an_object_for_each_file() {
    let run = day22(&["--json", "--part", "2", EXAMPLE, "-"]).stdin("..\n\n1x").assert().code(1);
    let [solved, rejected] = &parse_json_lines(&run)[..] else { panic!("{}", get_stdout(&run)) };
    assert_eq!(solved, &json!({ "file": EXAMPLE, "part2": compute_answers(EXAMPLE).part2 }));
    assert_eq!((&rejected["line"], &rejected["column"]), (&json!(3), &json!(2)));
    assert!(rejected["error"].as_str().unwrap().contains("'x'"));
}

#[test]
fn durations_go_to_stderr_or_json() {
    let run = day22(&["--time", EXAMPLE]).assert().success().stdout_eq(format_answers(EXAMPLE));
    assert!(get_stderr(&run).contains("parsed in"));
    let object = &parse_json_lines(&day22(&["--time", "--json", EXAMPLE]).assert().success())[0];
    assert!(object["parse_seconds"].is_f64(), "{object}");
    assert!(object["solve_seconds"].is_f64(), "{object}");
}

#[test]
fn flat_board_requires_part_1_option() {
    let run = day22(&[]).stdin("...\n\n1").assert().code(1).stdout_eq("");
    assert_contains(get_stderr(&run), "--part 1");
    assert_eq!(get_stderr(&run).matches("error").count(), 1);
    day22(&["--part", "1"]).stdin("...\n\n1").assert().success().stdout_eq("Part 1: 1008\n");
}

#[test]
fn error_in_a_long_line_gets_a_caret_in_an_excerpt() {
    let text = format!("..\n\n{}X{}", "1R".repeat(2000), "2L".repeat(1000));
    let run = day22(&[]).stdin(text).assert().code(1);
    let lines: Vec<_> = get_stderr(&run).lines().collect();
    assert_contains(lines[0], "line 3, column 4001");
    assert!(lines[1].len() <= 80, "{}", lines[1]);
    assert_eq!(lines[1].find('X'), lines[2].find('^'));
}

#[test]
fn rejected_inputs_get_a_hint() {
    for (text, hint) in [
        (read_file("inputs/day23.txt"), "looks like a day 23 input"),
        (read_file(FULL).trim().into(), "lost its leading spaces"),
        ("You must log in first.\n".into(), "log-in message"),
        ("<!DOCTYPE html>".into(), "web page"),
        ("\t..\n\n1".into(), "tabs"),
        ("404 Not Found\n".into(), "server's error message"),
        ("\0GITCRYPT\0abc".into(), "encrypted"),
        ("-----BEGIN PGP MESSAGE-----\n".into(), "encrypted"),
        ("\u{fffd}\r\u{4}\u{fffd}\u{fffd}a\u{fffd}".into(), "binary data"),
    ] {
        assert!(get_stderr(&day22(&[]).stdin(text).assert().code(1)).contains(hint), "{hint}");
    }
}

#[test]
fn control_characters_are_escaped() {
    let name = "a\u{1b}[2J\u{9b}\u{7}b";
    for run in [
        day22(&[]).stdin(format!(".{name}\n\n1")),
        day22(&[name]),
        day22(&["--json", name]),
        day22(&[&format!("--{name}")]),
    ] {
        let run = run.env("CLICOLOR_FORCE", "").env("NO_COLOR", "1").assert().failure();
        let all = [get_stdout(&run), get_stderr(&run)].concat();
        assert!(!all.contains(|c: char| c.is_control() && c != '\n'), "{all:?}");
    }
}

#[test]
fn usage_error_exits_with_2() {
    day22(&["--part", "3"]).assert().code(2);
    day22(&["generate", "--side", "100000"]).assert().code(2).stdout_eq("");
}

#[test]
fn oversized_file_is_rejected() {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("huge.txt");
    File::create(&path).unwrap().set_len((256 << 20) + 1).unwrap();
    assert!(get_stderr(&day22(&[]).arg(path).assert().code(1)).contains("256 MiB"));
}

#[test]
fn closed_pipe_is_not_an_error() {
    for arguments in [&[FULL][..], &["trace", FULL], &["generate"], &["completions", "bash"]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_day22"));
        let output = command
            .current_dir(get_workspace_root())
            .args(arguments)
            .stdout(writer)
            .output()
            .unwrap();
        OutputAssert::new(output).success().stderr_eq("");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn full_disk_gives_one_error_line() {
    for arguments in [&[FULL][..], &["trace", FULL], &["explain", FULL], &["generate"]] {
        let full = File::options().write(true).open("/dev/full").unwrap();
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_day22"));
        let output = command
            .current_dir(get_workspace_root())
            .args(arguments)
            .stdout(full)
            .output()
            .unwrap();
        assert_eq!(get_stderr(&OutputAssert::new(output).code(1)).lines().count(), 1);
    }
}
