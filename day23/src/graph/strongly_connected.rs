//! Splitting a graph with slopes into strongly connected components, by Tarjan's algorithm
//! (*Depth-first search and linear graph algorithms*, 1972). The goal's exits are ignored, and
//! components that do not lead to the goal are left out.
//!
//! Within a component every junction leads to every other. A hike that leaves one cannot return.

use super::junction_graph::{Graph, NONE};
use super::port::Port;
use crate::context::{Deadline, Poller};
use crate::limits::Stop;

/// The components that lie on a path from start to goal.
pub(crate) struct Components {
    /// Their junctions, component by component, the goal's first and the start's last.
    pub(crate) members: Vec<u32>,
    /// For each junction, where its component starts in `members`, or [`NONE`].
    component_of: Vec<u32>,
}

impl Components {
    pub(crate) fn find(graph: &Graph, deadline: &Deadline) -> Result<Self, Stop> {
        let mut components = Self { members: Vec::new(), component_of: vec![NONE; graph.len()] };
        // 1 + a junction's index in `stack`; 0 before its visit, and NONE once its component is
        // complete.
        let mut stack_positions = vec![0; graph.len()];
        let mut stack = vec![graph.start as u32];
        let get_exits = |junction: usize| {
            if junction == graph.goal { 0 } else { graph.junctions[junction].exits }
        };
        let mut call_stack = vec![(graph.start as u32, get_exits(graph.start), 1)];
        stack_positions[graph.start] = 1;
        let mut poller = Poller::new(deadline);
        while let Some((junction, unvisited_ports, low_link)) = call_stack.last_mut() {
            poller.poll()?;
            if let Some(port) = Port::iter_mask(*junction as usize, *unvisited_ports).next() {
                *unvisited_ports &= !port.bit();
                let next = graph.neighbour(port);
                if stack_positions[next] == 0 {
                    stack.push(next as u32);
                    stack_positions[next] = stack.len() as u32;
                    call_stack.push((next as u32, get_exits(next), stack_positions[next]));
                } else {
                    *low_link = stack_positions[next].min(*low_link);
                }
                continue;
            }
            let (position, low_link) = (stack_positions[*junction as usize], *low_link);
            call_stack.pop();
            if low_link == position {
                components.add_if_reaching_goal(graph, &stack[position as usize - 1..]);
                stack
                    .drain(position as usize - 1..)
                    .for_each(|member| stack_positions[member as usize] = NONE);
            } else if let Some((_, _, parent_low_link)) = call_stack.last_mut() {
                *parent_low_link = low_link.min(*parent_low_link);
            }
        }
        Ok(components)
    }

    /// Each component's junctions, the goal's first.
    pub(crate) fn iter(&self) -> impl Iterator<Item = &[u32]> {
        self.members
            .chunk_by(|&a, &b| self.component_of[a as usize] == self.component_of[b as usize])
    }

    /// Whether the corridor at `port` leads to another of the components.
    pub(crate) fn is_between_components(&self, graph: &Graph, port: Port) -> bool {
        ![NONE, self.component_of[port.junction()]]
            .contains(&self.component_of[graph.neighbour(port)])
    }

    fn add_if_reaching_goal(&mut self, graph: &Graph, component: &[u32]) {
        let reaches_goal = |&junction: &u32| {
            junction as usize == graph.goal
                || graph
                    .exits(junction as usize)
                    .any(|port| self.component_of[graph.neighbour(port)] != NONE)
        };
        if component.iter().any(reaches_goal) {
            for &junction in component {
                self.component_of[junction as usize] = self.members.len() as u32;
            }
            self.members.extend(component);
        }
    }
}
