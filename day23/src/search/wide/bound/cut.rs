//! Inequalities on the boundary edges of a set of junctions. Every hike satisfies them, but a
//! fractional solution may not.
//!
//! A *subtour-elimination* cut (Dantzig, Fulkerson and Johnson, 1954) surrounds a set with neither
//! start nor goal. A hike need not visit every junction, so one junction inside is the anchor: a
//! hike either skips the anchor or crosses the boundary twice.
//!
//! A *blossom* cut (Edmonds, 1965) uses that a hike crosses a boundary an even number of times, or
//! an odd number if exactly one of start and goal is inside. Its *teeth* are a subset of the
//! boundary edges with the other parity. No hike uses exactly those, so it omits a tooth or uses
//! another boundary edge.
//!
//! Both require a minimum number of *crossings*, where a tooth counts as crossed if it is omitted.
//! The excess is the slack, which is even for a hike.

use crate::graph::Port;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Cut {
    /// A blossom has none.
    pub(crate) anchor: Option<u32>,
    /// Each corridor's port on the inside, the teeth first.
    pub(crate) ports: Vec<Port>,
    pub(crate) tooth_count: u32,
}

impl Cut {
    /// The teeth, and the other ports.
    #[inline(always)]
    pub(crate) fn split_ports(&self) -> (&[Port], &[Port]) {
        self.ports.split_at(self.tooth_count as usize)
    }

    /// The slack of a fractional solution, given its value for each port (`used`) and each junction (`visited`).
    #[inline(always)]
    pub(crate) fn compute_slack(&self, used: &[f32], visited: impl Fn(usize) -> f32) -> f32 {
        let (teeth, others) = self.split_ports();
        let sum_usage = |ports: &[Port]| ports.iter().map(|&port| used[port]).sum::<f32>();
        let required_crossings = self.anchor.map_or(1.0, |anchor| 2.0 * visited(anchor as usize));
        self.tooth_count as f32 - sum_usage(teeth) + sum_usage(others) - required_crossings
    }
}
