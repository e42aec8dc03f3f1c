//! Process information from Linux's `/proc`.

use std::fs;

use rustix::process::Pid;

/// Field `number` of `/proc/PROCESS/stat`, numbered as in `proc_pid_stat(5)` and at least 3.
fn read_stat_field(process: &str, number: usize) -> Option<u64> {
    let stat = String::from_utf8_lossy_owned(fs::read(format!("/proc/{process}/stat")).ok()?);
    // Field 2 is the command name in parentheses, and may contain any character.
    stat.rsplit_once(") ")?.1.split(' ').nth(number - 3)?.parse().ok()
}

/// The signals that this process ignores: bit `n - 1` stands for signal `n`.
pub(super) fn read_ignored_signal_mask() -> u64 {
    read_stat_field("self", 33).unwrap_or(0)
}

/// The direct children of this process, zombies included.
pub(super) fn list_children() -> Vec<Pid> {
    let own_id = u64::from(std::process::id());
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    entries
        .filter_map(|entry| {
            let name = entry.file_name().into_string().ok()?;
            let pid = Pid::from_raw(name.parse().ok()?)?;
            (read_stat_field(&name, 4)? == own_id).then_some(pid)
        })
        .collect()
}
