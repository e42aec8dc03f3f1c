//! The result of each fault on one maze.

use std::cell::{Cell, OnceCell};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Instant;

use common::{Part, Point2D};

use super::enumeration::{HikeEnumeration, Outcome};
use super::fault::Fault;
use crate::context::Deadline;
use crate::error::Error;
use crate::limits::{Limits, Stop};
use crate::maze::{Maze, Tile};
use crate::puzzle::Puzzle;

/// The fault models for one part of one maze. They share their searches.
#[derive(Debug)]
pub struct Models<'a> {
    puzzle: &'a Puzzle,
    part: Part,
    /// The remaining time, the memory limit and the cancellation flag.
    time: Cell<Option<std::time::Duration>>,
    memory: u64,
    cancel: Option<&'a AtomicBool>,
    stop_reason: Cell<Option<Stop>>,
    enumeration: OnceCell<Option<HikeEnumeration<'a>>>,
}

impl<'a> Models<'a> {
    /// Models within the default [`Limits`]. Nothing is searched until an outcome is requested.
    pub fn new(puzzle: &'a Puzzle, part: Part) -> Self {
        Self::within(puzzle, part, &Limits::default())
    }

    /// Models whose searches together stay within `limits`. They report no progress.
    pub fn within(puzzle: &'a Puzzle, part: Part, limits: &Limits<'a>) -> Self {
        let Limits { time, memory, cancel, .. } = *limits;
        let (stop_reason, enumeration) = Default::default();
        Self { puzzle, part, time: time.into(), memory, cancel, stop_reason, enumeration }
    }

    /// The limit that made some outcome `None`, if any did.
    pub fn stop_reason(&self) -> Option<Stop> {
        self.stop_reason.get()
    }

    /// `None` if `fault` does not affect the part or leaves no hike, if a limit is reached, or if its
    /// model enumerates every hike and the maze is much larger than a real one.
    pub fn outcome(&self, fault: Fault) -> Option<Outcome> {
        let maze = self.puzzle.maze();
        match (fault, self.part) {
            (Fault::CountsTiles, part) => self
                .find_longest(self.puzzle, part)
                .map(|longest| Outcome { printed: longest.printed + 1, ..longest }),
            (Fault::IgnoresSlopes, Part::One) | (Fault::KeepsSlopes, Part::Two) => {
                self.find_longest(self.puzzle, self.part.other())
            }
            (Fault::MissesASlope(arrow), Part::One) => {
                let is_missed = |symbol| Tile::from_symbol(symbol) == Tile::Slope(arrow);
                let marks = self.run_within_limits(|_| {
                    Ok(maze.marks().map(|&symbol| if is_missed(symbol) { b'.' } else { symbol }))
                })?;
                self.find_longest(&marks.try_into().ok()?, Part::One)
            }
            (Fault::OmitsCorridor { first, last }, part) => {
                let Outcome { printed, tiles } = self.find_longest(self.puzzle, part)?;
                let first_length =
                    tiles.iter().skip(1).position(|&tile| is_junction(maze, tile))? + 1;
                let last_length =
                    tiles.iter().rev().skip(1).position(|&tile| is_junction(maze, tile))? + 1;
                let omitted = usize::from(first) * first_length + usize::from(last) * last_length;
                Some(Outcome { printed: printed.checked_sub(omitted as u64)?, tiles })
            }
            (Fault::CorridorTooLong { but_the_last }, _) => {
                self.enumerate_hikes()?.find_best(|length, corridor_count| {
                    (length + corridor_count).checked_sub(but_the_last.into())
                })
            }
            (Fault::CorridorTooShort, _) => self
                .enumerate_hikes()?
                .find_best(|length, corridor_count| Some(length - corridor_count)),
            (Fault::Shortest, _) => self.enumerate_hikes()?.find_shortest(),
            (Fault::EndsAnywhere { in_corridors }, _) => {
                Some(self.enumerate_hikes()?.find_longest_path(in_corridors))
            }
            (Fault::MissesHikes, _) => self.enumerate_hikes()?.find_first(),
            _ => None,
        }
    }

    /// A hike of `length` steps, if there is one and the maze is small enough to enumerate.
    pub fn hike_of(&self, length: u64) -> Option<Outcome> {
        self.enumerate_hikes()?.find_best(|other, _| (other == length).then_some(length))
    }

    fn find_longest(&self, puzzle: &Puzzle, part: Part) -> Option<Outcome> {
        let tiles = self.run_within_limits(|limits| {
            // A modified copy of the maze exists beside the original.
            let copy_bytes = if std::ptr::eq(puzzle, self.puzzle) {
                0
            } else {
                3 * puzzle.maze().tile_count() / 2
            };
            match puzzle.hike(
                part,
                &Limits { memory: limits.memory.saturating_sub(copy_bytes as u64), ..*limits },
            ) {
                Err(Error::Stopped { reason, .. }) => Err(reason),
                result => Ok(result.ok()),
            }
        })??;
        Some(Outcome { printed: tiles.len() as u64 - 1, tiles })
    }

    fn enumerate_hikes(&self) -> Option<&HikeEnumeration<'a>> {
        let enumerate = |limits: &Limits| {
            let deadline = Deadline::new(limits);
            HikeEnumeration::new(
                self.puzzle.maze(),
                &self.puzzle.trails_within(limits)?,
                self.part,
                &deadline,
            )
        };
        self.enumeration.get_or_init(|| self.run_within_limits(enumerate)?).as_ref()
    }

    /// Calls `search` with the remaining limits, and deducts its time.
    fn run_within_limits<T>(&self, search: impl FnOnce(&Limits) -> Result<T, Stop>) -> Option<T> {
        let limits = Limits {
            time: self.time.get(),
            memory: self.memory,
            cancel: self.cancel,
            progress: None,
        };
        let start_time = Instant::now();
        let result = match limits.time {
            _ if self.cancel.is_some_and(|flag| flag.load(Relaxed)) => Err(Stop::Cancelled),
            Some(time) if time.is_zero() => Err(Stop::Time),
            _ => search(&limits),
        };
        self.time.set(limits.time.map(|time| time.saturating_sub(start_time.elapsed())));
        result.inspect_err(|&reason| self.stop_reason.set(Some(reason))).ok()
    }
}

fn is_junction(maze: &Maze, tile: Point2D) -> bool {
    tile.cardinal_neighbours()
        .into_iter()
        .filter(|&neighbour| maze.tile(neighbour) != Tile::Forest)
        .count()
        > 2
}
