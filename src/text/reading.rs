//! Words for a score or a clue that could not be read.

use super::{language::Language, layout::printable};
use crate::{
    game::{CodeError, Rules, ScoreError},
    reading::{Fault, ReadError},
};

impl Language {
    /// Quotes the clue that could not be read, and says where it is and why.
    pub fn bad_clue(self, rules: Rules, fault: &Fault) -> String {
        let reason = self.read_error(rules, &fault.error);
        self.on_line_if_any(
            fault.line,
            self.bad_argument(printable(&fault.text), reason),
        )
    }

    pub fn on_line_if_any(self, line: Option<usize>, message: String) -> String {
        match line {
            Some(number) => self.on_line(number, message),
            None => message,
        }
    }

    /// Says why some text is not a score or a clue.
    pub fn read_error(self, rules: Rules, error: &ReadError) -> String {
        match error {
            ReadError::Unknown(word) => self.reply_unknown(printable(word)),
            ReadError::Incomplete => self.reply_incomplete().into(),
            ReadError::Ambiguous(readings) => {
                let [one, other] = readings.map(|[bulls, cows]| format!("{bulls}A{cows}B"));
                self.reply_ambiguous(one, other)
            }
            ReadError::Score(ScoreError::Unreadable) => self.reply_unreadable().into(),
            ReadError::Score(ScoreError::TooMany) => self.reply_too_many(rules.length()),
            ReadError::Score(ScoreError::LoneCow) => self.reply_lone_cow(rules.length() - 1),
            ReadError::MixedSigns => self.reply_mixed_signs().into(),
            ReadError::UnclearHeader(header) => self.header_unclear(printable(header)),
            ReadError::NotAClue => self.clue_form().into(),
            ReadError::TooManyClues(most) => self.too_many_clues(most),
            ReadError::Guess(error) => self.refusal(rules, *error),
            ReadError::OfOtherRules(digits, error) => {
                self.code_of_other_rules(rules, digits, *error)
            }
        }
    }

    /// Says why `rules` exclude `digits`, and which flags would allow them.
    pub fn code_of_other_rules(self, rules: Rules, digits: &[u8], error: CodeError) -> String {
        let mut sentences = vec![self.refusal(rules, error)];
        // A spreadsheet takes 0123 for a number, and saves it as 123.
        if let Ok(code) = rules.code(&[&[0], digits].concat()) {
            sentences.push(self.zero_dropped(code));
        }
        if Rules::LENGTHS.contains(&digits.len()) {
            sentences.push(self.needs_flags(flags_for(rules, digits).join(" ")));
        }
        self.sentences(sentences)
    }
}

fn flags_for(rules: Rules, digits: &[u8]) -> Vec<String> {
    let mut flags = Vec::new();
    if digits.len() != rules.length() {
        flags.push(format!("--code-length {}", digits.len()));
    }
    let mut lowest = *rules.digits().start();
    let mut highest = *rules.digits().end();
    for &digit in digits {
        lowest = lowest.min(digit);
        highest = highest.max(digit);
    }
    if (lowest..=highest) != rules.digits() {
        flags.push(format!("--digits {lowest}-{highest}"));
    }
    let has_repeat = (1..digits.len()).any(|place| digits[..place].contains(&digits[place]));
    if has_repeat && !rules.allows_repeats() {
        flags.push("--allow-repeats".into());
    }
    if digits.starts_with(&[0]) && !rules.allows_leading_zero() {
        flags.push("--allow-leading-zero".into());
    }
    flags
}
