//! The Lagrangian dual: an upper bound on the longest hike that also gives the reduced cost of each choice.
//!
//! Split each corridor's length into two *shares*, one for each end. A hike's length is then the
//! sum, over all junctions, of the shares of the ports that it uses there. If every junction
//! chooses its best ports independently, the sum is an upper bound. The difference between a
//! junction's best choice and another is that choice's *reduced cost*. This is dual decomposition,
//! with one subproblem per junction.
//!
//! Independent choices may form cycles, which a [`Cut`] forbids. Add the cut's multiplier for each
//! crossing, and subtract it for each required crossing: this lowers the value of the cycle, but of
//! no hike.
//!
//! ```text
//! length = bound − Σ reduced costs of its choices − Σ multiplier × the cut's slack
//! ```
//!
//! This holds for *any* shares and multipliers, and [`Dual`] sums them in integers. The
//! floating-point code of [`lp`](super::lp) only searches for good values, so its rounding can
//! weaken the bound but never invalidate it.

use super::cut::Cut;
use crate::graph::{Graph, Port};

/// Shares, costs and bounds are in fixed point: this many units are one step.
pub(crate) const FIXED_POINT_SCALE: i64 = 1 << 16;

#[derive(Clone)]
pub(crate) struct Dual {
    /// For each port. The two of a corridor add up to its length and its multipliers.
    shares: Vec<i64>,
    /// For each junction, the value of skipping it.
    skip_rewards: Vec<i64>,
    /// For each junction, the value of its best choice.
    best_values: Vec<i64>,
    /// Each with its multiplier, which is positive.
    pub(crate) cuts: Vec<(Cut, i64)>,
    /// The part of the bound that no choice affects.
    constant: i64,
    /// The upper bound, in fixed point.
    pub(crate) bound: i64,
}

impl Dual {
    /// Shares, prices and cut terms for four ports; a skip reward and a best value.
    pub(crate) const BYTES_PER_JUNCTION: usize = (3 * 4 + 2) * size_of::<i64>();

    /// `port_prices` determine how each corridor's length is split between its two ports.
    pub(crate) fn new(graph: &Graph, port_prices: &[i64], cuts: Vec<(Cut, i64)>) -> Self {
        let (mut cut_terms, mut skip_rewards) = (vec![0; 4 * graph.len()], vec![0; graph.len()]);
        let mut constant = 0;
        for (cut, multiplier) in &cuts {
            let (teeth, others) = cut.split_ports();
            teeth.iter().for_each(|&port| cut_terms[port] -= multiplier);
            others.iter().for_each(|&port| cut_terms[port] += multiplier);
            constant +=
                multiplier * (i64::from(cut.tooth_count) - 1 - i64::from(cut.anchor.is_some()));
            cut.anchor
                .into_iter()
                .for_each(|anchor| skip_rewards[anchor as usize] += 2 * multiplier);
        }
        let mut shares = vec![0; 4 * graph.len()];
        for port in graph.all_ports().filter(|&port| port < graph.opposite(port)) {
            let opposite = graph.opposite(port);
            let total = i64::from(graph.length(port)) * FIXED_POINT_SCALE
                + cut_terms[port]
                + cut_terms[opposite];
            shares[port] = (total + port_prices[port] - port_prices[opposite]) / 2;
            shares[opposite] = total - shares[port];
        }
        let mut dual =
            Self { shares, skip_rewards, best_values: Vec::new(), cuts, constant, bound: 0 };
        dual.recompute_bound(graph);
        dual
    }

    /// The checkerboard bound. A hike alternates between the two colours of tiles, so the rarer
    /// colour limits its length. As a dual solution, the junctions of one colour get both halves of
    /// each adjacent step. A large room with a few trees (`--shape field --size 400 --forest 0.0001`)
    /// needs it, because the LP converges too slowly there.
    pub(crate) fn from_checkerboard(graph: &Graph) -> Self {
        let depths = graph.compute_tree_depths();
        let create_for_colour = |colour| {
            let port_prices = depths
                .iter()
                .flat_map(|depth| [FIXED_POINT_SCALE * i64::from(depth % 2 == colour); 4]);
            Self::new(graph, &port_prices.collect::<Vec<_>>(), Vec::new())
        };
        create_for_colour(i64::from(create_for_colour(0).bound > create_for_colour(1).bound))
    }

    /// Moves shares among the junctions of `order`, so that a sweep incurs each cost early.
    ///
    /// In reverse order, each junction is made indifferent to the corridors that arrive at it. That
    /// never raises the bound, and makes `generate --size 18` two to three times as fast.
    pub(crate) fn reparametrise(&mut self, graph: &Graph, order: &[u32]) {
        let mut is_earlier = vec![false; graph.len()];
        order.iter().for_each(|&junction| is_earlier[junction as usize] = true);
        for junction in order.iter().rev().map(|&junction| junction as usize) {
            is_earlier[junction] = false;
            for port in graph.ports(junction).filter(|&port| is_earlier[graph.neighbour(port)]) {
                let mut best_values = [None, None];
                graph.for_each_port_choice(junction, |ports| {
                    let with_port = usize::from(ports & port.bit() != 0);
                    best_values[with_port] =
                        best_values[with_port].max(Some(self.get_port_set_value(junction, ports)));
                });
                if let [Some(without), Some(with)] = best_values {
                    self.shares[port] -= with - without;
                    self.shares[graph.opposite(port)] += with - without;
                }
            }
        }
        self.recompute_bound(graph);
    }

    /// The reduced cost of using exactly `ports` at `junction`.
    pub(crate) fn reduced_cost(&self, junction: usize, ports: u8) -> i64 {
        self.best_values[junction] - self.get_port_set_value(junction, ports)
    }

    fn get_port_set_value(&self, junction: usize, ports: u8) -> i64 {
        if ports == 0 {
            self.skip_rewards[junction]
        } else {
            Port::iter_mask(junction, ports).map(|port| self.shares[port]).sum()
        }
    }

    fn recompute_bound(&mut self, graph: &Graph) {
        let find_best_value = |junction| {
            let mut best = None;
            graph.for_each_port_choice(junction, |ports| {
                best = best.max(Some(self.get_port_set_value(junction, ports)));
            });
            // A start or goal with no usable port leaves no hike, and then any bound holds.
            best.unwrap_or(0)
        };
        self.best_values = (0..graph.len()).map(find_best_value).collect();
        self.bound = self.best_values.iter().sum::<i64>() + self.constant;
    }
}
