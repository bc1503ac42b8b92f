//! `bullcow score`: for one pair, or for a pair on each line of a file or of standard input. A line
//! that ends with a score has that checked.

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
    game::Score,
    reading::{PairLine, Pairs, ReadError, Reader},
    text::printable,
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

/// A bad line gets a `?`, so that every score stays in the place of its pair.
fn score_all(context: Context, input: impl BufRead) -> Result<(), Failure> {
    let lang = context.lang;
    let mut pairs = Pairs::new(context.config.rules);
    let mut claims = Claims::new(context);
    let mut has_rows = false;
    let mut bad_lines = 0;
    for_each_line(lang, input, |number, line| {
        let outcome = match pairs.read(line) {
            PairLine::Empty | PairLine::Header => return Ok(()),
            PairLine::Title => {
                tell(lang.on_line(number, lang.taken_as_title(printable(line.trim()))));
                return Ok(());
            }
            PairLine::Pair {
                secret,
                guess,
                claim: None,
            } => {
                claims.missing += 1;
                one(context, &secret, &guess)
            }
            PairLine::Pair {
                secret,
                guess,
                claim: Some(claim),
            } => claims.check(context, number, [&secret, &guess], &claim),
            PairLine::NotAPair => Err(context.refuse(line.trim(), lang.score_form())),
        };
        has_rows = true;
        let Err(Failure::Refused(reason)) = outcome else {
            return outcome;
        };
        bad_lines += 1;
        tell(lang.on_line(number, reason));
        Ok(print("?")?)
    })?;
    if bad_lines > 0 {
        return Err(Failure::Refused(lang.lines_not_scored(bad_lines)));
    }
    // A scorer that crashed has printed nothing, and must not pass for right.
    if !has_rows {
        return Err(Failure::Refused(lang.no_pairs().into()));
    }
    if claims.checked > 0 && claims.missing > 0 {
        tell(lang.claims_missing(claims.missing));
    }
    if claims.wrong > 0 {
        return Err(Failure::Failed(
            lang.claims_wrong(claims.wrong, claims.checked),
        ));
    }
    if claims.checked > 0 {
        tell(lang.claims_right(claims.checked));
    }
    Ok(())
}

/// The scores that the lines have given their pairs.
struct Claims {
    reader: Reader,
    checked: usize,
    wrong: usize,
    missing: usize,
}

impl Claims {
    fn new(context: Context) -> Self {
        Self {
            reader: context.config.notation.reader(context.config.rules),
            checked: 0,
            wrong: 0,
            missing: 0,
        }
    }

    /// Prints the right score, and names the line if `claim` is another.
    fn check(
        &mut self,
        context: Context,
        line: usize,
        [secret, guess]: [&str; 2],
        claim: &str,
    ) -> Result<(), Failure> {
        let Context { config, lang } = context;
        let secret = context.code(secret)?;
        let guess = context.code(guess)?;
        let score = Score::of(secret, guess);
        self.reader.learn(claim);
        let is_right = match self.reader.score(claim) {
            // A person means no match by this word, but Python prints it for a function that returns nothing.
            Ok(_) if claim == "None" => false,
            Ok(claimed) => claimed == score,
            // A faulty scorer may well give a score that no pair has, such as 3A1B.
            Err(ReadError::Score(_)) => false,
            Err(_) => return Err(context.refuse(claim, lang.claim_form())),
        };
        let shown = config.notation.show(lang, score);
        self.checked += 1;
        if !is_right {
            self.wrong += 1;
            tell(lang.on_line(
                line,
                lang.claim_wrong(secret, guess, &shown, printable(claim)),
            ));
        }
        Ok(print(shown)?)
    }
}
