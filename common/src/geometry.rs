//! Points and directions on a grid.

use std::cmp::Ordering;
use std::fmt;
use std::ops::{Add, AddAssign, Mul, Neg, Sub, SubAssign};

/// A tile or an offset. `x` grows to the east and `y` to the south, both from 0.
///
/// ```
/// use common::{Facing, Point2D};
///
/// let mut point = Point2D::new(2, 0);
/// point += -Facing::North.offset() * 3;
/// assert_eq!(point.to_string(), "row 4, column 3");
/// assert_eq!(point.cardinal_neighbours()[0], Point2D::new(3, 3));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Point2D {
    /// Tiles from the west edge.
    pub x: i32,
    /// Tiles from the north edge.
    pub y: i32,
}

impl Point2D {
    /// The point `x` tiles east and `y` tiles south of the top left tile.
    #[inline]
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The row, counted from 1 as the puzzles do.
    pub const fn row(self) -> i32 {
        self.y + 1
    }

    /// The column, counted from 1 as the puzzles do.
    pub const fn column(self) -> i32 {
        self.x + 1
    }

    /// The adjacent point in the direction `facing`.
    #[inline]
    pub fn step(self, facing: Facing) -> Self {
        self + facing.offset()
    }

    /// The four orthogonally adjacent points, in the order of [`Facing::ALL`].
    #[inline]
    pub fn cardinal_neighbours(self) -> [Self; 4] {
        Facing::ALL.map(|facing| self.step(facing))
    }

    /// The eight surrounding points, clockwise from east.
    ///
    /// ```
    /// use common::Point2D;
    ///
    /// assert_eq!(Point2D::new(5, 5).neighbours()[..2], [Point2D::new(6, 5), Point2D::new(6, 6)]);
    /// ```
    #[inline]
    pub fn neighbours(self) -> [Self; 8] {
        let offsets = [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)];
        offsets.map(|(x, y)| self + Self::new(x, y))
    }

    /// The Manhattan distance to `other`.
    #[inline]
    pub const fn distance(self, other: Self) -> u32 {
        self.x.abs_diff(other.x) + self.y.abs_diff(other.y)
    }
}

/// Reading order: by row, then by column.
///
/// ```
/// use common::Point2D;
///
/// assert!(Point2D::new(9, 0) < Point2D::new(0, 1));
/// ```
impl Ord for Point2D {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        (self.y, self.x).cmp(&(other.y, other.x))
    }
}

impl PartialOrd for Point2D {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl AddAssign for Point2D {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Point2D {
    #[inline]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl Neg for Point2D {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        self * -1
    }
}

impl Add for Point2D {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point2D {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<i32> for Point2D {
    type Output = Self;

    #[inline]
    fn mul(self, factor: i32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl fmt::Display for Point2D {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.row(), self.column())
    }
}

/// A direction on the map, numbered clockwise from east.
///
/// ```
/// use common::Facing;
///
/// assert_eq!(Facing::North.right(), Facing::East);
/// assert_eq!(Facing::East.opposite().arrow(), b'<');
/// assert_eq!(Facing::from_arrow(b'v'), Some(Facing::South));
/// assert!(Facing::East < Facing::North);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Facing {
    /// To the right.
    East,
    /// Down.
    South,
    /// To the left.
    West,
    /// Up.
    North,
}

impl Facing {
    /// Every direction, clockwise from east.
    pub const ALL: [Self; 4] = [Self::East, Self::South, Self::West, Self::North];

    /// The direction after `quarter_turns` clockwise quarter turns.
    #[inline]
    const fn rotate_clockwise(self, quarter_turns: u8) -> Self {
        match (self as u8).wrapping_add(quarter_turns) % 4 {
            0 => Self::East,
            1 => Self::South,
            2 => Self::West,
            _ => Self::North,
        }
    }

    /// The direction after a quarter turn clockwise.
    #[inline]
    pub const fn right(self) -> Self {
        self.rotate_clockwise(1)
    }

    /// The direction after a half turn.
    #[inline]
    pub const fn opposite(self) -> Self {
        self.rotate_clockwise(2)
    }

    /// The direction after a quarter turn anticlockwise.
    #[inline]
    pub const fn left(self) -> Self {
        self.rotate_clockwise(3)
    }

    /// The offset of one step.
    #[inline]
    pub const fn offset(self) -> Point2D {
        let (x, y) = [(1, 0), (0, 1), (-1, 0), (0, -1)][self as usize];
        Point2D::new(x, y)
    }

    /// The puzzles' symbol for this direction, one of `>v<^`.
    #[inline]
    pub const fn arrow(self) -> u8 {
        b">v<^"[self as usize]
    }

    /// The direction that one of `>v<^` points in.
    #[inline]
    pub const fn from_arrow(arrow: u8) -> Option<Self> {
        match arrow {
            b'>' => Some(Self::East),
            b'v' => Some(Self::South),
            b'<' => Some(Self::West),
            b'^' => Some(Self::North),
            _ => None,
        }
    }
}

impl fmt::Display for Facing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["east", "south", "west", "north"][*self as usize])
    }
}
