//! The frontier sweep of `docs/a-long-walk.md` in its simplest form: part 2, without any optimisation.
//!
//! Usage: `frontier_sweep < FILE`. It prints the states after each junction, and then the answer.

use std::collections::{BTreeMap, BTreeSet};
use std::io;

use day23::{Point2D, Puzzle};
use itertools::Itertools;

/// One end of a path fragment.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum End {
    Start,
    /// A corridor from a processed junction to an unprocessed one. `index` separates parallel ones.
    Corridor {
        from: usize,
        to: usize,
        index: usize,
    },
    Goal,
}

/// All that the rest of the sweep needs to know about a partial hike: the ends of its fragments.
type State = BTreeSet<[End; 2]>;

/// The state after connecting `ends` through a junction, unless no hike can contain that.
fn connect_ends(state: &State, ends: &[End]) -> Option<State> {
    // A hike uses two corridors of a junction, or none.
    let &[first, second] = ends else { return ends.is_empty().then(|| state.clone()) };
    let mut state = state.clone();
    // An end that belongs to no fragment yet is its own other end.
    let mut remove_fragment =
        |end| match state.extract_if(.., |fragment| fragment.contains(&end)).next() {
            Some([left, right]) => {
                if left == end {
                    right
                } else {
                    left
                }
            }
            None => end,
        };
    let mut joined = [remove_fragment(first), remove_fragment(second)];
    // Connecting the two ends of one fragment would close a cycle.
    if joined[0] == second {
        return None;
    }
    joined.sort();
    state.insert(joined);
    Some(state)
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let puzzle: Puzzle = io::read_to_string(io::stdin())?.parse()?;
    let (maze, trails) = (puzzle.maze(), puzzle.trails());
    let get_number = |tile: Point2D| trails.decision_points.partition_point(|&other| other <= tile);

    // For each state, the length of the longest partial hike that has it.
    let mut lengths = BTreeMap::from([(State::new(), 0)]);
    for (junction, &tile) in (1..).zip(&trails.decision_points) {
        let leaving = trails.corridors.iter().enumerate().filter_map(|(index, corridor)| {
            let [first, second] = [corridor.from, corridor.to].map(get_number);
            let (from, to) = (first.min(second), first.max(second));
            (from == junction && to > from)
                .then_some((End::Corridor { from, to, index }, corridor.length))
        });
        let terminals = [(maze.start(), End::Start), (maze.goal(), End::Goal)];
        let terminals =
            terminals.into_iter().filter(|&(terminal, _)| terminal == tile).map(|(_, end)| end);

        let mut next_lengths = BTreeMap::new();
        for ((state, length), chosen) in lengths.iter().cartesian_product(leaving.powerset()) {
            let arriving = state
                .iter()
                .flatten()
                .copied()
                .filter(|end| matches!(end, End::Corridor { to, .. } if *to == junction));
            let ends = arriving.chain(terminals.clone()).chain(chosen.iter().map(|&(end, _)| end));
            if let Some(next_state) = connect_ends(state, &ends.collect_vec()) {
                let next_length = length + chosen.iter().map(|(_, length)| length).sum::<u32>();
                let best = next_lengths.entry(next_state).or_insert(0);
                *best = next_length.max(*best);
            }
        }
        lengths = next_lengths;
        print_states(junction, &lengths);
    }
    let complete_hike = State::from([[End::Start, End::Goal]]);
    println!("Part 2: {}", lengths.get(&complete_hike).ok_or("there is no hike")?);
    Ok(())
}

fn print_states(junction: usize, lengths: &BTreeMap<State, u32>) {
    let format_end = |end| match end {
        End::Start => "start".into(),
        End::Corridor { from, to, .. } => format!("{from}→{to}"),
        End::Goal => "goal".into(),
    };
    println!("after junction {junction}");
    for (state, length) in lengths {
        let fragments = state.iter().map(|ends| format!("({})", ends.map(format_end).join(", ")));
        println!("  {:26}length {length}", fragments.format(" ").to_string());
    }
}
