//! A whole day in one file, for a small puzzle of our own.
//!
//! A chart has water (`.`), rocks (`#`) and one lighthouse, an arrow that shows where it shines.
//! Part 1: how many tiles does its beam cross before a rock or the chart's edge? Part 2: a boat
//! leaves the lighthouse, and a move takes 1 minute, and 1 more for each rock around the tile that
//! it moves to. How long does it take to the water that is hardest to reach?

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::str::FromStr;

use common::text::TextError;
use common::{Facing, Grid, Part, Point2D, cli};

struct Chart {
    tiles: Grid<u8>,
    lighthouse: Point2D,
    facing: Facing,
}

#[derive(Debug, thiserror::Error)]
enum Error {
    #[error(transparent)]
    Text(#[from] TextError),
    #[error("the chart has no lighthouse")]
    NoLighthouse,
}

impl FromStr for Chart {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let tiles: Grid<u8> = text.parse()?;
        let arrows = tiles.map(|&tile| Facing::from_arrow(tile));
        let lighthouse = arrows.find(Option::is_some).ok_or(Error::NoLighthouse)?;
        Ok(Self { facing: arrows[lighthouse].ok_or(Error::NoLighthouse)?, lighthouse, tiles })
    }
}

impl Chart {
    fn count_lit_tiles(&self) -> u64 {
        let (mut point, mut tile_count) = (self.lighthouse, 0);
        while self.tiles.get(point.step(self.facing)) == Some(b'.') {
            point += self.facing.offset();
            tile_count += 1;
        }
        tile_count
    }

    /// Dijkstra's algorithm.
    fn find_longest_travel_time(&self) -> u64 {
        let mut is_unvisited = self.tiles.map(|&tile| tile != b'#');
        let mut queue = BinaryHeap::from([Reverse((0, self.lighthouse))]);
        let mut longest = 0;
        while let Some(Reverse((minutes, point))) = queue.pop() {
            if is_unvisited.get_mut(point).is_some_and(std::mem::take) {
                longest = minutes;
                for next in point.cardinal_neighbours() {
                    let rocks =
                        next.neighbours().map(|neighbour| self.tiles.get(neighbour) == Some(b'#'));
                    let delay: u64 = rocks.into_iter().map(u64::from).sum();
                    queue.push(Reverse((minutes + 1 + delay, next)));
                }
            }
        }
        longest
    }
}

/// The day's own options would go here.
#[derive(clap::Args)]
struct Lighthouse {}

impl cli::Day for Lighthouse {
    const NAME: &str = "lighthouse";
    const ABOUT: &str = "Light a chart, and sail it";
    type Puzzle = Chart;
    type Error = Error;

    fn part(&self, chart: &Chart, part: Part) -> Result<u64, Error> {
        Ok(match part {
            Part::One => chart.count_lit_tiles(),
            Part::Two => chart.find_longest_travel_time(),
        })
    }

    fn advise(error: &Error) -> cli::Advice {
        let location = if let Error::Text(error) = error { error.location() } else { None };
        cli::Advice { location, ..cli::Advice::default() }
    }
}

fn main() -> std::process::ExitCode {
    cli::run::<Lighthouse>()
}

#[test]
fn small_chart_has_the_expected_answers() {
    let chart: Chart = ">..#\n....\n".parse().unwrap();
    assert_eq!((chart.count_lit_tiles(), chart.find_longest_travel_time()), (2, 6));
}
