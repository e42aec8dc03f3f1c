//! Hints for files that are passed in place of a puzzle input.

/// An error message and a hint, if the rejected `text` is a known kind of non-input.
pub(crate) fn detect_wrong_file_type(text: &str) -> Option<(&'static str, &'static str)> {
    const ENCRYPTION_HEADERS: [&str; 6] =
        ["\0gitcrypt", "-----begin ", "age-encryption", "salted__", "u2fsdgvk", "$ansible_vault"];
    const SERVER_ERRORS: [&str; 5] =
        ["not found", "bad request", "server error", "bad gateway", "before it unlocks"];
    let prefix = text.trim_start().chars().take(400).collect::<String>().to_lowercase();
    let is_binary = prefix.matches('\u{fffd}').count() > 3
        && prefix.contains(|character: char| character.is_control() && !character.is_whitespace());
    Some(if ENCRYPTION_HEADERS.iter().any(|header| prefix.starts_with(header)) {
        ("this file is encrypted", "decrypt it first, as with `git-crypt unlock` or `gpg -d`")
    } else if is_binary {
        ("this is binary data, perhaps encrypted or compressed", "decrypt or unpack it first")
    } else if prefix.contains("log in") {
        ("this is the site's log-in message, not an input", "download it again while logged in")
    } else if prefix.starts_with("<!doctype") || prefix.starts_with("<html") {
        ("this is a web page, not an input", "save the input itself as plain text")
    } else if SERVER_ERRORS.iter().any(|error| prefix.contains(error)) {
        ("this is a server's error message, not an input", "check the URL, and download again")
    } else if prefix.starts_with("{\\rtf") {
        ("this is rich text", "save the input as plain text")
    } else {
        return None;
    })
}

/// A hint for an `unexpected` character whose origin is usually known.
pub(crate) fn get_character_hint(unexpected: char) -> Option<&'static str> {
    Some(match unexpected {
        '\t' => "an editor may have converted spaces to tabs; download the input again",
        '\u{a0}' => "that is a no-break space, from copying a page; download the input instead",
        '\0' | '\u{fffd}' => "save the input as UTF-8 text",
        '\r' => "save the input with LF or CRLF line endings",
        '`' => "remove the code fence around the input",
        _ => return None,
    })
}
