//! The dual solution and the cut costs.

use super::*;
use crate::search::wide::beam::cut_crossings::{CutCrossingState, OpenCuts};
use crate::search::wide::bound::dual::FIXED_POINT_SCALE;

/// The cost that `hike` incurs at each junction of a sweep.
fn compute_junction_costs(Beam { graph, order, middle, dual, .. }: Beam, hike: &Hike) -> Vec<i64> {
    let (mut open_cuts, mut crossing_state) =
        (OpenCuts::new(graph, dual, order, middle), CutCrossingState::default());
    let cost = |junction: usize| {
        open_cuts.advance_to(junction);
        let (next, cut_cost) =
            open_cuts.get_crossings(hike.ports[junction]).apply(crossing_state, &open_cuts);
        crossing_state = next;
        dual.reduced_cost(junction, hike.ports[junction]) + cut_cost
    };
    order.iter().map(|&junction| junction as usize).map(cost).collect()
}

/// These mazes have more cuts than a crossing state has bits, though never that many open at once.
#[test]
fn costs_sum_to_the_gap_and_none_is_counted_in_both_halves() {
    for seed in 0..3 {
        let shape = Shape::Braided { width: 21, height: 401, loops: 480 };
        let case = Case::new(&Recipe { seed, shape }.generate().unwrap(), false, |_| None);
        let (initial, dual) = (case.compute_dual(0), case.compute_dual(400));

        let result = Beam { capacity: 4096, ..case.create_beam(&initial) }
            .sweep(&create_unlimited_context());
        let hike = result.unwrap().best.unwrap();
        let shortfall = dual.bound - i64::from(hike.length) * FIXED_POINT_SCALE;
        let reversed = case.order.iter().rev().copied().collect_vec();
        for middle in (0..case.order.len()).step_by(47) {
            let (beam, rest) = (case.create_beam(&dual), case.order.len() - middle);
            let forwards = compute_junction_costs(Beam { middle, ..beam }, &hike);
            let backwards =
                compute_junction_costs(Beam { order: &reversed, middle: rest, ..beam }, &hike);
            assert_eq!(forwards.iter().sum::<i64>(), shortfall);
            assert_eq!(backwards.iter().sum::<i64>(), shortfall);
            assert!(forwards[..middle].iter().chain(&backwards[..rest]).sum::<i64>() <= shortfall);
        }
    }
}

/// The quality of the dual affects only speed, so no test of answers would detect a regression.
#[test]
fn refinement_closes_most_of_the_gap() {
    for seed in 0..5 {
        let case = Case::from_shape(seed, lattice(10, 10));
        let gap = |steps| case.compute_dual(steps).bound / FIXED_POINT_SCALE - case.get_length();
        let gaps @ [initial, early, late] = [0, 200, 2000].map(gap);
        assert!(early < initial / 6, "{gaps:?}");
        assert!(late < initial / 7, "{gaps:?}");
    }
}
