//! `bullcow score`: for one pair, or for a pair on each line of standard input.

use std::io::{self, BufRead, BufReader, IsTerminal, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::{Context, Failure, print, tell};
use crate::game::{Score, fold_width};

const MOST_BYTES: u64 = 4096;

pub fn one(context: Context, secret: &str, guess: &str) -> Result<(), Failure> {
    let score = Score::of(context.code(secret)?, context.code(guess)?);
    Ok(print(context.config.notation.show(context.lang, score))?)
}

/// A bad line gets a `?`, so that every score stays on the line of its pair.
pub fn each_line(context: Context) -> Result<(), Failure> {
    let (lang, mut bytes) = (context.lang, Vec::new());
    if io::stdin().is_terminal() {
        tell(lang.score_invitation());
    }
    // PowerShell saves what is redirected as UTF-16.
    let mut input = BufReader::new(
        DecodeReaderBytesBuilder::new()
            .strip_bom(true)
            .build(io::stdin()),
    );
    let (mut number, mut bad_lines) = (0, 0);
    while input
        .by_ref()
        .take(MOST_BYTES)
        .read_until(b'\n', &mut bytes)?
        > 0
    {
        if bytes.len() as u64 == MOST_BYTES {
            return Err(Failure::Refused(
                lang.on_line(number + 1, lang.line_too_long()),
            ));
        }
        for line in String::from_utf8_lossy(&std::mem::take(&mut bytes))
            .trim_end_matches(['\r', '\n'])
            .split('\r')
        {
            number += 1;
            match pair(context, line) {
                Err(Failure::Refused(reason)) => {
                    bad_lines += 1;
                    tell(lang.on_line(number, reason));
                    print("?")?;
                }
                outcome => outcome?,
            }
        }
    }
    if bad_lines > 0 {
        Err(Failure::Refused(lang.lines_not_scored(bad_lines)))
    } else {
        Ok(())
    }
}

fn pair(context: Context, line: &str) -> Result<(), Failure> {
    let line: String = line.chars().map(fold_width).collect();
    let is_gap = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '"' | '、');
    match line
        .split(is_gap)
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()[..]
    {
        [] => Ok(()),
        [secret, guess] => one(context, secret, guess),
        _ => Err(context.refuse(line.trim(), context.lang.score_form())),
    }
}
