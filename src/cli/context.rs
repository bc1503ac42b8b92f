//! The settings and the language that every job works with.

use std::{
    fmt::Display,
    io::{self, IsTerminal},
};

use jiff::civil::Date;

use super::failure::Failure;
use crate::{
    app::start::AnyId,
    config::Config,
    game::{Clue, Code, fold_width, read_digits},
    os,
    store::Store,
    text::{Language, bar, printable},
};

/// The settings in force, and the language that they come to.
#[derive(Clone, Copy)]
pub struct Context {
    pub config: Config,
    pub lang: Language,
}

impl Context {
    /// Reads an argument as a code under the rules in force.
    pub fn code(self, text: &str) -> Result<Code, Failure> {
        let rules = self.config.rules;
        rules.parse(text).map_err(|error| {
            let digits = read_digits(text).unwrap_or_default();
            self.refuse(text, self.lang.code_of_other_rules(rules, &digits, error))
        })
    }

    /// Reads an argument as the id of a round or a puzzle.
    pub fn id(self, text: &str) -> Result<AnyId, Failure> {
        AnyId::read(text, Store::today())
            .map_err(|error| self.refuse(text, error.describe(self.lang)))
    }

    /// Reads the argument of `--date`, which may be no later than today. Without one, it is today.
    pub fn day(self, text: Option<&str>) -> Result<Date, Failure> {
        let today = Store::today();
        let Some(text) = text else {
            return Ok(today);
        };
        let (year, month, day) =
            date_numbers(text).ok_or_else(|| self.refuse(text, self.lang.date_form()))?;
        let date =
            Date::new(year, month, day).map_err(|_| self.refuse(text, self.lang.date_unknown()))?;
        if date > today {
            return Err(Failure::Refused(self.lang.date_is_future(date)));
        }
        Ok(date)
    }

    /// Shows a clue in the notation in force, such as `5346 1A2B`.
    pub fn clue(self, clue: Clue) -> String {
        let score = self.config.notation.show(self.lang, clue.score);
        format!("{} {score}", clue.guess)
    }

    /// Draws a chart's bar for standard output. It is `width` cells long when `value` is `most`.
    pub fn bar(self, value: usize, most: usize, width: usize) -> String {
        let terminal = os::terminal();
        let lacks_blocks =
            !terminal.shows_any_text() || (terminal.is_old_console() && io::stdout().is_terminal());
        bar(
            value,
            most,
            width,
            self.config.ascii.unwrap_or(lacks_blocks),
        )
    }

    /// Makes the refusal of an argument, which quotes it and gives the reason.
    pub fn refuse(self, argument: &str, reason: impl Display) -> Failure {
        Failure::Refused(self.lang.bad_argument(printable(argument), reason))
    }
}

/// Reads a year, a month and a day, as in `2026-12-20`, `2026/12/20`, `20261220` or `2026年12月20日`.
/// The year must come first, since no other order means the same everywhere.
fn date_numbers(text: &str) -> Option<(i16, i8, i8)> {
    let text: String = text.chars().map(fold_width).collect();
    let numbers: Vec<&str> = text
        .split(['-', '/', '.', ' ', '年', '月', '日'])
        .filter(|number| !number.is_empty())
        .collect();
    let [year, month, day] = match numbers[..] {
        [year, month, day] if year.len() == 4 => [year, month, day],
        [joined] if joined.len() == 8 && joined.is_ascii() => {
            [&joined[..4], &joined[4..6], &joined[6..]]
        }
        _ => return None,
    };
    Some((year.parse().ok()?, month.parse().ok()?, day.parse().ok()?))
}
