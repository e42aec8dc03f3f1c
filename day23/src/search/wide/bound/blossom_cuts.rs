//! Separation of blossom cuts, by the odd-component heuristic.
//!
//! The fractionally used corridors form connected components. Every boundary edge of a component is
//! nearly used or nearly unused, and if the number of used ones has the wrong parity, they are the
//! teeth of a violated cut. Unlike Padberg and Rao's method this misses some cuts, but it takes
//! linear time.
//!
//! Without these cuts, `generate --shape field --size 62` loses its proof.

use itertools::Itertools;

use super::cut::Cut;
use crate::graph::{Graph, Port};

/// A corridor is fractional if its value is at least this far from 0 and from 1. Each margin is
/// tried.
const MARGINS: [f32; 3] = [0.05, 0.15, 0.3];
/// The minimum violation of a cut that is returned.
const TOLERANCE: f32 = 0.1;

/// `used` has a value from 0 to 1 for each port. A cut may be returned more than once.
pub(crate) fn find_violated_cuts(graph: &Graph, used: &[f32]) -> Vec<Cut> {
    let (mut cuts, mut members) = (Vec::new(), Vec::new());
    for margin in MARGINS {
        let is_fractional = |&port: &Port| (margin..1.0 - margin).contains(&used[port]);
        // For each junction, the root of its component.
        let mut components = vec![usize::MAX; graph.len()];
        for root in 0..graph.len() {
            members.clear();
            members.extend((components[root] == usize::MAX).then_some(root));
            components[root] = components[root].min(root);
            let mut queue_index = 0;
            while let Some(&junction) = members.get(queue_index) {
                for next in
                    graph.ports(junction).filter(is_fractional).map(|port| graph.neighbour(port))
                {
                    members.extend(
                        (std::mem::replace(&mut components[next], root) != root).then_some(next),
                    );
                }
                queue_index += 1;
            }
            // The degree and port constraints already cover a single junction.
            if members.len() > 1 {
                let boundary = members
                    .iter()
                    .flat_map(|&junction| graph.ports(junction))
                    .filter(|&port| components[graph.neighbour(port)] != root);
                let ports = boundary.sorted_by_key(|&port| (used[port] < 0.5, port)).collect_vec();
                let tooth_count = ports.partition_point(|&port| used[port] >= 0.5);
                let is_odd = (tooth_count
                    + members.iter().filter(|&&junction| graph.is_terminal(junction)).count())
                    % 2
                    == 1;
                let cut = Cut { anchor: None, ports, tooth_count: tooth_count as u32 };
                cuts.extend(
                    (is_odd && cut.compute_slack(used, |_| 0.0) < -TOLERANCE).then_some(cut),
                );
            }
        }
    }
    cuts
}
