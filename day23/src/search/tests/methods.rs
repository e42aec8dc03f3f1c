//! Each search method in isolation.

use proptest::sample::select;

use super::*;
use crate::graph::strongly_connected::Components;
use crate::search::acyclic;
use crate::search::decompose::condensation;
use crate::search::linear::try_solve_in_linear_time;
use crate::search::subproblem::LinearResult;
use crate::search::wide::bound::dual::FIXED_POINT_SCALE;

proptest! {
    #![proptest_config(create_config(600))]

    #[test]
    fn linear_methods_are_exact_where_they_apply(case in cases()) {
        let (graph, context) = (&case.graph, &create_unlimited_context());
        for result in [
            acyclic::find_longest_route(graph, &context.deadline),
            try_solve_in_linear_time(&case.reduced, true, context),
        ] {
            if let LinearResult::Solved(route) = result.unwrap() {
                prop_assert_eq!(route.map(|route| case.validate_route(route)), case.expected_length);
            }
        }
    }

    #[test]
    fn condensation_is_exact(case in cases()) {
        let (graph, context) = (&case.graph, &create_unlimited_context());
        let components = Components::find(graph, &context.deadline).unwrap();
        prop_assert_eq!(components.members.is_empty(), case.expected_length.is_none());
        if case.expected_length.is_some() {
            let decomposer = Decomposer::new(context, true);
            let search_component = |component| decomposer.split_into_blocks(component);
            let search = condensation::create_search(graph, &components, context, search_component);
            prop_assert_eq!(case.run_to_completion(search.unwrap()), case.expected_length);
        }
    }

    /// Even without any margin, pruning never drops a longest hike, for any size of the mates.
    #[test]
    fn unbounded_beam_finds_exactly_the_hikes_of_the_minimum_length(
        case in solvable_cases(),
        steps in 0..400usize,
        spare_slots in select(&[0, 16, 32][..]),
    ) {
        let (mut dual, min_length) = (case.compute_dual(steps), case.get_length());
        let before = dual.bound;
        dual.reparametrise(&case.graph, &case.order);
        prop_assert!((min_length * FIXED_POINT_SCALE..=before).contains(&dual.bound));
        let slot_count = case.slot_count + spare_slots;
        let beam = Beam { slot_count, min_length, ..case.create_beam(&dual) };
        let context = &create_unlimited_context();
        let find_length = |beam: Beam| case.validate_hike(beam.sweep(context).unwrap().best);
        prop_assert_eq!(find_length(beam), case.expected_length);
        // This holds only if the cost of every cut is counted.
        prop_assert_eq!(find_length(Beam { min_length: min_length + 1, ..beam }), None);
    }

    /// Reduction affects only speed, so no test of answers would detect a regression.
    #[test]
    fn no_reduction_rule_applies_after_reduction(case in cases()) {
        let graph = &case.graph;
        for junction in 0..graph.len() {
            let neighbours = graph.ports(junction).map(|port| graph.neighbour(port)).collect_vec();
            prop_assert!(neighbours.len() > 2 || graph.is_terminal(junction));
            prop_assert!(!neighbours.contains(&junction));
            prop_assert!(case.respects_slopes || neighbours.iter().all_unique());
        }
        prop_assert!(case.respects_slopes || graph.is_two_way());
    }
}

/// These mazes are too large for `reference`, so the oracle is a sweep that prunes nothing.
#[test]
fn complete_search_agrees_with_an_unpruned_sweep() {
    let context = &create_unlimited_context();
    let field = Shape::Field { width: 16, height: 16, forest: 0.1 };
    for (seed, shape) in (0..12).zip([field, lattice(10, 11), lattice(10, 11)].into_iter().cycle())
    {
        let mut case = Case::new(&Recipe { seed, shape }.generate().unwrap(), false, |_| None);
        let dual = case.compute_dual(0);
        let result = Beam { capacity: 1 << 20, ..case.create_beam(&dual) }.sweep(context).unwrap();
        assert!(
            result.min_dropped_cost.iter().all(|&cost| cost > dual.bound),
            "a state was dropped"
        );
        case.expected_length = case.validate_hike(result.best);
        let search = Decomposer::new(context, true).create_search(&case.graph, SlopeMode::Ignored);
        assert_eq!(case.run_to_completion(search.unwrap().unwrap()), case.expected_length);
    }
}

/// A lattice six junctions wide needs every slot, and so uses all of the tables.
#[test]
fn linear_sweep_agrees_with_a_beam_at_its_maximum_width() {
    let context = &create_unlimited_context();
    for (seed, (columns, rows)) in (0..40).zip([(6, 9), (9, 6)].into_iter().cycle()) {
        let case = Case::new(
            &Recipe { seed, shape: lattice(columns, rows) }.generate().unwrap(),
            false,
            |_| None,
        );
        let LinearResult::Solved(route) =
            try_solve_in_linear_time(&case.reduced, true, context).unwrap()
        else {
            panic!("seed {seed}: the sweep does not apply");
        };
        let result = case.create_beam(&case.compute_dual(0)).sweep(context).unwrap();
        assert_eq!(route.map(|route| case.validate_route(route)), case.validate_hike(result.best));
    }
}
