//! Timing over a rotation of inputs.
//!
//! A processor's branch predictor learns an input that it sees repeatedly, so small generated inputs
//! always alternate with others of their kind.

use std::hint::black_box;
use std::path::Path;

use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, Criterion, SamplingMode, Throughput};

pub(crate) type Group<'a> = BenchmarkGroup<'a, WallTime>;

/// The number of inputs of the real size in a rotation.
pub(crate) const ROTATION_SIZE: u64 = 16;

/// Times `work` on each of `inputs` in rotation.
pub(crate) fn bench_rotation<T, R>(
    group: &mut Group,
    name: &str,
    inputs: &[T],
    work: impl Fn(&T) -> R,
) {
    let mut rotation = inputs.iter().cycle();
    group.bench_function(name, |bencher| {
        bencher.iter(|| rotation.next().map(|input| work(black_box(input))));
    });
}

/// Like [`bench_rotation`], with the mean length of `texts` as the throughput.
pub(crate) fn bench_texts<R>(
    group: &mut Group,
    name: &str,
    texts: &[String],
    work: impl Fn(&str) -> R,
) {
    let mean_length = texts.iter().map(String::len).sum::<usize>() / texts.len();
    group.throughput(Throughput::Bytes(mean_length as u64));
    bench_rotation(group, name, texts, |text| work(text));
}

/// A group whose iterations take milliseconds or more.
pub(crate) fn create_slow_group<'a>(criterion: &'a mut Criterion, name: &str) -> Group<'a> {
    let mut group = criterion.benchmark_group(name);
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    group
}

/// The text of `inputs/private/DAY.txt`, if that file exists.
pub(crate) fn read_private_input(day: &str) -> Option<String> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../inputs/private/{day}.txt"));
    let bytes = std::fs::read(&path).ok()?;
    // `diagnose --reads` may have left a generated input there.
    let is_overridden = path.with_added_extension("before-diagnose").exists();
    if is_overridden {
        eprintln!("skipping {day} private: run `{day}` to see how to restore the input");
    }
    (!is_overridden).then(|| encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}
