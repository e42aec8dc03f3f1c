//! Enforcing the [`Limits`] of one call.

mod deadline;
mod memory_budget;

pub(crate) use self::deadline::{Deadline, Poller};
pub(crate) use self::memory_budget::{MemoryBudget, MemoryReservation, try_reserve_capacity};
use crate::limits::Limits;

/// The time and memory that remain during one call.
///
/// A search never does less work to fit a limit: it stops. A search within lower limits is therefore
/// a prefix of one within higher limits, and never has better bounds.
pub(crate) struct Context<'a> {
    pub(crate) deadline: Deadline<'a>,
    pub(crate) memory: MemoryBudget,
}

impl<'a> Context<'a> {
    /// Starts the clock, with `used_bytes` already allocated.
    pub(crate) fn new(limits: &Limits<'a>, used_bytes: usize) -> Self {
        Self {
            deadline: Deadline::new(limits),
            memory: MemoryBudget::new(limits.memory, used_bytes),
        }
    }
}
