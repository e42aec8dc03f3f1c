//! The files that `--svg` and `--out` write. They are validated before any work is done.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{self, Path, PathBuf};

use same_file::Handle;
use tempfile::NamedTempFile;

use super::backup::{BACKUP_EXTENSION, check_not_overridden};
use super::input::{Input, Source};
use crate::cli::error::{ErrorReport, Exit};
use crate::cli::system::same_file::{get_parent_directory, is_open_as, is_windows_device};
use crate::text::MAX_BYTES;

pub(crate) struct OutputFile {
    pub(crate) path: PathBuf,
    kind: Kind,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Stdout,
    /// A device, a pipe or a file that the shell has opened. It is appended to, never replaced.
    Stream,
    New,
    Existing,
}

impl OutputFile {
    /// The file for `--svg`, which replaces only a file named `*.svg`.
    pub(crate) fn for_picture(path: &Path, input: &Input) -> Result<Self, ErrorReport> {
        let is_svg = |_: &str| {
            let target = path.canonicalize().unwrap_or_default();
            target.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("svg"))
        };
        Self::new(path, input, is_svg, "--svg replaces only a file named *.svg")
    }

    /// The file for `--out`, which replaces only an empty file or one that `is_valid_input`.
    pub(crate) fn for_counterexample(
        path: &Path,
        input: &Input,
        is_valid_input: impl FnOnce(&str) -> bool,
    ) -> Result<Self, ErrorReport> {
        let is_replaceable = |text: &str| text.is_empty() || is_valid_input(text);
        let rule = "--out replaces only an empty file or another input of this day";
        Self::new(path, input, is_replaceable, rule)
    }

    /// `is_replaceable` gets the text of an existing file, and `rule` describes its condition.
    fn new(
        path: &Path,
        input: &Input,
        is_replaceable: impl FnOnce(&str) -> bool,
        rule: &str,
    ) -> Result<Self, ErrorReport> {
        let reject = |reason: &str| Err(report_rejected_destination(path, reason));
        if input.is_file(path) {
            return reject("it is the input, which is never overwritten");
        }
        if path.extension().is_some_and(|extension| extension == BACKUP_EXTENSION) {
            return reject("its extension is reserved for the backup of --reads");
        }
        let kind = classify_path(path).map_err(|error| report_write_error(path, error))?;
        if matches!(kind, Kind::New | Kind::Existing) {
            check_not_overridden(path)?;
        }
        if kind == Kind::Existing {
            if input.source != Source::Explicit {
                return reject("it exists, and no file is replaced unless an input is named");
            }
            if path.metadata().is_ok_and(|metadata| metadata.len() > MAX_BYTES as u64) {
                return reject("it exists, and is larger than any input");
            }
            let bytes = fs::read(path).map_err(|error| report_write_error(path, error))?;
            let text = encoding_rs::UTF_8.decode(&bytes).0;
            // A piped input has no file identity, and the pipe may have changed its line endings.
            if text.split_whitespace().eq(input.text().split_whitespace()) {
                return reject("it has the contents of the input, which is never overwritten");
            }
            if !is_replaceable(&text) {
                return reject(&format!("it exists, and {rule}"));
            }
        }
        let file = Self { path: path.to_owned(), kind };
        file.check_writable().map_err(|error| report_write_error(path, error))?;
        Ok(file)
    }

    fn check_writable(&self) -> io::Result<()> {
        if self.kind == Kind::Existing {
            if self.path.metadata()?.permissions().readonly() {
                return Err(io::Error::other("it is read-only"));
            }
            // The directory may permit a replacement that the file's own permissions do not.
            File::options().append(true).open(&self.path)?;
        }
        if matches!(self.kind, Kind::New | Kind::Existing) {
            self.create_temporary_file()?;
        }
        Ok(())
    }

    /// A regular file is written completely or not at all. The outer error is that of `stdout`.
    pub(crate) fn write(
        &self,
        bytes: &[u8],
        stdout: &mut dyn Write,
    ) -> io::Result<Result<(), ErrorReport>> {
        let result = match self.kind {
            Kind::Stdout => return stdout.write_all(bytes).map(Ok),
            Kind::Stream => (File::options().append(true).open(&self.path))
                .and_then(|mut stream| stream.write_all(bytes)),
            Kind::New | Kind::Existing => self.write_atomically(bytes),
        };
        Ok(result.map_err(|error| report_write_error(&self.path, error)))
    }

    /// The path with symbolic links resolved, so that a link is kept and its target replaced.
    fn resolve_target(&self) -> PathBuf {
        self.path.canonicalize().unwrap_or_else(|_| self.path.clone())
    }

    /// A new file gets the default permissions; a replacement starts readable by its owner only.
    fn create_temporary_file(&self) -> io::Result<NamedTempFile> {
        let target = self.resolve_target();
        let directory = get_parent_directory(&target);
        if self.kind == Kind::New {
            tempfile::Builder::new().make_in(directory, |path| File::create_new(path))
        } else {
            NamedTempFile::new_in(directory)
        }
    }

    fn write_atomically(&self, bytes: &[u8]) -> io::Result<()> {
        let (target, mut temporary) = (self.resolve_target(), self.create_temporary_file()?);
        temporary.write_all(bytes)?;
        if self.kind == Kind::New {
            temporary.persist_noclobber(target)?;
        } else {
            copy_permissions(&target.metadata()?, temporary.as_file())?;
            temporary.persist(target)?;
        }
        Ok(())
    }
}

/// The usage error for a `path` that may not be written.
pub(crate) fn report_rejected_destination(path: &Path, reason: &str) -> ErrorReport {
    report_write_error(path, reason).with_exit(Exit::Usage)
}

fn report_write_error(path: &Path, reason: impl std::fmt::Display) -> ErrorReport {
    ErrorReport::new(format!("cannot write {}: {reason}", path.display()))
}

fn classify_path(path: &Path) -> io::Result<Kind> {
    if path == "-" || is_open_as(path, Handle::stdout()) {
        return Ok(Kind::Stdout);
    }
    if is_windows_device(path) || is_open_as(path, Handle::stderr()) {
        return Ok(Kind::Stream);
    }
    let directory = get_parent_directory(path);
    let reason = match path.metadata() {
        Ok(metadata) if metadata.is_dir() => "it is a directory".into(),
        Ok(metadata) => {
            let is_descriptor = path.starts_with("/dev/fd") || path.starts_with("/proc");
            return Ok(if metadata.is_file() && !is_descriptor {
                Kind::Existing
            } else {
                Kind::Stream
            });
        }
        Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
        Err(_) if !directory.is_dir() => {
            format!("directory {} does not exist", directory.display())
        }
        Err(_) if path.is_symlink() => "it is a dangling symbolic link".into(),
        Err(_) if path.to_string_lossy().ends_with(path::is_separator) => {
            "it names a directory".into()
        }
        Err(_) => return Ok(Kind::New),
    };
    Err(io::Error::other(reason))
}

/// Gives `file` the permissions of `original`, without extending them to another group.
fn copy_permissions(original: &fs::Metadata, file: &File) -> io::Result<()> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, PermissionsExt, fchown};
        if fchown(file, None, Some(original.gid())).is_err() {
            return file.set_permissions(fs::Permissions::from_mode(original.mode() & 0o700));
        }
    }
    file.set_permissions(original.permissions())
}
