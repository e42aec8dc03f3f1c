//! The documentation's sessions, figures, pictures and links, compared with the program's output.

use std::collections::BTreeMap;
use std::path::Path;

use day23::Tile;
use itertools::Itertools;

use crate::diagnose::get_faulty_hiker;
use crate::*;

const PAGE: &str = include_str!("../../../docs/a-long-walk.md");

fn get_docs_directory() -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs")
}

/// The contents of the first fenced block in `page` that starts with `opening`.
fn extract_block<'a>(page: &'a str, opening: &str) -> &'a str {
    page.split_once(&format!("```{opening}")).unwrap().1.split_once("```").unwrap().0
}

/// The length of each corridor, by the numbers of its junctions.
fn get_corridor_lengths(text: &str) -> BTreeMap<(usize, usize), u32> {
    let trails = text.parse::<Puzzle>().unwrap().trails();
    let get_number = |tile| trails.decision_points.binary_search(&tile).unwrap() + 1;
    trails
        .corridors
        .iter()
        .map(|corridor| ((get_number(corridor.from), get_number(corridor.to)), corridor.length))
        .collect()
}

fn run_sweep_example(input: &str) -> OutputAssert {
    let example = get_faulty_hiker().with_file_name("frontier_sweep");
    Command::new(example.with_extension(std::env::consts::EXE_EXTENSION)).stdin(input).assert()
}

#[test]
fn doc_sessions_match_the_output() {
    let solver = get_faulty_hiker();
    for (page, input) in [(include_str!("../../../docs/debugging.md"), FULL), (PAGE, EXAMPLE)] {
        let (line, expected) = extract_block(page, "console\n$ day23 ").split_once('\n').unwrap();
        let translate_word = |word| match word {
            "faulty_hiker" => solver.to_str().unwrap(),
            "input.txt" | "inputs/day23-example.txt" => "-",
            _ => word,
        };
        day23(&line.split(' ').map(translate_word).collect_vec(), input).stdout_eq(expected);
    }
    run_sweep_example(EXAMPLE).stdout_eq(extract_block(PAGE, "text states\n"));
}

#[test]
fn doc_pictures_are_current_and_small() {
    for (name, input, command) in [
        ("day23", FULL, &["draw", "--animate"][..]),
        ("example-maze", EXAMPLE, &["draw"]),
        ("example-part1", EXAMPLE, &["explain", "--part", "1"]),
        ("example-part2", EXAMPLE, &["explain"]),
    ] {
        let picture = get_output(&[command, &["--svg", "-"]].concat(), input);
        assert!(picture.len() < 150_000, "{name} has {} bytes", picture.len());
        let path = get_docs_directory().join(format!("pictures/{name}.svg"));
        snapbox::assert_data_eq!(picture, snapbox::Data::read_from(&path, None).raw());
    }
}

#[test]
fn doc_figures_match_computed_values() {
    fn count_hikes(adjacency: &[Vec<usize>], junction: usize, visited: u64) -> u32 {
        if junction == 36 {
            return 1;
        }
        let unvisited = adjacency[junction].iter().filter(|&next| visited >> next & 1 == 0);
        unvisited.map(|&next| count_hikes(adjacency, next, visited | 1 << junction)).sum()
    }
    let count_open_tiles = |text: &str| {
        let puzzle: Puzzle = text.parse().unwrap();
        puzzle
            .maze()
            .marks()
            .points()
            .filter(|&tile| puzzle.maze().tile(tile) != Tile::Forest)
            .count()
    };
    let mut adjacency = vec![Vec::new(); 37];
    for (from, to) in get_corridor_lengths(FULL).into_keys() {
        adjacency[from].push(to);
        adjacency[to].push(from);
    }
    assert_contains(PAGE, &format!("{} open", count_open_tiles(EXAMPLE)));
    assert_contains(PAGE, &format!("{} become", count_open_tiles(FULL)));
    assert_contains(PAGE, &format!("{} hikes", count_hikes(&adjacency, 1, 0)));

    let mut longest = [0; 10];
    for ((from, to), length) in get_corridor_lengths(EXAMPLE).into_iter().rev() {
        longest[from] = longest[from].max(length + longest[to]);
    }
    let row =
        extract_block(PAGE, "text longest\n").lines().nth(1).unwrap().split_whitespace().skip(3);
    assert_eq!(row.collect_vec(), longest[1..].iter().rev().map(u32::to_string).collect_vec());
}

#[test]
fn sweep_example_agrees_with_the_library() {
    let recipes =
        ["--size 5 --spacing 6", "--shape braided --size 15 --loops 8", "--shape field --size 8"];
    for (recipe, seed) in recipes.into_iter().cartesian_product(0..8) {
        let input =
            get_output(&format!("generate --seed {seed} {recipe}").split(' ').collect_vec(), "");
        let expected = format!("Part 2: {}", day23::solve(&input).unwrap().part2);
        assert_eq!(
            get_stdout(&run_sweep_example(&input)).lines().last(),
            Some(&*expected),
            "\n{input}"
        );
    }
}

#[test]
fn doc_links_point_to_existing_files() {
    let pages = get_docs_directory().read_dir().unwrap().map(|entry| entry.unwrap().path());
    let pages =
        pages.filter(|path| path.is_file()).chain([get_docs_directory().join("../README.md")]);
    for page in pages {
        let text = std::fs::read_to_string(&page).unwrap();
        let targets = text.split("](").skip(1).chain(text.split("src=\"").skip(1));
        for target in targets.filter_map(|rest| rest.split([')', '#', '"']).next()) {
            let exists = target.starts_with("https:") || page.with_file_name(target).exists();
            assert!(exists, "{} links to {target}", page.display());
        }
    }
}
