//! `solve`, the default subcommand: print the answers for each file.

use std::io::{self, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use itertools::Itertools;
use serde_json::{Map, Value};

use super::context::{read_input, report_day_error};
use crate::Part;
use crate::cli::arguments::SolveOptions;
use crate::cli::error::{ErrorReport, Exit};
use crate::cli::io::stdout::{convert_write_result_to_exit, json_line, open_stdout};
use crate::cli::system::terminal::{escape_control_characters, print_stderr_line};
use crate::cli::traits::Day;

#[derive(Default)]
struct FileResult {
    file_name: String,
    answers: Vec<(Part, u64)>,
    errors: Vec<ErrorReport>,
    /// With `--time`, the durations of parsing and of solving.
    durations: Option<[Duration; 2]>,
}

pub(crate) fn run(day: &impl Day, options: &SolveOptions) -> Exit {
    let paths = options.files.iter().map(|path| Some(path.as_path()));
    let mut exit = Exit::Solved;
    for path in paths.pad_using(1, |_| None) {
        let result = solve_file(day, path, options);
        let write_result =
            if options.json { result.print_json() } else { result.print_text(options) };
        exit = result.errors.iter().map(ErrorReport::print).fold(exit, Exit::max);
        if write_result.is_err() || exit == Exit::Interrupted {
            return exit.max(convert_write_result_to_exit(write_result));
        }
    }
    exit
}

fn solve_file<D: Day>(day: &D, path: Option<&Path>, options: &SolveOptions) -> FileResult {
    let input = match read_input(day, path, options.quiet) {
        Ok(input) => input,
        Err(report) => {
            let file_name = report.file_name.clone().unwrap_or_default();
            return FileResult { file_name, errors: vec![report], ..FileResult::default() };
        }
    };
    let text = input.text();
    let start_time = Instant::now();
    let puzzle = text.parse();
    let parse_duration = start_time.elapsed();
    let results = match (puzzle, options.part) {
        (Err(error), _) => vec![Err(error)],
        (Ok(puzzle), Some(part)) => vec![day.part(&puzzle, part).map(|answer| (part, answer))],
        (Ok(puzzle), None) => {
            let results = day.both(&puzzle).into_iter().zip(Part::BOTH);
            results.map(|(result, part)| result.map(|answer| (part, answer))).collect()
        }
    };
    let durations =
        options.time.then(|| [parse_duration, start_time.elapsed().saturating_sub(parse_duration)]);
    let (answers, errors): (_, Vec<_>) = results.into_iter().partition_result();
    let distinct_errors = errors.iter().unique_by(ToString::to_string);
    let errors = distinct_errors.map(|error| report_day_error::<D>(error, &input)).collect();
    FileResult { file_name: input.name().into_owned(), answers, errors, durations }
}

impl FileResult {
    fn print_text(&self, options: &SolveOptions) -> io::Result<()> {
        let (mut stdout, file_name) = (open_stdout(), &self.file_name);
        if options.files.len() > 1 && !self.answers.is_empty() && !options.quiet {
            writeln!(stdout, "{}:", escape_control_characters(file_name))?;
        }
        for (part, answer) in &self.answers {
            if !options.quiet {
                write!(stdout, "Part {part}: ")?;
            }
            writeln!(stdout, "{answer}")?;
        }
        stdout.flush()?;
        if let Some([parsing, solving]) = self.durations {
            print_stderr_line(&format!(
                "{file_name}: parsed in {parsing:.1?}, solved in {solving:.1?}"
            ));
        }
        Ok(())
    }

    fn print_json(&self) -> io::Result<()> {
        let mut object = Map::from_iter([("file".into(), self.file_name.as_str().into())]);
        for &(part, answer) in &self.answers {
            object.insert(format!("part{part}"), answer.into());
        }
        for report in &self.errors {
            report.add_json_fields(&mut object);
        }
        if let Some([parsing, solving]) = self.durations {
            object.insert("parse_seconds".into(), parsing.as_secs_f64().into());
            object.insert("solve_seconds".into(), solving.as_secs_f64().into());
        }
        let mut stdout = open_stdout();
        json_line(&mut stdout, &Value::Object(object))?;
        stdout.flush()
    }
}
