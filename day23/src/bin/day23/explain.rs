//! The `explain` subcommand: junctions and corridors, as tables, as JSON or for Graphviz.

use std::io::{self, Write};

use common::cli::part_parser;
use day23::{Corridor, Maze, Part, Point2D, Trails};
use itertools::Itertools;

use crate::corridors::{describe_directions, get_junction_number, mark_used_corridors};

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Print a Graphviz graph, with a longest hike marked
    #[arg(long, conflicts_with_all = ["json", "svg"])]
    pub(crate) dot: bool,
    /// The part whose hike --dot and --svg mark
    #[arg(long, value_name = "N", value_parser = part_parser(), default_value = "2")]
    pub(crate) part: Part,
}

fn describe_role(maze: &Maze, point: Point2D) -> &'static str {
    match (point == maze.start(), point == maze.goal()) {
        (true, true) => "  start and goal",
        (true, false) => "  start",
        (false, true) => "  goal",
        (false, false) => "",
    }
}

fn get_end_numbers(trails: &Trails, corridor: &Corridor) -> [usize; 2] {
    [corridor.from, corridor.to].map(|point| get_junction_number(trails, point))
}

pub(crate) fn write_tables(maze: &Maze, trails: &Trails, output: &mut dyn Write) -> io::Result<()> {
    writeln!(output, "{} junctions:\n\njunction    row  column", trails.decision_points.len())?;
    for (number, &point) in (1..).zip(&trails.decision_points) {
        writeln!(
            output,
            "{number:8}  {:5}  {:6}{}",
            point.row(),
            point.column(),
            describe_role(maze, point)
        )?;
    }
    writeln!(output, "\n{} corridors, without dead ends:\n", trails.corridors.len())?;
    writeln!(output, " from     to  length  in part 1")?;
    for corridor in &trails.corridors {
        let [from, to] = get_end_numbers(trails, corridor);
        writeln!(
            output,
            "{from:5}  {to:5}  {:6}  {}",
            corridor.length,
            describe_directions(corridor)
        )?;
    }
    Ok(())
}

/// Streamed, since the lists can be long. Every value is a number or a fixed keyword.
pub(crate) fn write_json(maze: &Maze, trails: &Trails, output: &mut dyn Write) -> io::Result<()> {
    let points = (1..).zip(&trails.decision_points).format_with(",", |(number, point), write| {
        write(&format_args!(
            r#"{{"point":{number},"row":{},"column":{}}}"#,
            point.row(),
            point.column()
        ))
    });
    let corridors = trails.corridors.iter().format_with(",", |corridor, write| {
        let ([from, to], length, directions) =
            (get_end_numbers(trails, corridor), corridor.length, describe_directions(corridor));
        write(&format_args!(
            r#"{{"from":{from},"to":{to},"length":{length},"part1":"{directions}"}}"#
        ))
    });
    let [start, goal] = [maze.start(), maze.goal()].map(|point| get_junction_number(trails, point));
    writeln!(
        output,
        r#"{{"start":{start},"goal":{goal},"points":[{points}],"corridors":[{corridors}]}}"#
    )
}

pub(crate) fn write_dot(
    maze: &Maze,
    trails: &Trails,
    hike: &[Point2D],
    output: &mut dyn Write,
) -> io::Result<()> {
    writeln!(output, "digraph maze {{")?;
    writeln!(output, "  label=\"The longest hike, in red, has {} steps\";", hike.len() - 1)?;
    for (number, &point) in (1..).zip(&trails.decision_points) {
        let (row, column, role) = (point.row(), point.column(), describe_role(maze, point));
        writeln!(output, "  {number} [label=\"{number}{role}\\n({row}, {column})\"];")?;
    }
    for (corridor, is_used) in trails.corridors.iter().zip(mark_used_corridors(trails, hike)) {
        let colour = if is_used { ", color=red, penwidth=3" } else { "" };
        let directions = match (corridor.forwards, corridor.backwards) {
            (true, true) => ", dir=none",
            (true, false) => "",
            (false, _) => ", dir=none, style=dashed",
        };
        let [from, to] = get_end_numbers(trails, corridor);
        writeln!(output, "  {from} -> {to} [label=\"{}\"{directions}{colour}];", corridor.length)?;
    }
    writeln!(output, "}}")
}
