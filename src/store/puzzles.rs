//! The lines of a puzzle's log in `puzzles/`. Of its `puzzle` lines the last holds, and so it is
//! with its `notes` lines.

use super::{
    journal::{Journaled, Keeping, Replayed},
    line::Line,
    log::BadLine,
    notes,
};
use crate::record::{GameKey, GameRef, PuzzleRecord};

impl Journaled for PuzzleRecord {
    const FOLDER: &'static str = "puzzles";

    type Replay = Option<Self>;

    fn key(&self) -> GameKey {
        self.key()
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
        match self.id.date() {
            _ if !self.is_under_way() => None,
            Some(_) => Some(GameRef::Puzzle(self.id)),
            None => Some(GameRef::OwnPuzzle(self.id)),
        }
    }

    fn lines_since(&self, old: Option<&Self>) -> Vec<String> {
        let mut lines = Vec::new();
        // Help comes first, so that no cut can keep the notes that it led to and lose it.
        if old.is_none_or(|old| {
            Self {
                notes: self.notes,
                ..*old
            } != *self
        }) {
            lines.push(Line::Puzzle(*self).to_string());
        }
        if self.notes != old.map(|old| old.notes).unwrap_or_default() {
            lines.push(notes::line(self.notes, self.id.rules()));
        }
        lines
    }

    fn replay_line(replay: &mut Option<Self>, text: &str) -> Result<(), BadLine> {
        match (text.parse(), replay.as_mut()) {
            (Ok(Line::Puzzle(first)), None) => *replay = Some(first),
            (Ok(Line::Puzzle(later)), Some(record)) if later.id == record.id => {
                *record = Self {
                    notes: record.notes,
                    ..later
                };
            }
            (_, Some(record)) => record.notes = notes::read(text, record.id.rules())?,
            (_, None) => return Err(BadLine),
        }
        Ok(())
    }

    fn end_replay(replay: Option<Self>) -> Replayed<Self> {
        Replayed {
            game: replay,
            is_sound: true,
        }
    }

    fn record_lines(&self) -> Vec<Line> {
        if self.is_over() {
            vec![Line::Puzzle(*self)]
        } else {
            Vec::new()
        }
    }
}
