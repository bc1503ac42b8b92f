//! `bullcow score`: for one pair, or for a pair on each line of standard input.

use std::io::{self, BufRead, BufReader, IsTerminal};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::{
    context::Context,
    failure::Failure,
    output::{print, tell},
};
use crate::game::{Score, fold_width};

/// A line of this many bytes is refused, so that input without line breaks cannot fill the memory.
const TOO_LONG: usize = 4096;

/// Prints the score of `guess` against `secret`.
pub fn one(context: Context, secret: &str, guess: &str) -> Result<(), Failure> {
    let score = Score::of(context.code(secret)?, context.code(guess)?);
    print(context.config.notation.show(context.lang, score))?;
    Ok(())
}

/// Scores the pairs on standard input as they come. A bad line gets a `?`, so that every score
/// stays on the line of its pair.
pub fn each_line(context: Context) -> Result<(), Failure> {
    let lang = context.lang;
    if io::stdin().is_terminal() {
        tell(lang.score_invitation());
    }
    // PowerShell saves what is redirected as UTF-16.
    let decoded = DecodeReaderBytesBuilder::new()
        .strip_bom(true)
        .build(io::stdin());
    let mut input = BufReader::new(decoded);
    let mut number = 0;
    let mut bad_lines = 0;
    while let Some(bytes) = read_line(&mut input)? {
        if bytes.len() == TOO_LONG {
            return Err(Failure::Refused(
                lang.on_line(number + 1, lang.line_too_long()),
            ));
        }
        let text = String::from_utf8_lossy(&bytes);
        // A carriage return alone ends a line too.
        for line in text.trim_end_matches(['\r', '\n']).split('\r') {
            number += 1;
            match score_line(context, line) {
                Ok(()) => {}
                Err(Failure::Refused(reason)) => {
                    bad_lines += 1;
                    tell(lang.on_line(number, reason));
                    print("?")?;
                }
                Err(failure) => return Err(failure),
            }
        }
    }
    if bad_lines > 0 {
        return Err(Failure::Refused(lang.lines_not_scored(bad_lines)));
    }
    Ok(())
}

/// Reads to the next line feed, but at most [`TOO_LONG`] bytes. Returns `None` at the end.
fn read_line(input: impl BufRead) -> io::Result<Option<Vec<u8>>> {
    let mut bytes = Vec::new();
    input.take(TOO_LONG as u64).read_until(b'\n', &mut bytes)?;
    if bytes.is_empty() {
        return Ok(None);
    }
    Ok(Some(bytes))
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
    c.is_whitespace() || matches!(c, ',' | ';' | '"' | '、')
}
