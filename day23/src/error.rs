//! Why an input has no answer.

use common::Part;
use common::text::{Location, TextError};

use crate::limits::{Bounds, Stop};

/// Why an input was rejected, or a part has no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The text is empty or too large, or has an unexpected character or blank line.
    #[error(transparent)]
    Text(#[from] TextError),
    /// A row is longer or shorter than the first.
    #[error("a row of {found} tiles ends at {at}, but the first row has {expected}")]
    UnequalRows {
        /// The length of the first row.
        expected: usize,
        /// The length of this row.
        found: usize,
        /// Just past the row's last tile.
        at: Location,
    },
    /// A row is indented differently from the first.
    #[error("the row at {at} is not indented like the first")]
    UnequalIndent {
        /// The row's first tile.
        at: Location,
    },
    /// Rows have gaps, and there is no `#`.
    #[error("spaces seem to stand for forest, as at {at}")]
    SpacesForForest {
        /// The first space between two tiles.
        at: Location,
    },
    /// Something follows the maze, such as the expected answers.
    #[error("there is text after the maze, at {at}")]
    TextAfterMaze {
        /// The start of that text.
        at: Location,
    },
    /// Another maze follows.
    #[error("a second maze starts at {at}")]
    SecondMaze {
        /// Its first tile.
        at: Location,
    },
    /// The maze has an outer wall except at its top or bottom, so it seems truncated.
    #[error("rows seem to be missing: the maze has an outer wall, but not at {at}")]
    MissingRows {
        /// The symbol that would declare the maze complete: `S` for the top, `G` for the bottom.
        mark: char,
        /// The start of the open row.
        at: Location,
    },
    /// There is no `S`, and no `.` in the top row.
    #[error("there is no start: no '.' in the top row at {at}, and no 'S'")]
    NoStart {
        /// The start of the top row.
        at: Location,
    },
    /// There is no `G`, and no `.` in the bottom row.
    #[error("there is no goal: no '.' in the bottom row at {at}, and no 'G'")]
    NoGoal {
        /// The start of the bottom row.
        at: Location,
    },
    /// There are two `S` or two `G`.
    #[error("there is a second {mark:?} at {at}")]
    RepeatedMark {
        /// `S` or `G`.
        mark: char,
        /// The second of them.
        at: Location,
    },
    /// The goal cannot be reached.
    #[error("part {part} has no hike from the start to the goal")]
    NoHike {
        /// The part that has none.
        part: Part,
    },
    /// The search ended before it had a proof.
    #[error("part {part} is not proven, because {reason}: {bounds}")]
    Stopped {
        /// The part that is not proven.
        part: Part,
        /// Why the search stopped.
        reason: Stop,
        /// The bounds at that time.
        bounds: Bounds,
    },
}

impl Error {
    /// The position of the error in the text, if it has one.
    pub fn location(&self) -> Option<Location> {
        match *self {
            Self::Text(ref error) => error.location(),
            Self::UnequalRows { at, .. }
            | Self::UnequalIndent { at }
            | Self::SpacesForForest { at }
            | Self::TextAfterMaze { at }
            | Self::SecondMaze { at }
            | Self::MissingRows { at, .. }
            | Self::NoStart { at }
            | Self::NoGoal { at }
            | Self::RepeatedMark { at, .. } => Some(at),
            Self::NoHike { .. } | Self::Stopped { .. } => None,
        }
    }
}
