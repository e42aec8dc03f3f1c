//! A hike in terms of corridors, and the junction numbers that the output uses.

use day23::{Corridor, Point2D, Trails};

/// The number of `junction`, counted from 1 in reading order.
pub(crate) fn get_junction_number(trails: &Trails, junction: Point2D) -> usize {
    trails.decision_points.partition_point(|&other| other <= junction)
}

/// The tiles from each junction of a hike to the next, or to where it ends.
pub(crate) fn split_at_junctions<'a>(
    trails: &'a Trails,
    mut hike: &'a [Point2D],
) -> impl Iterator<Item = &'a [Point2D]> {
    std::iter::from_fn(move || {
        let is_junction = |tile| trails.decision_points.binary_search(tile).is_ok();
        let steps = hike.get(1..).filter(|rest| !rest.is_empty())?;
        let last = steps.iter().position(is_junction).map_or(steps.len(), |index| index + 1);
        let segment = &hike[..=last];
        hike = &hike[last..];
        Some(segment)
    })
}

/// For each corridor, whether `hike` uses it.
pub(crate) fn mark_used_corridors(trails: &Trails, hike: &[Point2D]) -> Vec<bool> {
    let mut is_used = vec![false; trails.corridors.len()];
    for segment in split_at_junctions(trails, hike) {
        for (end, next) in
            [(segment[0], segment[1]), (segment[segment.len() - 1], segment[segment.len() - 2])]
        {
            let first = trails.corridors.partition_point(|corridor| corridor.from < end);
            let is_match =
                |corridor: &Corridor| corridor.from == end && end.step(corridor.facing) == next;
            if let Some(index) = trails.corridors[first..].iter().take(4).position(is_match) {
                is_used[first + index] = true;
            }
        }
    }
    is_used
}

/// The directions that the slopes permit, as in `explain`.
pub(crate) fn describe_directions(corridor: &Corridor) -> &'static str {
    match (corridor.forwards, corridor.backwards) {
        (true, true) => "two-way",
        (true, false) => "one-way",
        (false, _) => "closed",
    }
}
