//! `diagnose --svg`: a magnified view of the tiles where the two walks end.

use common::cli::picture::{self, FAULT, INK};
use day22::{Orientation, Point2D};
use svg::node::element::{ClipPath, Group, Rectangle, Use};

/// A view shows this many tiles on each side of its centre.
const RADIUS: i32 = 4;
const VIEW_TILES: i32 = 2 * RADIUS + 1;

/// An arrowhead of `size` tiles on the tile of `orientation`.
pub(super) fn draw_walker(orientation: Orientation, size: f64, colour: &str) -> Group {
    let degrees = 90.0 * f64::from(orientation.facing as u8);
    Group::new().set("fill", colour).add(picture::arrowhead(
        picture::centre(orientation.location),
        degrees,
        size,
    ))
}

/// One view for each titled tile, beside a scene of size `extent`, which is enlarged to hold them.
/// They show the element with the id `board`, and `overlay` on top of it.
pub(super) fn draw_views(
    views: &[(&str, Point2D)],
    overlay: &Group,
    extent: &mut [f64; 2],
) -> Group {
    let view_size = 0.3 * extent[0].max(extent[1]);
    let (left, font_size) = (extent[0] + 0.05 * view_size, 0.085 * view_size);
    *extent = [left + view_size, extent[1].max(1.2 * view_size * views.len() as f64)];
    let draw_view = |(index, &(title, centre)): (usize, &(&str, Point2D))| {
        let top = view_size * (0.17 + 1.2 * index as f64);
        let corner = centre - Point2D::new(RADIUS, RADIUS);
        let frame = draw_frame(centre);
        let scale = view_size / f64::from(VIEW_TILES);
        let transform = format!(
            "translate({left:.3} {top:.3}) scale({scale:.4}) translate({} {})",
            -corner.x, -corner.y
        );
        let tiles = (Group::new().set("clip-path", format!("url(#view{index})")))
            .add(Use::new().set("href", "#board"))
            .add(overlay.clone());
        let view = (Group::new().set("transform", transform))
            .add(ClipPath::new().set("id", format!("view{index}")).add(frame.clone()))
            .add(tiles)
            .add(frame.set("stroke-width", 0.06));
        Group::new().add(view).add(picture::label(
            title,
            [left + view_size / 2.0, top - 0.8 * font_size],
            font_size,
        ))
    };
    views.iter().enumerate().map(draw_view).fold(Group::new(), Group::add)
}

/// The outline of the view around `centre`.
pub(super) fn draw_frame(centre: Point2D) -> Rectangle {
    (Rectangle::new().set("x", centre.x - RADIUS).set("y", centre.y - RADIUS))
        .set("width", VIEW_TILES)
        .set("height", VIEW_TILES)
        .set("fill", "none")
        .set("stroke", INK)
}

/// The markers for the correct end and the solver's, at the scale of a tile. The solver's is
/// smaller and on top, so both show on one tile.
pub(super) fn draw_ends(expected: Orientation, actual: Option<Orientation>) -> Group {
    let actual = actual.map(|actual| draw_walker(actual, 0.7, FAULT));
    actual.into_iter().fold(draw_walker(expected, 1.05, INK), Group::add)
}

/// Whether the view around `centre` shows `tile` with a margin.
pub(super) fn is_in_view(centre: Point2D, tile: Point2D) -> bool {
    (tile.x - centre.x).abs().max((tile.y - centre.y).abs()) < RADIUS
}
