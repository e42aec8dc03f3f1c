//! The memory limit. Each phase reserves an estimate of its peak before it allocates.
//!
//! The estimates stand beside the structs that they describe. `tests/memory.rs` checks their sum
//! against real allocations.

use std::hint::black_box;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::limits::Stop;

/// A reservation of at least this size is tested with a real allocation.
const ALLOCATION_PROBE_MIN_BYTES: usize = 1 << 20;

pub(crate) struct MemoryBudget {
    limit: u64,
    used_bytes: AtomicU64,
}

/// Bytes that count against the limit until this is dropped.
pub(crate) struct MemoryReservation<'a> {
    budget: &'a MemoryBudget,
    bytes: usize,
}

impl MemoryBudget {
    pub(crate) fn new(limit: u64, used_bytes: usize) -> Self {
        Self { limit, used_bytes: (used_bytes as u64).into() }
    }

    pub(crate) fn available_bytes(&self) -> u64 {
        self.limit.saturating_sub(self.used_bytes.load(Relaxed))
    }

    /// Counts `bytes` that are already allocated, whether or not they fit.
    pub(crate) fn record_allocated(&self, bytes: usize) -> MemoryReservation<'_> {
        self.used_bytes.fetch_add(bytes as u64, Relaxed);
        MemoryReservation { budget: self, bytes }
    }

    /// Counts `bytes` that are about to be allocated, if they fit.
    pub(crate) fn try_reserve(&self, bytes: usize) -> Result<MemoryReservation<'_>, Stop> {
        let mut reservation = MemoryReservation { budget: self, bytes: 0 };
        reservation.grow_by(bytes).map(|()| reservation)
    }
}

impl MemoryReservation<'_> {
    /// Grows the reservation to at least `bytes`, if they fit.
    pub(crate) fn grow_to(&mut self, bytes: usize) -> Result<(), Stop> {
        self.grow_by(bytes.saturating_sub(self.bytes))
    }

    pub(crate) fn grow_by(&mut self, bytes: usize) -> Result<(), Stop> {
        (bytes as u64 <= self.budget.available_bytes()).ok_or(Stop::Memory)?;
        if bytes >= ALLOCATION_PROBE_MIN_BYTES {
            // If the system grants less than the limit, the real allocation would abort.
            let mut probe = Vec::<u8>::new();
            try_reserve_capacity(&mut probe, bytes)?;
            black_box(probe);
        }
        self.budget.used_bytes.fetch_add(bytes as u64, Relaxed);
        self.bytes += bytes;
        Ok(())
    }
}

impl Drop for MemoryReservation<'_> {
    fn drop(&mut self) {
        self.budget.used_bytes.fetch_sub(self.bytes as u64, Relaxed);
    }
}

/// Grows `vector` to `capacity`. An allocation failure stops the search, as the limit does.
pub(crate) fn try_reserve_capacity<T>(vector: &mut Vec<T>, capacity: usize) -> Result<(), Stop> {
    vector.try_reserve_exact(capacity.saturating_sub(vector.len())).map_err(|_| Stop::Memory)
}
