//! Finding the clues in the arguments and on standard input. `game::Reader` reads each.

use std::io::{self, IsTerminal};

use super::{context::Context, failure::Failure, lines::for_each_line, output::tell};
use crate::game::{Clue, Reader, fold_width};

/// The argument that stands for standard input.
const STANDARD_INPUT: &str = "-";

/// No game has more, and an endless pipe must not fill the memory.
const MOST_CLUES: usize = 10_000;

/// Reads the clues in `arguments`. An argument may hold several clues, or only a part of one.
pub fn read(context: Context, arguments: &[String]) -> Result<Vec<Clue>, Failure> {
    // Between two arguments a dash joins a guess to its score.
    match arguments {
        [first, rest @ ..] if first == STANDARD_INPUT => {
            Ok([read_input(context)?, read_words(context, rest)?].concat())
        }
        [rest @ .., last] if last == STANDARD_INPUT => {
            Ok([read_words(context, rest)?, read_input(context)?].concat())
        }
        _ => read_words(context, arguments),
    }
}

fn read_input(context: Context) -> Result<Vec<Clue>, Failure> {
    let lang = context.lang;
    if io::stdin().is_terminal() {
        tell(lang.clues_invitation());
    }
    let mut clues = Vec::new();
    for_each_line(lang, io::stdin(), |number, line| {
        match read_words(context, &[line.into()]) {
            Ok(more) => clues.extend(more),
            Err(Failure::Refused(reason)) => {
                return Err(Failure::Refused(lang.on_line(number, reason)));
            }
            Err(failure) => return Err(failure),
        }
        if clues.len() > MOST_CLUES {
            return Err(Failure::Refused(lang.too_many_clues(MOST_CLUES)));
        }
        Ok(())
    })?;
    Ok(clues)
}

fn read_words(context: Context, arguments: &[String]) -> Result<Vec<Clue>, Failure> {
    let Context { config, lang } = context;
    let reader = config.notation.reader(config.rules);
    let mut clues = Vec::new();
    for text in separate(reader, arguments) {
        let text = text.trim_matches(is_gap);
        match reader.clue(text) {
            Ok(clue) => clues.push(clue),
            Err(_) if text.is_empty() => {}
            Err(error) => return Err(context.refuse(text, lang.read_error(config.rules, &error))),
        }
    }
    Ok(clues)
}

/// Gathers the words of `arguments` into one text for each clue.
fn separate(reader: Reader, arguments: &[String]) -> Vec<String> {
    let length = reader.rules.length();
    let mut clues = Vec::<String>::new();
    for argument in arguments {
        let mut argument: String = argument.chars().map(fold_width).collect();
        argument.push(' ');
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
    clues
}

/// Whether `c` may stand between two words.
fn is_gap(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';')
}
