//! The faults of people's solvers, and models that compute the result of each on a maze.
//!
//! ```
//! use day23::faults::{Fault, Models};
//!
//! let puzzle = "#.###\n#...#\n#.#^#\n#...#\n#.###".parse()?;
//! let models = Models::new(&puzzle, day23::Part::Two);
//! assert_eq!(models.outcome(Fault::CountsTiles).unwrap().printed, 9);
//! assert_eq!(models.outcome(Fault::Shortest).unwrap().printed, 4);
//! # Ok::<(), day23::Error>(())
//! ```

mod enumeration;
mod fault;

mod models;

pub use enumeration::Outcome;
pub use fault::Fault;
pub use models::Models;
