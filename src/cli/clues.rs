//! Finding the clues in the arguments and on standard input. `game::Reader` reads each.

use std::io::{self, IsTerminal};

use super::{context::Context, failure::Failure, lines::for_each_line, output::tell};
use crate::{
    game::{Clue, Reader},
    text::{Language, printable},
};

/// The argument that stands for standard input.
const STANDARD_INPUT: &str = "-";

/// No game has more, and an endless pipe must not fill the memory.
const MOST_CLUES: usize = 10_000;

/// The text of one clue, and its line if it came from standard input.
struct Written {
    text: String,
    line: Option<usize>,
}

/// Reads the clues in `arguments`. An argument may hold several clues, or only a part of one.
pub fn read(context: Context, arguments: &[String]) -> Result<Vec<Clue>, Failure> {
    let Context { config, lang } = context;
    let mut reader = config.notation.reader(config.rules);
    let all = gather(lang, reader, arguments)?;
    for written in &all {
        reader = reader.beside(&written.text);
    }

    let mut clues = Vec::new();
    for Written { text, line } in all {
        match reader.clue(&text) {
            Ok(clue) => clues.push(clue),
            Err(error) => {
                let mut reason =
                    lang.bad_argument(printable(&text), lang.read_error(config.rules, &error));
                if let Some(number) = line {
                    reason = lang.on_line(number, reason);
                }
                return Err(Failure::Refused(reason));
            }
        }
    }
    Ok(clues)
}

fn gather(lang: Language, reader: Reader, arguments: &[String]) -> Result<Vec<Written>, Failure> {
    // Between two arguments a dash joins a guess to its score.
    match arguments {
        [first, rest @ ..] if first == STANDARD_INPUT => {
            let mut all = gather_input(lang, reader)?;
            all.extend(separate(reader, rest, None));
            Ok(all)
        }
        [rest @ .., last] if last == STANDARD_INPUT => {
            let mut all = separate(reader, rest, None);
            all.extend(gather_input(lang, reader)?);
            Ok(all)
        }
        _ => Ok(separate(reader, arguments, None)),
    }
}

fn gather_input(lang: Language, reader: Reader) -> Result<Vec<Written>, Failure> {
    if io::stdin().is_terminal() {
        tell(lang.clues_invitation());
    }
    let mut all = Vec::new();
    for_each_line(lang, io::stdin().lock(), |number, line| {
        all.extend(separate(reader, &[line.into()], Some(number)));
        if all.len() > MOST_CLUES {
            return Err(Failure::Refused(lang.too_many_clues(MOST_CLUES)));
        }
        Ok(())
    })?;
    Ok(all)
}

/// Gathers the words of `arguments` into one text for each clue.
fn separate(reader: Reader, arguments: &[String], line: Option<usize>) -> Vec<Written> {
    let length = reader.rules.length();
    let mut clues = Vec::<String>::new();
    for argument in arguments {
        let argument = reader.without_label(argument) + " ";
        for (index, word) in argument.split_inclusive(is_gap).enumerate() {
            let digits_so_far = clues
                .last()
                .map_or(0, |clue| clue.matches(|c: char| c.is_ascii_digit()).count());
            let has_guess = digits_so_far >= length;
            let has_both_counts = digits_so_far >= length + 2;
            let starts_guess = reader.starts_with_guess(if index == 0 { &argument } else { word });
            let starts_with_digit = word.starts_with(|c: char| c.is_ascii_digit());
            let starts_clue = (has_guess && starts_guess) || (has_both_counts && starts_with_digit);
            match clues.last_mut() {
                Some(clue) if !starts_clue => clue.push_str(word),
                _ => clues.push(word.into()),
            }
        }
    }
    let texts = clues.iter().map(|clue| clue.trim_matches(is_gap));
    texts
        .filter(|text| !text.is_empty())
        .map(|text| Written {
            text: text.into(),
            line,
        })
        .collect()
}

/// Whether `c` may stand between two words.
fn is_gap(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';')
}
