//! Links GCC's unwinder statically into the release binary on x86-64 GNU/Linux. Loading it from
//! `libgcc_s.so` takes a tenth of the time of a whole run.
//!
//! A package cannot set linker arguments for another, so each day has this script.

use std::env;
use std::path::Path;
use std::process::Command;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let is_set_to = |name, expected| env::var(name).is_ok_and(|value| value == expected);
    if is_set_to("PROFILE", "release")
        && ["HOST", "TARGET"].iter().all(|name| is_set_to(name, "x86_64-unknown-linux-gnu"))
        && !env::var("CARGO_CFG_TARGET_FEATURE").is_ok_and(|list| list.contains("crt-static"))
        && let Ok(output) = Command::new("cc").arg("-print-file-name=libgcc_eh.a").output()
        && let Ok(archive) = str::from_utf8(output.stdout.trim_ascii())
        && Path::new(archive).is_file()
    {
        println!("cargo::rustc-link-arg-bins=-Wl,--whole-archive,{archive},--no-whole-archive");
    }
}
