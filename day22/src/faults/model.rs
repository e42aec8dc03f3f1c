//! The walk of a solver with a given set of faults.

use common::{Facing, Part, Point2D};

use super::fault::Fault;
use crate::{Instruction, Orientation, Puzzle, Tile};

/// The password that a solver with `faults` prints. `None` if `part` has no answer, or if the model
/// does not define the walk, as when it leaves the board.
pub fn password(puzzle: &Puzzle, part: Part, faults: &[Fault]) -> Option<u64> {
    if part == Part::One && faults.iter().any(|fault| Fault::BETWEEN_PARTS.contains(fault)) {
        return None;
    }
    let part = if faults.contains(&Fault::OtherPart) { part.other() } else { part };
    password_with(puzzle, faults, |edge| puzzle.ahead(edge, part).ok()?)
}

/// Like [`password`], for a solver whose step over the edge of the board is `cross`.
pub fn password_with(
    puzzle: &Puzzle,
    faults: &[Fault],
    cross: impl Fn(Orientation) -> Option<Orientation>,
) -> Option<u64> {
    let first_tile = puzzle.board().tiles().next()?.0;
    let model = Model { puzzle, faults };
    let mut start = puzzle.start();
    for &fault in faults {
        match fault {
            Fault::StartsOnWall => start.location = first_tile,
            Fault::WrongStart(orientation) => start = orientation,
            Fault::StateNotReset { position, facing } => {
                let end = model.walk(start, &|edge| puzzle.ahead(edge, Part::One).ok()?)?;
                start.location = if position { end.location } else { start.location };
                start.facing = if facing { end.facing } else { start.facing };
            }
            _ => {}
        }
    }
    if !faults.contains(&Fault::StripsInput) {
        return Some(password_at(model.walk(start, &cross)?, faults));
    }
    let end = model.walk(start, &|_| None)?;
    Some(password_at(Orientation { location: end.location - first_tile, ..end }, faults))
}

/// The password that a solver with `faults` computes for a walk that ends at `end`.
pub fn password_at(end: Orientation, faults: &[Fault]) -> u64 {
    let Orientation { location: Point2D { mut x, mut y }, mut facing } = end;
    let mut deficit = 0;
    for &fault in faults {
        match fault {
            Fault::SwapsRowAndColumn => (x, y) = (y, x),
            Fault::FacingFromNorth => facing = facing.right(),
            Fault::MisnumbersFacing(values) => {
                facing = Facing::ALL[usize::from(values[facing as usize] % 4)];
            }
            Fault::FromZero { row, column } => {
                deficit = 1000 * u64::from(row) + 4 * u64::from(column);
            }
            _ => {}
        }
    }
    Orientation { location: Point2D::new(x, y), facing }.password() - deficit
}

type CrossEdge<'a> = &'a dyn Fn(Orientation) -> Option<Orientation>;

struct Model<'a> {
    puzzle: &'a Puzzle,
    faults: &'a [Fault],
}

impl Model<'_> {
    fn has_fault(&self, fault: Fault) -> bool {
        self.faults.contains(&fault)
    }

    fn get_tile(&self, orientation: Orientation) -> Option<Tile> {
        self.puzzle.board().tile(orientation.location)
    }

    fn walk(&self, mut current: Orientation, cross: CrossEdge) -> Option<Orientation> {
        for instruction in self.parse_path() {
            if let Instruction::Forward(count) = instruction {
                current = self.move_forward(current, count, cross)?;
                if current.location.y > 0 && self.has_fault(Fault::StripsInput) {
                    return None;
                }
            } else if (instruction == Instruction::Right) == self.has_fault(Fault::SwapsTurns) {
                current.facing = current.facing.left();
            } else {
                current.facing = current.facing.right();
            }
        }
        Some(current)
    }

    /// Each iteration goes straight to a wall or an edge, and then takes one step by the faulty rules.
    fn move_forward(
        &self,
        mut current: Orientation,
        mut remaining_steps: u64,
        cross: CrossEdge,
    ) -> Option<Orientation> {
        let stale_facing = self.has_fault(Fault::StaleDirection).then_some(current.facing);
        // Brent's cycle detection: a faulty walk need not return to the start of its move.
        let mut checkpoint = (current, remaining_steps);
        for iteration in 1_u64.. {
            let mut walker =
                Orientation { facing: stale_facing.unwrap_or(current.facing), ..current };
            if self.get_tile(walker).is_some() {
                let step_count = self.puzzle.count_free_steps(walker, remaining_steps);
                walker.location += walker.facing.offset() * step_count as i32;
                (current.location, remaining_steps) =
                    (walker.location, remaining_steps - step_count);
            }
            if remaining_steps == 0 {
                break;
            }
            let mut next = Orientation { facing: current.facing, ..step_forward(walker) };
            let crosses_edge = self.get_tile(next).is_none();
            if crosses_edge {
                next = cross(walker)?;
                while self.has_fault(Fault::SkipsWall) && self.get_tile(next) == Some(Tile::Wall) {
                    next = step_forward(next);
                }
            }
            if self.get_tile(next)? == Tile::Wall
                && !(crosses_edge && self.has_fault(Fault::EntersWall))
            {
                current.facing =
                    if self.has_fault(Fault::TurnsAtWall) { next.facing } else { current.facing };
                break;
            }
            (current, remaining_steps) = (next, remaining_steps - 1);
            if current == checkpoint.0 {
                remaining_steps %= checkpoint.1 - remaining_steps;
            }
            if iteration.is_power_of_two() {
                checkpoint = (current, remaining_steps);
            }
        }
        Some(current)
    }

    /// The instructions as the solver parses them.
    fn parse_path(&self) -> Vec<Instruction> {
        let mut path = Vec::new();
        for instruction in self.puzzle.instructions() {
            match instruction {
                Instruction::Forward(count) if self.has_fault(Fault::DigitByDigit) => {
                    let digits = std::iter::successors(Some(count), |rest| {
                        Some(rest / 10).filter(|&rest| rest > 0)
                    });
                    let start = path.len();
                    path.extend(digits.map(|rest| Instruction::Forward(rest % 10)));
                    path[start..].reverse();
                }
                _ => path.push(instruction),
            }
        }
        path.pop_if(|last| {
            self.has_fault(Fault::DropsLastCount) && matches!(last, Instruction::Forward(_))
        });
        path.extend(self.faults.iter().filter_map(|&fault| match fault {
            Fault::FinalNewline(turn) => Some(turn),
            _ => None,
        }));
        path
    }
}

fn step_forward(orientation: Orientation) -> Orientation {
    Orientation { location: orientation.location.step(orientation.facing), ..orientation }
}
