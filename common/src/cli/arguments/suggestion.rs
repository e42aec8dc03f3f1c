//! Detecting a misspelt or misplaced subcommand, which would otherwise be read as a file name.

use std::ffi::OsString;
use std::path::Path;

use clap::Command;
use clap::error::ErrorKind;

/// Fails if a word of `arguments` resembles a subcommand of `command`, and no file has that name.
pub(super) fn check_subcommand(
    command: &mut Command,
    arguments: &[OsString],
) -> Result<(), clap::Error> {
    let names: Vec<_> = command.get_subcommands().map(Command::get_name).collect();
    let words = arguments.iter().map_while(|word| word.to_str().filter(|&word| word != "--"));
    for (index, word) in words.enumerate() {
        let Some(&name) = names.iter().find(|name| is_similar(word, name)) else { continue };
        if index == 0 && word == name {
            break;
        }
        if !Path::new(word).exists() {
            let program = command.get_name();
            let message = if word == name {
                format!(
                    "the subcommand must come first\n\n  tip: try '{program} {name} [OPTIONS] ...'"
                )
            } else {
                format!("no subcommand or file is named '{word}'\n\n  tip: try '{program} {name}'")
            };
            return Err(command.error(ErrorKind::InvalidSubcommand, message));
        }
    }
    Ok(())
}

/// Whether `word` is `name`, an abbreviation of it, or within one edit per four letters of it.
fn is_similar(word: &str, name: &str) -> bool {
    word.len() >= 3
        && word.bytes().all(|byte| byte.is_ascii_alphabetic())
        && (name.starts_with(word) || strsim::osa_distance(word, name) <= name.len().div_ceil(4))
}
