//! The resource limits of a search, and the bounds that it reports before it is complete.

use std::fmt;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use common::Part;

/// The resource limits of one call. The default is 60 seconds and 2 GiB.
///
/// The search of a wide maze also starts a second thread, which ends before the call does. A call
/// that is stopped returns a little later: it finishes a pass over the maze, and frees its memory.
/// That is milliseconds, or some tenths of a second with a million junctions.
///
/// ```
/// use std::time::Duration;
/// use day23::{Limits, Part, Progress, Puzzle};
///
/// let report_progress = |progress: Progress| eprintln!("{}", progress.bounds);
/// let limits = Limits {
///     time: Some(Duration::from_secs(5)),
///     progress: Some(&report_progress),
///     ..Limits::default()
/// };
/// let puzzle: Puzzle = "S..\n...\n..G".parse()?;
/// assert_eq!(puzzle.length(Part::Two, &limits)?, 8);
/// # Ok::<(), day23::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Limits<'a> {
    /// The time from the start of the call; `None` is no limit.
    pub time: Option<Duration>,
    /// Bytes of memory, the maze and the text that it came from included.
    pub memory: u64,
    /// Set this flag, from any thread, to end the search.
    pub cancel: Option<&'a AtomicBool>,
    /// Called from either thread about ten times a second, once the call has lasted half a second.
    pub progress: Option<&'a (dyn Fn(Progress) + Sync)>,
}

impl Default for Limits<'_> {
    fn default() -> Self {
        Self { time: Some(Duration::from_secs(60)), memory: 2 << 30, cancel: None, progress: None }
    }
}

impl fmt::Debug for Limits<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (f.debug_struct("Limits").field("time", &self.time).field("memory", &self.memory))
            .finish_non_exhaustive()
    }
}

/// A progress report of a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The part being searched.
    pub part: Part,
    /// The time since the call began.
    pub elapsed: Duration,
    /// The current bounds.
    pub bounds: Bounds,
}

/// Proven bounds on the length of the longest hike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    /// The length of the best hike found, if there is one.
    pub at_least: Option<u64>,
    /// No hike is longer.
    pub at_most: u64,
}

impl Bounds {
    /// The length, if the bounds meet.
    pub(crate) fn get_proven_length(self) -> Option<u64> {
        self.at_least.filter(|&length| length == self.at_most)
    }

    /// The tighter of each bound.
    pub(crate) fn intersect(self, other: Self) -> Self {
        Self {
            at_least: self.at_least.max(other.at_least),
            at_most: self.at_most.min(other.at_most),
        }
    }
}

impl fmt::Display for Bounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.at_least {
            Some(steps) => write!(f, "at least {steps} steps, at most {}", self.at_most),
            None => write!(f, "no hike found yet, at most {} steps", self.at_most),
        }
    }
}

/// The reason why a search stopped early.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Stop {
    /// [`Limits::time`] was reached.
    #[error("the time limit was reached")]
    Time,
    /// Continuing would exceed [`Limits::memory`], or the system refused an allocation.
    #[error("the memory limit was reached")]
    Memory,
    /// [`Limits::cancel`] was set.
    #[error("the search was interrupted")]
    Cancelled,
}
