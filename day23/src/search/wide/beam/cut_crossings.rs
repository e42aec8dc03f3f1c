//! Accumulating the cost of the cuts' slack during a sweep.
//!
//! A subtour cut allows one visit to its inside, or skipping its anchor, at no cost. Each further
//! visit costs twice the multiplier, which is certain as soon as its first crossing is chosen. A
//! blossom starts in the middle of its free visit.
//!
//! Two states with the same mates may have different crossing states, but only the longer is kept.
//! That is sound because the crossing state is not a constraint: the mates alone determine the
//! valid completions, so the longer state with any completion is at least as long as the shorter
//! with that completion. And a state's accumulated cost never exceeds the bound minus the length of
//! any hike that completes it. So if the longer is pruned by cost, the shorter cannot reach the
//! minimum length either.
//!
//! Without these costs, `generate --size 20` loses proofs, and `--size 14` is 6 times as slow.

use common::ones;

use crate::graph::Graph;
use crate::search::wide::bound::dual::Dual;

/// A state's crossings of the open cuts, with one bit for each cut.
#[derive(Clone, Copy, Default)]
pub(crate) struct CutCrossingState {
    /// An odd number of crossings, so another must follow.
    is_odd: u64,
    /// The free visit is used up.
    has_used_free_visit: u64,
}

/// Assigns each cut a bit while it is open: from its first event in the sweep to its last.
///
/// If no bit is free the cut is not counted, which only weakens pruning.
pub(crate) struct OpenCuts<'a> {
    dual: &'a Dual,
    /// For each junction, the cuts that it takes part in.
    events: Vec<Vec<Event>>,
    /// For each cut, its bit as a mask, and the number of its events that remain.
    cuts: Vec<(Option<u64>, usize)>,
    free_bits: u64,
    /// For each bit, the cost of one extra visit.
    penalties: [i64; 64],
    /// At this junction, the cuts that each port crosses, and last those anchored here.
    crossed_cuts: [u64; 5],
    /// At this junction, the blossoms that have each port for a tooth, and last those that begin.
    teeth: [u64; 5],
}

#[derive(Clone, Copy)]
struct Event {
    cut: u32,
    /// A direction, or 4 for the anchor.
    direction: u8,
    is_tooth: bool,
}

impl<'a> OpenCuts<'a> {
    /// The first `middle` junctions of the order are its first half.
    pub(crate) fn new(graph: &Graph, dual: &'a Dual, order: &[u32], middle: usize) -> Self {
        let mut positions = vec![0; graph.len()];
        order
            .iter()
            .enumerate()
            .for_each(|(position, &junction)| positions[junction as usize] = position);
        let mut events = vec![Vec::new(); graph.len()];
        for (cut, (cut_data, _)) in (0..).zip(&dual.cuts) {
            cut_data.anchor.into_iter().for_each(|junction| {
                events[junction as usize].push(Event { cut, direction: 4, is_tooth: false });
            });
            for (index, &inner) in (0..).zip(&cut_data.ports) {
                // As early as possible, but in the same half for both directions of the order.
                let [own, other] =
                    [inner.junction(), graph.neighbour(inner)].map(|junction| positions[junction]);
                let is_earlier = other < own && (other < middle) == (own < middle);
                let port = if is_earlier { graph.opposite(inner) } else { inner };
                events[port.junction()].push(Event {
                    cut,
                    direction: port.direction() as u8,
                    is_tooth: index < cut_data.tooth_count,
                });
            }
        }
        let cuts = dual
            .cuts
            .iter()
            .map(|(cut, _)| (None, cut.ports.len() + usize::from(cut.anchor.is_some())))
            .collect();
        Self {
            dual,
            events,
            cuts,
            free_bits: u64::MAX,
            penalties: [0; 64],
            crossed_cuts: [0; 5],
            teeth: [0; 5],
        }
    }

    /// Advances to `junction`, the next of the sweep.
    pub(crate) fn advance_to(&mut self, junction: usize) {
        (self.crossed_cuts, self.teeth) = ([0; 5], [0; 5]);
        let mut finished = 0;
        for &Event { cut, direction, is_tooth } in &self.events[junction] {
            let (mask, remaining_events) = &mut self.cuts[cut as usize];
            let mask = *mask.get_or_insert_with(|| {
                let mask = self.free_bits.isolate_lowest_one();
                self.free_bits ^= mask;
                let (cut, multiplier) = &self.dual.cuts[cut as usize];
                ones(mask).for_each(|bit| self.penalties[bit] = 2 * multiplier);
                self.teeth[4] |= if cut.anchor.is_none() { mask } else { 0 };
                mask
            });
            self.crossed_cuts[direction as usize] |= mask;
            self.teeth[direction as usize] |= if is_tooth { mask } else { 0 };
            *remaining_events -= 1;
            finished |= if *remaining_events == 0 { mask } else { 0 };
        }
        self.free_bits |= finished;
    }

    /// The crossings of the move that uses `ports` of the current junction.
    pub(crate) fn get_crossings(&self, ports: u8) -> Crossings {
        let skipped_anchors = if ports == 0 { self.crossed_cuts[4] } else { 0 };
        let initial = Crossings {
            started: self.teeth[4],
            crossed: 0,
            visited: skipped_anchors,
            open: !self.free_bits,
        };
        let get_crossed = |direction: usize| {
            self.teeth[direction]
                ^ if ports >> direction & 1 == 1 { self.crossed_cuts[direction] } else { 0 }
        };
        (0..4).map(get_crossed).fold(initial, |accumulated, crossed| Crossings {
            crossed: accumulated.crossed ^ crossed,
            visited: accumulated.visited | accumulated.crossed & crossed,
            ..accumulated
        })
    }
}

/// The crossings of one move, with one bit for each cut.
#[derive(Clone, Copy)]
pub(crate) struct Crossings {
    /// The blossoms that the sweep meets for the first time.
    started: u64,
    /// Crossed once or three times.
    crossed: u64,
    /// Crossed twice, or its anchor skipped.
    visited: u64,
    /// Still open after the move.
    open: u64,
}

impl Crossings {
    /// The crossing state after the move, and the added cost.
    #[inline(always)]
    pub(crate) fn apply(
        self,
        CutCrossingState { is_odd, has_used_free_visit }: CutCrossingState,
        cuts: &OpenCuts,
    ) -> (CutCrossingState, i64) {
        let (is_odd, has_used_free_visit) =
            (is_odd | self.started, has_used_free_visit | self.started);
        let visits = self.visited | self.crossed & !is_odd;
        let cost = ones(visits & has_used_free_visit).map(|bit| cuts.penalties[bit]).sum();
        (
            CutCrossingState {
                is_odd: (is_odd ^ self.crossed) & self.open,
                has_used_free_visit: (has_used_free_visit | visits) & self.open,
            },
            cost,
        )
    }
}
