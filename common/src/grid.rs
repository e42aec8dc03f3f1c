//! A two-dimensional array.

use std::fmt;
use std::ops::{Index, IndexMut, Range};
use std::str::FromStr;

use itertools::iproduct;

use crate::Point2D;
use crate::text::{self, Location, TextError};

/// A two-dimensional array in row-major order. Indexing it out of bounds panics.
///
/// ```
/// use common::{Grid, Point2D};
///
/// let mut grid: Grid<u8> = "..^\r\n...\r\n".parse()?;
/// grid[Point2D::new(0, 1)] = b'#';
/// assert_eq!(grid.to_string(), "..^\n#..\n");
/// assert_eq!(grid.get(Point2D::new(3, 0)), None);
/// # Ok::<(), common::text::TextError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    width: usize,
    height: usize,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid with `value` everywhere.
    pub fn filled(width: usize, height: usize, value: T) -> Self
    where
        T: Clone,
    {
        Self { width, height, cells: vec![value; width * height] }
    }

    /// The grid with `width` columns whose values are `cells`, in row-major order.
    ///
    /// # Panics
    ///
    /// If `width` is 0 or the last row is incomplete.
    pub fn from_cells(width: usize, cells: Vec<T>) -> Self {
        assert_eq!(cells.len() % width, 0, "the last row is incomplete");
        Self { width, height: cells.len() / width, cells }
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.height
    }

    /// All values in reading order.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// Each row, from the top.
    ///
    /// ```
    /// let grid = common::Grid::from_cells(2, vec![1, 2, 3, 4]);
    /// assert!(grid.rows().eq([[1, 2], [3, 4]]));
    /// ```
    pub fn rows(&self) -> impl DoubleEndedIterator<Item = &[T]> + ExactSizeIterator {
        (0..self.height).map(|y| &self.cells[y * self.width..][..self.width])
    }

    /// Whether `point` is inside the grid.
    ///
    /// ```
    /// use common::{Grid, Point2D};
    ///
    /// let grid = Grid::filled(2, 2, 0);
    /// assert!(grid.contains(Point2D::new(1, 1)) && !grid.contains(Point2D::new(-1, 1)));
    /// ```
    #[inline]
    pub fn contains(&self, point: Point2D) -> bool {
        (point.x as usize) < self.width && (point.y as usize) < self.height
    }

    /// The value at `point`, if that is inside the grid.
    #[inline]
    pub fn get(&self, point: Point2D) -> Option<T>
    where
        T: Clone,
    {
        self.contains(point).then(|| self[point].clone())
    }

    /// A mutable reference to the value at `point`, if that is inside the grid.
    ///
    /// ```
    /// use common::{Grid, Point2D};
    ///
    /// let mut heat = Grid::filled(2, 2, 0);
    /// for neighbour in Point2D::new(0, 0).neighbours() {
    ///     if let Some(cell) = heat.get_mut(neighbour) {
    ///         *cell += 1;
    ///     }
    /// }
    /// assert_eq!(heat.cells(), [0, 1, 1, 1]);
    /// ```
    #[inline]
    pub fn get_mut(&mut self, point: Point2D) -> Option<&mut T> {
        self.contains(point).then(|| &mut self[point])
    }

    /// The first point, in reading order, whose value satisfies `predicate`.
    ///
    /// ```
    /// let grid: common::Grid<u8> = "..\n^.".parse()?;
    /// assert_eq!(grid.find(|&cell| cell == b'^'), Some(common::Point2D::new(0, 1)));
    /// # Ok::<(), common::text::TextError>(())
    /// ```
    pub fn find(&self, predicate: impl FnMut(&T) -> bool) -> Option<Point2D> {
        self.cells.iter().position(predicate).map(|index| self.point(index))
    }

    /// A grid of the same size, with `transform` applied to each value.
    ///
    /// ```
    /// let mut stacks = common::Grid::filled(2, 1, 7).map(|&cell| vec![cell]);
    /// stacks[common::Point2D::new(1, 0)].push(8);
    /// assert_eq!(stacks.cells(), [vec![7], vec![7, 8]]);
    /// ```
    pub fn map<U>(&self, transform: impl FnMut(&T) -> U) -> Grid<U> {
        let cells = self.cells.iter().map(transform).collect();
        Grid { width: self.width, height: self.height, cells }
    }

    /// Every point in reading order.
    pub fn points(&self) -> impl Iterator<Item = Point2D> + use<T> {
        iproduct!(0..self.height as i32, 0..self.width as i32).map(|(y, x)| Point2D::new(x, y))
    }

    /// Every point with a reference to its value, in reading order.
    ///
    /// ```
    /// let grid: common::Grid<u8> = "#.\n.#".parse()?;
    /// let rocks = grid.iter().filter(|&(_, &cell)| cell == b'#');
    /// assert_eq!(rocks.map(|(point, _)| point.row()).sum::<i32>(), 3);
    /// # Ok::<(), common::text::TextError>(())
    /// ```
    pub fn iter(&self) -> impl Iterator<Item = (Point2D, &T)> {
        self.points().zip(&self.cells)
    }

    /// Every point with a mutable reference to its value, in reading order.
    ///
    /// ```
    /// let mut grid = common::Grid::filled(2, 2, 0);
    /// for (point, cell) in grid.iter_mut() {
    ///     *cell = point.x + 10 * point.y;
    /// }
    /// assert_eq!(grid.cells(), [0, 1, 10, 11]);
    /// ```
    pub fn iter_mut(&mut self) -> impl Iterator<Item = (Point2D, &mut T)> {
        self.points().zip(&mut self.cells)
    }

    /// The point of the value at `index` in [`cells`](Self::cells).
    pub fn point(&self, index: usize) -> Point2D {
        Point2D::new((index % self.width) as i32, (index / self.width) as i32)
    }

    #[inline]
    #[track_caller]
    fn get_index(&self, point: Point2D) -> usize {
        assert!(self.contains(point), "{point:?} is outside the grid");
        point.y as usize * self.width + point.x as usize
    }
}

impl<T> Index<Point2D> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, point: Point2D) -> &T {
        &self.cells[self.get_index(point)]
    }
}

impl<T> IndexMut<Point2D> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, point: Point2D) -> &mut T {
        let index = self.get_index(point);
        &mut self.cells[index]
    }
}

/// Parses one row per line and one cell per ASCII character. A byte-order mark, CRLF, blank lines
/// around the rows and trailing spaces are ignored.
///
/// ```
/// let error = "...\n..\n".parse::<common::Grid<u8>>().unwrap_err();
/// assert_eq!(error.location().unwrap().to_string(), "line 2, column 3");
/// ```
impl FromStr for Grid<u8> {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        let text = text::content(text)?.trim_end_matches([' ', '\r', '\n']);
        let (mut width, mut cells) = (None, Vec::with_capacity(text.len()));
        for line in text::lines(text).skip_while(Range::is_empty) {
            let (row, locate_end) =
                (&text.as_bytes()[line.clone()], || Location::of(text, line.end));
            let expected = *width.get_or_insert(row.len());
            if let Some(x) = row.iter().position(|cell| !(b' '..=b'~').contains(cell)) {
                return Err(TextError::unexpected(text, line.start + x, "printable ASCII"));
            } else if row.is_empty() {
                return Err(TextError::BlankLine { at: locate_end() });
            } else if row.len() != expected {
                return Err(TextError::UnequalRows {
                    expected,
                    found: row.len(),
                    at: locate_end(),
                });
            }
            cells.extend(row);
        }
        Ok(Self::from_cells(width.ok_or(TextError::Empty)?, cells))
    }
}

/// One line per row, without trailing spaces.
impl fmt::Display for Grid<u8> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rows()
            .try_for_each(|row| writeln!(f, "{}", String::from_utf8_lossy(row.trim_ascii_end())))
    }
}
