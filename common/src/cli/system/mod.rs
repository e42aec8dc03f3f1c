//! Wrappers around the operating system.

#[cfg(target_os = "linux")]
mod procfs;

pub(super) mod same_file;
pub(super) mod signals;
pub(super) mod terminal;

pub(super) mod process_tree;
pub(super) mod progress;
