//! Length perturbation, which moves the last gaps of a hike together in a maze of narrow passages.
//!
//! A hike that covers nearly every tile skips tiles in pairs, one of each checkerboard colour, and
//! can absorb a pair only where the two are adjacent. In a room that soon happens by chance. In
//! passages two tiles wide a gap can move only along the hike, and a random walk there takes very
//! long. So ties are broken by position along the hike, which moves every gap towards one end.
//!
//! Without it, a maze of the real shape with every tile doubled loses its proof.

use crate::graph::Graph;
use crate::search::wide::hike;

/// Lengths are perturbed only if the hike is within this many steps of the upper bound.
const MAX_GAP: u32 = 16;
/// The weight of one step. Each of its ends adds a perturbation of up to [`MAX_PERTURBATION`].
const STEP_WEIGHT: u32 = 1024;
const MAX_PERTURBATION: u32 = 32;

/// Whether the mean degree is below 3.5, there are no slopes, and perturbed lengths cannot
/// overflow.
pub(super) fn is_applicable(graph: &Graph) -> bool {
    let total: u64 = graph.all_ports().map(|port| u64::from(graph.length(port))).sum();
    let fits_in_u32 = total * u64::from(STEP_WEIGHT + 2 * MAX_PERTURBATION) < u64::from(u32::MAX);
    2 * graph.all_ports().count() < 7 * graph.len() && graph.is_two_way() && fits_in_u32
}

pub(super) fn is_gap_small(length: u32, upper_bound: u32) -> bool {
    upper_bound - length <= MAX_GAP
}

/// The graph with lengths that favour the junctions early, or late, in the hike that uses `ports`.
pub(super) fn perturb_lengths(graph: &Graph, ports: &[u8], favours_early: bool) -> Graph {
    let mut perturbations = vec![0; graph.len()];
    for (rank, exit) in hike::iter_exits(graph, ports).enumerate() {
        let lateness = (MAX_PERTURBATION as usize * rank / graph.len()) as u32;
        let skipped_neighbours = graph
            .ports(exit.junction())
            .map(|port| graph.neighbour(port))
            .filter(|&junction| ports[junction] == 0);
        for junction in skipped_neighbours.chain([exit.junction(), graph.neighbour(exit)]) {
            perturbations[junction] =
                if favours_early { MAX_PERTURBATION - lateness } else { lateness };
        }
    }
    let mut perturbed = graph.clone();
    for port in graph.all_ports() {
        let weight =
            STEP_WEIGHT + perturbations[port.junction()] + perturbations[graph.neighbour(port)];
        perturbed.add_corridor(port, graph.opposite(port), graph.length(port) * weight, true);
    }
    perturbed
}
