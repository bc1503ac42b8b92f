//! What the app wants from the solver, and what it does with the answers.
//!
//! The wants follow from the state alone. After each message the first unanswered one is asked,
//! in place of whatever was asked before.

use super::{Answer, App, Effect, Errand, Mode, Overlay, Panel, Question, Request, Scene, Situation, Told};
use crate::{
    config::Coach,
    record::Help,
    solver::{Hint, Review},
};

impl App {
    /// Whether the history says how many secrets are left.
    pub fn shows_counts(&self) -> bool {
        self.config.coach != Coach::Off || self.shows_a_panel() || self.lesson().is_some()
    }

    pub(super) fn shows_a_panel(&self) -> bool {
        if self.is_classroom() { self.classroom.panel.is_some() } else { self.coach_panel }
    }

    pub(super) fn ask_next(&mut self) {
        let next = self.wanted().into_iter().find(|question| self.findings.get(question).is_none());
        if next != self.asked {
            self.asked.clone_from(&next);
            self.effects.push(Effect::Ask(next));
        }
    }

    pub(super) fn receive(&mut self, question: Question, answer: Answer) {
        let wanted = self.wanted();
        match answer {
            _ if !wanted.contains(&question) => {}
            Answer::Review(review) => {
                if review.is_complete() && self.play.record.shows_skill() {
                    self.effects.push(Effect::Store(Errand::SaveMistakes(self.play.record.key, review.mistakes())));
                }
                self.play.review = Some(review);
            }
            _ => self.findings.file(question, answer, &wanted),
        }
    }

    /// Moves on whatever was waiting for an answer that is now in hand.
    pub(super) fn use_findings(&mut self) {
        self.grant_request();
        if let Some(question) = self.crack().and_then(|crack| crack.question())
            && let Some(answer) = self.findings.get(&question).cloned()
            && let Some(crack) = self.crack_mut()
        {
            crack.hear(answer);
        }
        if let Mode::Lesson(lesson) = &mut self.mode {
            lesson.demonstrate(&self.findings);
        }
    }

    /// The most urgent first.
    fn wanted(&self) -> Vec<Question> {
        let (board, mut wanted) = (self.board(), Vec::new());
        let (scene, request) = (self.scene(), self.request());
        if self.shows_counts() && !board.clues.is_empty() || self.shows_a_panel() || request == Some(Request::Deduction)
        {
            wanted.push(Question::Survey(board.situation()));
        }
        if matches!(request, Some(Request::Hint | Request::Move)) {
            wanted.push(Question::Hint(board.situation(), self.few_tries()));
        }
        wanted.extend(self.crack().and_then(|crack| crack.question()));
        if self.is_classroom() && self.classroom.panel == Some(Panel::Replies) {
            wanted.extend(self.charted().into_iter().map(|(situation, guess)| Question::Split(situation, guess)));
            wanted.extend(self.pinned().map(|_| Question::Hint(board.situation(), None)));
        }
        if matches!(self.overlay, Some(Overlay::Stats(_))) {
            wanted.push(Question::Hint(self.opening(), None));
        }
        let is_reviewing = matches!(self.overlay, Some(Overlay::Review { .. })) || self.play.record.shows_skill();
        if is_reviewing && matches!(scene, Scene::Play(_)) {
            let review = self.play.review.clone().unwrap_or_else(|| Review::of(self.play.round()));
            wanted.extend((!review.is_complete()).then_some(Question::Review(review)));
        }
        wanted.extend(self.lesson().into_iter().flat_map(|lesson| lesson.questions()));
        wanted
    }

    /// The start of a round under the rules on the board, whose best guess gives par.
    pub fn opening(&self) -> Situation {
        Situation { rules: self.board().rules, clues: Vec::new() }
    }

    pub fn request(&self) -> Option<Request> {
        self.play.request.filter(|_| matches!(self.scene(), Scene::Play(_)))
    }

    fn few_tries(&self) -> Option<usize> {
        self.play.round().tries_left().filter(|&tries| tries <= Hint::FEW_TRIES)
    }

    fn grant_request(&mut self) -> Option<()> {
        let (request, situation) = (self.request()?, self.board().situation());
        let told = match request {
            Request::Deduction => Told::Deduction(self.findings.survey(situation)?.deduction),
            Request::Hint => Told::Hint(self.findings.hint(situation, self.few_tries())?.clone()),
            Request::Move => Told::Move(self.findings.hint(situation, self.few_tries())?.clone()),
        };
        self.play.record.helped(Help::Assisted);
        self.play.grant(told);
        Some(())
    }
}
