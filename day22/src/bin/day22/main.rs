//! The `day22` command. It uses only the library's public interface.

mod seams;

mod draw;
mod explain;
mod generate;
mod trace;

mod diagnose;

use std::io::Write;

use anyhow::Result;
use common::cli::{Advice, Day, Findings, Format, Inspect, SolverRunner};
use day22::{Error, Part, Puzzle, TextError};

use self::draw::picture;
use self::seams::NetView;

fn main() -> std::process::ExitCode {
    common::cli::run_with_tools::<MonkeyMap>()
}

#[derive(clap::Args)]
struct MonkeyMap {}

#[derive(clap::Args)]
struct NoOptions {}

impl Day for MonkeyMap {
    const NAME: &str = "day22";
    const ABOUT: &str = "Solve Advent of Code 2022 day 22, Monkey Map";

    type Puzzle = Puzzle;
    type Error = Error;

    fn part(&self, puzzle: &Puzzle, part: Part) -> Result<u64, Error> {
        match part {
            Part::One => puzzle.part1(),
            Part::Two => puzzle.part2(),
        }
    }

    /// A board that does not fold is most likely damaged, so it gets no part 1 unless asked.
    fn both(&self, puzzle: &Puzzle) -> [Result<u64, Error>; 2] {
        let answers = puzzle.answers();
        [answers.clone().map(|answers| answers.part1), answers.map(|answers| answers.part2)]
    }

    fn advise(error: &Error) -> Advice {
        let help = match error {
            Error::TrimmedFirstRow { missing, .. } => {
                &format!("insert {missing} spaces before it; some downloaders trim the input")
            }
            Error::TrimmedRows { .. } => {
                "download the input as a file; pasting it can remove the indentation"
            }
            Error::Text(TextError::Empty) => "save or download the input again",
            Error::Text(TextError::BlankLine { .. }) => "only the path may follow a blank line",
            Error::NotACube { .. } => {
                "download a damaged board again; for one that is meant to be flat, use --part 1"
            }
            Error::TextAfterPath { .. } => "remove it: an input ends with its path",
            Error::SecondBoard { .. } => "put each board and its path in a file of its own",
            Error::Indented { .. } => "remove the spaces that all rows start with",
            Error::NoStart { .. } => "the walk starts on the first '.' of the top row",
            Error::SplitCount { .. } => "remove the spaces, or put a turn between the counts",
            Error::CountTooLarge { .. } => "a turn may be missing between two counts",
            _ => "an input is a board of '.' and '#', a blank line, and a path such as 10R5L5",
        };
        Advice { location: error.location(), help: Some(help.into()), ..Advice::default() }
    }

    fn recognise(text: &str) -> Option<&'static str> {
        let is_maze = text.chars().all(|character| ".# \r\n<>^vVSG".contains(character))
            && text.contains(['<', '>', '^', 'v', 'S']);
        is_maze.then_some("this looks like a day 23 input; try `day23`")
    }
}

impl Inspect for MonkeyMap {
    type Trace = NoOptions;
    type Explain = NoOptions;
    type Draw = draw::Options;
    type Generate = generate::Options;
    const GENERATE_EXAMPLE: &str = "--net real --side 4 --moves 20";
    const MAX_RUN_COUNT: usize = 100;

    fn trace(
        &self,
        puzzle: &Puzzle,
        part: Part,
        format: Format,
        _: &NoOptions,
        output: &mut dyn Write,
    ) -> Result<()> {
        trace::write_steps(puzzle, part, format == Format::Json, output)
    }

    fn explain(
        &self,
        puzzle: &Puzzle,
        format: Format,
        _: &NoOptions,
        output: &mut dyn Write,
    ) -> Result<()> {
        Ok(match format {
            Format::Text => explain::write_text(NetView::new(puzzle, Part::Two)?, output),
            Format::Json => explain::write_json(NetView::new(puzzle, Part::Two)?, output),
            Format::Svg { .. } => output.write_all(picture::render_net(puzzle)?.as_bytes()),
        }?)
    }

    fn draw(
        &self,
        puzzle: &Puzzle,
        part: Part,
        format: Format,
        options: &draw::Options,
        output: &mut dyn Write,
    ) -> Result<()> {
        Ok(match format {
            Format::Svg { animated } => output.write_all(
                picture::render_walk(puzzle, part, &options.moves, animated)?.as_bytes(),
            ),
            _ => draw::text::build_canvas(puzzle, part, &options.moves)?.print(output),
        }?)
    }

    fn diagnose(
        &self,
        runner: &mut SolverRunner,
        puzzle: &Puzzle,
        part: Part,
        needs_picture: bool,
    ) -> Result<Findings> {
        diagnose::diagnose_solver(runner, puzzle, part, needs_picture)
    }

    fn diagnose_answer(
        &self,
        puzzle: &Puzzle,
        part: Part,
        expected: u64,
        actual: u64,
    ) -> Result<Findings> {
        Ok(diagnose::diagnose_answer(puzzle, part, expected, actual))
    }

    fn generate(options: &generate::Options) -> Result<String> {
        Ok(options.to_recipe().generate()?)
    }
}
