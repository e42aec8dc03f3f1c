//! A map with a route on it, for a terminal or a pipe.

use std::io::{self, IsTerminal, Write};

use anstream::{AutoStream, ColorChoice};
use anstyle::{Ansi256Color, AnsiColor, Style};
use anyhow::ensure;
use itertools::{Itertools, iproduct};
use terminal_size::terminal_size_of;

use crate::cli::system::terminal::get_column_count;
use crate::{Grid, Point2D};

/// The style of a tile. Where several tiles share a character, the highest variant is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ink {
    /// No tile.
    Blank,
    /// An ordinary tile.
    Map,
    /// A highlighted tile, such as a wall or a slope.
    Feature,
    /// The route, from 0 at its start to 255 at its end.
    Route(u8),
    /// The first or last tile of the route.
    End,
}

impl Ink {
    /// The style of segment `index` of a route with `total` segments.
    pub fn along(index: usize, total: usize) -> Self {
        Self::Route((index as u64 * 256 / total.max(index + 1) as u64) as u8)
    }

    fn style(self) -> Style {
        match self {
            Self::Blank => Style::new(),
            Self::Map => AnsiColor::BrightBlack.on_default(),
            Self::Feature => AnsiColor::Green.on_default(),
            Self::Route(progress) => {
                let quantise = |value: u8| (value.max(55) - 35) / 40;
                let [red, green, blue] = interpolate_colour(progress).map(quantise);
                Ansi256Color(16 + 36 * red + 6 * green + blue).on_default().bold()
            }
            Self::End => Style::new().bold().invert(),
        }
    }
}

/// The RGB colour of a route at `progress`: blue at its start (0), orange at its end (255).
pub(super) fn interpolate_colour(progress: u8) -> [u8; 3] {
    const GRADIENT_STOPS: [[i32; 3]; 3] = [[30, 120, 235], [205, 50, 160], [250, 150, 20]];
    let (stop, fraction) = (usize::from(progress / 128), i32::from(progress % 128));
    [0, 1, 2].map(|channel| {
        (GRADIENT_STOPS[stop][channel]
            + (GRADIENT_STOPS[stop + 1][channel] - GRADIENT_STOPS[stop][channel]) * fraction / 127)
            as u8
    })
}

/// A symbol and a style for each tile of a map.
#[derive(Clone, Debug)]
pub struct Canvas(Grid<(u8, Ink)>);

impl Canvas {
    /// The maximum number of tiles that are drawn, as text or as a picture.
    const MAX_TILES: u64 = 25_000_000;

    /// Checks the size of a map.
    ///
    /// # Errors
    ///
    /// If `width` × `height` exceeds 25 million tiles.
    pub fn check_size(width: usize, height: usize) -> anyhow::Result<()> {
        ensure!(
            width as u64 * height as u64 <= Self::MAX_TILES,
            "a map of {width} × {height} exceeds the limit of {} million tiles for drawing",
            Self::MAX_TILES / 1_000_000
        );
        Ok(())
    }

    /// A blank canvas.
    ///
    /// # Errors
    ///
    /// As for [`check_size`](Self::check_size).
    pub fn new(width: usize, height: usize) -> anyhow::Result<Self> {
        Self::check_size(width, height)?;
        Ok(Self(Grid::filled(width, height, (b' ', Ink::Blank))))
    }

    /// Draws one tile.
    pub fn put(&mut self, point: Point2D, symbol: u8, ink: Ink) {
        self.0[point] = (symbol, ink);
    }

    /// Writes the canvas in the form that suits standard output: plain for a pipe; coloured and
    /// scaled to fit for a terminal.
    ///
    /// # Errors
    ///
    /// If writing to `output` fails.
    pub fn print(&self, output: &mut dyn Write) -> io::Result<()> {
        let stdout = io::stdout();
        // Unlike `AutoStream::choice`, creating the stream enables ANSI processing on Windows.
        let uses_colour =
            AutoStream::auto(io::stdout()).current_choice() == ColorChoice::AlwaysAnsi;
        let column_count =
            stdout.is_terminal().then(|| get_column_count(terminal_size_of(&stdout)));
        self.render(column_count, uses_colour, output)
    }

    /// `column_count` is the width of the terminal, if there is one.
    fn render(
        &self,
        column_count: Option<usize>,
        uses_colour: bool,
        output: &mut dyn Write,
    ) -> io::Result<()> {
        match column_count {
            Some(column_count) if column_count < self.0.width() => {
                self.print_braille(column_count, uses_colour, output)
            }
            _ => self.0.rows().try_for_each(|row| {
                let end = row.iter().rposition(|&(_, ink)| ink != Ink::Blank).map_or(0, |x| x + 1);
                let symbols = row[..end].iter().map(|&(symbol, ink)| (symbol.into(), ink.style()));
                print_row(symbols, uses_colour, output)
            }),
        }
    }

    /// Draws the route in Braille patterns, which have 2 × 4 dots to a character.
    fn print_braille(
        &self,
        column_count: usize,
        uses_colour: bool,
        output: &mut dyn Write,
    ) -> io::Result<()> {
        const DOTS: [[u32; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];
        let scale = self.0.width().div_ceil(2 * column_count);
        let render_character = |left: usize, top: usize| {
            let (mut dots, mut highest) = (0, (Ink::Blank, b' '));
            for (y, x) in iproduct!(0..4 * scale, 0..2 * scale) {
                let point = Point2D::new((left + x) as i32, (top + y) as i32);
                let (symbol, ink) = self.0.get(point).unwrap_or((b' ', Ink::Blank));
                dots |= DOTS[y / scale][x / scale] * u32::from(ink >= Ink::Route(0));
                highest = highest.max((ink, symbol));
            }
            match highest {
                (ink @ (Ink::Blank | Ink::End), symbol) => (symbol.into(), ink.style()),
                (ink @ Ink::Route(_), _) => {
                    (char::from_u32(0x2800 + dots).unwrap_or('?'), ink.style())
                }
                _ => ('░', Ink::Map.style()),
            }
        };
        for top in (0..self.0.height()).step_by(4 * scale) {
            let row =
                (0..self.0.width()).step_by(2 * scale).map(|left| render_character(left, top));
            print_row(row, uses_colour, output)?;
        }
        let note = format!("(1 dot = {scale} × {scale} tiles; pipe for all)");
        writeln!(output, "{note:.column_count$}")
    }
}

fn print_row(
    row: impl Iterator<Item = (char, Style)>,
    uses_colour: bool,
    output: &mut dyn Write,
) -> io::Result<()> {
    for (style, run) in &row.chunk_by(|&(_, style)| if uses_colour { style } else { Style::new() })
    {
        write!(output, "{style}{}{style:#}", run.map(|(symbol, _)| symbol).collect::<String>())?;
    }
    writeln!(output)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Renders 8 × 4 tiles whose top row is a route that ends in `E`.
    fn render_sample(column_count: Option<usize>, uses_colour: bool) -> String {
        let mut canvas = Canvas::new(8, 4).unwrap();
        for x in 0..6 {
            canvas.put(Point2D::new(x, 0), b'>', Ink::Route(0));
        }
        canvas.put(Point2D::new(6, 0), b'E', Ink::End);
        let mut output = Vec::new();
        canvas.render(column_count, uses_colour, &mut output).unwrap();
        String::from_utf8(output).unwrap()
    }

    #[test]
    fn wide_terminal_gets_one_coloured_character_per_tile() {
        assert_eq!(render_sample(Some(8), false), ">>>>>>E\n\n\n\n");
        let expected = "\x1b[1m\x1b[38;5;33m>>>>>>\x1b[0m\x1b[1m\x1b[7mE\x1b[0m\n\n\n\n";
        assert_eq!(render_sample(Some(8), true), expected);
    }

    #[test]
    fn narrow_terminal_gets_braille_within_its_width() {
        assert_eq!(render_sample(Some(4), false), "⠉⠉⠉E\n(1 d\n");
    }
}
