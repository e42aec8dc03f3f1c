//! A parsed input, and the operations on it.

use std::str::FromStr;

use common::text::{self, Location};
use common::{Answers, Facing, Part};
use fearless_simd::{Level, dispatch};

use crate::lanes::{AnyLanes, Lanes, with_lanes};
use crate::orientation::Walker;
use crate::path::Path;
use crate::walk::{PathFollower, Walk};
use crate::wrap::{Flat, Folded, WrapRule};
use crate::{Board, Cube, Error, Instruction, Orientation, Step};

/// A board and a path. Get one with [`str::parse`].
#[derive(Clone, Debug)]
pub struct Puzzle {
    board: Board,
    path: Path,
    lanes: AnyLanes,
    cube: Result<(Cube, Folded), Error>,
}

impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let text = text::content(text)?;
        let (board, path_start) = Board::parse(text)?;
        let path = Path::parse(text, path_start)?;
        let cube = Cube::fold(&board).map(|cube| (cube.clone(), Folded::new(&cube)));
        if cube.is_err() {
            check_indentation(&board, text)?;
        }
        Ok(Self { lanes: AnyLanes::new(&board, &path), board, path, cube })
    }
}

/// Rejects a board that is a cube net with leading spaces removed, by a downloader or by pasting.
/// It would otherwise give a wrong part 1 without an error.
#[cold]
fn check_indentation(board: &Board, text: &str) -> Result<(), Error> {
    // The widths in faces of the real net and the example's, with their rows moved to column 1.
    const TRIMMED_NETS: [&[usize]; 2] = [&[2, 1, 2, 1], &[1, 3, 2]];
    let locate_start = || Location::of(text, board.row(0).start);
    let matches_outline = |widths: &[usize]| {
        let side = board.height() / widths.len();
        side >= 2
            && board.height() == side * widths.len()
            && (0..board.height()).all(|y| board.extent(y) == (0..side * widths[y / side]))
    };
    if TRIMMED_NETS.into_iter().any(matches_outline) {
        return Err(Error::TrimmedRows { at: locate_start() });
    }
    // From side 2 up, the first two rows of a net start in the same column.
    let missing = board.extent(1).start;
    if Cube::fold_with_shifted_first_row(board, missing).is_ok_and(|cube| cube.side() > 1) {
        return Err(Error::TrimmedFirstRow { missing, at: locate_start() });
    }
    Ok(())
}

impl Puzzle {
    /// The password when the board wraps around flat.
    ///
    /// # Errors
    ///
    /// None: every board that parses has a part 1.
    pub fn part1(&self) -> Result<u64, Error> {
        Ok(self.compute_password(&Flat))
    }

    /// The password when the board is folded into a cube.
    ///
    /// # Errors
    ///
    /// If the board is no cube net.
    pub fn part2(&self) -> Result<u64, Error> {
        Ok(self.compute_password(&self.get_folding()?.1))
    }

    /// Both passwords, in less time than the two parts take one after the other.
    ///
    /// # Errors
    ///
    /// If the board is no cube net.
    pub fn answers(&self) -> Result<Answers, Error> {
        let (_, folded) = self.get_folding()?;
        with_lanes!(self, lanes => {
            let (flat, cube) = self.follow_path(lanes, |lanes, walker| {
                (Walk { lanes, wrap: &Flat, walker }, Walk { lanes, wrap: folded, walker })
            });
            Ok(Answers { part1: flat.password(), part2: cube.password() })
        })
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The path.
    pub fn instructions(&self) -> impl Iterator<Item = Instruction> {
        self.path.instructions()
    }

    /// The board's faces and seams.
    ///
    /// # Errors
    ///
    /// If the board is no cube net.
    pub fn cube(&self) -> Result<&Cube, Error> {
        Ok(&self.get_folding()?.0)
    }

    /// Where the walk starts.
    pub fn start(&self) -> Orientation {
        Orientation { location: self.board.start(), facing: Facing::East }
    }

    /// The orientation one step after `from`, across an edge or a seam if there is one, and
    /// ignoring walls. It is `None` if `from` is off the board.
    ///
    /// ```
    /// use day22::{Facing, Orientation, Part, Point2D, Puzzle};
    ///
    /// let puzzle: Puzzle = " ..\n .\n..\n.\n\n1".parse()?;
    /// let edge = Orientation { location: Point2D::new(1, 0), facing: Facing::North };
    /// let entry = puzzle.ahead(edge, Part::Two)?.unwrap();
    /// assert_eq!(entry.to_string(), "row 4, column 1, facing east");
    /// # Ok::<(), day22::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// In part 2, if the board is no cube net.
    pub fn ahead(&self, from: Orientation, part: Part) -> Result<Option<Orientation>, Error> {
        let (folded, walker) = (self.get_cube_rule(part)?, from.into());
        let step = || {
            with_lanes!(self, lanes => match folded {
                None => Flat.step(lanes, walker),
                Some(wrap) => wrap.step(lanes, walker),
            })
        };
        Ok(self.board.tile(from.location).map(|_| step().into()))
    }

    /// What each instruction does in one part.
    ///
    /// ```
    /// let puzzle: day22::Puzzle = "..#\n\n5R".parse()?;
    /// let first = puzzle.trace(day22::Part::One)?.next().unwrap();
    /// assert_eq!(first.end.to_string(), "row 1, column 2, facing east");
    /// assert_eq!(first.wall, Some(day22::Point2D::new(2, 0)));
    /// # Ok::<(), day22::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// In part 2, if the board is no cube net.
    pub fn trace(&self, part: Part) -> Result<impl Iterator<Item = Step>, Error> {
        let folded = self.get_cube_rule(part)?;
        Ok(self.instructions().scan(self.start(), move |walker, instruction| {
            let step = with_lanes!(self, lanes => match folded {
                None => Step::execute(instruction, &Walk { lanes, wrap: &Flat, walker: (*walker).into() }),
                Some(wrap) => Step::execute(instruction, &Walk { lanes, wrap, walker: (*walker).into() }),
            });
            *walker = step.end;
            Some(step)
        }))
    }

    /// The number of steps, up to `limit`, that a walker at `from` can take before a wall or an edge.
    pub(crate) fn count_free_steps(&self, from: Orientation, limit: u64) -> u64 {
        let walker = from.into();
        with_lanes!(self, lanes => {
            lanes.count_tiles_to_wall(walker, lanes.count_tiles_to_edge(walker, limit))
        })
    }

    /// The wrap rule of the cube in part 2, and `None` in part 1.
    fn get_cube_rule(&self, part: Part) -> Result<Option<&Folded>, Error> {
        (part == Part::Two).then(|| self.get_folding().map(|(_, folded)| folded)).transpose()
    }

    fn get_folding(&self) -> Result<&(Cube, Folded), Error> {
        self.cube.as_ref().map_err(Error::clone)
    }

    fn compute_password(&self, wrap: &impl WrapRule) -> u64 {
        with_lanes!(self, lanes => {
            self.follow_path(lanes, |lanes, walker| Walk { lanes, wrap, walker }).password()
        })
    }

    /// `create_walks` runs inside the dispatch, where the compiler sees that all walks share
    /// `lanes`.
    fn follow_path<'a, L, P: PathFollower>(
        &self,
        lanes: &'a L,
        create_walks: impl FnOnce(&'a L, Walker) -> P,
    ) -> P {
        let start = self.start().into();
        // The dispatch enables BMI shifts and bit counts; the walk uses no vectors.
        dispatch!(Level::new(), _ => create_walks(lanes, start).follow_path(&self.path))
    }
}
