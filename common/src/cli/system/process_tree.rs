//! A child process whose descendants are killed with it.
//!
//! Unix uses a process group and Windows a job object. A descendant can leave its group, as
//! `timeout` and `setsid` do, so on Linux this process also becomes a subreaper: orphans are
//! reparented to it, and it kills them.

use std::ffi::{OsStr, OsString};
use std::io;
use std::process::{Command, ExitStatus};

#[cfg(unix)]
use rustix::process::{self, Pid, Signal};

/// Dropping it kills the child and its descendants.
pub(crate) struct ProcessTree {
    #[cfg(not(windows))]
    child: std::process::Child,
    #[cfg(windows)]
    child: Box<dyn process_wrap::std::ChildWrapper>,
    /// Children that this process already had, such as a shell's `> >(tee log)`.
    #[cfg(target_os = "linux")]
    unrelated_children: Vec<Pid>,
}

/// The program to start for `name`. On Windows, std searches `PATH` only for `*.exe`.
pub(crate) fn resolve_program(name: &OsStr) -> OsString {
    #[cfg(windows)]
    if let Ok(path) = which::which(name) {
        return path.into();
    }
    name.to_owned()
}

impl ProcessTree {
    /// Consumes `command`, which closes this process's copies of the child's standard streams.
    pub(crate) fn spawn(command: Command) -> io::Result<Self> {
        #[cfg(target_os = "linux")]
        let unrelated_children = {
            // Fails only in sandboxes that filter `prctl`; the process group is still killed.
            _ = process::set_child_subreaper(Some(process::getpid()));
            list_children()
        };
        let child = cfg_select! {
            windows => {
                process_wrap::std::CommandWrap::from(command).wrap(process_wrap::std::JobObject).spawn()?
            }
            _ => { std::os::unix::process::CommandExt::process_group(&mut { command }, 0).spawn()? }
        };
        Ok(Self {
            child,
            #[cfg(target_os = "linux")]
            unrelated_children,
        })
    }

    /// The exit status of the direct child, whether or not its descendants are still running.
    pub(crate) fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        cfg_select! {
            windows => { self.child.inner_mut().try_wait() }
            _ => { self.child.try_wait() }
        }
    }

    /// Killing an orphan reparents its own children, so this repeats until none can be killed.
    #[cfg(target_os = "linux")]
    fn kill_orphans(&self) {
        loop {
            let mut orphans = list_children();
            orphans.retain(|&pid| {
                !self.unrelated_children.contains(&pid)
                    && process::kill_process(pid, Signal::KILL).is_ok()
            });
            if orphans.is_empty() {
                return;
            }
            for pid in orphans {
                _ = process::waitpid(Some(pid), process::WaitOptions::empty());
            }
        }
    }
}

/// Skips the scan of `/proc` if there is no child at all.
#[cfg(target_os = "linux")]
fn list_children() -> Vec<Pid> {
    use process::{WaitId, WaitIdOptions};
    let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
    match process::waitid(WaitId::All, options) {
        Err(rustix::io::Errno::CHILD) => Vec::new(),
        _ => super::procfs::list_children(),
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        // These calls fail if the processes have already ended.
        #[cfg(unix)]
        let _ = process::kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        _ = self.child.kill().and_then(|()| self.child.wait());
        #[cfg(target_os = "linux")]
        self.kill_orphans();
    }
}
