//! Random bytes and damaged inputs, compared with a direct implementation of the rules and with `reference`.
//!
//! `FUZZ_CASES` sets how many are tried.

use day23::Puzzle;
use day23::generate::{Recipe, Shape};
use itertools::Itertools;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

const LIKELY_BYTES: &[u8] = b"........####<>^vVSG \n\n\r";

/// The rows, if the text is a valid maze.
fn parse_by_the_rules(text: &str) -> Option<Vec<&str>> {
    let text = text.strip_prefix('\u{feff}').unwrap_or(text).trim_end_matches([' ', '\r', '\n']);
    let lines = text.split('\n').map(|line| line.trim_end_matches([' ', '\r']));
    let lines = lines.skip_while(|line| line.is_empty()).collect_vec();
    let rows = lines.iter().map(|line| line.trim_start_matches(' ')).collect_vec();
    let is_placed = |mark, row: &str| match text.matches(mark).count() {
        0 => row.contains('.'),
        count => count == 1,
    };
    let open = |row: &str| row.chars().filter(|&c| c != '#').count();
    let is_truncated = |whole: &str, cut: &str, mark| {
        let is_walled = rows.iter().all(|row| row.starts_with('#') && row.ends_with('#'));
        is_walled && open(whole) == 1 && open(cut) > 1 && !text.contains(mark)
    };
    let valid = lines.iter().zip(&rows).map(|(line, row)| (line.len(), row.len())).all_equal()
        && rows.concat().chars().all(|c| ".#<>^vVSG".contains(c))
        && is_placed('S', rows.first()?)
        && is_placed('G', rows.last()?)
        && !is_truncated(rows.first()?, rows.last()?, 'G')
        && !is_truncated(rows.last()?, rows.first()?, 'S');
    valid.then_some(rows)
}

fn check_against_reference(text: &str) {
    match (text.parse::<Puzzle>(), parse_by_the_rules(text)) {
        (Ok(puzzle), Some(rows)) => {
            assert_eq!(puzzle.maze().marks().to_string(), rows.join("\n") + "\n");
            crate::properties::check_against_reference(&puzzle);
        }
        (Err(day23::Error::SecondMaze { .. }), Some(rows)) => {
            let marked = rows.join("\n").replacen('.', "S", 1).parse().unwrap();
            assert!(day23::reference::part2(&marked).is_err(), "{text:?} has a hike");
        }
        (Err(error), None) => {
            let lines = text.split('\n').count();
            assert!(error.location().is_none_or(|at| at.line <= lines), "{text:?}");
        }
        (parsed, plain) => panic!("{text:?}: {:?}, but by the rules {plain:?}", parsed.err()),
    }
}

#[test]
fn parser_and_solver_match_the_rules_on_random_and_damaged_inputs() {
    let cases = std::env::var("FUZZ_CASES").map_or(20_000, |cases| cases.parse().unwrap());
    let random = &mut Xoshiro256PlusPlus::seed_from_u64(23);
    let byte = |random: &mut Xoshiro256PlusPlus| {
        if random.random_ratio(1, 30) {
            random.random()
        } else {
            *LIKELY_BYTES.choose(random).unwrap()
        }
    };
    for seed in 0..cases {
        let (width, height) = (random.random_range(1..4), random.random_range(1..4));
        let shape = match seed % 8 {
            0 | 1 => None,
            2 => Some(Shape::Lattice { columns: width, rows: height, spacing: 6, uphill: 0.3 }),
            3 | 4 => {
                Some(Shape::Braided { width: 2 * width + 3, height: 2 * height + 3, loops: 4 })
            }
            _ => Some(Shape::Field { width: width + 4, height: height + 3, forest: 0.15 }),
        };
        let mut bytes = match shape {
            Some(shape) => Recipe { seed, shape }.generate().unwrap().into_bytes(),
            None => (0..random.random_range(0..16)).map(|_| byte(random)).collect(),
        };
        for _ in 0..random.random_range(0..6) {
            let start = random.random_range(0..=bytes.len());
            // Mostly a byte is replaced, which keeps the rectangle.
            let end = bytes.len().min(start + usize::from(random.random_ratio(9, 10)));
            bytes.splice(start..end, random.random_ratio(9, 10).then(|| byte(random)));
        }
        check_against_reference(&String::from_utf8_lossy(&bytes));
    }
}
