//! Planning paths on a net without walls, over only the edges that the solver crosses correctly.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use day22::{Facing, Instruction, Orientation, Point2D};

use super::probe::Path;
use crate::seams::{Edge, NetView};

/// The cost of a move along the border of a face, relative to an inner move. Border lanes are where
/// edge conditions misfire, so they are used only if they are the target.
const BORDER_MOVE_COST: usize = 4;

/// A path, and the orientation at its end.
#[derive(Clone, Debug)]
pub(super) struct Route {
    pub(super) path: Path,
    pub(super) end: Orientation,
}

pub(super) struct Router<'a> {
    pub(super) net: NetView<'a>,
    /// The edges that a route may cross on its way to a target.
    pub(super) trusted_edges: Vec<Edge>,
    /// The tiles that a route must avoid.
    pub(super) walls: Vec<Point2D>,
}

impl Route {
    pub(super) fn new(start: Orientation) -> Self {
        Self { path: Path::default(), end: start }
    }

    /// Each facing in which the next move can start, with the turn before it.
    fn list_turns(&self) -> Vec<(Option<Instruction>, Facing)> {
        let facing = self.end.facing;
        if self.path.0.is_empty() {
            return vec![(None, facing)];
        }
        vec![(Some(Instruction::Right), facing.right()), (Some(Instruction::Left), facing.left())]
    }

    fn append_move(&self, turn: Option<Instruction>, count: i32, end: Orientation) -> Self {
        let path = turn.map_or_else(
            || Path::from_count(count),
            |turn| self.path.clone().append_move(turn, count),
        );
        Self { path, end }
    }
}

/// Two lanes that are not at a corner or mirror images of each other, as far as `side` allows.
pub(super) fn get_inner_lanes(side: i32) -> [i32; 2] {
    let first = (side / 4).max(1).min(side - 1);
    [first, (first + (side / 7).max(1)).min(side - 1)]
}

impl Router<'_> {
    /// Extends `route` so that its last move passes `exit`, and continues for `extra_steps`.
    /// That move starts at least one step before `exit` if `needs_approach`.
    ///
    /// This is Dijkstra's algorithm over the tiles whose row and column are both in a few lanes.
    pub(super) fn extend_route(
        &self,
        route: &Route,
        exit: Orientation,
        extra_steps: i32,
        needs_approach: bool,
    ) -> Option<Route> {
        let side = self.net.cube.side();
        let lanes =
            [0, get_inner_lanes(side)[0], side / 2, exit.location.x % side, exit.location.y % side];
        let lanes = BTreeSet::from_iter(lanes.into_iter().flat_map(|lane| [lane, side - 1 - lane]));
        let mut routes = vec![route.clone()];
        let (mut queue, mut visited) = (BinaryHeap::from([Reverse((0, 0))]), BTreeSet::new());
        while let Some(Reverse((cost, index))) = queue.pop() {
            let route = routes[index].clone();
            if !visited.insert((route.end.location, route.end.facing, route.path.0.is_empty())) {
                continue;
            }
            for (turn, facing) in route.list_turns() {
                let start = Orientation { facing, ..route.end };
                let distance_to =
                    |facing| self.net.count_steps_to_edge(Orientation { facing, ..start });
                let is_border = distance_to(facing.left()) == 0 || distance_to(facing.right()) == 0;
                for (count, end) in self.list_stops(start, &lanes) {
                    if end == exit && count + extra_steps <= side && (count > 0 || !needs_approach)
                    {
                        let end = (0..extra_steps).fold(end, |from, _| self.net.step(from));
                        return Some(route.append_move(turn, count + extra_steps, end));
                    }
                    if count > 0 && !visited.contains(&(end.location, end.facing, false)) {
                        queue.push(Reverse((
                            cost + if is_border { BORDER_MOVE_COST } else { 1 },
                            routes.len(),
                        )));
                        routes.push(route.append_move(turn, count, end));
                    }
                }
            }
        }
        None
    }

    /// `start`, and each orientation in `lanes` that one move from it can reach, with its count.
    fn list_stops(
        &self,
        start: Orientation,
        lanes: &BTreeSet<i32>,
    ) -> impl Iterator<Item = (i32, Orientation)> {
        let side = self.net.cube.side();
        let find_next_stop = move |&(count, from): &(i32, Orientation)| {
            let steps_to_edge = self.net.count_steps_to_edge(from);
            let Some(lane) = lanes.range(..steps_to_edge).next_back() else {
                let is_trusted = self.trusted_edges.contains(&self.net.get_edge_ahead(from));
                let entry = self.net.step(from);
                return (is_trusted && !self.walls.contains(&entry.location))
                    .then_some((count + 1, entry));
            };
            let location = from.location + from.facing.offset() * (steps_to_edge - lane);
            let is_on_segment = |wall: &Point2D| {
                from.location.distance(*wall) + wall.distance(location)
                    == from.location.distance(location)
            };
            (!self.walls.iter().any(is_on_segment))
                .then_some((count + steps_to_edge - lane, Orientation { location, ..from }))
        };
        std::iter::successors(Some((0, start)), find_next_stop)
            .take_while(move |&(count, _)| count <= side)
    }
}
