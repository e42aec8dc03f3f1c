//! Terminal width, the type of standard input, and escaping of untrusted text.

use std::io::{self, IsTerminal, Write};

use terminal_size::{Height, Width};

/// The column count for a terminal `size`: at least 1, and 80 if the size is unknown.
pub(crate) fn get_column_count(size: Option<(Width, Height)>) -> usize {
    size.map_or(80, |(Width(column_count), _)| column_count.max(1).into())
}

/// Whether standard input is a pipe or a file, and not a terminal, `/dev/null` or `NUL`.
pub(crate) fn is_stdin_redirected() -> bool {
    let is_character_device = cfg_select! {
        unix => {
            same_file::Handle::stdin().and_then(|stdin| stdin.as_file().metadata()).is_ok_and(
                |metadata| std::os::unix::fs::FileTypeExt::is_char_device(&metadata.file_type()),
            )
        }
        windows => {
            winapi_util::file::typ(winapi_util::HandleRef::stdin())
                .map_or(true, |file_type| file_type.is_char())
        }
        _ => { false }
    };
    !is_character_device && !io::stdin().is_terminal()
}

/// Whether `character` is a control character or a bidirectional override.
pub(crate) fn needs_escaping(character: char) -> bool {
    character.is_control() || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `text` as one line, with an escape sequence for each character that [`needs_escaping`].
pub(crate) fn escape_control_characters(text: &str) -> String {
    let escape = |character: char| {
        if needs_escaping(character) {
            character.escape_default().to_string()
        } else {
            character.into()
        }
    };
    text.chars().map(escape).collect()
}

/// Prints `line` on standard error, escaped. A write error is ignored: it cannot be reported.
pub(crate) fn print_stderr_line(line: &str) {
    _ = io::stderr().write_all((escape_control_characters(line) + "\n").as_bytes());
}
