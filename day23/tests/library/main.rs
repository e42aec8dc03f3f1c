//! Tests of the library, through its public interface.

mod faults;
mod fuzz;
mod input;
mod limits;
mod properties;
mod rules;
mod wide;

use proptest::test_runner::{Config, RngSeed};

fn create_config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(23), failure_persistence: None, ..Config::default() }
}

fn generate_puzzle(seed: u64, shape: day23::generate::Shape) -> day23::Puzzle {
    day23::generate::Recipe { seed, shape }.generate().unwrap().parse().unwrap()
}
