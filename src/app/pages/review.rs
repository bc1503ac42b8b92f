//! The review of a finished round, from any row of which it can be played again.

use rand::seq::IndexedRandom;

use crate::{
    app::{Scroll, Situation, layer::*},
    game::Round,
    record::{Help, Opponent, Record, Side},
    solver::{Position, Review},
};

#[derive(Debug)]
pub struct ReviewPage {
    pub record: Record,
    pub review: Review,
    /// Whose round of a duel it is.
    pub side: Option<(Opponent, Side)>,
    pub selected: usize,
    /// What a window shows that is too small for all of it.
    pub part: ReviewPart,
    /// False until a row is chosen if Enter opened the page, since that may come doubled.
    pub takes_enter: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum ReviewPart {
    Table,
    Words,
    Chart,
}

impl ReviewPage {
    /// With as much of the review as has been worked out.
    pub fn new(record: Record, review: Option<Review>) -> Self {
        Self {
            review: review.unwrap_or_else(|| Review::of(&record.round)),
            record,
            side: None,
            selected: 0,
            part: ReviewPart::Table,
            takes_enter: true,
        }
    }

    /// After so many `rows`.
    pub fn situation(&self, rows: usize) -> Situation {
        Situation {
            rules: self.review.rules,
            clues: self.review.clues[..rows].to_vec(),
        }
    }

    /// The rows before the chosen one, against another secret if any fits them: this one has been seen.
    fn retry(&self, cx: &mut Context) -> Option<Record> {
        let (old, Situation { rules, clues }) = (&self.record.round, self.situation(self.selected));
        let mut others = Position::new(rules, &clues).ok()?.candidates().to_vec();
        others.retain(|&secret| secret != old.secret());
        let mut round = Round::unchecked(
            rules,
            old.limit(),
            others.choose(&mut cx.rng).copied().unwrap_or(old.secret()),
        );
        clues
            .iter()
            .try_for_each(|clue| round.replay(clue.guess).map(drop))?;
        cx.notices.add(Notice::Retrying {
            row: self.selected,
            is_fresh: !others.is_empty(),
        });
        Some(Record::new(round, Help::Practice, &mut cx.rng))
    }
}

impl Layer for ReviewPage {
    fn keys(&self, _: &Context) -> Vec<Binding> {
        let retry = self
            .takes_enter
            .then_some(keys::START.named(Language::key_retry));
        let rest = [
            keys::COPY,
            keys::SCROLL,
            keys::FOCUS.hidden(),
            keys::REVIEW.closing(),
        ];
        [keys::BACK]
            .into_iter()
            .chain(retry)
            .chain([keys::SCROLL_LINES.named(Language::key_choose)])
            .chain(rest)
            .collect()
    }

    fn run(&mut self, command: Command, key: Key, cx: &mut Context) -> Response {
        match command {
            Command::Submit => return Ok(self.retry(cx).map(Action::Retry)),
            Command::Copy => return Ok(Some(Action::copy(&self.record, cx))),
            Command::Focus => {
                self.part = match self.part {
                    ReviewPart::Table => ReviewPart::Words,
                    ReviewPart::Words => ReviewPart::Chart,
                    ReviewPart::Chart => ReviewPart::Table,
                }
            }
            _ => self.point(
                Spot::Row(Scroll::select(
                    self.selected,
                    self.review.clues.len(),
                    key,
                    cx.viewport.page,
                )),
                cx,
            ),
        }
        Ok(None)
    }

    fn point(&mut self, spot: Spot, _: &Context) {
        if let Spot::Row(row) = spot {
            (self.selected, self.takes_enter) = (row.min(self.review.clues.len() - 1), true);
        }
    }

    fn questions(&self, _: &Context) -> Vec<Question> {
        let mut questions = Vec::new();
        if let Some(turn) = self.review.turns.get(self.selected) {
            questions
                .extend([0, 1].map(|rows| Question::Survey(self.situation(self.selected + rows))));
            questions.extend(
                [turn.clue.guess, turn.best]
                    .map(|guess| Question::Split(self.situation(self.selected), guess)),
            );
        }
        questions.extend(Question::review(&self.review));
        questions
    }

    fn update(&mut self, answers: &Answers, _: &Context) {
        answers.advance(&mut self.review);
        self.record.mistakes = self
            .review
            .is_complete()
            .then(|| self.review.mistakes())
            .or(self.record.mistakes);
    }
}
