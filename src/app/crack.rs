//! A round in which the computer guesses, and a person scores.

use std::collections::VecDeque;

use super::{Answer, Entry, Key, Phase, Question, Reply, Situation};
use crate::{
    game::{Clue, Code, CodeError, Rules, Score, ScoreError},
    solver::{Hint, Verdict},
};

#[derive(Clone, Debug)]
pub struct Crack {
    pub rules: Rules,
    pub clues: Vec<Clue>,
    pub stage: Stage,
    pub reply: Reply,
    /// Replies typed before their guess was ready.
    typed_ahead: VecDeque<Score>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Stage {
    Thinking,
    Asking(Hint),
    /// No secret fits the replies, so the person is asked for theirs.
    Contradicted(Entry),
    /// The rows that were scored wrongly for this secret are on show.
    Mending(Code),
    Found(Code),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Incomplete,
    Reply(ScoreError),
    Secret(CodeError),
}

impl Crack {
    pub fn new(rules: Rules) -> Self {
        Self { rules, clues: Vec::new(), stage: Stage::Thinking, reply: Reply::default(), typed_ahead: VecDeque::new() }
    }

    /// The computer's side of the same four phases: it loses when the replies leave it no secret.
    pub fn phase(&self) -> Phase {
        match self.stage {
            Stage::Found(_) => Phase::Won,
            Stage::Contradicted(_) | Stage::Mending(_) => Phase::Lost,
            _ if self.reply.is_empty() && !self.clues.is_empty() => Phase::Scored,
            _ => Phase::Entering,
        }
    }

    pub fn is_under_way(&self) -> bool {
        !self.clues.is_empty() && self.phase() != Phase::Won
    }

    /// The guess that awaits its reply.
    pub fn guess(&self) -> Option<Code> {
        if let Stage::Asking(hint) = &self.stage { Some(hint.guess) } else { None }
    }

    pub fn question(&self) -> Option<Question> {
        (self.stage == Stage::Thinking)
            .then(|| Question::Hint(Situation { rules: self.rules, clues: self.clues.clone() }, None))
    }

    /// Takes the answer to [`Crack::question`].
    pub fn hear(&mut self, answer: Answer) {
        if let Answer::Hint(hint) = answer {
            self.stage = Stage::Asking(hint);
            if let Some(score) = self.typed_ahead.pop_front() {
                self.score(score);
            }
        } else {
            self.stage = Stage::Contradicted(Entry::new(self.rules));
            self.typed_ahead.clear();
        }
    }

    pub fn score(&mut self, score: Score) {
        match self.guess() {
            Some(guess) => {
                self.clues.push(Clue { guess, score });
                self.settle();
            }
            None => self.typed_ahead.push_back(score),
        }
    }

    pub fn undo(&mut self) {
        if self.typed_ahead.pop_back().is_none() {
            self.clues.pop();
        }
        self.reply = Reply::default();
        self.settle();
    }

    /// Scores every row again against `secret`. If one of them was the secret, the round ends there.
    pub fn mend(&mut self, secret: Code) {
        let rows = self.clues.iter().position(|clue| clue.guess == secret).map_or(self.clues.len(), |row| row + 1);
        self.clues = self.clues[..rows].iter().map(|clue| Clue::of(secret, clue.guess)).collect();
        self.settle();
    }

    pub fn press(&mut self, key: Key) -> Result<(), Refusal> {
        match (&mut self.stage, key) {
            (Stage::Thinking | Stage::Asking(_), Key::Enter) => {
                let score = self.reply.score(self.rules).ok_or(Refusal::Incomplete)?.map_err(Refusal::Reply)?;
                self.reply = Reply::default();
                self.score(score);
            }
            (Stage::Thinking | Stage::Asking(_), _) => self.reply.edit(key, self.rules),
            (Stage::Contradicted(entry), Key::Esc) if entry.is_empty() => self.undo(),
            (Stage::Contradicted(entry), Key::Enter) => {
                self.stage = Stage::Mending(entry.code().map_err(Refusal::Secret)?)
            }
            (Stage::Contradicted(entry), _) => entry.edit(key).map_err(Refusal::Secret)?,
            (&mut Stage::Mending(secret), Key::Enter) => self.mend(secret),
            (Stage::Mending(_), Key::Esc) => self.stage = Stage::Contradicted(Entry::new(self.rules)),
            (Stage::Found(_), Key::Enter) => *self = Self::new(self.rules),
            (Stage::Mending(_) | Stage::Found(_), _) => {}
        }
        Ok(())
    }

    pub fn paste(&mut self, text: &str) -> Result<(), Refusal> {
        match &mut self.stage {
            Stage::Thinking | Stage::Asking(_) => {
                let score = Score::parse(self.rules, text).map_err(Refusal::Reply)?;
                self.reply = Reply { counts: [Some(score.bulls()), Some(score.cows())], cursor: 2 };
            }
            Stage::Contradicted(entry) => entry.paste(text).map_err(Refusal::Secret)?,
            Stage::Mending(_) | Stage::Found(_) => {}
        }
        Ok(())
    }

    fn settle(&mut self) {
        // Even "all A" can contradict an earlier reply.
        let is_found =
            |last: &&Clue| last.score.wins(self.rules) && Verdict::against(last.guess, &self.clues).next().is_none();
        self.stage = self.clues.last().filter(is_found).map_or(Stage::Thinking, |last| Stage::Found(last.guess));
    }
}
