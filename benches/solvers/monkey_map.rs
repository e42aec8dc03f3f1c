//! Day 22 beyond the real size.

use criterion::Criterion;
use day22::generate::Recipe;

use crate::harness::{ROTATION_SIZE, bench_texts, create_slow_group};

pub(crate) fn bench_large_inputs(criterion: &mut Criterion) {
    let real = Recipe::default;
    let huge_counts = |walls| Recipe { walls, max_count: Some(10_u64.pow(18)), ..real() };
    // Side and moves grow so that each input is ten times the one before.
    let growing = |walls| {
        [(100, 10_000), (316, 100_000), (1000, 1_000_000)].map(|(side, moves)| {
            (format!("side {side}, {moves} moves"), Recipe { side, moves, ..huge_counts(walls) })
        })
    };
    let sides = [64, 65, 300, 1000, 3000].map(|side| (side.to_string(), Recipe { side, ..real() }));
    let paths = [100_000, 1_000_000].map(|moves| (moves.to_string(), Recipe { moves, ..real() }));
    for (family, recipes) in [
        ("day22 side", &sides[..]),
        ("day22 moves", &paths),
        ("day22 huge counts, no walls", &growing(0.0)),
        ("day22 huge counts, few walls", &growing(0.0001)),
    ] {
        let mut group = create_slow_group(criterion, family);
        for (name, recipe) in recipes {
            let is_small = recipe.side <= 300 && recipe.moves <= 10_000;
            let generate = |seed| Recipe { seed, ..recipe.clone() }.generate().unwrap();
            let texts: Vec<_> =
                (0..if is_small { ROTATION_SIZE } else { 2 }).map(generate).collect();
            bench_texts(&mut group, name, &texts, |text| day22::solve(text).unwrap());
        }
    }
}
