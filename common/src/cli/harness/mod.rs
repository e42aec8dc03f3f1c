//! The day-independent part of `diagnose`: running a solver, reading its answer, and the verdict.
//!
//! Each day chooses the generated inputs, and interprets the results as [`Findings`].

mod input_override;
mod number_scanner;
mod text_format;

mod output_parser;
mod process;

mod answer_locator;
mod evidence;

mod runner;
mod verdict;

mod report;

pub use evidence::{Case, Counterexample, Findings, Outcome, RunResult};
pub(super) use input_override::InputOverride;
pub use process::AbnormalExit;
pub(super) use process::SolverCommand;
pub(super) use report::Report;
pub(super) use runner::RunnerOptions;
pub use runner::SolverRunner;
pub use text_format::Cause;
