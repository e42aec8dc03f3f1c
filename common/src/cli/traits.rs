//! The interface between the driver and one day.

use std::io::Write;
use std::str::FromStr;

use super::error::{Advice, ErrorReport};
use super::harness::{Findings, SolverRunner};
use crate::Part;
use crate::text::MAX_BYTES;

/// One day's command. The implementing type holds the day's own options, if it has any.
pub trait Day: clap::Args {
    /// The command's name, which is also the file stem of its default input.
    const NAME: &str;
    /// The one-line description for `--help`.
    const ABOUT: &str;
    /// The help for an error about the memory limit.
    const AFFORD_MORE: &str = "allow more memory";

    /// A parsed input.
    type Puzzle: FromStr<Err = Self::Error>;
    /// The error of parsing or solving.
    type Error: std::error::Error + Send + Sync + 'static;

    /// Solves one part.
    ///
    /// # Errors
    ///
    /// If `puzzle` has no answer for `part`.
    fn part(&self, puzzle: &Self::Puzzle, part: Part) -> Result<u64, Self::Error>;

    /// Solves both parts.
    fn both(&self, puzzle: &Self::Puzzle) -> [Result<u64, Self::Error>; 2] {
        Part::BOTH.map(|part| self.part(puzzle, part))
    }

    /// The location, help and exit status for an error.
    fn advise(_error: &Self::Error) -> Advice {
        Advice::default()
    }

    /// A replacement for the help, if a rejected text looks like another puzzle's input.
    fn recognise(_text: &str) -> Option<&'static str> {
        None
    }

    /// The error for a `subject` that needs more memory than the options allow.
    fn out_of_memory(subject: &str) -> anyhow::Error {
        ErrorReport::for_memory_limit(subject, Self::AFFORD_MORE).into()
    }

    /// The size in bytes of the largest input that fits in the memory that the options allow.
    fn affordable_bytes(&self) -> u64 {
        MAX_BYTES as u64
    }
}

/// The output format of a subcommand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Plain text.
    Text,
    /// `--json`, an option of `trace` and `explain`.
    Json,
    /// `--svg`, an option of `explain` and `draw`.
    Svg {
        /// `--animate`, an option of `draw`.
        animated: bool,
    },
}

/// The day-specific part of `trace`, `explain`, `draw`, `diagnose` and `generate`.
///
/// An error from any method is printed, and sets the exit status.
#[allow(clippy::missing_errors_doc, reason = "the same for every method, and stated above")]
pub trait Inspect: Day {
    /// The day's own options of `trace`.
    type Trace: clap::Args;
    /// The day's own options of `explain`.
    type Explain: clap::Args;
    /// The day's own options of `draw`.
    type Draw: clap::Args;
    /// The options of `generate`.
    type Generate: clap::Args;
    /// The options for the example in `generate --help`.
    const GENERATE_EXAMPLE: &str;
    /// The maximum number of times that `diagnose` runs a solver.
    const MAX_RUN_COUNT: usize;

    /// Writes the solution step by step.
    fn trace(
        &self,
        puzzle: &Self::Puzzle,
        part: Part,
        format: Format,
        options: &Self::Trace,
        output: &mut dyn Write,
    ) -> anyhow::Result<()>;

    /// Writes the structure of the input.
    fn explain(
        &self,
        puzzle: &Self::Puzzle,
        format: Format,
        options: &Self::Explain,
        output: &mut dyn Write,
    ) -> anyhow::Result<()>;

    /// Draws the route on the map.
    fn draw(
        &self,
        puzzle: &Self::Puzzle,
        part: Part,
        format: Format,
        options: &Self::Draw,
        output: &mut dyn Write,
    ) -> anyhow::Result<()>;

    /// The answer to the part that is not being diagnosed, if it is cheap to compute.
    fn solve_other_part(&self, puzzle: &Self::Puzzle, other_part: Part) -> Option<u64> {
        self.part(puzzle, other_part).ok()
    }

    /// Runs a solver on generated inputs and interprets the results. `runner` has already run it on
    /// `puzzle`. This may be called again with the same `runner`, which then replays earlier runs.
    fn diagnose(
        &self,
        runner: &mut SolverRunner,
        puzzle: &Self::Puzzle,
        part: Part,
        needs_picture: bool,
    ) -> anyhow::Result<Findings>;

    /// Lists the known faults that give the answer `actual` instead of `expected`.
    fn diagnose_answer(
        &self,
        puzzle: &Self::Puzzle,
        part: Part,
        expected: u64,
        actual: u64,
    ) -> anyhow::Result<Findings>;

    /// The text of a valid input.
    fn generate(options: &Self::Generate) -> anyhow::Result<String>;
}
