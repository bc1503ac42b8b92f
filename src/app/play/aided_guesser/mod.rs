//! A guesser with all the help that there is: hint, the coach, the panels and a review. The
//! player's round is one, and so are a puzzle and the class's round in the lesson.

mod teacher;

use crate::{
    app::{
        input::{Keymap, Spot, Text, keys},
        pages::{Action, ActionResult, Confirm, Page, ReviewPage, WhyNotPage},
        play::{
            aid::Aid,
            board::Board,
            guesser::{Guesser, GuesserCommand, GuesserEvent},
            hint::Hint,
            panels::{Panel, PanelCommand, Panels, Purpose},
        },
        session::{Answers, Finished, Notice, Question, Session},
        start::AnyId,
    },
    game::{Code, GameId, Limit, Rules},
    record::{Help, Record},
    solver::{Effort, Review, Verdict},
    text::Language,
};
use teacher::TeacherCommand;

#[derive(Clone, Debug)]
pub struct AidedGuesser {
    pub guesser: Guesser,
    pub hint: Hint,
    pub panels: Panels,
    /// A round has a review once it is over, if it has a guess.
    pub review: Option<Review>,
    /// How many answers to a puzzle were wrong.
    pub wrong_answers: u32,
    /// How many hints have gone beyond their nudge.
    pub reasons_shown: u32,
    /// The last wrong answer, and the row that it breaks.
    last_wrong: Option<(Code, Verdict)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum AidedCommand {
    Guesser(GuesserCommand),
    Panels(PanelCommand),
    Teacher(TeacherCommand),
    /// Asks for help, which may bring a question first.
    AskFor(Aid),
    /// Gives help, since the player has agreed or need not be asked.
    Give(Aid),
    PutHintAway,
    AskToGiveUp,
    GiveUp,
}

impl AidedGuesser {
    pub fn new(record: Record, purpose: Purpose) -> Self {
        let mut aided = Self {
            guesser: Guesser::new(record),
            hint: Hint::None,
            panels: Panels::new(purpose),
            review: None,
            wrong_answers: 0,
            reasons_shown: 0,
            last_wrong: None,
        };
        aided.after_move();
        if aided.is_puzzle() {
            // The last row is given, so its score is no news.
            aided.guesser.clear_entry();
        }
        aided
    }

    /// Deals a round for a class, against `secret` or a random one. It is practice.
    pub fn for_class(rules: Rules, secret: Option<Code>, session: &mut Session) -> Self {
        let mut record = Record::deal(rules, Limit::CLASSIC, secret, &mut session.rng);
        record.help = Help::Practice;
        Self::new(record, Purpose::Lesson)
    }

    pub fn record(&self) -> &Record {
        self.guesser.record()
    }

    pub fn is_over(&self) -> bool {
        self.guesser.phase().is_over()
    }

    pub fn board(&self) -> Board<'_> {
        Board {
            id: Some(AnyId::Round(GameId::of(&self.record().round))),
            ..self.guesser.board()
        }
    }

    pub fn result(&self) -> Option<Finished> {
        self.is_over()
            .then(|| Finished::Round(self.record().clone()))
    }

    /// Returns the page of the review, with as much as has been worked out.
    pub fn review_page(&self) -> Option<ReviewPage> {
        let review = self.review.clone()?;
        Some(ReviewPage::continuing(self.record().clone(), review))
    }

    /// Returns the row that the last wrong answer breaks, for as long as that stands in the entry.
    pub fn broken_row(&self) -> Option<&Verdict> {
        let (answer, verdict) = self.last_wrong.as_ref()?;
        if self.guesser.proposal() == Some(*answer) {
            Some(verdict)
        } else {
            None
        }
    }

    pub fn keymap(&self, session: &Session) -> Keymap<AidedCommand> {
        let mut keymap = Keymap::new();
        self.hint
            .bind_keys(&mut keymap, self.next_hint(), AidedCommand::PutHintAway);
        if session.is_projected() && !self.is_over() {
            self.bind_clicker(&mut keymap);
        }
        if self.is_puzzle() {
            let answer = keys::GUESS.named(Language::key_answer);
            keymap.include(self.guesser.keymap(answer, session), AidedCommand::Guesser);
        } else {
            keymap.include(
                self.guesser.keymap(keys::GUESS, session),
                AidedCommand::Guesser,
            );
            keymap.include(
                self.panels.keymap(self.board(), session),
                AidedCommand::Panels,
            );
        }
        keymap.include(self.guesser.history_keymap(session), AidedCommand::Guesser);
        self.bind_help_keys(&mut keymap, session);
        keymap.bind_if(
            !self.is_over(),
            keys::GIVE_UP,
            AidedCommand::AskToGiveUp,
            Language::when_guessing,
        );
        if !self.is_puzzle() {
            keymap.refuse(keys::OWN_GUESS, Language::when_cracking);
            self.bind_teachers_keys(&mut keymap, session);
        }
        keymap
    }

    pub fn click(spot: Spot) -> Option<AidedCommand> {
        Guesser::click(spot).map(AidedCommand::Guesser)
    }

    pub fn take_text(text: Text) -> AidedCommand {
        AidedCommand::Guesser(Guesser::take_text(text))
    }

    pub fn run(
        &mut self,
        command: AidedCommand,
        session: &mut Session,
    ) -> ActionResult<AidedCommand> {
        match command {
            AidedCommand::Guesser(command) => self.run_guesser(command, session)?,
            AidedCommand::Panels(command) if self.panels.gives_help(session) => {
                self.panels.run(command, session)
            }
            AidedCommand::Panels(PanelCommand::ToggleCoach) => {
                return self.ask_for(Aid::Coach, session);
            }
            AidedCommand::Panels(command) => return self.ask_for(Aid::Panel(command), session),
            AidedCommand::Teacher(command) => return Ok(self.run_teachers(command, session)),
            AidedCommand::AskFor(aid) => return self.ask_for(aid, session),
            AidedCommand::Give(aid) => return Ok(self.give(aid, session)),
            AidedCommand::PutHintAway => self.hint = Hint::None,
            AidedCommand::AskToGiveUp => {
                let question = if self.is_puzzle() {
                    Confirm::new(Language::ask_give_up_puzzle)
                } else {
                    Confirm::giving_up(Language::ask_give_up, self.record())
                };
                return Ok(Action::confirm(question, AidedCommand::GiveUp));
            }
            AidedCommand::GiveUp => self.give_up(),
        }
        Ok(Action::None)
    }

    pub fn questions(&self, session: &Session) -> Vec<Question> {
        let mut questions = self.panels.questions(self.board(), session);
        questions.extend(self.hint_question());
        questions.extend(self.review.as_ref().and_then(Question::continuing));
        questions
    }

    pub fn update(&mut self, answers: &Answers, session: &Session) {
        self.receive_hint(answers);
        // The settings may turn the coach on unasked. That is help once it has clues to work on.
        if self.panels.gives_help(session) && self.guesser.has_rows() {
            self.guesser.helped(Help::Assisted);
        }
        if let Some(review) = &mut self.review {
            answers.advance(review);
            if review.is_complete() {
                self.guesser.reviewed(review.mistakes());
            }
        }
    }

    pub fn give_up(&mut self) {
        self.guesser.give_up();
        self.after_move();
    }

    fn after_move(&mut self) {
        self.hint = Hint::None;
        self.panels.pinned = None;
        self.review = None;
        if self.is_over() {
            // A panel would hide how the round ended.
            self.panels.open = None;
            if self.guesser.has_rows() && !self.is_puzzle() {
                self.review = Some(Review::of(&self.record().round));
            }
        }
    }

    fn is_puzzle(&self) -> bool {
        self.panels.purpose() == Purpose::Puzzle
    }

    fn next_hint(&self) -> AidedCommand {
        if self.hint.is_at_telling_step() {
            AidedCommand::AskFor(Aid::TellingStep)
        } else {
            AidedCommand::AskFor(Aid::Step)
        }
    }

    /// A clicker plays what is typed, and asks for a hint. What is left to it steps through the panels.
    fn bind_clicker(&self, keymap: &mut Keymap<AidedCommand>) {
        // One click too many must not lead out of a warm-up that has just begun.
        let awaits_class = self.panels.purpose() == Purpose::Lesson && !self.guesser.has_rows();
        if self.guesser.is_typing() || awaits_class {
            keymap.bind(
                keys::CLICKER_DOWN,
                AidedCommand::Guesser(GuesserCommand::Submit),
            );
        } else if self.is_puzzle() {
            keymap.bind(keys::CLICKER_DOWN, self.next_hint());
        }
        if self.guesser.has_rows() && self.panels.open.is_none() {
            keymap.bind(keys::CLICKER_UP, self.next_hint());
        }
    }

    fn bind_help_keys(&self, keymap: &mut Keymap<AidedCommand>, session: &Session) {
        let is_open = !self.is_over();
        keymap.bind_if(
            is_open,
            keys::HINT.shown_if(self.guesser.has_rows() || !session.is_projected()),
            self.next_hint(),
            Language::when_guessing,
        );
        // In a puzzle the best guess would be the answer.
        if !self.is_puzzle() {
            // The footer names the best guess once a player has shown that they want help.
            let best_guess = match self.hint {
                Hint::None => keys::BEST_GUESS.help_only(),
                _ => keys::BEST_GUESS,
            };
            let command = AidedCommand::AskFor(Aid::BestGuess);
            keymap.bind_if(is_open, best_guess, command, Language::when_guessing);
        }
    }

    fn run_guesser(&mut self, command: GuesserCommand, session: &Session) -> Result<(), Notice> {
        // The player has taken over. A hint on its way would overwrite what they type.
        if !matches!(command, GuesserCommand::Rows(_)) {
            self.hint = Hint::None;
        }
        if let GuesserEvent::Submitted(guess) = self.guesser.run(command, session)? {
            if self.is_puzzle() {
                self.check_answer(guess, session)?;
            }
            self.guesser.guess(guess)?;
            self.after_move();
        }
        Ok(())
    }

    /// Refuses a wrong answer to a puzzle, with the row that it breaks. That costs no try.
    fn check_answer(&mut self, answer: Code, session: &Session) -> Result<(), Notice> {
        let Some(verdict) = Verdict::against(answer, self.record().round.clues()).next() else {
            return Ok(());
        };
        // A second Enter is not a second answer.
        if self.broken_row().is_none() {
            self.wrong_answers = self.wrong_answers.saturating_add(1);
        }
        self.last_wrong = Some((answer, verdict));
        // The next answer is typed over it.
        self.guesser.hold(answer);
        Err(Notice::RuledOut(session.config.notation, answer, verdict))
    }

    fn ask_for(&mut self, aid: Aid, session: &Session) -> ActionResult<AidedCommand> {
        match aid.question(&self.guesser)? {
            Some(question) => Ok(Action::confirm(question, AidedCommand::Give(aid))),
            None => Ok(self.give(aid, session)),
        }
    }

    fn give(&mut self, aid: Aid, session: &Session) -> Action<AidedCommand> {
        // A step counts once it comes, since there may be none.
        if aid != Aid::Step {
            self.guesser.helped(Help::Assisted);
        }
        self.last_wrong = None;
        match aid {
            Aid::Step | Aid::TellingStep => {
                if self.hint.is_nudge() {
                    self.reasons_shown = self.reasons_shown.saturating_add(1);
                }
                let notes = self
                    .hint
                    .go_on(self.guesser.record().notes, self.guesser.rules());
                self.guesser.write_notes(notes);
            }
            Aid::BestGuess => self.hint = Hint::AwaitingBestGuess,
            Aid::Coach => self.panels.run(PanelCommand::ToggleCoach, session),
            Aid::Panel(command) => self.panels.run(command, session),
            Aid::Comparison => {
                self.panels.pinned = self.guesser.proposal();
                self.panels.open = Some(Panel::Replies);
                self.guesser.clear_entry();
            }
            Aid::WhyNot => {
                let page = WhyNotPage::new(self.board().situation());
                return Action::show(Page::WhyNot(page));
            }
        }
        Action::None
    }

    fn hint_question(&self) -> Option<Question> {
        let effort = if self.is_puzzle() {
            Effort::Any
        } else {
            Effort::Short
        };
        self.hint.question(self.board(), effort)
    }

    /// Takes the advice that was asked for, once it has come. It counts as help then.
    fn receive_hint(&mut self, answers: &Answers) {
        let Some(answer) = self.hint_question().and_then(|asked| answers.get(&asked)) else {
            return;
        };
        self.hint = Hint::of_answer(answer);
        self.guesser.pen = None;
        match &self.hint {
            Hint::Steps { .. } => self.guesser.had_hint(),
            Hint::Solved => {
                self.guesser.helped(Help::Assisted);
                self.guesser.suggest(self.record().round.secret());
            }
            Hint::BestGuess(hint) => {
                self.guesser.had_hint();
                self.guesser.suggest(hint.guess);
            }
            // With no notes to vouch for, this tells the player nothing.
            Hint::NoReason(_) if self.record().notes.is_empty() => {}
            _ => self.guesser.helped(Help::Assisted),
        }
    }
}
