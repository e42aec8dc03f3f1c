//! Rendering a route on a map: as text for a terminal or a pipe, or as an SVG picture.

pub(super) mod canvas;
pub mod picture;
