//! `completions`: shell completion scripts.

use clap::Command;
use clap_complete::Shell;
use itertools::Itertools;

use crate::cli::error::Exit;
use crate::cli::io::stdout::print_bytes;

pub(crate) fn run(shell: Shell, command: Command) -> Exit {
    print_bytes(generate_script(shell, command).as_bytes())
}

fn generate_script(shell: Shell, mut command: Command) -> String {
    let (name, mut script) = (command.get_name().to_owned(), Vec::new());
    clap_complete::generate(shell, &mut command, &name, &mut script);
    let script = String::from_utf8_lossy_owned(script);
    if shell != Shell::Zsh {
        return script;
    }
    // The generated script expects a file and then a subcommand, but the first word can be either.
    let lines = script.lines().filter(|line| !line.starts_with("'::files "));
    (lines.format("\n").to_string() + "\n")
        .replace(&format!(":_{name}_commands\""), &format!(":{{_{name}_commands; _files}}\""))
        .replace("case $line[2] in", "case $line[1] in\n(*) [[ $PREFIX = -* ]] || _files ;|")
        .replace("$line[2]", "$line[1]")
}
