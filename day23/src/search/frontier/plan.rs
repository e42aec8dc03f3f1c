//! Planning a sweep: the order of the junctions, and the slot of each corridor.
//!
//! A junction can be processed when no other corridor lies between those that arrive at it. Its
//! leaving corridors replace them, in the order in which they surround it. The narrowest order is
//! NP-hard to find, so the choice is greedy: the junction that widens the frontier least, nearest to
//! the previous one. On a lattice that runs along one side, and then back and forth row by row.

use common::ones;

use super::tables::SLOT_COUNT;
use crate::context::{Context, MemoryReservation, Poller, try_reserve_capacity};
use crate::graph::{Graph, Port};
use crate::limits::Stop;

/// What a slot holds after a step.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Output {
    Empty,
    /// A link of length 0, which passes a fragment's end on to a later step.
    Link,
    /// The corridor that leaves by this port.
    Corridor(Port),
}

#[derive(Clone, Copy)]
pub(super) enum Step {
    /// A junction of up to four ports: the contents of `slot` and `slot + 1` arrive, and `outputs`
    /// leave.
    Connect { slot: u8, outputs: [Output; 2] },
    /// Drops the states that use more than two of the slots in this mask. A junction with three
    /// arriving or three leaving corridors takes several steps, and may still be visited only once.
    LimitDegree(u8),
}

pub(super) struct Plan<'a> {
    /// The ports of the start, whose corridors are in the first slots.
    pub(super) first_ports: [Option<Port>; 4],
    pub(super) steps: Vec<Step>,
    /// The mask of the slots that lead to the goal after the last step.
    pub(super) goal_slots: u8,
    pub(super) reservation: MemoryReservation<'a>,
}

/// The most steps for one junction: three leaving corridors, each of two after shifting the others.
const MAX_STEPS_PER_JUNCTION: usize = 2 * SLOT_COUNT;

/// The junction that an empty slot leads to.
const NO_JUNCTION: u32 = u32::MAX;

struct Planner<'a> {
    graph: &'a Graph,
    /// The direction in which ports follow each other from left to right: 1 or 3 quarter turns.
    rotation: usize,
    /// For each slot, the junction that its corridor leads to. The last entry is padding.
    targets: [u32; SLOT_COUNT + 1],
    /// For each slot, the direction of the port at which its corridor arrives.
    entrances: [u8; SLOT_COUNT + 1],
    /// The mask of the slots that are not empty.
    occupied_slots: u8,
    /// The left slot of the latest step.
    cursor: usize,
    plan: Plan<'a>,
}

/// A plan for a reduced `graph`, if one is found. That requires the start and the goal on one face.
pub(super) fn create_plan<'a>(
    graph: &'a Graph,
    context: &'a Context,
) -> Result<Option<Plan<'a>>, Stop> {
    let mut poller = Poller::new(&context.deadline);
    // The outer face may lie before any port of the start, and either side may be the short one.
    for first_port in graph.ports(graph.start) {
        for rotation in [1, 3] {
            let mut planner = Planner::new(graph, first_port, rotation, context);
            while let Some(arriving_slots) = planner.select_junction() {
                poller.poll()?;
                planner.reserve_steps()?;
                planner.add_junction(arriving_slots);
            }
            planner.plan.goal_slots = planner.find_slots(graph.goal as u32);
            if planner.plan.goal_slots == planner.occupied_slots {
                return Ok(Some(planner.plan));
            }
        }
    }
    Ok(None)
}

impl<'a> Planner<'a> {
    fn new(graph: &'a Graph, first_port: Port, rotation: usize, context: &'a Context) -> Self {
        let reservation = context.memory.record_allocated(0);
        let mut planner = Self {
            graph,
            rotation,
            targets: [NO_JUNCTION; _],
            entrances: [0; _],
            occupied_slots: 0,
            cursor: SLOT_COUNT,
            plan: Plan { first_ports: [None; 4], steps: Vec::new(), goal_slots: 0, reservation },
        };
        for (slot, port) in planner.iter_ports(graph.start, first_port.direction(), 0).enumerate() {
            planner.plan.first_ports[slot] = Some(port);
            planner.set_slot(slot, Output::Corridor(port));
        }
        planner
    }

    /// The ports of `junction` that are not in the mask `excluded`, in rotation from `direction`.
    #[inline(always)]
    fn iter_ports(
        &self,
        junction: usize,
        direction: usize,
        excluded: u8,
    ) -> impl Iterator<Item = Port> + use<> {
        let (ports, rotation) = (self.graph.junctions[junction].ports & !excluded, self.rotation);
        (0..4)
            .map(move |index| Port::new(junction, (direction + index * rotation) % 4))
            .filter(move |port| ports & port.bit() != 0)
    }

    /// The mask of the slots that lead to `junction`.
    #[inline(always)]
    fn find_slots(&self, junction: u32) -> u8 {
        let matches = self.targets.iter().enumerate();
        matches.fold(0, |mask, (slot, &target)| mask | u8::from(target == junction) << slot)
    }

    /// The slots that lead to the next junction. The goal is never processed.
    #[inline(always)]
    fn select_junction(&self) -> Option<u8> {
        let free_count = SLOT_COUNT as i32 - self.occupied_slots.count_ones() as i32;
        let (mut remaining_slots, mut best) = (self.occupied_slots, None);
        while let Some(first) = remaining_slots.lowest_one() {
            let junction = self.targets[first as usize];
            let slots = self.find_slots(junction);
            remaining_slots &= !slots;
            let span = (u8::MAX >> slots.leading_zeros()) & (u8::MAX << first);
            let degree = self.graph.junctions[junction as usize].ports.count_ones();
            let growth = degree as i32 - 2 * slots.count_ones() as i32;
            let cost = 32 * growth + (2 * first as i32 - 2 * self.cursor as i32 - 1).abs();
            if span & self.occupied_slots == slots
                && growth <= free_count
                && junction as usize != self.graph.goal
                && best.is_none_or(|(best_cost, _)| cost <= best_cost)
            {
                best = Some((cost, slots));
            }
        }
        best.map(|(_, slots)| slots)
    }

    #[inline(always)]
    fn reserve_steps(&mut self) -> Result<(), Stop> {
        let Plan { steps, reservation, .. } = &mut self.plan;
        if steps.capacity() - steps.len() < MAX_STEPS_PER_JUNCTION {
            let capacity = (2 * steps.capacity()).max(64);
            reservation.grow_to(capacity * size_of::<Step>())?;
            try_reserve_capacity(steps, capacity)?;
        }
        Ok(())
    }

    /// Replaces the corridors in `arriving_slots` with the other corridors of their junction.
    #[inline(always)]
    fn add_junction(&mut self, arriving_slots: u8) {
        let (first, last) =
            (arriving_slots.trailing_zeros() as usize, arriving_slots.ilog2() as usize);
        let entrances =
            ones(arriving_slots.into()).fold(0, |mask, slot| mask | 1 << self.entrances[slot]);
        let mut ports = self
            .iter_ports(self.targets[first] as usize, self.entrances[first].into(), entrances)
            .map(Output::Corridor);
        let [left, middle, right] = [(); 3].map(|()| ports.next().unwrap_or(Output::Empty));
        if first < last {
            if arriving_slots.count_ones() > 2 {
                self.plan.steps.push(Step::LimitDegree(arriving_slots));
            }
            (first..last - 1).for_each(|slot| self.connect(slot, [Output::Empty, Output::Link]));
            // A single corridor leaves on the side where the sweep continues.
            let is_rightward = middle == Output::Empty && last > self.cursor + 1;
            self.connect(last - 1, if is_rightward { [middle, left] } else { [left, middle] });
        } else if right == Output::Empty {
            let slot = self.free_adjacent_slot(first);
            self.connect(slot, [left, middle]);
        } else {
            let slot = self.free_adjacent_slot(first);
            self.connect(slot, [left, Output::Link]);
            let slot = self.free_adjacent_slot(slot + 1);
            self.connect(slot, [middle, right]);
            self.plan.steps.push(Step::LimitDegree(0b111 << (slot - 1)));
        }
    }

    /// Shifts corridors towards the nearest empty slot until one beside `slot` is empty, and returns
    /// the left of those two.
    fn free_adjacent_slot(&mut self, slot: usize) -> usize {
        let empty_slots = ones((!self.occupied_slots % (1 << SLOT_COUNT)).into());
        let empty = empty_slots.min_by_key(|empty| empty.abs_diff(slot));
        let empty = empty.expect("a junction is selected only if its corridors fit");
        if empty > slot {
            (slot + 1..empty)
                .rev()
                .for_each(|left| self.shift(left, [Output::Empty, Output::Link]));
            slot
        } else {
            (empty..slot - 1).for_each(|left| self.shift(left, [Output::Link, Output::Empty]));
            slot - 1
        }
    }

    /// Swaps a corridor with an empty slot.
    fn shift(&mut self, slot: usize, outputs: [Output; 2]) {
        self.targets.swap(slot, slot + 1);
        self.entrances.swap(slot, slot + 1);
        self.connect(slot, outputs);
    }

    #[inline(always)]
    fn connect(&mut self, slot: usize, outputs: [Output; 2]) {
        self.plan.steps.push(Step::Connect { slot: slot as u8, outputs });
        self.set_slot(slot, outputs[0]);
        self.set_slot(slot + 1, outputs[1]);
        self.cursor = slot;
    }

    #[inline(always)]
    fn set_slot(&mut self, slot: usize, output: Output) {
        self.occupied_slots |= 1 << slot;
        match output {
            Output::Empty => {
                self.targets[slot] = NO_JUNCTION;
                self.occupied_slots ^= 1 << slot;
            }
            Output::Link => {}
            Output::Corridor(port) => {
                let entrance = self.graph.opposite(port);
                self.targets[slot] = entrance.junction() as u32;
                self.entrances[slot] = entrance.direction() as u8;
            }
        }
    }
}
