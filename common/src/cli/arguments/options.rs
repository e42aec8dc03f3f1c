//! The options that every day's command has.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap_complete::Shell;

use crate::Part;

/// Parses an option value that is a number of seconds.
///
/// # Errors
///
/// If `text` is not a finite, non-negative number.
pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.ok_or("expected a non-negative number of seconds")
}

/// Parses an option value that is a fraction.
///
/// # Errors
///
/// If `text` is not a number between 0 and 1.
pub fn parse_fraction(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|value| (0.0..=1.0).contains(value)).ok_or("must be between 0 and 1")
}

/// The parser for the value of `--part`.
pub fn part_parser() -> impl TypedValueParser<Value = Part> {
    PossibleValuesParser::new(["1", "2"])
        .map(|part| if part == "1" { Part::One } else { Part::Two })
}

#[derive(Args)]
pub(crate) struct SolveOptions {
    /// Solve only this part
    #[arg(long, value_name = "N", value_parser = part_parser())]
    pub(crate) part: Option<Part>,
    /// Print one JSON object for each file
    #[arg(long)]
    pub(crate) json: bool,
    /// Print only the numbers, one per line
    #[arg(long, short, conflicts_with = "json")]
    pub(crate) quiet: bool,
    /// Also print the time for parsing and solving, from a single cold run
    #[arg(long)]
    pub(crate) time: bool,
    /// Input files; `-` is standard input [default: a pipe, or else the day's file in
    /// `inputs/private` or `inputs`]
    #[arg(value_name = "FILE")]
    pub(crate) files: Vec<PathBuf>,
}

#[derive(Args)]
pub(super) struct FileOption {
    /// The input file; `-` is standard input [default: a pipe, or else the day's file in
    /// `inputs/private` or `inputs`]
    pub(super) file: Option<PathBuf>,
}

#[derive(Args)]
pub(super) struct PartOption {
    /// The part of the puzzle
    #[arg(long, value_name = "N", value_parser = part_parser(), default_value = "2")]
    pub(super) part: Part,
}

#[derive(Args)]
pub(super) struct TraceOptions {
    /// Print one JSON object per line
    #[arg(long)]
    pub(super) json: bool,
}

#[derive(Args)]
pub(super) struct ExplainOptions {
    /// Print one JSON object
    #[arg(long, conflicts_with = "svg")]
    pub(super) json: bool,
    /// Write an SVG picture to this file instead; `-` is standard output
    #[arg(long, value_name = "OUT")]
    pub(super) svg: Option<PathBuf>,
}

#[derive(Args)]
pub(super) struct DrawOptions {
    /// Write an SVG picture to this file instead; `-` is standard output
    #[arg(long, value_name = "OUT")]
    pub(super) svg: Option<PathBuf>,
    /// Animate the route in the picture
    #[arg(long, requires = "svg")]
    pub(super) animate: bool,
}

#[derive(Args)]
pub(crate) struct DiagnoseOptions {
    /// Run no solver, and list the known faults that give this answer
    #[arg(long, value_name = "N", conflicts_with_all = ["command", "reads", "line", "out", "svg"])]
    pub(crate) got: Option<u64>,
    /// The fixed path that your solver reads or compiles in; your file is restored afterwards
    #[arg(long, value_name = "PATH")]
    pub(crate) reads: Option<PathBuf>,
    /// Read the answer from the last output line that contains this text
    #[arg(long, value_name = "TEXT")]
    pub(crate) line: Option<String>,
    /// Print one JSON object
    #[arg(long)]
    pub(crate) json: bool,
    /// Save the counterexample to this file
    #[arg(long, value_name = "SMALL")]
    pub(crate) out: Option<PathBuf>,
    /// Write an SVG picture of the counterexample to this file
    #[arg(long, value_name = "OUT")]
    pub(crate) svg: Option<PathBuf>,
    /// Timeout for one run of the solver; 0 for none
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "60")]
    pub(crate) timeout: Duration,
    /// Your solver. `{}` is replaced by the path of the input; without `{}`, the input is its
    /// standard input
    #[arg(last = true, required_unless_present = "got")]
    pub(crate) command: Vec<OsString>,
}

#[derive(Args)]
pub(super) struct CompletionsOptions {
    /// The shell that will read the script
    pub(super) shell: Shell,
}
