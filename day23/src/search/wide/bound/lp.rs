//! The linear relaxation (LP), solved approximately to find a good [`Dual`].
//!
//! Give each corridor a variable `x` and each junction a variable `y`, both from 0 to 1, and
//! maximise `Σ length · x` subject to these constraints:
//!
//! ```text
//! degree   the x at a junction add up to 2y (to 1 at the start and the goal)
//! port     no x at a junction is above its y
//! slope    nor are the x of its one-way corridors in, together; nor those out
//! cut      each cut has its required crossings
//! ```
//!
//! The dual variables give the shares and multipliers. They are found by the primal-dual hybrid
//! gradient method (Chambolle and Pock), with reflection and Halpern anchoring (Lu and Yang's
//! r²HPDHG). It restarts at fixed intervals, and the cuts are updated then. It factors no matrix,
//! and its dual variables are usable whenever it stops.
//!
//! The slope constraints narrow the gap of part 1 in a room with many slopes.

use fearless_simd::{Level, dispatch};
use itertools::{Itertools, izip};
use rustc_hash::FxHashSet;

use super::cut::Cut;
use super::dual::{Dual, FIXED_POINT_SCALE};
use super::{blossom_cuts, subtour_cuts};
use crate::context::Deadline;
use crate::graph::{Graph, Port};
use crate::limits::Stop;

/// Subtour separation visits this many junctions in total, or more in a large graph as the step
/// count grows. That keeps it from costing more than the steps.
const SEPARATION_WORK: usize = 1 << 17;

/// Bounds the memory of the cuts. Each cut counts as its ports plus [`CUT_OVERHEAD_PORTS`].
const MAX_CUT_PORTS_PER_JUNCTION: usize = 24;
const CUT_OVERHEAD_PORTS: usize = 8;
/// Each port of a cut is stored in the relaxation, in a dual solution, and as an event of a sweep.
pub(crate) const CUT_BYTES_PER_JUNCTION: usize = MAX_CUT_PORTS_PER_JUNCTION * 4 * size_of::<Port>();

/// One call of `refine` restarts this often, but at most every [`MIN_RESTART_INTERVAL`] steps.
const RESTART_COUNT: usize = 6;
const MIN_RESTART_INTERVAL: usize = 42;

/// The primal variables (`used`, `visited`) and the dual variables.
#[derive(Clone)]
struct PrimalDualIterate {
    /// For each port; the same at both ends of a corridor.
    used: Vec<f32>,
    visited: Vec<f32>,
    degree_duals: Vec<f32>,
    port_duals: Vec<f32>,
    slope_duals: Vec<f32>,
    multipliers: Vec<f32>,
}

impl PrimalDualIterate {
    fn as_mut_slices(&mut self) -> [&mut [f32]; 6] {
        let Self { used, visited, degree_duals, port_duals, slope_duals, multipliers } = self;
        [used, visited, degree_duals, port_duals, slope_duals, multipliers]
    }
}

pub(crate) struct LinearRelaxation {
    /// The mean length of a corridor, which is the unit of lengths and dual variables.
    scale: f32,
    /// For each port, its corridor's length.
    lengths: Vec<f32>,
    /// For each port, the one at the other end. A missing port is its own.
    opposite_ports: Vec<Port>,
    /// The junction and the ports of each slope constraint.
    slopes: Vec<(usize, u8)>,
    cuts: Vec<Cut>,
    iterate: PrimalDualIterate,
    /// The number of steps so far.
    pub(crate) step_count: usize,
}

/// The diagonal preconditioner: for each primal variable, the inverse of its column sum.
struct PrimalStepSizes {
    used: Vec<f32>,
    visited: Vec<f32>,
}

/// A value for each port, junction by junction.
fn as_junction_chunks(values: &[f32]) -> &[[f32; 4]] {
    values.as_chunks().0
}

fn sum_ports([a, b, c, d]: [f32; 4]) -> f32 {
    (a + c) + (b + d)
}

impl LinearRelaxation {
    /// Three iterates; lengths, opposite ports, step sizes and gradients; a flow with its search;
    /// the cuts; and a dual solution.
    pub(crate) const BYTES_PER_JUNCTION: usize = (3 * 10 + 4 * 4 + 1) * size_of::<f32>()
        + (4 + 4) * size_of::<u32>()
        + CUT_BYTES_PER_JUNCTION
        + Dual::BYTES_PER_JUNCTION;

    pub(crate) fn new(graph: &Graph) -> Self {
        let (junctions, ports) = (graph.len(), 4 * graph.len());
        // A few very long corridors, as a neighbourhood has, must not dominate the scale.
        let mut sorted_lengths: Vec<u32> =
            graph.all_ports().map(|port| graph.length(port)).collect();
        let (count, middle) = (sorted_lengths.len(), sorted_lengths.len() / 2);
        let limit = 8 * u64::from(*sorted_lengths.select_nth_unstable(middle).1);
        let scale = sorted_lengths.iter().map(|&length| limit.min(length.into())).sum::<u64>()
            as f32
            / count as f32;
        let (mut lengths, mut used) = (vec![0.0; ports], vec![0.0; ports]);
        let mut opposite_ports: Vec<_> =
            (0..junctions).flat_map(|junction| Port::iter_mask(junction, 0b1111)).collect();
        for port in graph.all_ports() {
            lengths[port] = graph.length(port) as f32 / scale;
            (opposite_ports[port], used[port]) = (graph.opposite(port), 0.5);
        }
        let visited = (0..junctions)
            .map(|junction| if graph.is_terminal(junction) { 0.5 } else { 1.0 })
            .collect();
        let (degree_duals, port_duals) = (vec![0.5; junctions], vec![0.0; ports]);
        let list_one_way_ports = |junction: usize| {
            let exits = graph.junctions[junction].exits;
            [
                (junction, graph.entrances(junction) & !exits),
                (junction, exits & !graph.entrances(junction)),
            ]
        };
        let inner_junctions = (0..junctions).filter(|&junction| !graph.is_terminal(junction));
        let slopes: Vec<_> = inner_junctions
            .flat_map(list_one_way_ports)
            .filter(|(_, ports)| ports.count_ones() > 1)
            .collect();
        let slope_duals = vec![0.0; slopes.len()];
        let iterate = PrimalDualIterate {
            used,
            visited,
            degree_duals,
            port_duals,
            slope_duals,
            multipliers: Vec::new(),
        };
        Self { scale, lengths, opposite_ports, slopes, cuts: Vec::new(), iterate, step_count: 0 }
    }

    /// Takes about `step_count` steps, with restarts and new cuts in between.
    pub(crate) fn refine(
        &mut self,
        graph: &Graph,
        step_count: usize,
        deadline: &Deadline,
    ) -> Result<(), Stop> {
        let restart_interval =
            (step_count / RESTART_COUNT).max(MIN_RESTART_INTERVAL).min(step_count).max(1);
        self.step_count += step_count;
        let max_set_size =
            (self.step_count / 8).max(restart_interval).max(SEPARATION_WORK / graph.len());
        for _ in 0..step_count / restart_interval {
            dispatch!(Level::new(), _ => self.run_until_restart(graph, restart_interval, deadline))?;
            self.update_cuts(graph, max_set_size, deadline)?;
        }
        Ok(())
    }

    /// The dual variables in fixed point.
    pub(crate) fn to_dual(&self, graph: &Graph) -> Dual {
        // The clamp keeps every sum far from overflow.
        let convert_to_fixed_point = |dual_value: f32| {
            (dual_value.clamp(-256.0, 256.0) * self.scale * FIXED_POINT_SCALE as f32) as i64
        };
        let PrimalDualIterate { degree_duals, port_duals, slope_duals, multipliers, .. } =
            &self.iterate;
        let junctions = izip!(degree_duals, as_junction_chunks(port_duals));
        let mut port_prices: Vec<_> = junctions
            .flat_map(|(own, ports)| ports.map(|port_dual| convert_to_fixed_point(own + port_dual)))
            .collect();
        for (&(junction, ports), &dual_value) in self.slopes.iter().zip(slope_duals) {
            Port::iter_mask(junction, ports)
                .for_each(|port| port_prices[port] += convert_to_fixed_point(dual_value));
        }
        let active_cuts = self
            .cuts
            .iter()
            .zip(multipliers)
            .filter(|&(_, &multiplier)| convert_to_fixed_point(multiplier) > 0);
        let cuts = active_cuts
            .map(|(cut, &multiplier)| (cut.clone(), convert_to_fixed_point(multiplier)))
            .collect();
        Dual::new(graph, &port_prices, cuts)
    }

    #[inline(always)]
    fn run_until_restart(
        &mut self,
        graph: &Graph,
        step_count: usize,
        deadline: &Deadline,
    ) -> Result<(), Stop> {
        let step_sizes = self.compute_step_sizes(graph);
        let (mut anchor_iterate, mut next) = (self.iterate.clone(), self.iterate.clone());
        let mut scratch = vec![0.0; self.opposite_ports.len()];
        for step in 1..=step_count {
            deadline.check()?;
            self.update_primal_variables(&step_sizes, &mut scratch, &mut next);
            self.update_dual_variables(graph, &mut scratch, &mut next);
            let anchor_weight = 1.0 / (step + 1) as f32;
            for (current, next, anchor) in izip!(
                self.iterate.as_mut_slices(),
                next.as_mut_slices(),
                anchor_iterate.as_mut_slices()
            ) {
                for (current, next, anchor) in izip!(current, &*next, &*anchor) {
                    *current =
                        (1.0 - anchor_weight) * (2.0 * next - *current) + anchor_weight * anchor;
                }
            }
        }
        self.iterate = next;
        Ok(())
    }

    fn compute_step_sizes(&self, graph: &Graph) -> PrimalStepSizes {
        let (mut used, mut visited) =
            (vec![f32::INFINITY; self.opposite_ports.len()], vec![6.0; graph.len()]);
        graph.all_ports().for_each(|port| used[port] = 4.0);
        (visited[graph.start], visited[graph.goal]) = (f32::INFINITY, f32::INFINITY);
        let mut add_weight =
            |port: Port| [port, self.opposite_ports[port]].map(|end| used[end] += 1.0);
        for cut in &self.cuts {
            cut.anchor.into_iter().for_each(|anchor| visited[anchor as usize] += 2.0);
            cut.ports.iter().for_each(|&port| _ = add_weight(port));
        }
        for &(junction, ports) in &self.slopes {
            visited[junction] += 1.0;
            Port::iter_mask(junction, ports).for_each(|port| _ = add_weight(port));
        }
        used.iter_mut().chain(&mut visited).for_each(|weight| *weight = weight.recip());
        PrimalStepSizes { used, visited }
    }

    /// A projected gradient step on the primal variables.
    #[inline(always)]
    fn update_primal_variables(
        &self,
        step_sizes: &PrimalStepSizes,
        gradients: &mut [f32],
        next: &mut PrimalDualIterate,
    ) {
        let current = &self.iterate;
        let junctions = izip!(
            as_junction_chunks(&current.port_duals),
            &current.degree_duals,
            &mut next.visited
        );
        for (gradients, (duals, degree_dual, visit)) in
            izip!(gradients.as_chunks_mut().0, junctions)
        {
            *gradients = duals.map(|dual_value| -dual_value - degree_dual);
            *visit = 2.0 * degree_dual + sum_ports(*duals);
        }
        for (cut, multiplier) in self.cuts.iter().zip(&current.multipliers) {
            cut.anchor
                .into_iter()
                .for_each(|anchor| next.visited[anchor as usize] -= 2.0 * multiplier);
            let (teeth, others) = cut.split_ports();
            teeth.iter().for_each(|&port| gradients[port] -= multiplier);
            others.iter().for_each(|&port| gradients[port] += multiplier);
        }
        for (&(junction, ports), dual_value) in self.slopes.iter().zip(&current.slope_duals) {
            next.visited[junction] += dual_value;
            Port::iter_mask(junction, ports).for_each(|port| gradients[port] -= dual_value);
        }
        for (gradient, own, &opposite, length) in
            izip!(&mut next.used, &*gradients, &self.opposite_ports, &self.lengths)
        {
            *gradient = length + (own + gradients[opposite]);
        }
        let used = (&mut next.used, &current.used, &step_sizes.used);
        for (gradients, current, step_sizes) in
            [used, (&mut next.visited, &current.visited, &step_sizes.visited)]
        {
            for (gradient, current, step_size) in izip!(gradients, current, step_sizes) {
                *gradient = (current + step_size * *gradient).clamp(0.0, 1.0);
            }
        }
    }

    /// A projected gradient step on the dual variables, at the extrapolated primal point.
    #[inline(always)]
    fn update_dual_variables(&self, graph: &Graph, used: &mut [f32], next: &mut PrimalDualIterate) {
        let current = &self.iterate;
        for (extrapolated, next, current) in izip!(&mut *used, &next.used, &current.used) {
            *extrapolated = 2.0 * next - current;
        }
        let visited = |junction: usize| 2.0 * next.visited[junction] - current.visited[junction];
        let duals = next.port_duals.as_chunks_mut::<4>().0;
        for (junction, duals, previous, used) in
            izip!(0.., duals, as_junction_chunks(&current.port_duals), as_junction_chunks(used))
        {
            next.degree_duals[junction] =
                current.degree_duals[junction] + (sum_ports(*used) - 2.0 * visited(junction)) / 6.0;
            let limit = if graph.is_terminal(junction) { 1.0 } else { visited(junction) };
            *duals = std::array::from_fn(|direction| {
                (previous[direction] + (used[direction] - limit) / 2.0).max(0.0)
            });
        }
        for (&(junction, ports), dual_value, previous) in
            izip!(&self.slopes, &mut next.slope_duals, &current.slope_duals)
        {
            let excess = Port::iter_mask(junction, ports).map(|port| used[port]).sum::<f32>()
                - visited(junction);
            *dual_value = (previous + excess / (ports.count_ones() + 1) as f32).max(0.0);
        }
        for (cut, multiplier, previous) in
            izip!(&self.cuts, &mut next.multipliers, &current.multipliers)
        {
            let violation = -cut.compute_slack(used, visited);
            *multiplier = (previous + violation / (cut.ports.len() + 2) as f32).max(0.0);
        }
    }

    /// Removes the cuts that have slack and a zero multiplier, and adds violated ones.
    fn update_cuts(
        &mut self,
        graph: &Graph,
        max_set_size: usize,
        deadline: &Deadline,
    ) -> Result<(), Stop> {
        let PrimalDualIterate { used, visited, multipliers, .. } = &mut self.iterate;
        let is_active = |(cut, multiplier): &(Cut, f32)| {
            *multiplier > 0.0 || cut.compute_slack(used, |junction| visited[junction]) < 0.5
        };
        (self.cuts, *multipliers) =
            self.cuts.drain(..).zip(multipliers.drain(..)).filter(is_active).unzip();
        let known: FxHashSet<_> = self.cuts.iter().collect();
        let mut new_cuts =
            subtour_cuts::find_violated_cuts(graph, used, visited, max_set_size, deadline)?;
        new_cuts.extend(blossom_cuts::find_violated_cuts(graph, used).into_iter().unique());
        // Cuts may take no more memory than was reserved for them.
        let mut ports: usize =
            self.cuts.iter().map(|cut| cut.ports.len() + CUT_OVERHEAD_PORTS).sum();
        new_cuts.retain(|cut| {
            let is_new = !known.contains(cut);
            ports += usize::from(is_new) * (cut.ports.len() + CUT_OVERHEAD_PORTS);
            is_new && ports <= MAX_CUT_PORTS_PER_JUNCTION * graph.len()
        });
        self.cuts.extend(new_cuts);
        multipliers.resize(self.cuts.len(), 0.0);
        Ok(())
    }
}
