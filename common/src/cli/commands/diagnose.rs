//! `diagnose`: validate the destinations, run the day's diagnosis, and write the results.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::context::{CommandError, run_on_input};
use crate::Part;
use crate::cli::arguments::{DiagnoseOptions, ToolContext};
use crate::cli::error::{ErrorReport, Exit};
use crate::cli::harness::{InputOverride, Report, RunnerOptions, SolverCommand, SolverRunner};
use crate::cli::io::backup::has_backup;
use crate::cli::io::input::Input;
use crate::cli::io::output_file::{OutputFile, report_rejected_destination};
use crate::cli::io::stdout::convert_write_result_to_exit;
use crate::cli::system::same_file::is_same_path;
use crate::cli::system::signals::{DeferredSignals, Interrupt};
use crate::cli::system::terminal::is_stdin_redirected;
use crate::cli::traits::{Day, Inspect};

pub(crate) fn run<D: Inspect>(
    context: &ToolContext<D>,
    part: Part,
    options: &DiagnoseOptions,
) -> Exit {
    let is_input = |path: &&Path| (path.is_file() || has_backup(path)) && !is_stdin_redirected();
    let path = context.input_path.as_deref().or_else(|| options.reads.as_deref().filter(is_input));
    run_on_input(context, path, |input, puzzle, stdout| {
        let files = OutputFiles::new::<D>(options, input)?;
        let mut report = build_report(&context.day, input, puzzle, part, options)
            .map_err(|error| CommandError::classify::<D>(error, input))?;
        // A write error must neither discard the report nor hide its verdict.
        let mut errors = Vec::new();
        let write_result = files.write(&mut report, &mut errors, stdout).and_then(|()| {
            if options.json { report.write_json(stdout) } else { report.write_text(stdout) }?;
            stdout.flush()
        });
        let errors = errors.into_iter().chain(report.to_error_report());
        let exit = errors.map(|error| error.print()).fold(report.get_exit(), Exit::max);
        Ok(exit.max(convert_write_result_to_exit(write_result)))
    })
}

fn build_report<'a, D: Inspect>(
    day: &D,
    input: &'a Input,
    puzzle: &D::Puzzle,
    part: Part,
    options: &DiagnoseOptions,
) -> anyhow::Result<Report<'a>> {
    let expected = day.part(puzzle, part)?;
    let other_answer = day.solve_other_part(puzzle, part.other());
    if let Some(actual) = options.got {
        let findings = day.diagnose_answer(puzzle, part, expected, actual)?;
        return Ok(Report::for_answer(
            &input.bytes,
            part,
            [expected, actual],
            other_answer,
            findings,
        ));
    }

    // Dropped in reverse order, so the user's file is restored before a signal ends the process.
    let _interrupt = Interrupt::catch();
    let _deferred_signals = DeferredSignals::new();
    let input_override = options.reads.as_deref().map(InputOverride::acquire).transpose()?;
    let command = SolverCommand::new(options.command.clone(), input_override);
    let runner_options = RunnerOptions {
        part,
        expected,
        other_answer,
        answer_marker: options.line.clone(),
        timeout: options.timeout,
        max_run_count: D::MAX_RUN_COUNT,
    };
    let mut runner = SolverRunner::new(command, &input.bytes, runner_options);
    let result =
        runner.run_diagnosis(|runner| day.diagnose(runner, puzzle, part, options.svg.is_some()));
    Report::for_solver(runner, result)
}

/// The destinations of `--out` and `--svg`.
struct OutputFiles {
    counterexample: Option<OutputFile>,
    picture: Option<OutputFile>,
}

impl OutputFiles {
    fn new<D: Day>(options: &DiagnoseOptions, input: &Input) -> Result<Self, ErrorReport> {
        let solver_paths = options.command.iter().map(Path::new).chain(options.reads.as_deref());
        let both_paths = options.out.as_deref().zip(options.svg.as_deref());
        for path in [&options.out, &options.svg].into_iter().flatten().filter(|&path| path != "-") {
            let reason = if solver_paths.clone().any(|solver_path| is_same_path(solver_path, path))
            {
                "your solver uses that file"
            } else if both_paths.is_some_and(|(out, svg)| is_same_path(out, svg)) {
                "--out and --svg name the same file"
            } else {
                continue;
            };
            return Err(report_rejected_destination(path, reason));
        }
        let is_valid_input = |text: &str| text.parse::<D::Puzzle>().is_ok();
        let open_counterexample =
            |path| OutputFile::for_counterexample(path, input, is_valid_input);
        let open_picture = |path| OutputFile::for_picture(path, input);
        Ok(Self {
            counterexample: options.out.as_deref().map(open_counterexample).transpose()?,
            picture: options.svg.as_deref().map(open_picture).transpose()?,
        })
    }

    /// Appends the errors of the files to `errors`, and returns that of `stdout`.
    fn write(
        &self,
        report: &mut Report,
        errors: &mut Vec<ErrorReport>,
        stdout: &mut dyn Write,
    ) -> io::Result<()> {
        if let (Some(file), Some(picture)) = (&self.picture, &report.findings.picture) {
            errors.extend(file.write(picture.as_bytes(), stdout)?.err());
        }
        let Some((bytes, _)) = &report.counterexample else { return Ok(()) };
        let saved_path = match &self.counterexample {
            Some(file) => file.write(bytes, stdout)?.map(|()| file.path.clone()),
            None if report.get_exit() == Exit::Interrupted => {
                save_temporary_file(bytes).map_err(|error| {
                    ErrorReport::new(format!("cannot save the counterexample: {error}"))
                })
            }
            None => return Ok(()),
        };
        report.saved_path = saved_path.map_err(|error| errors.push(error)).ok();
        Ok(())
    }
}

fn save_temporary_file(bytes: &[u8]) -> io::Result<PathBuf> {
    let mut file = tempfile::Builder::new().prefix("small-").suffix(".txt").tempfile()?;
    file.write_all(bytes)?;
    Ok(file.keep()?.1)
}
