//! Local search over junction orders.
//!
//! Select a window around a wide position of the order, move a connected cluster of junctions to
//! one end of the window, and rebuild the rest. The change is kept unless it increases the cost.
//!
//! Without it, `generate --shape braided --loops 600` is 8 times as slow.

use std::collections::VecDeque;
use std::ops::Range;

use super::builder::{OrderBuilder, for_each_neighbour};
use crate::context::{Deadline, Poller};
use crate::graph::Graph;
use crate::limits::Stop;
use crate::search::wide::random::Random;

/// The tournament sizes for the centre of a window, and for the first junction of a cluster.
const PEAK_SAMPLE_COUNT: usize = 6;
const SEED_SAMPLE_COUNT: usize = 8;

/// A junction of an order, and the width of the frontier after it.
pub(super) type OrderEntry = (u32, i32);

/// The approximate number of states for each frontier width, fitted to full sweeps of mazes.
static STATES_BY_WIDTH: [f64; 256] = {
    let (mut states, mut width) = ([4.0; 256], 4);
    while width < states.len() {
        states[width] = states[width - 1] * 2.2;
        width += 1;
    }
    states
};

pub(super) fn estimate_state_count(order: &[OrderEntry]) -> f64 {
    order
        .iter()
        .map(|&(_, width)| STATES_BY_WIDTH[(width as usize).min(STATES_BY_WIDTH.len() - 1)])
        .sum()
}

/// Rebuilds windows of `order` until their sizes add up to `work`.
pub(super) fn improve_locally(
    graph: &Graph,
    order: &mut [OrderEntry],
    work: usize,
    random: &mut Random,
    deadline: &Deadline,
) -> Result<(), Stop> {
    let mut positions = vec![0; graph.len()];
    let mut builder = OrderBuilder::new(graph);
    for (position, &(junction, _)) in order.iter().enumerate() {
        positions[junction as usize] = position;
        builder.add_junction(junction as usize);
    }
    let (mut members, mut queue, mut work_done) = (Vec::new(), VecDeque::new(), 0);
    let mut poller = Poller::every(128, deadline);
    while work_done < work {
        poller.poll()?;
        let peak = random
            .select_by_tournament(PEAK_SAMPLE_COUNT, order.len(), |position| -order[position].1);
        let radius = (order[peak].1 as usize * 3 / 4 + 1) << random.gen_below(3);
        let window @ Range { start, end } = &(peak.saturating_sub(random.gen_below(radius))
            ..order.len().min(peak + 2 + random.gen_below(radius)));
        let get_width_before =
            |position: usize| position.checked_sub(1).map_or(0, |last| order[last].1);
        members.clear();
        members.extend(order[window.clone()].iter().map(|&(junction, _)| junction as usize));
        work_done += members.len();

        let is_reversed = random.gen_below(2) == 1;
        if is_reversed {
            members.reverse();
            builder
                .restart(get_width_before(*end), &members, |junction| positions[junction] >= *end);
        } else {
            builder.restart(get_width_before(*start), &members, |junction| {
                positions[junction] < *start
            });
        }
        let seed_index = random.select_by_tournament(SEED_SAMPLE_COUNT, members.len(), |index| {
            builder.get_width_delta(members[index])
        });
        let cluster_size = 1 + random.gen_below(members.len());
        queue.clear();
        queue.push_back(members[seed_index]);
        while let Some(junction) = queue.pop_front().filter(|_| builder.order.len() < cluster_size)
        {
            let before = builder.order.len();
            builder.add_junction(junction);
            for &(junction, _) in &builder.order[before..] {
                for_each_neighbour(graph, junction as usize, |next| queue.push_back(next));
            }
        }
        members.iter().for_each(|&junction| builder.add_junction(junction));
        if is_reversed {
            // Each junction needs the width on its other side.
            let mut width = get_width_before(*end);
            builder.order.iter_mut().for_each(|entry| std::mem::swap(&mut entry.1, &mut width));
            builder.order.reverse();
        }

        if estimate_state_count(&builder.order) <= estimate_state_count(&order[window.clone()]) {
            order[window.clone()].copy_from_slice(&builder.order);
            window.clone().for_each(|position| positions[order[position].0 as usize] = position);
        }
    }
    Ok(())
}
