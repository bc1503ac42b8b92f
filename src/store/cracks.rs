//! The lines of a log in `cracks/`: a `crack` line with the rules, and then the rows.

use super::{
    journal::{Journaled, Keeping, Replayed},
    line::{self, Line},
    log::BadLine,
};
use crate::{
    game::{Clue, Rules, Score},
    record::{Crack, CrackRow, GameKey, GameRef},
};

/// A `crack` line has one word fewer than this. Reading stops here, so that a huge damaged line
/// costs nothing.
const TOO_MANY_WORDS: usize = 9;

impl Journaled for Crack {
    const FOLDER: &'static str = "cracks";

    type Replay = Option<Self>;

    fn key(&self) -> GameKey {
        self.key
    }

    fn keeping(&self) -> Keeping {
        if self.is_over {
            Keeping::Finished
        } else if self.is_under_way() {
            Keeping::Resumable
        } else {
            Keeping::Blank
        }
    }

    fn waiting_as(&self) -> Option<GameRef> {
        self.is_under_way().then_some(GameRef::Crack)
    }

    fn lines_since(&self, old: Option<&Self>) -> Vec<String> {
        let mut lines = Vec::new();
        let mut kept = 0;
        match old {
            None => lines.push(first_line(self)),
            Some(old) => {
                let pairs = old.rows.iter().zip(&self.rows);
                kept = pairs.take_while(|(before, after)| before == after).count();
                if kept < old.rows.len() {
                    lines.push(format!("back to {kept} rows"));
                }
            }
        }
        for CrackRow { clue, written } in &self.rows[kept..] {
            lines.push(format!("row {clue} {written} written"));
        }
        if self.is_over {
            lines.push("over".into());
        }
        lines
    }

    fn replay_line(replay: &mut Option<Self>, text: &str) -> Result<(), BadLine> {
        let words: Vec<&str> = text.split_ascii_whitespace().take(TOO_MANY_WORDS).collect();
        match (&words[..], replay.as_mut()) {
            (["crack", key, rules @ .., "rules"], _) => {
                *replay = Some(Self::new(line::parse(key)?, read_rules(rules)?));
            }
            (["row", ..], Some(crack)) => crack.rows.push(read_row(text, crack.rules)?),
            (["back", "to", rows, "rows"], Some(crack)) => crack.rows.truncate(line::parse(rows)?),
            (["over"], Some(crack)) => crack.is_over = true,
            _ => return Err(BadLine),
        }
        Ok(())
    }

    fn end_replay(replay: Option<Self>) -> Replayed<Self> {
        Replayed {
            game: replay,
            is_sound: true,
        }
    }

    /// These rounds are left out of the records.
    fn record_lines(&self) -> Vec<Line> {
        Vec::new()
    }
}

fn first_line(crack: &Crack) -> String {
    let Crack { key, rules, .. } = crack;
    let length = rules.length();
    let (lowest, highest) = rules.digits().into_inner();
    let repeats = rules.allows_repeats();
    let leading_zero = rules.allows_leading_zero();
    format!("crack {key} {length} {lowest} {highest} {repeats} {leading_zero} rules")
}

fn read_rules(words: &[&str]) -> Result<Rules, BadLine> {
    let [length, lowest, highest, repeats, leading_zero] = words else {
        return Err(BadLine);
    };
    let digits = line::parse(lowest)?..=line::parse(highest)?;
    let rules =
        Rules::new(line::parse(length)?, digits, line::parse(repeats)?).map_err(|_| BadLine)?;
    Ok(rules.with_leading_zero(line::parse(leading_zero)?))
}

fn read_row(text: &str, rules: Rules) -> Result<CrackRow, BadLine> {
    let rest = text.strip_prefix("row ").ok_or(BadLine)?;
    let rest = rest.strip_suffix(" written").ok_or(BadLine)?;
    let (clue, written) = rest.split_once(' ').ok_or(BadLine)?;
    let (guess, score) = clue.split_once(':').ok_or(BadLine)?;
    let clue = Clue {
        guess: rules.parse(guess).map_err(|_| BadLine)?,
        score: Score::parse(rules, score).map_err(|_| BadLine)?,
    };
    Ok(CrackRow {
        clue,
        written: written.into(),
    })
}
