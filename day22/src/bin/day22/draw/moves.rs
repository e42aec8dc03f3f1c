//! `draw --moves`: a range of the path's moves.

use std::ops::RangeInclusive;
use std::str::FromStr;

use anyhow::{Result, ensure};
use day22::{Instruction, Orientation, Part, Puzzle, Step};

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Show only these moves: counts in the path, from 1, both ends included; either may be left out
    #[arg(long, value_name = "A..B", default_value = "..")]
    pub(crate) moves: MoveRange,
}

/// A range of the path's counts, numbered from 1, each with the turns that follow it.
#[derive(Clone, PartialEq)]
pub(crate) struct MoveRange(RangeInclusive<usize>);

impl FromStr for MoveRange {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (first, last) = text.split_once("..").unwrap_or((text, text));
        let parse_bound = |text: &str, default| match text {
            "" => Some(default),
            _ => text.parse().ok().filter(|&number| number > 0),
        };
        let range = parse_bound(first, 0)
            .zip(parse_bound(last, usize::MAX))
            .filter(|(first, last)| first <= last);
        range
            .map(|(first, last)| Self(first..=last))
            .ok_or("expected a range such as 10..20, with bounds of at least 1")
    }
}

pub(crate) fn count_moves(puzzle: &Puzzle) -> usize {
    puzzle
        .instructions()
        .filter(|instruction| matches!(instruction, Instruction::Forward(_)))
        .count()
}

impl MoveRange {
    pub(super) const ALL: Self = Self(0..=usize::MAX);

    pub(super) fn trace(&self, puzzle: &Puzzle, part: Part) -> Result<impl Iterator<Item = Step>> {
        let (move_count, mut number) = (count_moves(puzzle), 0);
        let first = *self.0.start();
        ensure!(
            first <= move_count,
            "--moves starts at {first}, but the path has {move_count} moves"
        );
        let numbered = puzzle.trace(part)?.map(move |step| {
            number += usize::from(matches!(step.instruction, Instruction::Forward(_)));
            (number, step)
        });
        let from_first = numbered.skip_while(|(number, _)| number < self.0.start());
        Ok(from_first.map_while(|(number, step)| (number <= *self.0.end()).then_some(step)))
    }

    /// The orientations before the first move and after the last.
    pub(super) fn find_ends(
        &self,
        puzzle: &Puzzle,
        part: Part,
    ) -> Result<(Orientation, Orientation)> {
        let ends = self.trace(puzzle, part)?.map(|step| (step.start, step.end));
        Ok(ends.reduce(|first, last| (first.0, last.1)).unwrap_or((puzzle.start(), puzzle.start())))
    }

    /// Text for a caption, unless the range is the whole path.
    pub(super) fn format_range(&self, puzzle: &Puzzle) -> Option<String> {
        let move_count = count_moves(puzzle);
        let (first, last) = (self.0.start().max(&1), self.0.end().min(&move_count));
        (*self != Self::ALL).then(|| format!("moves {first} to {last} of {move_count}"))
    }
}
