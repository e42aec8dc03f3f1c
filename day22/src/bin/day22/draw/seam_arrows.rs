//! The arrows beside joined edges. Both edges of a seam have one letter, and their tips meet.

use common::cli::picture::{self, INK, Key, rounded};
use day22::Facing;
use svg::node::element::{Group, Path};

use crate::seams::{Edge, NetView};

/// One colour for each of the seven seams.
const COLOURS: [&str; 7] =
    ["#b3261e", "#1b7a34", "#1f4fd8", "#8a6d00", "#00798a", "#7a4a2b", "#8430c0"];

pub(super) fn draw_arrows(net: NetView) -> Group {
    let arrows =
        net.list_lettered_pairs().zip(COLOURS).flat_map(|((letter, [exit, entry]), colour)| {
            // What is on the walker's right stays on its right.
            [(exit, exit.facing.right()), (entry, entry.facing.left())].map(|(edge, direction)| {
                draw_beside_edge(net, edge, direction, letter)
                    .set("fill", colour)
                    .set("stroke", colour)
            })
        });
    arrows.fold(Group::new(), Group::add)
}

fn draw_beside_edge(net: NetView, edge: Edge, direction: Facing, letter: char) -> Group {
    let side = f64::from(net.cube.side());
    let [corner, outward, forward] =
        [net.get_face(edge).top_left, edge.facing.offset(), direction.offset()]
            .map(|vector| [vector.x, vector.y].map(f64::from));
    let points = [-0.27, 0.0, 0.25].map(|offset: f64| {
        [0, 1].map(|axis| {
            rounded(corner[axis] + side * (0.5 + 0.64 * outward[axis] + offset * forward[axis]))
        })
    });
    draw_arrow(points, direction, letter, 0.19 * side)
}

fn draw_arrow(
    [tail, centre, tip]: [[f64; 2]; 3],
    direction: Facing,
    letter: char,
    size: f64,
) -> Group {
    let shaft = Path::new().set("d", format!("M{} {}L{} {}", tail[0], tail[1], tip[0], tip[1]));
    let label = picture::label(&letter.to_string(), centre, size).set("font-weight", "bold");
    (Group::new().add(shaft.set("stroke-width", rounded(size / 9.0))))
        .add(picture::arrowhead(tip, 90.0 * f64::from(direction as u8), 0.65 * size))
        .add(label.set("stroke-width", 9))
}

pub(super) fn create_legend_entry() -> Key {
    let symbol = draw_arrow([[-1.0, 0.5], [0.3, 0.5], [1.6, 0.5]], Facing::East, 'A', 1.1);
    (symbol.set("fill", INK).set("stroke", INK), "edges with one letter join, tip to tip")
}
