//! The stages of a sweep: the slot of each corridor, and the moves at each junction.

use common::ones;

use crate::graph::{Graph, Port};

/// One choice of ports at a junction, which may be to skip it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Move {
    /// The junction's ports that it uses.
    pub(crate) ports: u8,
    /// Of the slots that lead to the junction, exactly these must be in use.
    pub(crate) required_slots: u64,
    /// The two slots to connect. If they are the same, the mates stay as they are.
    pub(crate) slots: (u8, u8),
    /// The length of the corridors that it starts.
    pub(crate) added_length: u32,
}

/// The step of a sweep that processes one junction.
#[derive(Clone, Copy)]
pub(crate) struct Stage<'a> {
    graph: &'a Graph,
    pub(crate) junction: usize,
    /// The slots that lead to the junction.
    pub(crate) arriving: u64,
    /// The ports whose corridors lead to unprocessed junctions.
    pub(crate) leaving: u8,
    /// The slot of each port, and last that of the virtual corridor.
    pub(crate) slots: [u8; 5],
}

/// The stages of a sweep whose frontier fits 64 slots. Each corridor gets the lowest available slot.
pub(crate) fn iter_stages<'a>(
    graph: &'a Graph,
    order: &'a [u32],
) -> impl Iterator<Item = Stage<'a>> {
    const UNSET: u8 = u8::MAX;
    let mut port_slots = vec![UNSET; 4 * graph.len()];
    let mut free_slots = u64::MAX << 2;
    order.iter().map(move |&junction| {
        let junction = junction as usize;
        let mut stage = Stage { graph, junction, arriving: 0, leaving: 0, slots: [0; 5] };
        if graph.is_terminal(junction) {
            stage.slots[4] = u8::from(junction == graph.goal);
            stage.arriving = 1 << stage.slots[4];
        }
        for port in graph.ports(junction) {
            let slot = port_slots[port];
            stage.slots[port.direction()] = slot;
            stage.arriving |= 1u64.unbounded_shl(slot.into());
            stage.leaving |= port.bit() * u8::from(slot == UNSET);
        }
        // Reusing an arriving slot leaves the mates unchanged in many moves.
        let mut released_slots = stage.arriving;
        for direction in ones(stage.leaving.into()) {
            let slot =
                if released_slots != 0 { released_slots } else { free_slots }.trailing_zeros();
            (released_slots, free_slots) =
                (released_slots & !(1 << slot), free_slots & !(1 << slot));
            stage.slots[direction] = slot as u8;
            port_slots[graph.opposite(Port::new(junction, direction))] = slot as u8;
        }
        free_slots |= released_slots;
        stage
    })
}

impl Stage<'_> {
    /// Calls `visit` with each move.
    #[inline(always)]
    pub(crate) fn for_each_move(&self, mut visit: impl FnMut(Move)) {
        self.graph.for_each_port_choice(self.junction, |ports| {
            let mut candidate =
                Move { ports, slots: (self.slots[4], self.slots[4]), ..Move::default() };
            if ports.is_power_of_two() {
                candidate.required_slots = 1 << self.slots[4];
            }
            for direction in ones(ports.into()) {
                let is_leaving = self.leaving >> direction & 1;
                candidate.slots = (candidate.slots.1, self.slots[direction]);
                candidate.required_slots |= u64::from(1 - is_leaving) << self.slots[direction];
                candidate.added_length +=
                    u32::from(is_leaving) * self.graph.length(Port::new(self.junction, direction));
            }
            visit(candidate);
        });
    }
}
