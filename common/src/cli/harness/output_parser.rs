//! Parsing a solver's standard output into candidates for its answer.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use itertools::Itertools;

use super::number_scanner::{is_listed, scan_integers, split_words};
use crate::Part;

/// Of the numbers with one pattern, this many are kept at each end of the output.
const MAX_OCCURRENCES: usize = 4;
/// This many numbers at the end of the output are kept, whatever their pattern.
const MAX_TRAILING_COUNT: usize = 8;
/// Bounds the candidates of one run, and so the memory for a large debug dump.
const MAX_CANDIDATE_COUNT: usize = 512;
/// Only this many bytes of a line are scanned.
const MAX_LINE_BYTES: usize = 1000;

/// Words that may stand between a label and its answer.
const ANSWER_WORDS: &str = "answer result solution output password final is was the";
/// Words that show that the number before them is a statistic.
const STATISTIC_WORDS: &str =
    "nodes states paths routes junctions iterations edges vertices calls runs moves bytes";
/// What solvers print on a line of its own when a search finds nothing.
const NON_NUMBERS: &str = "none nan null nil undefined inf infinity";

/// How the output attributes a number to the part under diagnosis, from weakest to strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Label {
    OtherPart,
    Unlabelled,
    /// Under a heading for the part, or in a line that mentions it.
    Loose,
    /// As in `Part 2: 154`, or selected by `--line`.
    Exact,
}

/// Where a number is in the output, in terms that stay the same between runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Position {
    /// The index from the end among the numbers with this pattern.
    PatternFromEnd(u64, usize),
    /// The index from the start among the numbers with this pattern.
    PatternFromStart(u64, usize),
    /// The index from the end among all numbers.
    FromEnd(usize),
}

/// A value in the output that may be the answer.
#[derive(Clone, Debug)]
pub(super) struct Candidate {
    /// `None` for a line such as `-1` or `None`.
    pub(super) value: Option<u64>,
    pub(super) line: String,
    pub(super) label: Label,
    /// Whether it stands out: its line has nothing else, or it is a final 0 or 1.
    pub(super) is_alone: bool,
    /// Whether it has the magnitude of an answer, or is a typical result of a failed search.
    pub(super) is_plausible: bool,
    /// A hash of the words of its line, and of its index among the line's numbers.
    pub(super) pattern: u64,
    pub(super) positions: Vec<Position>,
}

/// The candidates in `stdout`, in order. With a `marker` (`--line`) there is at most one.
pub(super) fn parse_candidates(
    stdout: &str,
    part: Part,
    marker: Option<&str>,
    expected: u64,
) -> Vec<Candidate> {
    let text = strip_escapes(stdout);
    let lines = text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty());
    let mut parser =
        Parser { part, expected, section: None, has_own_label: false, candidates: Vec::new() };
    if let Some(marker) = marker {
        let found = lines.rev().find_map(|line| {
            let (before, after) = line.rsplit_once(marker)?;
            let first_after = scan_integers(after, expected).into_iter().next();
            Some((first_after.or_else(|| scan_integers(before, expected).pop())?.0, line))
        });
        if let Some((value, line)) = found {
            parser.add_candidate(Some(value), line, Label::Exact, 0);
        }
    } else {
        for line in lines.filter(|line| line.contains(char::is_alphanumeric)) {
            parser.parse_line(&line[..line.floor_char_boundary(MAX_LINE_BYTES)]);
            if parser.candidates.len() > 16 * MAX_CANDIDATE_COUNT {
                assign_positions(&mut parser.candidates);
            }
        }
    }
    // Without a label for this part, the other label may be left over from copying part 1's code.
    parser
        .candidates
        .retain(|candidate| !parser.has_own_label || candidate.label != Label::OtherPart);
    // A final 0 or 1 is the usual result of a search that finds nothing.
    if let Some(last) = parser.candidates.last_mut().filter(|last| last.value <= Some(1)) {
        (last.is_plausible, last.is_alone) = (true, true);
    }
    assign_positions(&mut parser.candidates);
    parser.candidates
}

/// Removes terminal escapes. One that moves the cursor becomes a line break.
pub(super) fn strip_escapes(text: &str) -> String {
    let mut pieces = text.split('\x1b');
    let mut separated = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let command =
            piece.strip_prefix('[').and_then(|rest| rest.chars().find(char::is_ascii_alphabetic));
        separated.extend([if command == Some('m') { "\x1b" } else { "\n\x1b" }, piece]);
    }
    anstream::adapter::strip_str(&separated.replace('\x08', "\n")).to_string()
}

struct Parser {
    part: Part,
    expected: u64,
    /// The part of the latest label, if that had no number and so is a heading.
    section: Option<Part>,
    has_own_label: bool,
    candidates: Vec<Candidate>,
}

impl Parser {
    fn parse_line(&mut self, line: &str) {
        let is_negative = line.strip_prefix('-').is_some_and(|rest| rest.parse::<f64>().is_ok());
        if is_negative || is_listed(line, NON_NUMBERS) {
            let label = self.select_label(self.section, Label::Loose);
            return self.add_candidate(None, line, label, 0);
        }
        let mut index = 0;
        for Segment { label: part_label, text } in split_at_labels(line) {
            let integers = scan_integers(text, self.expected);
            let prefix = &text[..integers.first().map_or(0, |(_, range)| range.start)];
            let is_direct = part_label.is_some_and(|label| label.is_explicit)
                && split_words(prefix).all(|word| {
                    is_listed(word, ANSWER_WORDS) || is_listed(word, "ns us µs μs ms s")
                });
            let has_answer = integers.iter().any(|&(value, _)| self.is_plausible(value));
            for (value, range) in &integers {
                let next_word = split_words(&text[range.end..]).next();
                let is_bracketed = range.start > prefix.len()
                    && text[prefix.len()..range.start].contains(['(', '[']);
                let is_statistic = next_word.is_some_and(|word| is_listed(word, STATISTIC_WORDS));
                let own_label = match self.is_plausible(*value) {
                    _ if is_statistic || is_bracketed => Label::Unlabelled,
                    true if is_direct => Label::Exact,
                    true => Label::Loose,
                    false if is_direct && !has_answer => Label::Exact,
                    false => Label::Unlabelled,
                };
                let part = part_label.map(|label| label.part).or(self.section);
                self.add_candidate(Some(*value), line, self.select_label(part, own_label), index);
                index += 1;
            }
            if let Some(PartLabel { part, is_explicit }) = part_label {
                self.has_own_label |= part == self.part && is_explicit;
                // `Part 1 took 3 ms` closes a section; `Part 1` opens one.
                let is_heading =
                    is_explicit && !text.contains(|character: char| character.is_ascii_digit());
                self.section = is_heading.then_some(part);
            }
        }
    }

    fn select_label(&self, part: Option<Part>, own_label: Label) -> Label {
        match part {
            None => Label::Unlabelled,
            Some(part) if part == self.part => own_label,
            Some(_) => Label::OtherPart,
        }
    }

    /// A wrong password can be anywhere on a real board, from 1004 to about 200,000.
    fn is_plausible(&self, value: u64) -> bool {
        ((self.expected / 4).min(1000)..=self.expected.saturating_mul(4).max(250_000))
            .contains(&value)
    }

    /// `index` is the number of earlier candidates in `line`.
    fn add_candidate(&mut self, value: Option<u64>, line: &str, label: Label, index: usize) {
        let is_alone = value.is_none() || split_words(line).next().is_none() && !line.contains(' ');
        let mut hasher = DefaultHasher::new();
        (index, is_alone, label == Label::OtherPart).hash(&mut hasher);
        split_words(line)
            .take(if is_alone { 0 } else { 3 })
            .for_each(|word| word.hash(&mut hasher));
        let is_plausible =
            value.is_none_or(|value| self.is_plausible(value) || is_alone && value <= 1);
        let (line, pattern, positions) = (line.to_owned(), hasher.finish(), Vec::new());
        self.candidates.push(Candidate {
            value,
            line,
            label,
            is_alone,
            is_plausible,
            pattern,
            positions,
        });
    }
}

/// Sets the positions of `candidates`, and removes those that have none or exceed the limit.
fn assign_positions(candidates: &mut Vec<Candidate>) {
    let totals = candidates.iter().map(|candidate| candidate.pattern).counts();
    let mut seen_counts = HashMap::new();
    for (index_from_end, candidate) in (0..candidates.len()).rev().zip(candidates.iter_mut()) {
        let pattern = candidate.pattern;
        let seen_count = seen_counts.entry(pattern).or_insert(0);
        let (before, after) = (*seen_count, totals[&pattern] - *seen_count - 1);
        *seen_count += 1;
        let positions = [
            (after < MAX_OCCURRENCES).then_some(Position::PatternFromEnd(pattern, after)),
            (before < MAX_OCCURRENCES).then_some(Position::PatternFromStart(pattern, before)),
            (index_from_end < MAX_TRAILING_COUNT).then_some(Position::FromEnd(index_from_end)),
        ];
        candidate.positions = positions.into_iter().flatten().collect();
    }
    candidates.retain(|candidate| !candidate.positions.is_empty());
    // The earliest log lines go first, and only then labelled or bare numbers.
    for is_forced in [false, true] {
        let mut excess = candidates.len().saturating_sub(MAX_CANDIDATE_COUNT);
        candidates.retain(|candidate| {
            let is_log = candidate.label < Label::Loose && !candidate.is_alone;
            let is_removed = excess > 0 && (is_log || is_forced);
            excess -= usize::from(is_removed);
            !is_removed
        });
    }
}

#[derive(Clone, Copy)]
struct PartLabel {
    part: Part,
    /// False for `p1`, `a:` or `1:`, which also occur in debug output.
    is_explicit: bool,
}

/// The text of a line from one label to the next.
struct Segment<'a> {
    label: Option<PartLabel>,
    text: &'a str,
}

fn split_at_labels(line: &str) -> Vec<Segment<'_>> {
    if let Some((digit @ ("1" | "2"), text)) = line.split_once([':', ')'])
        && text.trim().parse::<u64>().is_ok()
    {
        let part = if digit == "1" { Part::One } else { Part::Two };
        return vec![Segment { label: Some(PartLabel { part, is_explicit: false }), text }];
    }
    let lowercase = line.to_ascii_lowercase();
    let is_letter = |index: usize| lowercase.as_bytes()[index].is_ascii_alphabetic();
    let (mut segments, mut label, mut start) = (Vec::new(), None, 0);
    for index in
        (0..line.len()).filter(|&index| is_letter(index) && (index == 0 || !is_letter(index - 1)))
    {
        if let Some((next_label, rest)) =
            parse_label(&lowercase[index..]).filter(|_| index >= start)
        {
            segments.push(Segment { label, text: &line[start..index] });
            (label, start) = (Some(next_label), line.len() - rest.len());
        }
    }
    segments.push(Segment { label, text: &line[start..] });
    segments
}

/// The label at the start of the lowercase `text`, and the text after it.
fn parse_label(text: &str) -> Option<(PartLabel, &str)> {
    const NOUNS: [&str; 10] =
        ["part", "pt", "p", "star", "task", "puzzle", "problem", "answer", "ans", "solution"];
    const NAMES: [(Part, [&str; 4], [&str; 2]); 2] = [
        (Part::One, ["1", "one", "a", "i"], ["a:", "first:"]),
        (Part::Two, ["2", "two", "b", "ii"], ["b:", "second:"]),
    ];
    NAMES.into_iter().find_map(|(part, names, short_forms)| {
        let nouns = NOUNS.into_iter().filter_map(|noun| Some((noun, text.strip_prefix(noun)?)));
        let with_noun = nouns.cartesian_product(names).find_map(|((noun, rest), name)| {
            // Letters number only "part": `pa` and `pi` are no labels.
            let is_valid = noun == "part" || ["1", "2", "one", "two"].contains(&name);
            let rest = rest.trim_start_matches([' ', '_', '-', '.', '#']).strip_prefix(name)?;
            let continues_number =
                rest.strip_prefix(',').is_some_and(|rest| rest.starts_with(char::is_numeric));
            (is_valid && !rest.starts_with(char::is_alphanumeric) && !continues_number)
                .then_some((PartLabel { part, is_explicit: noun != "p" }, rest))
        });
        with_noun.or_else(|| {
            let rest = short_forms.into_iter().find_map(|form| text.strip_prefix(form))?;
            Some((PartLabel { part, is_explicit: false }, rest))
        })
    })
}
