//! The `day23` command. It uses only the library's public interface.

mod corridors;
mod options;

mod draw;
mod explain;
mod generate;
mod trace;

mod diagnose;

use std::io::Write;

use anyhow::Result;
use common::cli::{Advice, Canvas, Day, Exit, Findings, Format, Inspect, SolverRunner};
use day23::{BestHike, Error, Part, Puzzle, Stop, TextError};

use self::draw::{graph_picture, maze_picture};
use self::options::{BestOption, LongWalk, MEMORY_HELP};

fn main() -> std::process::ExitCode {
    common::cli::run_with_tools::<LongWalk>()
}

impl Day for LongWalk {
    const NAME: &str = "day23";
    const ABOUT: &str = "Solve Advent of Code 2023 day 23, A Long Walk";
    const AFFORD_MORE: &str = MEMORY_HELP;

    type Puzzle = Puzzle;
    type Error = Error;

    fn part(&self, puzzle: &Puzzle, part: Part) -> Result<u64, Error> {
        self.run_with_limits(|limits| puzzle.length(part, limits))
    }

    fn both(&self, puzzle: &Puzzle) -> [Result<u64, Error>; 2] {
        self.run_with_limits(|limits| puzzle.lengths(limits))
    }

    fn advise(error: &Error) -> Advice {
        let mut advice = Advice { location: error.location(), ..Advice::default() };
        let help = match *error {
            Error::Stopped { part, reason, bounds } => {
                advice.exit =
                    if reason == Stop::Cancelled { Exit::Interrupted } else { Exit::Limit };
                advice.fields = vec![
                    (format!("part{part}_at_least"), bounds.at_least.into()),
                    (format!("part{part}_at_most"), bounds.at_most.into()),
                ];
                match reason {
                    Stop::Memory => MEMORY_HELP,
                    _ => "allow more with --time-limit SECONDS, or 0 for no limit",
                }
            }
            Error::Text(TextError::Empty) => "save or download the input again",
            Error::Text(TextError::BlankLine { .. }) => "remove the blank line",
            Error::SecondMaze { .. } => "put each maze in a file of its own",
            Error::TextAfterMaze { .. } => "remove it: an input ends with the maze's last row",
            Error::SpacesForForest { .. } => "write '#' for forest, up to the end of each row",
            Error::MissingRows { mark, .. } => {
                let terminal = if mark == 'S' { "start" } else { "goal" };
                &format!(
                    "the input may be truncated; if it is complete, mark the {terminal} tile with {mark:?}"
                )
            }
            Error::UnequalRows { .. } | Error::UnequalIndent { .. } => {
                "a maze is a rectangle; the file may be truncated or wrapped"
            }
            Error::NoStart { .. } => "open a tile in the top row, or mark the start with 'S'",
            Error::NoGoal { .. } => "open a tile in the bottom row, or mark the goal with 'G'",
            Error::RepeatedMark { .. } => "replace all but one with '.'",
            Error::NoHike { .. } => "`day23 explain` lists the corridors and their directions",
            _ => "an input is a rectangle of '.', '#' and the slopes '^>v<', and nothing else",
        };
        Advice { help: Some(help.into()), ..advice }
    }

    fn recognise(text: &str) -> Option<&'static str> {
        let consists_of =
            |text: &str, allowed: &str| text.chars().all(|character| allowed.contains(character));
        let last_line = text.trim_end().lines().next_back().unwrap_or_default();
        let is_walk = consists_of(text, ".# \r\n0123456789LRlr")
            && text.contains('.')
            && last_line.contains(['L', 'R', 'l', 'r']);
        is_walk.then_some("this looks like a day 22 input; try `day22`")
    }

    /// The text, the maze and its masks take under four bytes per tile.
    fn affordable_bytes(&self) -> u64 {
        self.get_limits().memory / 4
    }
}

impl Inspect for LongWalk {
    type Trace = trace::Options;
    type Explain = explain::Options;
    type Draw = BestOption;
    type Generate = generate::Options;
    const GENERATE_EXAMPLE: &str = "--shape braided --size 41x21 --loops 10";
    const MAX_RUN_COUNT: usize = 40;

    fn trace(
        &self,
        puzzle: &Puzzle,
        part: Part,
        format: Format,
        options: &trace::Options,
        output: &mut dyn Write,
    ) -> Result<()> {
        self.write_hike(puzzle, part, &options.best, |BestHike { tiles, .. }| {
            let is_json = format == Format::Json;
            if options.junctions {
                return Ok(trace::write_corridors(
                    &self.find_trails(puzzle)?,
                    tiles,
                    is_json,
                    output,
                )?);
            }
            Ok(trace::write_tiles(tiles, is_json, output)?)
        })
    }

    fn explain(
        &self,
        puzzle: &Puzzle,
        format: Format,
        options: &explain::Options,
        output: &mut dyn Write,
    ) -> Result<()> {
        let maze = puzzle.maze();
        Ok(match format {
            Format::Text if options.dot => {
                let hike = self.find_hike(puzzle, options.part)?;
                explain::write_dot(maze, &self.find_trails(puzzle)?, &hike, output)
            }
            Format::Text => explain::write_tables(maze, &self.find_trails(puzzle)?, output),
            Format::Json => explain::write_json(maze, &self.find_trails(puzzle)?, output),
            Format::Svg { .. } => {
                let trails = self.find_trails(puzzle)?;
                graph_picture::check_size(&trails)?;
                let hike = self.find_hike(puzzle, options.part)?;
                output
                    .write_all(graph_picture::render(maze, &trails, options.part, &hike).as_bytes())
            }
        }?)
    }

    fn draw(
        &self,
        puzzle: &Puzzle,
        part: Part,
        format: Format,
        options: &BestOption,
        output: &mut dyn Write,
    ) -> Result<()> {
        Canvas::check_size(puzzle.maze().width(), puzzle.maze().height())?;
        self.write_hike(puzzle, part, options, |BestHike { tiles, unproven, .. }| {
            let Format::Svg { animated } = format else {
                self.check_memory(
                    puzzle,
                    draw::text::BYTES_PER_TILE,
                    size_of_val(&tiles[..]),
                    "the drawing",
                )?;
                return Ok(draw::text::build_canvas(puzzle.maze(), tiles)?.print(output)?);
            };
            let caption = match unproven {
                Some(Error::Stopped { bounds, .. }) => {
                    format!("A Long Walk, part {part}, not proven: {bounds}")
                }
                _ => format!("A Long Walk, part {part}: {} steps", tiles.len() - 1),
            };
            let content = maze_picture::Content {
                caption,
                hike: tiles,
                solver_hike: None,
                is_animated: animated,
            };
            Ok(output.write_all(maze_picture::render(self, puzzle, &content)?.as_bytes())?)
        })
    }

    /// Only a maze of about the real size is sure to be solved at once.
    fn solve_other_part(&self, puzzle: &Puzzle, other_part: Part) -> Option<u64> {
        let time = Some(std::time::Duration::from_millis(100));
        puzzle.length(other_part, &day23::Limits { time, ..self.get_limits() }).ok()
    }

    fn diagnose(
        &self,
        runner: &mut SolverRunner,
        puzzle: &Puzzle,
        part: Part,
        needs_picture: bool,
    ) -> Result<Findings> {
        diagnose::diagnose_solver(self, runner, puzzle, part, needs_picture)
    }

    fn diagnose_answer(
        &self,
        puzzle: &Puzzle,
        part: Part,
        expected: u64,
        actual: u64,
    ) -> Result<Findings> {
        diagnose::diagnose_answer(self, puzzle, part, expected, actual)
    }

    fn generate(options: &generate::Options) -> Result<String> {
        Ok(options.to_recipe()?.generate()?)
    }
}
