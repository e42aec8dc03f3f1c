//! The record of what one instruction did.

use common::Point2D;

use crate::lanes::Lanes;
use crate::orientation::Walker;
use crate::walk::{MoveObserver, Walk};
use crate::wrap::WrapRule;
use crate::{Instruction, Orientation};

/// What one instruction did. For a move that repeats a cycle, only the first cycle is listed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// The instruction.
    pub instruction: Instruction,
    /// The orientation before it.
    pub start: Orientation,
    /// The orientation after it.
    pub end: Orientation,
    /// The straight segments of the move, in order.
    pub stretches: Vec<Stretch>,
    /// The steps over the edge of the board, in order.
    pub crossings: Vec<Crossing>,
    /// The wall that stopped the move.
    pub wall: Option<Point2D>,
}

/// A straight segment of a move that stays on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stretch {
    /// Its first tile, and its direction.
    pub from: Orientation,
    /// The number of steps to its last tile.
    pub steps: i32,
}

/// One step off the board and back on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crossing {
    /// Before the step.
    pub from: Orientation,
    /// After the step.
    pub to: Orientation,
}

impl Step {
    pub(crate) fn execute(
        instruction: Instruction,
        walk: &Walk<impl Lanes, impl WrapRule>,
    ) -> Self {
        let start = walk.walker.into();
        let (stretches, crossings) = Default::default();
        let mut step = Self { instruction, start, end: start, stretches, crossings, wall: None };
        step.end = Orientation::from(match instruction {
            Instruction::Forward(count) => walk.find_destination(count, &mut step),
            Instruction::Left => walk.walker.turn(true),
            Instruction::Right => walk.walker.turn(false),
        });
        step
    }
}

impl MoveObserver for Step {
    fn on_stretch(&mut self, from: Walker, steps: u64) {
        self.stretches.push(Stretch { from: from.into(), steps: steps as i32 });
    }

    fn on_crossing(&mut self, from: Walker, to: Walker) {
        self.crossings.push(Crossing { from: from.into(), to: to.into() });
    }

    fn on_wall(&mut self, wall: Walker) {
        self.wall = Some(Orientation::from(wall).location);
    }
}
