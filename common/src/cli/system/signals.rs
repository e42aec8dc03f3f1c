//! Signal handling, so that long work can report its state and clean up before the process ends.
//!
//! No handler is installed for a signal that the process inherited as ignored, as under `nohup`.

use std::ffi::c_int;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::SIGINT;
use signal_hook::flag;

const TERMINATION_SIGNALS: &[c_int] = cfg_select! {
    unix => {
        &[signal_hook::consts::SIGTERM, signal_hook::consts::SIGHUP, signal_hook::consts::SIGQUIT]
    }
    _ => { &[] }
};

struct Flags {
    is_interrupted: Arc<AtomicBool>,
    /// While set, a signal has its default action and ends the process.
    uses_default_action: Arc<AtomicBool>,
}

impl Flags {
    /// If registration fails, the signal keeps its default action.
    fn register(&self, signal: c_int) {
        _ = flag::register_conditional_default(signal, self.uses_default_action.clone())
            .and_then(|_| flag::register(signal, self.is_interrupted.clone()));
    }
}

static FLAGS: LazyLock<Flags> = LazyLock::new(|| {
    let flags =
        Flags { is_interrupted: Arc::default(), uses_default_action: Arc::new(true.into()) };
    if !is_ignored(SIGINT) {
        flags.register(SIGINT);
    }
    flags
});

/// Whether `signal` is ignored. `sigaction` would tell, but needs `unsafe`.
fn is_ignored(signal: c_int) -> bool {
    cfg_select! {
        target_os = "linux" => { super::procfs::read_ignored_signal_mask() >> (signal - 1) & 1 == 1 }
        _ => {
            // A child inherits the disposition. Starting one is too slow for every solve (SIGINT),
            // and SIGQUIT would leave a core dump.
            let mut shell = std::process::Command::new("sh");
            signal != SIGINT
                && TERMINATION_SIGNALS.last() != Some(&signal)
                && (shell.args(["-c", &format!("kill -{signal} $$")]).output())
                    .is_ok_and(|output| output.status.success())
        }
    }
}

/// A guard that makes Ctrl-C set a flag instead of ending the process, until it is dropped.
#[derive(Debug)]
pub struct Interrupt {
    used_default_action: bool,
}

impl Interrupt {
    /// Starts catching Ctrl-C.
    pub fn catch() -> Self {
        Self { used_default_action: FLAGS.uses_default_action.swap(false, SeqCst) }
    }

    /// The flag that Ctrl-C sets.
    pub fn flag(&self) -> &AtomicBool {
        &FLAGS.is_interrupted
    }

    /// Whether Ctrl-C has been pressed.
    pub fn is_pressed(&self) -> bool {
        self.flag().load(SeqCst)
    }
}

impl Drop for Interrupt {
    fn drop(&mut self) {
        FLAGS.uses_default_action.store(self.used_default_action, SeqCst);
    }
}

/// A guard that treats the [`TERMINATION_SIGNALS`] like Ctrl-C, and raises the received signal
/// again when it is dropped. It must live within an [`Interrupt`].
pub(crate) struct DeferredSignals {
    /// The number of the last signal received, or 0.
    received: Arc<AtomicUsize>,
}

impl DeferredSignals {
    pub(crate) fn new() -> Self {
        let received = Arc::default();
        for &signal in TERMINATION_SIGNALS.iter().filter(|&&signal| !is_ignored(signal)) {
            if flag::register_usize(signal, Arc::clone(&received), signal as usize).is_ok() {
                FLAGS.register(signal);
            }
        }
        Self { received }
    }
}

impl Drop for DeferredSignals {
    fn drop(&mut self) {
        if let signal @ 1.. = self.received.load(SeqCst) {
            _ = signal_hook::low_level::emulate_default_handler(signal as c_int);
        }
    }
}
