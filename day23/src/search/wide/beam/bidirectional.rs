//! Bidirectional beam search: two beams, from opposite ends of an order, that together prove more
//! than one of twice the size. It borrows meeting in the middle from bidirectional heuristic
//! search, but both beams run to the far end, and only their bounds are combined.
//!
//! A beam holds the states within some margin of reduced cost. Alone, it needs a margin as large
//! as the whole gap between bound and hike, since a hike could spend all of that in the first few
//! rows. But no hike spends more than half in *both* halves:
//!
//! ```text
//! forwards ──►  first half │ second half  ◄── backwards
//!              dropped: ≥ a│ dropped: ≥ b      in the half where each starts
//!         ≥ late_b ◄───────┼───────► ≥ late_a  in the other
//! ```
//!
//! If neither beam finds a longest hike, each has dropped one, early or late. A dropped hike costs
//! at least what it had cost when it was dropped, and all longest hikes cost the same. So that is
//! at least the least of three terms:
//!
//! 1. Both drop early: `a + b`. A beam may have swapped the start of a longest hike for another as
//!    long with the same mates, but the start that one beam drops still fits the end that the other
//!    drops, and the two make a longest hike. Their costs add up because both beams leave the
//!    shares at the middle alone, and count each crossing of a cut in one half only.
//! 2. The forward beam drops late: `late_a`, and also what the backward beam says alone, which is
//!    `min(b, late_b)`. These costs overlap, so only the larger counts.
//! 3. The same the other way round.
//!
//! With one beam alone, `generate --size 18` takes twice as long.

use super::sweep::Beam;
use crate::context::Context;
use crate::limits::Stop;
use crate::search::wide::bound::dual::Dual;
use crate::search::wide::hike::Hike;
use crate::search::wide::threads;

/// Below this many states in total, a second thread costs more than it saves.
const MIN_PARALLEL_STATES: usize = 50_000;

/// The best hike found, and a fixed-point upper bound on the hikes of at least `min_length` that were missed.
pub(crate) fn sweep(beam: Beam, context: &Context) -> Result<(Option<Hike>, i64), Stop> {
    let Beam { graph, order, middle, .. } = beam;
    let reversed: Vec<u32> = order.iter().rev().copied().collect();
    let second_half_length = order.len() - middle;
    let mut shared = beam.dual.clone();
    shared.reparametrise(graph, &order[..middle]);
    shared.reparametrise(graph, &reversed[..second_half_length]);

    let run_beam = |order: &[u32], middle: usize| {
        let mut dual = shared.clone();
        dual.reparametrise(graph, &order[middle..]);
        let mut result = Beam { order, middle, dual: &dual, ..beam }.sweep(context)?;
        // Counted from the shared bound, which may be a little higher than this beam's own.
        result.min_dropped_cost[1] += shared.bound - dual.bound;
        Ok(result)
    };
    let is_parallel = beam.capacity * order.len() >= MIN_PARALLEL_STATES;
    let (forwards, backwards) = threads::join(
        is_parallel,
        || run_beam(order, middle),
        || run_beam(&reversed, second_half_length),
    );
    let (forwards, backwards) = (forwards?, backwards?);

    let ([a, late_a], [b, late_b]) = (forwards.min_dropped_cost, backwards.min_dropped_cost);
    let min_missed_cost = (a + b).min(late_a.max(b.min(late_b))).min(late_b.max(a.min(late_a)));
    let best = forwards.best.into_iter().chain(backwards.best).max_by_key(|hike| hike.length);
    Ok((best, shared.bound - min_missed_cost))
}

/// The position in `order` at which `hike` has incurred half of its reduced costs, within the
/// middle half of the order.
pub(crate) fn find_middle(order: &[u32], dual: &Dual, hike: &Hike) -> usize {
    let costs = order
        .iter()
        .map(|&junction| dual.reduced_cost(junction as usize, hike.ports[junction as usize]));
    let mut remaining_cost = costs.clone().sum::<i64>() / 2;
    let is_in_first_half = |cost: &i64| {
        remaining_cost -= cost;
        remaining_cost > 0
    };
    costs.take_while(is_in_first_half).count().clamp(order.len() / 4, order.len() * 3 / 4)
}
