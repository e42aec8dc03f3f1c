//! Random bytes and damaged inputs, compared with a direct implementation of the rules and with `reference`.
//!
//! `FUZZ_CASES` sets how many are tried.

use day22::generate::{Net, Recipe};
use day22::{Error, Puzzle, Tile};
use itertools::Itertools;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

const LIKELY_BYTES: &[u8] = b"....##   \n\n\n\r0123456789LRlr";

/// The rows and the instructions, if the text is valid but perhaps for a trimmed first row.
fn parse_by_the_rules(text: &str) -> Option<(Vec<String>, Vec<String>)> {
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    let lines = text.split('\n').map(|line| line.trim_end_matches([' ', '\r']));
    let mut lines = lines.skip_while(|line| line.is_empty()).peekable();
    let is_row = |line: &&str| !line.is_empty() && line.chars().all(|c| ".# ".contains(c));
    let rows = lines.peeking_take_while(is_row).map(str::to_owned).collect_vec();
    let mut path = String::new();
    let lines = lines.join("\n");
    for (index, line) in lines.trim_matches('\n').split('\n').enumerate() {
        let is_password = line.trim().len() > 3 && line.trim().bytes().all(|b| b.is_ascii_digit());
        if line.is_empty() || index > 0 && is_password {
            return None;
        }
        let words = line.split(' ').filter(|word| !word.is_empty()).collect_vec();
        let splits = |(a, b): (&&str, &&str)| {
            a.ends_with(char::is_numeric) && b.starts_with(char::is_numeric)
        };
        if words.iter().tuple_windows().any(splits) {
            return None;
        }
        path += &words.concat().to_ascii_uppercase();
    }
    let tokens = path.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
    let instruction = |token: &[u8]| match str::from_utf8(token).ok()? {
        turn @ ("L" | "R") => Some(turn.to_owned()),
        count => Some(count.parse::<u64>().ok()?.to_string()),
    };
    let valid = rows.first()?.contains('.') && !rows.iter().all(|row| row.starts_with(' '));
    (valid && !path.is_empty()).then_some((rows, tokens.map(instruction).collect::<Option<_>>()?))
}

fn check_against_reference(text: &str) {
    match (text.parse::<Puzzle>(), parse_by_the_rules(text)) {
        (Ok(puzzle), Some((rows, instructions))) => {
            let read = puzzle.instructions().map(|instruction| instruction.to_string());
            assert_eq!(read.collect_vec(), instructions, "{text:?}");
            assert_eq!(puzzle.board().tiles().count(), rows.concat().replace(' ', "").len());
            for (point, tile) in puzzle.board().tiles() {
                let mark = rows[point.y as usize].as_bytes()[point.x as usize];
                assert_eq!(mark, if tile == Tile::Wall { b'#' } else { b'.' }, "{text:?}");
            }
            crate::properties::check_against_reference(&puzzle);
        }
        (Err(Error::TrimmedRows { .. }), Some((rows, _))) => {
            let side = rows.iter().map(String::len).min().unwrap();
            let widths = rows.iter().step_by(side).map(|row| row.len() / side).collect_vec();
            assert!(widths == [2, 1, 2, 1] || widths == [1, 3, 2], "{text:?}");
        }
        (Err(Error::TrimmedFirstRow { missing, .. }), Some((rows, _))) => {
            let repaired = format!("{}{}\n0", " ".repeat(missing), rows.join("\n"));
            assert!(day22::reference::solve(&repaired).is_ok(), "{text:?}");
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
    let (nets, random) = (Net::all(), &mut Xoshiro256PlusPlus::seed_from_u64(22));
    let byte = |random: &mut Xoshiro256PlusPlus| {
        if random.random_ratio(1, 20) {
            random.random()
        } else {
            *LIKELY_BYTES.choose(random).unwrap()
        }
    };
    for seed in 0..cases {
        let mut bytes = if seed % 4 == 0 {
            (0..random.random_range(0..24)).map(|_| byte(random)).collect()
        } else {
            let (net, side) = (nets.choose(random).unwrap().clone(), random.random_range(1..4));
            let max_count = Some(u64::MAX >> [0, 50, 60, 60][seed as usize / 4 % 4]);
            Recipe { seed, net, side, walls: 0.1, moves: 6, max_count }
                .generate()
                .unwrap()
                .into_bytes()
        };
        for _ in 0..random.random_range(0..4) {
            let start = random.random_range(0..=bytes.len());
            let end = bytes.len().min(start + random.random_range(0..3));
            bytes.splice(start..end, random.random_ratio(2, 3).then(|| byte(random)));
        }
        check_against_reference(&String::from_utf8_lossy(&bytes));
    }
}
