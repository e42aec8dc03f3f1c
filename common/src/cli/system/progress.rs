//! A progress line for long operations.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use terminal_size::terminal_size_of;

use super::terminal::get_column_count;

/// A progress line on standard error, if that is a terminal. Dropping it clears the line.
///
/// `indicatif` is not used because it links libm, which adds a tenth to the start-up time.
#[derive(Debug, Default)]
pub struct Status {
    is_shown: AtomicBool,
}

impl Status {
    /// Replaces the line with `message`.
    pub fn show(&self, message: &str) {
        let stderr = io::stderr();
        if stderr.is_terminal() {
            let width = get_column_count(terminal_size_of(&stderr)) - 1;
            _ = stderr.lock().write_all(format!("\r{message:width$.width$}\r").as_bytes());
            self.is_shown.store(!message.is_empty(), SeqCst);
        }
    }

    /// Clears the line.
    pub fn clear(&self) {
        if self.is_shown.load(SeqCst) {
            self.show("");
        }
    }
}

impl Drop for Status {
    fn drop(&mut self) {
        self.clear();
    }
}
