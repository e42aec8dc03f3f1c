//! Reading inputs and writing results.

pub(super) mod backup;
pub(super) mod stdout;

pub(super) mod input;

pub(super) mod output_file;
