//! Testing the 14 seams and the 10 joins within the net.
//!
//! A *tour* tests several crossings in one run. Only if it fails are they probed one at a time. A
//! probe crosses one untested edge, so its password shows where the solver enters the next face.

use anyhow::Result;
use day22::faults::Fault;
use day22::{Instruction, Orientation, Point2D};
use itertools::Itertools;

use super::prober::Prober;
use crate::diagnose::analysis::is_explained;
use crate::diagnose::evidence::{CrossingKind, EdgeFailure, Observation};
use crate::diagnose::probe::{Path, Probe, Walls};
use crate::diagnose::router::{Route, Router, get_inner_lanes};
use crate::seams::{Edge, NetView};

/// The runs that are kept for confirmation or bisection.
const RESERVED_RUN_COUNT: usize = 16;
/// After this many failed controls the fault is not at the edges, and testing them stops.
const MAX_FAILED_CONTROL_COUNT: usize = 3;

pub(super) struct EdgeProber<'p, 'a, 'r> {
    prober: &'p mut Prober<'a, 'r>,
    router: Router<'a>,
    known_faults: Vec<Fault>,
    start: Route,
    failed_control_count: usize,
}

impl<'p, 'a, 'r> EdgeProber<'p, 'a, 'r> {
    pub(super) fn new(
        prober: &'p mut Prober<'a, 'r>,
        net: NetView<'a>,
        known_faults: Vec<Fault>,
    ) -> Self {
        let start = Route::new(prober.builder.get_start(&known_faults));
        // Probes keep the walls before the start.
        let tiles = net.puzzle.board().tiles().map(|(tile, _)| tile);
        let walls = tiles
            .take_while(|&tile| tile < net.puzzle.start().location.min(start.end.location))
            .collect();
        let router = Router { net, trusted_edges: Vec::new(), walls };
        Self { prober, router, known_faults, start, failed_control_count: 0 }
    }

    pub(super) fn test_all_edges(mut self) -> Result<()> {
        let net = self.router.net;
        let (mut untested, joins): (Vec<_>, Vec<_>) =
            NetView::list_edges().partition(|&edge| net.is_seam(edge));
        self.router.trusted_edges.clone_from(&joins);
        let crossings = joins
            .iter()
            .map(|&edge| (self.get_inner_exit(edge), CrossingKind::Continue))
            .collect_vec();
        if !self.passes_tour(&crossings, "the joins within the net")? {
            self.router.trusted_edges.clear();
            untested.splice(..0, joins);
        }
        // A correct edge makes the face behind it reachable.
        let is_reachable = |prober: &Self, edge| {
            prober
                .plan_crossing(&prober.start, prober.get_inner_exit(edge), CrossingKind::Enter)
                .is_some()
        };
        while self.can_continue()
            && let Some(index) = untested.iter().position(|&edge| is_reachable(&self, edge))
        {
            let edge = untested.remove(index);
            if self.test_edge(edge)? {
                self.router.trusted_edges.push(edge);
            }
        }
        self.prober.evidence.correct_edges.clone_from(&self.router.trusted_edges);
        self.test_walls_behind_seams()
    }

    fn can_continue(&self) -> bool {
        self.failed_control_count < MAX_FAILED_CONTROL_COUNT
            && self.prober.runner.has_runs_left(RESERVED_RUN_COUNT)
    }

    fn get_inner_exit(&self, edge: Edge) -> Orientation {
        self.router.net.get_exit(edge, get_inner_lanes(self.router.net.cube.side())[0])
    }

    /// Returns whether `edge` is correct in an inner lane and, for a seam, at both corners.
    fn test_edge(&mut self, edge: Edge) -> Result<bool> {
        let (net, inner) = (self.router.net, self.get_inner_exit(edge));
        let corners =
            [0, net.cube.side() - 1].map(|lane| (net.get_exit(edge, lane), CrossingKind::Enter));
        let mut crossings = vec![(inner, CrossingKind::Continue)];
        crossings.extend(corners.into_iter().filter(|_| net.is_seam(edge)));
        if self.passes_tour(&crossings, &edge.to_string())? {
            return Ok(true);
        }
        crossings.insert(0, (inner, CrossingKind::Enter));
        for (exit, kind) in crossings {
            if self.record_failure(exit, kind)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn test_walls_behind_seams(mut self) -> Result<()> {
        let net = self.router.net;
        let continues_wrongly = self
            .prober
            .evidence
            .edge_failures
            .iter()
            .filter(|failure| failure.kind == CrossingKind::Continue);
        let entered = self
            .router
            .trusted_edges
            .iter()
            .copied()
            .chain(continues_wrongly.map(|failure| failure.edge));
        let seams = entered.filter(|&edge| net.is_seam(edge));
        let crossings =
            seams.map(|edge| (self.get_inner_exit(edge), CrossingKind::Blocked)).collect_vec();
        // The probes reach each seam through the net where they can, and so cross no other.
        if self.router.trusted_edges.iter().filter(|&&edge| !net.is_seam(edge)).count() == 10 {
            self.router.trusted_edges.retain(|&edge| !net.is_seam(edge));
        }
        if !crossings.is_empty()
            && self.can_continue()
            && !self.passes_tour(&crossings, "walls behind the seams")?
        {
            for (exit, kind) in crossings {
                if self.can_continue() {
                    self.record_failure(exit, kind)?;
                }
            }
        }
        Ok(())
    }

    /// Extends `route` by one crossing of `kind` at `exit`.
    fn plan_crossing(&self, route: &Route, exit: Orientation, kind: CrossingKind) -> Option<Route> {
        let (net, side) = (self.router.net, self.router.net.cube.side());
        let extra_steps = if kind == CrossingKind::Continue { (side - 2).clamp(1, 3) } else { 1 };
        let mut route = (self.router.extend_route(route, exit, extra_steps, true))
            .or_else(|| self.router.extend_route(route, exit, extra_steps, false))?;
        if kind == CrossingKind::Blocked {
            return Some(Route { end: exit, ..route });
        }
        // Turning shows a facing that is lost after the step over the edge.
        let turned = Orientation { facing: route.end.facing.right(), ..route.end };
        if kind == CrossingKind::Continue && net.count_steps_to_edge(turned) > 0 {
            route = Route {
                path: route.path.append_move(Instruction::Right, 1),
                end: net.step(turned),
            };
        }
        (!self.router.walls.contains(&net.step(exit).location)).then_some(route)
    }

    /// The probe that makes `crossings` in order, if there is a route.
    fn plan_probe(
        &mut self,
        crossings: &[(Orientation, CrossingKind)],
        walls: Walls,
    ) -> Option<Probe> {
        let blocked = crossings.iter().filter(|(_, kind)| *kind == CrossingKind::Blocked);
        let added_walls: Vec<Point2D> =
            blocked.map(|&(exit, _)| self.router.net.step(exit).location).collect();
        let fixed_wall_count = self.router.walls.len();
        self.router.walls.extend(&added_walls);
        let route = crossings.iter().try_fold(self.start.clone(), |route, &(exit, kind)| {
            self.plan_crossing(&route, exit, kind)
        });
        self.router.walls.truncate(fixed_wall_count);
        let is_start_open = !added_walls.contains(&self.router.net.puzzle.start().location);
        Some(Probe {
            added_walls,
            ..self.create_probe(route.filter(|_| is_start_open)?.path, walls)
        })
    }

    fn create_probe(&self, path: Path, walls: Walls) -> Probe {
        Probe { known_faults: self.known_faults.clone(), ..Probe::new(path, walls) }
    }

    fn is_correct(&self, observation: &Observation) -> bool {
        is_explained(self.prober.builder, observation, &self.known_faults)
    }

    fn passes_tour(
        &mut self,
        crossings: &[(Orientation, CrossingKind)],
        description: &str,
    ) -> Result<bool> {
        let Some(probe) = self.plan_probe(crossings, Walls::OffPath) else { return Ok(false) };
        Ok(self
            .prober
            .run_probe(probe, description)?
            .is_some_and(|observation| self.is_correct(&observation)))
    }

    fn observe_crossing(
        &mut self,
        exit: Orientation,
        kind: CrossingKind,
    ) -> Result<Option<Observation>> {
        let description = self.router.net.get_edge_ahead(exit).to_string();
        let probe = self.plan_probe(&[(exit, kind)], Walls::OffPathAndEdges);
        Ok(probe.map(|probe| self.prober.run_probe(probe, &description)).transpose()?.flatten())
    }

    /// Probes one crossing. If it fails, records that with its controls and returns true.
    fn record_failure(&mut self, exit: Orientation, kind: CrossingKind) -> Result<bool> {
        let observation = self.observe_crossing(exit, kind)?;
        let Some(observation) = observation.filter(|observation| !self.is_correct(observation))
        else {
            return Ok(false);
        };
        let (net, has_number) = (self.router.net, observation.result.printed.is_some());
        let edge = net.get_edge_ahead(exit);
        let mut control_paths = Vec::new();
        // For the other kinds, the probe that only enters has passed, and is the control.
        if kind == CrossingKind::Enter {
            let approach = observation.probe.path.clone().adjust_last_count(-1);
            control_paths.extend(
                Some(approach).filter(|path| path.0.last() != Some(&Instruction::Forward(0))),
            );
        }
        if !has_number {
            // A crash may depend on the final tile, as with an assertion on the answer.
            let end = if kind == CrossingKind::Blocked { exit } else { net.step(exit) };
            let arrival = Orientation {
                facing: if kind == CrossingKind::Blocked {
                    end.facing
                } else {
                    end.facing.opposite()
                },
                ..end
            };
            control_paths.extend(
                self.router.extend_route(&self.start, arrival, 0, true).map(|route| route.path),
            );
        }
        let mut controls = Vec::new();
        for path in control_paths {
            let probe = self.create_probe(path, Walls::OffPathAndEdges);
            controls.extend(self.prober.run_probe(probe, &format!("a control for {edge}"))?);
        }
        let passes_controls = controls.iter().all(|control| self.is_correct(control));
        self.failed_control_count += usize::from(!passes_controls);

        let mut second_lane = None;
        if passes_controls
            && has_number
            && kind == CrossingKind::Enter
            && exit == self.get_inner_exit(edge)
        {
            let second_exit = net.get_exit(edge, get_inner_lanes(net.cube.side())[1]);
            second_lane = self
                .observe_crossing(second_exit, kind)?
                .map(|second| (second_exit, second.result));
        }
        let failure = EdgeFailure {
            edge,
            exit,
            kind,
            observation,
            controls,
            second_lane,
            confirmation: None,
        };
        self.prober.evidence.edge_failures.push(failure);
        Ok(true)
    }
}
