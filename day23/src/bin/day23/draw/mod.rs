//! The `draw` subcommand, and the pictures of the other subcommands.

pub(crate) mod graph_picture;
pub(crate) mod maze_picture;
pub(crate) mod text;
