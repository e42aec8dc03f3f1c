//! Cut separation, compared with enumerating every set of junctions and every hike.

use super::*;
use crate::search::wide::bound::cut::Cut;
use crate::search::wide::bound::{blossom_cuts, subtour_cuts};

/// Every choice of ports at each junction that neighbours agree on: a hike, and perhaps separate cycles.
fn enumerate_consistent_choices(graph: &Graph) -> Vec<Vec<u8>> {
    (0..graph.len()).fold(vec![Vec::new()], |choices, junction| {
        let mut longer = Vec::new();
        graph.for_each_port_choice(junction, |ports| {
            let is_consistent = |choice: &&Vec<u8>| {
                graph.ports(junction).all(|port| {
                    let neighbour_ports = choice.get(graph.neighbour(port));
                    let is_used =
                        |neighbour_ports: &u8| neighbour_ports & graph.opposite(port).bit() != 0;
                    neighbour_ports.is_none_or(|neighbour_ports| {
                        is_used(neighbour_ports) == (ports & port.bit() != 0)
                    })
                })
            };
            let add = |choice: &Vec<u8>| [choice, &[ports][..]].concat();
            longer.extend(choices.iter().filter(is_consistent).map(add));
        });
        longer
    })
}

#[test]
fn subtour_cuts_are_found_exactly_when_one_is_violated() {
    let graph = &Case::from_shape(0, lattice(4, 4)).graph;
    let inner = (0..graph.len()).filter(|&junction| !graph.is_terminal(junction));
    let cut = |set: Vec<usize>| {
        let ports = set.iter().flat_map(|&junction| graph.ports(junction));
        let outward = ports.filter(|&port| !set.contains(&graph.neighbour(port)));
        (outward.collect_vec(), set)
    };
    let all_sets = inner.powerset().skip(1).map(cut).collect_vec();
    let mut outcomes = [0; 2];
    for [a, b, c] in enumerate_consistent_choices(graph).iter().array_combinations().step_by(9001) {
        let blend = |has: &dyn Fn(&[u8]) -> bool| {
            [(a, 0.5), (b, 0.375), (c, 0.125)].iter().filter(|x| has(x.0)).map(|x| x.1).sum()
        };
        let used = (0..graph.len())
            .flat_map(|junction| Port::iter_mask(junction, 15))
            .map(|port| blend(&|choice| choice[port.junction()] & port.bit() != 0));
        let used: Vec<f32> = used.collect();
        let visited =
            (0..graph.len()).map(|junction| blend(&|choice| choice[junction] != 0)).collect_vec();
        let is_violated = |ports: &[Port], junction: usize| {
            ports.iter().map(|&port| used[port]).sum::<f32>() < 2.0 * visited[junction]
        };

        let found = subtour_cuts::find_violated_cuts(
            graph,
            &used,
            &visited,
            usize::MAX,
            &create_unlimited_context().deadline,
        )
        .unwrap();
        for Cut { anchor, ports, .. } in &found {
            let anchor = anchor.unwrap() as usize;
            assert!(is_violated(ports, anchor));
            assert!(
                all_sets.iter().any(|(boundary, set)| boundary == ports && set.contains(&anchor))
            );
        }
        let exists = all_sets
            .iter()
            .any(|(ports, set)| set.iter().any(|&junction| is_violated(ports, junction)));
        assert_eq!(!found.is_empty(), exists);
        outcomes[usize::from(exists)] += 1;
    }
    assert!(outcomes.iter().all(|&count| count > 20), "{outcomes:?}");
}

#[test]
fn every_hike_satisfies_each_separated_blossom_cut() {
    let graph = &Case::from_shape(0, lattice(4, 4)).graph;
    let ports = || (0..graph.len()).flat_map(|junction| Port::iter_mask(junction, 15));
    let to_usage = |hike: Vec<u8>| {
        ports().map(|value| f32::from(hike[value.junction()] & value.bit() != 0)).collect_vec()
    };
    let hikes = enumerate_consistent_choices(graph).into_iter().map(to_usage).collect_vec();
    let mut cuts = Vec::new();
    for seed in 0..3000 {
        let get_usage = |port: Port| {
            let end = port.min(graph.opposite(port));
            [0.0, 0.5, 1.0, 1.0, 0.0]
                [(seed * (7 * end.junction() + end.direction() + 1).pow(2) / 13) % 5]
        };
        cuts.extend(blossom_cuts::find_violated_cuts(graph, &ports().map(get_usage).collect_vec()));
    }
    let cuts = cuts.into_iter().unique().collect_vec();
    assert!(cuts.len() > 50, "{}", cuts.len());
    assert!(
        cuts.iter().all(|cut| hikes.iter().all(|used| cut.compute_slack(used, |_| 0.0) >= 0.0))
    );
}
