//! Writing results to standard output.

use std::io::{self, BufWriter, ErrorKind, StdoutLock, Write};

use serde_json::Value;

use crate::cli::error::{ErrorReport, Exit};
use crate::cli::system::terminal::needs_escaping;

/// Standard output, which records whether anything has been written to it.
pub(crate) struct Stdout {
    lock: StdoutLock<'static>,
    pub(crate) has_output: bool,
}

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.has_output = true;
        self.lock.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.lock.flush()
    }
}

pub(crate) fn open_stdout() -> BufWriter<Stdout> {
    BufWriter::new(Stdout { lock: io::stdout().lock(), has_output: false })
}

pub(crate) fn print_bytes(bytes: &[u8]) -> Exit {
    let mut stdout = open_stdout();
    convert_write_result_to_exit(stdout.write_all(bytes).and_then(|()| stdout.flush()))
}

/// Reports a failed write to standard output. A closed pipe is not an error.
pub(crate) fn convert_write_result_to_exit(result: io::Result<()>) -> Exit {
    match result {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            ErrorReport::new(format!("cannot write to standard output: {error}")).print()
        }
        _ => Exit::Solved,
    }
}

/// Whether `error` is a write to a pipe whose reader has exited.
pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}

/// Writes `value` as one line of JSON, with every control character escaped.
///
/// # Errors
///
/// If writing to `output` fails.
pub fn json_line(output: &mut dyn Write, value: &Value) -> io::Result<()> {
    let mut line = serde_json::to_string(value)?;
    while let Some(character) = line.chars().find(|&character| needs_escaping(character)) {
        line = line.replace(character, &format!("\\u{:04x}", u32::from(character)));
    }
    writeln!(output, "{line}")
}
