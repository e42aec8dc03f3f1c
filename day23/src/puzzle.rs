//! A parsed input, and the operations on it.

use std::str::FromStr;

use common::text::{self, TextError};
use common::{Answers, Grid, Part, Point2D};

use crate::error::Error;
use crate::limits::{Limits, Stop};
use crate::maze::Maze;
use crate::solver::{BestHike, Solver};
use crate::trails::Trails;

/// A maze to hike through. Get one with [`str::parse`], or from a [`Grid`] of its symbols.
#[derive(Clone, Debug)]
pub struct Puzzle {
    maze: Maze,
}

impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Ok(Self { maze: Maze::parse(text::content(text)?)? })
    }
}

/// The grid is validated like a text, and an error's line and column are its row and column.
///
/// ```
/// use day23::{Grid, Point2D, Puzzle};
///
/// let mut grid = Grid::filled(3, 3, b'.');
/// grid[Point2D::new(1, 1)] = b'#';
/// assert_eq!(Puzzle::try_from(grid)?.part2()?, 6);
/// # Ok::<(), day23::Error>(())
/// ```
impl TryFrom<Grid<u8>> for Puzzle {
    type Error = Error;

    fn try_from(grid: Grid<u8>) -> Result<Self, Error> {
        match grid.cells().len() {
            0 => Err(TextError::Empty.into()),
            1..=text::MAX_BYTES => Ok(Self { maze: Maze::from_grid(grid)? }),
            _ => Err(TextError::TooLarge.into()),
        }
    }
}

impl Puzzle {
    /// Both lengths, within the default [`Limits`].
    ///
    /// # Errors
    ///
    /// If a part has no hike, or a limit is reached.
    pub fn answers(&self) -> Result<Answers, Error> {
        let [part1, part2] = self.lengths(&Limits::default());
        Ok(Answers { part1: part1?, part2: part2? })
    }

    /// The length of the longest hike that follows the slopes, within the default [`Limits`].
    ///
    /// # Errors
    ///
    /// If there is no hike, or a limit is reached.
    pub fn part1(&self) -> Result<u64, Error> {
        self.length(Part::One, &Limits::default())
    }

    /// The length of the longest hike when slopes are path, within the default [`Limits`].
    ///
    /// # Errors
    ///
    /// If there is no hike, or a limit is reached.
    pub fn part2(&self) -> Result<u64, Error> {
        self.length(Part::Two, &Limits::default())
    }

    /// The length of the longest hike in one part.
    ///
    /// # Errors
    ///
    /// If there is no hike, or a limit is reached.
    pub fn length(&self, part: Part, limits: &Limits) -> Result<u64, Error> {
        Solver::new(&self.maze, part, limits).find_length(part)
    }

    /// The length of the longest hike in each part. The two searches alternate, and share `limits`.
    pub fn lengths(&self, limits: &Limits) -> [Result<u64, Error>; 2] {
        Solver::new(&self.maze, Part::One, limits).find_both_lengths()
    }

    /// The tiles of a longest hike, start and goal included. Of several that are as long, a maze
    /// gives the same one within any limits, though a later release may give another.
    ///
    /// ```
    /// use day23::{Limits, Part, Point2D, Puzzle};
    ///
    /// let puzzle: Puzzle = "SG\n..".parse()?;
    /// let hike = puzzle.hike(Part::Two, &Limits::default())?;
    /// assert_eq!(hike, [(0, 0), (0, 1), (1, 1), (1, 0)].map(|(x, y)| Point2D::new(x, y)));
    /// # Ok::<(), day23::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If there is no hike, or a limit is reached.
    pub fn hike(&self, part: Part, limits: &Limits) -> Result<Vec<Point2D>, Error> {
        let BestHike { tiles, unproven } = self.best_hike(part, limits)?;
        unproven.map_or(Ok(tiles), Err)
    }

    /// Like [`hike`](Self::hike), but at a limit it gives the longest hike found so far.
    ///
    /// ```
    /// use day23::{Limits, Part, Puzzle};
    ///
    /// let best = "S..\n..G".parse::<Puzzle>()?.best_hike(Part::Two, &Limits::default())?;
    /// assert_eq!((best.tiles.len(), best.unproven), (6, None));
    /// # Ok::<(), day23::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If there is no hike, or a limit is reached before the first is found.
    pub fn best_hike(&self, part: Part, limits: &Limits) -> Result<BestHike, Error> {
        Solver::new(&self.maze, part, limits).find_best_hike(part)
    }

    /// The maze.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// The junctions, and the corridors between them.
    ///
    /// # Panics
    ///
    /// If the system cannot allocate them; see [`trails_within`](Self::trails_within).
    pub fn trails(&self) -> Trails {
        let unlimited = Limits { time: None, memory: u64::MAX, ..Limits::default() };
        self.trails_within(&unlimited).expect("the system has the memory")
    }

    /// Like [`trails`](Self::trails), within `limits`. That takes about 100 bytes for each junction, slope and dead end.
    ///
    /// # Errors
    ///
    /// If a limit is reached.
    pub fn trails_within(&self, limits: &Limits) -> Result<Trails, Stop> {
        Trails::build(&self.maze, limits)
    }
}
