//! The walker's position, in board coordinates and in its own frame.
//!
//! In its own frame the walker always faces the same direction, along a numbered *lane*. A step adds 1
//! to `along`, and a turn swaps the two coordinates and mirrors one (`!n` is `-1 - n`), so no code
//! needs a case for each direction. The signs of the two coordinates give the facing.
//!
//! ```text
//! facing   along   lane
//! east       x       y
//! south      y      !x
//! west      !x      !y
//! north     !y       x
//! ```

use std::fmt;

use common::{Facing, Point2D};
use itertools::Itertools;

use crate::Board;

/// A tile and a facing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Orientation {
    /// The tile.
    pub location: Point2D,
    /// The facing, as seen on the flat board.
    pub facing: Facing,
}

impl Orientation {
    /// 1000 × row + 4 × column + facing.
    ///
    /// ```
    /// use day22::{Facing, Orientation, Point2D};
    ///
    /// let end = Orientation { location: Point2D::new(2, 6), facing: Facing::West };
    /// assert_eq!(end.password(), 7014);
    /// ```
    pub fn password(self) -> u64 {
        let to_one_based = |index: i32| u64::from(index.cast_unsigned()) + 1;
        1000 * to_one_based(self.location.y)
            + 4 * to_one_based(self.location.x)
            + self.facing as u64
    }

    /// The orientation on `board` that has `password`, if there is exactly one. Past column 249,
    /// tiles of different rows can share a password.
    ///
    /// ```
    /// let puzzle: day22::Puzzle = "..\n..\n\n1".parse()?;
    /// let decode = |password| day22::Orientation::from_password(password, puzzle.board());
    /// assert_eq!(decode(2009).unwrap().to_string(), "row 2, column 2, facing south");
    /// assert_eq!(decode(3009), None);
    /// # Ok::<(), day22::Error>(())
    /// ```
    pub fn from_password(password: u64, board: &Board) -> Option<Self> {
        Self::all_with_password(password, board).exactly_one().ok()
    }

    /// Every orientation on `board` that has `password`, from the top down.
    pub fn all_with_password(password: u64, board: &Board) -> impl Iterator<Item = Self> {
        (1..=(password / 1000).min(board.height() as u64)).filter_map(move |row| {
            let column = i32::try_from((password - 1000 * row) / 4).ok()?;
            let location = Point2D::new(column - 1, row as i32 - 1);
            board
                .tile(location)
                .map(|_| Self { location, facing: Facing::ALL[password as usize % 4] })
        })
    }
}

impl fmt::Display for Orientation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, facing {}", self.location, self.facing)
    }
}

/// An [`Orientation`] in the walker's own frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Walker {
    pub(crate) along: i64,
    pub(crate) lane: i64,
}

impl Walker {
    #[inline(always)]
    pub(crate) fn forward(self, steps: u64) -> Self {
        Self { along: self.along + steps as i64, ..self }
    }

    #[inline(always)]
    pub(crate) fn turn(self, is_left: bool) -> Self {
        let mirror = -i64::from(is_left);
        // `is_left - 1` equals `!mirror`, but does not lengthen the dependency chain between moves.
        Self { along: self.lane ^ mirror, lane: self.along ^ (i64::from(is_left) - 1) }
    }

    #[inline(always)]
    pub(crate) fn reverse_direction(self) -> Self {
        Self { along: !self.along, lane: !self.lane }
    }

    /// The signs of the coordinates determine the facing, on any tile of a board.
    #[inline(always)]
    pub(crate) fn get_facing(self) -> Facing {
        Facing::ALL[2 * usize::from(self.along < 0) + usize::from((self.along ^ self.lane) < 0)]
    }
}

impl From<Orientation> for Walker {
    fn from(Orientation { location, facing }: Orientation) -> Self {
        let east = Self { along: location.x.into(), lane: location.y.into() };
        (0..facing as u8).fold(east, |walker, _| walker.turn(false))
    }
}

impl From<Walker> for Orientation {
    fn from(walker: Walker) -> Self {
        let facing = walker.get_facing();
        let east = (0..facing as u8).fold(walker, |walker, _| walker.turn(true));
        Self { location: Point2D::new(east.along as i32, east.lane as i32), facing }
    }
}
