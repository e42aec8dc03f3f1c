//! Choosing the mazes and running them. Each stage depends on the results before it.

use anyhow::Result;
use common::cli::{Case, Outcome, RunResult, SolverRunner};
use day23::faults::{Fault, Models};
use day23::{Limits, Part, Puzzle};
use itertools::Itertools;

use super::analysis::{analyse, fit_hypotheses};
use super::evidence::{Evidence, Observation};
use super::lattices::{Dimensions, LatticeFactory};
use super::shrink;

const SMALL_LATTICES: [Dimensions; 8] =
    [[3, 3], [3, 3], [3, 3], [3, 3], [4, 3], [3, 4], [4, 4], [4, 4]];
/// Thin lattices have many junctions but few hikes. These lie on both sides of 32.
const LARGER_LATTICES: [Dimensions; 5] = [[5, 5], [3, 10], [4, 8], [3, 12], [12, 3]];
/// The number of mazes of the real shape that are run. Each may take as long as the user's.
const REAL_SHAPE_COUNT: usize = 2;
/// The number of seeds that are searched for a maze of the real shape that a fault affects.
const REAL_SHAPE_SEED_COUNT: u64 = 24;
/// The number of lattices that fit a screen that are tried.
const SCREEN_ATTEMPT_COUNT: usize = 3;

struct Collector<'a, 'r> {
    runner: &'a mut SolverRunner<'r>,
    factory: LatticeFactory<'a>,
    evidence: Evidence,
}

pub(super) fn collect_evidence(
    runner: &mut SolverRunner,
    input: &Puzzle,
    part: Part,
    limits: &Limits,
    input_models: &Models,
) -> Result<Evidence> {
    let factory =
        LatticeFactory { input, input_answer: runner.get_input_result().expected, part, limits };
    let mut collector = Collector { runner, factory, evidence: Evidence::default() };
    collector.run_small_lattices()?;

    let result = collector.runner.get_input_result();
    let small = &collector.evidence.small;
    let passes_small = small.iter().all(|observation| observation.result.is_correct());
    let mut faults = fit_hypotheses(small.iter(), 1)
        .iter()
        .map(|hypothesis| hypothesis.fault)
        .dedup()
        .collect_vec();
    let needs_other_evidence =
        faults.is_empty() && !passes_small && result.outcome() == Outcome::WrongNumber;
    if needs_other_evidence {
        faults = Fault::exact().collect();
    }
    let junction_count =
        input.trails_within(limits).map_or(usize::MAX, |trails| trails.decision_points.len());
    let predictions =
        if result.printed.is_some() { predict(input_models, &faults) } else { Vec::new() };
    let outcome = result.outcome();
    collector.evidence.input =
        Observation { puzzle: None, junction_count, result, predictions, is_hike_length: false };

    if needs_other_evidence {
        faults = fit_hypotheses([&collector.evidence.input].into_iter(), 1)
            .iter()
            .map(|hypothesis| hypothesis.fault)
            .collect();
    }
    match outcome {
        Outcome::Correct if !passes_small => collector.run_real_shapes(&faults)?,
        Outcome::WrongNumber if needs_other_evidence && !faults.is_empty() => {
            collector.run_real_shapes(&faults)?;
        }
        Outcome::WrongNumber | Outcome::Crash | Outcome::NoAnswer if passes_small => {
            collector.run_larger_lattices()?;
        }
        _ => {}
    }
    collector.minimise_counterexample()?;
    Ok(collector.evidence)
}

fn predict(models: &Models, faults: &[Fault]) -> Vec<(Fault, u64)> {
    faults.iter().filter_map(|&fault| Some((fault, models.outcome(fault)?.printed))).collect()
}

/// Whether two results are the same kind of failure, and if wrong numbers, in the same direction.
fn is_same_failure(first: &RunResult, second: &RunResult) -> bool {
    let classify = |result: &RunResult| (result.outcome(), result.printed > Some(result.expected));
    classify(first) == classify(second)
}

impl Collector<'_, '_> {
    /// Runs the solver on `puzzle`, and computes the models of `faults`.
    fn run_probe(
        &mut self,
        puzzle: Puzzle,
        faults: &[Fault],
        description: &str,
    ) -> Result<Observation> {
        let LatticeFactory { part, limits, .. } = self.factory;
        let text = puzzle.maze().marks().to_string();
        let case = Case {
            text,
            expected: puzzle.length(part, limits)?,
            other_answer: puzzle.length(part.other(), limits).ok(),
        };
        let result = self.runner.run_case(&case, description)?;
        let models = Models::within(&puzzle, part, limits);
        let predictions = predict(&models, faults);
        let is_hike_length = !faults.is_empty()
            && result.printed.is_some_and(|length| models.hike_of(length).is_some());
        let junction_count = puzzle.trails().decision_points.len();
        Ok(Observation {
            puzzle: Some(puzzle),
            junction_count,
            result,
            predictions,
            is_hike_length,
        })
    }

    fn run_small_lattices(&mut self) -> Result<()> {
        let faults = Fault::exact().collect_vec();
        for (index, dimensions) in SMALL_LATTICES.into_iter().enumerate() {
            // After a timeout, a larger lattice would only time out too.
            let has_timed_out =
                self.evidence.small.last().is_some_and(|last| last.result.has_timed_out());
            if !has_timed_out
                && let Some(puzzle) = self.factory.select_most_discriminating(
                    self.factory.get_size(),
                    dimensions,
                    index,
                )
            {
                let observation = self.run_probe(puzzle, &faults, "a maze with few junctions")?;
                self.evidence.small.push(observation);
            }
        }
        Ok(())
    }

    /// Lattices up to the user's junction count, until two have failed.
    fn run_larger_lattices(&mut self) -> Result<()> {
        for (seed, dimensions @ [columns, rows]) in (0..).zip(LARGER_LATTICES) {
            let failure_count = self
                .evidence
                .larger
                .iter()
                .filter(|observation| !observation.result.is_correct())
                .count();
            if failure_count < 2
                && (columns * rows) as usize <= self.evidence.input.junction_count
                && let Some(puzzle) = self.factory.generate_dense(dimensions, seed)
            {
                let observation = self.run_probe(puzzle, &[], "a maze with more junctions")?;
                self.evidence.larger.push(observation);
            }
        }
        Ok(())
    }

    /// Mazes like the user's. If there are suspected `faults`, the first must change their answer.
    fn run_real_shapes(&mut self, faults: &[Fault]) -> Result<()> {
        let LatticeFactory { part, limits, .. } = self.factory;
        let dimensions = [self.evidence.input.junction_count.isqrt().clamp(3, 6) as u32; 2];
        let is_affected = |puzzle: &Puzzle| {
            let prediction = faults
                .first()
                .and_then(|&fault| Models::within(puzzle, part, limits).outcome(fault));
            prediction.is_none_or(|outcome| puzzle.length(part, limits) != Ok(outcome.printed))
        };
        for seed in 1..=REAL_SHAPE_SEED_COUNT {
            let is_confirmed = self.evidence.input.result.is_correct()
                && analyse(&self.evidence).counterexample.is_some();
            if is_confirmed || self.evidence.real_shape.len() == REAL_SHAPE_COUNT {
                break;
            }
            let is_last = seed + REAL_SHAPE_COUNT as u64 > REAL_SHAPE_SEED_COUNT;
            if let Some(puzzle) = self
                .factory
                .generate_dense(dimensions, seed)
                .filter(|puzzle| is_last || is_affected(puzzle))
            {
                let observation = self.run_probe(puzzle, faults, "another maze like yours")?;
                self.evidence.real_shape.push(observation);
            }
        }
        Ok(())
    }

    fn minimise_counterexample(&mut self) -> Result<()> {
        let diagnosis = analyse(&self.evidence);
        let (faults, counterexample) = (diagnosis.faults, diagnosis.counterexample.cloned());
        self.evidence.minimised = match counterexample {
            Some(original) if original.junction_count <= 16 => {
                self.find_screen_sized(&original, &faults)?
            }
            None if matches!(
                self.evidence.input.result.outcome(),
                Outcome::WrongNumber | Outcome::Crash
            ) =>
            {
                self.shrink_input()?
            }
            _ => None,
        };
        Ok(())
    }

    /// A lattice that fits a screen and fails like `original`, if the solver accepts that size.
    fn find_screen_sized(
        &mut self,
        original: &Observation,
        faults: &[Fault],
    ) -> Result<Option<Observation>> {
        let dimensions = if original.junction_count <= 9 { [3, 3] } else { [4, 4] };
        let (size, all_faults) = ([9 + 6 * dimensions[0]; 2], Fault::exact().collect_vec());
        for index in 0..SCREEN_ATTEMPT_COUNT {
            let Some(puzzle) = self.factory.select_most_discriminating(size, dimensions, index)
            else {
                break;
            };
            let observation = self.run_probe(puzzle, &all_faults, "a maze that fits a screen")?;
            let shows_faults = match faults.iter().find(|&&fault| fault != Fault::TooSlow) {
                Some(Fault::MissesHikes) => observation.is_hike_length,
                Some(_) => !fit_hypotheses([original, &observation].into_iter(), 2).is_empty(),
                // Without a model, only an equal error shows that the size is not the reason.
                None => {
                    let get_error = |result: &RunResult| {
                        result.printed.map(|printed| printed.wrapping_sub(result.expected))
                    };
                    get_error(&observation.result) == get_error(&original.result)
                        && observation.result.printed.is_some()
                }
            };
            if shows_faults && is_same_failure(&observation.result, &original.result) {
                return Ok(Some(observation));
            }
        }
        Ok(None)
    }

    /// Tries reductions of the user's maze from few cycles up, so that the runs are cheap and the
    /// first failure is small. It then repeats that from the failing maze.
    fn shrink_input(&mut self) -> Result<Option<Observation>> {
        /// Every attempt copies the maze several times.
        const MAX_TILE_COUNT: usize = 250_000;
        let LatticeFactory { input, limits, .. } = self.factory;
        if input.maze().marks().cells().len() > MAX_TILE_COUNT
            || input.trails().corridors.len() > shrink::MAX_CORRIDORS
        {
            return Ok(None);
        }
        let start_time = std::time::Instant::now();
        let mut solver_time = std::time::Duration::ZERO;
        let (mut smallest, mut cycle_count) = (None::<Observation>, 2);
        let mut max_cycle_count = shrink::count_cycles(input) * 3 / 4;
        for seed in 0.. {
            let time =
                limits.time.map(|time| (time + solver_time).saturating_sub(start_time.elapsed()));
            if cycle_count > max_cycle_count
                || !self.runner.has_runs_left(1)
                || time.is_some_and(|time| time.is_zero())
            {
                break;
            }
            let base = smallest
                .as_ref()
                .and_then(|observation| observation.puzzle.as_ref())
                .unwrap_or(input);
            let puzzle = shrink::remove_cycles(
                base.clone(),
                input,
                cycle_count,
                seed,
                &Limits { time, ..*limits },
            );
            let actual_cycle_count = shrink::count_cycles(&puzzle);
            cycle_count += 1 + cycle_count / 5;
            if actual_cycle_count <= max_cycle_count {
                let run_start = std::time::Instant::now();
                let observation = self.run_probe(puzzle, &[], "your maze with fewer corridors")?;
                solver_time += run_start.elapsed();
                if is_same_failure(&observation.result, &self.evidence.input.result) {
                    max_cycle_count = actual_cycle_count.saturating_sub(1);
                    (cycle_count, smallest) = (max_cycle_count * 3 / 4, Some(observation));
                    if actual_cycle_count == 0 {
                        break;
                    }
                }
            }
        }
        Ok(smallest)
    }
}
