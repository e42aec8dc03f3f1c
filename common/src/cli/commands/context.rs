//! What the subcommands share: reading a day's input, and reporting its errors.

use std::io::{self, Write};
use std::path::Path;

use serde_json::{Map, Value};

use crate::cli::arguments::ToolContext;
use crate::cli::error::{ErrorReport, Exit};
use crate::cli::io::input::{Input, ReadOptions, Source};
use crate::cli::io::stdout::{convert_write_result_to_exit, json_line, open_stdout};
use crate::cli::system::terminal::print_stderr_line;
use crate::cli::traits::{Day, Format};

/// Why a subcommand failed.
pub(super) enum CommandError {
    Report(ErrorReport),
    /// A write to standard output failed.
    Stdout(io::Error),
}

impl From<ErrorReport> for CommandError {
    fn from(report: ErrorReport) -> Self {
        Self::Report(report)
    }
}

impl From<io::Error> for CommandError {
    fn from(error: io::Error) -> Self {
        Self::Stdout(error)
    }
}

impl CommandError {
    /// Classifies an error that a method of [`Inspect`](crate::cli::Inspect) returned for `input`.
    pub(super) fn classify<D: Day>(error: anyhow::Error, input: &Input) -> Self {
        if let Some(error) = error.downcast_ref::<D::Error>() {
            return Self::Report(report_day_error::<D>(error, input));
        }
        // Every I/O error but those of standard output has been given a context.
        if error.chain().len() == 1 && error.is::<io::Error>() {
            return Self::Stdout(error.downcast().expect("the type was just checked"));
        }
        Self::Report(
            error.downcast().unwrap_or_else(|error| ErrorReport::new(format!("{error:#}"))),
        )
    }
}

pub(super) fn report_day_error<D: Day>(error: &D::Error, input: &Input) -> ErrorReport {
    ErrorReport::for_input(error.to_string(), D::advise(error), &input.text(), D::recognise)
        .with_file_name(&input.name())
}

/// Reads the input, and names a default file on standard error. Even if `is_quiet`, it names the
/// generated one, whose answers are not the user's.
pub(super) fn read_input<D: Day>(
    day: &D,
    path: Option<&Path>,
    is_quiet: bool,
) -> Result<Input, ErrorReport> {
    let max_bytes = day.affordable_bytes();
    let input = Input::read(
        path,
        ReadOptions { day_name: D::NAME, max_bytes, memory_help: D::AFFORD_MORE },
    )?;
    if input.source == Source::GeneratedDefault
        || input.source == Source::PrivateDefault && !is_quiet
    {
        print_stderr_line(&format!("reading {}", input.name()));
    }
    Ok(input)
}

/// Reads and parses the input at `path`, calls `tool`, and reports any error.
///
/// With `--json` the error is also printed as an object, unless `tool` has printed its own: the
/// output of `trace --best --json` is only the hike.
pub(super) fn run_on_input<D: Day>(
    context: &ToolContext<D>,
    path: Option<&Path>,
    tool: impl FnOnce(&Input, &D::Puzzle, &mut dyn Write) -> Result<Exit, CommandError>,
) -> Exit {
    let (mut stdout, mut input_name) = (open_stdout(), None);
    let result = read_input(&context.day, path, false).map_err(Into::into).and_then(|input| {
        input_name = Some(input.name().into_owned());
        let puzzle = input.text().parse().map_err(|error| report_day_error::<D>(&error, &input))?;
        tool(&input, &puzzle, &mut stdout)
    });
    let flush_result = stdout.flush();
    match result {
        Ok(exit) => exit.max(convert_write_result_to_exit(flush_result)),
        Err(CommandError::Stdout(error)) => convert_write_result_to_exit(Err(error)),
        Err(CommandError::Report(report)) => {
            if context.format == Format::Json && !stdout.get_ref().has_output {
                let file_name = input_name.or_else(|| report.file_name.clone());
                let mut object = Map::from_iter([("file".into(), file_name.into())]);
                report.add_json_fields(&mut object);
                // The error is printed on standard error in any case.
                _ = json_line(&mut stdout, &Value::Object(object)).and_then(|()| stdout.flush());
            }
            report.print()
        }
    }
}
