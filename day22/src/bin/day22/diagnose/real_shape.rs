//! Generated inputs of the real shape: random walls, and a long random path.

use day22::{Instruction, Orientation, Step};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::evidence::{CrossingKind, EdgeFailure};
use super::probe::{Path, Probe, ProbeBuilder, Walls};
use crate::seams::NetView;

/// The number of counts in a real path.
const MOVE_COUNT: usize = 2001;
/// The search for a confirming input generates about this many tiles in all: 600 real boards. A
/// given corner is crossed in about one of 20.
const SEARCH_TILE_BUDGET: usize = 9_000_000;

pub(super) fn generate_probe(builder: &ProbeBuilder, seed: u64) -> Probe {
    let (mut random, side) = (Xoshiro256PlusPlus::seed_from_u64(!seed), builder.get_side());
    let mut path = Path::from_count(random.random_range(1..=side));
    for _ in 1..MOVE_COUNT {
        let turn = if random.random() { Instruction::Left } else { Instruction::Right };
        path = path.append_move(turn, random.random_range(1..=side));
    }
    Probe::new(path, Walls::Random(seed))
}

/// A generated input, cut off after a crossing like that of `failure` in the second half of its path.
pub(super) fn find_confirming_probe(
    builder: &ProbeBuilder,
    net: NetView,
    failure: &EdgeFailure,
) -> Option<Probe> {
    let side = net.cube.side();
    let seed_count = SEARCH_TILE_BUDGET / (6 * side as usize * side as usize).max(15_000);
    (0..seed_count as u64).find_map(|seed| {
        let mut probe = generate_probe(builder, seed);
        let puzzle = builder.build_puzzle(&probe)?;
        let moves = puzzle.trace(builder.part).ok()?.enumerate().skip(MOVE_COUNT);
        let (index, count) = moves
            .filter_map(|(index, step)| Some((index, find_matching_count(net, failure, &step)?)))
            .last()?;
        probe.path.0.truncate(index);
        probe.path.0.push(Instruction::Forward(count as u64));
        if failure.kind == CrossingKind::Continue {
            probe.path = probe.path.append_move(Instruction::Right, 1);
        }
        Some(probe)
    })
}

/// The count with which the move of `step` ends as the probe of `failure` does, if there is one.
fn find_matching_count(net: NetView, failure: &EdgeFailure, step: &Step) -> Option<i32> {
    let is_corner = |exit: Orientation| {
        [0, net.cube.side() - 1].into_iter().any(|lane| net.get_exit(failure.edge, lane) == exit)
    };
    let approach = net.count_steps_to_edge(step.start);
    let exit = Orientation {
        location: step.start.location + step.start.facing.offset() * approach,
        ..step.start
    };
    let is_same_exit = exit == failure.exit
        || net.get_edge_ahead(exit) == failure.edge && !is_corner(exit) && !is_corner(failure.exit);
    let step_count = step.crossings.len() as i32
        + step.stretches.iter().map(|stretch| stretch.steps).sum::<i32>();
    let (is_match, extra_steps) = match failure.kind {
        CrossingKind::Enter => (step_count > approach, 1),
        CrossingKind::Continue => (step_count > approach + 2, 3),
        CrossingKind::Blocked => (step.wall.is_some() && step.end == exit, 1),
    };
    (is_same_exit && is_match).then_some(approach + extra_steps)
}
