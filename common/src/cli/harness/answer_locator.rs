//! Choosing which number in a solver's output is its answer.
//!
//! A label for the part decides. Among several labelled numbers, or without a label, the answer is
//! at the [`Position`] that holds the expected number across runs. One position serves all runs, so
//! a correct number in a log line cannot hide a wrong answer.

use std::cmp::Reverse;

use itertools::Itertools;

use super::output_parser::{Candidate, Label, Position};
use crate::Part;

/// The parsed output of one run, and the answers for its input.
pub(super) struct ParsedOutput {
    pub(super) candidates: Vec<Candidate>,
    pub(super) expected: u64,
    pub(super) other_answer: Option<u64>,
    pub(super) has_exited_normally: bool,
}

impl ParsedOutput {
    fn find_candidate(&self, position: Position) -> Option<&Candidate> {
        self.candidates.iter().find(|candidate| candidate.positions.contains(&position))
    }

    /// The candidates with at least `min_label`, the likeliest answer first.
    fn rank_candidates(&self, part: Part, min_label: Label) -> Vec<&Candidate> {
        let candidates =
            self.candidates.iter().rev().filter(|candidate| candidate.label >= min_label);
        candidates
            .sorted_by_cached_key(|candidate| {
                (
                    !candidate.is_plausible,
                    self.is_other_parts_answer(candidate, part),
                    Reverse(candidate.is_alone),
                )
            })
            .collect()
    }

    /// Whether `candidate` seems to be the other part's answer, by its label, value or order.
    fn is_other_parts_answer(&self, candidate: &Candidate, part: Part) -> bool {
        let has_other_value =
            candidate.value == self.other_answer && candidate.value != Some(self.expected);
        if candidate.label != Label::Unlabelled || has_other_value {
            return candidate.label == Label::OtherPart || has_other_value;
        }
        // A solver for both parts prints part 2 last.
        let mut plausible = self.candidates.iter().rev().filter(|other| other.is_plausible);
        let (last, has_several) = (plausible.next(), plausible.next().is_some());
        let is_last = last.is_some_and(|last| std::ptr::eq(last, candidate));
        match part {
            Part::One => is_last && has_several,
            Part::Two => !is_last && last.is_some_and(|last| last.pattern == candidate.pattern),
        }
    }
}

/// Where the answer is in a solver's output.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct AnswerLocation {
    part: Part,
    min_label: Label,
    position: Option<Position>,
}

impl AnswerLocation {
    /// Infers the location from all runs so far. The first is the run on the user's input.
    pub(super) fn infer(outputs: &[&ParsedOutput], part: Part) -> Self {
        let labels =
            outputs.iter().flat_map(|output| &output.candidates).map(|candidate| candidate.label);
        let min_label =
            labels.max().filter(|&label| label >= Label::Loose).unwrap_or(Label::OtherPart);
        let rankings =
            outputs.iter().map(|&output| (output, output.rank_candidates(part, min_label)));
        let reference = rankings
            .filter(|(_, ranking)| !ranking.is_empty())
            .find_or_first(|(output, _)| output.has_exited_normally);
        let Some((reference, mut ranking)) = reference else {
            return Self { part, min_label, position: None };
        };
        if is_conclusive(ranking[0], reference) {
            ranking.truncate(1);
        }

        let score_position = |&(candidate, position): &(&Candidate, Position)| {
            let values = outputs
                .iter()
                .filter_map(|output| Some((output.find_candidate(position)?.value, output)));
            let matches = values.clone().filter(|(value, output)| *value == Some(output.expected));
            // Where both parts have the same answer, a match does not tell their positions apart.
            let distinct_count = matches
                .clone()
                .filter(|(_, output)| output.other_answer != Some(output.expected))
                .count();
            let is_consistent =
                3 * distinct_count >= outputs.len() || candidate.value == Some(reference.expected);
            let is_constant = outputs.len() > 1 && values.map(|(value, _)| value).all_equal();
            (
                if is_consistent { distinct_count } else { 0 },
                candidate.is_plausible && (!is_constant || candidate.is_alone),
                !reference.is_other_parts_answer(candidate, part),
                Some(matches.count()).filter(|count| 3 * count >= outputs.len()),
            )
        };
        let positions = ranking.iter().flat_map(|&candidate| {
            candidate.positions.iter().map(move |&position| (candidate, position))
        });
        // Reversed, because `max_by_key` returns the last of equal elements.
        let position = positions.rev().max_by_key(score_position).map(|(_, position)| position);
        Self { part, min_label, position }
    }

    /// The answer in `output`.
    pub(super) fn read(self, output: &ParsedOutput) -> Option<&Candidate> {
        let is_eligible =
            |candidate: &&Candidate| candidate.label >= self.min_label || !candidate.is_plausible;
        let candidate = (self.position.and_then(|position| output.find_candidate(position)))
            .filter(is_eligible)
            .or_else(|| output.rank_candidates(self.part, self.min_label).first().copied())?;
        // Before a crash or a timeout, an unlabelled number is more likely part of a log.
        let is_complete = output.has_exited_normally
            || candidate.label == Label::Exact
            || candidate.label != Label::OtherPart && candidate.value == Some(output.expected);
        is_complete.then_some(candidate)
    }
}

/// Whether the likeliest candidate is the answer, whatever the other positions hold: it is correct,
/// or it stands out and is within 2% of correct, as after an off-by-one error.
fn is_conclusive(candidate: &Candidate, output: &ParsedOutput) -> bool {
    let stands_out = candidate.is_alone || candidate.label == Label::Exact;
    let is_last = output
        .candidates
        .iter()
        .rfind(|other| other.is_plausible && other.label == candidate.label);
    candidate.value.is_some_and(|value| {
        let is_near = value.abs_diff(output.expected) <= output.expected / 50
            && Some(value) != output.other_answer;
        value == output.expected
            || is_near && stands_out && is_last.is_some_and(|last| std::ptr::eq(last, candidate))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cli::harness::output_parser::parse_candidates;

    /// The answer in each run's output, given the correct answers of both parts for that run.
    fn read_answers(
        part: Part,
        marker: Option<&str>,
        runs: &[(&str, [u64; 2])],
    ) -> Vec<Option<u64>> {
        let parse_run = |&(stdout, answers): &(&str, [u64; 2])| {
            let [expected, other] = [part, part.other()].map(|part| answers[part as usize - 1]);
            let candidates = parse_candidates(stdout, part, marker, expected);
            ParsedOutput {
                candidates,
                expected,
                other_answer: Some(other),
                has_exited_normally: true,
            }
        };
        let outputs = runs.iter().map(parse_run).collect_vec();
        let location = AnswerLocation::infer(&outputs.iter().collect_vec(), part);
        outputs.iter().map(|output| location.read(output)?.value).collect()
    }

    fn read_both_parts(stdout: &str, answers: [u64; 2]) -> [Option<u64>; 2] {
        Part::BOTH.map(|part| read_answers(part, None, &[(stdout, answers)])[0])
    }

    #[test]
    fn correct_and_wrong_answers_are_read_from_usual_layouts() {
        for stdout in [
            "Part 1: 1994\nPart 2: 6000\nPart 2 took 1 second\n3 runs",
            "part one 1994 (36 nodes)\nPart_Two = \x1b[1m6000\x1b[0m",
            "p1=1994, p2=6000",
            "Day 23 A: 1994\r\nDay 23 B: 6000",
            "1: 1994\n2: 6000",
            "--- Part 1 ---\n1994\n--- Part II ---\nanswer 6000",
            "1994\n6000\nElapsed: 0:00:00.009114",
            "1994\n{1: [(2, 41), (7, 13)]}\n6000",
            "Part 1: 1994\n6000",
            "1994\nPart 2: 6000\n7",
            "Part 1: 1,994 (0.2ms)\nPart 2: 5\x1b[1G\x1b[KPart 2: 6000.0",
            "Running part 2 with 36 nodes\n1994\n6000",
        ] {
            for answers in [[1994, 6000], [2500, 7000]] {
                assert_eq!(
                    read_both_parts(stdout, answers),
                    [Some(1994), Some(6000)],
                    "{stdout:?}"
                );
            }
        }
    }

    #[test]
    fn correct_number_in_a_log_does_not_hide_a_wrong_answer() {
        for stdout in [
            "best 6000\nPart 2: 6002",
            "part 2 best so far 6000\nPart 2: 6002",
            "best 6000\nPart 2: longest hike of 6002 steps",
            "Part 2: 6002 (expected 6000)",
            "5990\n6000\n6002",
        ] {
            assert_eq!(read_both_parts(stdout, [1994, 6000])[1], Some(6002), "{stdout:?}");
        }
    }

    #[test]
    fn other_parts_answer_is_read_only_if_it_is_the_only_one() {
        assert_eq!(read_both_parts("Part 1: 1994", [1994, 6000])[1], Some(1994));
        assert_eq!(read_both_parts("Part 1: 6000", [1994, 6000])[1], Some(6000));
        assert_eq!(read_both_parts("Part 1: 1994\nPart 2: -inf", [1994, 6000])[1], None);
        assert_eq!(read_both_parts("1994\n-1", [1994, 6000])[1], None);
        for stdout in ["1994\n0", "1994 0", "slopes: 1994\nlongest: 0"] {
            assert_eq!(read_both_parts(stdout, [1994, 6000]), [Some(1994), Some(0)], "{stdout:?}");
        }
        assert_eq!(
            read_both_parts("1994\n6000\nerrors: 0", [1994, 6000]),
            [Some(1994), Some(6000)]
        );
    }

    #[test]
    fn position_is_learned_from_later_runs() {
        let runs = [("5100\nvisited 9000", [1994, 6000]), ("1204\nvisited 300", [1204, 1204])];
        assert_eq!(read_answers(Part::Two, None, &runs), [Some(5100), Some(1204)]);
        let runs = [("94\n154", [94, 154]), ("11\n20", [20, 30])];
        assert_eq!(read_answers(Part::One, None, &runs), [Some(94), Some(11)]);
    }

    #[test]
    fn first_of_two_bare_answers_is_not_learned_as_part_2() {
        let runs = [("5000\n7000", [1994, 6000]), ("1204\n1300", [1204, 1204])];
        assert_eq!(read_answers(Part::Two, None, &runs), [Some(7000), Some(1300)]);
    }

    #[test]
    fn answer_is_found_between_large_dumps() {
        let dump = "at 3 4 cost 5000\n".repeat(20_000);
        let stdout = format!("{dump}1994\n{dump}6000\n{dump}");
        assert_eq!(read_both_parts(&stdout, [1994, 6000]), [Some(1994), Some(6000)]);
    }

    #[test]
    fn marker_overrides_labels() {
        let runs = [("longest 3\n2 longest 154 of 9\nPart 2: 5", [1, 5])];
        assert_eq!(read_answers(Part::Two, Some("longest"), &runs), [Some(154)]);
    }
}
