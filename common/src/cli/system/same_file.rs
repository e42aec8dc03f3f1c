//! File identity: whether two paths or handles refer to the same file.

use std::io;
use std::path::{self, Path, PathBuf};

use same_file::Handle;

/// Whether `path` is the regular file that `handle` has open.
pub(crate) fn is_open_as(path: &Path, handle: io::Result<Handle>) -> bool {
    // Only regular files are opened: opening a FIFO would block.
    path.is_file()
        && handle.is_ok_and(|open| Handle::from_path(path).is_ok_and(|other| other == open))
}

/// Whether two paths name the same file, which need not exist yet.
pub(crate) fn is_same_path(first: &Path, second: &Path) -> bool {
    resolve_directory(first) == resolve_directory(second)
        || first.is_file() && is_open_as(second, Handle::from_path(first))
}

/// The directory that contains `path`; `.` for a bare file name.
pub(crate) fn get_parent_directory(path: &Path) -> &Path {
    path.parent().filter(|directory| !directory.as_os_str().is_empty()).unwrap_or(".".as_ref())
}

/// `path` with its directory in canonical form. A symbolic link at `path` itself is not followed.
pub(crate) fn resolve_directory(path: &Path) -> PathBuf {
    match (get_parent_directory(path).canonicalize(), path.file_name()) {
        (Ok(directory), Some(name)) => directory.join(name),
        _ => path.to_owned(),
    }
}

/// Whether `path` names a Windows device such as `NUL`, which has no file metadata.
pub(crate) fn is_windows_device(path: &Path) -> bool {
    cfg!(windows)
        && path::absolute(path).is_ok_and(|path| path.to_string_lossy().starts_with(r"\\.\"))
}
