//! The review of a finished round, from any row of which it can be played again.

use rand::seq::IndexedRandom;

use super::logic::{PageAction, PageCommand, PageLogic, PageResult};
use crate::{
    app::{
        input::{Keymap, Placement, Spot, keys},
        session::{Answers, Finished, Notice, Question, Session, Situation},
    },
    game::Round,
    record::{Help, Opponent, Record, Side},
    solver::{Position, Review},
    text::Language,
};

#[derive(Debug)]
pub struct ReviewPage {
    pub record: Record,
    pub review: Review,
    /// Whose round it is, if it is one of a duel's.
    pub side: Option<(Opponent, Side)>,
    /// The review of the duel's other side, if that made a guess.
    pub other_side: Option<Box<ReviewPage>>,
    pub selected: usize,
    /// Whether the player has chosen the row. Until then it is that of the costliest guess.
    has_chosen: bool,
    /// Whether Tab has turned from the sentences to the arithmetic.
    pub shows_figures: bool,
    /// Whether Enter retries. If Enter opened the page it may come doubled, so a row must be chosen first.
    pub takes_enter: bool,
}

impl ReviewPage {
    /// Makes the page for `record`, unless that has no guess to review.
    pub fn new(record: Record) -> Option<Self> {
        if !record.has_guess() {
            return None;
        }
        let review = Review::of(&record.round);
        Some(Self::continuing(record, review))
    }

    /// Makes the page from as much of the review as has been worked out.
    pub fn continuing(record: Record, review: Review) -> Self {
        Self {
            selected: review.costliest_turn().unwrap_or(0),
            record,
            review,
            side: None,
            other_side: None,
            has_chosen: false,
            shows_figures: false,
            takes_enter: true,
        }
    }

    /// Returns the situation after so many `rows`.
    pub fn situation(&self, rows: usize) -> Situation {
        Situation::new(self.review.rules, &self.review.clues[..rows])
    }

    fn select(&mut self, row: usize) {
        self.selected = row.min(self.review.clues.len().saturating_sub(1));
        self.has_chosen = true;
        self.takes_enter = true;
    }

    fn change_sides(&mut self) {
        if let Some(other) = self.other_side.take() {
            let this = std::mem::replace(self, *other);
            self.other_side = Some(Box::new(this));
        }
    }

    /// Returns a round of the rows before the chosen one. This secret has been seen, so it is
    /// against another if any fits them.
    fn retry(&self, session: &mut Session) -> Option<Record> {
        let finished = &self.record.round;
        let Situation { rules, clues } = self.situation(self.selected);
        let mut others = Position::new(rules, &clues).ok()?.candidates().to_vec();
        others.retain(|&secret| secret != finished.secret());
        let other = others.choose(&mut session.rng).copied();

        let mut round =
            Round::unchecked(rules, finished.limit(), other.unwrap_or(finished.secret()));
        for clue in &clues {
            round.replay(clue.guess)?;
        }
        session.notices.add(Notice::Retrying {
            row: self.selected,
            has_new_secret: other.is_some(),
        });
        Some(Record::new(round, Help::Practice, &mut session.rng))
    }
}

impl PageLogic for ReviewPage {
    fn keymap(&self, _: &Session) -> Keymap<PageCommand> {
        let mut keymap = Keymap::new();
        keymap.bind(keys::BACK, PageCommand::Close);
        let other_view = if self.shows_figures {
            Language::key_in_words
        } else {
            Language::key_figures
        };
        keymap.bind_each(
            keys::SECTION.named(other_view).at(Placement::Footer),
            PageCommand::Section,
        );
        if self.takes_enter {
            keymap.bind(keys::START.named(Language::key_retry), PageCommand::Accept);
        }
        keymap.bind_each(keys::CHOOSE, PageCommand::Move);
        if self.other_side.is_some() {
            keymap.bind_each(keys::SIDES, PageCommand::Step);
        }
        keymap.bind_each(keys::SCROLL, PageCommand::Move);
        keymap.bind(keys::REVIEW.unlisted(), PageCommand::Close);
        keymap
    }

    fn run(&mut self, command: PageCommand, session: &mut Session) -> Result<PageAction, Notice> {
        match command {
            PageCommand::Accept => {
                if let Some(record) = self.retry(session) {
                    return Ok(PageAction::Finish(PageResult::Round(Box::new(record))));
                }
            }
            PageCommand::Section(_) => self.shows_figures = !self.shows_figures,
            PageCommand::Step(_) => self.change_sides(),
            PageCommand::SelectRow(row) => self.select(row),
            PageCommand::Move(motion) => {
                let rows = self.review.clues.len();
                self.select(motion.apply(self.selected, rows, session.viewport.page));
            }
            _ => {}
        }
        Ok(PageAction::None)
    }

    fn click(&self, spot: Spot) -> Option<PageCommand> {
        match spot {
            Spot::Row(row) => Some(PageCommand::SelectRow(row)),
            _ => None,
        }
    }

    fn result(&self, _: &Session) -> Option<Finished> {
        Some(Finished::Round(self.record.clone()))
    }

    fn questions(&self, _: &Session) -> Vec<Question> {
        let mut questions = Vec::new();
        if let Some(turn) = self.review.turns.get(self.selected) {
            let before = self.situation(self.selected);
            questions.push(Question::Split(before.clone(), turn.clue.guess));
            questions.push(Question::Split(before, turn.best));
        }
        if let Some(question) = Question::continuing(&self.review) {
            questions.push(question);
        }
        questions
    }

    fn update(&mut self, answers: &Answers, _: &mut Session) {
        answers.advance(&mut self.review);
        if self.review.is_complete() {
            self.record.mistakes = Some(self.review.mistakes());
            if !self.has_chosen {
                self.selected = self.review.costliest_turn().unwrap_or(0);
            }
        }
    }
}
