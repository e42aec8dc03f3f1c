//! Locating and reading an input.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::backup::{check_not_overridden, has_backup};
use crate::cli::error::ErrorReport;
use crate::cli::system::same_file::is_open_as;
use crate::cli::system::terminal::is_stdin_redirected;
use crate::text::{MAX_BYTES, TextError};

/// A terminal in canonical mode drops the bytes of a line beyond this length.
const TERMINAL_LINE_LIMIT: usize = if cfg!(target_os = "macos") { 1023 } else { 4095 };

/// How an input was selected.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Source {
    /// Named on the command line, or piped.
    Explicit,
    /// The default file in `inputs/private`.
    PrivateDefault,
    /// The default file in `inputs`.
    GeneratedDefault,
}

/// The settings of one day that affect reading.
#[derive(Clone, Copy)]
pub(crate) struct ReadOptions {
    pub(crate) day_name: &'static str,
    pub(crate) max_bytes: u64,
    /// The help for an input larger than `max_bytes`.
    pub(crate) memory_help: &'static str,
}

pub(crate) struct Input {
    /// The path as given; `-` for standard input.
    pub(crate) path: PathBuf,
    pub(crate) source: Source,
    pub(crate) bytes: Vec<u8>,
}

impl Input {
    /// Reads `path`. Without one, reads redirected standard input or else a default file.
    pub(crate) fn read(path: Option<&Path>, options: ReadOptions) -> Result<Self, ErrorReport> {
        let day_name = options.day_name;
        let (path, source) = match path {
            Some(path) => (path.to_owned(), Source::Explicit),
            None if is_stdin_redirected() => ("-".into(), Source::Explicit),
            None => find_default_input(day_name),
        };
        match read_checked(&path, options) {
            Ok(bytes) => Ok(Self { path, source, bytes }),
            Err(report) if source == Source::GeneratedDefault && !path.exists() => {
                let help = format!("pass your input as `{day_name} FILE` or `{day_name} < FILE`");
                Err(report.with_help(help).with_file_name(&path.to_string_lossy()))
            }
            Err(report) => Err(report.with_file_name(&path.to_string_lossy())),
        }
    }

    pub(crate) fn name(&self) -> Cow<'_, str> {
        self.path.to_string_lossy()
    }

    pub(crate) fn text(&self) -> Cow<'_, str> {
        encoding_rs::UTF_8.decode(&self.bytes).0
    }

    /// Whether `path` is the file that this input was read from.
    pub(crate) fn is_file(&self, path: &Path) -> bool {
        if self.path.as_os_str() == "-" {
            is_open_as(path, Handle::stdin())
        } else {
            self.path.is_file() && is_open_as(path, Handle::from_path(&self.path))
        }
    }
}

fn find_default_input(day_name: &str) -> (PathBuf, Source) {
    let private_path = PathBuf::from(format!("inputs/private/{day_name}.txt"));
    if private_path.symlink_metadata().is_ok() || has_backup(&private_path) {
        (private_path, Source::PrivateDefault)
    } else {
        (format!("inputs/{day_name}.txt").into(), Source::GeneratedDefault)
    }
}

/// Reads `path`, and rejects contents that may not be what the user meant to pass.
fn read_checked(path: &Path, options: ReadOptions) -> Result<Vec<u8>, ErrorReport> {
    let report_io_error = |error| ErrorReport::new(format!("cannot read the input: {error}"));
    // On Linux, `/dev/stdin` is a link to the file that the shell has opened.
    let checked_path = if path == "-" { "/dev/stdin".as_ref() } else { path };
    check_not_overridden(checked_path)?;
    let (reader, mut size, is_terminal): (Box<dyn Read>, _, _) = if path == "-" {
        (Box::new(io::stdin()), 0, io::stdin().is_terminal())
    } else {
        let file = File::open(path).map_err(report_io_error)?;
        let metadata = file.metadata().map_err(report_io_error)?;
        let is_terminal = !metadata.is_file() && file.is_terminal();
        (Box::new(file), metadata.len(), is_terminal)
    };
    // Again, because a `diagnose` may have started between the first check and the open.
    if has_backup(checked_path) {
        check_not_overridden(checked_path)?;
    }

    let (max_bytes, mut bytes) = (options.max_bytes.min(MAX_BYTES as u64), Vec::new());
    if size <= max_bytes {
        bytes.try_reserve_exact(size as usize).map_err(|error| report_io_error(error.into()))?;
        size = reader.take(max_bytes + 1).read_to_end(&mut bytes).map_err(report_io_error)? as u64;
    }
    if size > MAX_BYTES as u64 {
        return Err(ErrorReport::new(TextError::TooLarge.to_string()));
    }
    if size > max_bytes {
        return Err(ErrorReport::for_memory_limit("the input", options.memory_help));
    }
    if is_terminal {
        check_terminal_line_lengths(&bytes)?;
    }
    Ok(bytes)
}

fn check_terminal_line_lengths(bytes: &[u8]) -> Result<(), ErrorReport> {
    let mut lines = bytes.split(|&byte| byte == b'\n');
    let Some(index) = lines.position(|line| line.len() >= TERMINAL_LINE_LIMIT) else {
        return Ok(());
    };
    let message = format!(
        "line {} reached the terminal's limit of {TERMINAL_LINE_LIMIT} bytes, so it is truncated",
        index + 1
    );
    Err(ErrorReport::new(message).with_help("save the input in a file, and pass that file"))
}
