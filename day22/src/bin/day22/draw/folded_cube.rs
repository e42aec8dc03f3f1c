//! The folded cube in isometric projection. Each face is a clipped and transformed copy of the
//! board.

use day22::{Cube, CubeFace, Facing};
use itertools::Itertools;
use svg::node::element::{ClipPath, Definitions, Group, Rectangle, Use};

/// The square that `face` covers on the board.
pub(super) fn draw_face(face: &CubeFace, cube: &Cube) -> Rectangle {
    (Rectangle::new().set("x", face.top_left.x).set("y", face.top_left.y))
        .set("width", cube.side())
        .set("height", cube.side())
}

/// The cube from two opposite corners, beside a scene of size `extent`, which is enlarged to hold them.
pub(super) fn draw_views(cube: &Cube, extent: &mut [f64; 2]) -> Group {
    let [width, height] = *extent;
    // Each view is two edges high, and they are placed along the net's longer side.
    let edge_length = width.max(height) * 0.2;
    let centres = if height >= width {
        extent[0] += 1.8 * edge_length;
        [0.27, 0.73].map(|fraction| [width + 0.9 * edge_length, fraction * height])
    } else {
        extent[1] += 2.1 * edge_length;
        [0.27, 0.73].map(|fraction| [fraction * width, height + 1.05 * edge_length])
    };
    let corner_views =
        find_opposite_corners(cube).into_iter().zip(centres).map(|((face, facing), [x, y])| {
            let transform = format!(
                "translate({x:.3} {y:.3}) scale({:.4})",
                edge_length / f64::from(cube.side())
            );
            draw_corner_view(cube, face, facing).set("transform", transform)
        });
    corner_views.fold(Group::new().add(define_clip_paths(cube)), Group::add)
}

/// The face across an edge, and the facing on entering it.
fn cross_edge<'a>(cube: &'a Cube, (face, facing): (&CubeFace, Facing)) -> (&'a CubeFace, Facing) {
    let transition = face.transitions[facing as usize];
    (cube.ends(transition).1, transition.enter)
}

fn define_clip_paths(cube: &Cube) -> Definitions {
    let define_clip_path = |face: &CubeFace| {
        ClipPath::new().set("id", format!("face{}", face.number)).add(draw_face(face, cube))
    };
    cube.faces().iter().map(define_clip_path).fold(Definitions::new(), Definitions::add)
}

/// Two corners, each as a face and the first, going clockwise, of its two edges that meet there.
fn find_opposite_corners(cube: &Cube) -> [(&CubeFace, Facing); 2] {
    let top = &cube.faces()[0];
    let (bottom, bottom_facing) = cross_edge(cube, cross_edge(cube, (top, Facing::West)));
    [(top, Facing::East), (bottom, bottom_facing.right())]
}

/// The three faces at a corner, which is put at the origin.
fn draw_corner_view(cube: &Cube, top: &CubeFace, facing: Facing) -> Group {
    let side = f64::from(cube.side());
    let (cosine, sine) = (0.866, 0.5);
    let [right, left] =
        [facing, facing.right()].map(|direction| cross_edge(cube, (top, direction)));
    // A face, which of its facings counts as east, where east and south then point, its centre,
    // and the opacity of its shading.
    let views = [
        (top, facing, [cosine, sine, -cosine, sine], [0.0, -0.5], 0.0),
        (right.0, right.1, [0.0, 1.0, -cosine, sine], [cosine / 2.0, 0.25], 0.16),
        (left.0, left.1.left(), [cosine, sine, 0.0, 1.0], [-cosine / 2.0, 0.25], 0.07),
    ];
    let projected = views.map(|(face, east, axes, [x, y], shade_opacity)| {
        let number = face.number;
        let centre = [face.top_left.x, face.top_left.y].map(|start| -f64::from(start) - side / 2.0);
        let transform = format!(
            "matrix({} {} {}) rotate({}) translate({})",
            axes.iter().join(" "),
            x * side,
            y * side,
            -90 * east as i32,
            centre.iter().join(" ")
        );
        (Group::new().set("transform", transform).set("clip-path", format!("url(#face{number})")))
            .add(Use::new().set("href", "#board"))
            .add(draw_face(face, cube).set("opacity", shade_opacity))
    });
    projected.into_iter().fold(Group::new(), Group::add)
}
