//! The exit status of a command.

use std::process::ExitCode;

/// The exit status of a command. If several apply, the highest is used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    /// Success.
    Solved = 0,
    /// The input is invalid or has no answer, or an operation failed.
    #[default]
    Failed = 1,
    /// The command line is invalid.
    Usage = 2,
    /// The time limit or the memory limit was reached.
    Limit = 3,
    /// The solver under diagnosis printed a wrong answer.
    Wrong = 4,
    /// Ctrl-C was pressed.
    Interrupted = 130,
}

impl From<Exit> for ExitCode {
    fn from(exit: Exit) -> Self {
        (exit as u8).into()
    }
}
