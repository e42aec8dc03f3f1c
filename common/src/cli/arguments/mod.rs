//! The command line: its clap definition, and its conversion to an [`Invocation`].

mod options;
mod suggestion;

use std::path::PathBuf;

use clap::{ArgMatches, Args, Command, FromArgMatches};
use clap_complete::Shell;

use self::options::{
    CompletionsOptions, DrawOptions, ExplainOptions, FileOption, PartOption, TraceOptions,
};
pub(super) use self::options::{DiagnoseOptions, SolveOptions};
pub use self::options::{parse_fraction, part_parser, seconds};
use super::traits::{Day, Format, Inspect};
use crate::Part;

/// A parsed command line. `T` is [`Tool`], or uninhabited for a day without those subcommands.
pub(super) enum Invocation<D, T> {
    Solve(D, SolveOptions),
    Completions(Shell),
    Tool(T),
}

/// One of the subcommands of [`Inspect`].
pub(super) enum Tool<D: Inspect> {
    Trace(ToolContext<D>, Part, D::Trace),
    Explain(ToolContext<D>, D::Explain),
    Draw(ToolContext<D>, Part, D::Draw),
    Diagnose(ToolContext<D>, Part, DiagnoseOptions),
    Generate(D::Generate),
}

/// The options that all tools with an input have.
pub(super) struct ToolContext<D> {
    pub(super) day: D,
    pub(super) input_path: Option<PathBuf>,
    pub(super) format: Format,
    /// The destination for [`Format::Svg`].
    pub(super) svg_path: Option<PathBuf>,
}

fn extract_options<A: FromArgMatches>(matches: &ArgMatches) -> A {
    A::from_arg_matches(matches).expect("the command was built from these options")
}

/// Parses the process's arguments. `parse_tool` gets the name and matches of a subcommand.
pub(super) fn parse<D: Day, T>(
    build_command: fn() -> Command,
    parse_tool: fn(&str, &ArgMatches) -> Option<T>,
) -> Result<Invocation<D, T>, clap::Error> {
    let (mut command, arguments) = (build_command(), Vec::from_iter(std::env::args_os()));
    suggestion::check_subcommand(&mut command, arguments.get(1..).unwrap_or_default())?;
    let matches = command.try_get_matches_from(arguments)?;
    Ok(match matches.subcommand().unwrap_or(("solve", &matches)) {
        ("solve", matches) => Invocation::Solve(extract_options(matches), extract_options(matches)),
        ("completions", matches) => {
            Invocation::Completions(extract_options::<CompletionsOptions>(matches).shell)
        }
        (name, matches) => Invocation::Tool(
            parse_tool(name, matches).expect("clap accepts only defined subcommands"),
        ),
    })
}

impl<D: Inspect> Tool<D> {
    pub(super) fn parse(name: &str, matches: &ArgMatches) -> Option<Self> {
        let get_part = || extract_options::<PartOption>(matches).part;
        let build_context = |is_json: bool, svg_path: Option<PathBuf>, animated: bool| {
            let format = match svg_path {
                Some(_) => Format::Svg { animated },
                None if is_json => Format::Json,
                None => Format::Text,
            };
            let input_path = extract_options::<FileOption>(matches).file;
            ToolContext { day: extract_options(matches), input_path, format, svg_path }
        };
        Some(match name {
            "trace" => {
                let TraceOptions { json } = extract_options(matches);
                Self::Trace(build_context(json, None, false), get_part(), extract_options(matches))
            }
            "explain" => {
                let ExplainOptions { json, svg } = extract_options(matches);
                Self::Explain(build_context(json, svg, false), extract_options(matches))
            }
            "draw" => {
                let DrawOptions { svg, animate } = extract_options(matches);
                Self::Draw(build_context(false, svg, animate), get_part(), extract_options(matches))
            }
            "diagnose" => {
                let options: DiagnoseOptions = extract_options(matches);
                Self::Diagnose(build_context(options.json, None, false), get_part(), options)
            }
            "generate" => Self::Generate(extract_options(matches)),
            _ => return None,
        })
    }
}

fn add_example<D: Day>(command: Command, arguments: &str) -> Command {
    command.after_help(format!("Example:\n  {} {arguments}", D::NAME))
}

/// `add_arguments` runs only if the subcommand is used, which shortens start-up.
fn define_subcommand(
    name: &'static str,
    about: &'static str,
    add_arguments: fn(Command) -> Command,
) -> Command {
    Command::new(name).about(about).defer(add_arguments)
}

pub(super) fn build_solve_command<D: Day>() -> Command {
    let solve = define_subcommand("solve", "Print the answers (the default)", |command| {
        let about = command.get_about().cloned().unwrap_or_default();
        let command = D::augment_args(SolveOptions::augment_args(command)).about(about);
        add_example::<D>(command, "solve --quiet input.txt")
    });
    let completions =
        define_subcommand("completions", "Print a shell completion script", |command| {
            let example = format!("Example:\n  source <({} completions bash)", D::NAME);
            CompletionsOptions::augment_args(command).after_help(example)
        });
    let command = D::augment_args(SolveOptions::augment_args(Command::new(D::NAME)))
        .about(D::ABOUT)
        .version(env!("CARGO_PKG_VERSION"))
        .args_conflicts_with_subcommands(true)
        .subcommands([solve, completions.display_order(1000)]);
    add_example::<D>(command, "--part 2 input.txt")
}

pub(super) fn build_command_with_tools<D: Inspect>() -> Command {
    /// Adds the input file, the options `A`, the day's own options and an example.
    fn add_tool_arguments<D: Day, A: Args>(command: Command, example: &str) -> Command {
        let about = command.get_about().cloned().unwrap_or_default();
        let command = D::augment_args(A::augment_args(FileOption::augment_args(command)));
        add_example::<D>(command.about(about), example)
    }
    build_solve_command::<D>().subcommands([
        define_subcommand("trace", "Print the solution step by step", |command| {
            let command = TraceOptions::augment_args(PartOption::augment_args(command));
            add_tool_arguments::<D, D::Trace>(command, "trace --part 1 --json input.txt")
        }),
        define_subcommand("explain", "Print the structure of an input", |command| {
            let command = ExplainOptions::augment_args(command);
            add_tool_arguments::<D, D::Explain>(command, "explain input.txt")
        }),
        define_subcommand("draw", "Draw the route on the map", |command| {
            let command = DrawOptions::augment_args(PartOption::augment_args(command));
            add_tool_arguments::<D, D::Draw>(command, "draw --svg route.svg input.txt")
        }),
        define_subcommand("diagnose", "Find the fault in your own solver", |command| {
            let example = "diagnose --out small.txt input.txt -- python3 solver.py {}";
            add_tool_arguments::<D, DiagnoseOptions>(PartOption::augment_args(command), example)
        }),
        define_subcommand("generate", "Print a valid input", |command| {
            let example = format!("generate {}", D::GENERATE_EXAMPLE);
            add_example::<D>(D::Generate::augment_args(command), &example)
        }),
    ])
}
