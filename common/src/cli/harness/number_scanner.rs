//! Finding the numbers in a line of output that could be answers.

use std::ops::Range;

const TIME_UNITS: &str = "ns us µs μs ms s m h nsec usec msec sec secs min mins hr hrs nanos micros \
    millis nanosecond nanoseconds microsecond microseconds millisecond milliseconds second seconds \
    minute minutes hour hours";
/// Words that introduce a duration without a unit, as in `Time: 12`.
const TIME_WORDS: &str = "time elapsed took duration runtime";

pub(super) fn is_listed(word: &str, list: &str) -> bool {
    list.split(' ').any(|entry| entry.eq_ignore_ascii_case(word))
}

pub(super) fn split_words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|character: char| !character.is_alphabetic()).filter(|word| !word.is_empty())
}

fn count_digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

/// The length of the leading groups in `text` that are each a separator and `digit_count` digits.
fn measure_groups(text: &str, separators: &[char], digit_count: usize) -> usize {
    let mut rest = text;
    while let Some(group) = rest.strip_prefix(separators)
        && count_digits(group) == digit_count
    {
        rest = &group[digit_count..];
    }
    text.len() - rest.len()
}

/// The non-negative integers in `text` with their byte ranges, except durations and percentages.
///
/// `94,154` is one number, unless one of its groups is `expected`.
pub(super) fn scan_integers(text: &str, expected: u64) -> Vec<(u64, Range<usize>)> {
    let (mut integers, mut end) = (Vec::new(), 0);
    while let Some(offset) = text[end..].find(|character: char| character.is_ascii_digit()) {
        let (prefix, start) = (&text[end..end + offset], end + offset);
        end = start + count_digits(&text[start..]);
        let clock_length = measure_groups(&text[end..], &[':'], 2);
        let grouped_end =
            end + measure_groups(&text[end..], &[',', '_', '\'', '\u{a0}', '\u{202f}'], 3);
        let has_expected_group =
            text[start..grouped_end].split(',').any(|group| group.parse() == Ok(expected));
        if end - start <= 3 && !has_expected_group {
            end = grouped_end;
        }
        let digits: String = text[start..end].chars().filter(char::is_ascii_digit).collect();
        end += clock_length;

        let fraction = text[end..].strip_prefix('.').map_or("", |rest| &rest[..count_digits(rest)]);
        end += fraction.len() + usize::from(!fraction.is_empty());
        let exponent =
            ["e-", "e+", "E-", "E+"].iter().find_map(|sign| text[end..].strip_prefix(sign));
        end += exponent.map_or(0, |rest| 2 + count_digits(rest));
        let suffix = text[end..].trim_start_matches(' ');
        let unit =
            suffix.split(|character: char| !character.is_alphabetic()).next().unwrap_or_default();
        // In `1994 m: 6000`, the word is a key and not a unit.
        let has_time_unit = is_listed(unit, TIME_UNITS) && !suffix[unit.len()..].starts_with('=');
        let range = start..end;
        if has_time_unit {
            end = text.len() - suffix.len() + unit.len();
        }

        let last_words = split_words(prefix).rev().take(3);
        let is_duration = has_time_unit
            || clock_length > 0
            || last_words.into_iter().any(|word| is_listed(word, TIME_WORDS))
                && !suffix.starts_with("steps");
        let is_negative = text[..start].strip_suffix('-').is_some_and(|before| {
            !before.ends_with(|character: char| character.is_alphanumeric() || character == '-')
        });
        let is_integer = exponent.is_none() && fraction.bytes().all(|digit| digit == b'0');
        if is_integer && !is_negative && !is_duration && !suffix.starts_with('%') {
            integers.extend(digits.parse().ok().map(|value| (value, range)));
        }
    }
    integers
}

#[cfg(test)]
mod tests {
    fn scan_values(text: &str) -> Vec<u64> {
        super::scan_integers(text, 154).into_iter().map(|(value, _)| value).collect()
    }

    #[test]
    fn integers_are_found_in_any_usual_notation() {
        assert_eq!(scan_values("6032, then 77. (5031,12)"), [6032, 77, 5031, 12]);
        assert_eq!(
            scan_values("7,158 1_234_567 94.0 part-2 94 steps"),
            [7158, 1_234_567, 94, 2, 94]
        );
        assert_eq!(scan_values("94,154"), [94, 154]);
        assert_eq!(scan_values("(took 3ms): 6000"), [6000]);
        assert_eq!(scan_values("it took 6000 steps"), [6000]);
    }

    #[test]
    fn durations_fractions_and_negative_numbers_are_skipped() {
        for text in [
            "-94 0.154 94.5 1.5e-05 40% 99999999999999999999",
            "154ms 12 µs 1,200 ns",
            "Elapsed: 0:00:00.009",
            "took 1m 3s",
            "1 second",
            "real 0m1.2s",
            "Time (ms): 12",
            "[12:30:07]",
        ] {
            assert_eq!(scan_values(text), [0; 0], "{text}");
        }
    }
}
