//! The encoding and line endings of the user's file. Generated inputs are saved in the same format,
//! because solvers rely on it.

use encoding_rs::{Encoding, UTF_8, UTF_16LE};
use itertools::Itertools;

/// A known fault of solvers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cause {
    /// Its name in `--json`.
    pub name: &'static str,
    /// A sentence that describes what the solver does.
    pub fault: &'static str,
    /// A sentence that suggests a fix.
    pub suggested_fix: &'static str,
}

impl From<[&'static str; 3]> for Cause {
    fn from([name, fault, suggested_fix]: [&'static str; 3]) -> Self {
        Self { name, fault, suggested_fix }
    }
}

impl Cause {
    /// The result depends on whether the file ends with a newline.
    pub const FINAL_NEWLINE: Self = Self {
        name: "final-newline",
        fault: "Its result depends on whether the file ends with a newline.",
        suggested_fix: "Trim the end of the text, but not its start, before you split it.",
    };
    const BYTE_ORDER_MARK: Self = Self {
        name: "byte-order-mark",
        fault: "It fails on the byte-order mark at the start of your file.",
        suggested_fix: "Save the file as plain UTF-8, or skip a leading U+FEFF.",
    };
    const REJECTS_CRLF: Self = Self {
        name: "crlf",
        fault: "It fails on the CRLF line endings of your file.",
        suggested_fix: "Split the text with a function for lines, or save the file with LF.",
    };
    pub(super) const NEEDS_CRLF: Self = Self {
        name: "crlf",
        fault: "It works only with CRLF line endings, and your file has LF.",
        suggested_fix: "Split the text with a function for lines, not at \"\\r\\n\".",
    };
}

#[derive(Clone, Debug, Default)]
pub(super) struct TextFormat {
    /// The encoding that the byte-order mark gives, if there is one.
    encoding: Option<&'static Encoding>,
    has_crlf: bool,
    /// The whitespace at the end of the file, with LF line endings.
    trailing_whitespace: String,
}

impl TextFormat {
    pub(super) fn detect(bytes: &[u8]) -> Self {
        let text = UTF_8.decode(bytes).0;
        Self {
            encoding: Encoding::for_bom(bytes).map(|(encoding, _)| encoding),
            has_crlf: text.contains("\r\n"),
            trailing_whitespace: text[text.trim_end().len()..].replace("\r\n", "\n"),
        }
    }

    /// Encodes `text`, which has LF line endings and no byte-order mark.
    pub(super) fn encode(&self, text: &str) -> Vec<u8> {
        let byte_order_mark = if self.encoding.is_some() { "\u{feff}" } else { "" };
        let text = [byte_order_mark, text.trim_end(), &self.trailing_whitespace].concat();
        let text = if self.has_crlf { text.replace('\n', "\r\n") } else { text };
        match self.encoding.filter(|&encoding| encoding != UTF_8) {
            None => text.into_bytes(),
            Some(encoding) if encoding == UTF_16LE => {
                text.encode_utf16().flat_map(u16::to_le_bytes).collect()
            }
            Some(_) => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        }
    }

    /// The other formats, ordered by their number of changes. Each comes with the causes that apply
    /// if a solver fails on this format and succeeds on that one.
    pub(super) fn list_alternatives(&self) -> Vec<(Self, Vec<Cause>)> {
        let line_endings = if self.has_crlf { Cause::REJECTS_CRLF } else { Cause::NEEDS_CRLF };
        let changes = self.encoding.map(|_| Cause::BYTE_ORDER_MARK).into_iter();
        let apply_changes = |causes: Vec<Cause>| {
            let mut format = self.clone();
            format.encoding = self.encoding.filter(|_| !causes.contains(&Cause::BYTE_ORDER_MARK));
            format.has_crlf ^= causes.contains(&line_endings);
            if causes.contains(&Cause::FINAL_NEWLINE) {
                format.trailing_whitespace =
                    if self.trailing_whitespace.is_empty() { "\n" } else { "" }.into();
            }
            (format, causes)
        };
        changes
            .chain([Cause::FINAL_NEWLINE, line_endings])
            .powerset()
            .skip(1)
            .map(apply_changes)
            .collect()
    }
}

/// Decodes `bytes` to text with LF line endings, one final newline and no byte-order mark.
pub(super) fn normalise_text(bytes: &[u8]) -> String {
    UTF_8.decode(bytes).0.trim_end().replace("\r\n", "\n") + "\n"
}
