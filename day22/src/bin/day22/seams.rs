//! The edges of a net as the output describes them: letters, tile ranges and formulas.

use std::fmt;

use day22::{Cube, CubeFace, Facing, Orientation, Part, Point2D, Puzzle};
use itertools::{Itertools, iproduct};

/// One side of a face, identified by the direction in which a walker leaves over it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Edge {
    pub(crate) face: usize,
    pub(crate) facing: Facing,
}

impl fmt::Display for Edge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "face {}, {} edge", self.face, self.facing)
    }
}

/// A puzzle whose board is a cube net, with the wrap rule of one part.
#[derive(Clone, Copy)]
pub(crate) struct NetView<'a> {
    pub(crate) puzzle: &'a Puzzle,
    pub(crate) cube: &'a Cube,
    pub(crate) part: Part,
}

impl<'a> NetView<'a> {
    pub(crate) fn new(puzzle: &'a Puzzle, part: Part) -> Result<Self, day22::Error> {
        Ok(Self { puzzle, cube: puzzle.cube()?, part })
    }

    /// All 24 edges, in order.
    pub(crate) fn list_edges() -> impl Iterator<Item = Edge> {
        iproduct!(1..=6, Facing::ALL).map(|(face, facing)| Edge { face, facing })
    }

    /// Whether `edge` is on the boundary of the net, and not a join between adjacent faces.
    pub(crate) fn is_seam(self, edge: Edge) -> bool {
        let adjacent_corner =
            self.get_face(edge).top_left + edge.facing.offset() * self.cube.side();
        self.cube.faces().iter().all(|face| face.top_left != adjacent_corner)
    }

    pub(crate) fn get_face(self, edge: Edge) -> &'a CubeFace {
        &self.cube.faces()[edge.face - 1]
    }

    /// The edge ahead of `orientation`, which must be on the board.
    pub(crate) fn get_edge_ahead(self, orientation: Orientation) -> Edge {
        let face = self.cube.face_at(orientation.location).expect("the tile is on the board");
        Edge { face: face.number, facing: orientation.facing }
    }

    /// The last tile before `edge` in `lane`, which counts from the walker's left.
    pub(crate) fn get_exit(self, edge: Edge, lane: i32) -> Orientation {
        self.cube.along_edge(self.get_face(edge), edge.facing, lane)
    }

    /// The orientation one step after `from`, which must be on the board. Walls are ignored.
    pub(crate) fn step(self, from: Orientation) -> Orientation {
        self.puzzle.ahead(from, self.part).ok().flatten().expect("the tile is on a cube net")
    }

    /// The number of steps from `orientation` to the last tile of its face.
    pub(crate) fn count_steps_to_edge(self, orientation: Orientation) -> i32 {
        let offset =
            self.get_exit(self.get_edge_ahead(orientation), 0).location - orientation.location;
        orientation.facing.offset().x * offset.x + orientation.facing.offset().y * offset.y
    }

    /// The edge by which a walker enters after crossing `edge`.
    pub(crate) fn get_opposite_edge(self, edge: Edge) -> Edge {
        let entry = self.step(self.get_exit(edge, 0));
        self.get_edge_ahead(Orientation { facing: entry.facing.opposite(), ..entry })
    }

    /// The seven pairs of joined seam edges, each with its letter.
    pub(crate) fn list_lettered_pairs(self) -> impl Iterator<Item = (char, [Edge; 2])> {
        let seams = Self::list_edges().filter(move |&edge| self.is_seam(edge));
        let pairs = seams.map(move |edge| [edge, self.get_opposite_edge(edge)]);
        ('A'..).zip(pairs.filter(|[edge, opposite]| edge < opposite))
    }

    /// `None` for a join within the net.
    pub(crate) fn get_letter(self, edge: Edge) -> Option<char> {
        self.list_lettered_pairs().find(|(_, pair)| pair.contains(&edge)).map(|(letter, _)| letter)
    }

    /// The tiles along `edge` in 0-based `r` and `c`, such as `r = 149, c = 50..99`.
    pub(crate) fn format_tiles(self, edge: Edge) -> String {
        let ends = [0, self.cube.side() - 1].map(|lane| self.get_exit(edge, lane).location);
        let (first, last) = (ends[0].min(ends[1]), ends[0].max(ends[1]));
        let format_range = |first, last| [first, last].into_iter().dedup().join("..");
        format!("r = {}, c = {}", format_range(first.y, last.y), format_range(first.x, last.x))
    }

    pub(crate) fn get_formula(self, edge: Edge) -> Formula {
        let exits = [0, self.cube.side() - 1].map(|lane| self.get_exit(edge, lane));
        Formula::fit(exits.map(|exit| (exit, self.step(exit).location)))
            .expect("a correct crossing is an isometry")
    }
}

/// The tile entered over an edge, as a function of the 0-based row `r` or column `c` of the tile
/// that is left. It displays as a (row, column) pair such as `(c + 100, 49)`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Formula {
    /// The coordinate that varies along the edge.
    variable: char,
    /// For the row and the column: the coefficient of `variable` (-1, 0 or 1), and the constant.
    terms: [(i32, i32); 2],
}

impl Formula {
    /// The formula through two `samples` of an exit and the tile entered, if it has such coefficients.
    pub(crate) fn fit(samples: [(Orientation, Point2D); 2]) -> Option<Self> {
        let is_horizontal = samples[0].0.facing.offset().y == 0;
        let [first, second] =
            samples.map(|(exit, _)| if is_horizontal { exit.location.y } else { exit.location.x });
        let fit_term = |get_coordinate: fn(Point2D) -> i32| {
            let [start, end] = samples.map(|(_, entry)| get_coordinate(entry));
            let coefficient =
                [0, 1, -1].into_iter().find(|factor| factor * (second - first) == end - start)?;
            Some((coefficient, start - coefficient * first))
        };
        let terms = [fit_term(|point| point.y)?, fit_term(|point| point.x)?];
        Some(Self { variable: if is_horizontal { 'r' } else { 'c' }, terms })
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let variable = self.variable;
        let [row, column] = self.terms.map(|term| match term {
            (0, constant) => constant.to_string(),
            (1, 0) => variable.into(),
            (1, constant @ 1..) => format!("{variable} + {constant}"),
            (1, constant) => format!("{variable} - {}", -constant),
            (_, constant) => format!("{constant} - {variable}"),
        });
        write!(f, "({row}, {column})")
    }
}
