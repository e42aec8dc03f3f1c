//! The documentation's sessions, figures and pictures, compared with the program's output.

use day22::{Facing, Orientation, Part, Point2D, Puzzle};
use itertools::Itertools;

use crate::*;

/// The contents of each fenced block in `page` that starts with `opening`.
fn extract_blocks(page: &str, opening: &str) -> Vec<String> {
    let text = read_file(page);
    let bodies = text.split(&format!("```{opening}")).skip(1).collect_vec();
    bodies.into_iter().map(|rest| rest.split("```").next().unwrap().to_owned()).collect()
}

/// The words in each line of a figure, without its heading.
fn parse_figure(name: &str) -> Vec<Vec<String>> {
    let block = extract_blocks("docs/monkey-map.md", &format!("text {name}\n")).remove(0);
    block.lines().skip(1).map(|line| line.split_whitespace().map(String::from).collect()).collect()
}

fn get_walk_input() -> String {
    extract_blocks("docs/monkey-map.md", "text walk.txt\n").remove(0)
}

#[test]
fn doc_sessions_match_the_output() {
    let directory = tempfile::tempdir().unwrap();
    std::fs::write(directory.path().join("input.txt"), read_file(FULL)).unwrap();
    std::fs::write(directory.path().join("walk.txt"), get_walk_input()).unwrap();
    let sessions = ["docs/debugging.md", "docs/monkey-map.md"]
        .map(|page| extract_blocks(page, "console\n$ day22 "));
    assert!(sessions.iter().all(|page| page.len() == 2));
    for session in sessions.concat() {
        let (line, expected) = session.split_once('\n').unwrap();
        let word =
            |word: &str| if word == "faulty_walker" { get_faulty_walker() } else { word.into() };
        day22(&[])
            .args(line.split(' ').map(word))
            .current_dir(directory.path())
            .assert()
            .stdout_eq(expected);
    }
}

#[test]
fn doc_pictures_are_current_and_small() {
    let recipe = "generate --side 6 --moves 20 --seed 50 --max-count 9 --walls 0.08";
    let small = day22(&recipe.split(' ').collect_vec()).assert().success();
    for (name, input, options) in
        [("day22", get_stdout(&small), &["--animate"][..]), ("walk", &get_walk_input(), &[])]
    {
        let run = day22(&["draw", "--svg", "-"]).args(options).stdin(input).assert().success();
        let path = format!("docs/pictures/{name}.svg");
        snapbox::assert_data_eq!(
            get_stdout(&run),
            snapbox::Data::read_from(&get_workspace_root().join(path), None).raw()
        );
        assert!(get_stdout(&run).len() < 150_000, "{name} is too large");
        assert!(!get_stdout(&run).contains("script"), "{name} has a script");
    }
}

#[test]
fn doc_figures_match_computed_values() {
    let puzzle: Puzzle = get_walk_input().parse().unwrap();
    let (cube, sides) = (puzzle.cube().unwrap(), parse_figure("sides"));
    let row = |face: usize| sides.iter().find(|row| row[0] == face.to_string()).unwrap();
    for transition in cube.faces().iter().flat_map(|face| face.transitions) {
        assert_eq!(row(transition.from)[2 + transition.exit as usize], row(transition.to)[1]);
    }

    let crossing = puzzle.trace(Part::Two).unwrap().last().unwrap().crossings[0];
    let frame = |Orientation { location: Point2D { x, y }, facing }| {
        let (along, lane) = if facing == Facing::East { (x, y) } else { (!x, !y) };
        format!("{x} {y} {facing} {along} {lane}")
    };
    assert!(
        parse_figure("frames")
            .iter()
            .map(|row| row.join(" "))
            .eq([crossing.from, crossing.to].map(frame))
    );
    let walls = (6..12)
        .map(|x| u8::from(puzzle.board().tile(Point2D::new(x, 1)) == Some(day22::Tile::Wall)));
    assert_eq!(parse_figure("lane")[0][1..].join(" "), walls.format(" ").to_string());

    let full: Puzzle = read_file(FULL).parse().unwrap();
    let moves =
        full.trace(Part::Two).unwrap().filter(|step| !step.stretches.is_empty()).collect_vec();
    let steps = moves.iter().map(|item| {
        item.crossings.len() as i32 + item.stretches.iter().map(|item| item.steps).sum::<i32>()
    });
    let crossing = moves.iter().filter(|step| !step.crossings.is_empty()).count();
    let claim = format!(
        "{} moves in place of {} steps, and only the {crossing} that",
        moves.len(),
        steps.sum::<i32>()
    );
    assert!(read_file("docs/monkey-map.md").contains(&claim), "{claim}");
}
