//! Tests of the `day22` command, and with it of the driver that both days share.

mod diagnose;
mod docs;
mod files;
#[cfg(unix)]
mod processes;
mod solve;
mod tools;

use std::path::{Path, PathBuf};
use std::process::Stdio;

use snapbox::cmd::{Command, OutputAssert};
use tempfile::TempDir;

const EXAMPLE: &str = "inputs/day22-example.txt";
const FULL: &str = "inputs/day22.txt";
const BINARY: &str = env!("CARGO_BIN_EXE_day22");

fn get_workspace_root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// The command, run from the workspace root with a pipe as standard input.
fn day22(arguments: &[&str]) -> Command {
    Command::new(BINARY).current_dir(get_workspace_root()).args(arguments)
}

/// The command, run in `directory` with nothing as standard input.
fn create_std_command(
    directory: &(impl AsRef<Path> + ?Sized),
    arguments: &[&str],
) -> std::process::Command {
    let mut command = std::process::Command::new(BINARY);
    command.current_dir(directory).args(arguments).stdin(Stdio::null());
    command
}

fn run_in(directory: &(impl AsRef<Path> + ?Sized), arguments: &[&str]) -> OutputAssert {
    OutputAssert::new(create_std_command(directory, arguments).output().unwrap())
}

/// A temporary directory with these relative paths and contents.
fn create_directory(files: &[(&str, &str)]) -> TempDir {
    let directory = tempfile::tempdir().unwrap();
    for (name, contents) in files {
        let path = directory.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, contents).unwrap();
    }
    directory
}

fn read_file(path: impl AsRef<Path>) -> String {
    std::fs::read_to_string(get_workspace_root().join(path)).unwrap()
}

fn get_stdout(run: &OutputAssert) -> &str {
    str::from_utf8(&run.get_output().stdout).unwrap()
}

fn get_stderr(run: &OutputAssert) -> &str {
    str::from_utf8(&run.get_output().stderr).unwrap()
}

#[track_caller]
fn assert_contains(text: &str, expected: &str) {
    assert!(text.contains(expected), "expected {expected:?} in:\n{text}");
}

fn parse_json_lines(run: &OutputAssert) -> Vec<serde_json::Value> {
    get_stdout(run).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The example solver, which `cargo test` builds.
fn get_faulty_walker() -> PathBuf {
    Path::new(BINARY)
        .with_file_name("examples")
        .join("faulty_walker")
        .with_extension(std::env::consts::EXE_EXTENSION)
}
