//! SVG elements that the days' pictures share. A tile is one unit square.

use std::collections::HashSet;
use std::fmt::Write;

use itertools::Itertools;
use svg::Document;
use svg::node::element::{Animate, Circle, Group, Path, Rectangle, Text, Title};

use super::canvas::interpolate_colour;
use crate::{Facing, Point2D};

/// The number of colours along a route.
pub const SHADES: usize = 64;

/// The colour of outlines.
pub const INK: &str = "#222";

/// The colour of the result of a solver under diagnosis.
pub const FAULT: &str = "#d40000";

/// The number of frames of an animated route.
const FRAME_COUNT: usize = 256;

/// The scene's longer side, in pixels.
const SCENE_PIXELS: f64 = 760.0;

/// One legend entry: a symbol, drawn around tile (0, 0) and at most 3 tiles wide, and its
/// description.
pub type Key = (Group, &'static str);

/// Converts `pixels` to tiles, for a scene whose size in tiles is `extent`.
pub fn tiles_for(pixels: f64, extent: [f64; 2]) -> f64 {
    rounded(pixels * extent[0].max(extent[1]) / SCENE_PIXELS)
}

/// Rounds `value` to four decimal places, which keeps files small.
pub fn rounded(value: f64) -> f64 {
    (value * 1e4).round() / 1e4
}

/// An SVG document with `caption`, `scene` and `legend`. The scene spans from the origin to
/// `extent`. The background is opaque white, so the picture is legible in dark themes.
pub fn document(caption: &str, legend: Vec<Key>, extent: [f64; 2], scene: Group) -> String {
    const MARGIN: f64 = 24.0;
    const LINE_HEIGHT: f64 = 36.0;
    let zoom = SCENE_PIXELS / extent[0].max(extent[1]);
    let (width, top) = (SCENE_PIXELS + 2.0 * MARGIN, MARGIN + LINE_HEIGHT + 8.0);
    let left = (width - extent[0] * zoom) / 2.0;
    let font_size = (1.75 * SCENE_PIXELS / caption.len() as f64).floor().min(28.0);
    let heading =
        Text::new(caption).set("x", MARGIN).set("y", MARGIN + 20.0).set("font-size", font_size);
    let mut page = (Group::new().set("font-family", "sans-serif").set("fill", INK))
        .add(heading.set("font-weight", "bold"))
        .add(scene.set("transform", format!("translate({left:.1} {top}) scale({zoom:.6})")));
    let (mut x, mut y) = (MARGIN, (top + extent[1] * zoom).ceil() + LINE_HEIGHT);
    for (symbol, description) in legend {
        let length = 76.0 + 12.5 * description.len() as f64;
        if x + length > width {
            (x, y) = (MARGIN, y + LINE_HEIGHT);
        }
        page = page
            .add(symbol.set("transform", format!("translate({} {}) scale(18)", x + 18.0, y - 17.0)))
            .add(Text::new(description).set("x", x + 60.0).set("y", y).set("font-size", 22));
        x += length;
    }
    let height = y + MARGIN;
    let background = Rectangle::new().set("width", width).set("height", height).set("rx", 12);
    (Document::new()
        .set("viewBox", (0, 0, width, height))
        .set("width", width)
        .set("height", height))
    .add(Title::new(caption))
    .add(background.set("fill", "#fff"))
    .add(page)
    .to_string()
}

/// A path that fills `tiles`, which must be in reading order.
pub fn squares(tiles: impl Iterator<Item = Point2D>, colour: &str) -> Path {
    let runs = tiles.map(|tile| (tile, 1)).coalesce(|(start, length), (next, next_length)| {
        let is_adjacent = next == start + Point2D::new(length, 0);
        if is_adjacent {
            Ok((start, length + 1))
        } else {
            Err(((start, length), (next, next_length)))
        }
    });
    let data = runs.format_with("", |(Point2D { x, y }, length), write| {
        write(&format_args!("M{x} {y}h{length}v1h-{length}z"))
    });
    Path::new().set("d", data.to_string()).set("fill", colour)
}

/// A straight segment of a route, in half tiles: the centre of tile (0, 0) is (1, 1).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stroke {
    from: Point2D,
    facing: Facing,
    length: u32,
}

impl Stroke {
    /// The segment that begins `start` half tiles past the centre of `tile`, and is `length` half
    /// tiles long.
    pub fn new(tile: Point2D, facing: Facing, start: i32, length: u32) -> Self {
        Self { from: tile * 2 + Point2D::new(1, 1) + facing.offset() * start, facing, length }
    }

    fn end(self) -> Point2D {
        self.from + self.facing.offset() * self.length as i32
    }
}

/// A route of line width `width`, with a colour gradient from start to end. If `animated`, it is
/// drawn progressively in a loop.
///
/// `strokes` is called twice, because a route may be too long to store.
pub fn route<I: Iterator<Item = Stroke>>(
    strokes: impl Fn() -> I,
    width: f64,
    animated: bool,
) -> Group {
    let total_length: u64 = strokes().map(|stroke| u64::from(stroke.length)).sum();
    let segment_count = total_length.min(if animated { FRAME_COUNT } else { SHADES } as u64);
    let seconds = (total_length / 20).clamp(4, 16);
    let mut group = (Group::new().set("fill", "none").set("transform", "scale(.5)"))
        .set("stroke-width", 2.0 * width)
        .set("stroke-linecap", "round")
        .set("stroke-linejoin", "round");
    let (mut strokes, mut remainder) = (strokes(), None);
    for segment in 0..segment_count {
        let mut remaining_length =
            total_length * (segment + 1) / segment_count - total_length * segment / segment_count;
        let (mut data, mut cursor, mut drawn_strokes) = (String::new(), None, HashSet::new());
        while remaining_length > 0
            && let Some(pending) = remainder.take().or_else(|| strokes.next())
        {
            let stroke =
                Stroke { length: remaining_length.min(pending.length.into()) as u32, ..pending };
            remaining_length -= u64::from(stroke.length);
            remainder = Some(Stroke {
                from: stroke.end(),
                length: pending.length - stroke.length,
                ..pending
            })
            .filter(|remainder| remainder.length > 0);
            if stroke.length > 0 && drawn_strokes.insert(stroke) {
                if cursor.replace(stroke.end()) != Some(stroke.from) {
                    _ = write!(data, "M{} {}", stroke.from.x, stroke.from.y);
                }
                _ = write!(
                    data,
                    "{}{}",
                    ["h", "v", "h-", "v-"][stroke.facing as usize],
                    stroke.length
                );
            }
        }
        let mut path = Path::new()
            .set("d", data)
            .set("stroke", format_colour(segment * 255 / (segment_count - 1).max(1)));
        if animated {
            // The complete route stays visible for the last fifth of the loop.
            let animation = (Animate::new().set("attributeName", "opacity").set("values", "0;1"))
                .set("keyTimes", format!("0;{:.3}", 0.8 * segment as f64 / segment_count as f64))
                .set("calcMode", "discrete");
            path = path.add(animation.set("dur", seconds).set("repeatCount", "indefinite"));
        }
        group = group.add(path);
    }
    group
}

/// A disc on a route's first tile and a square on its last.
pub fn ends(start: Point2D, end: Point2D, radius: f64) -> Group {
    draw_start_marker(start, radius).add(draw_end_marker(end, radius))
}

fn draw_start_marker(tile: Point2D, radius: f64) -> Group {
    create_outlined_group(radius).add(disc(tile, radius).set("fill", format_colour(0)))
}

fn draw_end_marker(tile: Point2D, radius: f64) -> Group {
    let [x, y] = centre(tile).map(|middle| rounded(middle - radius));
    let square = Rectangle::new().set("x", x).set("y", y).set("fill", format_colour(255));
    create_outlined_group(radius).add(square.set("width", 2.0 * radius).set("height", 2.0 * radius))
}

fn create_outlined_group(radius: f64) -> Group {
    Group::new().set("stroke", INK).set("stroke-width", radius / 4.0)
}

/// The legend entries for a [`route`] and its [`ends`].
pub fn route_legend() -> Vec<Key> {
    let (tile, east) = (Point2D::default(), Facing::East);
    let symbol = route(|| [Stroke::new(tile, east, -2, 4)].into_iter(), 0.45, false);
    vec![
        (draw_start_marker(tile, 0.5), "start"),
        (Group::new().add(symbol), "route"),
        (draw_end_marker(tile, 0.5), "end"),
    ]
}

/// A circle around the centre of `tile`.
pub fn disc(tile: Point2D, radius: f64) -> Circle {
    let [x, y] = centre(tile);
    Circle::new().set("cx", x).set("cy", y).set("r", radius)
}

/// The centre of `tile`.
pub fn centre(tile: Point2D) -> [f64; 2] {
    [tile.x, tile.y].map(|start| f64::from(start) + 0.5)
}

/// `text` centred on a point, `size` tiles high, with a white outline for contrast.
pub fn label(text: &str, [x, y]: [f64; 2], size: f64) -> Text {
    // Browsers round small font sizes up, so the text is large and scaled down.
    let transform =
        format!("translate({} {}) scale({})", rounded(x), rounded(y), rounded(size / 20.0));
    (Text::new(text).set("transform", transform).set("y", 7).set("font-size", 20))
        .set("text-anchor", "middle")
        .set("stroke", "#fff")
        .set("stroke-width", 5)
        .set("stroke-linejoin", "round")
        .set("paint-order", "stroke")
}

/// A triangle centred on a point, rotated `degrees` clockwise from east.
pub fn arrowhead([x, y]: [f64; 2], degrees: f64, size: f64) -> Path {
    let transform = format!(
        "translate({} {}) rotate({degrees:.0}) scale({})",
        rounded(x),
        rounded(y),
        rounded(size)
    );
    Path::new()
        .set("d", "M-.4 -.45L.5 0L-.4 .45z")
        .set("stroke", "none")
        .set("transform", transform)
}

fn format_colour(progress: u64) -> String {
    let [red, green, blue] = interpolate_colour(progress as u8);
    format!("#{red:02x}{green:02x}{blue:02x}")
}
