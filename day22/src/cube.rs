//! Folding the board into a cube.
//!
//! The cube is rolled over the net. Each face of the net records which side of the cube is down,
//! and which sides point east, south, west and north. Rolling east puts the east side down, and the
//! side that was down then points west:
//!
//! ```text
//!        north                     north
//!   west [down] east    →     down [east] up
//!        south                     south
//! ```
//!
//! The board is a net if its six faces put six different sides down. A face's east edge then joins
//! the face where its east side is down, at the edge that points back to it; likewise the others.

use std::ops::Range;

use common::{Facing, Point2D};
use itertools::Itertools;

use crate::{Board, Error, Orientation};

/// A board folded into a cube.
///
/// ```
/// let puzzle: day22::Puzzle = " ..\n .\n..\n.\n\n1".parse()?;
/// let cube = puzzle.cube()?;
/// let seam = cube.seams().find(|seam| seam.from == 1).unwrap();
/// assert_eq!((seam.exit, seam.to, seam.enter), (day22::Facing::West, 4, day22::Facing::East));
/// assert!(seam.is_reversed());
/// # Ok::<(), day22::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cube {
    side: i32,
    faces: [CubeFace; 6],
}

/// One square of the net.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CubeFace {
    /// From 1 to 6, in reading order.
    pub number: usize,
    /// Its first tile on the board.
    pub top_left: Point2D,
    /// The transition over each edge, in the order of [`Facing::ALL`].
    pub transitions: [Transition; 4],
}

/// The step from one face to an adjacent face.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Transition {
    /// The number of the face that is left.
    pub from: usize,
    /// The facing on leaving, which also names the edge.
    pub exit: Facing,
    /// The number of the face that is entered.
    pub to: usize,
    /// The facing on entering, so the edge entered by is the opposite one.
    pub enter: Facing,
}

impl Transition {
    /// Whether the top or left end of one edge meets the bottom or right end of the other.
    pub fn is_reversed(self) -> bool {
        let starts_on_walkers_left = |facing| matches!(facing, Facing::East | Facing::North);
        starts_on_walkers_left(self.exit) != starts_on_walkers_left(self.enter)
    }
}

impl Cube {
    pub(crate) fn fold(board: &Board) -> Result<Self, Error> {
        Self::fold_with_shifted_first_row(board, 0).map_err(|reason| Error::NotACube { reason })
    }

    /// Folds the board as if its first row were `shift` columns further right.
    pub(crate) fn fold_with_shifted_first_row(board: &Board, shift: usize) -> Result<Self, String> {
        let (side, corners) = find_faces(board, shift)?;
        let rotations = roll_cube_over_net(&corners, side).ok_or("its six faces do not fold up")?;
        let transition = |from: usize, exit: Facing| {
            let to = rotations
                .iter()
                .position(|rotation| rotation.down == rotations[from].toward[exit as usize]);
            let to = to.expect("every side is down once");
            let edge = rotations[to].toward.iter().position(|&side| side == rotations[from].down);
            let enter = Facing::ALL[edge.expect("neighbours are mutual")].opposite();
            Transition { from: from + 1, exit, to: to + 1, enter }
        };
        let faces = std::array::from_fn(|index| CubeFace {
            number: index + 1,
            top_left: corners[index],
            transitions: Facing::ALL.map(|exit| transition(index, exit)),
        });
        Ok(Self { side, faces })
    }

    /// The number of tiles along an edge.
    pub fn side(&self) -> i32 {
        self.side
    }

    /// The faces, in reading order.
    pub fn faces(&self) -> &[CubeFace; 6] {
        &self.faces
    }

    /// The face that a tile lies on.
    pub fn face_at(&self, point: Point2D) -> Option<&CubeFace> {
        let is_within = |start: i32, value| (start..start + self.side).contains(&value);
        (self.faces.iter())
            .find(|face| is_within(face.top_left.x, point.x) && is_within(face.top_left.y, point.y))
    }

    /// The transitions over the 14 edges on the boundary of the net: seven seams, each in both directions.
    pub fn seams(&self) -> impl Iterator<Item = Transition> {
        self.faces.iter().flat_map(|face| face.transitions).filter(|&transition| {
            let (from, to) = self.ends(transition);
            from.top_left + transition.exit.offset() * self.side != to.top_left
        })
    }

    /// The faces that a transition leaves and enters.
    ///
    /// # Panics
    ///
    /// If `transition` has a face number outside 1 to 6.
    pub fn ends(&self, transition: Transition) -> (&CubeFace, &CubeFace) {
        let face = |number| self.faces.iter().find(|face| face.number == number);
        face(transition.from).zip(face(transition.to)).expect("faces are numbered from 1 to 6")
    }

    /// The last tile of `face` in the direction `facing`, `lane` tiles from the corner on the walker's left.
    pub fn along_edge(&self, face: &CubeFace, facing: Facing, lane: i32) -> Orientation {
        let (x, y) = [(1, 0), (1, 1), (0, 1), (0, 0)][facing as usize];
        let corner = face.top_left + Point2D::new(x, y) * (self.side - 1);
        Orientation { location: corner + facing.right().offset() * lane, facing }
    }
}

/// The side of the faces, and the top left tile of each.
///
/// No net has a gap within a row, so the rows' extents determine the outline.
fn find_faces(board: &Board, shift: usize) -> Result<(i32, [Point2D; 6]), String> {
    let tile_count = board.tile_count;
    let side = (tile_count / 6).isqrt();
    if 6 * side * side != tile_count {
        return Err(format!("its {tile_count} tiles do not make six equal squares"));
    }
    let describe_mismatch = |y: usize| format!("row {} does not fit faces of side {side}", y + 1);
    let mut corners = Vec::with_capacity(6);
    for top in (0..board.height()).step_by(side) {
        let Range { start, end } = board.extent(top);
        let columns = if top == 0 { start + shift..end + shift } else { start..end };
        if columns.start % side != 0 || columns.end % side != 0 {
            return Err(describe_mismatch(top));
        }
        if let Some(y) = (top + 1..top + side).find(|&y| board.extent(y) != columns) {
            return Err(describe_mismatch(y));
        }
        corners.extend(columns.step_by(side).map(|x| Point2D::new(x as i32, top as i32)));
    }
    Ok((side as i32, corners.try_into().map_err(|_| "it has a gap within a row")?))
}

/// The rotation of the cube on one face of the net. Opposite sides have opposite signs.
#[derive(Clone, Copy)]
struct CubeRotation {
    down: i8,
    toward: [i8; 4],
}

/// The rotation on each face, if the faces are connected and each has a different side down.
fn roll_cube_over_net(corners: &[Point2D; 6], side: i32) -> Option<[CubeRotation; 6]> {
    let mut rotations = [None; 6];
    let mut stack = vec![(0, CubeRotation { down: 1, toward: [2, 3, -2, -3] })];
    while let Some((face, rotation)) = stack.pop() {
        rotations[face] = Some(rotation);
        for facing in Facing::ALL {
            let adjacent_corner = corners[face] + facing.offset() * side;
            if let Some(next) =
                (0..6).find(|&next| corners[next] == adjacent_corner && rotations[next].is_none())
            {
                let mut toward = rotation.toward;
                toward[facing as usize] = -rotation.down;
                toward[facing.opposite() as usize] = rotation.down;
                stack.push((next, CubeRotation { down: rotation.toward[facing as usize], toward }));
            }
        }
    }
    let rotations: [CubeRotation; 6] = rotations.into_iter().flatten().collect_array()?;
    (-3..=3)
        .all(|side| side == 0 || rotations.iter().any(|rotation| rotation.down == side))
        .then_some(rotations)
}
