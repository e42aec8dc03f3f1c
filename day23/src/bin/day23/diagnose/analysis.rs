//! From evidence to a diagnosis. Nothing here runs the solver or searches a maze.

use common::cli::Outcome;
use day23::faults::Fault;
use itertools::Itertools;

use super::evidence::{Evidence, Observation};

/// A model is accepted only if it reproduces at least this many numbers.
const MIN_MATCH_COUNT: usize = 3;
/// The number of junctions that a 32-bit visited set can hold.
pub(super) const MASK_BITS: usize = 32;

pub(super) struct Diagnosis<'a> {
    pub(super) faults: Vec<Fault>,
    /// The smallest maze that shows a confirmed failure.
    pub(super) counterexample: Option<&'a Observation>,
    /// Whether the faults' models give another number for the user's maze than the solver does.
    pub(super) is_input_unexplained: bool,
}

/// A fault with an exact model, to whose number `counts-tiles` may add 1.
#[derive(Clone, Copy)]
pub(super) struct Hypothesis {
    pub(super) fault: Fault,
    counts_tiles: bool,
}

impl Hypothesis {
    /// `None` if the model was not computed for `observation`, or the solver printed no number.
    pub(super) fn matches(self, observation: &Observation) -> Option<bool> {
        let &(_, number) =
            observation.predictions.iter().find(|(fault, _)| *fault == self.fault)?;
        Some(observation.result.printed? == number + u64::from(self.counts_tiles))
    }
}

/// The hypotheses that reproduce every number in `observations`, simplest first. There are none
/// unless some number is wrong.
pub(super) fn fit_hypotheses<'a>(
    observations: impl Iterator<Item = &'a Observation>,
    min_match_count: usize,
) -> Vec<Hypothesis> {
    let answered =
        observations.filter(|observation| observation.result.printed.is_some()).collect_vec();
    let has_wrong_number = answered.iter().any(|observation| !observation.result.is_correct());
    let hypotheses = [false, true].into_iter().flat_map(|counts_tiles| {
        Fault::exact()
            .filter(move |&fault| !counts_tiles || fault != Fault::CountsTiles)
            .map(move |fault| Hypothesis { fault, counts_tiles })
    });
    let fits = |hypothesis: &Hypothesis| {
        answered.iter().all(|observation| hypothesis.matches(observation) == Some(true))
    };
    hypotheses
        .filter(|_| has_wrong_number && answered.len() >= min_match_count)
        .filter(fits)
        .collect()
}

pub(super) fn analyse(evidence: &Evidence) -> Diagnosis<'_> {
    let Evidence { input, small, larger, real_shape, minimised } = evidence;
    // A lattice that is no smaller than the user's maze needs no confirmation.
    let full_size =
        small.iter().filter(|observation| observation.junction_count >= input.junction_count);
    if [input]
        .into_iter()
        .chain(real_shape)
        .chain(full_size)
        .all(|observation| observation.result.is_correct())
    {
        return Diagnosis { faults: Vec::new(), counterexample: None, is_input_unexplained: false };
    }

    let mut hypotheses = fit_hypotheses(small.iter(), MIN_MATCH_COUNT);
    let is_shown_by_small = !hypotheses.is_empty();
    if !is_shown_by_small {
        // The solver may depend on the real shape, so that its small results mean nothing.
        hypotheses = fit_hypotheses(real_shape.iter().chain([input]), MIN_MATCH_COUNT);
    }
    let hypothesis =
        hypotheses.iter().find_or_first(|hypothesis| hypothesis.matches(input) != Some(false));
    let mut faults = match hypothesis {
        Some(&Hypothesis { fault, counts_tiles }) => {
            [fault].into_iter().chain(counts_tiles.then_some(Fault::CountsTiles)).collect()
        }
        None if misses_hikes(evidence) => vec![Fault::MissesHikes],
        None if overflows_mask(evidence) => vec![Fault::MaskOverflow],
        None => Vec::new(),
    };
    let finishes_small =
        small.first().is_some_and(|smallest| smallest.result.abnormal_exit.is_none());
    faults.extend(
        (input.result.outcome() == Outcome::Timeout && finishes_small).then_some(Fault::TooSlow),
    );

    // Another kind of failure is probably another fault, and would mislead.
    let relevant_outcome = match input.result.outcome() {
        Outcome::Timeout => Some(Outcome::WrongNumber),
        Outcome::Correct => real_shape
            .iter()
            .map(|observation| observation.result.outcome())
            .find(|&outcome| outcome != Outcome::Correct),
        outcome => Some(outcome),
    };
    let is_relevant = |observation: &&Observation| {
        !observation.result.is_correct()
            && relevant_outcome.is_none_or(|outcome| observation.result.outcome() == outcome)
            && hypothesis.is_none_or(|hypothesis| hypothesis.matches(observation) == Some(true))
    };
    let counterexample =
        minimised.iter().chain(small).chain(larger).chain(real_shape).find(is_relevant);
    let counterexample = counterexample.or_else(|| {
        real_shape
            .iter()
            .find(|observation| input.result.is_correct() && !observation.result.is_correct())
    });
    let is_input_unexplained =
        hypothesis.is_some_and(|hypothesis| hypothesis.matches(input) == Some(false));
    Diagnosis { faults, counterexample, is_input_unexplained }
}

/// Whether the solver prints real hikes that are too short. Only small lattices count: on a maze of
/// the real size, almost every even number is the length of some hike.
fn misses_hikes(evidence: &Evidence) -> bool {
    let answered = evidence
        .small
        .iter()
        .filter(|observation| observation.result.printed.is_some())
        .collect_vec();
    let is_too_low =
        |observation: &&Observation| observation.result.printed < Some(observation.result.expected);
    answered.len() >= MIN_MATCH_COUNT
        && answered.iter().any(is_too_low)
        && answered.iter().all(|observation| observation.is_hike_length)
        && evidence.input.result.printed <= Some(evidence.input.result.expected)
}

/// Whether the solver is correct up to exactly [`MASK_BITS`] junctions, and fails on all larger mazes.
fn overflows_mask(evidence: &Evidence) -> bool {
    let observations = || evidence.small.iter().chain(&evidence.larger).chain([&evidence.input]);
    observations().all(|observation| {
        observation.result.is_correct() == (observation.junction_count <= MASK_BITS)
    }) && observations().any(|observation| observation.junction_count == MASK_BITS)
        && observations().filter(|observation| observation.junction_count > MASK_BITS).count()
            >= MIN_MATCH_COUNT
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use common::cli::{AbnormalExit, RunResult};

    use super::*;

    /// A maze whose answer is 100. Hikes have even lengths, and `printed` is `None` for a timeout.
    fn create_observation(junction_count: usize, printed: Option<u64>) -> Observation {
        Observation {
            puzzle: None,
            junction_count,
            result: RunResult::new(
                100,
                printed,
                printed.is_none().then_some(AbnormalExit::Timeout(Duration::ZERO)),
            ),
            predictions: vec![(Fault::CountsTiles, 101), (Fault::Shortest, 40)],
            is_hike_length: printed.is_some_and(|length| length <= 100 && length % 2 == 0),
        }
    }

    fn create_evidence(input: Option<u64>, small: [u64; 3]) -> Evidence {
        let small = small.map(|printed| create_observation(9, Some(printed))).into();
        Evidence { input: create_observation(36, input), small, ..Evidence::default() }
    }

    #[test]
    fn faults_are_named_only_if_they_fit_every_small_maze() {
        for (input, small, expected) in [
            (Some(101), [101; 3], &[Fault::CountsTiles][..]),
            (Some(41), [41; 3], &[Fault::Shortest, Fault::CountsTiles]),
            (Some(101), [101, 101, 103], &[]),
            (Some(90), [100, 80, 96], &[Fault::MissesHikes]),
            (Some(99), [99; 3], &[]),
            (None, [100; 3], &[Fault::TooSlow]),
            (None, [101; 3], &[Fault::CountsTiles, Fault::TooSlow]),
        ] {
            assert_eq!(
                analyse(&create_evidence(input, small)).faults,
                expected,
                "{input:?}, {small:?}"
            );
        }
    }

    #[test]
    fn correct_solver_is_faulted_only_after_confirmation() {
        for (real_shape, expected) in [(100, &[][..]), (101, &[Fault::CountsTiles])] {
            let evidence = Evidence {
                real_shape: vec![create_observation(36, Some(real_shape))],
                ..create_evidence(Some(100), [101; 3])
            };
            let diagnosis = analyse(&evidence);
            assert_eq!(diagnosis.faults, expected);
            assert_eq!(diagnosis.counterexample.is_some(), !expected.is_empty());
        }
    }

    #[test]
    fn mask_overflow_needs_the_threshold_at_32_junctions() {
        for (at_threshold, expected) in [(100, &[Fault::MaskOverflow][..]), (0, &[])] {
            let larger = vec![
                create_observation(32, Some(at_threshold)),
                create_observation(33, Some(0)),
                create_observation(36, Some(0)),
            ];
            assert_eq!(
                analyse(&Evidence { larger, ..create_evidence(Some(0), [100; 3]) }).faults,
                expected
            );
        }
    }

    #[test]
    fn second_fault_on_the_input_is_flagged() {
        assert!(analyse(&create_evidence(Some(7), [101; 3])).is_input_unexplained);
        assert!(!analyse(&create_evidence(Some(101), [101; 3])).is_input_unexplained);
    }
}
