//! Splitting a graph at its articulation points into biconnected components, by Hopcroft and
//! Tarjan's depth-first search (*Efficient algorithms for graph manipulation*, 1973). Only the
//! components between start and goal are collected.
//!
//! A *block* is a maximal subgraph without an articulation point. A hike cannot return to a block
//! that it has left, so it crosses a fixed chain of blocks, each independently, and enters no
//! other:
//!
//! ```text
//!          ┌─┬─┐   ┌─┐
//! start ───┴─┼─┴───┴─┴─── goal
//!          ┌─┴─┐
//!          └───┘   never entered
//! ```

use super::junction_graph::{Graph, NONE};
use super::port::Port;
use super::reduce::Reduced;
use super::route::JunctionPortMask;
use crate::context::{Deadline, Poller};
use crate::limits::Stop;

/// The peak of a decomposition: a copy of the graph, its blocks (which repeat the articulation
/// points), one block during reduction, the search with three index lists, and a route whose
/// vector doubles.
pub(crate) const BYTES_PER_JUNCTION: usize = 3 * Graph::BYTES_PER_JUNCTION
    + Reduced::PEAK_BYTES_PER_JUNCTION
    + size_of::<Visit>()
    + 3 * size_of::<u32>()
    + 2 * size_of::<JunctionPortMask>();

/// One block of the chain.
pub(crate) enum Block {
    /// One corridor, by the port on the start's side.
    Bridge(Port),
    /// Its start and goal are where hikes enter and leave.
    Biconnected(Graph),
}

#[derive(Clone, Copy)]
struct Visit {
    /// The index in the preorder of the depth-first search.
    discovery_index: u32,
    /// The lowest discovery index that a corridor from this junction's subtree reaches.
    low_link: u32,
    /// The port by which the search entered.
    entrance: Port,
    /// The first junction that the search met in the block of that corridor.
    first_in_block: u32,
    unvisited_ports: u8,
}

/// The blocks between start and goal, or `None` if they are not connected.
pub(crate) fn find_block_chain(
    graph: &Graph,
    deadline: &Deadline,
) -> Result<Option<Vec<Block>>, Stop> {
    let (mut visits, order) = search_depth_first(graph, deadline)?;
    if visits[graph.goal].discovery_index == NONE {
        return Ok(None);
    }
    let get_parent = |visit: Visit| graph.neighbour(visit.entrance);
    // Each block's junctions form a list, which starts at its first.
    let mut next_member = vec![NONE; graph.len()];
    for &junction in &order[1..] {
        let (current, parent_visit) =
            (visits[junction as usize], visits[get_parent(visits[junction as usize])]);
        if current.low_link < parent_visit.discovery_index {
            let first = parent_visit.first_in_block;
            visits[junction as usize].first_in_block = first;
            next_member[junction as usize] =
                std::mem::replace(&mut next_member[first as usize], junction);
        }
    }

    let mut blocks = Vec::new();
    let (mut members, mut index_map) = (order, vec![0; graph.len()]);
    let (mut exit, mut poller) = (graph.goal, Poller::new(deadline));
    while exit != graph.start {
        poller.poll()?;
        let first = visits[exit].first_in_block;
        let visit = visits[first as usize];
        let entry = get_parent(visit);
        if visit.low_link > visits[entry].discovery_index {
            blocks.push(Block::Bridge(graph.opposite(visit.entrance)));
        } else {
            let next =
                |&junction: &u32| Some(next_member[junction as usize]).filter(|&next| next != NONE);
            members.clear();
            members.extend(std::iter::successors(Some(first), next).chain([entry as u32]));
            members.sort_unstable();
            blocks.push(Block::Biconnected(graph.subgraph(
                &members,
                [entry, exit],
                &mut index_map,
            )));
        }
        exit = entry;
    }
    Ok(Some(blocks))
}

/// Searches depth first from the start. Also returns the junctions in preorder.
fn search_depth_first(graph: &Graph, deadline: &Deadline) -> Result<(Vec<Visit>, Vec<u32>), Stop> {
    let create_visit = |junction: usize, discovery_index, entrance| {
        let unvisited_ports = graph.junctions[junction].ports;
        Visit {
            discovery_index,
            low_link: discovery_index,
            entrance,
            first_in_block: junction as u32,
            unvisited_ports,
        }
    };
    let mut visits: Vec<_> =
        Vec::from_fn(graph.len(), |junction| create_visit(junction, NONE, Port::default()));
    let mut order = Vec::with_capacity(graph.len());
    let mut junction = graph.start;
    visits[junction] = create_visit(junction, 0, Port::default());
    order.push(junction as u32);
    let mut poller = Poller::new(deadline);
    loop {
        poller.poll()?;
        if let Some(port) = Port::iter_mask(junction, visits[junction].unvisited_ports).next() {
            visits[junction].unvisited_ports &= !port.bit();
            let (opposite, next) = (graph.opposite(port), graph.neighbour(port));
            if visits[next].discovery_index == NONE {
                visits[next] = create_visit(next, order.len() as u32, opposite);
                visits[next].unvisited_ports &= !opposite.bit();
                order.push(next as u32);
                junction = next;
            } else {
                visits[junction].low_link =
                    visits[junction].low_link.min(visits[next].discovery_index);
            }
        } else if junction == graph.start {
            break;
        } else {
            let parent = graph.neighbour(visits[junction].entrance);
            visits[parent].low_link = visits[parent].low_link.min(visits[junction].low_link);
            junction = parent;
        }
    }
    Ok((visits, order))
}
