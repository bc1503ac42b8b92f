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

/// It stops at a bad line, so that no score stands on the line of another pair.
pub fn each_line(context: Context) -> Result<(), Failure> {
    let (lang, mut bytes) = (context.lang, Vec::new());
    if io::stdin().is_terminal() {
        tell(lang.score_invitation());
    }
    // PowerShell saves what is redirected as UTF-16.
    let mut input = BufReader::new(DecodeReaderBytesBuilder::new().strip_bom(true).build(io::stdin()));
    for number in 1.. {
        bytes.clear();
        let outcome = match input.by_ref().take(MOST_BYTES).read_until(b'\n', &mut bytes)? as u64 {
            0 => break,
            MOST_BYTES => Err(Failure::Refused(lang.line_too_long().into())),
            _ => String::from_utf8_lossy(&bytes).split('\r').try_for_each(|line| pair(context, line)),
        };
        outcome.map_err(|failure| match failure {
            Failure::Refused(reason) => Failure::Refused(lang.on_line(number, reason)),
            other => other,
        })?;
    }
    Ok(())
}

fn pair(context: Context, line: &str) -> Result<(), Failure> {
    let line: String = line.chars().map(fold_width).collect();
    let is_gap = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '"' | '、');
    match line.split(is_gap).filter(|word| !word.is_empty()).collect::<Vec<_>>()[..] {
        [] => Ok(()),
        [secret, guess] => one(context, secret, guess),
        _ => Err(context.refuse(line.trim(), context.lang.score_form())),
    }
}
