//! Files as people save them, and the files that are rejected.

use day23::generate::{Recipe, RecipeError, Shape};
use day23::{Error, Location, Puzzle, TextError};

const EXAMPLE: &str = include_str!("../../../inputs/day23-example.txt");

fn get_parse_error(text: &str) -> Error {
    text.parse::<Puzzle>().unwrap_err()
}

fn create_location(line: usize, column: usize) -> Location {
    Location { line, column }
}

#[test]
fn file_format_does_not_change_the_answers() {
    for text in [
        EXAMPLE.replace('\n', "\r\n"),
        format!("\u{feff}{EXAMPLE}"),
        EXAMPLE.trim_end().into(),
        format!("\n  \n{EXAMPLE}\n \n"),
        EXAMPLE.replace('\n', "   \n"),
        EXAMPLE.to_uppercase(),
        format!("   {}", EXAMPLE.replace('\n', "\n   ")),
    ] {
        assert_eq!(day23::solve(&text).unwrap(), day23::solve(EXAMPLE).unwrap(), "{text:?}");
    }
}

#[test]
fn errors_name_the_cause_and_the_position() {
    assert_eq!(get_parse_error("\n"), TextError::Empty.into());
    assert_eq!(
        get_parse_error("..\n\n..\n"),
        TextError::BlankLine { at: create_location(2, 1) }.into()
    );
    assert_eq!(
        get_parse_error(" ...\n ..\n"),
        Error::UnequalRows { expected: 3, found: 2, at: create_location(2, 4) }
    );
    assert_eq!(get_parse_error("...\n ..\n"), Error::UnequalIndent { at: create_location(2, 2) });
    assert_eq!(get_parse_error("\n #v\n .."), Error::NoStart { at: create_location(2, 2) });
    assert_eq!(get_parse_error("..\n##"), Error::NoGoal { at: create_location(2, 1) });
    assert_eq!(
        get_parse_error("G.\n.G"),
        Error::RepeatedMark { mark: 'G', at: create_location(2, 2) }
    );
    assert_eq!(get_parse_error("SS").location(), Some(create_location(1, 2)));
}

#[test]
fn truncated_or_padded_file_gets_its_own_error() {
    let rows: Vec<_> = EXAMPLE.lines().collect();
    let (without_top, without_bottom) = (rows[5..].join("\n"), rows[..20].join("\n"));
    assert_eq!(
        get_parse_error(&without_top),
        Error::MissingRows { mark: 'S', at: create_location(1, 1) }
    );
    assert_eq!(
        get_parse_error(&without_bottom),
        Error::MissingRows { mark: 'G', at: create_location(20, 1) }
    );
    assert!(without_top.replacen('.', "S", 1).parse::<Puzzle>().is_ok());
    "#.##\n#..#\n#.G#".parse::<Puzzle>().unwrap();
    "#.##\n...#\n#..#".parse::<Puzzle>().unwrap();
    for copy_count in 2..=4 {
        assert_eq!(
            get_parse_error(&EXAMPLE.repeat(copy_count)),
            Error::SecondMaze { at: create_location(28, 1) }
        );
    }
    assert_eq!(
        get_parse_error(&format!("{EXAMPLE}94\n154")),
        Error::TextAfterMaze { at: create_location(28, 1) }
    );
    assert_eq!(
        get_parse_error(&format!("{EXAMPLE}\nPart 1: 9")),
        Error::TextAfterMaze { at: create_location(29, 1) }
    );
    assert_eq!(
        get_parse_error(&format!("{EXAMPLE}\n{EXAMPLE}")),
        Error::SecondMaze { at: create_location(29, 1) }
    );
    assert!(matches!(get_parse_error(&EXAMPLE.replace('#', " ")), Error::SpacesForForest { .. }));
}

#[test]
fn unexpected_characters_are_located() {
    for (text, unexpected, position) in [
        ("\n ...\n .O.", 'O', create_location(3, 3)),
        ("#..\n. .", ' ', create_location(2, 2)),
        ("...\n...\n..x", 'x', create_location(3, 3)),
        ("...\nx..", 'x', create_location(2, 1)),
        ("My maze\n..", 'M', create_location(1, 1)),
        ("..\n.é", 'é', create_location(2, 2)),
        ("...\n.é", 'é', create_location(2, 2)),
    ] {
        let Error::Text(TextError::UnexpectedCharacter { found, .. }) = get_parse_error(text)
        else {
            panic!("{text:?}: {}", get_parse_error(text));
        };
        assert_eq!((found, get_parse_error(text).location()), (unexpected, Some(position)));
    }
}

#[test]
fn committed_inputs_match_the_generator() {
    assert_eq!(Recipe::default().generate().unwrap(), include_str!("../../../inputs/day23.txt"));
    let shape = Shape::Lattice { columns: 3, rows: 3, spacing: 6, uphill: 0.0 };
    assert_eq!(Recipe { seed: 1, shape }.generate().unwrap(), EXAMPLE);
}

/// Users rely on a recipe giving the same text in every release.
#[test]
fn each_shape_is_pinned() {
    let generate = |shape| Recipe { seed: 3, shape }.generate().unwrap();
    let shapes = [
        Shape::Lattice { columns: 3, rows: 2, spacing: 6, uphill: 0.5 },
        Shape::Braided { width: 21, height: 9, loops: 4 },
        Shape::Field { width: 20, height: 8, forest: 0.3 },
    ];
    assert_eq!(shapes.map(generate).join("\n"), include_str!("shapes.txt"));
}

#[test]
fn default_maze_has_the_shape_of_a_real_one() {
    for seed in 0..10 {
        let puzzle = crate::generate_puzzle(seed, Shape::default());
        let trails = puzzle.trails();
        assert_eq!((puzzle.maze().width(), puzzle.maze().height()), (141, 141));
        assert_eq!((trails.decision_points.len(), trails.corridors.len()), (36, 60));
        assert!(trails.corridors.iter().all(|corridor| corridor.forwards && !corridor.backwards));
    }
}

#[test]
fn invalid_recipes_are_rejected() {
    let generate = |shape| Recipe { seed: 0, shape }.generate();
    let huge =
        Shape::Lattice { columns: u32::MAX, rows: u32::MAX, spacing: u32::MAX - 1, uphill: 0.0 };
    assert_eq!(generate(huge), Err(RecipeError::TooLarge));
    assert!(generate(Shape::Braided { width: 10, height: 11, loops: 0 }).is_err());
    assert!(generate(Shape::Field { width: 9, height: 9, forest: 1.5 }).is_err());
}
