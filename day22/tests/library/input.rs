//! Files as people save them, and the files that are rejected.

use day22::generate::{Net, Recipe, RecipeError};
use day22::{Error, Location, Puzzle, TextError};

use crate::EMPTY_NET;

const EXAMPLE: &str = include_str!("../../../inputs/day22-example.txt");

fn get_parse_error(text: &str) -> Error {
    text.parse::<Puzzle>().unwrap_err()
}

fn create_location(line: usize, column: usize) -> Location {
    Location { line, column }
}

#[test]
fn file_format_does_not_change_the_answers() {
    let (board, path) = EXAMPLE.split_once("\n\n").unwrap();
    let wrapped: String = path.chars().flat_map(|c| [c, '\n']).collect();
    for text in [
        EXAMPLE.replace('\n', "\r\n"),
        format!("\u{feff}{EXAMPLE}"),
        EXAMPLE.trim_end().into(),
        format!("\n  \n{EXAMPLE}\n \n"),
        EXAMPLE.replace('\n', "   \n"),
        EXAMPLE.to_lowercase(),
        format!("{board}\n{path}"),
        format!("{board}\n\n\n\n  {path}"),
        format!("{board}\n\n{wrapped}"),
        format!("{board}\n\n{}", wrapped.replacen('\n', "\r\n", 3)),
        EXAMPLE.replace('L', " L ").replace('R', "  R"),
    ] {
        assert_eq!(day22::solve(&text).unwrap(), day22::solve(EXAMPLE).unwrap(), "{text:?}");
    }
}

#[test]
fn errors_name_the_cause_and_the_position() {
    assert_eq!(get_parse_error("\u{feff} \r\n"), TextError::Empty.into());
    assert_eq!(
        get_parse_error("..\n \n\n..\n\n1"),
        TextError::BlankLine { at: create_location(2, 1) }.into()
    );
    assert_eq!(get_parse_error("\n 1R2"), Error::MissingBoard { at: create_location(2, 2) });
    assert_eq!(get_parse_error("..\n.#\n\n"), Error::MissingPath { at: create_location(2, 3) });
    assert_eq!(get_parse_error("\n   #\n...\n\n1"), Error::NoStart { at: create_location(2, 4) });
    assert_eq!(get_parse_error("  .\n ..\n\n1"), Error::Indented { at: create_location(1, 1) });
    assert_eq!(get_parse_error(".\n\n1R2  3"), Error::SplitCount { at: create_location(3, 4) });
    assert_eq!(
        get_parse_error(".\n\n1 R\n 18446744073709551616L"),
        Error::CountTooLarge { at: create_location(4, 2) }
    );
    assert_eq!(
        get_parse_error(".\n\nR99999999999999999999L"),
        Error::CountTooLarge { at: create_location(3, 2) }
    );
    let trimmed = get_parse_error(&format!("{}1", EMPTY_NET.trim_start()));
    assert_eq!(trimmed, Error::TrimmedFirstRow { missing: 2, at: create_location(1, 1) });
    assert_eq!(trimmed.location(), Some(create_location(1, 1)));
}

#[test]
fn net_without_any_indentation_is_rejected() {
    for (net, side, is_rejected) in
        [("real", 2, true), ("real", 50, true), ("example", 4, true), ("real", 1, false)]
    {
        let text =
            Recipe { net: net.parse().unwrap(), side, ..Recipe::default() }.generate().unwrap();
        let trimmed: String =
            text.split_inclusive('\n').map(|line| line.trim_start_matches(' ')).collect();
        let expected = is_rejected.then_some(Error::TrimmedRows { at: create_location(1, 1) });
        assert_eq!(trimmed.parse::<Puzzle>().err(), expected, "{net}, side {side}");
    }
}

#[test]
fn nothing_may_follow_the_path() {
    for (after, line) in [("\n1030", 4), ("R\r\n1031 \r\n7", 4), ("\n \n7", 5), ("\nPart 1: 8", 4)]
    {
        assert_eq!(
            get_parse_error(&format!("..\n\n1R2{after}")),
            Error::TextAfterPath { at: create_location(line, 1) }
        );
    }
    assert_eq!(
        get_parse_error("..\n\n1\n\n .\n..\n\n2"),
        Error::SecondBoard { at: create_location(5, 2) }
    );
    let path = |text: &str| text.parse::<Puzzle>().unwrap().instructions().collect::<Vec<_>>();
    assert_eq!(path("..\n\n1234\n567\n8901R"), path("..\n\n12345678901R"));
}

#[test]
fn unexpected_characters_are_located() {
    for (text, unexpected, position) in [
        (".\t.\n\n1", '\t', create_location(1, 2)),
        ("..\n.5\n\n1", '5', create_location(2, 2)),
        ("Level 1\n..\n\n1", 'e', create_location(1, 2)),
        ("..\nx\n\n1", 'x', create_location(2, 1)),
        ("..\n\n1R é", 'é', create_location(3, 4)),
        ("..\r..\r\r1", '\r', create_location(1, 3)),
    ] {
        let Error::Text(TextError::UnexpectedCharacter { found, .. }) = get_parse_error(text)
        else {
            panic!("{text:?}: {}", get_parse_error(text));
        };
        assert_eq!((found, get_parse_error(text).location()), (unexpected, Some(position)));
    }
}

#[test]
fn trimmed_row_is_suspected_only_from_side_2_up() {
    assert!(".\n ...\n..\n\n1".parse::<Puzzle>().is_ok());
    assert!(".\n .\n....\n\n1".parse::<Puzzle>().is_ok());
    assert!(
        format!("{}1", &EMPTY_NET[1..]).parse::<Puzzle>().is_ok(),
        "the row starts in column 2"
    );
}

#[test]
fn committed_inputs_match_the_generator() {
    assert_eq!(Recipe::default().generate().unwrap(), include_str!("../../../inputs/day22.txt"));
    let example = Recipe { side: 4, moves: 12, seed: 1, ..Recipe::default() };
    assert_eq!(example.generate().unwrap(), EXAMPLE);
}

#[test]
fn invalid_recipes_are_rejected() {
    let default = Recipe::default;
    assert_eq!(Recipe { side: u32::MAX, ..default() }.generate(), Err(RecipeError::TooLarge));
    assert_eq!(Recipe { moves: u32::MAX, ..default() }.generate(), Err(RecipeError::TooLarge));
    assert!(Recipe { walls: f64::NAN, ..default() }.generate().is_err());
    assert!(Recipe { moves: 0, ..default() }.generate().is_err());
    assert!(["0", "65", "cross"].iter().all(|name| name.parse::<Net>().is_err()));
}
