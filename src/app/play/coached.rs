//! A guesser with all the help that there is: hints, the coach, the teacher's keys and a review.
//! The player's round is one, and so is the class's round in the lesson.

use super::{
    aid::{Aid, audit},
    board::Board,
    guesser::{Guesser, GuesserCommand, GuesserEvent},
    hints::{Hints, Wanted},
    panels::{Panel, PanelCommand, Panels, Purpose},
};
use crate::{
    app::{
        entry::Entry,
        games::AnyId,
        input::{Keymap, Placement, keys},
        pages::{
            Action, ActionResult, Confirm, ExplainPage, Page, RevealPage, ReviewPage, WhyNotPage,
        },
        session::{Answers, Finished, Notice, Question, Session},
    },
    game::{Code, GameId},
    record::{Help, Record},
    solver::Review,
    text::Language,
};

#[derive(Clone, Debug)]
pub struct CoachedRound {
    pub guesser: Guesser,
    pub hints: Hints,
    pub panels: Panels,
    /// A round has a review once it is over, if it has a guess.
    pub review: Option<Review>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum CoachedCommand {
    Guesser(GuesserCommand),
    Panels(PanelCommand),
    /// Asks for help, which may bring a question first.
    AskFor(Aid),
    /// Gives help, since the player has agreed or need not be asked.
    Give(Aid),
    /// Puts the hint's step into the notes.
    NoteStep,

    Copy,
    CopyId,
    AskToGiveUp,
    GiveUp,
    AskToUndo,
    Undo,
    AskToExplain,
    Explain,
    AskToReveal,
    Reveal,
}

impl CoachedRound {
    pub fn new(record: Record, purpose: Purpose) -> Self {
        Self {
            review: review_of(&record),
            guesser: Guesser::new(record),
            hints: Hints::default(),
            panels: Panels::new(purpose),
        }
    }

    pub fn record(&self) -> &Record {
        &self.guesser.record
    }

    pub fn is_over(&self) -> bool {
        self.guesser.phase.is_over()
    }

    pub fn board(&self) -> Board<'_> {
        Board {
            id: Some(self.id()),
            ..self.guesser.board()
        }
    }

    /// Returns the page of the review, with as much as has been worked out.
    pub fn review_page(&self) -> Option<ReviewPage> {
        let review = self.review.clone()?;
        Some(ReviewPage::continuing(self.record().clone(), review))
    }

    pub fn keymap(&self, session: &Session) -> Keymap<CoachedCommand> {
        let is_open = !self.is_over();
        let mut keymap = Keymap::new();
        if self.hints.step().is_some() {
            keymap.bind(keys::NOTE, CoachedCommand::NoteStep);
        }
        keymap.include(
            self.guesser.keymap(keys::GUESS, session),
            CoachedCommand::Guesser,
        );
        keymap.include(
            Panels::keymap(self.board(), session),
            CoachedCommand::Panels,
        );
        keymap.include(self.guesser.history_keymap(), CoachedCommand::Guesser);
        self.bind_help_keys(&mut keymap, session);
        keymap.bind_if(
            is_open,
            keys::GIVE_UP,
            CoachedCommand::AskToGiveUp,
            Language::when_guessing,
        );
        if is_open {
            keymap.bind(keys::COPY_ID, CoachedCommand::CopyId);
        } else {
            keymap.bind(keys::COPY, CoachedCommand::Copy);
        }
        keymap.refuse(keys::OWN_GUESS, Language::when_cracking);
        self.bind_teachers_keys(&mut keymap, session);
        keymap
    }

    fn id(&self) -> AnyId {
        AnyId::Round(GameId::of(&self.record().round))
    }

    fn bind_help_keys(&self, keymap: &mut Keymap<CoachedCommand>, session: &Session) {
        // The footer names the best guess once a player has shown that they want help.
        let best_guess = match self.hints.tip {
            _ if session.is_projected() => keys::BEST_GUESS.at(Placement::Teacher),
            Some(_) => keys::BEST_GUESS,
            None => keys::BEST_GUESS.help_only(),
        };
        for (shortcut, aid) in [
            (keys::HINT.shown_if(self.hints.step().is_none()), Aid::Step),
            (best_guess, Aid::BestGuess),
            (keys::AUDIT, Aid::Audit),
        ] {
            keymap.bind_if(
                !self.is_over(),
                shortcut,
                CoachedCommand::AskFor(aid),
                Language::when_guessing,
            );
        }
    }

    fn bind_teachers_keys(&self, keymap: &mut Keymap<CoachedCommand>, session: &Session) {
        if !session.is_projected() {
            for shortcut in [
                keys::EXPLAIN,
                keys::WHY_NOT,
                keys::PIN,
                keys::UNDO,
                keys::REVEAL,
            ] {
                keymap.refuse(shortcut, Language::when_projected);
            }
            return;
        }
        let is_open = !self.is_over();
        let has_rows = self.guesser.has_rows();
        let can_pin = self.guesser.proposal().is_some() || self.panels.pinned.is_some();
        keymap.bind_if(
            has_rows,
            keys::EXPLAIN,
            CoachedCommand::AskToExplain,
            Language::when_explaining,
        );
        keymap.bind(keys::WHY_NOT, CoachedCommand::AskFor(Aid::WhyNot));
        keymap.bind_if(
            can_pin,
            keys::PIN,
            CoachedCommand::AskFor(Aid::Comparison),
            Language::when_pinning,
        );
        keymap.bind_if(
            has_rows,
            keys::UNDO,
            CoachedCommand::AskToUndo,
            Language::when_undoing,
        );
        keymap.bind_if(
            is_open,
            keys::REVEAL,
            CoachedCommand::AskToReveal,
            Language::when_guessing,
        );
    }

    pub fn run(
        &mut self,
        command: CoachedCommand,
        session: &mut Session,
    ) -> ActionResult<CoachedCommand> {
        match command {
            CoachedCommand::Guesser(command) => {
                let event = self.hints.watch(&mut self.guesser, command, session)?;
                if let GuesserEvent::Submitted(guess) = event {
                    self.guess(guess)?;
                }
            }
            CoachedCommand::Panels(command) if self.panels.gives_help(session) => {
                self.panels.run(command, session)
            }
            CoachedCommand::Panels(PanelCommand::ToggleCoach) => {
                return self.ask_for(Aid::Coach, session);
            }
            CoachedCommand::Panels(command) => return self.ask_for(Aid::Panel(command), session),
            CoachedCommand::AskFor(aid) => return self.ask_for(aid, session),
            CoachedCommand::Give(aid) => return self.give(aid, session),
            CoachedCommand::NoteStep => {
                let notes = self.hints.note_step(self.record().notes);
                self.guesser.write_notes(notes);
            }
            CoachedCommand::Copy => session.copy_result(&Finished::Round(self.record().clone())),
            CoachedCommand::CopyId => session.copy_id(self.id()),
            CoachedCommand::AskToGiveUp => {
                let question = Confirm::giving_up(Language::ask_give_up, self.record());
                return Ok(Action::confirm(question, CoachedCommand::GiveUp));
            }
            CoachedCommand::GiveUp => self.give_up(),
            CoachedCommand::AskToUndo if self.is_undo_costly() => {
                let question = Confirm::becoming_practice(Language::ask_undo, self.record());
                return Ok(Action::confirm(question, CoachedCommand::Undo));
            }
            CoachedCommand::AskToUndo | CoachedCommand::Undo => self.undo(session),
            CoachedCommand::AskToExplain if !self.is_over() => {
                let question = Confirm::becoming_practice(Language::ask_explain, self.record());
                return Ok(Action::confirm(question, CoachedCommand::Explain));
            }
            CoachedCommand::AskToExplain | CoachedCommand::Explain => {
                let secret = self.disclose();
                if let Some(page) = ExplainPage::new(secret, self.record().round.clues()) {
                    return Ok(Action::show(Page::Explain(page)));
                }
            }
            CoachedCommand::AskToReveal => {
                let question = Confirm::becoming_practice(Language::ask_reveal, self.record());
                return Ok(Action::confirm(question, CoachedCommand::Reveal));
            }
            CoachedCommand::Reveal => {
                let secret = self.disclose();
                return Ok(Action::show(Page::Reveal(RevealPage { secret })));
            }
        }
        Ok(Action::None)
    }

    pub fn questions(&self, session: &Session) -> Vec<Question> {
        let mut questions = self.panels.questions(self.board(), session);
        if let Some(question) = self.hints.question(self.board()) {
            questions.push(question);
        }
        if let Some(question) = self.review.as_ref().and_then(Question::continuing) {
            questions.push(question);
        }
        questions
    }

    pub fn update(&mut self, answers: &Answers, session: &Session) {
        self.hints.deliver_to(&mut self.guesser, answers);
        // The settings may turn the coach on unasked. That is help once it has clues to work on.
        if self.panels.gives_help(session) && self.guesser.has_rows() {
            self.guesser.record.helped(Help::Assisted);
        }
        if let Some(review) = &mut self.review {
            answers.advance(review);
            if review.is_complete() && self.guesser.record.mistakes.is_none() {
                self.guesser.record.mistakes = Some(review.mistakes());
            }
        }
    }

    pub fn give_up(&mut self) {
        self.guesser.give_up();
        self.after_move();
    }

    fn ask_for(&mut self, aid: Aid, session: &Session) -> ActionResult<CoachedCommand> {
        match aid.question(&self.guesser)? {
            Some(question) => Ok(Action::confirm(question, CoachedCommand::Give(aid))),
            None => self.give(aid, session),
        }
    }

    fn give(&mut self, aid: Aid, session: &Session) -> ActionResult<CoachedCommand> {
        // A step counts once it comes, since there may be none.
        if aid != Aid::Step {
            self.guesser.record.helped(Help::Assisted);
        }
        match aid {
            Aid::Step => self.hints.ask_for_step(self.record().notes),
            Aid::LastStep => self.hints.show_last_step(),
            Aid::BestGuess => self.hints.wanted = Some(Wanted::Guess),
            Aid::Audit => return audit(&self.guesser),
            Aid::Coach => self.panels.run(PanelCommand::ToggleCoach, session),
            Aid::Panel(command) => self.panels.run(command, session),
            Aid::Comparison => self.pin(),
            Aid::WhyNot => {
                let page = WhyNotPage::new(self.board().situation());
                return Ok(Action::show(Page::WhyNot(page)));
            }
        }
        Ok(Action::None)
    }

    fn guess(&mut self, guess: Code) -> Result<(), Notice> {
        self.guesser.guess(guess)?;
        self.after_move();
        Ok(())
    }

    /// The daily cannot be played again, so a slip there would cost its streak.
    fn is_undo_costly(&self) -> bool {
        let record = self.record();
        record.is_daily() && !self.is_over() && record.help != Help::Practice
    }

    /// Takes the last guess back, which makes the round practice.
    fn undo(&mut self, session: &mut Session) {
        if self.is_over() {
            // The finished round has been recorded, and stays so.
            let round = self.record().round.clone();
            self.guesser.record = Record::new(round, Help::Practice, &mut session.rng);
        }
        self.guesser.record.helped(Help::Practice);
        self.guesser.undo();
        self.after_move();
    }

    fn pin(&mut self) {
        self.panels.pinned = self.guesser.proposal();
        self.panels.open = Some(Panel::Replies);
        self.guesser.phase.enter(Entry::new(self.guesser.rules()));
    }

    /// Returns the secret to be shown, which makes an unfinished round practice.
    fn disclose(&mut self) -> Code {
        self.guesser.record.helped(Help::Practice);
        self.record().round.secret()
    }

    fn after_move(&mut self) {
        self.hints.clear();
        self.panels.pinned = None;
        // A panel would hide how the round ended.
        if self.is_over() {
            self.panels.open = None;
        }
        self.review = review_of(self.record());
    }
}

fn review_of(record: &Record) -> Option<Review> {
    if record.is_over() && record.has_guess() {
        Some(Review::of(&record.round))
    } else {
        None
    }
}
