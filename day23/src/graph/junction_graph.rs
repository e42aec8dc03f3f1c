//! The graph type.
//!
//! A junction has up to four *ports*, one for each direction, and a corridor links two ports.
//! Merging corridors never adds ports to a junction, so the graph fits in flat arrays.

use super::port::Port;

/// The sentinel for a missing junction index or table entry.
pub(super) const NONE: u32 = u32::MAX;

/// A corridor, seen from one of its ports.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Link {
    pub(super) opposite: Port,
    pub(super) length: u32,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Junction {
    /// Its index in the root graph, from which this graph was derived by taking subgraphs.
    pub(crate) root_index: u32,
    /// One bit for each direction that has a corridor.
    pub(crate) ports: u8,
    /// The ports whose corridor can be walked from this end.
    pub(crate) exits: u8,
}

#[derive(Clone, Debug)]
pub(crate) struct Graph {
    pub(crate) junctions: Vec<Junction>,
    /// Indexed by [`Port`].
    pub(super) links: Vec<Link>,
    pub(crate) start: usize,
    pub(crate) goal: usize,
}

impl Graph {
    pub(crate) const BYTES_PER_JUNCTION: usize = size_of::<Junction>() + 4 * size_of::<Link>();

    pub(crate) fn len(&self) -> usize {
        self.junctions.len()
    }

    #[inline(always)]
    pub(crate) fn ports(&self, junction: usize) -> impl Iterator<Item = Port> + use<> {
        Port::iter_mask(junction, self.junctions[junction].ports)
    }

    pub(crate) fn all_ports(&self) -> impl Iterator<Item = Port> {
        (0..self.len()).flat_map(|junction| self.ports(junction))
    }

    #[inline(always)]
    pub(crate) fn exits(&self, junction: usize) -> impl Iterator<Item = Port> + use<> {
        Port::iter_mask(junction, self.junctions[junction].exits)
    }

    /// The port at the other end of the corridor.
    #[inline(always)]
    pub(crate) fn opposite(&self, port: Port) -> Port {
        self.links[port].opposite
    }

    /// The junction at the other end of the corridor.
    #[inline(always)]
    pub(crate) fn neighbour(&self, port: Port) -> usize {
        self.opposite(port).junction()
    }

    #[inline(always)]
    pub(crate) fn length(&self, port: Port) -> u32 {
        self.links[port].length
    }

    #[inline(always)]
    pub(crate) fn is_exit(&self, port: Port) -> bool {
        self.junctions[port.junction()].exits & port.bit() != 0
    }

    #[inline(always)]
    pub(crate) fn is_entrance(&self, port: Port) -> bool {
        self.is_exit(self.opposite(port))
    }

    #[inline(always)]
    pub(crate) fn is_terminal(&self, junction: usize) -> bool {
        junction == self.start || junction == self.goal
    }

    /// The mask of the ports of `junction` whose corridor can be walked towards it.
    #[inline(always)]
    pub(crate) fn entrances(&self, junction: usize) -> u8 {
        self.ports(junction)
            .fold(0, |mask, port| mask | (port.bit() * u8::from(self.is_entrance(port))))
    }

    /// Calls `visit` with each mask of ports that a hike can use at `junction`: one port at the
    /// start or goal, and elsewhere two or none.
    #[inline(always)]
    pub(crate) fn for_each_port_choice(&self, junction: usize, mut visit: impl FnMut(u8)) {
        let Junction { ports, exits, .. } = self.junctions[junction];
        let entrances = self.entrances(junction);
        if self.is_terminal(junction) {
            let usable = if junction == self.start { exits } else { entrances };
            return Port::iter_mask(junction, usable).map(Port::bit).for_each(visit);
        }
        visit(0);
        for pair in [0b0011, 0b0101, 0b0110, 0b1001, 0b1010, 0b1100] {
            if pair & exits != 0
                && pair & entrances != 0
                && pair & ports & (exits | entrances) == pair
            {
                visit(pair);
            }
        }
    }

    /// Whether every corridor can be walked in both directions.
    pub(crate) fn is_two_way(&self) -> bool {
        self.junctions.iter().all(|junction| junction.exits == junction.ports)
    }

    pub(crate) fn without_slopes(&self) -> Self {
        let mut graph = self.clone();
        for junction in &mut graph.junctions {
            junction.exits = junction.ports;
        }
        graph
    }

    /// Adds a corridor between two unused ports. It can always be walked from `from` to `to`.
    pub(crate) fn add_corridor(&mut self, from: Port, to: Port, length: u32, is_two_way: bool) {
        for (port, opposite, is_exit) in [(from, to, true), (to, from, is_two_way)] {
            self.links[port] = Link { opposite, length };
            self.junctions[port.junction()].ports |= port.bit();
            self.junctions[port.junction()].exits |= port.bit() * u8::from(is_exit);
        }
    }

    /// Makes this a root graph, so that routes through its subgraphs refer to its own indices.
    pub(crate) fn reset_root_indices(&mut self) {
        for (index, junction) in (0..).zip(&mut self.junctions) {
            junction.root_index = index;
        }
    }

    /// The subgraph induced by `members`, whose start and goal are `terminals`.
    ///
    /// `index_map` is scratch space with a zero for each junction, and is restored before returning.
    pub(crate) fn subgraph(
        &self,
        members: &[u32],
        terminals: [usize; 2],
        index_map: &mut [u32],
    ) -> Self {
        for (number, &member) in (1..).zip(members) {
            index_map[member as usize] = number;
        }
        let mut links = vec![Link::default(); 4 * members.len()];
        let copy_junction = |(&member, links): (&u32, &mut [Link; 4])| {
            let mut junction = self.junctions[member as usize];
            for port in self.ports(member as usize) {
                match index_map[self.neighbour(port)] {
                    0 => junction.ports &= !port.bit(),
                    number => {
                        let opposite =
                            Port::new(number as usize - 1, self.opposite(port).direction());
                        links[port.direction()] = Link { opposite, length: self.length(port) };
                    }
                }
            }
            Junction { exits: junction.exits & junction.ports, ..junction }
        };
        let junctions = members.iter().zip(links.as_chunks_mut().0).map(copy_junction).collect();
        let [start, goal] = terminals.map(|terminal| index_map[terminal] as usize - 1);
        for &member in members {
            index_map[member as usize] = 0;
        }
        Self { junctions, links, start, goal }
    }
}
