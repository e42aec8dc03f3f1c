//! Setting up the search of a graph: by strongly connected components, and then by blocks.

use std::cell::Cell;

use super::alternatives::Alternatives;
use super::condensation;
use crate::context::{Context, Poller};
use crate::graph::biconnected::{self, Block};
use crate::graph::strongly_connected::Components;
use crate::graph::{Graph, Port, Reduced, Route, two_edge_cut};
use crate::limits::Stop;
use crate::search::linear::try_solve_in_linear_time;
use crate::search::subproblem::{LinearResult, Search};
use crate::search::wide::WideBlockSearch;
use crate::search::{acyclic, frontier};

/// The total number of junctions that branching at two-edge cuts may copy. Nested branches multiply,
/// and no hike is known until all are set up; this limits that to about a second on a row of 64
/// rooms with two doors each.
const BRANCH_QUOTA: usize = 1 << 19;

/// Whether a search obeys the directions of the corridors.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum SlopeMode {
    Obeyed,
    Ignored,
}

/// Sets up searches. `None` from any method means that the graph has no route.
pub(crate) struct Decomposer<'a> {
    context: &'a Context<'a>,
    /// Whether the caller needs the route, and not only its length.
    needs_route: bool,
    copied_junction_count: Cell<usize>,
}

impl<'a> Decomposer<'a> {
    pub(crate) fn new(context: &'a Context<'a>, needs_route: bool) -> Self {
        Self { context, needs_route, copied_junction_count: Cell::new(0) }
    }

    /// Like [`create_search`](Self::create_search), but first tries to sweep the whole graph, which
    /// saves copying its blocks.
    pub(crate) fn create_root_search(
        &self,
        reduced: &Reduced,
        slopes: SlopeMode,
    ) -> Result<Option<Search<'a>>, Stop> {
        let graph = &reduced.graph;
        if slopes == SlopeMode::Ignored
            && graph.start != graph.goal
            && let LinearResult::Solved(route) =
                frontier::find_longest_route(reduced, self.needs_route, self.context)?
        {
            return Ok(route.map(Search::from));
        }
        self.create_search(graph, slopes)
    }

    pub(crate) fn create_search(
        &self,
        graph: &Graph,
        slopes: SlopeMode,
    ) -> Result<Option<Search<'a>>, Stop> {
        let Context { deadline, memory } = self.context;
        if graph.start == graph.goal {
            return Ok(Some(Search::default()));
        }
        let _reservation = memory.try_reserve(biconnected::BYTES_PER_JUNCTION * graph.len())?;
        if slopes == SlopeMode::Ignored || graph.is_two_way() {
            return self.split_into_blocks(graph.without_slopes());
        }
        if let LinearResult::Solved(route) = acyclic::find_longest_route(graph, deadline)? {
            return Ok(route.map(Search::from));
        }
        let mut graph = graph.clone();
        graph.propagate_slopes();
        let components = Components::find(&graph, deadline)?;
        if components.members.is_empty() {
            return Ok(None);
        }
        if condensation::is_applicable(&graph, &components) {
            let search_component = |component| self.split_into_blocks(component);
            return condensation::create_search(
                &graph,
                &components,
                self.context,
                search_component,
            )
            .map(Some);
        }
        let terminals = [graph.start, graph.goal];
        self.split_into_blocks(graph.subgraph(
            &components.members,
            terminals,
            &mut vec![0; graph.len()],
        ))
    }

    /// If start and goal are connected at all, the slopes of `graph` must permit a hike.
    pub(crate) fn split_into_blocks(&self, mut graph: Graph) -> Result<Option<Search<'a>>, Stop> {
        graph.remove_closed_corridors();
        let Some(blocks) = biconnected::find_block_chain(&graph, &self.context.deadline)? else {
            return Ok(None);
        };
        let (mut search, mut poller) = (Search::default(), Poller::new(&self.context.deadline));
        for block in blocks {
            poller.poll()?;
            match block {
                Block::Bridge(port) => search.solved.add_corridor(&graph, port),
                Block::Biconnected(block) => {
                    search.append(self.search_block(block.reduce(self.context)?)?);
                }
            }
        }
        Ok(Some(search))
    }

    fn search_block(&self, block: Reduced) -> Result<Search<'a>, Stop> {
        if let LinearResult::Solved(route) =
            try_solve_in_linear_time(&block, self.needs_route, self.context)?
        {
            return Ok(block
                .expand_route(route.expect("every block of the chain has a route"))
                .into());
        }
        let mut wide = WideBlockSearch::new(block, self.context)?;
        match two_edge_cut::find_balanced_cut(&wide.block.graph) {
            Some(cut)
                if self.try_consume_branch_quota(&wide.block.graph)
                    && !wide.is_full_sweep_cheap()? =>
            {
                self.branch_at_cut(&wide.block, cut)
            }
            _ => Ok(Search::from_subproblem(wide)),
        }
    }

    fn try_consume_branch_quota(&self, graph: &Graph) -> bool {
        let copied_count = self.copied_junction_count.get();
        self.copied_junction_count.set(copied_count + 2 * graph.len());
        copied_count < BRANCH_QUOTA
    }

    /// The better of the two searches that each remove one corridor of `cut`.
    pub(crate) fn branch_at_cut(
        &self,
        block: &Reduced,
        cut: [Port; 2],
    ) -> Result<Search<'a>, Stop> {
        let mut arcs = Vec::new();
        for port in cut {
            let mut graph = block.graph.clone();
            graph.remove_corridor(port);
            arcs.extend(
                self.create_search(&graph, SlopeMode::Obeyed)?
                    .map(|search| (search, Alternatives::GOAL)),
            );
        }
        let mut alternatives = Alternatives::new(&self.context.memory);
        alternatives.add_node(arcs)?;
        let mut search = Search::from_subproblem(alternatives);
        search.solved = block.expand_route(Route::default());
        Ok(search)
    }
}
