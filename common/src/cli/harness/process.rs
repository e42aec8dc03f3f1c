//! One run of the user's solver: starting it, capturing its output, and stopping it.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, ErrorKind, PipeWriter, Read};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::time::{Duration, Instant};
use std::{fmt, thread};

use anyhow::{Context, Result};
use itertools::Itertools;

use super::input_override::{InputOverride, write_private_file};
use crate::cli::error::ErrorReport;
use crate::cli::io::backup::SOLVER_VARIABLE;
use crate::cli::system::process_tree::{ProcessTree, resolve_program};
use crate::cli::system::same_file::resolve_directory;

/// A solver that prints more than this on one stream is killed.
const MAX_OUTPUT_MIB: usize = 64;
/// The maximum time between two checks for a timeout or a signal.
const POLL_INTERVAL: Duration = Duration::from_millis(20);
/// Once the solver has exited and printed something, its pipes may stay open and idle for this long.
/// After that, what holds them open is taken for a background process and not a filter such as `tee`.
const IDLE_PIPE_TIMEOUT: Duration = Duration::from_secs(2);
/// The same after a run that reached [`IDLE_PIPE_TIMEOUT`].
const SHORT_IDLE_PIPE_TIMEOUT: Duration = Duration::from_millis(100);

/// How a run failed to exit with status 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum AbnormalExit {
    /// It exited with this status.
    Crash(ExitStatus),
    /// It was killed after this time.
    Timeout(Duration),
    /// It was killed for printing too much.
    OutputLimitExceeded,
}

/// A verb phrase whose subject is the solver.
impl fmt::Display for AbnormalExit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Crash(status) => write!(f, "crashed ({status})"),
            Self::Timeout(timeout) => write!(f, "timed out after {timeout:.1?}"),
            Self::OutputLimitExceeded => write!(f, "printed more than {MAX_OUTPUT_MIB} MiB"),
        }
    }
}

pub(super) struct ProcessOutput {
    pub(super) stdout: String,
    pub(super) stderr: String,
    pub(super) abnormal_exit: Option<AbnormalExit>,
    pub(super) duration: Duration,
}

/// The user's solver, and the way in which it gets its input.
pub(crate) struct SolverCommand {
    /// The program and its arguments; not empty.
    words: Vec<OsString>,
    input_override: Option<InputOverride>,
    idle_pipe_timeout: Duration,
}

/// The index of a stream (0 for stdout, 1 for stderr), and bytes read from it.
type OutputChunk = (usize, Vec<u8>);

impl SolverCommand {
    pub(crate) fn new(words: Vec<OsString>, input_override: Option<InputOverride>) -> Self {
        Self { words, input_override, idle_pipe_timeout: IDLE_PIPE_TIMEOUT }
    }

    /// How to make a solver read the input that it is given. It names only options not yet used.
    pub(super) fn get_input_hint(&self) -> &'static str {
        let has_placeholder = self.words.iter().any(|word| word.to_string_lossy().contains("{}"));
        match (&self.input_override, has_placeholder) {
            (Some(_), _) => {
                "check that --reads names the file that it reads, and that the command rebuilds it if it compiles that file in"
            }
            (None, true) => "if it reads a fixed file, name that file with --reads PATH",
            (None, false) => {
                "if it reads a fixed file, name that file with --reads PATH; if it takes a path, pass it {}"
            }
        }
    }

    /// Runs the solver on `input`. Returns `None` as soon as `should_continue` returns false.
    pub(super) fn run(
        &mut self,
        input: &[u8],
        timeout: Duration,
        should_continue: impl Fn() -> bool,
    ) -> Result<Option<ProcessOutput>> {
        let directory = tempfile::tempdir().with_context(|| {
            format!("cannot create a temporary directory in {}", std::env::temp_dir().display())
        })?;
        let input_path = directory.path().join("input.txt");
        write_private_file(&input_path, input)
            .context("cannot write a temporary copy of the input")?;
        let mut command = self.build_command(&input_path)?;
        if let Some(input_override) = &self.input_override {
            input_override.write(input)?;
            command.env(SOLVER_VARIABLE, resolve_directory(&input_override.backup_path));
        }
        let (sender, receiver) = mpsc::sync_channel(16);
        let [stdout, stderr] = [(0, sender.clone()), (1, sender)].map(|(stream, sender)| {
            spawn_pipe_reader(stream, sender).context("cannot create a pipe")
        });
        command.stdout(stdout?).stderr(stderr?);
        let process =
            ProcessTree::spawn(command).map_err(|error| self.report_spawn_error(&error))?;
        let output = self.wait_for_output(process, &receiver, timeout, &should_continue);
        Ok(output.context("cannot wait for the solver")?.filter(|_| should_continue()))
    }

    fn build_command(&self, input_path: &Path) -> Result<Command> {
        let replace_placeholder = |word: &OsString| match word.to_str() {
            Some(word) => word.replace("{}", &input_path.to_string_lossy()).into(),
            None => word.clone(),
        };
        let words = self.words.iter().map(replace_placeholder).collect_vec();
        let stdin = if words == self.words {
            File::open(input_path).context("cannot open the temporary copy of the input")?.into()
        } else {
            Stdio::null()
        };
        let mut command = Command::new(resolve_program(&words[0]));
        command.args(&words[1..]).stdin(stdin);
        Ok(command)
    }

    fn report_spawn_error(&self, error: &io::Error) -> ErrorReport {
        let program = self.words[0].to_string_lossy();
        let report = ErrorReport::new(format!("cannot run {program}: {error}"));
        if error.kind() == ErrorKind::NotFound && program.contains(' ') {
            report.with_help(format!(
                "the command is not run by a shell; remove the quotes: -- {program}"
            ))
        } else {
            report
        }
    }

    /// Collects output until the solver has exited and both pipes are at end of file.
    fn wait_for_output(
        &mut self,
        mut process: ProcessTree,
        receiver: &Receiver<OutputChunk>,
        timeout: Duration,
        should_continue: impl Fn() -> bool,
    ) -> io::Result<Option<ProcessOutput>> {
        let start_time = Instant::now();
        let (mut streams, mut last_activity) = ([Vec::new(), Vec::new()], start_time);
        let (mut exit_status, mut is_end_of_file) = (None, false);
        let abnormal_exit = loop {
            if exit_status.is_none() {
                (exit_status, last_activity) = (process.try_wait()?, Instant::now());
            }
            let has_timed_out = start_time.elapsed() > timeout;
            if streams.iter().any(|stream| stream.len() > MAX_OUTPUT_MIB << 20) {
                break Some(AbnormalExit::OutputLimitExceeded);
            } else if let Some(status) = exit_status {
                let is_idle = (!streams[0].is_empty() || !status.success())
                    && last_activity.elapsed() > self.idle_pipe_timeout;
                if is_idle {
                    self.idle_pipe_timeout = SHORT_IDLE_PIPE_TIMEOUT;
                }
                if is_end_of_file || is_idle || has_timed_out {
                    break (!status.success()).then_some(AbnormalExit::Crash(status));
                }
            } else if has_timed_out {
                break Some(AbnormalExit::Timeout(timeout));
            }
            if !should_continue() {
                return Ok(None);
            }
            match receiver.recv_timeout(POLL_INTERVAL) {
                Ok((stream, bytes)) => {
                    streams[stream].extend(bytes);
                    last_activity = Instant::now();
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    is_end_of_file = true;
                    thread::sleep((start_time.elapsed() / 32).min(POLL_INTERVAL));
                }
            }
        };
        let [stdout, stderr] = streams.map(String::from_utf8_lossy_owned);
        Ok(Some(ProcessOutput { stdout, stderr, abnormal_exit, duration: start_time.elapsed() }))
    }
}

/// Returns the write end of a pipe, whose contents a new thread sends to `sender`.
fn spawn_pipe_reader(stream: usize, sender: SyncSender<OutputChunk>) -> io::Result<PipeWriter> {
    let (mut reader, writer) = io::pipe()?;
    thread::Builder::new().spawn(move || {
        let mut buffer = vec![0; 1 << 16];
        loop {
            match reader.read(&mut buffer) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Ok(length @ 1..) if sender.send((stream, buffer[..length].to_vec())).is_ok() => {}
                _ => return,
            }
        }
    })?;
    Ok(writer)
}

/// The last lines of `stderr`, up to two past the last that names an error. Python prints that line
/// last, but Node, Java and Rust follow it with a stack trace of any length.
pub(super) fn extract_error_lines(stderr: &str) -> Vec<String> {
    let lines = stderr.lines().filter(|line| !line.trim().is_empty()).collect_vec();
    let names_error = |line: &&str| {
        !line.starts_with(['\t', ' '])
            && ["Error", "Exception", "panic", "overflowed"].iter().any(|word| line.contains(word))
    };
    let end =
        lines.iter().rposition(names_error).map_or(lines.len(), |index| lines.len().min(index + 3));
    lines[..end].iter().tail(7).map(|line| truncate_line(line)).collect()
}

/// A line of the solver's output, shortened for quoting.
pub(super) fn truncate_line(line: &str) -> String {
    match line.char_indices().nth(160) {
        Some((end, _)) => format!("{}...", &line[..end]),
        None => line.into(),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn error_line_is_kept_before_a_long_stack_trace() {
        let stack = "\tat Main.throwError(Main.java:9)\n".repeat(500);
        for error in
            ["TypeError: x", "Exception in thread \"main\"", "panicked at a.rs:1:\nno hike"]
        {
            let excerpt =
                super::extract_error_lines(&format!("{stack}{error}\n{stack}")).join("\n");
            assert!(excerpt.contains(error), "{excerpt}");
            assert!(excerpt.lines().count() < 8, "{excerpt}");
        }
    }
}
