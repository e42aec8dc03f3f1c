//! The outlines that fold into a cube.

use std::fmt;
use std::str::FromStr;

use common::recipe::RecipeError;
use itertools::Itertools;

use crate::Puzzle;

/// One of the 64 layouts of a cube net.
///
/// It parses from `real` (the net of the real inputs), `example` (that of the puzzle's example) or
/// a number from 1 to 64. It displays as that name, or with `{:#}` as its outline.
///
/// ```
/// let net: day22::generate::Net = "example".parse()?;
/// assert_eq!(format!("{net}:\n{net:#}"), "example:\n  .\n...\n  ..");
/// # Ok::<(), day22::generate::RecipeError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Net(pub(super) Vec<String>);

impl Net {
    /// All 64: the eleven nets, rotated and mirrored.
    pub fn all() -> Vec<Self> {
        // A net is a stack of contiguous rows, each overlapping the one above.
        let mut stacks: Vec<Vec<(i32, i32)>> = (1..=4).map(|end| vec![(0, end)]).collect();
        let mut nets = Vec::new();
        while let Some(stack) = stacks.pop() {
            let remaining_faces = 6 - stack.iter().map(|(start, end)| end - start).sum::<i32>();
            let (above_start, above_end) = stack[stack.len() - 1];
            for length in 1..=remaining_faces {
                let rows = (above_start + 1 - length..above_end).map(|x| (x, x + length));
                stacks.extend(rows.map(|row| [&stack[..], &[row]].concat()));
            }
            let min_x = stack.iter().map(|row| row.0).min().unwrap_or(0);
            let format_row = |&(start, end): &(i32, i32)| {
                " ".repeat((start - min_x) as usize) + &".".repeat((end - start) as usize)
            };
            let rows = stack.iter().map(format_row).collect_vec();
            if (rows.join("\n") + "\n0").parse().is_ok_and(|board: Puzzle| board.cube().is_ok()) {
                nets.push(rows);
            }
        }
        nets.into_iter().sorted().map(Self).collect()
    }

    fn from_rows(rows: &[&str]) -> Self {
        Self(rows.iter().map(ToString::to_string).collect())
    }
}

/// The net of the real inputs.
impl Default for Net {
    fn default() -> Self {
        Self::from_rows(&[" ..", " .", "..", "."])
    }
}

impl fmt::Display for Net {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names_self = |name: &&str| name.parse().as_ref() == Ok(self);
        match ["real", "example"].into_iter().find(names_self) {
            _ if f.alternate() => f.write_str(&self.0.join("\n")),
            Some(name) => f.pad(name),
            None => (Self::all().iter().take_while(|&net| net != self).count() + 1).fmt(f),
        }
    }
}

impl FromStr for Net {
    type Err = RecipeError;

    fn from_str(name: &str) -> Result<Self, RecipeError> {
        let net = match name {
            "real" => Some(Self::default()),
            "example" => Some(Self::from_rows(&["  .", "...", "  .."])),
            _ => (name.parse::<usize>().ok())
                .and_then(|number| Self::all().into_iter().nth(number.checked_sub(1)?)),
        };
        net.ok_or(RecipeError::OutOfRange(
            "`net` must be `real`, `example` or a number from 1 to 64",
        ))
    }
}
