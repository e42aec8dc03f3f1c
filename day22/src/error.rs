//! Why an input has no answer.

use common::text::{Location, TextError};

/// Why an input was rejected, or has no part 2.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The text is empty or too large, or has an unexpected character or blank line.
    #[error(transparent)]
    Text(#[from] TextError),
    /// The text starts with the path.
    #[error("there is no board before the path at {at}")]
    MissingBoard {
        /// The start of the path.
        at: Location,
    },
    /// The text ends with the board.
    #[error("there is no path after the board, which ends at {at}")]
    MissingPath {
        /// The end of the board.
        at: Location,
    },
    /// The top row has no open tile.
    #[error("the top row at {at} has no open tile to start on")]
    NoStart {
        /// The first tile of the top row.
        at: Location,
    },
    /// No row starts in column 1, so the password's column would be ambiguous.
    #[error("every row of the board is indented, from {at} on")]
    Indented {
        /// The start of the top row.
        at: Location,
    },
    /// The board is a cube net only if its first row is moved to the right.
    #[error("the first row at {at} seems to have lost its leading spaces")]
    TrimmedFirstRow {
        /// The number of missing spaces.
        missing: usize,
        /// The start of the top row.
        at: Location,
    },
    /// The board has the row widths of a real net or the example's, but no row is indented.
    #[error("the rows from {at} on seem to have lost their leading spaces")]
    TrimmedRows {
        /// The start of the top row.
        at: Location,
    },
    /// A count exceeds [`u64::MAX`].
    #[error("the count at {at} is larger than {}", u64::MAX)]
    CountTooLarge {
        /// The count's first digit.
        at: Location,
    },
    /// Two counts on one line have only spaces between them.
    #[error("two counts have only spaces between them at {at}")]
    SplitCount {
        /// The first of the spaces.
        at: Location,
    },
    /// Something follows the path, such as the expected answers.
    #[error("there is text after the path, at {at}")]
    TextAfterPath {
        /// The start of that text.
        at: Location,
    },
    /// Another board follows the path.
    #[error("a second board starts at {at}")]
    SecondBoard {
        /// Its first tile.
        at: Location,
    },
    /// The board does not fold, so there is no part 2.
    #[error("the board is not the net of a cube: {reason}")]
    NotACube {
        /// What is wrong with its shape.
        reason: String,
    },
}

impl Error {
    /// The position of the error in the text, if it has one.
    pub fn location(&self) -> Option<Location> {
        match *self {
            Self::Text(ref error) => error.location(),
            Self::MissingBoard { at }
            | Self::MissingPath { at }
            | Self::NoStart { at }
            | Self::Indented { at }
            | Self::TrimmedFirstRow { at, .. }
            | Self::TrimmedRows { at }
            | Self::CountTooLarge { at }
            | Self::TextAfterPath { at }
            | Self::SecondBoard { at }
            | Self::SplitCount { at } => Some(at),
            Self::NotACube { .. } => None,
        }
    }
}
