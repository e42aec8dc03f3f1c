//! A heuristic for minimum cutwidth: an order whose frontier stays narrow.
//!
//! It builds many orders that run between two distant landmarks, and distributes
//! [`local_search`](super::local_search) among the best of them by successive halving.

use itertools::Itertools;

use super::builder::OrderBuilder;
use super::local_search::{OrderEntry, estimate_state_count, improve_locally};
use crate::context::Deadline;
use crate::graph::Graph;
use crate::limits::Stop;
use crate::search::wide::random::Random;

const LANDMARK_COUNT: usize = 6;
/// The maximum number of orders in successive halving.
const MAX_CANDIDATE_ORDERS: usize = 16;

pub(crate) struct CutwidthOptimizer {
    /// The best order so far, and its cost.
    best: (f64, Vec<OrderEntry>),
    /// For each landmark, the distance to every junction.
    landmarks: Vec<Vec<i32>>,
    random: Random,
}

impl CutwidthOptimizer {
    /// The candidates with two more orders, and the distances from the landmarks.
    pub(crate) const BYTES_PER_JUNCTION: usize =
        (MAX_CANDIDATE_ORDERS + 2) * size_of::<OrderEntry>() + LANDMARK_COUNT * size_of::<i32>();

    pub(crate) fn new(graph: &Graph, random: Random, deadline: &Deadline) -> Result<Self, Stop> {
        let mut landmarks: Vec<Vec<i32>> = Vec::new();
        let from_start = graph.compute_distances(graph.start);
        while landmarks.len() < LANDMARK_COUNT {
            deadline.check()?;
            let get_landmark_distance =
                |&junction: &usize| landmarks.iter().map(|distances| distances[junction]).min();
            let farthest = (0..graph.len())
                .max_by_key(|junction| (get_landmark_distance(junction), from_start[*junction]));
            landmarks.push(graph.compute_distances(farthest.unwrap_or(0)));
        }

        Ok(Self { best: (f64::INFINITY, Vec::new()), landmarks, random })
    }

    pub(crate) fn best_order(&self) -> Vec<u32> {
        self.best.1.iter().map(|&(junction, _)| junction).collect()
    }

    /// The slots that the best order needs in either direction. The virtual corridor occupies two
    /// while both or neither of its ends are processed.
    pub(crate) fn count_slots(&self, graph: &Graph) -> usize {
        let mut terminal_count = 0;
        let slots = self.best.1.iter().map(|&(junction, width)| {
            terminal_count += usize::from(graph.is_terminal(junction as usize));
            width as usize + if terminal_count == 1 { 0 } else { 2 }
        });
        slots.max().unwrap_or(0)
    }

    /// The estimated mean layer size of a full sweep.
    pub(crate) fn estimate_states_per_junction(&self) -> usize {
        (self.best.0 / self.best.1.len() as f64) as usize
    }

    /// Improves the order for about as long as building `effort` orders takes. `effort` is at least 2.
    pub(crate) fn improve(
        &mut self,
        graph: &Graph,
        effort: usize,
        deadline: &Deadline,
    ) -> Result<(), Stop> {
        let mut candidates = vec![self.best.clone()];
        let retain_best = |candidates: &mut Vec<(f64, _)>, count| {
            candidates.sort_by(|a, b| a.0.total_cmp(&b.0));
            candidates.truncate(count);
        };
        for _ in 0..effort / 2 {
            deadline.check()?;
            let order = self.build_order_between_landmarks(graph);
            candidates.push((estimate_state_count(&order), order));
            retain_best(&mut candidates, (effort / 64).clamp(1, MAX_CANDIDATE_ORDERS));
        }
        // Each iteration gives the better half twice the work.
        let iteration_count = candidates.len().ilog2() as usize + 1;
        for _ in 0..iteration_count {
            let count = candidates.len();
            let work = effort * graph.len() / iteration_count / count;
            for (cost, order) in &mut candidates {
                improve_locally(graph, order, work, &mut self.random, deadline)?;
                *cost = estimate_state_count(order);
            }
            retain_best(&mut candidates, count.div_ceil(2));
        }
        self.best = candidates.swap_remove(0);
        Ok(())
    }

    fn build_order_between_landmarks(&mut self, graph: &Graph) -> Vec<OrderEntry> {
        let from = self.random.gen_below(LANDMARK_COUNT);
        let to = (from + 1 + self.random.gen_below(LANDMARK_COUNT - 1)) % LANDMARK_COUNT;
        let [from, to, third] =
            [from, to, self.random.gen_below(LANDMARK_COUNT)].map(|index| &self.landmarks[index]);
        let skew = (self.random.gen_below(17) as i64 - 8) * self.random.gen_below(3) as i64 + 1;
        let get_key = |junction: usize| {
            64 * i64::from(from[junction] - to[junction]) + skew * i64::from(third[junction])
        };
        let keys = (0..graph.len()).map(|junction| (get_key(junction) << 28) + junction as i64);
        let mut builder = OrderBuilder::new(graph);
        keys.sorted_unstable().for_each(|key| builder.add_junction(key as usize % (1 << 28)));
        builder.order
    }
}
