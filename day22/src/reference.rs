//! The reference implementation: a walk tile by tile, as in Todd Ginsberg's post, for any board.
//!
//! It is the oracle of the tests and the baseline of the benchmarks, and shares only the parser
//! with the fast path. It is meant for puzzle-sized inputs.
//!
//! ```
//! let puzzle = " ..\n .\n..\n.\n\nL2R1".parse()?;
//! assert_eq!(day22::reference::part2(&puzzle)?, 1014);
//! # Ok::<(), day22::Error>(())
//! ```

use std::collections::{HashMap, HashSet};

use common::{Answers, Facing, Point2D};

use crate::{Board, Error, Instruction, Orientation, Puzzle, Tile};

/// Solves both parts.
///
/// # Errors
///
/// If the text is no valid input, or its board is no cube net.
pub fn solve(text: &str) -> Result<Answers, Error> {
    let puzzle = text.parse()?;
    Ok(Answers { part1: part1(&puzzle)?, part2: part2(&puzzle)? })
}

/// The password when the board wraps around flat.
///
/// # Errors
///
/// None: every board that parses has a part 1.
pub fn part1(puzzle: &Puzzle) -> Result<u64, Error> {
    Ok(follow_path(puzzle, |Orientation { mut location, facing }| {
        while puzzle.board().tile(location - facing.offset()).is_some() {
            location -= facing.offset();
        }
        Orientation { location, facing }
    }))
}

/// The password when the board is folded into a cube.
///
/// # Errors
///
/// If the board is no cube net.
pub fn part2(puzzle: &Puzzle) -> Result<u64, Error> {
    let reason = "it does not cover a cube exactly once".to_owned();
    let cube = TiledCube::fold(puzzle.board()).ok_or(Error::NotACube { reason })?;
    Ok(follow_path(puzzle, |edge| cube.cross_edge(edge)))
}

/// The password at the end of the path, where `wrap` takes each step that leaves the board.
fn follow_path(puzzle: &Puzzle, wrap: impl Fn(Orientation) -> Orientation) -> u64 {
    let step = |from: Orientation| {
        let ahead = Orientation { location: from.location.step(from.facing), ..from };
        let next = if puzzle.board().tile(ahead.location).is_some() { ahead } else { wrap(from) };
        (puzzle.board().tile(next.location) == Some(Tile::Open)).then_some(next)
    };
    let mut current = puzzle.start();
    for instruction in puzzle.instructions() {
        match instruction {
            Instruction::Left => current.facing = current.facing.left(),
            Instruction::Right => current.facing = current.facing.right(),
            Instruction::Forward(count) => {
                let (start, mut remaining_steps) = (current, count);
                while let Some(next) = step(current).filter(|_| remaining_steps > 0) {
                    (current, remaining_steps) = (next, remaining_steps - 1);
                    if current == start {
                        // The walk has formed a cycle, so only the remainder matters.
                        remaining_steps %= count - remaining_steps;
                    }
                }
            }
        }
    }
    current.password()
}

type Vector = [i32; 3];

fn scale(vector: Vector, factor: i32) -> Vector {
    vector.map(|value| value * factor)
}

fn add(a: Vector, b: Vector) -> Vector {
    [a[0] + b[0], a[1] + b[1], a[2] + b[2]]
}

/// The position and rotation of a tile in 3D. The cube is centred on the origin, and a tile is two units wide.
#[derive(Clone, Copy)]
struct TilePose {
    centre: Vector,
    outward: Vector,
    /// The 3D direction of each facing.
    heading: [Vector; 4],
}

impl TilePose {
    /// The next tile in a direction, folded over the cube's edge if there is one.
    fn step(mut self, facing: Facing, side: i32) -> Self {
        let ahead = self.heading[facing as usize];
        let straight = add(self.centre, scale(ahead, 2));
        if straight.iter().all(|value| value.abs() <= side) {
            return Self { centre: straight, ..self };
        }
        let inward = scale(self.outward, -1);
        self.heading[facing as usize] = inward;
        self.heading[facing.opposite() as usize] = self.outward;
        Self { centre: add(self.centre, add(ahead, inward)), outward: ahead, ..self }
    }
}

/// The board mapped onto a cube, tile by tile.
struct TiledCube {
    side: i32,
    poses: HashMap<Point2D, TilePose>,
    tile_by_centre: HashMap<Vector, Point2D>,
}

impl TiledCube {
    fn fold(board: &Board) -> Option<Self> {
        let count = board.tiles().count();
        let side = (count as i32 / 6).isqrt();
        let face = |point: Point2D| Some((point.x.checked_div(side)?, point.y.checked_div(side)?));
        let faces: HashSet<_> = board.tiles().map(|(point, _)| face(point)).collect();
        if count as i32 != 6 * side * side || faces.len() != 6 {
            return None;
        }
        let heading = [[1, 0, 0], [0, 1, 0], [-1, 0, 0], [0, -1, 0]];
        let corner = TilePose { centre: [1 - side, 1 - side, side], outward: [0, 0, 1], heading };
        let mut cube = Self { side, poses: HashMap::new(), tile_by_centre: HashMap::new() };
        let mut stack = vec![(board.tiles().next()?.0, corner)];
        while let Some((point, pose)) = stack.pop() {
            if board.tile(point).is_some() && !cube.poses.contains_key(&point) {
                cube.poses.insert(point, pose);
                cube.tile_by_centre.insert(pose.centre, point);
                stack.extend(
                    Facing::ALL
                        .map(|direction| (point.step(direction), pose.step(direction, side))),
                );
            }
        }
        (cube.tile_by_centre.len() == count).then_some(cube)
    }

    fn cross_edge(&self, Orientation { location, facing }: Orientation) -> Orientation {
        let next_pose = self.poses[&location].step(facing, self.side);
        let location = self.tile_by_centre[&next_pose.centre];
        let has_same_heading = |direction: &Facing| {
            self.poses[&location].heading[*direction as usize] == next_pose.heading[facing as usize]
        };
        let facing =
            Facing::ALL.into_iter().find(has_same_heading).expect("a tile has four headings");
        Orientation { location, facing }
    }
}
