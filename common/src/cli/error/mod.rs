//! Exit statuses and error reports.

mod exit_status;
pub(super) mod hints;
mod report;

pub use exit_status::Exit;
pub use report::Advice;
pub(super) use report::{ErrorReport, print_usage_error};
