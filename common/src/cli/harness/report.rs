//! The report of `diagnose`, as text or as JSON.

use std::borrow::Cow;
use std::io::{self, Write};
use std::path::PathBuf;

use serde_json::{Map, Value, json};

use super::evidence::{Counterexample, Findings, Outcome, RunResult};
use super::runner::{AbortReason, SolverRunner};
use super::text_format::Cause;
use super::verdict::{Verdict, decide_verdict};
use crate::Part;
use crate::cli::error::{ErrorReport, Exit};
use crate::cli::io::stdout::json_line;
use crate::cli::system::terminal::escape_control_characters;

pub(crate) struct Report<'a> {
    part: Part,
    /// The result on the user's input; with `--got`, that number.
    input_result: RunResult,
    other_answer: Option<u64>,
    /// `None` with `--got`.
    run_count: Option<usize>,
    abort_reason: Option<AbortReason>,
    input_hint: &'static str,
    verdict: Verdict,
    pub(crate) findings: Findings,
    /// A failing input as the solver got it, and the result on it.
    pub(crate) counterexample: Option<(Cow<'a, [u8]>, RunResult)>,
    pub(crate) saved_path: Option<PathBuf>,
}

impl<'a> Report<'a> {
    /// The report for `--got actual`.
    pub(crate) fn for_answer(
        input_bytes: &'a [u8],
        part: Part,
        [expected, actual]: [u64; 2],
        other_answer: Option<u64>,
        findings: Findings,
    ) -> Self {
        Self::new(
            input_bytes,
            part,
            RunResult::new(expected, Some(actual), None),
            other_answer,
            findings,
        )
    }

    /// The report for the `result` of a day's diagnosis. Dropping `runner` restores the user's file.
    pub(crate) fn for_solver(
        mut runner: SolverRunner<'a>,
        result: anyhow::Result<Findings>,
    ) -> anyhow::Result<Self> {
        let (mut findings, abort_reason) = match result {
            Ok(findings) => (findings, None),
            Err(error) => (Findings::default(), Some(error.downcast::<AbortReason>()?)),
        };
        if abort_reason.is_some() || !runner.pass.format_causes.is_empty() {
            findings.counterexample = findings.counterexample.or(runner.pass.first_failure.take());
        }
        findings.causes.splice(..0, runner.pass.format_causes.iter().copied());
        let (options, run_count) = (&runner.options, runner.run_count());
        let input_result = if run_count > 0 {
            runner.get_result(0)
        } else {
            RunResult::new(options.expected, None, None)
        };
        let mut report = Self::new(
            runner.input_bytes,
            options.part,
            input_result,
            options.other_answer,
            findings,
        );
        if abort_reason.is_some() {
            report.verdict = Verdict::Failed;
        }
        if run_count == 0 || matches!(abort_reason, Some(AbortReason::IgnoresInput(_))) {
            report.counterexample = None;
        }
        let input_hint = runner.command.get_input_hint();
        Ok(Self { run_count: Some(run_count), abort_reason, input_hint, ..report })
    }

    fn new(
        input_bytes: &'a [u8],
        part: Part,
        input_result: RunResult,
        other_answer: Option<u64>,
        mut findings: Findings,
    ) -> Self {
        let generated = findings.counterexample.take();
        let verdict = decide_verdict(&input_result, generated.as_ref().map(|case| &case.result));
        // A verdict of `Wrong` needs an input with a wrong number; the user's own is the fallback.
        let counterexample = generated
            .filter(|case| {
                verdict != Verdict::Wrong || case.result.outcome() == Outcome::WrongNumber
            })
            .map(|Counterexample { text, result }| (result.format.encode(&text).into(), result))
            .or_else(|| {
                (verdict != Verdict::Right).then(|| (input_bytes.into(), input_result.clone()))
            });
        let (run_count, abort_reason, input_hint, saved_path) = Default::default();
        Self {
            part,
            input_result,
            other_answer,
            run_count,
            abort_reason,
            input_hint,
            verdict,
            findings,
            counterexample,
            saved_path,
        }
    }

    pub(crate) fn get_exit(&self) -> Exit {
        match self.verdict {
            _ if self.abort_reason == Some(AbortReason::Interrupted) => Exit::Interrupted,
            Verdict::Right => Exit::Solved,
            Verdict::Wrong => Exit::Wrong,
            Verdict::Failed => Exit::Failed,
        }
    }

    /// The error for a solver that could not be diagnosed at all.
    pub(crate) fn to_error_report(&self) -> Option<ErrorReport> {
        let reason = self.abort_reason.as_ref()?;
        let help = match reason {
            AbortReason::Interrupted => return None,
            AbortReason::IgnoresInput(_) => self.input_hint.into(),
            AbortReason::AlwaysTimesOut => {
                format!("look for an infinite loop, or raise --timeout; {}", self.input_hint)
            }
        };
        Some(ErrorReport::new(reason.to_string()).with_help(help))
    }

    pub(crate) fn write_json(&self, output: &mut dyn Write) -> io::Result<()> {
        let verdict = match self.verdict {
            Verdict::Right => "right",
            Verdict::Wrong => "wrong",
            Verdict::Failed => "failed",
        };
        let case = self.counterexample.as_ref().map(|(bytes, result)| {
            let input = encoding_rs::UTF_8.decode(bytes).0;
            json!({ "input": input, "expected": result.expected, "printed": result.printed })
        });
        let mut object = Map::from_iter([
            ("verdict".into(), verdict.into()),
            ("expected".into(), self.input_result.expected.into()),
            ("printed".into(), self.input_result.printed.into()),
            ("runs".into(), self.run_count.unwrap_or(0).into()),
            ("causes".into(), self.findings.causes.iter().map(|cause| cause.name).collect()),
            ("case".into(), case.into()),
        ]);
        object.extend(self.findings.fields.clone());
        if let Some(report) = self.to_error_report() {
            report.add_json_fields(&mut object);
        }
        json_line(output, &Value::Object(object))
    }

    pub(crate) fn write_text(&self, output: &mut dyn Write) -> io::Result<()> {
        match self.run_count {
            None => self.write_answer_summary(output)?,
            Some(0) => {}
            Some(_) => self.write_solver_summary(output)?,
        }
        let heading = if self.run_count.is_none() { "Possible cause" } else { "Cause" };
        for Cause { name, fault, suggested_fix } in &self.findings.causes {
            writeln!(output, "\n{heading}: {name}\n  {fault}\n  {suggested_fix}")?;
        }
        if !self.findings.details.is_empty() {
            writeln!(output, "\n{}", self.findings.details.trim_end())?;
        }
        self.run_count.map_or(Ok(()), |run_count| self.write_footer(run_count, output))
    }

    fn write_answer_summary(&self, output: &mut dyn Write) -> io::Result<()> {
        let (part, expected) = (self.part, self.input_result.expected);
        let actual = self.input_result.printed.unwrap_or_default();
        if actual == expected {
            return writeln!(output, "{actual} is correct for part {part}.");
        }
        let direction = if actual > expected { "high" } else { "low" };
        let difference = actual.abs_diff(expected);
        writeln!(
            output,
            "{actual} is too {direction} by {difference}: part {part} is {expected}."
        )?;
        self.write_other_part_hint(output)?;
        if self.findings.causes.is_empty() {
            writeln!(
                output,
                "No known fault gives that. To find more, put your solver's command after `--`."
            )?;
        }
        Ok(())
    }

    fn write_solver_summary(&self, output: &mut dyn Write) -> io::Result<()> {
        let (result, part) = (&self.input_result, self.part);
        let summary = match result.printed {
            Some(_) if result.is_correct() => "Your solver's answer is correct",
            Some(_) => "Your solver's answer is wrong",
            None => "Your solver gave no answer",
        };
        writeln!(output, "{summary}: part {part} is {}, and it {result}.", result.expected)?;
        let generated = self.counterexample.as_ref().map(|(_, result)| result);
        if result.abnormal_exit.is_some() {
            write_captured_output(result, output)?;
        } else if let Some(other) = generated.filter(|_| result.is_correct()) {
            let failure = match other.outcome() {
                Outcome::WrongNumber => "gives a wrong answer for".into(),
                _ => format!("{other} on"),
            };
            writeln!(output, "But it {failure} another input of the same size and shape.")?;
        }
        if let Some(other) = generated
            .filter(|other| other.abnormal_exit.is_some() && result.abnormal_exit.is_none())
        {
            write_captured_output(other, output)?;
        }
        if let Some(line) = &result.answer_line {
            let line = quote_line(line);
            writeln!(
                output,
                "The answer is from its line \"{line}\" (--line TEXT selects another)."
            )?;
        } else if result.abnormal_exit.is_none() {
            write_captured_output(result, output)?;
            if !result.last_output_lines.is_empty() {
                writeln!(
                    output,
                    "If the answer is in its output, select that line with --line TEXT."
                )?;
            }
        }
        self.write_other_part_hint(output)
    }

    fn write_other_part_hint(&self, output: &mut dyn Write) -> io::Result<()> {
        let (result, other_part) = (&self.input_result, self.part.other());
        if result.outcome() != Outcome::WrongNumber || result.printed != self.other_answer {
            return Ok(());
        }
        writeln!(
            output,
            "That is the correct answer to part {other_part}. To check that part, add --part {other_part}."
        )
    }

    fn write_footer(&self, run_count: usize, output: &mut dyn Write) -> io::Result<()> {
        let summary = match self.abort_reason {
            Some(AbortReason::Interrupted) => "Interrupted after",
            Some(_) => return Ok(()),
            None if self.verdict == Verdict::Right => {
                return writeln!(
                    output,
                    "It is also correct on {}, in {run_count} runs.",
                    self.findings.passed_inputs
                );
            }
            None => "That took",
        };
        write!(output, "\n{summary} {run_count} runs.")?;
        match (&self.saved_path, &self.counterexample) {
            (Some(path), _) => writeln!(
                output,
                " The counterexample is in {}",
                quote_line(&path.to_string_lossy())
            ),
            (None, Some((Cow::Owned(_), _))) => {
                writeln!(output, " --out FILE saves the counterexample.")
            }
            (None, _) => writeln!(output),
        }
    }
}

fn quote_line(line: &str) -> String {
    escape_control_characters(&line.replace('\t', "    "))
}

/// Quotes the solver's error message and, if it gave no answer, the end of its output.
fn write_captured_output(result: &RunResult, output: &mut dyn Write) -> io::Result<()> {
    let has_error_message = result.abnormal_exit.is_some() && !result.error_lines.is_empty();
    let output_lines = if has_error_message || result.printed.is_some() {
        &[][..]
    } else {
        &result.last_output_lines
    };
    for (heading, lines) in [
        ("From its standard error:", &result.error_lines[..]),
        ("Its output ends with:", output_lines),
    ] {
        if !lines.is_empty() {
            writeln!(output, "{heading}")?;
        }
        for line in lines {
            writeln!(output, "  {}", quote_line(line))?;
        }
    }
    Ok(())
}
