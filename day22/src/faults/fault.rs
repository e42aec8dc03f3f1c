//! The known faults and their descriptions.

use crate::{Instruction, Orientation};

/// A fault of a solver. See [`description`](Self::description) for its meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each has its description")]
pub enum Fault {
    TurnsAtWall,
    EntersWall,
    SkipsWall,
    StartsOnWall,
    DropsLastCount,
    DigitByDigit,
    SwapsTurns,
    FromZero {
        row: bool,
        column: bool,
    },
    SwapsRowAndColumn,
    FacingFromNorth,
    /// With the values for east, south, west and north.
    MisnumbersFacing([u8; 4]),
    /// The newline after the path is read as this turn.
    FinalNewline(Instruction),
    StaleDirection,
    /// Modelled only for walks that stay within the top row.
    StripsInput,
    /// With the actual start, which may be off the board.
    WrongStart(Orientation),
    /// With the components that part 2 inherits from part 1.
    StateNotReset {
        position: bool,
        facing: bool,
    },
    /// Modelled by [`password`](super::password) only.
    OtherPart,
}

impl Fault {
    /// The faults that matter only at a wall behind an edge of the board.
    pub const AT_EDGES: [Self; 3] = [Self::TurnsAtWall, Self::EntersWall, Self::SkipsWall];

    /// The faults in parsing the path or computing the password, which affect almost any walk.
    pub const ANYWHERE: [Self; 8] = [
        Self::DropsLastCount,
        Self::DigitByDigit,
        Self::SwapsTurns,
        Self::FromZero { row: true, column: true },
        Self::FromZero { row: true, column: false },
        Self::FromZero { row: false, column: true },
        Self::SwapsRowAndColumn,
        Self::FacingFromNorth,
    ];

    /// The variants of [`StateNotReset`](Self::StateNotReset).
    pub const BETWEEN_PARTS: [Self; 3] = [
        Self::StateNotReset { position: true, facing: true },
        Self::StateNotReset { position: true, facing: false },
        Self::StateNotReset { position: false, facing: true },
    ];

    /// The faults that one password can indicate: all but `MisnumbersFacing` and `WrongStart`,
    /// which fit almost any number, and `StripsInput`.
    pub fn all() -> impl Iterator<Item = Self> {
        (Self::AT_EDGES.into_iter().chain([Self::StartsOnWall]).chain(Self::ANYWHERE))
            .chain([Instruction::Left, Instruction::Right].map(Self::FinalNewline))
            .chain([Self::StaleDirection, Self::OtherPart])
            .chain(Self::BETWEEN_PARTS)
    }

    /// Its name, a sentence on what a solver with it does, and a sentence that suggests a fix.
    pub fn description(self) -> [&'static str; 3] {
        match self {
            Self::TurnsAtWall => [
                "turns-at-wall",
                "When a wall is behind a seam, it stops but takes the facing from after the seam.",
                "Change position and facing together, and only if the tile ahead is open.",
            ],
            Self::EntersWall => [
                "enters-wall",
                "It steps over the edge of the board onto a wall.",
                "Compute the tile past the edge first, and test that one for a wall.",
            ],
            Self::SkipsWall => [
                "skips-wall",
                "When a wall is behind the edge, it continues to the first open tile.",
                "Look for the first tile of either kind, and stay if that is a wall.",
            ],
            Self::StartsOnWall => [
                "starts-on-wall",
                "It starts on the first tile of the top row, even if that is a wall.",
                "Start on the first '.' of the top row.",
            ],
            Self::DropsLastCount => [
                "drops-last-count",
                "It omits the count at the end of the path.",
                "The path has one more count than turns: make that move after your loop.",
            ],
            Self::DigitByDigit => [
                "digit-by-digit",
                "It takes each digit for a count, so 12 is 1 and then 2.",
                "Read all the digits up to the next turn as one number.",
            ],
            Self::SwapsTurns => [
                "swaps-turns",
                "It turns left for R and right for L.",
                "Rows count downwards, so R takes east to south.",
            ],
            Self::FromZero { row, column } => [
                "from-zero",
                match (row, column) {
                    (true, false) => "Its password counts rows from 0.",
                    (false, true) => "Its password counts columns from 0.",
                    _ => "Its password counts rows and columns from 0.",
                },
                "The top left is row 1, column 1: add 1 before you multiply.",
            ],
            Self::SwapsRowAndColumn => [
                "swaps-row-and-column",
                "Its password swaps the row and the column.",
                "Use 1000 × row + 4 × column; the row is y.",
            ],
            Self::FacingFromNorth => [
                "facing-from-north",
                "Its password counts the facing from north.",
                "Use 0 for east, 1 for south, 2 for west and 3 for north.",
            ],
            Self::MisnumbersFacing(_) => [
                "misnumbers-facing",
                "Its password has the wrong number for the final facing.",
                "Use 0 for east, 1 for south, 2 for west and 3 for north.",
            ],
            Self::StaleDirection => [
                "stale-direction",
                "After crossing a seam, it keeps stepping in the old direction for the rest of that move.",
                "Look up the step offset from the current facing on every step, not once per move.",
            ],
            Self::StripsInput => [
                "strips-input",
                "It strips the leading spaces from the first row, or from every row.",
                "The indentation is part of the board: trim only the end of the text or of a line.",
            ],
            Self::WrongStart(_) => [
                "wrong-start",
                "It does not start on the right tile, or with the right facing.",
                "Start on the first '.' of the top row, facing east.",
            ],
            Self::StateNotReset { position, facing } => [
                "state-not-reset",
                match (position, facing) {
                    (true, false) => "Part 2 starts on the tile where part 1 ended.",
                    (false, true) => "Part 2 starts with the facing with which part 1 ended.",
                    _ => "Part 2 starts on the tile and with the facing with which part 1 ended.",
                },
                "Reset the position and the facing before part 2.",
            ],
            Self::OtherPart => [
                "other-part",
                "It solves the other part: part 1 wraps around flat, and part 2 folds a cube.",
                "Select the part that it solves with --part, or make it run the other part.",
            ],
            Self::FinalNewline(_) => [
                "final-newline",
                "It takes the newline after the path for a turn.",
                "Trim the end of the text, but not its start, before you split it.",
            ],
        }
    }
}
