//! A half-typed score: two slots, for A and for B.

use super::Key;
use crate::game::{Rules, Score, ScoreError};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reply {
    pub counts: [Option<u8>; 2],
    /// 2 once both have been typed.
    pub cursor: usize,
}

impl Reply {
    pub fn is_empty(self) -> bool {
        self.counts == [None; 2]
    }

    /// `None` until it is complete. All A needs no B.
    pub fn score(self, rules: Rules) -> Option<Result<Score, ScoreError>> {
        let bulls = self.counts[0]?;
        let cows = self.counts[1].or((usize::from(bulls) >= rules.length()).then_some(0))?;
        Some(Score::new(rules, bulls, cows))
    }

    /// Letters do nothing, so `1A2B` can be typed as it is written. A third digit starts afresh.
    pub fn edit(&mut self, key: Key, rules: Rules) {
        let (place, choices) = (self.cursor.min(1), rules.length() as u8 + 1);
        match key {
            Key::Digit(count) => {
                if self.cursor == 2 {
                    *self = Self::default();
                }
                self.counts[self.cursor] = Some(count);
                self.cursor += 1;
            }
            Key::Up => self.turn(place, 1, choices),
            Key::Down => self.turn(place, choices - 1, choices),
            Key::Delete => (self.counts[place], self.cursor) = (None, place),
            Key::Backspace => self.erase(),
            Key::Left => self.cursor = 0,
            Key::Right => self.cursor = 1,
            Key::Esc => *self = Self::default(),
            _ => {}
        }
    }

    fn turn(&mut self, place: usize, step: u8, choices: u8) {
        self.counts[place] = Some(self.counts[place].map_or(0, |count| (count + step) % choices));
        self.cursor = place;
    }

    fn erase(&mut self) {
        self.cursor = usize::from(self.cursor > 0 && self.counts[1].is_some());
        self.counts[self.cursor] = None;
    }
}
