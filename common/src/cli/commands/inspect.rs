//! `trace`, `explain`, `draw` and `generate`.

use std::io::Write;

use super::context::{CommandError, run_on_input};
use crate::cli::arguments::ToolContext;
use crate::cli::error::{ErrorReport, Exit};
use crate::cli::io::output_file::OutputFile;
use crate::cli::io::stdout::print_bytes;
use crate::cli::traits::{Day, Inspect};

/// Calls `render` with the parsed input, and sends its output to standard output or the SVG file.
pub(crate) fn run_view<D: Day>(
    context: &ToolContext<D>,
    render: impl FnOnce(&D::Puzzle, &mut dyn Write) -> anyhow::Result<()>,
) -> Exit {
    run_on_input(context, context.input_path.as_deref(), |input, puzzle, stdout| {
        let result = if let Some(path) = &context.svg_path {
            let (file, mut picture) = (OutputFile::for_picture(path, input)?, Vec::new());
            let result = render(puzzle, &mut picture);
            // `draw --best` renders an unproven route, and then returns the error with its bounds.
            if !picture.is_empty() {
                file.write(&picture, stdout)??;
            }
            result
        } else {
            render(puzzle, stdout)
        };
        result.map(|()| Exit::Solved).map_err(|error| CommandError::classify::<D>(error, input))
    })
}

pub(crate) fn run_generate<D: Inspect>(options: &D::Generate) -> Exit {
    match D::generate(options) {
        Ok(text) => print_bytes(text.as_bytes()),
        Err(error) => ErrorReport::new(format!("{error:#}")).with_exit(Exit::Usage).print(),
    }
}
