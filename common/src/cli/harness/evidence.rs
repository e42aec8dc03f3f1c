//! The data that passes between the harness and a day.

use std::fmt;

use serde_json::{Map, Value};

use super::process::AbnormalExit;
use super::text_format::{Cause, TextFormat};

/// A generated input and its correct answers.
#[derive(Clone, Debug)]
pub struct Case {
    /// The input, with LF line endings. It is saved in the format of the user's file.
    pub text: String,
    /// The answer to the part under diagnosis.
    pub expected: u64,
    /// The answer to the other part, if it is known.
    pub other_answer: Option<u64>,
}

/// The classification of a [`RunResult`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// It printed the expected number, whatever happened afterwards.
    Correct,
    /// It printed another number, and did not crash.
    WrongNumber,
    /// It exited normally without an answer.
    NoAnswer,
    /// It exited with an error status, or exceeded the output limit.
    Crash,
    /// It was killed at the timeout, without an answer.
    Timeout,
}

/// The result of one run of a solver. It displays as a verb phrase whose subject is the solver.
#[derive(Clone, Debug, Default)]
pub struct RunResult {
    /// The correct answer.
    pub expected: u64,
    /// The solver's answer.
    pub printed: Option<u64>,
    /// How it failed to exit with status 0.
    pub abnormal_exit: Option<AbnormalExit>,
    pub(super) answer_line: Option<String>,
    pub(super) error_lines: Vec<String>,
    pub(super) last_output_lines: Vec<String>,
    pub(super) format: TextFormat,
}

impl RunResult {
    /// A result without captured output, for testing a diagnosis.
    pub fn new(expected: u64, printed: Option<u64>, abnormal_exit: Option<AbnormalExit>) -> Self {
        Self { expected, printed, abnormal_exit, ..Self::default() }
    }

    /// Classifies the result.
    pub fn outcome(&self) -> Outcome {
        match (self.printed, self.abnormal_exit) {
            (Some(printed), _) if printed == self.expected => Outcome::Correct,
            (Some(_), None | Some(AbnormalExit::Timeout(_))) => Outcome::WrongNumber,
            (None, Some(AbnormalExit::Timeout(_))) => Outcome::Timeout,
            (None, None) => Outcome::NoAnswer,
            (_, Some(_)) => Outcome::Crash,
        }
    }

    /// Whether the outcome is [`Outcome::Correct`].
    pub fn is_correct(&self) -> bool {
        self.outcome() == Outcome::Correct
    }

    /// Whether it was killed at the timeout, with or without an answer.
    pub fn has_timed_out(&self) -> bool {
        matches!(self.abnormal_exit, Some(AbnormalExit::Timeout(_)))
    }
}

impl fmt::Display for RunResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.printed, self.abnormal_exit) {
            (Some(printed), None) => write!(f, "printed {printed}"),
            (Some(printed), Some(exit)) => write!(f, "printed {printed} and then {exit}"),
            (None, Some(exit)) => exit.fmt(f),
            (None, None) => f.write_str("printed no answer"),
        }
    }
}

/// An input on which the solver fails.
#[derive(Clone, Debug)]
pub struct Counterexample {
    /// The input, with LF line endings.
    pub text: String,
    /// The solver's result on it.
    pub result: RunResult,
}

/// A day's conclusions about a solver or an answer. Start from the default.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Findings {
    /// The known faults that reproduce the printed numbers, those that change the user's answer first.
    pub causes: Vec<Cause>,
    /// The smallest failing input. For a solver that is correct on the user's input, set it only if
    /// the failure was confirmed on an input of the real shape: it decides the verdict.
    pub counterexample: Option<Counterexample>,
    /// Lines that describe the fault and the counterexample.
    pub details: String,
    /// The inputs that the solver passed, as a noun phrase that follows "it is also correct on".
    pub passed_inputs: String,
    /// The day's own fields for `--json`.
    pub fields: Map<String, Value>,
    /// The counterexample as an SVG document.
    pub picture: Option<String>,
}
