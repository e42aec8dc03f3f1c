//! Following the path.
//!
//! A move is not simulated step by step. The [`Lanes`] give the distances to the next wall and to
//! the edge, and the [`WrapRule`] gives the tile past the edge. Moving straight ahead always forms
//! a cycle, so a count longer than the cycle needs one pass to look for a wall, and then only its
//! remainder.

use crate::lanes::Lanes;
use crate::orientation::{Orientation, Walker};
use crate::path::Path;
use crate::wrap::WrapRule;

/// Callbacks for the stretches, edge crossings and wall collision of one move. `()` is the no-op
/// implementation.
pub(crate) trait MoveObserver {
    fn on_stretch(&mut self, _from: Walker, _steps: u64) {}
    fn on_crossing(&mut self, _from: Walker, _to: Walker) {}
    fn on_wall(&mut self, _wall: Walker) {}
}

impl MoveObserver for () {}

/// The state of the walk of one part.
pub(crate) struct Walk<'a, L, W> {
    pub(crate) lanes: &'a L,
    pub(crate) wrap: &'a W,
    pub(crate) walker: Walker,
}

/// One walk, or a pair that is interleaved. Each move depends on the previous one, so a single walk
/// is bound by latency and a second one runs almost for free.
pub(crate) trait PathFollower: Sized {
    fn forward(&mut self, count: u64);

    fn turn(&mut self, is_left: bool);

    #[inline(always)]
    fn follow_path(mut self, path: &Path) -> Self {
        for (count, is_left) in path.legs() {
            self.forward(count);
            self.turn(is_left);
        }
        self.forward(path.last_count.unwrap_or(0));
        self
    }
}

impl<L: Lanes, W: WrapRule> PathFollower for Walk<'_, L, W> {
    #[inline(always)]
    fn forward(&mut self, count: u64) {
        self.walker = match self.lanes.try_short_move(self.walker, count) {
            Some(end) => end,
            None => Self::move_across_edge(self.lanes, self.wrap, self.walker, count),
        };
    }

    #[inline(always)]
    fn turn(&mut self, is_left: bool) {
        self.walker = self.walker.turn(is_left);
    }
}

impl<A: PathFollower, B: PathFollower> PathFollower for (A, B) {
    #[inline(always)]
    fn forward(&mut self, count: u64) {
        self.0.forward(count);
        self.1.forward(count);
    }

    #[inline(always)]
    fn turn(&mut self, is_left: bool) {
        self.0.turn(is_left);
        self.1.turn(is_left);
    }
}

/// The state of an unfinished move.
#[derive(Clone, Copy)]
struct PartialMove {
    walker: Walker,
    /// 0 once a wall has stopped the walker.
    remaining_steps: u64,
    is_blocked: bool,
}

impl<L: Lanes, W: WrapRule> Walk<'_, L, W> {
    pub(crate) fn password(&self) -> u64 {
        Orientation::from(self.walker).password()
    }

    /// Out of line, so that the few moves that reach the edge do not slow the many that do not.
    #[cold]
    #[inline(never)]
    fn move_across_edge(lanes: &L, wrap: &W, walker: Walker, count: u64) -> Walker {
        Walk { lanes, wrap, walker }.find_destination(count, &mut ())
    }

    /// The end of a move of `count` steps.
    #[inline(always)]
    pub(crate) fn find_destination(&self, count: u64, observer: &mut impl MoveObserver) -> Walker {
        let edge = self.walk_along_lane(self.walker, count, observer);
        if edge.remaining_steps == 0 {
            return edge.walker;
        }
        let cycle_length = self.wrap.get_cycle_length(self.lanes, edge.walker);
        if edge.remaining_steps < cycle_length {
            return self.walk_across_edges(edge, cycle_length, observer).walker;
        }
        self.walk_full_cycle(
            edge.walker,
            edge.remaining_steps % cycle_length,
            cycle_length,
            observer,
        )
    }

    /// Walks one cycle from `edge`. If it has no wall, the move ends `remainder` steps into it.
    #[inline(never)]
    fn walk_full_cycle(
        &self,
        edge: Walker,
        remainder: u64,
        cycle_length: u64,
        observer: &mut impl MoveObserver,
    ) -> Walker {
        let start = PartialMove { walker: edge, remaining_steps: remainder, is_blocked: false };
        let end = self.walk_across_edges(start, cycle_length, observer);
        if end.is_blocked {
            return end.walker;
        }
        let next_edge = self.walk_along_lane(end.walker, cycle_length - remainder, observer);
        let end_of_cycle = self.walk_across_edges(next_edge, cycle_length, observer);
        if end_of_cycle.is_blocked { end_of_cycle.walker } else { end.walker }
    }

    /// Takes the remaining steps, from the last tile before the edge.
    #[inline(always)]
    fn walk_across_edges(
        &self,
        mut progress: PartialMove,
        cycle_length: u64,
        observer: &mut impl MoveObserver,
    ) -> PartialMove {
        while progress.remaining_steps > 0 {
            let entry = self.wrap.cross(progress.walker, cycle_length);
            if self.lanes.is_wall(entry) {
                observer.on_wall(entry);
                return PartialMove {
                    walker: progress.walker,
                    remaining_steps: 0,
                    is_blocked: true,
                };
            }
            observer.on_crossing(progress.walker, entry);
            progress = self.walk_along_lane(entry, progress.remaining_steps - 1, observer);
        }
        progress
    }

    /// Takes up to `count` steps without leaving the board.
    #[inline(always)]
    fn walk_along_lane(
        &self,
        from: Walker,
        count: u64,
        observer: &mut impl MoveObserver,
    ) -> PartialMove {
        let steps_to_edge = self.lanes.count_tiles_to_edge(from, count);
        let steps = self.lanes.count_tiles_to_wall(from, steps_to_edge);
        let is_blocked = steps < steps_to_edge;
        observer.on_stretch(from, steps);
        if is_blocked {
            observer.on_wall(from.forward(steps + 1));
        }
        // Advancing by `steps_to_edge` makes the next lane independent of this lane's wall lookup.
        if steps_to_edge < count && !is_blocked {
            return PartialMove {
                walker: from.forward(steps_to_edge),
                remaining_steps: count - steps_to_edge,
                is_blocked,
            };
        }
        PartialMove { walker: from.forward(steps), remaining_steps: 0, is_blocked }
    }
}
