//! No command loses or replaces a user's file, or solves one that `diagnose` left behind.

use std::fs;

use crate::*;

/// Diagnoses a wrong solver in `directory`, with `input` on standard input.
fn diagnose_piped(directory: &TempDir, options: &[&str], input: &str) -> OutputAssert {
    let command =
        day22(&["diagnose"]).args(options).arg("--").arg(get_faulty_walker()).arg("from-zero");
    command.current_dir(directory.path()).stdin(input).assert()
}

#[test]
fn counterexample_replaces_only_an_empty_file_or_another_input() {
    let input = read_file(EXAMPLE);
    for (contents, is_replaced) in [
        (input.as_str(), false),
        (&input.replace('\n', "\r\n"), false),
        ("print(42)\n", false),
        ("", true),
        (&read_file(FULL), true),
    ] {
        let directory = create_directory(&[("out.txt", contents)]);
        diagnose_piped(&directory, &["--out", "out.txt"], &input).code(if is_replaced {
            4
        } else {
            2
        });
        assert_eq!(
            read_file(directory.path().join("out.txt")) != contents,
            is_replaced,
            "{contents}"
        );
    }
}

#[test]
fn input_is_not_replaced_even_if_it_is_named_like_a_picture() {
    let input = read_file(EXAMPLE);
    let directory = create_directory(&[("in.svg", &input)]);
    let named = run_in(&directory, &["draw", "--svg", "./in.svg", "in.svg"]).code(2);
    assert_contains(get_stderr(&named), "it is the input");
    day22(&["draw", "--svg", "in.svg"])
        .current_dir(directory.path())
        .stdin(&input)
        .assert()
        .code(2);
    assert_eq!(read_file(directory.path().join("in.svg")), input);
}

#[test]
fn picture_replaces_only_a_writable_svg_and_only_for_a_named_input() {
    let input = read_file(EXAMPLE);
    let directory = create_directory(&[
        ("inputs/day22.txt", &input),
        ("mine.txt", "kept"),
        ("old.svg", "kept"),
    ]);
    for (arguments, status) in [
        (&["mine.txt", "inputs/day22.txt"][..], 2),
        (&["old.svg"], 2),
        (&["old.svg", "inputs/day22.txt"], 0),
    ] {
        run_in(&directory, &[&["draw", "--svg"], arguments].concat()).code(status);
        assert_eq!(read_file(directory.path().join(arguments[0])) == "kept", status != 0);
    }
    let path = directory.path().join("old.svg");
    let mut permissions = path.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    assert_contains(
        get_stderr(&run_in(&directory, &["draw", "inputs/day22.txt", "--svg", "old.svg"]).code(1)),
        "read-only",
    );
}

#[test]
fn failed_drawing_leaves_no_file() {
    let directory =
        create_directory(&[("flat.txt", "...\n\n1"), ("cube.txt", &read_file(EXAMPLE))]);
    run_in(&directory, &["draw", "--svg", "out.svg", "flat.txt"]).code(1);
    let run = run_in(&directory, &["draw", "--svg", "missing/out.svg", "cube.txt"]).code(1);
    assert_contains(get_stderr(&run), "directory missing does not exist");
    assert_eq!(directory.path().read_dir().unwrap().count(), 2);
}

#[test]
fn bad_destination_is_rejected_before_the_solver_runs() {
    let directory = create_directory(&[("input.txt", &read_file(EXAMPLE))]);
    for options in [
        &["--out", "missing/small.txt"][..],
        &["--out", "missing/"],
        &["--svg", "."],
        &["--out", &"x".repeat(300)],
        &["--out", "same.svg", "--svg", "./same.svg"],
        &["--reads", "data.txt", "--out", "./data.txt"],
        &["--out", "input.txt.before-diagnose"],
    ] {
        let arguments = [&["diagnose", "input.txt"], options, &["--", "no-such-solver"]].concat();
        assert_contains(get_stderr(&run_in(&directory, &arguments).failure()), "cannot write");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn write_error_keeps_the_report() {
    let run = diagnose_piped(&create_directory(&[]), &["--out", "/dev/full"], &read_file(EXAMPLE))
        .code(4);
    assert_contains(get_stdout(&run), "Cause: from-zero");
    assert_contains(get_stderr(&run), "cannot write /dev/full");
}

#[test]
fn picture_can_be_sent_to_the_null_device() {
    day22(&["draw", EXAMPLE, "--svg", if cfg!(windows) { "NUL" } else { "/dev/null" }])
        .assert()
        .success();
}

#[test]
fn every_command_rejects_a_path_with_a_leftover_backup() {
    for (backup, hint) in [(read_file(FULL), "restore it"), (String::new(), "save your input")] {
        let path = "inputs/private/day22.txt";
        let directory = create_directory(&[
            (path, &read_file(EXAMPLE)),
            (&format!("{path}.before-diagnose"), &backup),
        ]);
        let full = get_workspace_root().join(FULL);
        for arguments in [
            &[path][..],
            &[],
            &["trace", path],
            &["diagnose", "--got", "1", path],
            &["diagnose", full.to_str().unwrap(), "--reads", path, "--", "no-such-solver"],
        ] {
            assert_contains(get_stderr(&run_in(&directory, arguments).code(1).stdout_eq("")), hint);
        }
        assert_eq!(read_file(directory.path().join(format!("{path}.before-diagnose"))), backup);
    }
}

#[test]
fn own_binary_reads_the_overridden_file_as_the_solver() {
    let directory = create_directory(&[("input.txt", &read_file(EXAMPLE))]);
    let path = directory.path().join("input.txt");
    let old_time = std::time::SystemTime::UNIX_EPOCH + std::time::Duration::from_hours(24);
    fs::set_times(&path, fs::FileTimes::new().set_modified(old_time)).unwrap();
    run_in(&directory, &["diagnose", "--reads", "input.txt", "--", BINARY, "input.txt"]).success();
    assert!(path.metadata().unwrap().modified().unwrap() > old_time, "a build would not notice");
}
