//! The subcommands.

mod context;

pub(super) mod completions;
pub(super) mod diagnose;
pub(super) mod inspect;
pub(super) mod solve;
