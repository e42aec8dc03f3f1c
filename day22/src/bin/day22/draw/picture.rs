//! SVG pictures of the board: the walk, the seams, and in part 2 the folded cube.

use anyhow::Result;
use common::cli::Canvas;
use common::cli::picture::{self, FAULT, INK, Key, Stroke};
use day22::{Cube, Orientation, Part, Point2D, Puzzle, Step, Stretch, Tile};
use svg::node::element::Group;

use super::folded_cube::{self, draw_face};
use super::moves::MoveRange;
use super::{magnifier, seam_arrows};
use crate::seams::NetView;

const OPEN_COLOUR: &str = "#f3efe4";
const WALL_COLOUR: &str = "#8d887c";
/// A walk with more strokes visits most tiles, and only thin lines keep its turns apart.
const MAX_THICK_STROKES: usize = 300;

/// A picture under construction. The board's top left is at the origin.
struct Scene<'a> {
    puzzle: &'a Puzzle,
    part: Part,
    /// What is drawn on the tiles, and so also on the folded cube and in magnified views.
    surface: Group,
    /// What is drawn on the flat board only.
    overlay: Group,
    legend: Vec<Key>,
    /// The space around the board for the seam arrows, in tiles.
    margin: f64,
}

/// `draw --svg`.
pub(crate) fn render_walk(
    puzzle: &Puzzle,
    part: Part,
    moves: &MoveRange,
    is_animated: bool,
) -> Result<String> {
    let password = MoveRange::ALL.find_ends(puzzle, part)?.1.password();
    let mut caption = format!("Monkey Map, part {part}: password {password}");
    caption.extend(moves.format_range(puzzle).map(|description| format!(" ({description})")));
    let mut scene = Scene::new(puzzle, part)?.add_route(moves, is_animated)?;
    let (start, end) = moves.find_ends(puzzle, part)?;
    let markers = picture::ends(start.location, end.location, scene.get_marker_radius());
    scene.surface = scene.surface.add(markers);
    Ok(scene.render(&caption, draw_cube_views(puzzle, part)))
}

/// `explain --svg`.
pub(crate) fn render_net(puzzle: &Puzzle) -> Result<String> {
    let caption = format!("Monkey Map: the seams of a cube of side {}", puzzle.cube()?.side());
    Ok(Scene::new(puzzle, Part::Two)?.render(&caption, draw_cube_views(puzzle, Part::Two)))
}

/// `diagnose --svg`: the correct walk, with magnified views of its end and the solver's `actual` end.
pub(crate) fn render_counterexample(
    puzzle: &Puzzle,
    part: Part,
    caption: &str,
    actual: Option<Orientation>,
) -> Result<String> {
    let mut scene = Scene::new(puzzle, part)?.add_route(&MoveRange::ALL, false)?;
    let (start, expected) = MoveRange::ALL.find_ends(puzzle, part)?;
    let last_move = puzzle.trace(part)?.last();
    let exit = last_move.and_then(|step| Some(step.crossings.last()?.from.location));
    let mut views = Vec::from_iter(exit.map(|tile| ("before the edge", tile)));
    match actual.map(|actual| actual.location) {
        Some(tile) if magnifier::is_in_view(expected.location, tile) => {
            views.push(("both ends", expected.location));
        }
        tile => {
            views.push(("correct end", expected.location));
            views.extend(tile.map(|tile| ("your end", tile)));
        }
    }

    let radius = scene.get_marker_radius();
    let frames = views
        .iter()
        .map(|&(_, tile)| magnifier::draw_frame(tile).set("stroke-width", radius / 6.0));
    let ends = magnifier::draw_ends(expected, actual);
    let start_marker =
        picture::disc(start.location, radius).set("fill", "#1e78eb").set("stroke", INK);
    scene.overlay =
        frames.fold(ends.clone(), Group::add).add(start_marker.set("stroke-width", radius / 4.0));
    let draw_symbol = |colour| {
        magnifier::draw_walker(Orientation { location: Point2D::default(), ..start }, 1.1, colour)
    };
    scene.legend[2] = (draw_symbol(INK), "correct end");
    scene.legend.splice(3..3, actual.map(|_| (draw_symbol(FAULT), "your end")));
    Ok(scene.render(caption, |extent| magnifier::draw_views(&views, &ends, extent)))
}

fn draw_cube_views(puzzle: &Puzzle, part: Part) -> impl FnOnce(&mut [f64; 2]) -> Group {
    move |extent| match puzzle.cube() {
        Ok(cube) if part == Part::Two => folded_cube::draw_views(cube, extent),
        _ => Group::new(),
    }
}

impl<'a> Scene<'a> {
    fn new(puzzle: &'a Puzzle, part: Part) -> Result<Self> {
        let board = puzzle.board();
        Canvas::check_size(board.width(), board.height())?;
        let walls = board.tiles().filter(|&(_, tile)| tile == Tile::Wall).map(|(point, _)| point);
        let surface = Group::new()
            .add(picture::squares(board.tiles().map(|(point, _)| point), OPEN_COLOUR))
            .add(picture::squares(walls, WALL_COLOUR));
        let wall =
            Group::new().add(picture::squares([Point2D::default()].into_iter(), WALL_COLOUR));
        let margin = puzzle.cube().map_or(0.0, |cube| 0.3 * f64::from(cube.side()));
        Ok(Self {
            puzzle,
            part,
            surface,
            overlay: Group::new(),
            legend: vec![(wall, "wall")],
            margin,
        })
    }

    fn get_extent(&self) -> [f64; 2] {
        let board = self.puzzle.board();
        [board.width(), board.height()].map(|tile_count| tile_count as f64 + 2.0 * self.margin)
    }

    fn get_marker_radius(&self) -> f64 {
        picture::tiles_for(9.0, self.get_extent()).max(0.3)
    }

    fn add_route(mut self, moves: &MoveRange, is_animated: bool) -> Result<Self> {
        let _validated = moves.trace(self.puzzle, self.part)?;
        let list_strokes = || {
            moves.trace(self.puzzle, self.part).into_iter().flatten().flat_map(convert_to_strokes)
        };
        let is_long = list_strokes().nth(MAX_THICK_STROKES).is_some();
        let width =
            if is_long { 0.3 } else { picture::tiles_for(4.0, self.get_extent()).clamp(0.22, 0.6) };
        self.surface = self.surface.add(picture::route(list_strokes, width, is_animated));
        self.legend.splice(..0, picture::route_legend());
        Ok(self)
    }

    /// `draw_views` adds views of the surface, and enlarges the extent to hold them.
    fn render(mut self, caption: &str, draw_views: impl FnOnce(&mut [f64; 2]) -> Group) -> String {
        let mut extent = self.get_extent();
        let mut surface = Group::new().set("id", "board").add(self.surface);
        let mut board = Group::new().set("transform", format!("translate({0} {0})", self.margin));
        if let Ok(net) = NetView::new(self.puzzle, self.part) {
            surface = surface.add(draw_faces(net.cube));
            board = board.add(seam_arrows::draw_arrows(net));
            self.legend.push(seam_arrows::create_legend_entry());
        }
        let scene =
            Group::new().add(board.add(surface).add(self.overlay)).add(draw_views(&mut extent));
        picture::document(caption, self.legend, extent, scene)
    }
}

/// A stretch that begins or ends at the edge of the board extends half a tile further.
fn convert_to_strokes(step: Step) -> impl Iterator<Item = Stroke> {
    step.stretches.into_iter().map(move |Stretch { from, steps }| {
        let to = Orientation { location: from.location + from.facing.offset() * steps, ..from };
        let starts_at_edge = step.crossings.iter().any(|crossing| crossing.to == from);
        let ends_at_edge = step.crossings.iter().any(|crossing| crossing.from == to);
        let length = 2 * steps as u32 + u32::from(starts_at_edge) + u32::from(ends_at_edge);
        Stroke::new(from.location, from.facing, -i32::from(starts_at_edge), length)
    })
}

/// The outline and number of each face.
fn draw_faces(cube: &Cube) -> Group {
    let side = f64::from(cube.side());
    cube.faces().iter().fold(Group::new(), |group, face| {
        let outline = draw_face(face, cube).set("fill", "none").set("stroke", INK);
        let centre = [face.top_left.x, face.top_left.y].map(|start| f64::from(start) + side / 2.0);
        let number =
            picture::label(&face.number.to_string(), centre, side * 0.3).set("opacity", 0.55);
        group.add(outline.set("stroke-width", side / 200.0)).add(number)
    })
}
