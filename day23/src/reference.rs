//! The reference implementation: junctions and a depth-first search, as in Todd Ginsberg's post,
//! for any maze.
//!
//! It is the oracle of the tests and the baseline of the benchmarks, and shares only the parser
//! with the fast path. It is meant for puzzle-sized inputs: it recurses, and has no limits.
//!
//! ```
//! let puzzle = "#.###\n#...#\n#.#^#\n#...#\n#.###".parse()?;
//! assert_eq!(day23::reference::part1(&puzzle)?, 4);
//! # Ok::<(), day23::Error>(())
//! ```

use std::collections::HashMap;

use common::{Answers, Part, Point2D};
use itertools::Itertools;

use crate::{Error, Maze, Puzzle, Tile};

/// Solves both parts.
///
/// # Errors
///
/// If the text is no valid maze, or a part has no hike.
pub fn solve(text: &str) -> Result<Answers, Error> {
    let puzzle = text.parse()?;
    Ok(Answers { part1: part1(&puzzle)?, part2: part2(&puzzle)? })
}

/// The length of the longest hike that follows the slopes.
///
/// # Errors
///
/// If there is no hike.
pub fn part1(puzzle: &Puzzle) -> Result<u64, Error> {
    find_longest_hike(puzzle.maze(), Part::One)
}

/// The length of the longest hike when slopes are path.
///
/// # Errors
///
/// If there is no hike.
pub fn part2(puzzle: &Puzzle) -> Result<u64, Error> {
    find_longest_hike(puzzle.maze(), Part::Two)
}

fn find_longest_hike(maze: &Maze, part: Part) -> Result<u64, Error> {
    let is_junction = |&point: &Point2D| {
        maze.tile(point) != Tile::Forest && open_neighbours(maze, point).count() > 2
    };
    let junctions =
        [maze.start(), maze.goal()].into_iter().chain(maze.marks().points().filter(is_junction));
    let junctions = junctions.unique().collect_vec();
    let indices: HashMap<Point2D, usize> = junctions.iter().copied().zip(0..).collect();
    let corridors_from = |&from: &Point2D| {
        let first_steps = open_neighbours(maze, from);
        first_steps.filter_map(|first| follow_corridor(maze, part, &indices, from, first)).collect()
    };
    let corridors = junctions.iter().map(corridors_from).collect_vec();
    let mut visited = vec![false; junctions.len()];
    search_depth_first(&corridors, 0, indices[&maze.goal()], &mut visited)
        .ok_or(Error::NoHike { part })
}

fn open_neighbours(maze: &Maze, point: Point2D) -> impl Iterator<Item = Point2D> {
    point.cardinal_neighbours().into_iter().filter(|&next| maze.tile(next) != Tile::Forest)
}

/// The next junction and the steps to it, unless a slope or a dead end blocks the corridor.
fn follow_corridor(
    maze: &Maze,
    part: Part,
    indices: &HashMap<Point2D, usize>,
    mut previous: Point2D,
    mut current: Point2D,
) -> Option<(usize, u64)> {
    let mut steps = 1;
    loop {
        if let (Part::One, Tile::Slope(arrow)) = (part, maze.tile(previous))
            && previous.step(arrow) != current
        {
            return None;
        }
        if let Some(&index) = indices.get(&current) {
            return Some((index, steps));
        }
        (previous, current) =
            (current, open_neighbours(maze, current).find(|&next| next != previous)?);
        steps += 1;
    }
}

/// The maximum number of steps from `current` to `goal` that avoid the visited junctions.
fn search_depth_first(
    corridors: &[Vec<(usize, u64)>],
    current: usize,
    goal: usize,
    visited: &mut [bool],
) -> Option<u64> {
    if current == goal {
        return Some(0);
    }
    visited[current] = true;
    let mut best = None;
    for &(next, steps) in &corridors[current] {
        if !visited[next] {
            best = best.max(
                search_depth_first(corridors, next, goal, visited)
                    .map(|remaining| steps + remaining),
            );
        }
    }
    visited[current] = false;
    best
}
