//! Day 23 beyond the real size.

use criterion::Criterion;
use day23::generate::{Recipe, Shape};
use day23::{Limits, Part, Puzzle};

use crate::harness::{Group, ROTATION_SIZE, bench_texts, create_slow_group};

fn lattice(columns: u32, rows: u32, spacing: u32, uphill: f64) -> Shape {
    Shape::Lattice { columns, rows, spacing, uphill }
}

/// Times parsing and one part, over `seed_count` mazes of a shape.
fn bench_shape(group: &mut Group, name: &str, shape: Shape, part: Part, seed_count: u64) {
    let texts: Vec<_> =
        (0..seed_count).map(|seed| Recipe { seed, shape }.generate().unwrap()).collect();
    let solve = |text: &str| text.parse::<Puzzle>()?.length(part, &Limits::default());
    bench_texts(group, name, &texts, |text| solve(text).unwrap());
}

/// Mazes that take linear time. In each family the second is ten times the first.
pub(crate) fn bench_large_mazes(criterion: &mut Criterion) {
    let tree = |size| Shape::Braided { width: size, height: size, loops: 0 };
    let strip = |columns, rows| lattice(columns, rows, 10, 0.0);
    for (family, part, shapes) in [
        ("no loops", Part::Two, [("1265", tree(1265)), ("4001", tree(4001))]),
        ("wide strip", Part::Two, [("150x4", strip(150, 4)), ("1500x4", strip(1500, 4))]),
        ("tall strip", Part::Two, [("4x150", strip(4, 150)), ("4x1500", strip(4, 1500))]),
        ("downhill", Part::One, [("41x41", strip(41, 41)), ("130x130", strip(130, 130))]),
    ] {
        let mut group = create_slow_group(criterion, &format!("day23 {family}"));
        for ((name, shape), seed_count) in shapes.into_iter().zip([8, 2]) {
            bench_shape(&mut group, name, shape, part, seed_count);
        }
    }
}

/// Mazes just beyond what the linear-time sweep accepts, beside the real shape.
pub(crate) fn bench_sweep_boundary(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("day23 sweep boundary");
    for size in [6, 7] {
        let shape = lattice(size, size, 22, 0.0);
        bench_shape(&mut group, &format!("lattice {size}"), shape, Part::Two, ROTATION_SIZE);
    }
    // The start and the goal share no face.
    let move_goal_to_centre = |seed| {
        let mut text = Recipe { seed, ..Recipe::default() }.generate().unwrap();
        let middle_row = text.lines().nth(text.lines().count() / 2).unwrap();
        let centre = text.find(middle_row).unwrap() + middle_row.len() / 2;
        let goal = centre + text[centre..].find('.').unwrap();
        text.replace_range(goal..=goal, "G");
        text
    };
    let texts = Vec::from_iter((0..ROTATION_SIZE).map(move_goal_to_centre));
    bench_texts(&mut group, "lattice 6, goal in the centre", &texts, |text| {
        text.parse::<Puzzle>().unwrap().part2().unwrap()
    });
}

/// Mazes that need the wide search. Their times vary a lot from seed to seed.
pub(crate) fn bench_hard_mazes(criterion: &mut Criterion) {
    let mut group = create_slow_group(criterion, "day23 hard");
    for size in [8, 10, 12, 16, 20] {
        bench_shape(
            &mut group,
            &format!("lattice {size}"),
            lattice(size, size, 10, 0.0),
            Part::Two,
            4,
        );
    }
    for part in Part::BOTH {
        bench_shape(
            &mut group,
            &format!("mixed slopes, part {part}"),
            lattice(10, 10, 14, 0.3),
            part,
            4,
        );
    }
    for loops in [100, 300] {
        let shape = Shape::Braided { width: 141, height: 141, loops };
        bench_shape(&mut group, &format!("braided {loops}"), shape, Part::Two, 4);
    }
    for (name, size, forest) in
        [("field 30", 32, 0.3), ("field 40", 42, 0.3), ("field 80", 82, 0.4)]
    {
        bench_shape(
            &mut group,
            name,
            Shape::Field { width: size, height: size, forest },
            Part::Two,
            4,
        );
    }
    bench_shape(
        &mut group,
        "room 12",
        Shape::Field { width: 14, height: 14, forest: 0.0 },
        Part::Two,
        1,
    );
}
