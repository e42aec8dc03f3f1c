//! The backup file of `diagnose --reads PATH`.
//!
//! `PATH.before-diagnose` exists for exactly as long as PATH may hold a generated input. It is the
//! user's original file, or an empty file if there was none. Every command checks for it before it
//! trusts the contents of a path.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};

use crate::cli::error::ErrorReport;
use crate::cli::system::same_file::resolve_directory;

pub(crate) const BACKUP_EXTENSION: &str = "before-diagnose";

/// Set to the resolved backup path for the solver, which is meant to read the generated input.
pub(crate) const SOLVER_VARIABLE: &str = "DIAGNOSE_BACKUP";

pub(crate) fn get_backup_path(path: &Path) -> PathBuf {
    path.with_added_extension(BACKUP_EXTENSION)
}

pub(crate) fn has_backup(path: &Path) -> bool {
    get_backup_path(path).symlink_metadata().is_ok()
}

/// Fails if `path`, or the target of a symbolic link at `path`, may hold a generated input.
pub(crate) fn check_not_overridden(path: &Path) -> Result<(), ErrorReport> {
    let target = path.is_symlink().then(|| path.canonicalize().ok()).flatten();
    let is_overridden = |path: &&Path| has_backup(path) && !is_solver_input(path);
    match [path].into_iter().chain(target.as_deref()).find(is_overridden) {
        Some(path) => Err(report_override(path)),
        None => Ok(()),
    }
}

/// Whether this process is the solver of the `diagnose` that overrides `path`.
fn is_solver_input(path: &Path) -> bool {
    std::env::var_os(SOLVER_VARIABLE)
        .is_some_and(|backup_path| backup_path == resolve_directory(&get_backup_path(path)))
}

/// The error for a `path` that has a backup.
///
/// Nothing is restored automatically: the user may have saved a new file at `path` since.
pub(crate) fn report_override(path: &Path) -> ErrorReport {
    let backup_path = get_backup_path(path);
    let (name, backup_name) = (path.display(), backup_path.display());
    let is_locked = File::open(&backup_path)
        .is_ok_and(|backup| matches!(backup.try_lock_shared(), Err(TryLockError::WouldBlock)));
    if is_locked {
        return ErrorReport::new(format!("another `diagnose --reads` is using {name}"))
            .with_help("wait until it has finished");
    }
    let help = if backup_path.metadata().is_ok_and(|metadata| metadata.len() == 0) {
        format!("save your input as {name} again, and then delete {backup_name}")
    } else if cfg!(windows) {
        format!("restore it: cmd /c move /y \"{backup_name}\" \"{name}\"")
    } else {
        let quote = |path: &Path| format!("'{}'", path.to_string_lossy().replace('\'', r"'\''"));
        format!("restore it: mv {} {1} && touch {1}", quote(&backup_path), quote(path))
    };
    let message = format!("{name} may hold a generated input: `diagnose --reads` did not finish");
    ErrorReport::new(message).with_help(help)
}
