//! The faults of people's solvers, and a model that simulates a walk with them.
//!
//! ```
//! use day22::faults::{self, Fault};
//!
//! let puzzle = "....\n\n1R0L2".parse()?;
//! assert_eq!(faults::password(&puzzle, day22::Part::One, &[]), Some(1016));
//! assert_eq!(faults::password(&puzzle, day22::Part::One, &[Fault::DropsLastCount]), Some(1008));
//! # Ok::<(), day22::Error>(())
//! ```

mod fault;
mod model;

pub use fault::Fault;
pub use model::{password, password_at, password_with};
