//! Error reports, as text on standard error or as JSON fields.

use std::io::Write;

use anstyle::{AnsiColor, Style};
use itertools::Itertools;
use serde_json::{Map, Value};

use super::exit_status::Exit;
use super::hints;
use crate::cli::system::terminal::{escape_control_characters, needs_escaping, print_stderr_line};
use crate::text::Location;

/// The number of characters of a long line that are shown on each side of an error.
const EXCERPT_RADIUS: usize = 34;

/// The details that accompany an error message.
#[derive(Clone, Debug, Default)]
pub struct Advice {
    /// The position in the input that the caret points to.
    pub location: Option<Location>,
    /// A suggested fix.
    pub help: Option<String>,
    /// The command's exit status.
    pub exit: Exit,
    /// Additional fields for `--json`.
    pub fields: Vec<(String, Value)>,
}

/// An error message with everything needed to print it.
#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub(crate) struct ErrorReport {
    pub(crate) file_name: Option<String>,
    message: String,
    excerpt: Option<Excerpt>,
    advice: Box<Advice>,
}

/// The part of an input line around an error.
#[derive(Debug)]
struct Excerpt {
    text: String,
    /// The number of characters in `text` before the error.
    caret_offset: usize,
}

impl Excerpt {
    fn new(input: &str, location: Location) -> Self {
        let line = input.trim_prefix('\u{feff}').lines().nth(location.line - 1).unwrap_or_default();
        let skipped_count = (location.column - 1).saturating_sub(EXCERPT_RADIUS);
        let mut characters = line.chars().skip(skipped_count);
        let prefix = if skipped_count > 0 { "..." } else { "" };
        let window: String = characters.by_ref().take(2 * EXCERPT_RADIUS).collect();
        let suffix = if characters.next().is_some() { "..." } else { "" };
        let caret_offset = prefix.len() + location.column - 1 - skipped_count;
        Self { text: format!("{prefix}{window}{suffix}"), caret_offset }
    }
}

impl ErrorReport {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self { file_name: None, message: message.into(), excerpt: None, advice: Box::default() }
    }

    /// A report on an error in `input`. If it has a location, `find_hint` may replace its help.
    pub(crate) fn for_input(
        message: String,
        advice: Advice,
        input: &str,
        find_hint: fn(&str) -> Option<&'static str>,
    ) -> Self {
        let excerpt = advice.location.map(|location| Excerpt::new(input, location));
        let mut advice = Box::new(advice);
        if let Some(Excerpt { text, caret_offset }) = &excerpt {
            if let Some((message, hint)) = hints::detect_wrong_file_type(input) {
                return Self { advice, ..Self::new(message) }.with_help(hint);
            }
            let hint = find_hint(input)
                .or_else(|| hints::get_character_hint(text.chars().nth(*caret_offset)?));
            advice.help = hint.map(Into::into).or(advice.help);
        }
        Self { file_name: None, message, excerpt, advice }
    }

    /// A report that `subject` does not fit in the memory limit.
    pub(crate) fn for_memory_limit(subject: &str, help: &str) -> Self {
        Self::new(format!("{subject} needs more than the memory limit"))
            .with_help(help)
            .with_exit(Exit::Limit)
    }

    pub(crate) fn with_file_name(self, file_name: &str) -> Self {
        Self { file_name: Some(file_name.to_owned()), ..self }
    }

    pub(crate) fn with_help(mut self, help: impl Into<String>) -> Self {
        self.advice.help = Some(help.into());
        self
    }

    pub(crate) fn with_exit(mut self, exit: Exit) -> Self {
        self.advice.exit = exit;
        self
    }

    /// Prints the report on standard error, and returns its exit status.
    pub(crate) fn print(&self) -> Exit {
        let (red, bold) = (AnsiColor::Red.on_default().bold(), Style::new().bold());
        let parts = self.file_name.iter().chain([&self.message]);
        let subject = parts.map(|text| escape_control_characters(text)).join(": ");
        let mut lines = vec![format!("{red}error:{red:#} {subject}\n")];
        if let (Some(Excerpt { text, caret_offset }), Some(Location { line, .. })) =
            (&self.excerpt, self.advice.location)
        {
            let margin = " ".repeat(line.to_string().len());
            lines.push(format!(" {line} | {}\n", text.replace(needs_escaping, "\u{fffd}")));
            lines.push(format!(" {margin} | {:caret_offset$}{red}^{red:#}\n", ""));
        }
        if let Some(help) = &self.advice.help {
            lines.push(format!("{bold}help:{bold:#} {}\n", escape_control_characters(help)));
        }
        _ = anstream::stderr().write_all(lines.concat().as_bytes());
        self.advice.exit
    }

    /// Adds the report's fields to `object`. The message is appended to an existing `error`.
    pub(crate) fn add_json_fields(&self, object: &mut Map<String, Value>) {
        let previous = object.get("error").and_then(Value::as_str);
        let message = previous.into_iter().chain([&*self.message]).join("; ");
        object.insert("error".into(), message.into());
        if let Some(Location { line, column }) = self.advice.location {
            object.extend([("line".into(), line.into()), ("column".into(), column.into())]);
        }
        object.extend(self.advice.help.iter().map(|help| ("help".into(), help.as_str().into())));
        object.extend(self.advice.fields.iter().cloned());
    }
}

pub(crate) fn print_usage_error(error: &clap::Error) -> Exit {
    error.to_string().lines().for_each(print_stderr_line);
    Exit::Usage
}
