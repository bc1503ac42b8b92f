//! The lines of a series' log in `duels/`. A `duel` line starts each duel. The others are those of
//! a round's log, after the number of their side. A log comes to its last duel, which has no
//! sides if nothing, or only a secret that one side `hid`, follows its `duel` line.

use super::{
    journal::{Journaled, Keeping, Replayed},
    line::{self, Line},
    log::BadLine,
    moves,
};
use crate::{
    game::GameId,
    record::{Duel, GameKey, GameRef, Opponent, Record, Series, Side},
};

/// A `duel` line has one word fewer than this. Reading stops here, so that a huge damaged line
/// costs nothing.
const TOO_MANY_WORDS: usize = 8;

/// What is known part of the way through a series' log.
#[derive(Default)]
pub enum DuelReplay {
    #[default]
    NoDuel,
    /// One side has hidden its secret.
    Hiding(Series, Side, GameId),
    /// A `duel` line has been read, and not yet both of its sides.
    Starting(Series, [Option<Record>; 2]),
    Playing(Series, [Record; 2]),
}

impl Journaled for Duel {
    const FOLDER: &'static str = "duels";

    type Replay = DuelReplay;

    fn key(&self) -> GameKey {
        self.series.key
    }

    /// A series has no end: its score waits for the next duel.
    fn keeping(&self) -> Keeping {
        Keeping::Resumable
    }

    fn waiting_as(&self) -> Option<GameRef> {
        self.is_under_way()
            .then_some(GameRef::Duel(self.series.opponent))
    }

    fn lines_since(&self, old: Option<&Self>) -> Vec<String> {
        if old == Some(self) {
            return Vec::new();
        }
        let Some(sides) = &self.sides else {
            let mut lines = vec![series_line(self.series)];
            if let Some((side, id)) = self.hidden {
                lines.push(format!("{} hid {id} first", side_number(side)));
            }
            return lines;
        };
        let old_sides = old
            .filter(|old| old.series == self.series)
            .and_then(|old| old.sides.as_ref())
            .filter(|old_sides| old_sides[Side::One].key == sides[Side::One].key);
        let mut lines = Vec::new();
        if old_sides.is_none() {
            lines.push(series_line(self.series));
        }
        // The side that moves first is written first, so that no cut puts the other a guess ahead.
        let first = self.series.first();
        for side in [first, first.other()] {
            let old_side = old_sides.map(|old_sides| &old_sides[side]);
            for line in moves::lines(old_side, &sides[side]) {
                lines.push(format!("{} {line}", side_number(side)));
            }
        }
        lines
    }

    fn replay_line(replay: &mut DuelReplay, text: &str) -> Result<(), BadLine> {
        let (first_word, rest) = text.split_once(' ').ok_or(BadLine)?;
        match read_side(first_word) {
            Some(side) => replay.side_line(side, rest),
            None => {
                *replay = DuelReplay::Starting(read_series(text)?, [None, None]);
                Ok(())
            }
        }
    }

    fn end_replay(replay: DuelReplay) -> Replayed<Self> {
        match replay {
            DuelReplay::NoDuel => Replayed {
                game: None,
                is_sound: true,
            },
            DuelReplay::Hiding(series, side, id) => Replayed {
                game: Some(Self {
                    series,
                    hidden: Some((side, id)),
                    sides: None,
                }),
                is_sound: true,
            },
            // One side without the other is damage, and only the score is left.
            DuelReplay::Starting(series, sides) => Replayed {
                game: Some(Self {
                    series,
                    hidden: None,
                    sides: None,
                }),
                is_sound: sides.iter().all(Option::is_none),
            },
            DuelReplay::Playing(series, sides) => {
                let mended = in_step(series, sides.clone());
                Replayed {
                    is_sound: mended.as_ref() == Some(&sides),
                    game: mended.map(|sides| Self {
                        series,
                        hidden: None,
                        sides: Some(sides),
                    }),
                }
            }
        }
    }

    /// Duels are left out of the records.
    fn record_lines(&self) -> Vec<Line> {
        Vec::new()
    }
}

impl DuelReplay {
    /// Replays a line of the round that `side` plays.
    fn side_line(&mut self, side: Side, text: &str) -> Result<(), BadLine> {
        let (series, sides) = match self {
            Self::NoDuel | Self::Hiding(..) => return Err(BadLine),
            Self::Playing(_, sides) => return moves::replay(&mut sides[side], text),
            Self::Starting(series, sides) => (*series, sides),
        };
        if let Some(rest) = text.strip_prefix("hid ") {
            let id = rest.strip_suffix(" first").ok_or(BadLine)?;
            *self = Self::Hiding(series, side, line::parse(id)?);
            return Ok(());
        }
        if let Ok(Line::Round(record)) = text.parse() {
            sides[side] = Some(record);
        } else {
            let record = sides[side].as_mut().ok_or(BadLine)?;
            moves::replay(record, text)?;
        }
        if let [Some(one), Some(two)] = sides {
            *self = Self::Playing(series, [one.clone(), two.clone()]);
        }
        Ok(())
    }
}

/// Takes a duel back to where its turns make sense, since a lost line may have left one side ahead.
/// Sides with different rules or limits make no duel.
fn in_step(series: Series, mut sides: [Record; 2]) -> Option<[Record; 2]> {
    let [one, two] = &mut sides;
    let (first, second) = match series.first() {
        Side::One => (&mut one.round, &mut two.round),
        Side::Two => (&mut two.round, &mut one.round),
    };
    if first.rules() != second.rules() || first.limit() != second.limit() {
        return None;
    }
    if first.clues().len() > second.clues().len() + 1 {
        first.rewind(second.clues().len() + 1);
    }
    if second.clues().len() > first.clues().len() {
        second.rewind(first.clues().len());
    }
    Some(sides)
}

fn side_number(side: Side) -> &'static str {
    match side {
        Side::One => "1",
        Side::Two => "2",
    }
}

fn read_side(word: &str) -> Option<Side> {
    Side::BOTH
        .into_iter()
        .find(|&side| side_number(side) == word)
}

fn series_line(series: Series) -> String {
    let opponent = series.opponent.name();
    let [won, lost] = series.wins;
    format!(
        "duel {} {opponent} {won} {lost} {} before",
        series.key, series.draws
    )
}

fn read_series(text: &str) -> Result<Series, BadLine> {
    let words: Vec<&str> = text.split_ascii_whitespace().take(TOO_MANY_WORDS).collect();
    let ["duel", key, name, won, lost, draws, "before"] = words[..] else {
        return Err(BadLine);
    };
    let opponent = Opponent::ALL
        .into_iter()
        .find(|opponent| opponent.name() == name)
        .ok_or(BadLine)?;
    Ok(Series {
        key: line::parse(key)?,
        opponent,
        wins: [read_count(won)?, read_count(lost)?],
        draws: read_count(draws)?,
    })
}

/// Reads a count of duels. It must fit in 32 bits, so that the counts can be added up safely.
fn read_count(word: &str) -> Result<usize, BadLine> {
    let count: u32 = line::parse(word)?;
    Ok(count as usize)
}
