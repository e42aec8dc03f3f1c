//! `--reads PATH`: replacing the file that a solver reads with each generated input.
//!
//! The user's file is only renamed, never copied or rewritten, so it exists under one of two names
//! however the process ends. See [`backup`](crate::cli::io::backup) for the other side.

use std::fs::{self, File, FileTimes};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result, bail, ensure};
use tempfile::NamedTempFile;

use crate::cli::io::backup::{get_backup_path, report_override};
use crate::cli::system::same_file::get_parent_directory;
use crate::cli::system::terminal::print_stderr_line;

/// Exclusive use of a path. Dropping it restores the user's file.
pub(crate) struct InputOverride {
    path: PathBuf,
    pub(super) backup_path: PathBuf,
    has_original: bool,
    /// A lock on the backup, from which other commands tell that this one is still running.
    lock: Option<File>,
}

impl InputOverride {
    pub(crate) fn acquire(path: &Path) -> Result<Self> {
        ensure!(
            path.is_file() || !path.exists(),
            "--reads needs a regular file, got {}",
            path.display()
        );
        // Creating the backup is the mutual exclusion: only its creator may rename onto it.
        let backup_path = get_backup_path(path);
        let placeholder = match File::create_new(&backup_path) {
            Ok(placeholder) => placeholder,
            Err(error) if error.kind() == ErrorKind::AlreadyExists => bail!(report_override(path)),
            Err(error) => bail!("cannot create {}: {error}", backup_path.display()),
        };
        drop(placeholder);
        let has_original = match fs::rename(path, &backup_path) {
            Ok(()) => true,
            Err(error) if error.kind() == ErrorKind::NotFound => false,
            Err(error) => {
                _ = fs::remove_file(&backup_path);
                bail!("cannot rename {}: {error}", path.display());
            }
        };
        let lock = File::open(&backup_path).ok().filter(|backup| backup.try_lock().is_ok());
        Ok(Self { path: path.to_owned(), backup_path, has_original, lock })
    }

    /// Replaces the file at the path with `bytes`.
    pub(super) fn write(&self, bytes: &[u8]) -> Result<()> {
        // Without the backup, the file at the path may be the original, restored by the user.
        ensure!(self.has_backup(), "{} was moved while in use", self.backup_path.display());
        write_private_file(&self.path, bytes)
            .with_context(|| format!("cannot write {}", self.path.display()))
    }

    fn has_backup(&self) -> bool {
        self.backup_path.symlink_metadata().is_ok()
    }

    fn restore(&self) -> io::Result<()> {
        if self.has_original {
            fs::rename(&self.backup_path, &self.path)?;
            // With its old modification time, a build would keep the last probe compiled in.
            _ = fs::set_times(&self.path, FileTimes::new().set_modified(SystemTime::now()));
            return Ok(());
        }
        if self.path.exists() {
            fs::remove_file(&self.path)?;
        }
        fs::remove_file(&self.backup_path)
    }
}

impl Drop for InputOverride {
    fn drop(&mut self) {
        // On Windows a lock is mandatory, and would block readers of the restored file.
        self.lock = None;
        if self.has_backup()
            && let Err(error) = self.restore()
        {
            let (path, backup_path) = (self.path.display(), self.backup_path.display());
            print_stderr_line(&format!("error: cannot restore {path} from {backup_path}: {error}"));
        }
    }
}

/// Atomically replaces `path` with a file that only its owner can read.
pub(super) fn write_private_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = NamedTempFile::new_in(get_parent_directory(path))?;
    file.write_all(bytes)?;
    file.persist(path)?;
    Ok(())
}
