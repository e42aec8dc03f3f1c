//! The longest route where slopes leave only small cycles: dynamic programming over the
//! condensation, the acyclic graph of the strongly connected components.
//!
//! A hike never returns to a component, so the longest continuation from an entry does not depend
//! on the prefix. Components are processed in reverse topological order, and each pair of an entry
//! and an exit is a small search of its own.

use super::alternatives::Alternatives;
use crate::context::Context;
use crate::graph::strongly_connected::Components;
use crate::graph::{Graph, Port};
use crate::limits::Stop;
use crate::search::subproblem::Search;

/// The searches of all pairs may have this many junctions in total, plus [`ALLOWANCE_PER_JUNCTION`]
/// for each junction of the graph.
const BASE_JUNCTION_ALLOWANCE: usize = 1 << 22;
const ALLOWANCE_PER_JUNCTION: usize = 64;

/// Whether no component has over a quarter of the junctions, and the pairs fit the allowance.
pub(super) fn is_applicable(graph: &Graph, components: &Components) -> bool {
    let count_junctions = |members: &[u32]| {
        let pair_count = iter_entries(graph, components, members).count()
            * iter_exits(graph, components, members).count();
        pair_count.saturating_mul(members.len())
    };
    components.iter().all(|members| 4 * members.len() <= components.members.len())
        && components.iter().map(count_junctions).fold(0, usize::saturating_add)
            <= BASE_JUNCTION_ALLOWANCE + ALLOWANCE_PER_JUNCTION * graph.len()
}

/// `search_component` sets up the search of a strongly connected subgraph.
pub(crate) fn create_search<'a>(
    graph: &Graph,
    components: &Components,
    context: &'a Context,
    search_component: impl Fn(Graph) -> Result<Option<Search<'a>>, Stop>,
) -> Result<Search<'a>, Stop> {
    let mut index_map = vec![0; graph.len()];
    let mut alternatives = Alternatives::new(&context.memory);
    // For each junction where a hike enters a component, its node among the alternatives.
    let mut nodes = vec![Alternatives::GOAL; graph.len()];
    for members in components.iter().skip(1) {
        for entry in iter_entries(graph, components, members) {
            let mut arcs = Vec::new();
            for exit in iter_exits(graph, components, members) {
                context.deadline.check()?;
                let mut search = Search::default();
                if entry != exit.junction() {
                    let component =
                        graph.subgraph(members, [entry, exit.junction()], &mut index_map);
                    search =
                        search_component(component)?.expect("a component is strongly connected");
                }
                search.solved.add_corridor(graph, exit);
                arcs.push((search, nodes[graph.neighbour(exit)]));
            }
            nodes[entry] = alternatives.add_node(arcs)?;
        }
    }
    Ok(Search::from_subproblem(alternatives))
}

fn iter_entries(
    graph: &Graph,
    components: &Components,
    members: &[u32],
) -> impl Iterator<Item = usize> {
    let is_entrance = |port| {
        graph.is_entrance(port)
            && components.is_between_components(graph, port)
            && graph.neighbour(port) != graph.goal
    };
    let is_entry =
        move |&junction: &usize| junction == graph.start || graph.ports(junction).any(is_entrance);
    members.iter().map(|&junction| junction as usize).filter(is_entry)
}

fn iter_exits(
    graph: &Graph,
    components: &Components,
    members: &[u32],
) -> impl Iterator<Item = Port> {
    let exits = members.iter().flat_map(|&junction| graph.exits(junction as usize));
    exits.filter(|&port| components.is_between_components(graph, port))
}
