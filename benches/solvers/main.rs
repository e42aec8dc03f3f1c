//! Benchmarks of both days, on generated inputs and on the user's own.

mod harness;

mod long_walk;
mod monkey_map;

use std::time::Duration;

use criterion::{Criterion, SamplingMode};

use self::harness::{ROTATION_SIZE, bench_rotation, bench_texts, read_private_input};

/// Benchmarks each stage of `$day` on `$texts`, in a group called `$name`.
macro_rules! bench_stages {
    ($criterion:expr, $day:ident, $name:expr, $texts:expr) => {{
        use $day::{Puzzle, reference};
        let texts: &[String] = $texts;
        let puzzles: Vec<Puzzle> = texts.iter().map(|text| text.parse().unwrap()).collect();
        let crlf_texts: Vec<_> =
            texts.iter().map(|text| text.replace("\r\n", "\n").replace('\n', "\r\n")).collect();

        let group = &mut $criterion.benchmark_group($name);
        bench_texts(group, "read every byte", texts, sum_bytes);
        bench_texts(group, "parse", texts, |text| text.parse::<Puzzle>().unwrap());
        bench_rotation(group, "part1", &puzzles, |puzzle| puzzle.part1().unwrap());
        bench_rotation(group, "part2", &puzzles, |puzzle| puzzle.part2().unwrap());
        bench_texts(group, "solve", texts, |text| $day::solve(text).unwrap());
        bench_texts(group, "solve crlf", &crlf_texts, |text| $day::solve(text).unwrap());
        group.sample_size(10).sampling_mode(SamplingMode::Flat);
        bench_rotation(group, "reference part1", &puzzles, |puzzle| {
            reference::part1(puzzle).unwrap()
        });
        bench_rotation(group, "reference part2", &puzzles, |puzzle| {
            reference::part2(puzzle).unwrap()
        });
        bench_texts(group, "reference solve", texts, |text| reference::solve(text).unwrap());
    }};
}

/// Benchmarks `$day` on generated inputs of the real size, and on the private input if it is valid.
macro_rules! bench_real_size {
    ($criterion:expr, $day:ident) => {{
        use $day::generate::Recipe;
        let generate = |seed| Recipe { seed, ..Recipe::default() }.generate().unwrap();
        bench_stages!(
            $criterion,
            $day,
            stringify!($day),
            &Vec::from_iter((0..ROTATION_SIZE).map(generate))
        );
        let name = concat!(stringify!($day), " private");
        if let Some(text) = read_private_input(stringify!($day)) {
            match $day::solve(&text) {
                Ok(_) => bench_stages!($criterion, $day, name, &[text]),
                Err(error) => eprintln!("skipping {name}: {error}"),
            }
        }
    }};
}

/// The lower bound for any solver: reading every byte once.
fn sum_bytes(text: &str) -> u8 {
    text.bytes().fold(0, u8::wrapping_add)
}

fn main() {
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_millis(1200))
        .nresamples(10_000)
        .configure_from_args();
    bench_real_size!(criterion, day22);
    monkey_map::bench_large_inputs(&mut criterion);
    bench_real_size!(criterion, day23);
    long_walk::bench_large_mazes(&mut criterion);
    long_walk::bench_sweep_boundary(&mut criterion);
    long_walk::bench_hard_mazes(&mut criterion);
    criterion.final_summary();
}
