//! Bounds checks and parsing of grids.

use common::text::{Location, TextError};
use common::{Grid, Point2D};

#[test]
#[should_panic(expected = "outside the grid")]
fn reading_past_the_width_does_not_reach_the_next_row() {
    _ = Grid::filled(2, 2, 0)[Point2D::new(2, 0)];
}

#[test]
#[should_panic(expected = "outside the grid")]
fn writing_past_the_width_does_not_reach_the_next_row() {
    Grid::filled(2, 2, 0)[Point2D::new(2, 0)] = 1;
}

#[test]
fn file_format_is_ignored_and_errors_have_a_position() {
    let parse = str::parse::<Grid<u8>>;
    assert_eq!(parse("\u{feff}\r\nab \r\ncd\r\n\r\n"), Ok(Grid::from_cells(2, b"abcd".to_vec())));
    let locate = |line, column| Location { line, column };
    assert_eq!(parse("ab\n\ncd"), Err(TextError::BlankLine { at: locate(2, 1) }));
    assert_eq!(
        parse("ab\nc"),
        Err(TextError::UnequalRows { expected: 2, found: 1, at: locate(2, 2) })
    );
    assert_eq!(parse("ab\né").unwrap_err().location(), Some(locate(2, 1)));
}
