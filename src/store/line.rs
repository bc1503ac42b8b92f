//! The lines of a log. `docs/saved-data.md` describes them. One that is cut short never reads as whole.

use std::fmt;

use crate::{
    game::{Code, GameId, Mark, Notes, Outcome, Round},
    record::{Help, Record, RoundKey, Solved},
    solver::Level,
};

const HELPS: [(Help, &str); 3] = [
    (Help::Unaided, "unaided"),
    (Help::Assisted, "assisted"),
    (Help::Practice, "practice"),
];
const MARKS: [(Option<Mark>, char); 3] = [
    (None, '.'),
    (Some(Mark::Crossed), 'x'),
    (Some(Mark::Circled), 'o'),
];

/// A line that stands on its own. The other kind is a move, which changes the round before it.
#[derive(Clone, Debug, PartialEq)]
pub enum Line {
    Round(Record),
    /// What the review of a finished round found.
    Mistakes(RoundKey, f64),
    Puzzle(Solved),
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Round(Record {
                key,
                help,
                date,
                round,
                ..
            }) => {
                write!(
                    f,
                    "round {key} {} {} ",
                    GameId::of(round),
                    HELPS[*help as usize].1
                )?;
                date.iter().try_for_each(|date| write!(f, "{date} "))?;
                round
                    .clues()
                    .iter()
                    .try_for_each(|clue| write!(f, "{clue} "))?;
                f.write_str(ending(round))
            }
            Self::Mistakes(key, mistakes) => write!(f, "mistakes {key} {mistakes:.4} guesses"),
            Self::Puzzle(Solved { key, level, help }) => {
                write!(
                    f,
                    "puzzle {key} {} {} solved",
                    level.name(),
                    HELPS[*help as usize].1
                )
            }
        }
    }
}

impl Line {
    /// `None` unless the line is whole, and its moves replay to the scores and the ending it states.
    pub fn read(text: &str) -> Option<Self> {
        let mut words = text.split_ascii_whitespace().peekable();
        let (kind, key, last) = (
            words.next()?,
            words.next()?.parse().ok()?,
            words.next_back()?,
        );
        if kind == "mistakes" && last == "guesses" {
            let mistakes = words
                .next()?
                .parse()
                .ok()
                .filter(|mistakes| (0.0..1e6).contains(mistakes))?;
            return Some(Self::Mistakes(key, mistakes));
        }
        if kind == "puzzle" && last == "solved" {
            let level = words
                .next()
                .and_then(|name| Level::ALL.into_iter().find(|level| level.name() == name))?;
            return Some(Self::Puzzle(Solved {
                key,
                level,
                help: read_help(words.next()?)?,
            }));
        }
        let mut round = words.next()?.parse::<GameId>().ok()?.round();
        let help = read_help(words.next()?)?;
        let date = words
            .next_if(|word| word.contains('-'))
            .map(str::parse)
            .transpose()
            .ok()?;
        words.try_for_each(|clue| replay(&mut round, clue))?;
        if last == "lost" {
            round.give_up();
        }
        let is_sound = kind == "round" && last == ending(&round);
        is_sound.then(|| {
            Self::Round(Record {
                date,
                ..Record::with_key(key, round, help)
            })
        })
    }

    pub fn key(&self) -> RoundKey {
        let (Self::Round(Record { key, .. })
        | Self::Mistakes(key, _)
        | Self::Puzzle(Solved { key, .. })) = self;
        *key
    }
}

/// The lines that take a round's log from `old`, or from nothing, to `new`.
pub fn moves(old: Option<&Record>, new: &Record) -> String {
    let Some(old) = old else {
        return format!(
            "{}\n{}",
            Line::Round(new.clone()),
            moves(
                Some(&Record {
                    notes: Notes::default(),
                    ..new.clone()
                }),
                new
            )
        );
    };
    let (mut text, [before, after]) =
        (String::new(), [old, new].map(|record| record.round.clues()));
    let mut add = |line: String| text.extend([line.as_str(), "\n"]);
    // Help comes first, so that no cut can keep what it led to and lose it.
    if new.help != old.help {
        add(format!("help {}", HELPS[new.help as usize].1));
    }
    let kept = before
        .iter()
        .zip(after)
        .take_while(|(before, after)| before == after)
        .count();
    if kept < before.len() {
        add(format!("back to {kept} guesses"));
    }
    after[kept..]
        .iter()
        .for_each(|clue| add(format!("guess {clue}")));
    if new.notes != old.notes {
        let sign = |mark: Option<Mark>| MARKS[mark.map_or(0, |mark| 1 + mark as usize)].1;
        let row = |row| {
            (0..10)
                .map(|digit| sign(new.notes.get(row, digit)))
                .collect()
        };
        let rows: Vec<String> = (0..=new.round.rules().length()).map(row).collect();
        add(format!("notes {}", rows.join(" ")));
    }
    if new.round.outcome() == Some(Outcome::Lost) && !old.is_over() {
        add("lost".into());
    }
    text
}

/// Makes the move that `text` states. `None`, with nothing changed, if it states none that can be made.
pub fn make_move(record: &mut Record, text: &str) -> Option<()> {
    let words: Vec<&str> = text.split_ascii_whitespace().take(9).collect();
    match words[..] {
        ["guess", clue] => replay(&mut record.round, clue)?,
        ["help", help] => record.help = record.help.max(read_help(help)?),
        ["back", "to", guesses, "guesses"] => record.round.rewind(guesses.parse().ok()?),
        ["lost"] => record.round.give_up(),
        ["notes", ref rows @ ..] if rows.len() == record.round.rules().length() + 1 => {
            let mut notes = Notes::default();
            for (row, text) in rows.iter().enumerate() {
                for (digit, sign) in (0..).zip(<[u8; 10]>::try_from(text.as_bytes()).ok()?) {
                    notes.set(
                        row,
                        digit,
                        MARKS.into_iter().find(|mark| mark.1 == char::from(sign))?.0,
                    );
                }
            }
            record.notes = notes;
        }
        _ => return None,
    }
    Some(())
}

fn ending(round: &Round) -> &'static str {
    match round.outcome() {
        None => "open",
        Some(Outcome::Won) => "won",
        Some(Outcome::Lost) => "lost",
    }
}

fn read_help(word: &str) -> Option<Help> {
    HELPS
        .into_iter()
        .find(|&(_, name)| name == word)
        .map(|(help, _)| help)
}

/// Plays a clue such as `5346:1A2B`, if that is the score which its guess gets.
fn replay(round: &mut Round, clue: &str) -> Option<()> {
    let (digits, stated) = clue.as_bytes().split_at_checked(round.rules().length())?;
    let guess = Code::from_fn(digits.len(), |place| digits[place].wrapping_sub(b'0'));
    let score = round.replay(round.rules().code(guess.digits()).ok()?)?;
    let is_right = stated == [b':', b'0' + score.bulls(), b'A', b'0' + score.cows(), b'B'];
    if !is_right {
        round.rewind(round.clues().len() - 1);
    }
    is_right.then_some(())
}
