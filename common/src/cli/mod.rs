//! The command-line driver that the days' binaries share.
//!
//! Implement [`Day`] and call [`run`] for a command that solves files. Implement [`Inspect`] as
//! well and call [`run_with_tools`] to add `trace`, `explain`, `draw`, `diagnose` and `generate`.

// In import order: each module imports only those above it.
mod system;

mod error;

mod io;

mod render;

mod harness;

mod traits;

mod arguments;

mod commands;

use std::convert::Infallible;
use std::process::ExitCode;

pub use arguments::{parse_fraction, part_parser, seconds};
pub use error::{Advice, Exit};
pub use harness::{
    AbnormalExit, Case, Cause, Counterexample, Findings, Outcome, RunResult, SolverRunner,
};
pub use io::stdout::{is_closed_pipe, json_line};
pub use render::canvas::{Canvas, Ink};
pub use render::picture;
pub use system::progress::Status;
pub use system::signals::Interrupt;
pub use traits::{Day, Format, Inspect};

use self::arguments::{Invocation, Tool};

/// Runs a command that solves files.
pub fn run<D: Day>() -> ExitCode {
    let build_command = arguments::build_solve_command::<D>;
    let invocation = arguments::parse::<D, Infallible>(build_command, |_, _| None);
    dispatch(invocation, build_command, |tool| match tool {}).into()
}

/// Runs a command that also has `trace`, `explain`, `draw`, `diagnose` and `generate`.
pub fn run_with_tools<D: Inspect>() -> ExitCode {
    let build_command = arguments::build_command_with_tools::<D>;
    let invocation = arguments::parse::<D, _>(build_command, Tool::<D>::parse);
    dispatch(invocation, build_command, run_tool).into()
}

fn dispatch<D: Day, T>(
    invocation: Result<Invocation<D, T>, clap::Error>,
    build_command: fn() -> clap::Command,
    run_tool: fn(T) -> Exit,
) -> Exit {
    match invocation {
        Ok(Invocation::Solve(day, options)) => commands::solve::run(&day, &options),
        Ok(Invocation::Completions(shell)) => commands::completions::run(shell, build_command()),
        Ok(Invocation::Tool(tool)) => run_tool(tool),
        Err(error) if error.use_stderr() => error::print_usage_error(&error),
        Err(help) => io::stdout::convert_write_result_to_exit(help.print()),
    }
}

fn run_tool<D: Inspect>(tool: Tool<D>) -> Exit {
    use commands::inspect::run_view;
    match tool {
        Tool::Trace(view, part, options) => run_view(&view, |puzzle, output| {
            view.day.trace(puzzle, part, view.format, &options, output)
        }),
        Tool::Explain(view, options) => run_view(&view, |puzzle, output| {
            view.day.explain(puzzle, view.format, &options, output)
        }),
        Tool::Draw(view, part, options) => run_view(&view, |puzzle, output| {
            view.day.draw(puzzle, part, view.format, &options, output)
        }),
        Tool::Diagnose(view, part, options) => commands::diagnose::run(&view, part, &options),
        Tool::Generate(options) => commands::inspect::run_generate::<D>(&options),
    }
}
