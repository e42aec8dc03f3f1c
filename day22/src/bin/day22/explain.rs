//! The `explain` subcommand: the net, and which edge joins which.

use std::io::{self, Write};

use common::Grid;
use common::cli::json_line;
use day22::{Cube, Point2D, Transition};
use itertools::{Itertools, iproduct};
use serde_json::json;

use crate::seams::{Edge, NetView};

pub(crate) fn write_text(net: NetView, output: &mut dyn Write) -> io::Result<()> {
    let (cube, side) = (net.cube, net.cube.side());
    writeln!(output, "A cube of side {side}, laid out like this:\n\n{}", draw_net(cube))?;
    writeln!(output, "face  rows         columns")?;
    for face in cube.faces() {
        let format_range = |first: i32| format!("{first}-{}", first + side - 1);
        let (rows, columns) =
            (format_range(face.top_left.row()), format_range(face.top_left.column()));
        writeln!(output, "{:<4}  {rows:11}  {columns}", face.number)?;
    }

    let get_letter = |edge| net.get_letter(edge).unwrap_or_default();
    writeln!(output, "\nface  edge   joins face  at edge  new facing  order")?;
    for seam @ Transition { from, exit, to, enter } in cube.seams() {
        let order = if seam.is_reversed() { "reversed" } else { "same" };
        writeln!(
            output,
            "{from:<4}  {exit:5}  {to:<10}  {:7}  {enter:10}  {order}",
            enter.opposite()
        )?;
    }
    writeln!(
        output,
        "\nAlong an edge, tiles count from the top or from the left. Where the order is"
    )?;
    writeln!(output, "reversed, the first tile of one edge meets the last tile of the other.")?;

    writeln!(
        output,
        "\nThe same for your code. Row r and column c count from 0, ranges include both"
    )?;
    writeln!(output, "ends, and the seams have the letters of the pictures.\n")?;
    writeln!(
        output,
        "seam  face  facing     {:24}  {:18}  new facing",
        "from the tiles", "to (row, column)"
    )?;
    for Transition { from, exit, enter, .. } in cube.seams() {
        let edge = Edge { face: from, facing: exit };
        let (tiles, formula) = (net.format_tiles(edge), net.get_formula(edge).to_string());
        let [exit, enter] = [exit, enter].map(|facing| format!("{facing} ({})", facing as u8));
        writeln!(
            output,
            "{:4}  {from:<4}  {exit:9}  {tiles:24}  {formula:18}  {enter}",
            get_letter(edge)
        )?;
    }
    Ok(())
}

pub(crate) fn write_json(net: NetView, output: &mut dyn Write) -> io::Result<()> {
    let faces = net.cube.faces().map(|face| {
        json!({ "face": face.number, "row": face.top_left.row(), "column": face.top_left.column() })
    });
    let seams = net.cube.seams().map(|seam| {
        json!({
            "face": seam.from,
            "edge": seam.exit.to_string(),
            "to_face": seam.to,
            "to_edge": seam.enter.opposite().to_string(),
            "facing": seam.enter.to_string(),
            "reversed": seam.is_reversed(),
            "formula": net.get_formula(Edge { face: seam.from, facing: seam.exit }).to_string(),
        })
    });
    json_line(
        output,
        &json!({ "side": net.cube.side(), "faces": faces, "seams": seams.collect_vec() }),
    )
}

/// A box for each face, with its number inside.
fn draw_net(cube: &Cube) -> Grid<u8> {
    const BOX: [&[u8; 7]; 3] = [b"+-----+", b"|     |", b"+-----+"];
    let corners = cube.faces().map(|face| {
        Point2D::new(face.top_left.x / cube.side() * 6, face.top_left.y / cube.side() * 2)
    });
    let mut drawing = Grid::filled(5 * 6 + 1, corners[5].y as usize + 3, b' ');
    for (number, corner) in (b'1'..).zip(corners) {
        for (y, x) in iproduct!(0..3, 0..7) {
            drawing[corner + Point2D::new(x, y)] = BOX[y as usize][x as usize];
        }
        drawing[corner + Point2D::new(3, 1)] = number;
    }
    drawing
}
