//! The warm-up: a class plays with three digits on the projector. It changes no setting, and
//! nothing of it is saved.

use super::logic::{ModeLogic, Progress};
use crate::{
    app::{
        input::{Key, Keymap, Spot, Text, keys},
        pages::{Action, ActionResult},
        play::{AidedCommand, AidedGuesser, Board, Hint, Purpose},
        session::{Answers, Question, Session},
        start::{Part, Start},
    },
    game::{Limit, Rules},
    record::{GameRef, Record},
    text::Language,
};

pub struct WarmUpMode {
    pub round: AidedGuesser,
}

#[derive(Clone, Debug, PartialEq)]
pub enum WarmUpCommand {
    Round(AidedCommand),
    Review,
    Retry(Box<Record>),
    Again,
    Lesson,
}

impl WarmUpMode {
    pub fn new(session: &mut Session) -> Self {
        Self {
            round: AidedGuesser::for_class(Rules::THREE_DIGITS, None, session),
        }
    }

    pub fn keymap(&self, session: &Session) -> Keymap<WarmUpCommand> {
        let mut keymap = Keymap::new();
        if self.round.is_over() {
            keymap.bind(
                keys::next_round(true).named(Language::key_lesson),
                WarmUpCommand::Lesson,
            );
            let again = keys::PREVIOUS
                .on(&[Key::Left, Key::PageUp])
                .named(Language::key_again);
            keymap.bind(again.once(), WarmUpCommand::Again);
        }
        if self.round.review.is_some() {
            keymap.bind(keys::REVIEW, WarmUpCommand::Review);
        }
        keymap.include(self.round.keymap(session), WarmUpCommand::Round);
        keymap
    }

    pub fn click(spot: Spot) -> Option<WarmUpCommand> {
        AidedGuesser::click(spot).map(WarmUpCommand::Round)
    }

    pub fn take_text(text: Text) -> WarmUpCommand {
        WarmUpCommand::Round(AidedGuesser::take_text(text))
    }

    pub fn run(
        &mut self,
        command: WarmUpCommand,
        session: &mut Session,
    ) -> ActionResult<WarmUpCommand> {
        match command {
            WarmUpCommand::Round(command) => {
                let action = self.round.run(command, session)?;
                return Ok(action.map(WarmUpCommand::Round));
            }
            WarmUpCommand::Review => {
                if let Some(page) = self.round.review_page() {
                    return Ok(Action::review(page, WarmUpCommand::Retry));
                }
            }
            WarmUpCommand::Retry(record) => {
                self.round = AidedGuesser::new(*record, Purpose::Lesson)
            }
            WarmUpCommand::Again => self.start_afresh(session),
            WarmUpCommand::Lesson => return Ok(Action::Start(Start::Lesson(Part::Title))),
        }
        Ok(Action::None)
    }
}

impl ModeLogic for WarmUpMode {
    fn game(&self) -> GameRef {
        GameRef::WarmUp
    }

    /// To ask for the warm-up once it is over is to ask for another.
    fn is_asked_for(&self, start: &Start) -> bool {
        *start == Start::WarmUp && !self.round.is_over()
    }

    fn progress(&self) -> Progress {
        if self.round.is_over() {
            Progress::Over
        } else if self.round.guesser.has_rows() {
            Progress::Unsaved
        } else {
            Progress::NoMoves
        }
    }

    fn board(&self) -> Option<Board<'_>> {
        Some(self.round.board())
    }

    fn hint(&self) -> Option<&Hint> {
        Some(&self.round.hint)
    }

    fn questions(&self, session: &Session) -> Vec<Question> {
        self.round.questions(session)
    }

    fn update(&mut self, answers: &Answers, session: &mut Session) {
        self.round.update(answers, session);
    }

    fn rules(&self) -> Rules {
        Rules::THREE_DIGITS
    }

    fn limit(&self) -> Option<Limit> {
        Some(Limit::CLASSIC)
    }

    fn has_fixed_rules(&self) -> bool {
        true
    }

    fn start_afresh(&mut self, session: &mut Session) {
        *self = Self::new(session);
    }

    fn needs_projector(&self) -> bool {
        true
    }

    /// Nothing of it is saved.
    fn close(&self, _: &mut Session) {}
}
