//! Running a solver on a series of inputs.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;

use anyhow::{Result, bail};
use itertools::Itertools;

use super::answer_locator::{AnswerLocation, ParsedOutput};
use super::evidence::{Case, Counterexample, Findings, Outcome, RunResult};
use super::output_parser::{parse_candidates, strip_escapes};
use super::process::{AbnormalExit, SolverCommand, extract_error_lines, truncate_line};
use super::text_format::{Cause, TextFormat, normalise_text};
use crate::Part;
use crate::cli::system::progress::Status;
use crate::cli::system::signals::Interrupt;

/// A generated input times out after this multiple of the longest completed run, plus the margin.
const ADAPTIVE_TIMEOUT_FACTOR: u32 = 20;
const ADAPTIVE_TIMEOUT_MARGIN: Duration = Duration::from_secs(3);
/// No further input is tried after this many timeouts. Day 22 has 14 seams that could each hang.
const MAX_TIMEOUT_COUNT: usize = 32;

pub(crate) struct RunnerOptions {
    pub(crate) part: Part,
    /// The answers for the user's input.
    pub(crate) expected: u64,
    pub(crate) other_answer: Option<u64>,
    /// `--line`.
    pub(crate) answer_marker: Option<String>,
    /// `--timeout`; zero for none.
    pub(crate) timeout: Duration,
    pub(crate) max_run_count: usize,
}

/// Why a diagnosis ended early.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(super) enum AbortReason {
    #[error("interrupted")]
    Interrupted,
    #[error("your solver seems to ignore the input given to it: it {0} for two different inputs")]
    IgnoresInput(String),
    #[error("your solver timed out on every input, even a minimal one")]
    AlwaysTimesOut,
}

/// A later run showed that earlier answers were read from the wrong position in the output.
#[derive(Debug, thiserror::Error)]
#[error("the position of the answer has changed")]
struct RestartRequest;

struct Run {
    input_hash: u64,
    output: ParsedOutput,
    /// Without `printed` and `answer_line`, which depend on the [`AnswerLocation`].
    result: RunResult,
    duration: Duration,
}

/// The state of one pass of a day's diagnosis.
#[derive(Default)]
pub(super) struct Pass {
    format: TextFormat,
    /// The index of the run on the user's input in `format`.
    input_run_index: usize,
    case_count: usize,
    has_tried_other_formats: bool,
    depends_on_final_newline: bool,
    /// The differences between the user's format and `format`, if only the latter works.
    pub(super) format_causes: Vec<Cause>,
    /// The first generated input that failed, if the user's input failed too.
    pub(super) first_failure: Option<Counterexample>,
}

/// Runs a solver on generated inputs. It detects the faults that any day's solver can have:
/// ignoring its input, hanging, and depending on the file's encoding or line endings.
pub struct SolverRunner<'a> {
    pub(super) command: SolverCommand,
    pub(super) input_bytes: &'a [u8],
    pub(super) options: RunnerOptions,
    pub(super) pass: Pass,
    /// The first is the run on `input_bytes`. No input is run twice.
    runs: Vec<Run>,
    location: AnswerLocation,
    status: Status,
    interrupt: Interrupt,
}

impl<'a> SolverRunner<'a> {
    pub(crate) fn new(
        command: SolverCommand,
        input_bytes: &'a [u8],
        options: RunnerOptions,
    ) -> Self {
        let location = AnswerLocation::infer(&[], options.part);
        let (pass, runs, status) = Default::default();
        Self {
            command,
            input_bytes,
            options,
            pass,
            runs,
            location,
            status,
            interrupt: Interrupt::catch(),
        }
    }

    /// Runs the solver on the user's input and calls `diagnose`, again after each restart request.
    pub(crate) fn run_diagnosis(
        &mut self,
        diagnose: impl Fn(&mut Self) -> Result<Findings>,
    ) -> Result<Findings> {
        let answers = (self.options.expected, self.options.other_answer);
        loop {
            self.pass = Pass { format: TextFormat::detect(self.input_bytes), ..Pass::default() };
            self.run_bytes(self.input_bytes, answers, "your input")?;
            match diagnose(self) {
                _ if self.interrupt.is_pressed() => bail!(AbortReason::Interrupted),
                Err(error) if error.is::<RestartRequest>() => {}
                result => return result,
            }
        }
    }

    /// The user's input, with LF line endings.
    pub fn read_input_text(&self) -> String {
        normalise_text(self.input_bytes)
    }

    /// The result on the user's input, in the format in which generated inputs are saved.
    pub fn get_input_result(&self) -> RunResult {
        self.get_result(self.pass.input_run_index)
    }

    /// The answer to the other part for the user's input, if it is known.
    pub fn other_answer(&self) -> Option<u64> {
        self.options.other_answer
    }

    /// Whether a failing input gave another result once its final newline was added or removed.
    pub fn depends_on_final_newline(&self) -> bool {
        self.pass.depends_on_final_newline
    }

    /// Whether a signal has arrived. Poll this during long work between runs, and then return.
    pub fn is_interrupted(&self) -> bool {
        self.interrupt.is_pressed()
    }

    /// Whether `count` more cases may be run.
    pub fn has_runs_left(&self, count: usize) -> bool {
        let may_try_formats =
            !self.pass.has_tried_other_formats && !self.get_result(0).is_correct();
        let reserved =
            if may_try_formats { self.pass.format.list_alternatives().len() + 1 } else { 0 };
        let timeout_count = self.runs.iter().filter(|run| run.result.has_timed_out()).count();
        self.runs.len() + reserved + count <= self.options.max_run_count
            && timeout_count < MAX_TIMEOUT_COUNT
    }

    /// Runs the solver on `case`, and shows `description` as progress. The first case must be
    /// trivial to solve, and must have another answer than the user's input.
    ///
    /// # Errors
    ///
    /// If the diagnosis must end or restart, as after Ctrl-C. Propagate the error.
    pub fn run_case(&mut self, case: &Case, description: &str) -> Result<RunResult> {
        let result = self.run_formatted(case, &self.pass.format.clone(), description)?;
        let (input_result, is_first_case) = (self.get_result(0), self.pass.case_count == 0);
        self.pass.case_count += 1;
        if is_first_case && ignores_input(&input_result, &result) {
            bail!(AbortReason::IgnoresInput(result.to_string()));
        }
        let always_times_out =
            is_first_case && input_result.has_timed_out() && result.has_timed_out();
        let is_shared_failure = !input_result.is_correct()
            && !matches!(result.outcome(), Outcome::Correct | Outcome::Timeout);
        if self.pass.has_tried_other_formats || !(always_times_out || is_shared_failure) {
            return Ok(result);
        }

        self.pass.has_tried_other_formats = true;
        self.pass.first_failure =
            Some(Counterexample { text: case.text.clone(), result: result.clone() });
        for (format, causes) in self.pass.format.list_alternatives() {
            let retry = self.run_formatted(case, &format, description)?;
            if always_times_out && retry.has_timed_out() {
                self.pass.first_failure = None;
                bail!(AbortReason::AlwaysTimesOut);
            }
            if causes == [Cause::FINAL_NEWLINE] {
                self.pass.depends_on_final_newline =
                    retry.printed.is_some() && retry.printed != result.printed;
            }
            // A parser that fails on the format can hide a second fault, which gives a wrong number.
            let now_parses = is_first_case
                && result.printed.is_none()
                && retry.outcome() == Outcome::WrongNumber
                && !causes.contains(&Cause::NEEDS_CRLF);
            if retry.is_correct() || now_parses {
                let bytes = format.encode(&self.read_input_text());
                let answers = (self.options.expected, self.options.other_answer);
                (self.pass.format, self.pass.format_causes) = (format, causes);
                self.pass.input_run_index =
                    self.run_bytes(&bytes, answers, "your input, reformatted")?;
                return Ok(retry);
            }
        }
        Ok(result)
    }

    pub(super) fn run_count(&self) -> usize {
        self.runs.len()
    }

    pub(super) fn get_result(&self, index: usize) -> RunResult {
        let run = &self.runs[index];
        let answer = self.location.read(&run.output).filter(|answer| answer.value.is_some());
        RunResult {
            printed: answer.and_then(|answer| answer.value),
            answer_line: answer.map(|answer| truncate_line(&answer.line)),
            format: self.pass.format.clone(),
            ..run.result.clone()
        }
    }

    fn run_formatted(
        &mut self,
        case: &Case,
        format: &TextFormat,
        description: &str,
    ) -> Result<RunResult> {
        let index = self.run_bytes(
            &format.encode(&case.text),
            (case.expected, case.other_answer),
            description,
        )?;
        Ok(RunResult { format: format.clone(), ..self.get_result(index) })
    }

    /// Returns the index of the run on `bytes`, which may be an earlier one.
    fn run_bytes(
        &mut self,
        bytes: &[u8],
        (expected, other_answer): (u64, Option<u64>),
        description: &str,
    ) -> Result<usize> {
        let mut hasher = DefaultHasher::new();
        bytes.hash(&mut hasher);
        let input_hash = hasher.finish();
        if let Some(index) = self.runs.iter().position(|run| run.input_hash == input_hash) {
            return Ok(index);
        }

        let progress = format!("run {} of your solver: {description}", self.runs.len() + 1);
        let timeout = self.select_timeout(expected);
        let output = self.command.run(bytes, timeout, || {
            self.status.show(&progress);
            !self.interrupt.is_pressed()
        });
        self.status.clear();
        let Some(mut output) = output? else { bail!(AbortReason::Interrupted) };
        if output.abnormal_exit == Some(AbnormalExit::OutputLimitExceeded) {
            output.stdout.clear();
        }
        let RunnerOptions { part, ref answer_marker, .. } = self.options;
        let candidates = parse_candidates(&output.stdout, part, answer_marker.as_deref(), expected);
        let last_lines = output.stdout.lines().rev().filter(|line| !line.trim().is_empty()).take(5);
        let mut last_output_lines =
            last_lines.map(|line| truncate_line(&strip_escapes(line))).collect_vec();
        last_output_lines.reverse();
        let result = RunResult {
            error_lines: extract_error_lines(&strip_escapes(&output.stderr)),
            last_output_lines,
            ..RunResult::new(expected, None, output.abnormal_exit)
        };
        let has_exited_normally = output.abnormal_exit.is_none();
        let parsed = ParsedOutput { candidates, expected, other_answer, has_exited_normally };
        let run = Run { input_hash, output: parsed, result, duration: output.duration };
        self.add_run(run)
    }

    /// Updates the answer's location, and requests a restart if that changes an earlier result.
    fn add_run(&mut self, run: Run) -> Result<usize> {
        let index = self.runs.len();
        self.runs.push(run);
        let outputs = self.runs.iter().map(|run| &run.output).collect_vec();
        let previous = std::mem::replace(
            &mut self.location,
            AnswerLocation::infer(&outputs, self.options.part),
        );
        let read_value = |location: AnswerLocation, output| location.read(output)?.value;
        if outputs[..index]
            .iter()
            .any(|&output| read_value(previous, output) != read_value(self.location, output))
        {
            bail!(RestartRequest);
        }
        Ok(index)
    }

    /// The user's input, which is recognised by its answer, always gets the full timeout.
    fn select_timeout(&self, expected: u64) -> Duration {
        let timeout =
            if self.options.timeout.is_zero() { Duration::MAX } else { self.options.timeout };
        let completed = self.runs.iter().filter(|run| !run.result.has_timed_out());
        match completed.map(|run| run.duration).max() {
            Some(longest) if expected != self.options.expected => {
                timeout.min(ADAPTIVE_TIMEOUT_FACTOR * longest + ADAPTIVE_TIMEOUT_MARGIN)
            }
            _ => timeout,
        }
    }
}

/// Whether two runs on different inputs printed the same answer, or both failed to open a file.
/// A repeated 0 or 1 is more likely a search that finds nothing.
fn ignores_input(first: &RunResult, second: &RunResult) -> bool {
    const MESSAGES: [&str; 5] =
        ["No such file", "no such file", "NoSuchFile", "FileNotFound", "NotFound,"];
    let reports_missing_file = |result: &RunResult| {
        let mut lines = result.error_lines.iter();
        result.printed.is_none()
            && lines.any(|line| MESSAGES.iter().any(|message| line.contains(message)))
    };
    let repeats_answer =
        first.printed == second.printed && second.printed > Some(1) && !second.is_correct();
    repeats_answer || reports_missing_file(first) && reports_missing_file(second)
}
