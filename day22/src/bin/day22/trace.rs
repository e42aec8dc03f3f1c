//! The `trace` subcommand: the walker's orientation after each instruction.

use std::io::{self, Write};

use anyhow::Result;
use day22::{Crossing, Orientation, Part, Puzzle, Step};
use serde_json::Value;

use crate::seams::NetView;

pub(crate) fn write_steps(
    puzzle: &Puzzle,
    part: Part,
    is_json: bool,
    output: &mut dyn Write,
) -> Result<()> {
    let steps = puzzle.trace(part)?;
    let net = get_seam_view(puzzle, part);
    if !is_json {
        writeln!(output, "  step  instruction    row  column  facing")?;
    }
    let mut write_step = |number, orientation, step: Option<&Step>| {
        let write_line = if is_json { write_json_line } else { write_text_line };
        write_line(number, orientation, step, net, output)
    };
    write_step(0, puzzle.start(), None)?;
    Ok((1..).zip(steps).try_for_each(|(number, step)| write_step(number, step.end, Some(&step)))?)
}

/// The net, if the crossings of `part` are seams of a cube.
pub(crate) fn get_seam_view(puzzle: &Puzzle, part: Part) -> Option<NetView<'_>> {
    NetView::new(puzzle, part).ok().filter(|_| part == Part::Two)
}

fn write_text_line(
    number: usize,
    Orientation { location, facing }: Orientation,
    step: Option<&Step>,
    net: Option<NetView<'_>>,
    output: &mut dyn Write,
) -> io::Result<()> {
    let instruction = step.map_or("-".into(), |step| step.instruction.to_string());
    let events = step.map_or_default(|step| describe_events(step, net).join("; "));
    let (row, column) = (location.row(), location.column());
    let line = format!("{number:6}  {instruction:>11}  {row:5}  {column:6}  {facing:6}  {events}");
    writeln!(output, "{}", line.trim_end())
}

/// The seams and the wall that a move meets, in words.
pub(crate) fn describe_events(step: &Step, net: Option<NetView<'_>>) -> Vec<String> {
    let crossings = step.crossings.iter().map(|crossing| match net.zip(get_faces(crossing, net)) {
        Some((net, [from, to])) => {
            let (exit, entry) = (crossing.from.facing, crossing.to.facing.opposite());
            let letter = net.get_letter(net.get_edge_ahead(crossing.from)).unwrap_or_default();
            format!("seam {letter} from face {from} ({exit} edge) to face {to} ({entry} edge)")
        }
        None => format!("wrap to {}", crossing.to.location),
    });
    crossings.chain(step.wall.map(|wall| format!("wall at {wall}"))).collect()
}

fn write_json_line(
    number: usize,
    orientation: Orientation,
    step: Option<&Step>,
    net: Option<NetView<'_>>,
    output: &mut dyn Write,
) -> io::Result<()> {
    // Every value is a number or a fixed keyword, so nothing needs escaping.
    let write_orientation = |output: &mut dyn Write, Orientation { location, facing }| {
        write!(
            output,
            r#""row":{},"column":{},"facing":"{facing}""#,
            location.row(),
            location.column()
        )
    };
    match step {
        Some(step) => write!(output, r#"{{"step":{number},"instruction":"{}","#, step.instruction)?,
        None => write!(output, r#"{{"step":{number},"instruction":null,"#)?,
    }
    write_orientation(output, orientation)?;
    write!(output, r#","seams":["#)?;
    for (index, crossing) in step.iter().flat_map(|step| &step.crossings).enumerate() {
        let [from, to] = get_faces(crossing, net).map_or([None; 2], |faces| faces.map(Some));
        write!(output, r#"{}{{"from":{{"#, if index == 0 { "" } else { "," })?;
        write_orientation(output, crossing.from)?;
        write!(output, r#","face":{}}},"to":{{"#, Value::from(from))?;
        write_orientation(output, crossing.to)?;
        write!(output, r#","face":{}}}}}"#, Value::from(to))?;
    }
    match step.and_then(|step| step.wall) {
        Some(wall) => {
            writeln!(output, r#"],"wall":{{"row":{},"column":{}}}}}"#, wall.row(), wall.column())
        }
        None => writeln!(output, r#"],"wall":null}}"#),
    }
}

fn get_faces(crossing: &Crossing, net: Option<NetView<'_>>) -> Option<[usize; 2]> {
    net.map(|net| {
        [crossing.from, crossing.to].map(|orientation| net.get_edge_ahead(orientation).face)
    })
}
