//! Generated inputs: the user's board with few changes, and a path that exercises one rule.

use std::fmt;

use common::cli::Case;
use day22::faults::{self, Fault};
use day22::{Facing, Instruction, Orientation, Part, Point2D, Puzzle};
use itertools::Itertools;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::seams::NetView;

/// A path of the form that real inputs have: counts from 1 to the side, alternating with turns.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Path(pub(super) Vec<Instruction>);

impl Path {
    pub(super) fn from_count(count: i32) -> Self {
        Self(vec![Instruction::Forward(count as u64)])
    }

    pub(super) fn append_move(mut self, turn: Instruction, count: i32) -> Self {
        self.0.extend([turn, Instruction::Forward(count as u64)]);
        self
    }

    /// Adds `steps`, which may be negative, to the last count.
    pub(super) fn adjust_last_count(mut self, steps: i32) -> Self {
        if let Some(Instruction::Forward(count)) = self.0.last_mut() {
            *count = count.saturating_add_signed(steps.into());
        }
        self
    }

    /// The text that makes a solver with `faults` walk this path.
    fn encode_for_faults(&self, faults: &[Fault]) -> String {
        let encode = |&instruction: &Instruction| match instruction {
            Instruction::Forward(count @ 1..) if faults.contains(&Fault::DigitByDigit) => {
                format!("{}{}", "9".repeat((count as usize - 1) / 9), (count - 1) % 9 + 1)
            }
            Instruction::Left if faults.contains(&Fault::SwapsTurns) => "R".into(),
            Instruction::Right if faults.contains(&Fault::SwapsTurns) => "L".into(),
            _ => instruction.to_string(),
        };
        // The solver drops this count. Decoding its password undoes the turn.
        let padding =
            faults.contains(&Fault::DropsLastCount).then(|| encode(&Instruction::Right) + "1");
        self.0.iter().map(encode).chain(padding).collect()
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().format("").fmt(f)
    }
}

/// The walls of a probe's board, which has the outline of the user's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Walls {
    /// The user's walls.
    Original,
    /// The user's walls, except those on the path. Solvers may rely on a board having walls.
    OffPath,
    /// Also without those near the edges of faces, so that no wall hides where a wrong crossing ends.
    OffPathAndEdges,
    None,
    /// Random walls of the real density, from this seed.
    Random(u64),
}

/// The recipe for a generated input. Its text is rebuilt on demand, since boards can be large.
#[derive(Clone, Debug)]
pub(super) struct Probe {
    pub(super) path: Path,
    pub(super) walls: Walls,
    pub(super) added_walls: Vec<Point2D>,
    /// Faults that the input compensates for, so that the solver walks `path`.
    pub(super) known_faults: Vec<Fault>,
}

impl Probe {
    pub(super) fn new(path: Path, walls: Walls) -> Self {
        Self { path, walls, added_walls: Vec::new(), known_faults: Vec::new() }
    }
}

/// Builds probes from the user's input.
pub(super) struct ProbeBuilder<'a> {
    pub(super) puzzle: &'a Puzzle,
    pub(super) part: Part,
    /// The user's text before the path.
    board_text: String,
    /// The offset of each row in `board_text`.
    row_offsets: Vec<usize>,
}

impl<'a> ProbeBuilder<'a> {
    /// `text` is the text of `puzzle`, with LF line endings.
    pub(super) fn new(puzzle: &'a Puzzle, part: Part, mut text: String) -> Self {
        text.truncate(text.find(|character: char| character.is_ascii_alphanumeric()).unwrap_or(0));
        let rows = common::text::lines(&text).filter(|line| !line.is_empty());
        let row_offsets = rows.map(|row| row.start).collect();
        Self { puzzle, part, board_text: text, row_offsets }
    }

    pub(super) fn get_net(&self) -> Option<NetView<'a>> {
        NetView::new(self.puzzle, self.part).ok()
    }

    /// The side of a face, or a comparable length if the board is no cube net.
    pub(super) fn get_side(&self) -> i32 {
        let board = self.puzzle.board();
        self.puzzle
            .cube()
            .map_or((board.width().min(board.height()) as i32 / 3).max(1), day22::Cube::side)
    }

    /// Where a solver with `faults` starts.
    pub(super) fn get_start(&self, faults: &[Fault]) -> Orientation {
        let first_tile = self.puzzle.board().tiles().next().map_or_default(|(tile, _)| tile);
        faults.iter().fold(self.puzzle.start(), |start, &fault| match fault {
            Fault::WrongStart(orientation) => orientation,
            Fault::StartsOnWall => Orientation { location: first_tile, ..start },
            _ => start,
        })
    }

    pub(super) fn build_text(&self, probe: &Probe) -> String {
        let mut bytes = self.board_text.clone().into_bytes();
        let mut set_tile = |tile: Point2D, symbol| {
            // The walls before the start stay, and so does the start.
            if tile > self.puzzle.start().location && self.puzzle.board().tile(tile).is_some() {
                bytes[self.row_offsets[tile.y as usize] + tile.x as usize] = symbol;
            }
        };
        let (tiles, side) = (self.puzzle.board().tiles().map(|(tile, _)| tile), self.get_side());
        let is_near_edge = |coordinate: i32| !(2..side - 2).contains(&(coordinate % side));
        match probe.walls {
            Walls::Original | Walls::OffPath => {}
            Walls::OffPathAndEdges => {
                tiles
                    .filter(|tile| is_near_edge(tile.x) || is_near_edge(tile.y))
                    .for_each(|tile| set_tile(tile, b'.'));
            }
            Walls::None => tiles.for_each(|tile| set_tile(tile, b'.')),
            Walls::Random(seed) => {
                let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
                tiles.for_each(|tile| {
                    set_tile(tile, if random.random_ratio(1, 10) { b'#' } else { b'.' });
                });
            }
        }
        if matches!(probe.walls, Walls::OffPath | Walls::OffPathAndEdges) {
            self.visit_path(probe, |tile| set_tile(tile, b'.'));
        }
        for &wall in &probe.added_walls {
            set_tile(wall, b'#');
        }
        String::from_utf8_lossy_owned(bytes)
            + &probe.path.encode_for_faults(&probe.known_faults)
            + "\n"
    }

    /// Calls `visit` with each tile of the probe's intended walk, which only its added walls stop.
    fn visit_path(&self, probe: &Probe, mut visit: impl FnMut(Point2D)) {
        let mut current = self.get_start(&probe.known_faults);
        for &instruction in &probe.path.0 {
            match instruction {
                Instruction::Left => current.facing = current.facing.left(),
                Instruction::Right => current.facing = current.facing.right(),
                Instruction::Forward(count) => {
                    let step = |&from: &Orientation| self.puzzle.ahead(from, self.part).ok()?;
                    let steps = std::iter::successors(Some(current), step).take(count as usize + 1);
                    for next in steps.take_while(|next| !probe.added_walls.contains(&next.location))
                    {
                        visit(next.location);
                        current = next;
                    }
                }
            }
        }
    }

    /// `None` if the encoded path has a count that overflows.
    pub(super) fn build_puzzle(&self, probe: &Probe) -> Option<Puzzle> {
        self.build_text(probe).parse().ok()
    }

    pub(super) fn build_case(&self, probe: &Probe) -> Option<Case> {
        let text = self.build_text(probe);
        let puzzle: Puzzle = text.parse().ok()?;
        let (part1, part2) = (puzzle.part1().ok(), puzzle.part2().ok());
        let (expected, other_answer) =
            if self.part == Part::One { (part1, part2) } else { (part2, part1) };
        Some(Case { text, expected: expected?, other_answer })
    }

    /// The password that a solver with `faults` prints for `probe`.
    pub(super) fn predict(&self, probe: &Probe, faults: &[Fault]) -> Option<u64> {
        faults::password(&self.build_puzzle(probe)?, self.part, faults)
    }

    /// The end of the intended walk for which a solver with `faults` prints `password`. Of several
    /// orientations, returns the one nearest to `expected`.
    pub(super) fn decode_password(
        &self,
        password: u64,
        faults: &[Fault],
        expected: Point2D,
    ) -> Option<Orientation> {
        let apply_final_turns = |facing: Facing| {
            faults.iter().fold(facing, |facing, fault| match fault {
                Fault::DropsLastCount => facing.right(),
                Fault::FinalNewline(turn)
                    if (*turn == Instruction::Left) == faults.contains(&Fault::SwapsTurns) =>
                {
                    facing.right()
                }
                Fault::FinalNewline(_) => facing.left(),
                _ => facing,
            })
        };
        let has_password = |end: &Orientation| {
            faults::password_at(
                Orientation { facing: apply_final_turns(end.facing), ..*end },
                faults,
            ) == password
        };
        let tiles = self.puzzle.board().tiles().map(|(location, _)| location);
        let near_tiles = tiles.filter(|&location| {
            faults::password_at(Orientation { location, facing: Facing::East }, faults) / 4
                == password / 4
        });
        let ends = near_tiles
            .flat_map(|location| Facing::ALL.map(|facing| Orientation { location, facing }));
        ends.filter(has_password).min_by_key(|end| end.location.distance(expected))
    }
}
