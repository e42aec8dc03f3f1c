//! Removing corridors from the user's maze, for a fault that no lattice has shown.

use common::Grid;
use day23::{Corridor, Error, Limits, Part, Point2D, Puzzle, Tile, Trails};
use itertools::Itertools;

/// With more corridors, trying each of them repeatedly would take too long.
pub(super) const MAX_CORRIDORS: usize = 1000;

/// The number of independent cycles. A solver's time grows exponentially with it.
pub(super) fn count_cycles(puzzle: &Puzzle) -> usize {
    let trails = puzzle.trails();
    (trails.corridors.len() + 1).saturating_sub(trails.decision_points.len())
}

/// Which properties of real inputs `puzzle` lacks.
fn list_irregularities(puzzle: &Puzzle, limits: &Limits) -> [bool; 5] {
    let (maze, Trails { corridors, decision_points }) = (puzzle.maze(), puzzle.trails());
    let ends = corridors
        .iter()
        .map(|corridor| (corridor.from.min(corridor.to), corridor.from.max(corridor.to)));
    let has_corridor = |junction, get_end: fn(&Corridor) -> Point2D| {
        corridors.iter().any(|corridor| get_end(corridor) == junction)
            || [maze.start(), maze.goal()].contains(&junction)
    };
    let has_entry_and_exit = |&junction: &Point2D| {
        has_corridor(junction, |corridor| corridor.from)
            && has_corridor(junction, |corridor| corridor.to)
    };
    [
        !ends.clone().all_unique() || ends.clone().any(|(from, to)| from == to),
        corridors.iter().any(|corridor| corridor.forwards == corridor.backwards),
        !decision_points.iter().all(has_entry_and_exit),
        matches!(puzzle.length(Part::One, limits), Err(Error::NoHike { .. })),
        breaks_perimeter_rule(puzzle, &corridors, limits),
    ]
}

/// Whether part 2 changes if corridors between three-way junctions keep their slopes. In real inputs
/// it does not, and solvers use that to prune.
fn breaks_perimeter_rule(puzzle: &Puzzle, corridors: &[Corridor], limits: &Limits) -> bool {
    let mut marks = puzzle.maze().marks().clone();
    let is_four_way = |junction| list_open_neighbours(puzzle.maze().marks(), junction).len() == 4;
    for corridor in
        corridors.iter().filter(|corridor| is_four_way(corridor.from) || is_four_way(corridor.to))
    {
        for tile in
            corridor.tiles(puzzle.maze()).filter(|&tile| puzzle.maze().tile(tile) != Tile::Path)
        {
            marks[tile] = b'.';
        }
    }
    Puzzle::try_from(marks).is_ok_and(|pruned| {
        pruned.length(Part::One, limits).ok() != puzzle.length(Part::Two, limits).ok()
    })
}

/// Removes corridors from `puzzle` until `cycle_count` cycles remain, or until each removal would
/// add an irregularity that `input` does not have. `seed` selects the corridors.
pub(super) fn remove_cycles(
    mut puzzle: Puzzle,
    input: &Puzzle,
    cycle_count: usize,
    seed: usize,
    limits: &Limits,
) -> Puzzle {
    let (start_time, allowed) = (std::time::Instant::now(), list_irregularities(input, limits));
    let get_remaining_limits = || Limits {
        time: limits.time.map(|time| time.saturating_sub(start_time.elapsed())),
        ..*limits
    };
    let should_stop = || {
        get_remaining_limits().time.is_some_and(|time| time.is_zero())
            || limits.cancel.is_some_and(|flag| flag.load(std::sync::atomic::Ordering::Relaxed))
    };
    let is_regular = |puzzle: &Puzzle| {
        let limits = get_remaining_limits();
        puzzle.length(Part::Two, &limits).is_ok()
            && list_irregularities(puzzle, &limits)
                .into_iter()
                .zip(allowed)
                .all(|(is_present, is_allowed)| is_allowed || !is_present)
    };
    for iteration in 0..count_cycles(&puzzle).saturating_sub(cycle_count) {
        let mut corridors = puzzle.trails().corridors;
        let offset = (seed + 1) * (iteration + 7) * 7919 % corridors.len().max(1);
        corridors.rotate_left(offset);
        let candidates = corridors.into_iter().take_while(|_| !should_stop());
        match candidates.filter_map(|corridor| remove_corridor(&puzzle, corridor)).find(is_regular)
        {
            Some(smaller) => puzzle = smaller,
            None => break,
        }
    }
    puzzle
}

/// The maze without `corridor`, the dead ends that this leaves, and the slopes beside tiles that are
/// no longer junctions. A corridor of one step is removed with the junction at its end.
fn remove_corridor(puzzle: &Puzzle, corridor: Corridor) -> Option<Puzzle> {
    let (maze, mut marks) = (puzzle.maze(), puzzle.maze().marks().clone());
    let is_terminal = |tile| tile == maze.start() || tile == maze.goal();
    let mut stack =
        vec![Some(corridor.from.step(corridor.facing)).filter(|&tile| !is_terminal(tile))?];
    while let Some(tile) = stack.pop() {
        marks[tile] = b'#';
        for next in
            list_open_neighbours(&marks, tile).into_iter().filter(|&next| !is_terminal(next))
        {
            let neighbours = list_open_neighbours(&marks, next);
            if neighbours.len() < 2 {
                stack.push(next);
            } else if neighbours.len() == 2 {
                for slope in
                    neighbours.into_iter().filter(|&neighbour| maze.tile(neighbour) != Tile::Path)
                {
                    marks[slope] = b'.';
                }
            }
        }
    }
    marks.try_into().ok()
}

fn list_open_neighbours(marks: &Grid<u8>, tile: Point2D) -> Vec<Point2D> {
    let is_open = |&neighbour: &Point2D| marks.get(neighbour).is_some_and(|symbol| symbol != b'#');
    tile.cardinal_neighbours().into_iter().filter(is_open).collect()
}
