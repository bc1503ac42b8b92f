//! A puzzle: some scored rows that leave one secret. A wrong answer costs nothing, and is shown the
//! row that it breaks.

use rand::RngExt;

use super::mode::{ModeLogic, Progress};
use crate::{
    app::{
        action::{Action, Response},
        aid::{self, Aid},
        board::Board,
        entry::Entry,
        games::Game,
        guesser::{Guesser, GuesserCommand, GuesserEvent},
        hints::Hints,
        input::Spot,
        keymap::Keymap,
        keys,
        notice::Notice,
        pages::{Confirm, Page, SolutionPage},
        panels::{Panels, Purpose},
        questions::{Answer, Answers, Question},
        session::Session,
    },
    game::{Code, Limit, Notes, Round, Rules},
    record::{Help, Record, RoundKey, Solved},
    solver::{Level, Puzzle, Verdict},
    text::Language,
};

pub struct PuzzleMode {
    pub rules: Rules,
    pub level: Level,
    seed: u64,
    /// The puzzle and the player's work on it, once it has been made.
    pub attempt: Option<Attempt>,
}

pub struct Attempt {
    pub puzzle: Puzzle,
    pub guesser: Guesser,
    pub hints: Hints,
    /// No key opens them, and they show nothing.
    pub panels: Panels,
    /// The last wrong answer, and the row that it breaks.
    wrong: Option<(Code, Verdict)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PuzzleCommand {
    Guesser(GuesserCommand),
    /// Asks for help, which may bring a question first.
    AskFor(Aid),
    /// Gives help, since the player has agreed or need not be asked.
    Give(Aid),
    /// Puts the hint's step into the notes.
    NoteStep,
    AskToGiveUp,
    GiveUp,
    Solution,
    NextPuzzle,
}

impl PuzzleMode {
    pub fn new(level: Level, session: &mut Session) -> Self {
        Self {
            rules: session.config.rules,
            level,
            seed: session.rng.random(),
            attempt: None,
        }
    }

    pub fn keymap(&self, session: &Session) -> Keymap<PuzzleCommand> {
        match &self.attempt {
            Some(attempt) => attempt.keymap(session),
            None => Keymap::new(),
        }
    }

    pub fn click(spot: Spot) -> Option<PuzzleCommand> {
        Guesser::click(spot).map(PuzzleCommand::Guesser)
    }

    pub fn paste(text: String) -> PuzzleCommand {
        PuzzleCommand::Guesser(Guesser::paste(text))
    }

    pub fn run(
        &mut self,
        command: PuzzleCommand,
        session: &mut Session,
    ) -> Response<PuzzleCommand> {
        match &mut self.attempt {
            Some(attempt) => attempt.run(command, session),
            None => Ok(Action::None),
        }
    }

    fn question(&self) -> Question {
        Question::Puzzle {
            rules: self.rules,
            level: self.level,
            seed: self.seed,
        }
    }
}

impl Attempt {
    fn new(puzzle: Puzzle, key: RoundKey) -> Self {
        let mut round = Round::unchecked(puzzle.rules, Limit::UNLIMITED, puzzle.secret);
        for clue in &puzzle.clues {
            round.replay(clue.guess);
        }
        let mut guesser = Guesser::new(Record::with_key(key, round, Help::Unaided));
        // The last row is given, so its score is no news.
        guesser.phase.enter(Entry::new(puzzle.rules));
        Self {
            puzzle,
            guesser,
            hints: Hints::default(),
            panels: Panels::new(Purpose::Puzzle),
            wrong: None,
        }
    }

    /// Returns the row that the last wrong answer breaks, for as long as that stands in the entry.
    pub fn broken_row(&self) -> Option<&Verdict> {
        let (answer, verdict) = self.wrong.as_ref()?;
        if self.guesser.proposal() == Some(*answer) {
            Some(verdict)
        } else {
            None
        }
    }

    fn keymap(&self, session: &Session) -> Keymap<PuzzleCommand> {
        let is_open = !self.guesser.phase.is_over();
        let answer = keys::GUESS.named(Language::key_answer);
        let mut keymap = Keymap::new();
        if !is_open {
            keymap.bind(
                keys::NEXT_ROUND.named(Language::key_next_puzzle),
                PuzzleCommand::NextPuzzle,
            );
            keymap.bind(keys::SOLUTION, PuzzleCommand::Solution);
        }
        if self.hints.step().is_some() {
            keymap.bind(keys::NOTE, PuzzleCommand::NoteStep);
        }
        keymap.bind_if(
            self.hints.is_withholding(),
            keys::LAST_STEP,
            PuzzleCommand::AskFor(Aid::LastStep),
            Language::when_last_step,
        );
        keymap.include(self.guesser.keymap(answer, session), PuzzleCommand::Guesser);
        keymap.include(self.guesser.history_keymap(), PuzzleCommand::Guesser);
        let hint = keys::HINT.shown_if(self.hints.step().is_none());
        for (shortcut, aid) in [(hint, Aid::Step), (keys::AUDIT, Aid::Audit)] {
            keymap.bind_if(
                is_open,
                shortcut,
                PuzzleCommand::AskFor(aid),
                Language::when_guessing,
            );
        }
        keymap.bind_if(
            is_open,
            keys::GIVE_UP,
            PuzzleCommand::AskToGiveUp,
            Language::when_guessing,
        );
        keymap
    }

    fn run(&mut self, command: PuzzleCommand, session: &mut Session) -> Response<PuzzleCommand> {
        match command {
            PuzzleCommand::Guesser(command) => {
                let event = self.hints.watch(&mut self.guesser, command, session)?;
                if let GuesserEvent::Submitted(answer) = event {
                    self.answer(answer, session)?;
                }
            }
            PuzzleCommand::AskFor(aid) => {
                return match aid.question(&self.guesser)? {
                    Some(question) => Ok(Action::confirm(question, PuzzleCommand::Give(aid))),
                    None => self.give(aid),
                };
            }
            PuzzleCommand::Give(aid) => return self.give(aid),
            PuzzleCommand::NoteStep => {
                let notes = self.hints.note_step(self.guesser.record.notes);
                self.guesser.write_notes(notes);
            }
            PuzzleCommand::AskToGiveUp => {
                let question = Confirm::new(Language::ask_give_up_puzzle);
                return Ok(Action::confirm(question, PuzzleCommand::GiveUp));
            }
            PuzzleCommand::GiveUp => {
                self.guesser.give_up();
                self.hints = Hints::default();
            }
            PuzzleCommand::Solution => {
                let page = SolutionPage::new(self.puzzle.clone());
                return Ok(Action::show(Page::Solution(page)));
            }
            PuzzleCommand::NextPuzzle => return Ok(Action::StartAfresh),
        }
        Ok(Action::None)
    }

    fn give(&mut self, aid: Aid) -> Response<PuzzleCommand> {
        self.guesser.record.helped(Help::Assisted);
        self.wrong = None;
        match aid {
            Aid::Step => self.hints.ask_for_step(self.guesser.record.notes),
            Aid::LastStep => {
                self.hints.show_last_step();
                let entry = Entry::suggesting(self.puzzle.rules, self.puzzle.secret);
                self.guesser.phase.enter(entry);
                self.guesser.pen = None;
            }
            Aid::Audit => return aid::audit(&self.guesser),
            // Each of these would give the whole answer, so no key asks for them.
            Aid::BestGuess | Aid::Coach | Aid::Panel(_) | Aid::Comparison | Aid::WhyNot => {}
        }
        Ok(Action::None)
    }

    fn answer(&mut self, answer: Code, session: &mut Session) -> Result<(), Notice> {
        if let Some(verdict) = Verdict::against(answer, &self.puzzle.clues).next() {
            self.wrong = Some((answer, verdict));
            // The next answer is typed over it.
            self.guesser
                .phase
                .enter(Entry::holding(self.puzzle.rules, answer));
            return Err(Notice::RuledOut(session.config.notation, answer, verdict));
        }
        self.guesser.guess(answer)?;
        self.hints = Hints::default();
        session.save_puzzle(Solved {
            key: self.guesser.record.key,
            level: self.puzzle.level(),
            help: self.guesser.record.help,
        });
        Ok(())
    }
}

impl ModeLogic for PuzzleMode {
    fn game(&self) -> Game {
        Game::Puzzle(self.level)
    }

    fn progress(&self) -> Progress {
        let Some(Attempt { guesser, .. }) = &self.attempt else {
            return Progress::Blank;
        };
        if guesser.phase.is_over() {
            Progress::Over
        } else if guesser.record.notes == Notes::default() {
            Progress::NoMoves
        } else {
            Progress::Unsaved
        }
    }

    fn board(&self) -> Option<Board<'_>> {
        Some(self.attempt.as_ref()?.guesser.board())
    }

    fn questions(&self, _: &Session) -> Vec<Question> {
        match &self.attempt {
            Some(attempt) => Vec::from_iter(attempt.hints.question(attempt.guesser.board())),
            None => vec![self.question()],
        }
    }

    fn update(&mut self, answers: &Answers, _: &mut Session) {
        if self.attempt.is_none()
            && let Some(Answer::Puzzle(puzzle)) = answers.get(&self.question())
        {
            self.attempt = Some(Attempt::new(puzzle.clone(), RoundKey::Random(self.seed)));
        }
        if let Some(attempt) = &mut self.attempt {
            attempt.hints.deliver_to(&mut attempt.guesser, answers);
        }
    }

    fn rules(&self) -> Rules {
        self.rules
    }

    fn start_afresh(&mut self, session: &mut Session) {
        *self = Self::new(self.level, session);
    }
}
