//! Running a plan: one array holds the best length of each state, and is updated in place.

use common::ones;

use super::plan::{Output, Plan, Step, create_plan};
use super::tables::{State, TABLES, Transitions};
use crate::context::{Context, Poller};
use crate::graph::{Graph, JunctionPortMask, Port, Reduced, Route};
use crate::limits::Stop;
use crate::search::subproblem::LinearResult;

/// The length of a state that no partial hike has. Such a state stays negative, because all
/// corridors together are shorter than 2^31. Each of fewer than 2^28 junctions adds this fewer than
/// 16 times, so nothing overflows.
const UNREACHABLE: i64 = -(1 << 31);

/// The best length of each [`State`].
struct Lengths([i64; 256]);

/// The choices of one step, from which the route is traced back. Each has a bit for each transition.
#[derive(Clone, Copy, Default)]
struct Decisions {
    /// Whether the extended fragment ended in the right slot.
    extensions: u64,
    /// Whether the join improved its result.
    joins: u64,
}

/// The longest route if slopes are ignored. It has port masks only if `needs_port_masks`.
pub(crate) fn find_longest_route(
    reduced: &Reduced,
    needs_port_masks: bool,
    context: &Context,
) -> Result<LinearResult, Stop> {
    let graph = &reduced.graph;
    let Some(mut plan) = create_plan(graph, context)? else {
        return Ok(LinearResult::NotApplicable);
    };
    let decision_count = if needs_port_masks { plan.steps.len() } else { 0 };
    // A step adds at most one corridor to the route on average, as two masks in a vector that doubles.
    let step_bytes = size_of::<Decisions>() + 4 * size_of::<JunctionPortMask>();
    plan.reservation.grow_by(decision_count * step_bytes)?;
    let mut history = vec![Decisions::default(); decision_count];

    let mut lengths = Lengths([UNREACHABLE; _]);
    for (port, state) in plan.first_ports.iter().flatten().zip(TABLES.single_fragment_states) {
        lengths.0[usize::from(state)] = graph.length(*port).into();
    }
    let mut poller = Poller::new(&context.deadline);
    for (index, &step) in plan.steps.iter().enumerate() {
        poller.poll()?;
        match step {
            Step::Connect { slot, outputs } => {
                let transitions = &TABLES.transitions[usize::from(slot)];
                let added_lengths = outputs.map(|output| match output {
                    Output::Empty => UNREACHABLE,
                    Output::Link => 0,
                    Output::Corridor(port) => graph.length(port).into(),
                });
                // The copy that discards its decisions is compiled without them.
                match history.get_mut(index) {
                    Some(decisions) => *decisions = lengths.connect(transitions, added_lengths),
                    None => _ = lengths.connect(transitions, added_lengths),
                }
            }
            Step::LimitDegree(slots) => lengths.limit_degree(slots),
        }
    }

    let final_states = ones(plan.goal_slots.into()).map(|slot| TABLES.single_fragment_states[slot]);
    let best = final_states.map(|state| (lengths.0[usize::from(state)], state)).max();
    Ok(LinearResult::Solved(best.filter(|&(length, _)| length >= 0).map(|(length, state)| {
        if needs_port_masks {
            trace_route(graph, &plan, &history, state)
        } else {
            Route { length: length as u64, port_masks: Vec::new() }
        }
    })))
}

impl Lengths {
    /// Applies a [`Step::Connect`] whose outputs have `added_lengths`.
    #[inline(always)]
    fn connect(&mut self, transitions: &Transitions, added_lengths: [i64; 2]) -> Decisions {
        let (lengths, mut decisions) = (&mut self.0, Decisions::default());
        for (index, states) in transitions.extensions.iter().enumerate() {
            let [left, right] = states.map(usize::from);
            decisions.extensions |= u64::from(lengths[right] > lengths[left]) << index;
            let length = lengths[left].max(lengths[right]);
            lengths[left] = length + added_lengths[0];
            lengths[right] = length + added_lengths[1];
        }
        // Openings come first: a junction that joins two fragments cannot also start one.
        for states in &transitions.openings {
            let [unused, opened] = states.map(usize::from);
            lengths[opened] = lengths[unused] + (added_lengths[0] + added_lengths[1]);
        }
        for (index, states) in transitions.joins.iter().enumerate() {
            let [separate, joined] = states.map(usize::from);
            let length = std::mem::replace(&mut lengths[separate], UNREACHABLE);
            decisions.joins |= u64::from(length > lengths[joined]) << index;
            lengths[joined] = lengths[joined].max(length);
        }
        decisions
    }

    fn limit_degree(&mut self, slots: u8) {
        for (length, used_slots) in self.0.iter_mut().zip(TABLES.used_slots) {
            if (used_slots & slots).count_ones() > 2 {
                *length = UNREACHABLE;
            }
        }
    }
}

/// The route that gave the final `state` its length.
fn trace_route(graph: &Graph, plan: &Plan, history: &[Decisions], mut state: State) -> Route {
    let mut route = Route::default();
    let mut add_if_used = |port: Port, state: State, slot: usize| {
        if TABLES.used_slots[usize::from(state)] >> slot & 1 == 1 {
            route.add_undirected_corridor(graph, port);
        }
    };
    for (&step, &decisions) in plan.steps.iter().zip(history).rev() {
        let Step::Connect { slot, outputs } = step else { continue };
        for (slot, output) in (usize::from(slot)..).zip(outputs) {
            if let Output::Corridor(port) = output {
                add_if_used(port, state, slot);
            }
        }
        state = find_predecessor(state, &TABLES.transitions[usize::from(slot)], decisions);
    }
    for (slot, &port) in plan.first_ports.iter().flatten().enumerate() {
        add_if_used(port, state, slot);
    }
    route
}

/// The state from which a step with `transitions` and `decisions` reached `state`.
fn find_predecessor(state: State, transitions: &Transitions, decisions: Decisions) -> State {
    let Transitions { extensions, openings, joins } = transitions;
    if let Some(index) = extensions.iter().position(|states| states.contains(&state)) {
        return extensions[index][(decisions.extensions >> index & 1) as usize];
    }
    // Of several joins that improved a state, the last one set its length.
    let improving_joins = ones(decisions.joins).map(|index| &joins[index]);
    let transition = openings.iter().chain(improving_joins).filter(|[_, to]| *to == state).last();
    transition.map_or(state, |&[from, _]| from)
}
