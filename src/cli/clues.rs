//! Reading clues from the arguments, in the forms that people write them in.

use super::{context::Context, failure::Failure};
use crate::{
    app::cracker::split_off_guess,
    game::{Clue, Rules, fold_width},
};

/// Reads the clues in `arguments`. An argument may hold several clues, or only a part of one.
pub fn read(context: Context, arguments: &[String]) -> Result<Vec<Clue>, Failure> {
    separate(context.config.rules, arguments)
        .iter()
        .map(|text| read_one(context, text.trim_matches(is_gap)))
        .collect()
}

/// Gathers the words of `arguments` into one text for each clue.
fn separate(rules: Rules, arguments: &[String]) -> Vec<String> {
    let mut clues = Vec::<String>::new();
    for argument in arguments {
        let mut argument: String = argument.chars().map(fold_width).collect();
        argument.push(' ');
        // A guess with spaces in it, as in `0 1 2 3:1A1B`, is known by the colon that follows.
        let opens_with_guess = argument.find(':').is_some_and(|colon| colon > 0);
        for (index, word) in argument.split_inclusive(is_gap).enumerate() {
            let starts_guess = looks_like_guess(word) || (index == 0 && opens_with_guess);
            match clues.last_mut() {
                Some(clue) if !starts_guess || lacks_guess(rules, clue) => clue.push_str(word),
                _ => clues.push(word.into()),
            }
        }
    }
    clues
}

fn looks_like_guess(word: &str) -> bool {
    let (guess, _) = split_off_guess(word);
    !guess.is_empty()
}

/// Whether `clue` has too few digits so far to hold a whole guess.
fn lacks_guess(rules: Rules, clue: &str) -> bool {
    clue.chars().filter(char::is_ascii_digit).count() < rules.length()
}

fn read_one(context: Context, text: &str) -> Result<Clue, Failure> {
    let Context { config, lang } = context;
    let rules = config.rules;
    let Some((guess, score)) = text.split_once(':').or_else(|| text.split_once(is_joint)) else {
        return Err(context.refuse(text, lang.clue_form()));
    };
    let guess = rules
        .parse(guess)
        .map_err(|error| context.refuse(text, lang.refusal(rules, error)))?;
    let score = config
        .notation
        .read(rules, score.trim_start_matches(is_joint))
        .map_err(|error| context.refuse(text, lang.bad_reply(rules, error)))?;
    Ok(Clue { guess, score })
}

/// Whether `c` may stand between two words.
fn is_gap(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';')
}

/// Whether `c` may stand between a guess and its score, as a colon may.
fn is_joint(c: char) -> bool {
    c == '=' || is_gap(c)
}
