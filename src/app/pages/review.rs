//! The review of a finished round, from any row of which it can be played again.

use crate::{
    app::{Scroll, layer::*},
    record::{Help, Record},
    solver::Review,
};

#[derive(Debug)]
pub struct ReviewPage {
    pub record: Record,
    pub review: Review,
    pub selected: Option<usize>,
    pub scroll: Scroll,
}

impl ReviewPage {
    /// With as much of the review as has been worked out.
    pub fn new(record: Record, review: Option<Review>) -> Self {
        Self {
            review: review.unwrap_or_else(|| Review::of(&record.round)),
            record,
            selected: None,
            scroll: Scroll::TOP,
        }
    }
}

impl Layer for ReviewPage {
    fn keys(&self, _: &Context) -> Vec<Binding> {
        let mut bindings = match self.selected {
            None => vec![keys::BACK, keys::CHOOSE.on(&[Key::Down, Key::Enter]).named(Language::key_choose_row)],
            Some(_) => vec![keys::START.named(Language::key_retry), keys::BACK, keys::CHOOSE],
        };
        bindings.extend([keys::COPY, keys::SCROLL, keys::REVIEW.closing()]);
        bindings
    }

    fn run(&mut self, command: Command, key: Key, cx: &mut Context) -> Response {
        self.selected = match (command, self.selected) {
            (Command::Submit, Some(row)) => {
                cx.notices.add(Notice::Retrying { row });
                let mut round = self.record.round.clone();
                round.rewind(row);
                return Ok(Some(Action::Retry(Record::new(round, Help::Practice, &mut cx.rng))));
            }
            (Command::Copy, _) => return Ok(Some(Action::copy(&self.record, cx))),
            (Command::Choose, None) => Some(0),
            (Command::Choose, Some(row)) if key == Key::Up => row.checked_sub(1),
            (Command::Choose, Some(row)) => Some((row + 1).min(self.review.clues.len() - 1)),
            _ => {
                self.scroll.press(key, cx.viewport.page);
                None
            }
        };
        Ok(None)
    }

    fn questions(&self, _: &Context) -> Vec<Question> {
        Question::review(&self.review).into_iter().collect()
    }

    fn update(&mut self, answers: &Answers, _: &Context) {
        answers.advance(&mut self.review);
        self.record.mistakes = self.review.is_complete().then(|| self.review.mistakes()).or(self.record.mistakes);
    }
}
