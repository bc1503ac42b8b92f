//! The lines of a round's log in `rounds/`: a `round` line, and then its moves.

use super::{
    journal::{Journaled, Keeping, Replayed},
    line::Line,
    log::BadLine,
    moves,
};
use crate::{
    game::GameId,
    record::{GameKey, GameRef, Record},
};

/// What is known part of the way through a round's log.
#[derive(Default)]
pub struct RoundReplay {
    record: Option<Record>,
    /// Whether a line was about some other round. A file of several is no round's log.
    is_mixed: bool,
}

impl Journaled for Record {
    const FOLDER: &'static str = "rounds";

    type Replay = RoundReplay;

    fn key(&self) -> GameKey {
        self.key
    }

    fn keeping(&self) -> Keeping {
        if self.is_over() {
            Keeping::Finished
        } else if self.is_under_way() {
            Keeping::Resumable
        } else {
            Keeping::Blank
        }
    }

    fn waiting_as(&self) -> Option<GameRef> {
        match self.daily_date() {
            _ if !self.is_under_way() => None,
            Some(date) => Some(GameRef::DailySecret(date)),
            None => Some(GameRef::Round(GameId::of(&self.round))),
        }
    }

    fn lines_since(&self, old: Option<&Self>) -> Vec<String> {
        // No move can change the date, so a round that is begun on a later day is stated afresh.
        if old.is_some_and(|old| !old.has_guess() && old.date != self.date) {
            return moves::lines(None, self);
        }
        moves::lines(old, self)
    }

    fn replay_line(replay: &mut RoundReplay, text: &str) -> Result<(), BadLine> {
        let Ok(line) = text.parse::<Line>() else {
            let record = replay.record.as_mut().ok_or(BadLine)?;
            return moves::replay(record, text);
        };
        if replay
            .record
            .as_ref()
            .is_some_and(|record| record.key != line.key())
        {
            replay.is_mixed = true;
            return Err(BadLine);
        }
        match (line, &mut replay.record) {
            (Line::Round(record), _) => replay.record = Some(record),
            (Line::Mistakes(_, mistakes), Some(record))
                if record.is_over() && record.mistakes.is_none() =>
            {
                record.mistakes = Some(mistakes);
            }
            _ => return Err(BadLine),
        }
        Ok(())
    }

    fn end_replay(replay: RoundReplay) -> Replayed<Self> {
        if replay.is_mixed {
            return Replayed {
                game: None,
                is_sound: false,
            };
        }
        Replayed {
            game: replay.record,
            is_sound: true,
        }
    }

    fn record_lines(&self) -> Vec<Line> {
        let mut lines = Vec::new();
        if self.is_over() {
            lines.push(Line::Round(self.clone()));
        }
        if let Some(mistakes) = self.mistakes {
            lines.push(Line::Mistakes(self.key, mistakes));
        }
        lines
    }
}
