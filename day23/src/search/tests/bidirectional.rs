//! The bound that two undersized beams give on the hikes that they have missed.

use super::*;
use crate::search::wide::beam::bidirectional;
use crate::search::wide::bound::dual::FIXED_POINT_SCALE;

proptest! {
    #![proptest_config(create_config(600))]

    #[test]
    fn undersized_beams_bound_the_hikes_that_they_miss(
        case in solvable_cases(),
        steps in 0..400usize,
        capacity in 8..20usize,
        fraction in 0.0..1.0,
    ) {
        let (dual, middle) = (case.compute_dual(steps), (case.order.len() as f64 * fraction) as usize);
        let beam = Beam { middle, capacity, ..case.create_beam(&dual) };
        let (found, missed_bound) = bidirectional::sweep(beam, &create_unlimited_context()).unwrap();
        let found = case.validate_hike(found);
        prop_assert!(found == case.expected_length || found < case.expected_length && case.get_length() * FIXED_POINT_SCALE <= missed_bound);
    }
}

/// The bound is tightest just before the beams have capacity for a longest hike, so they grow in
/// small steps. On small mazes they rarely miss it at all.
#[test]
fn growing_beams_claim_no_proof_before_finding_the_hike() {
    let (context, mut miss_count) = (&create_unlimited_context(), 0);
    for seed in 0..24 {
        let case = Case::from_shape(seed, lattice(8, 9));
        let (dual, min_length) = (case.compute_dual(seed as usize % 4 * 50), case.get_length());
        for middle in [10, 25, 35, 45, 60] {
            let capacities = std::iter::successors(Some(8), |last| Some(last * 9 / 8));
            let is_proof = |capacity| {
                let beam = Beam { middle, min_length, capacity, ..case.create_beam(&dual) };
                let (found, missed_bound) = bidirectional::sweep(beam, context).unwrap();
                let (has_missed, is_proof) =
                    (found.is_none(), missed_bound < min_length * FIXED_POINT_SCALE);
                assert!(!(has_missed && is_proof), "seed {seed}");
                assert!(missed_bound <= dual.bound, "seed {seed}: {missed_bound}");
                assert!(has_missed || case.validate_hike(found) == case.expected_length);
                miss_count += usize::from(has_missed);
                is_proof
            };
            assert!(capacities.take_while(|&capacity| capacity < 1 << 16).any(is_proof));
        }
    }
    assert!(miss_count > 300, "{miss_count}");
}

#[test]
fn dropped_state_is_recorded_in_its_own_half() {
    let case = Case::from_shape(0, lattice(8, 9));
    let dual = case.compute_dual(0);
    let has_dropped = |middle| {
        let beam = Beam { middle, capacity: 16, ..case.create_beam(&dual) };
        beam.sweep(&create_unlimited_context())
            .unwrap()
            .min_dropped_cost
            .map(|cost| cost <= dual.bound)
    };
    assert_eq!([0, case.order.len()].map(has_dropped), [[false, true], [true, false]]);
}
