//! `diagnose` and the solver's process: its input and output, how it ends, and signals.

use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::ExitStatusExt;
use std::process::Child;
use std::time::{Duration, Instant};

use serde_json::json;

use crate::*;

const WAIT_TIMEOUT: Duration = Duration::from_mins(1);

/// Diagnoses a shell script that has the example solver as `$0`, and the input as `$1`.
fn diagnose_script(options: &[&str], script: &str) -> Command {
    day22(&["diagnose"])
        .args(options)
        .args(["--", "sh", "-c", script])
        .arg(get_faulty_walker())
        .arg("{}")
}

#[track_caller]
fn wait_until(mut condition: impl FnMut() -> bool) {
    let start_time = Instant::now();
    while !condition() {
        assert!(start_time.elapsed() < WAIT_TIMEOUT, "timed out");
        std::thread::sleep(Duration::from_millis(5));
    }
}

fn wait_for_exit(child: &mut Child) -> std::process::ExitStatus {
    wait_until(|| child.try_wait().unwrap().is_some());
    child.wait().unwrap()
}

fn send_signal(name: &str, process_id: impl std::fmt::Display) -> OutputAssert {
    Command::new("sh").args(["-c", &format!("kill -{name} {process_id}")]).assert()
}

/// Starts `diagnose --reads data.txt` under `launcher`, and returns once its solver is running. The
/// solver writes its process id to `started`, and is correct once the file `resume` exists.
fn start_blocked_diagnosis(directory: &TempDir, launcher: &str) -> Child {
    let script = r#"echo $$ > id; mv id started; until [ -e resume ]; do sleep 0.02; done; "$0" none data.txt"#;
    let mut command = std::process::Command::new(launcher);
    command
        .args([BINARY, "diagnose", "--reads", "data.txt"])
        .arg(get_workspace_root().join(EXAMPLE));
    command.args(["--", "sh", "-c", script]).arg(get_faulty_walker());
    let child =
        command.current_dir(directory).stdin(Stdio::null()).stdout(Stdio::null()).spawn().unwrap();
    wait_until(|| directory.path().join("started").exists());
    child
}

#[test]
fn labelled_answer_counts_unless_a_line_is_selected() {
    let script = r#""$0" none "$1" | sed s/Part.2/best/; "$0" from-zero "$1""#;
    assert_contains(
        get_stdout(&diagnose_script(&[EXAMPLE], script).assert().code(4)),
        "its line \"Part 2: ",
    );
    diagnose_script(&["--line", "best", EXAMPLE], script).assert().success();
}

#[test]
fn output_is_read_to_its_end() {
    for script in [
        r#""$0" none "$1"; echo done > /dev/stdout"#,
        r#"answer=$("$0" none "$1"); (sleep 0.05; echo "$answer") &"#,
        r#""$0" none "$1"; sleep 99 &"#,
    ] {
        diagnose_script(&[EXAMPLE], script).assert().success();
    }
}

#[test]
fn answer_position_is_learned_after_a_wrong_first_run() {
    let script = r#""$0" backwards-seam "$1" | sed s/Part.2:/got/; echo checksum $(wc -c < "$1")"#;
    let report = &parse_json_lines(&diagnose_script(&["--json", FULL], script).assert().code(4))[0];
    assert_eq!((&report["printed"], report["seams"].as_array().unwrap().len()), (&json!(98332), 2));
}

#[test]
fn output_without_an_answer_is_quoted() {
    assert_contains(
        get_stdout(&diagnose_script(&[EXAMPLE], "echo no path found").assert().code(1)),
        "  no path found",
    );
}

#[test]
fn answer_does_not_excuse_a_crash_or_a_hang() {
    let crash = diagnose_script(&[EXAMPLE], r#""$0" none "$1"; exit 3"#).assert().code(1);
    assert_contains(get_stdout(&crash), "and then crashed");
    let script = format!(r#""$0" none "$1"; ! cmp -s "$1" {EXAMPLE} || sleep 99"#);
    let hang = diagnose_script(&["--timeout", "2", EXAMPLE], &script).assert().code(1);
    assert_contains(get_stdout(&hang), "and then timed out");
}

#[test]
fn solver_that_always_hangs_costs_three_runs() {
    let run =
        diagnose_script(&["--json", "--timeout", "0.1", EXAMPLE], "sleep 99").assert().code(1);
    assert_eq!(parse_json_lines(&run)[0]["runs"], 3);
}

#[test]
fn endless_output_is_stopped() {
    let script = format!(r#"! cmp -s "$1" {EXAMPLE} || yes; "$0" none "$1""#);
    assert_contains(
        get_stdout(&diagnose_script(&[EXAMPLE], &script).assert().code(1)),
        "more than 64 MiB",
    );
}

#[test]
fn dependence_on_the_file_format_is_named() {
    let example = read_file(EXAMPLE);
    for (text, condition, cause) in [
        (format!("\u{feff}{example}"), "! grep -q '\u{feff}'", "byte-order-mark"),
        (example.replace('\n', "\r\n"), "! grep -q '\r'", "crlf"),
        (example.clone(), "grep -q '\r'", "crlf"),
    ] {
        let script = format!(r#"{condition} "$1" && "$0" none "$1""#);
        let run = diagnose_script(&["--json"], &script).stdin(text).assert().code(1);
        assert_eq!(parse_json_lines(&run)[0]["causes"], json!([cause]));
    }
}

#[test]
fn unusable_temporary_directory_is_named() {
    let run = diagnose_script(&[EXAMPLE], "true").env("TMPDIR", "/missing").assert().code(1);
    assert_contains(get_stderr(&run), "cannot create a temporary directory in /missing");
}

#[test]
fn signal_ends_the_solver_and_restores_the_file() {
    for (name, signal) in [("INT", None), ("TERM", Some(15)), ("HUP", Some(1))] {
        let directory = create_directory(&[("data.txt", "original")]);
        let mut child = start_blocked_diagnosis(&directory, "env");
        send_signal(name, child.id()).success();
        let status = wait_for_exit(&mut child);
        assert_eq!((status.signal(), status.code()), (signal, signal.is_none().then_some(130)));
        send_signal("0", read_file(directory.path().join("started"))).failure();
        assert_eq!(read_file(directory.path().join("data.txt")), "original");
        assert_eq!(directory.path().read_dir().unwrap().count(), 2);
    }
}

#[test]
fn ignored_hangup_stays_ignored() {
    let directory = create_directory(&[]);
    let mut child = start_blocked_diagnosis(&directory, "nohup");
    send_signal("HUP", child.id()).success();
    std::fs::write(directory.path().join("resume"), "").unwrap();
    assert_eq!(wait_for_exit(&mut child).code(), Some(0));
    assert!(!directory.path().join("data.txt").exists());
}

#[test]
fn overridden_file_is_private_and_exclusive() {
    let directory = create_directory(&[("data.txt", "original")]);
    let path = directory.path().join("data.txt");
    std::fs::set_permissions(&path, PermissionsExt::from_mode(0o600)).unwrap();
    let mut child = start_blocked_diagnosis(&directory, "env");
    assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    let example = get_workspace_root().join(EXAMPLE);
    let second = ["diagnose", "--reads", "data.txt", example.to_str().unwrap(), "--", "true"];
    for arguments in [&second[..], &["data.txt"]] {
        assert_contains(
            get_stderr(&run_in(&directory, arguments).code(1)),
            "another `diagnose --reads` is using",
        );
    }
    std::fs::write(directory.path().join("resume"), "").unwrap();
    assert_eq!(wait_for_exit(&mut child).code(), Some(0));
    assert_eq!(read_file(path), "original");
}

#[test]
fn temporary_copy_is_private() {
    diagnose_script(&[EXAMPLE], r#"ls -l "$1" | grep -q '^-rw-------' && "$0" none "$1""#)
        .assert()
        .success();
}

#[test]
fn file_left_by_a_killed_run_is_rejected_under_any_name() {
    for files in [&[("data.txt", "original")][..], &[]] {
        let directory = create_directory(files);
        let mut child = start_blocked_diagnosis(&directory, "env");
        child.kill().unwrap();
        wait_for_exit(&mut child);
        send_signal("KILL", read_file(directory.path().join("started"))).success();
        std::os::unix::fs::symlink("data.txt", directory.path().join("link")).unwrap();
        for name in ["data.txt", "link"] {
            assert_contains(
                get_stderr(&run_in(&directory, &[name]).code(1)),
                "may hold a generated input",
            );
        }
        if cfg!(target_os = "linux") {
            let redirected = std::fs::File::open(directory.path().join("data.txt")).unwrap();
            OutputAssert::new(
                create_std_command(&directory, &[]).stdin(redirected).output().unwrap(),
            )
            .code(1);
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn descendant_in_its_own_session_is_killed() {
    let directory = create_directory(&[]);
    let script = r"setsid sh -c 'echo $$ >> ids; exec sleep 99' > /dev/null 2>&1 & wait";
    let example = get_workspace_root().join(EXAMPLE);
    run_in(
        &directory,
        &["diagnose", "--timeout", "0.5", example.to_str().unwrap(), "--", "sh", "-c", script],
    )
    .code(1);
    let ids = read_file(directory.path().join("ids"));
    assert_ne!(ids, "");
    for id in ids.lines() {
        send_signal("0", id).failure();
    }
}

#[cfg(target_os = "linux")]
#[test]
fn line_cut_by_a_terminal_is_rejected() {
    use std::io::Write;

    use rustix::pty::{self, OpenptFlags};

    for (turn_count, status) in [(2100, 1), (2000, 0)] {
        let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
        let mut controller = std::fs::File::from(pty::openpt(flags).unwrap());
        pty::unlockpt(&controller).unwrap();
        let terminal = pty::ioctl_tiocgptpeer(&controller, flags).unwrap();
        let mut command = create_std_command(".", &["--part", "1", "-"]);
        let mut child =
            command.stdin(terminal).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        write!(controller, "..\n\n{}\n\x04", "1R".repeat(turn_count)).unwrap();
        assert_eq!(wait_for_exit(&mut child).code(), Some(status));
    }
}
