//! A round in which the computer guesses, and a person scores.

use std::collections::VecDeque;

use super::Mode;
use crate::{
    app::{
        Answer, Board, Entry, Hints, Phase, Reply, RoundView,
        keys::Place,
        layer::*,
        pages::{Explain, Page, WhyNot},
    },
    game::{Clue, Code, Limit, Notes, Rules, Score, ScoreError, fold_width},
    solver::{Hint, Verdict},
};

#[derive(Clone, Debug)]
pub struct Crack {
    pub rules: Rules,
    pub clues: Vec<Clue>,
    pub stage: Stage,
    pub reply: Reply,
    pub board: Board,
    /// A guess of the person's own, in place of the computer's.
    pub own: Option<Own>,
    pub hints: Hints,
    /// The steps of reasoning that have been given.
    pub notes: Notes,
    /// Scores typed before the computer's guess was ready, each with any guess of the person's own.
    typed_ahead: VecDeque<(Option<Code>, Score)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Own {
    Typing(Entry),
    Ready(Code),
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

impl Layer for Crack {
    fn keys(&self, cx: &Context) -> Vec<Binding> {
        let mut bindings = match self.stage {
            _ if matches!(self.own, Some(Own::Typing(_))) => {
                vec![
                    keys::TYPE,
                    keys::GUESS,
                    keys::BACK.named(Language::key_suggestion),
                ]
            }
            Stage::Thinking | Stage::Asking(_) => {
                let scoring = [
                    keys::TYPE,
                    keys::GUESS.named(Language::key_reply),
                    keys::TYPE.on(self.reply.letters()).hidden(),
                ];
                let back = self.own.is_some() && self.reply.is_empty();
                let other = if back {
                    keys::BACK.named(Language::key_suggestion)
                } else {
                    keys::OWN_GUESS
                };
                scoring.into_iter().chain([other, keys::HINT]).collect()
            }
            Stage::Contradicted(_) => {
                let typing = Phase::Entering
                    .keys()
                    .iter()
                    .map(|binding| binding.hidden());
                [keys::GUESS.named(Language::key_check), keys::BACK]
                    .into_iter()
                    .chain(typing)
                    .collect()
            }
            Stage::Mending(_) => vec![keys::GUESS.named(Language::key_yes), keys::BACK],
            Stage::Found(_) => Vec::new(),
        };
        if cx.is_projected() && self.reply.is_empty() {
            bindings.insert(0, keys::BLANK);
        }
        bindings.extend(
            self.is_at_rest()
                .then_some(keys::LEAVE.hidden())
                .filter(|_| self.board.selected.is_none()),
        );
        bindings.extend(self.board.keys(self.phase(), cx));
        let undo = keys::UNDO
            .at(if cx.is_projected() {
                Place::Teacher
            } else {
                Place::Footer
            })
            .shown_if(!self.clues.is_empty());
        if cx.is_projected() {
            bindings.extend(
                (self.phase() == Phase::Won)
                    .then_some(keys::EXPLAIN)
                    .into_iter()
                    .chain([keys::WHY_NOT]),
            );
        }
        bindings.extend([undo, keys::MENU.shown_if(self.phase() != Phase::Lost)]);
        bindings
    }

    fn run(&mut self, command: Command, key: Key, cx: &mut Context) -> Response {
        self.board.run(command, key, self.clues.len(), cx);
        let (rules, notation) = (self.rules, cx.config.notation);
        if let Some(Own::Typing(entry)) = &mut self.own {
            // A digit after the last is the start of the score.
            let is_past = matches!(key, Key::Digit(_)) && entry.cursor() == rules.length();
            match command {
                Command::Type | Command::Edit if !is_past => {
                    return entry
                        .edit(key)
                        .map(|()| None)
                        .map_err(Notice::bad_guess(rules));
                }
                Command::Type | Command::Submit => {
                    self.own = Some(Own::Ready(entry.code().map_err(Notice::bad_guess(rules))?))
                }
                _ => {}
            }
            if command == Command::Submit {
                return Ok(None);
            }
        }
        match (command, &mut self.stage) {
            (Command::Back, _) if self.own.is_some() => self.own = None,
            (Command::OwnGuess, _) => self.start_own("")?,
            (Command::Hint, _) => {
                if let Some(step) = self.hints.take_step() {
                    self.notes = self.notes.with(step.facts);
                }
                self.hints.ask(self.notes, false);
            }
            // No score has three digits in a row, so this is a guess.
            (Command::Type, Stage::Thinking | Stage::Asking(_))
                if let (None, Some(start), Key::Digit(digit)) =
                    (&self.own, self.reply.bare_digits(), key) =>
            {
                self.start_own(&format!("{start}{digit}"))?
            }
            (Command::Type | Command::Edit, Stage::Contradicted(entry)) => {
                entry.edit(key).map_err(Notice::bad_guess(rules))?
            }
            (Command::Type | Command::Edit, _) => self.reply.edit(key, rules, notation),
            (Command::Submit, Stage::Contradicted(entry)) => {
                self.stage = Stage::Mending(entry.code().map_err(Notice::bad_guess(rules))?);
            }
            (Command::Submit, &mut Stage::Mending(secret)) => self.mend(secret),
            (Command::Submit, _) => self.score(self.reply.score(rules, notation).map_err(
                |error| match error {
                    ScoreError::Unreadable => Notice::Plain(Language::reply_incomplete),
                    _ => Notice::BadScore(rules, error),
                },
            )?),
            (Command::Back, Stage::Contradicted(entry)) if !entry.is_empty() => entry.clear(),
            (Command::Back, Stage::Mending(_)) => {
                self.stage = Stage::Contradicted(Entry::new(rules))
            }
            (Command::Back | Command::Undo, _) => self.undo()?,
            (Command::NextRound, _) => *self = Self::new(rules),
            (Command::WhyNot, _) => {
                return open(Page::WhyNot(WhyNot::new(self.view().situation())));
            }
            (Command::Explain, &mut Stage::Found(secret)) => {
                return open(Page::Explain(Explain::new(secret, &self.clues)));
            }
            _ => {}
        }
        Ok(None)
    }

    fn point(&mut self, spot: Spot, _: &Context) {
        match &mut self.stage {
            Stage::Contradicted(entry) => entry.point(spot),
            _ if let Some(Own::Typing(entry)) = &mut self.own => entry.point(spot),
            _ => self.reply.point(spot),
        }
    }

    fn paste(&mut self, text: &str, cx: &Context) -> Result<(), Notice> {
        match &mut self.stage {
            Stage::Thinking | Stage::Asking(_) => {
                self.reply = self.read(text, cx)?.map(Reply::of).unwrap_or_default()
            }
            Stage::Contradicted(entry) => {
                entry.paste(text).map_err(Notice::bad_guess(self.rules))?
            }
            Stage::Mending(_) | Stage::Found(_) => {}
        }
        Ok(())
    }

    fn questions(&self, cx: &Context) -> Vec<Question> {
        self.board
            .questions(self.view(), cx)
            .into_iter()
            .chain(self.question())
            .chain(self.hints.question(self.view().situation(), None))
            .collect()
    }

    fn update(&mut self, answers: &Answers, _: &Context) {
        if let Some(answer) = self.question().and_then(|question| answers.get(&question)) {
            self.hear(answer);
        }
        if let Some(tip) = self.hints.take(answers, self.view().situation(), None) {
            self.hints.tip = Some(tip);
        }
    }
}

impl Mode for Crack {
    fn round(&self) -> Option<RoundView<'_>> {
        Some(self.view())
    }

    fn is_under_way(&self) -> bool {
        !self.clues.is_empty() && self.phase() != Phase::Won
    }

    fn enter(&mut self, line: &str, cx: &mut Context) -> Result<(), Notice> {
        match self.stage {
            Stage::Thinking | Stage::Asking(_) => self
                .read(line, cx)?
                .into_iter()
                .for_each(|score| self.score(score)),
            _ => {
                self.stage = Stage::Mending(
                    self.rules
                        .parse(line)
                        .map_err(Notice::bad_guess(self.rules))?,
                )
            }
        }
        Ok(())
    }
}

impl Crack {
    pub fn new(rules: Rules) -> Self {
        let (clues, own, hints, notes, typed_ahead) = Default::default();
        Self {
            rules,
            clues,
            stage: Stage::Thinking,
            reply: Reply::default(),
            board: Board::new(),
            own,
            hints,
            notes,
            typed_ahead,
        }
    }

    pub fn view(&self) -> RoundView<'_> {
        let (rules, limit, clues) = (self.rules, Limit::UNLIMITED, &self.clues[..]);
        RoundView {
            rules,
            limit,
            clues,
            phase: self.phase(),
            proposal: self.guess(),
            id: None,
        }
    }

    /// The computer's side of the same four phases: it loses when the replies leave it no secret.
    pub fn phase(&self) -> Phase {
        match self.stage {
            Stage::Found(_) => Phase::Won,
            Stage::Contradicted(_) | Stage::Mending(_) => Phase::Lost,
            _ if self.reply.is_empty() && self.own.is_none() && !self.clues.is_empty() => {
                Phase::Scored
            }
            _ => Phase::Entering,
        }
    }

    /// Whether nothing is half typed, so that Esc is free for another use.
    pub fn is_at_rest(&self) -> bool {
        self.reply.is_empty() && self.own.is_none() && self.phase() != Phase::Lost
    }

    /// The guess that awaits its reply.
    pub fn guess(&self) -> Option<Code> {
        match (&self.own, &self.stage) {
            (Some(Own::Typing(entry)), _) => entry.code().ok(),
            (Some(Own::Ready(guess)), _) => Some(*guess),
            (None, Stage::Asking(hint)) => Some(hint.guess),
            (None, _) => None,
        }
    }

    pub fn question(&self) -> Option<Question> {
        (self.stage == Stage::Thinking).then(|| Question::Hint(self.view().situation(), None))
    }

    /// Takes the answer to [`Crack::question`].
    pub fn hear(&mut self, answer: &Answer) {
        if let Answer::Hint(hint) = answer {
            self.stage = Stage::Asking(hint.clone());
            if let Some((own, score)) = self.typed_ahead.pop_front() {
                self.add_clue(Clue {
                    guess: own.unwrap_or(hint.guess),
                    score,
                });
            }
        } else {
            self.stage = Stage::Contradicted(Entry::new(self.rules));
            (self.own, self.hints, self.typed_ahead) = Default::default();
        }
    }

    pub fn score(&mut self, score: Score) {
        let guess = self.guess();
        (self.reply, self.own) = Default::default();
        match guess {
            Some(guess) if self.stage != Stage::Thinking => self.add_clue(Clue { guess, score }),
            own => self.typed_ahead.push_back((own, score)),
        }
    }

    /// Scores every row again against `secret`. If one of them was the secret, the round ends there.
    pub fn mend(&mut self, secret: Code) {
        let rows = self
            .clues
            .iter()
            .position(|clue| clue.guess == secret)
            .map_or(self.clues.len(), |row| row + 1);
        self.clues = self.clues[..rows]
            .iter()
            .map(|clue| Clue::of(secret, clue.guess))
            .collect();
        self.notes = Notes::default();
        self.settle();
    }

    /// A score, a guess of the person's own, or the two.
    fn read(&mut self, text: &str, cx: &Context) -> Result<Option<Score>, Notice> {
        let (rules, text) = (
            self.rules,
            text.trim().chars().map(fold_width).collect::<String>(),
        );
        let digits = text.chars().take_while(char::is_ascii_digit).count();
        let (guess, score) = text.split_at(if digits >= 3 { digits } else { 0 });
        let own = (digits >= 3)
            .then(|| rules.parse(guess))
            .transpose()
            .map_err(Notice::bad_guess(rules))?;
        let score = Some(score.trim_start_matches([':', '=', ',', ' ', '\t']))
            .filter(|score| own.is_none() || !score.is_empty());
        let score = score
            .map(|score| cx.config.notation.read(rules, score))
            .transpose();
        let score = score.map_err(|error| Notice::BadScore(rules, error))?;
        self.own = own
            .or(self.guess().filter(|_| self.own.is_some()))
            .map(Own::Ready);
        Ok(score)
    }

    fn start_own(&mut self, digits: &str) -> Result<(), Notice> {
        let mut entry = Entry::new(self.rules);
        let typed = entry.paste(digits).map_err(Notice::bad_guess(self.rules));
        (self.reply, self.own) = (Reply::default(), Some(Own::Typing(entry)));
        typed
    }

    fn undo(&mut self) -> Result<(), Notice> {
        if self.typed_ahead.pop_back().is_none() {
            self.clues.pop().ok_or(Notice::Plain(keys::UNDO.when))?;
        }
        (self.reply, self.own, self.notes) = Default::default();
        self.settle();
        Ok(())
    }

    fn add_clue(&mut self, clue: Clue) {
        self.clues.push(clue);
        self.settle();
    }

    fn settle(&mut self) {
        self.hints = Hints::default();
        // Even "all A" can contradict an earlier reply.
        let is_found = |last: &&Clue| {
            last.score.wins(self.rules)
                && Verdict::against(last.guess, &self.clues).next().is_none()
        };
        self.stage = self
            .clues
            .last()
            .filter(is_found)
            .map_or(Stage::Thinking, |last| Stage::Found(last.guess));
    }
}
