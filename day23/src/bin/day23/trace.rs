//! The `trace` subcommand: each tile of a longest hike, or each corridor.

use std::io::{self, Write};

use day23::{Point2D, Trails};

use crate::corridors::{get_junction_number, split_at_junctions};
use crate::options::BestOption;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Print a line for each corridor, instead of each tile
    #[arg(long)]
    pub(crate) junctions: bool,
    #[command(flatten)]
    pub(crate) best: BestOption,
}

pub(crate) fn write_tiles(
    hike: &[Point2D],
    is_json: bool,
    output: &mut dyn Write,
) -> io::Result<()> {
    if !is_json {
        writeln!(output, "    step    row  column")?;
    }
    for (step, tile) in hike.iter().enumerate() {
        let (row, column) = (tile.row(), tile.column());
        if is_json {
            writeln!(output, r#"{{"step":{step},"row":{row},"column":{column}}}"#)?;
        } else {
            writeln!(output, "{step:8}  {row:5}  {column:6}")?;
        }
    }
    Ok(())
}

pub(crate) fn write_corridors(
    trails: &Trails,
    hike: &[Point2D],
    is_json: bool,
    output: &mut dyn Write,
) -> io::Result<()> {
    if !is_json {
        writeln!(output, " from     to  length      step    row  column")?;
    }
    let mut step = 0;
    for segment in split_at_junctions(trails, hike) {
        let (length, end) = (segment.len() - 1, segment[segment.len() - 1]);
        let (from, to, row, column) = (
            get_junction_number(trails, segment[0]),
            get_junction_number(trails, end),
            end.row(),
            end.column(),
        );
        step += length;
        if is_json {
            let position = format_args!(r#""step":{step},"row":{row},"column":{column}"#);
            writeln!(output, r#"{{"from":{from},"to":{to},"length":{length},{position}}}"#)?;
        } else {
            writeln!(output, "{from:5}  {to:5}  {length:6}  {step:8}  {row:5}  {column:6}")?;
        }
    }
    Ok(())
}
