//! The components of the wide search, on mazes that `reference` can solve.

use super::*;
use crate::graph::biconnected::{self, Block};
use crate::graph::strongly_connected::Components;
use crate::graph::two_edge_cut;
use crate::search::wide::WideBlockSearch;
use crate::search::wide::bound::dual::FIXED_POINT_SCALE;
use crate::search::wide::heuristic::first_hike::find_first_hike;
use crate::search::wide::heuristic::large_neighbourhood::{LargeNeighbourhoodSearch, Task};

proptest! {
    #![proptest_config(create_config(400))]

    #[test]
    fn wide_search_is_exact_and_its_bounds_hold(case in solvable_cases()) {
        let context = &create_unlimited_context();
        let wide = WideBlockSearch::new(case.graph.clone().reduce(context).unwrap(), context);
        let search = Search::from_subproblem(wide.unwrap());
        prop_assert_eq!(case.run_to_completion(search), case.expected_length);
    }

    #[test]
    fn slope_propagation_preserves_the_longest_hike(case in solvable_cases()) {
        let (mut graph, context) = (case.graph.clone(), &create_unlimited_context());
        graph.propagate_slopes();
        prop_assert!(!Components::find(&graph, &context.deadline).unwrap().members.is_empty());
        let dual = LinearRelaxation::new(&graph).to_dual(&graph);
        let result = Beam { graph: &graph, ..case.create_beam(&dual) }.sweep(context).unwrap();
        prop_assert_eq!(case.validate_hike(result.best), case.expected_length);
    }

    #[test]
    fn neighbourhood_search_gives_a_valid_hike_that_is_no_shorter(case in solvable_cases()) {
        let (graph, dual, context) = (&case.graph, &case.compute_dual(0), &create_unlimited_context());
        let first = find_first_hike(graph, &context.deadline).unwrap();
        let task = Task { graph, dual, upper_bound: case.get_length() as u32, work: 2000, context };
        let mut hike = first.clone();
        LargeNeighbourhoodSearch::new(Random::new()).improve(&mut hike, task).unwrap();
        let (before, after) = (case.validate_hike(Some(first)), case.validate_hike(Some(hike)));
        prop_assert!((before..=case.expected_length).contains(&after), "{before:?}, {after:?}");
    }
}

/// The maze is large enough for nested regions, each of which must restore its corridors.
#[test]
fn neighbourhood_search_in_regions_approaches_the_bound() {
    let recipe = Recipe { seed: 1, shape: Shape::Field { width: 70, height: 70, forest: 0.1 } };
    let case = Case::new(&recipe.generate().unwrap(), false, |_| None);
    let (graph, dual, context) =
        (&case.graph, &case.compute_dual(200), &create_unlimited_context());
    let mut hike = find_first_hike(graph, &context.deadline).unwrap();
    let upper_bound = (dual.bound / FIXED_POINT_SCALE) as u32;
    let task = Task { graph, dual, upper_bound, work: 3_000_000, context };
    LargeNeighbourhoodSearch::new(Random::new()).improve(&mut hike, task).unwrap();
    let length = case.validate_hike(Some(hike));
    assert!(length > Some(u64::from(upper_bound) * 97 / 100), "{length:?} of {upper_bound}");
}

#[test]
fn branching_at_a_two_edge_cut_preserves_the_longest_hike() {
    let (context, mut cut_count) = (&create_unlimited_context(), 0);
    let mut runner = proptest::test_runner::TestRunner::new(create_config(0));
    for _ in 0..600 {
        let case = solvable_cases().new_tree(&mut runner).unwrap().current();
        for block in biconnected::find_block_chain(&case.graph, &context.deadline).unwrap().unwrap()
        {
            let Block::Biconnected(block) = block else { continue };
            let (block, decomposer) =
                (block.reduce(context).unwrap(), Decomposer::new(context, true));
            let Some(cut) = two_edge_cut::find_balanced_cut(&block.graph) else { continue };
            let unbranched =
                decomposer.create_search(&block.graph, SlopeMode::Obeyed).unwrap().unwrap();
            let branched = decomposer.branch_at_cut(&block, cut).unwrap();
            assert_eq!(find_length(branched), find_length(unbranched));
            cut_count += 1;
        }
    }
    assert!(cut_count > 50, "{cut_count}");
}

fn find_length(mut search: Search) -> u64 {
    while !search.bounds().is_tight() {
        search.improve().unwrap();
    }
    search.into_route().length
}
