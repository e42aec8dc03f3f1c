//! `explain --svg`: the junctions near their tiles, and each corridor as a curve with its length.

use anyhow::{Result, ensure};
use common::cli::picture::{self, INK, rounded};
use day23::{Corridor, Maze, Part, Point2D, Trails};
use itertools::Itertools;
use svg::node::element::{Circle, Group, Path};

use crate::corridors::{get_junction_number, mark_used_corridors};

const MAX_CORRIDORS: usize = 5000;
const HIKE_COLOUR: &str = "#c2410c";
const OTHER_COLOUR: &str = "#8a8f98";
/// The minimum distance between two junctions, in symbol sizes. It leaves a corridor and its
/// arrowhead visible between their circles.
const MIN_DISTANCE: f64 = 3.2;
const MAX_LAYOUT_ITERATIONS: usize = 50;

type Position = [f64; 2];
/// A label avoids this many of the labels before it. They are in reading order, so that covers its row.
const RECENT_LABEL_COUNT: usize = 64;

/// A cubic Bézier curve.
type Curve = [Position; 4];

pub(crate) fn check_size(trails: &Trails) -> Result<()> {
    let count = trails.corridors.len();
    ensure!(
        count <= MAX_CORRIDORS,
        "{count} corridors exceed the limit of {MAX_CORRIDORS} for a picture"
    );
    Ok(())
}

pub(crate) fn render(maze: &Maze, trails: &Trails, part: Part, hike: &[Point2D]) -> String {
    let side = maze.width().max(maze.height()) as f64;
    // The size of a symbol in tiles, which shrinks as the junctions get denser.
    let size = rounded(side / (5.5 * (trails.decision_points.len() as f64).sqrt()).max(24.0));
    let positions = separate_junctions(&trails.decision_points, MIN_DISTANCE * size);
    let (mut curves, mut labels, mut outline) = (Group::new(), Group::new(), positions.clone());
    for (&corridor, is_used) in trails.corridors.iter().zip(mark_used_corridors(trails, hike)) {
        let ends =
            [corridor.from, corridor.to].map(|end| positions[get_junction_number(trails, end) - 1]);
        let curve = build_curve(maze, corridor, ends, size);
        curves = curves.add(draw_corridor(
            curve,
            is_used,
            (part == Part::One).then_some(corridor),
            size,
        ));
        let [preferred, alternative] = list_label_positions(curve, corridor.length, size);
        let is_clear = |[x, y]: Position| {
            let mut earlier = outline[positions.len()..].iter().rev().take(RECENT_LABEL_COUNT);
            earlier
                .all(|label| (label[0] - x).abs() > 1.4 * size || (label[1] - y).abs() > 0.8 * size)
        };
        let position =
            if is_clear(preferred) || !is_clear(alternative) { preferred } else { alternative };
        let text = corridor.length.to_string();
        let label = picture::label(&text, position, 0.72 * size);
        labels = labels.add(if is_used { label.set("font-weight", "bold") } else { label });
        outline.push(position);
    }
    let junctions =
        (1..).zip(&positions).map(|(number, &position)| draw_junction(number, position, size));
    let [(left, width), (top, height)] = [0, 1].map(|axis| {
        let (min, max) = outline
            .iter()
            .map(|position| position[axis])
            .minmax()
            .into_option()
            .unwrap_or_default();
        (min - 1.2 * size, max - min + 2.4 * size)
    });
    let scene = junctions.fold(Group::new().add(curves).add(labels), Group::add);
    let scene =
        Group::new().add(scene.set("transform", format!("translate({:.3} {:.3})", -left, -top)));

    let draw_symbol =
        |is_used| draw_corridor([-1.0, 0.0, 1.0, 2.0].map(|x| [x, 0.5]), is_used, None, 1.2);
    let legend = vec![
        (draw_junction(7, [0.5; 2], 0.9), "junction"),
        (draw_symbol(true), "longest hike"),
        (draw_symbol(false), "other corridor"),
    ];
    let caption = format!("A Long Walk, part {part}: {} steps", hike.len() - 1);
    picture::document(&caption, legend, [width, height], scene)
}

/// The centres of `tiles`, with each pair that is closer than `min_distance` moved apart.
fn separate_junctions(tiles: &[Point2D], min_distance: f64) -> Vec<Position> {
    let mut positions = tiles.iter().map(|&tile| picture::centre(tile)).collect_vec();
    for _ in 0..MAX_LAYOUT_ITERATIONS {
        let mut has_moved = false;
        for first in 0..tiles.len() {
            // The tiles are in reading order, so later ones are too far below to come near.
            let is_near =
                |&second: &usize| f64::from(tiles[second].y - tiles[first].y) < 3.0 * min_distance;
            for second in (first + 1..tiles.len()).take_while(is_near) {
                let (direction, distance) =
                    normalise([0, 1].map(|axis| positions[second][axis] - positions[first][axis]));
                if distance < 0.99 * min_distance {
                    for (axis, component) in direction.into_iter().enumerate() {
                        positions[first][axis] -= component * (min_distance - distance) / 2.0;
                        positions[second][axis] += component * (min_distance - distance) / 2.0;
                    }
                    has_moved = true;
                }
            }
        }
        if !has_moved {
            break;
        }
    }
    positions.into_iter().map(|position| position.map(rounded)).collect()
}

/// The unit vector and the length. `sqrt`, unlike `hypot`, needs no maths library.
fn normalise([x, y]: Position) -> (Position, f64) {
    let length = (x * x + y * y).sqrt();
    (if length > 0.0 { [x / length, y / length] } else { [1.0, 0.0] }, length)
}

/// A curve that leaves its ends in the corridor's directions, so that parallel corridors stay apart.
fn build_curve(maze: &Maze, corridor: Corridor, [from, to]: [Position; 2], size: f64) -> Curve {
    let distance = normalise([to[0] - from[0], to[1] - from[1]]).1;
    let reach = if corridor.from == corridor.to { 3.0 * size } else { 0.36 * distance };
    let [first, second] = [(from, corridor), (to, corridor.reversed(maze))].map(
        |([x, y], Corridor { facing, .. })| {
            [x + reach * f64::from(facing.offset().x), y + reach * f64::from(facing.offset().y)]
                .map(rounded)
        },
    );
    [from, first, second, to]
}

/// The point of `curve` at the parameter 0.5, and its unit tangent there.
fn get_midpoint([from, first, second, to]: Curve) -> (Position, Position) {
    let point =
        [0, 1].map(|axis| (from[axis] + 3.0 * (first[axis] + second[axis]) + to[axis]) / 8.0);
    (point, normalise([0, 1].map(|axis| to[axis] + second[axis] - first[axis] - from[axis])).0)
}

/// The positions for the label `length` on each side of the midpoint, first above or to the right.
fn list_label_positions(curve: Curve, length: u32, size: f64) -> [Position; 2] {
    let ([x, y], [east, south]) = get_midpoint(curve);
    let normal = if south + east > 0.0 { [south, -east] } else { [-south, east] };
    let half_width = 0.22 * f64::from(length.max(1).ilog10() + 1);
    let distance = size * (0.5 + half_width * normal[0].abs() + 0.3 * normal[1].abs());
    [distance, -distance].map(|offset| [x + offset * normal[0], y + offset * normal[1]])
}

/// With `slopes`, it shows the direction in which they permit a hike.
fn draw_corridor(curve: Curve, is_used: bool, slopes: Option<Corridor>, size: f64) -> Group {
    let (colour, width) =
        if is_used { (HIKE_COLOUR, size / 5.0) } else { (OTHER_COLOUR, size / 14.0) };
    let data = format!("M{}C{}", curve[0].iter().join(" "), curve[1..].iter().flatten().join(" "));
    let path = Path::new().set("d", data).set("fill", "none").set("stroke-width", rounded(width));
    let group = Group::new().set("stroke", colour).set("fill", colour);
    match slopes.map(|corridor| (corridor.forwards, corridor.backwards)) {
        Some((true, false)) => {
            let (point, tangent) = get_midpoint(curve);
            let [east, south] = tangent
                .map(|component| rounded(component * size * if is_used { 0.95 } else { 0.6 }));
            let [x, y] = point.map(rounded);
            let transform = format!("matrix({east} {south} {} {east} {x} {y})", -south);
            group.add(path).add(picture::arrowhead([0.0; 2], 0.0, 1.0).set("transform", transform))
        }
        Some((false, _)) => group.add(path.set("stroke-dasharray", rounded(size / 4.0))),
        _ => group.add(path),
    }
}

fn draw_junction(number: usize, position @ [x, y]: Position, size: f64) -> Group {
    let circle = Circle::new().set("cx", x).set("cy", y).set("r", rounded(0.72 * size));
    Group::new()
        .add(
            circle.set("fill", "#fff").set("stroke", INK).set("stroke-width", rounded(size / 14.0)),
        )
        .add(picture::label(&number.to_string(), position, 0.8 * size).set("stroke", "none"))
}
