//! `bullcow score`: for one pair, or for a pair on each line of a file or of standard input.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, IsTerminal},
    path::Path,
};

use super::{
    context::Context,
    failure::Failure,
    lines::for_each_line,
    output::{print, tell},
};
use crate::{
    config::printable_path,
    game::{Score, fold_width},
};

/// Prints the score of `guess` against `secret`.
pub fn one(context: Context, secret: &str, guess: &str) -> Result<(), Failure> {
    let score = Score::of(context.code(secret)?, context.code(guess)?);
    print(context.config.notation.show(context.lang, score))?;
    Ok(())
}

/// Scores the pairs in `file`, or else those on standard input.
pub fn each_line(context: Context, file: Option<&Path>) -> Result<(), Failure> {
    let lang = context.lang;
    let Some(path) = file.filter(|&path| path != "-") else {
        if io::stdin().is_terminal() {
            tell(lang.score_invitation());
        }
        return score_all(context, io::stdin().lock());
    };
    let opened = if path.is_dir() {
        Err(io::ErrorKind::IsADirectory.into())
    } else {
        File::open(path)
    };
    match opened {
        Ok(file) => score_all(context, BufReader::new(file)),
        Err(error) => Err(Failure::Refused(
            lang.config_unreadable(printable_path(path), lang.cause(&error)),
        )),
    }
}

/// A bad line gets a `?`, so that every score stays on the line of its pair.
fn score_all(context: Context, input: impl BufRead) -> Result<(), Failure> {
    let lang = context.lang;
    let mut bad_lines = 0;
    for_each_line(lang, input, |number, line| {
        match score_line(context, line) {
            Err(Failure::Refused(reason)) => {
                bad_lines += 1;
                tell(lang.on_line(number, reason));
                Ok(print("?")?)
            }
            other => other,
        }
    })?;
    if bad_lines > 0 {
        return Err(Failure::Refused(lang.lines_not_scored(bad_lines)));
    }
    Ok(())
}

/// Prints the score of the pair on `line`, or nothing if the line is blank.
fn score_line(context: Context, line: &str) -> Result<(), Failure> {
    let line: String = line.chars().map(fold_width).collect();
    let words: Vec<&str> = line.split(is_gap).filter(|word| !word.is_empty()).collect();
    match words[..] {
        [] => Ok(()),
        [secret, guess] => one(context, secret, guess),
        _ => Err(context.refuse(line.trim(), context.lang.score_form())),
    }
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | ':' | '"' | '、')
}
