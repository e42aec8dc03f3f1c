//! The limits that every subcommand obeys, and searches within them.

use std::cell::Cell;
use std::time::{Duration, Instant};

use anyhow::Result;
use common::cli::{Day, Interrupt, Status, is_closed_pipe, seconds};
use day23::{BestHike, Error, Limits, Part, Point2D, Progress, Puzzle, Trails};

pub(crate) const MEMORY_HELP: &str = "allow more with --memory-limit MIB";

/// The memory of the program itself.
const PROGRAM_BYTES: usize = 4 << 20;
/// The text and the parsed maze, with its two bit vectors rounded up.
const INPUT_BYTES_PER_TILE: usize = 3;

#[derive(clap::Args)]
pub(crate) struct LongWalk {
    /// Time limit for one maze, both parts together; 0 for none
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "60")]
    time_limit: Duration,
    /// Memory limit for one maze, in MiB
    #[arg(long, value_name = "MIB", default_value = "2048")]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    memory_limit: u64,
    /// The duration of the latest search, which further work on its maze must deduct.
    #[arg(skip)]
    last_search_duration: Cell<Duration>,
}

#[derive(clap::Args)]
pub(crate) struct BestOption {
    /// At a limit or on Ctrl-C, still output the longest hike found so far
    #[arg(long)]
    best: bool,
}

impl LongWalk {
    pub(crate) fn get_limits(&self) -> Limits<'static> {
        let time = Some(self.time_limit).filter(|time| !time.is_zero());
        Limits {
            time,
            memory: self.memory_limit.saturating_mul(1 << 20),
            cancel: None,
            progress: None,
        }
    }

    /// The limits for further work on the maze of the latest search.
    pub(crate) fn get_remaining_limits(&self) -> Limits<'static> {
        let limits = self.get_limits();
        Limits {
            time: limits.time.map(|time| time.saturating_sub(self.last_search_duration.get())),
            ..limits
        }
    }

    /// Calls `search` with the limits, a progress line and Ctrl-C as cancellation.
    pub(crate) fn run_with_limits<T>(&self, search: impl FnOnce(&Limits) -> T) -> T {
        let (interrupt, status, start_time) =
            (Interrupt::catch(), Status::default(), Instant::now());
        let show_progress = |Progress { part, elapsed, bounds, .. }| {
            status.show(&format!("part {part}, {:.1} s: {bounds}", elapsed.as_secs_f64()));
        };
        let result = search(&Limits {
            cancel: Some(interrupt.flag()),
            progress: Some(&show_progress),
            ..self.get_limits()
        });
        self.last_search_duration.set(start_time.elapsed());
        result
    }

    pub(crate) fn find_hike(&self, puzzle: &Puzzle, part: Part) -> Result<Vec<Point2D>, Error> {
        self.run_with_limits(|limits| puzzle.hike(part, limits))
    }

    /// Calls `write` with a proven hike, or with `--best` any. For an unproven hike it then fails.
    pub(crate) fn write_hike(
        &self,
        puzzle: &Puzzle,
        part: Part,
        option: &BestOption,
        write: impl FnOnce(&BestHike) -> Result<()>,
    ) -> Result<()> {
        let hike = self.run_with_limits(|limits| puzzle.best_hike(part, limits))?;
        let result = if option.best || hike.unproven.is_none() { write(&hike) } else { Ok(()) };
        match (result, hike.unproven) {
            (Err(error), _) if !is_closed_pipe(&error) => Err(error),
            (result, unproven) => unproven.map_or(result, |error| Err(error.into())),
        }
    }

    /// This takes linear time, so it also runs after the time limit, as `--best` needs.
    pub(crate) fn find_trails(&self, puzzle: &Puzzle) -> Result<Trails> {
        let limits = Limits { time: None, ..self.get_limits() };
        puzzle.trails_within(&limits).map_err(|_| Self::out_of_memory("the list of corridors"))
    }

    /// Fails unless `subject` fits beside the input, with `bytes_per_tile` plus `extra_bytes`.
    pub(crate) fn check_memory(
        &self,
        puzzle: &Puzzle,
        bytes_per_tile: usize,
        extra_bytes: usize,
        subject: &str,
    ) -> Result<()> {
        let tile_count = puzzle.maze().marks().cells().len() as u64;
        let bytes = tile_count * (INPUT_BYTES_PER_TILE + bytes_per_tile) as u64
            + (PROGRAM_BYTES + extra_bytes) as u64;
        (bytes <= self.get_limits().memory).ok_or_else(|| Self::out_of_memory(subject))
    }
}
