//! Typing a score, a guess of one's own or the secret, and submitting it.

use super::{Cracker, CrackerStage, OwnGuess};
use crate::{
    app::{
        entry::{Edit, Entry, ScoreEntry},
        session::Notice,
    },
    game::{Code, Score},
    reading::{ReadError, Reader},
    text::Language,
};

impl Cracker {
    pub(super) fn edit(&mut self, edit: &Edit, reader: Reader) -> Result<(), Notice> {
        let rules = self.rules;
        self.rows.selected = None;
        match &mut self.stage {
            CrackerStage::Thinking | CrackerStage::Asking(_) => {
                self.edit_guess_or_score(edit, reader)
            }
            CrackerStage::Contradicted(entry) => entry
                .edit(edit)
                .map_err(|error| Notice::bad_guess(rules, error)),
            CrackerStage::Mending(_) | CrackerStage::Cracked(_) => Ok(()),
        }
    }

    fn edit_guess_or_score(&mut self, edit: &Edit, reader: Reader) -> Result<(), Notice> {
        let rules = self.rules;
        if let Edit::Paste(text) = edit {
            return self.take_paste(text, reader);
        }
        if let Some(OwnGuess::Typing(entry)) = &mut self.own_guess {
            // A digit after the last is the start of the score.
            let starts_score = matches!(edit, Edit::Digit(_)) && entry.is_at_end();
            if !starts_score {
                return entry
                    .edit(edit)
                    .map_err(|error| Notice::bad_guess(rules, error));
            }
            self.finish_own_guess()?;
        }
        match edit {
            Edit::Digit(third) if self.score.has_two_bare_digits() && self.own_guess.is_none() => {
                self.start_own_guess(&format!("{}{third}", self.score.text))
            }
            Edit::Digit(count) => self.write(&count.to_string(), reader),
            _ => {
                self.score.edit(edit, reader);
                Ok(())
            }
        }
    }

    /// Types `text` into the score, which ends any guess of the person's own.
    pub(super) fn write(&mut self, text: &str, reader: Reader) -> Result<(), Notice> {
        self.finish_own_guess()?;
        if !self.score.has_room_for(text) {
            return Err(Notice::Plain(Language::reply_too_long));
        }
        self.score.write(text, reader);
        Ok(())
    }

    /// Returns the score that Enter would give.
    pub fn typed_score(&self, reader: Reader) -> Result<Score, Notice> {
        let score = match self.score.as_text().as_str() {
            "" => Err(ReadError::Incomplete),
            text => reader.score(text),
        };
        score.map_err(|error| self.refusal(error))
    }

    pub(super) fn refusal(&self, error: ReadError) -> Notice {
        Notice::BadClue(self.rules, error)
    }

    /// Makes `guess` the one that awaits its score. Without one, any that is half typed is dropped.
    pub(super) fn take_own_guess(&mut self, guess: Option<Code>) {
        if guess.is_some() {
            self.own_guess = guess.map(OwnGuess::Ready);
        } else if self.own_guess.is_some() {
            self.own_guess = self.guess().map(OwnGuess::Ready);
        }
    }

    pub(super) fn submit(&mut self, reader: Reader) -> Result<(), Notice> {
        let rules = self.rules;
        match &self.stage {
            _ if matches!(self.own_guess, Some(OwnGuess::Typing(_))) => self.finish_own_guess()?,
            CrackerStage::Thinking | CrackerStage::Asking(_) => {
                self.submit_score(reader)?;
            }
            CrackerStage::Contradicted(entry) => {
                let secret = entry
                    .code()
                    .map_err(|error| Notice::bad_guess(rules, error))?;
                self.stage = CrackerStage::Mending(secret);
            }
            CrackerStage::Mending(_) | CrackerStage::Cracked(_) => {}
        }
        Ok(())
    }

    fn submit_score(&mut self, reader: Reader) -> Result<(), Notice> {
        match self.typed_score(reader) {
            Ok(score) => {
                let text = self.score.text.clone();
                self.give_score(score, &text);
                Ok(())
            }
            Err(refusal) => {
                // More digits would not mend it, but make a guess of it.
                if self.score.has_two_bare_digits() {
                    self.score = ScoreEntry::default();
                }
                Err(refusal)
            }
        }
    }

    pub(super) fn submit_line(&mut self, line: &str, reader: Reader) -> Result<(), Notice> {
        let rules = self.rules;
        match self.stage {
            CrackerStage::Thinking | CrackerStage::Asking(_) => {
                let (guess, text) = reader.split(line).map_err(|error| self.refusal(error))?;
                if guess.is_some() && text.is_empty() {
                    self.take_own_guess(guess);
                    return Ok(());
                }
                let score = reader.score(&text).map_err(|error| self.refusal(error))?;
                self.take_own_guess(guess);
                self.give_score(score, &text);
            }
            CrackerStage::Contradicted(_) => {
                let secret = rules
                    .parse(line)
                    .map_err(|error| Notice::bad_guess(rules, error))?;
                self.stage = CrackerStage::Mending(secret);
            }
            CrackerStage::Mending(_) | CrackerStage::Cracked(_) => {}
        }
        Ok(())
    }

    pub(super) fn start_own_guess(&mut self, digits: &str) -> Result<(), Notice> {
        let mut entry = Entry::new(self.rules);
        let typed = entry.edit(&Edit::Paste(digits.into()));
        self.score = ScoreEntry::default();
        self.own_guess = Some(OwnGuess::Typing(entry));
        typed.map_err(|error| Notice::bad_guess(self.rules, error))
    }

    fn finish_own_guess(&mut self) -> Result<(), Notice> {
        if let Some(OwnGuess::Typing(entry)) = &self.own_guess {
            let guess = entry
                .code()
                .map_err(|error| Notice::bad_guess(self.rules, error))?;
            self.own_guess = Some(OwnGuess::Ready(guess));
        }
        Ok(())
    }
}
