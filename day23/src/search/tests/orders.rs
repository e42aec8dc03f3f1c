//! The quality of orders, which affects only speed.

use super::*;

/// The maximum number of slots that a sweep occupies: one for each corridor of the frontier, and one for each of
/// start and goal until it is reached.
fn count_occupied_slots(graph: &Graph, order: &[u32]) -> usize {
    let count_after = |count| {
        let is_unprocessed = |&junction: &usize| !order[..count].contains(&(junction as u32));
        let ports = order[..count].iter().flat_map(|&junction| graph.ports(junction as usize));
        let ends = ports.map(|port| graph.neighbour(port)).chain([graph.start, graph.goal]);
        ends.filter(is_unprocessed).count()
    };
    (0..order.len()).map(count_after).max().unwrap()
}

#[test]
fn more_effort_finds_a_cheaper_order_and_its_slots_suffice() {
    let context = &create_unlimited_context();
    let shape = Shape::Braided { width: 61, height: 61, loops: 150 };
    let mut totals = [0; 2];
    for seed in 0..8 {
        let graph = &Case::new(&Recipe { seed, shape }.generate().unwrap(), false, |_| None).graph;
        let mut optimizer =
            CutwidthOptimizer::new(graph, Random::new(), &context.deadline).unwrap();
        for (total, effort) in totals.iter_mut().zip([8, 512]) {
            optimizer.improve(graph, effort, &context.deadline).unwrap();
            let order = optimizer.best_order();
            assert!(order.iter().copied().sorted().eq(0..graph.len() as u32));
            let reversed = order.iter().rev().copied().collect_vec();
            let occupied =
                count_occupied_slots(graph, &order).max(count_occupied_slots(graph, &reversed));
            assert_eq!(optimizer.count_slots(graph), occupied);
            *total += optimizer.estimate_states_per_junction();
        }
    }
    let [low_effort, high_effort] = totals;
    assert!((1000..4500).contains(&high_effort), "{totals:?}");
    assert!(low_effort > 2 * high_effort, "{totals:?}");
}

#[test]
fn long_lattice_is_swept_along_its_length() {
    for (columns, rows) in [(9, 20), (20, 9)] {
        let text = Recipe { seed: 0, shape: lattice(columns, rows) }.generate().unwrap();
        let case = Case::new(&text, false, |_| None);
        assert_eq!(count_occupied_slots(&case.graph, &case.order), 9 + 2);
    }
}
