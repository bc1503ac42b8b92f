//! Taking clues from the arguments and from standard input, and saying how they were read.

use std::io::{self, IsTerminal};

use super::{context::Context, failure::Failure, lines::for_each_line, output::tell};
use crate::{
    game::Clue,
    reading::{ClueList, Fault, LineKind, count_guesses, is_plain_score},
    text::printable,
};

/// The argument that stands for standard input.
const STANDARD_INPUT: &str = "-";

/// Reads the clues in `arguments`. An argument may hold several clues, or only a part of one.
pub fn read(context: Context, arguments: &[String]) -> Result<Vec<Clue>, Failure> {
    let Context { config, lang } = context;
    let mut list = ClueList::new(config.notation.reader(config.rules));
    // Between two arguments a dash joins a guess to its score.
    match arguments {
        [first, rest @ ..] if first == STANDARD_INPUT => {
            add_input(context, &mut list)?;
            add_arguments(context, &mut list, rest)?;
        }
        [rest @ .., last] if last == STANDARD_INPUT => {
            add_arguments(context, &mut list, rest)?;
            add_input(context, &mut list)?;
        }
        _ => add_arguments(context, &mut list, arguments)?,
    }

    let mut clues = Vec::new();
    for read in list.finish().map_err(|fault| refusal(context, &fault))? {
        if !is_plain_score(&read.score_text, read.clue.score) {
            let reading =
                lang.clue_read_as(printable(&read.text), read.clue.guess, read.clue.score);
            tell(lang.on_line_if_any(read.line, reading));
        }
        clues.push(read.clue);
    }
    Ok(clues)
}

fn add_input(context: Context, list: &mut ClueList) -> Result<(), Failure> {
    if io::stdin().is_terminal() {
        tell(context.lang.clues_invitation());
    }
    for_each_line(context.lang, io::stdin().lock(), |number, line| {
        add_line(context, list, Some(number), line)
    })?;
    list.end_table().map_err(|fault| refusal(context, &fault))
}

/// An argument in quotes that has a guess starts a line. The others are the words of one.
fn add_arguments(
    context: Context,
    list: &mut ClueList,
    arguments: &[String],
) -> Result<(), Failure> {
    let mut text = String::new();
    for argument in arguments {
        let has_guess = count_guesses(argument, context.config.rules.length()) > 0;
        let is_quoted = argument.contains(char::is_whitespace);
        text.push(if has_guess && is_quoted { '\n' } else { ' ' });
        text.push_str(argument);
    }
    for line in text.split(['\n', '\r']) {
        add_line(context, list, None, line)?;
    }
    list.end_table().map_err(|fault| refusal(context, &fault))
}

fn add_line(
    context: Context,
    list: &mut ClueList,
    number: Option<usize>,
    line: &str,
) -> Result<(), Failure> {
    let lang = context.lang;
    let kind = list
        .add_line(number, line)
        .map_err(|fault| refusal(context, &fault))?;
    if kind == LineKind::Title {
        tell(lang.on_line_if_any(number, lang.taken_as_title(printable(line.trim()))));
    }
    Ok(())
}

fn refusal(context: Context, fault: &Fault) -> Failure {
    Failure::Refused(context.lang.bad_clue(context.config.rules, fault))
}
