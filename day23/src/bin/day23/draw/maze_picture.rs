//! `draw --svg`: the maze, with the hike shaded from start to goal, the junctions and the slopes.

use anyhow::Result;
use common::cli::picture::{self, FAULT, INK, Stroke};
use day23::{Facing, Point2D, Puzzle, Tile};
use itertools::Itertools;
use svg::node::element::{Group, Path};

use crate::options::LongWalk;

/// The maximum memory per tile: a slope's outline and a step of the hike, in the three copies of
/// the SVG text.
const BYTES_PER_TILE: usize = 3 * ("M1000.5 1000.5m-.35 -.45l.8 .45l-.8 .45z".len() + 3);

/// With more junctions, their numbers would hide the hike and are omitted.
const MAX_NUMBERED_JUNCTIONS: usize = 150;

/// What is drawn on the maze.
pub(crate) struct Content<'a> {
    pub(crate) caption: String,
    pub(crate) hike: &'a [Point2D],
    /// The hike of a solver under diagnosis.
    pub(crate) solver_hike: Option<&'a [Point2D]>,
    pub(crate) is_animated: bool,
}

pub(crate) fn render(day: &LongWalk, puzzle: &Puzzle, content: &Content) -> Result<String> {
    day.check_memory(puzzle, BYTES_PER_TILE, size_of_val(content.hike), "the picture")?;
    let (maze, trails) = (puzzle.maze(), day.find_trails(puzzle)?);
    let extent = [maze.width() as f64, maze.height() as f64];
    let convert_pixels = |count| picture::tiles_for(count, extent);
    let open = maze.marks().points().filter(|&point| maze.tile(point) != Tile::Forest);
    let background = format!("M0 0H{}V{}H0z", maze.width(), maze.height());
    let width = if convert_pixels(1.0) < 0.1 { 0.55 } else { 0.9 };
    let mut scene = (Group::new().add(Path::new().set("d", background).set("fill", "#c9d6c3")))
        .add(picture::squares(open, "#fff"))
        .add(picture::route(|| convert_to_strokes(content.hike), width, content.is_animated));
    let mut legend = picture::route_legend();
    let slopes = maze.marks().points().filter_map(|point| match maze.tile(point) {
        Tile::Slope(facing) => Some((point, facing)),
        _ => None,
    });
    if let Some(solver_hike) = content.solver_hike {
        scene = scene.add(draw_dashed_hike(solver_hike, 0.4 * width));
        legend
            .push((draw_dashed_hike(&[Point2D::new(-1, 0), Point2D::new(1, 0)], 0.3), "your hike"));
    }
    if maze.marks().cells().iter().any(|symbol| b"<>^vV".contains(symbol)) {
        scene = scene.add(draw_slopes(slopes));
        legend.push((
            Group::new().add(draw_slopes([(Point2D::default(), Facing::East)].into_iter())),
            "slope",
        ));
    }
    scene = scene.add(picture::ends(maze.start(), maze.goal(), convert_pixels(9.0).max(0.35)));
    if trails.decision_points.len() <= MAX_NUMBERED_JUNCTIONS {
        let size = convert_pixels(22.0);
        let marks = (1..)
            .zip(&trails.decision_points)
            .map(|(number, &point)| draw_junction(number, point, size, extent));
        scene = marks.fold(scene, Group::add);
        legend.push((draw_junction(7, Point2D::default(), 1.1, [9.0; 2]), "junction"));
    }
    Ok(picture::document(&content.caption, legend, extent, scene))
}

/// One stroke for each straight run of `hike`.
fn convert_to_strokes(hike: &[Point2D]) -> impl Iterator<Item = Stroke> {
    let get_direction = |(from, to): (&Point2D, &Point2D)| {
        Facing::ALL.into_iter().find(|&direction| from.step(direction) == *to)
    };
    hike.iter().tuple_windows().filter_map(get_direction).dedup_with_count().scan(
        0,
        |step_count, (steps, direction)| {
            *step_count += steps;
            Some(Stroke::new(hike[*step_count - steps], direction, 0, 2 * steps as u32))
        },
    )
}

fn draw_dashed_hike(hike: &[Point2D], width: f64) -> Group {
    let data =
        format!("M{}", hike.iter().map(|&tile| picture::centre(tile).iter().join(" ")).join(" "));
    let draw_line = |colour, width| {
        Path::new().set("d", data.as_str()).set("stroke", colour).set("stroke-width", width)
    };
    let dashes = draw_line(FAULT, width).set("stroke-dasharray", picture::rounded(2.0 * width));
    Group::new()
        .set("fill", "none")
        .add(draw_line("#fff", picture::rounded(1.4 * width)))
        .add(dashes)
}

fn draw_slopes(slopes: impl Iterator<Item = (Point2D, Facing)>) -> Path {
    const OUTLINES: [&str; 4] = [
        "m-.35 -.45l.8 .45l-.8 .45z",
        "m-.45 -.35l.45 .8l.45 -.8z",
        "m.35 -.45l-.8 .45l.8 .45z",
        "m-.45 .35l.45 -.8l.45 .8z",
    ];
    let data = slopes.format_with("", |(Point2D { x, y }, facing), write| {
        write(&format_args!("M{x}.5 {y}.5{}", OUTLINES[facing as usize]))
    });
    Path::new().set("d", data.to_string()).set("fill", INK)
}

/// A dot with its number beside it, on a side that is within the maze.
fn draw_junction(number: usize, point: Point2D, size: f64, [width, _]: [f64; 2]) -> Group {
    let dot = picture::disc(point, (size / 8.0).max(0.2)).set("fill", "#fff").set("stroke", INK);
    let ([x, y], offset) = (picture::centre(point), size.max(1.0));
    let position = [
        if x + 2.0 * offset < width { x + offset } else { x - 1.2 * offset },
        (y - 0.8 * offset).max(size / 2.0),
    ];
    (Group::new().add(dot.set("stroke-width", picture::rounded(size / 16.0))))
        .add(picture::label(&number.to_string(), position, size).set("font-weight", "bold"))
}
