//! The time limit, cancellation and progress reports.

use std::sync::Mutex;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use common::Part;

use crate::limits::{Bounds, Limits, Progress, Stop};

const FIRST_PROGRESS_DELAY: Duration = Duration::from_millis(500);
const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);

pub(crate) struct Deadline<'a> {
    limits: Limits<'a>,
    start_time: Instant,
    /// The next progress report. Its `elapsed` is the time at which it is due.
    next_progress: Mutex<Progress>,
}

impl<'a> Deadline<'a> {
    pub(crate) fn new(limits: &Limits<'a>) -> Self {
        let bounds = Bounds { at_least: None, at_most: u64::MAX };
        let next_progress =
            Mutex::new(Progress { part: Part::One, elapsed: FIRST_PROGRESS_DELAY, bounds });
        Self { limits: *limits, start_time: Instant::now(), next_progress }
    }

    /// Fails if the search is cancelled or out of time. Also reports progress when that is due.
    pub(crate) fn check(&self) -> Result<(), Stop> {
        let elapsed = self.start_time.elapsed();
        if self.limits.cancel.is_some_and(|flag| flag.load(Relaxed)) {
            return Err(Stop::Cancelled);
        }
        if self.limits.time.is_some_and(|time| elapsed >= time) {
            return Err(Stop::Time);
        }
        if let Some(report) = self.limits.progress
            && let Ok(mut next) = self.next_progress.try_lock()
            && elapsed >= next.elapsed
        {
            next.elapsed = elapsed + PROGRESS_INTERVAL;
            report(Progress { elapsed, ..*next });
        }
        Ok(())
    }

    /// Sets the contents of the following progress reports.
    pub(crate) fn set_progress_bounds(&self, part: Part, bounds: Bounds) {
        if let Ok(mut next) = self.next_progress.lock() {
            (next.part, next.bounds) = (part, bounds);
        }
    }
}

/// Checks a [`Deadline`] periodically, in a loop that is too tight to read the clock every iteration.
pub(crate) struct Poller<'a> {
    deadline: &'a Deadline<'a>,
    period: u32,
    countdown: u32,
}

impl<'a> Poller<'a> {
    /// The period for iterations of some nanoseconds, such as visiting one junction.
    pub(crate) const DEFAULT_PERIOD: u32 = 4096;

    #[inline(always)]
    pub(crate) fn new(deadline: &'a Deadline<'a>) -> Self {
        Self::every(Self::DEFAULT_PERIOD, deadline)
    }

    /// A poller that checks `deadline` on every `period`th call.
    #[inline(always)]
    pub(crate) fn every(period: u32, deadline: &'a Deadline<'a>) -> Self {
        Self { deadline, period, countdown: period }
    }

    #[inline(always)]
    pub(crate) fn poll(&mut self) -> Result<(), Stop> {
        self.countdown -= 1;
        if self.countdown > 0 {
            return Ok(());
        }
        self.countdown = self.period;
        self.deadline.check()
    }
}
