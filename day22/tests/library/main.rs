//! Tests of the library, through its public interface.

mod faults;
mod fuzz;
mod input;
mod properties;
mod rules;

use proptest::test_runner::{Config, RngSeed};

fn create_config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(22), failure_persistence: None, ..Config::default() }
}

/// The real inputs' net with side 2 and no walls.
const EMPTY_NET: &str = "  ....\n  ....\n  ..\n  ..\n....\n....\n..\n..\n\n";
