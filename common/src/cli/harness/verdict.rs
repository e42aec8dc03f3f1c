//! The verdict, as a pure function of the evidence.

use super::evidence::{Outcome, RunResult};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    Right,
    /// The solver printed a wrong number for some input.
    Wrong,
    /// The solver crashed, timed out or printed no answer.
    Failed,
}

/// `input` is the result on the user's input, and `counterexample` that on a failing generated one.
pub(super) fn decide_verdict(input: &RunResult, counterexample: Option<&RunResult>) -> Verdict {
    let has_crashed = input.abnormal_exit.is_some() && !input.has_timed_out();
    match (input.outcome(), counterexample.map(RunResult::outcome)) {
        _ if has_crashed => Verdict::Failed,
        (Outcome::WrongNumber, _) | (_, Some(Outcome::WrongNumber)) => Verdict::Wrong,
        (Outcome::Correct, None) if !input.has_timed_out() => Verdict::Right,
        _ => Verdict::Failed,
    }
}

#[cfg(test)]
mod tests {
    use std::process::ExitStatus;
    use std::time::Duration;

    use super::*;
    use crate::cli::harness::AbnormalExit;

    #[test]
    fn each_combination_of_results_has_its_verdict() {
        let crash = Some(AbnormalExit::Crash(ExitStatus::default()));
        let timeout = Some(AbnormalExit::Timeout(Duration::ZERO));
        let (correct, wrong) = (Some(7), Some(8));
        for (input, counterexample, expected) in [
            ((correct, None), None, Verdict::Right),
            ((correct, None), Some((wrong, None)), Verdict::Wrong),
            ((correct, None), Some((None, crash)), Verdict::Failed),
            ((correct, crash), None, Verdict::Failed),
            ((correct, timeout), None, Verdict::Failed),
            ((wrong, None), Some((None, crash)), Verdict::Wrong),
            ((wrong, timeout), None, Verdict::Wrong),
            ((None, timeout), Some((wrong, None)), Verdict::Wrong),
            ((None, timeout), None, Verdict::Failed),
            ((None, crash), Some((wrong, None)), Verdict::Failed),
            ((None, None), None, Verdict::Failed),
        ] {
            let build_result = |(printed, exit)| RunResult::new(7, printed, exit);
            let actual =
                decide_verdict(&build_result(input), counterexample.map(build_result).as_ref());
            assert_eq!(actual, expected, "{input:?}, {counterexample:?}");
        }
    }
}
