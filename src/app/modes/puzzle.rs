//! A puzzle: some scored rows that leave one secret. It is a new one, the daily, or a friend's.

use super::logic::{ModeLogic, Progress};
use crate::{
    app::{
        input::{Keymap, Spot, Text, keys},
        pages::{Action, ActionResult, Page, SolutionPage},
        play::{AidedCommand, AidedGuesser, Board, Hint, Purpose},
        session::{Answer, Answers, Finished, Notice, Question, Session},
        start::{AnyId, PuzzleChoice, Start},
    },
    game::{Limit, Outcome, Round, Rules},
    record::{GameRef, Help, PuzzleRecord, Record},
    solver::{Level, Puzzle, PuzzleId, PuzzleSearch},
    store::{Found, Query, Request, SavedKind},
    text::Language,
};

pub struct PuzzleMode {
    /// The player's work as it was last saved.
    pub record: PuzzleRecord,
    pub search: PuzzleSearch,
    /// The puzzle and the work on it, once it has been made.
    pub attempt: Option<Attempt>,
    /// Whether it was asked for by its level, so that any other of that level would have done.
    is_own: bool,
}

/// A puzzle that has been made, and the person who is solving it.
pub struct Attempt {
    pub puzzle: Puzzle,
    pub aided: AidedGuesser,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PuzzleCommand {
    Aided(AidedCommand),
    Solution,
    NextPuzzle,
    Start(Start),
}

impl Attempt {
    /// Takes `puzzle` up where `record` leaves it.
    fn new(puzzle: Puzzle, record: &PuzzleRecord) -> Self {
        let mut round = Round::unchecked(puzzle.rules, Limit::UNLIMITED, puzzle.secret);
        for clue in &puzzle.clues {
            round.replay(clue.guess);
        }
        match record.outcome {
            Some(Outcome::Won) => {
                round.replay(puzzle.secret);
            }
            Some(Outcome::Lost) => round.give_up(),
            None => {}
        }
        let rows = Record {
            notes: record.notes,
            ..Record::with_key(record.key(), round, record.help)
        };
        let mut aided = AidedGuesser::new(rows, Purpose::Puzzle);
        aided.wrong_answers = record.wrong_answers;
        aided.reasons_shown = record.hints;
        Self { puzzle, aided }
    }
}

impl PuzzleMode {
    /// Returns what the store must be asked before the puzzle can open, if anything.
    pub fn query(choice: PuzzleChoice, session: &Session) -> Option<Query> {
        match choice {
            PuzzleChoice::Latest => Some(Query::UnfinishedPuzzle(None)),
            PuzzleChoice::OfLevel(level) => Some(Query::UnfinishedPuzzle(Some(level))),
            PuzzleChoice::New(_) => None,
            PuzzleChoice::Id(id) if session.finished_puzzle(id).is_some() => None,
            PuzzleChoice::Id(id) => Some(Query::Puzzle(PuzzleRecord::new(id, session.today))),
        }
    }

    pub fn open(choice: PuzzleChoice, found: Found, session: &mut Session) -> Self {
        let mut record = match (found, choice) {
            (Found::Puzzle(record), _) => record,
            (_, PuzzleChoice::Latest) => return Self::deal(Level::USUAL, session),
            (_, PuzzleChoice::OfLevel(level) | PuzzleChoice::New(level)) => {
                return Self::deal(level, session);
            }
            (_, PuzzleChoice::Id(id)) => session
                .finished_puzzle(id)
                .unwrap_or(PuzzleRecord::new(id, session.today)),
        };
        let is_own = !matches!(choice, PuzzleChoice::Id(_));
        if record.is_under_way() && (is_own || record.is_touched()) {
            session.notices.say(Language::resumed_puzzle);
        } else if record.is_over() && record.id.date().is_some() {
            session.last_finished = Some(Finished::Puzzle(record));
        } else if record.is_over() {
            session.notices.say(Language::puzzle_seen_before);
            record = PuzzleRecord {
                help: Help::Practice,
                ..PuzzleRecord::new(record.id, session.today)
            };
        }
        Self::new(record, is_own)
    }

    fn deal(level: Level, session: &mut Session) -> Self {
        let id = PuzzleId::random(session.config.rules, level, &mut session.rng);
        Self {
            search: PuzzleSearch::starting_at(id),
            ..Self::new(PuzzleRecord::new(id, session.today), true)
        }
    }

    fn new(record: PuzzleRecord, is_own: bool) -> Self {
        Self {
            record,
            search: PuzzleSearch::of(record.id),
            attempt: None,
            is_own,
        }
    }

    pub fn keymap(&self, session: &Session) -> Keymap<PuzzleCommand> {
        let mut keymap = Keymap::new();
        let Some(attempt) = &self.attempt else {
            return keymap;
        };
        if self.record.is_over() {
            if let Some(secret) = session.other_daily(self.game()) {
                keymap.bind(
                    keys::next_round(session.is_projected()).named(Language::key_daily_secret),
                    PuzzleCommand::Start(secret),
                );
            }
            keymap.bind(
                keys::next_round(session.is_projected()).named(Language::key_next_puzzle),
                PuzzleCommand::NextPuzzle,
            );
            keymap.bind(keys::SOLUTION, PuzzleCommand::Solution);
        }
        keymap.include(attempt.aided.keymap(session), PuzzleCommand::Aided);
        keymap
    }

    pub fn click(spot: Spot) -> Option<PuzzleCommand> {
        AidedGuesser::click(spot).map(PuzzleCommand::Aided)
    }

    pub fn take_text(text: Text) -> PuzzleCommand {
        PuzzleCommand::Aided(AidedGuesser::take_text(text))
    }

    pub fn run(
        &mut self,
        command: PuzzleCommand,
        session: &mut Session,
    ) -> ActionResult<PuzzleCommand> {
        let Some(attempt) = &mut self.attempt else {
            return Ok(Action::None);
        };
        let action = match command {
            PuzzleCommand::Aided(command) => attempt
                .aided
                .run(command, session)?
                .map(PuzzleCommand::Aided),
            PuzzleCommand::Solution => {
                Action::show(Page::Solution(SolutionPage::new(attempt.puzzle.clone())))
            }
            PuzzleCommand::Start(start) => Action::Start(start),
            PuzzleCommand::NextPuzzle if self.is_own => Action::StartAfresh,
            PuzzleCommand::NextPuzzle => {
                let choice = PuzzleChoice::OfLevel(self.record.id.level());
                Action::Start(Start::Puzzle(choice))
            }
        };
        Ok(action)
    }

    fn question(&self) -> Question {
        Question::Puzzle(self.search.clone())
    }

    fn begin(&mut self, id: PuzzleId, puzzle: &Puzzle, session: &mut Session) {
        let asked = self.record.id.level();
        let given = puzzle.level();
        if given != asked && self.is_own {
            session.notices.add(Notice::NearestLevel { asked, given });
        }
        // A new puzzle has its id only now.
        self.record.id = id;
        self.record.level = given;
        if self.record.is_under_way() && self.record.help != Help::Practice {
            session.save_puzzle(self.record);
        }
        self.attempt = Some(Attempt::new(puzzle.clone(), &self.record));
    }

    /// Saves `record`, if it is news. A puzzle counts once, so practice is not saved.
    fn save(&mut self, record: PuzzleRecord, session: &mut Session) {
        if record == self.record {
            return;
        }
        self.record = record;
        session.last_finished = record.is_over().then_some(Finished::Puzzle(record));
        if record.help != Help::Practice {
            session.save_puzzle(record);
        }
    }
}

impl ModeLogic for PuzzleMode {
    fn game(&self) -> GameRef {
        if self.is_own {
            GameRef::OwnPuzzle(self.record.id)
        } else {
            GameRef::Puzzle(self.record.id)
        }
    }

    /// Any unfinished puzzle is also known by its id. The id of a finished one starts it again,
    /// unless it is a daily.
    fn is_asked_for(&self, start: &Start) -> bool {
        match start {
            Start::Puzzle(PuzzleChoice::Id(id)) => {
                *id == self.record.id && (!self.record.is_over() || id.date().is_some())
            }
            _ => Start::resuming(self.game()) == *start,
        }
    }

    fn progress(&self) -> Progress {
        if self.record.is_over() {
            Progress::Over
        } else if self.is_own && self.attempt.is_none() && !self.record.is_touched() {
            Progress::Blank
        } else if self.record.help != Help::Practice && self.record.is_under_way() {
            Progress::Saved
        } else if self.record.is_touched() {
            Progress::Unsaved
        } else {
            Progress::NoMoves
        }
    }

    fn board(&self) -> Option<Board<'_>> {
        Some(Board {
            id: Some(AnyId::Puzzle(self.record.id)),
            ..self.attempt.as_ref()?.aided.board()
        })
    }

    fn result(&self) -> Option<Finished> {
        self.record
            .is_over()
            .then_some(Finished::Puzzle(self.record))
    }

    fn hint(&self) -> Option<&Hint> {
        Some(&self.attempt.as_ref()?.aided.hint)
    }

    fn questions(&self, session: &Session) -> Vec<Question> {
        match &self.attempt {
            Some(attempt) => attempt.aided.questions(session),
            None => vec![self.question()],
        }
    }

    fn update(&mut self, answers: &Answers, session: &mut Session) {
        let Some(attempt) = &mut self.attempt else {
            match answers.get(&self.question()) {
                Some(Answer::Searching(search)) => self.search.clone_from(search),
                Some(Answer::Puzzle(id, puzzle)) => self.begin(*id, puzzle, session),
                _ => {}
            }
            return;
        };
        attempt.aided.update(answers, session);
        let record = PuzzleRecord {
            help: attempt.aided.guesser.record().help,
            wrong_answers: attempt.aided.wrong_answers,
            hints: attempt.aided.reasons_shown,
            outcome: attempt.aided.guesser.phase().outcome(),
            notes: attempt.aided.guesser.record().notes,
            ..self.record
        };
        self.save(record, session);
    }

    fn rules(&self) -> Rules {
        self.record.id.rules()
    }

    fn has_fixed_rules(&self) -> bool {
        !self.is_own
    }

    fn start_afresh(&mut self, session: &mut Session) {
        if self.progress() == Progress::Saved {
            session.save_puzzle(PuzzleRecord {
                outcome: Some(Outcome::Lost),
                ..self.record
            });
        }
        self.close(session);
        *self = Self::deal(self.record.id.level(), session);
    }

    fn close(&self, session: &mut Session) {
        session.tell_store(Request::Release(SavedKind::Puzzle, self.record.key()));
    }
}
