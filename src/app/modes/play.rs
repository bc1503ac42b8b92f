//! A round in which the player guesses.

use super::Mode;
use crate::{
    app::{
        Board, Entry, Hints, Panel, Phase, RoundView, Scroll,
        hints::{Tip, Wanted},
        layer::*,
        pages::{Confirm, Explain, Marking, Page, Reveal, ReviewPage, WhyNot},
        phase::Event,
    },
    game::{Code, CodeError, GameId, Mark, Rules},
    record::{Help, Record},
    solver::Review,
    store::Request,
};

#[derive(Clone, Debug)]
pub struct Play {
    pub record: Record,
    pub phase: Phase,
    pub entry: Entry,
    pub board: Board,
    /// Whether it is another kind of game than the ordinary one, which the player goes back to.
    pub is_detour: bool,
    pub hints: Hints,
    /// Of a finished round.
    pub review: Option<Review>,
    saved: Record,
}

impl Layer for Play {
    fn keys(&self, cx: &Context) -> Vec<Binding> {
        let (is_over, has_rows) = (self.phase.is_over(), !self.record.round.clues().is_empty());
        let (is_projected, can_pin) = (
            cx.is_projected(),
            self.entry.code().is_ok() || self.board.pinned.is_some(),
        );
        let letters = [
            (keys::HINT, !is_over),
            (keys::CROSS, !is_over),
            (keys::CIRCLE, !is_over),
            (keys::GIVE_UP, !is_over),
            (keys::REVIEW, is_over && has_rows),
            (keys::COPY, is_over),
            (keys::STATS, is_over),
            (keys::MENU, true),
            (keys::EXPLAIN, is_projected && has_rows),
            (keys::WHY_NOT, is_projected),
            (keys::PIN, is_projected && !is_over && can_pin),
            (keys::UNDO, is_projected && has_rows),
            (keys::REVEAL, is_projected && !is_over),
            (keys::AUTO, is_projected && !is_over),
        ];
        let mut bindings = self.board.keys(self.phase, cx);
        if self.hints.step().is_some() {
            bindings.splice(
                0..0,
                [keys::NOTE, keys::HINT.named(Language::key_best_guess)],
            );
        }
        match self.board.selected {
            _ if is_over => {}
            Some(_) => bindings.insert(0, keys::FETCH),
            // A presenter's clicker may send Left, and must not wipe the score.
            None if has_rows
                && !is_projected
                && self.entry.is_empty()
                && self.entry.cursor() == 0 =>
            {
                bindings.insert(0, keys::FETCH_LAST)
            }
            None => {}
        }
        bindings.extend(
            letters
                .into_iter()
                .filter_map(|(binding, works)| works.then_some(binding)),
        );
        bindings
    }

    fn run(&mut self, command: Command, key: Key, cx: &mut Context) -> Response {
        let (round, notes) = (
            &self.record.round,
            self.record.notes.completed(self.rules()),
        );
        self.board.run(command, key, round.clues().len(), cx);
        // A digit typed at a suggestion starts a guess of one's own.
        if matches!((key, &self.hints.tip), (Key::Digit(_), Some(Tip::Guess(_))))
            && self.entry.cursor() == self.rules().length()
        {
            self.entry.clear();
        }
        match command {
            Command::Type | Command::Edit => self.edit(|entry| entry.edit_with(key, &notes))?,
            Command::Fetch => self.fetch(
                self.board
                    .selected
                    .unwrap_or(round.clues().len().saturating_sub(1)),
            ),
            Command::Submit => {
                self.guess(self.entry.code().map_err(Notice::bad_guess(self.rules()))?)?
            }
            Command::NextRound => return Ok(Some(Action::NextRound)),
            Command::Hint => self
                .hints
                .ask(self.record.notes, self.record.help == Help::Unaided),
            Command::Note => self.note_step(),
            Command::Auto => self.hints.wanted = Some(Wanted::Move),
            // The daily cannot be played again, so a slip would cost its streak.
            Command::Undo
                if self.record.is_daily()
                    && self.is_under_way()
                    && self.record.help != Help::Practice =>
            {
                return self.confirm(Language::ask_undo, Action::Undo);
            }
            Command::Undo => self.undo(cx),
            Command::Pin => {
                (self.board.pinned, self.board.panel) =
                    (self.entry.code().ok(), Some(Panel::Replies));
                self.entry.clear();
            }
            Command::Cross => {
                return open(Page::Marking(Marking::new(
                    Mark::Crossed,
                    round.rules().length(),
                )));
            }
            Command::Circle => {
                return open(Page::Marking(Marking::new(
                    Mark::Circled,
                    round.rules().length(),
                )));
            }
            Command::GiveUp => return self.confirm(Language::ask_give_up, Action::GiveUp),
            Command::Copy => return Ok(Some(Action::copy(&self.record, cx))),
            Command::Review => {
                return open(Page::Review(ReviewPage::new(
                    self.record.clone(),
                    self.review.clone(),
                )));
            }
            Command::WhyNot => {
                self.note_panel();
                return open(Page::WhyNot(WhyNot::new(self.view().situation())));
            }
            Command::Explain => {
                let page = Page::Explain(Explain::new(round.secret(), round.clues()));
                return if self.phase.is_over() {
                    open(page)
                } else {
                    self.confirm(Language::ask_explain, Action::Disclose(Box::new(page)))
                };
            }
            Command::Reveal => {
                return self.confirm(
                    Language::ask_reveal,
                    Action::Disclose(Box::new(Page::Reveal(Reveal(round.secret())))),
                );
            }
            _ => {}
        }
        Ok(None)
    }

    fn point(&mut self, spot: Spot, _: &Context) {
        match spot {
            _ if self.phase.is_over() => {}
            Spot::Slot(_) => self.entry.point(spot),
            Spot::Row(row) => self.fetch(row),
            Spot::Note { row, digit } => {
                let next = match self.record.notes.get(row, digit) {
                    None => Some(Mark::Crossed),
                    Some(Mark::Crossed) => Some(Mark::Circled),
                    Some(Mark::Circled) => None,
                };
                self.record.notes.set(row, digit, next);
            }
        }
    }

    fn paste(&mut self, text: &str, _: &Context) -> Result<(), Notice> {
        if self.phase.is_over() {
            Ok(())
        } else {
            self.edit(|entry| entry.paste(text))
        }
    }

    fn questions(&self, cx: &Context) -> Vec<Question> {
        let help = self
            .hints
            .question(self.view().situation(), self.record.round.tries_left());
        let review = self.review.as_ref().and_then(Question::review);
        self.board
            .questions(self.view(), cx)
            .into_iter()
            .chain(help)
            .chain(review)
            .collect()
    }

    fn update(&mut self, answers: &Answers, cx: &Context) {
        self.hints
            .forget_what_is_in(self.record.notes.completed(self.rules()));
        if let Some(tip) = self.hints.take(
            answers,
            self.view().situation(),
            self.record.round.tries_left(),
        ) {
            self.record.helped(Help::Assisted);
            match &tip {
                Tip::Warning | Tip::Step(_) => {}
                Tip::Guess(hint) => {
                    self.entry.fill(hint.guess);
                    self.phase = self.phase.after(Event::Edited);
                }
                // The solver's guesses are legal and new.
                Tip::Move(hint) => drop(self.guess(hint.guess)),
            }
            self.hints.tip = Some(tip);
        }
        if self.board.shows_a_panel(cx) {
            self.note_panel();
        }
        if let Some(review) = &mut self.review {
            answers.advance(review);
            self.record.mistakes = self
                .record
                .mistakes
                .or(review.is_complete().then(|| review.mistakes()));
        }
    }
}

impl Mode for Play {
    fn round(&self) -> Option<RoundView<'_>> {
        Some(self.view())
    }

    fn is_under_way(&self) -> bool {
        !self.phase.is_over() && !self.record.round.clues().is_empty()
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Response {
        match action {
            Action::GiveUp => self.give_up(),
            Action::Undo => self.undo(cx),
            Action::Mark { row, digit, mark } if self.rules().digits().contains(&digit) => {
                self.record.notes.toggle(row, digit, mark)
            }
            Action::Disclose(page) => {
                self.record.helped(Help::Practice);
                return Ok(Some(Action::Open(page)));
            }
            _ => return Ok(Some(action)),
        }
        Ok(None)
    }

    fn enter(&mut self, line: &str, _: &mut Context) -> Result<(), Notice> {
        self.guess(
            self.rules()
                .parse(line)
                .map_err(Notice::bad_guess(self.rules()))?,
        )
    }

    fn take_unsaved(&mut self, cx: &Context) -> Option<Request> {
        let Record { key, mistakes, .. } = self.record;
        let request = match mistakes {
            _ if self.record == self.saved => return None,
            Some(mistakes) if self.saved.is_over() && self.saved.key == key => {
                Request::SaveMistakes(key, mistakes)
            }
            _ => {
                self.record.date = Some(cx.today);
                Request::Save(self.record.clone())
            }
        };
        self.saved.clone_from(&self.record);
        Some(request)
    }
}

impl Play {
    pub fn new(record: Record) -> Self {
        Self {
            phase: Phase::of(&record.round),
            entry: Entry::new(record.round.rules()),
            board: Board::new(),
            is_detour: false,
            hints: Hints::default(),
            review: review_of(&record),
            saved: record.clone(),
            record,
        }
    }

    pub fn detour(record: Record) -> Self {
        Self {
            is_detour: true,
            ..Self::new(record)
        }
    }

    /// For a race or a puzzle, which a coach that is always on would spoil.
    pub fn uncoached(record: Record) -> Self {
        Self {
            board: Board {
                coach: Some(false),
                ..Board::new()
            },
            ..Self::new(record)
        }
    }

    pub fn view(&self) -> RoundView<'_> {
        let round = &self.record.round;
        RoundView {
            rules: round.rules(),
            limit: round.limit(),
            clues: round.clues(),
            phase: self.phase,
            proposal: self.entry.code().ok(),
            id: Some(GameId::of(round)),
        }
    }

    /// Whether Esc and the arrows have no use in the round just now.
    pub fn is_at_rest(&self) -> bool {
        self.entry.is_empty() && self.board.selected.is_none()
    }

    /// Puts the hint's step into the notes.
    pub fn note_step(&mut self) {
        if let Some(step) = self.hints.take_step() {
            self.record.notes = self.record.notes.with(step.facts);
        }
    }

    pub fn give_up(&mut self) {
        self.record.round.give_up();
        self.moved_to(self.phase.after(Event::GaveUp));
    }

    fn confirm(&self, question: keys::Words, action: Action) -> Response {
        open(Page::Confirm(Confirm::about(
            question,
            action,
            &self.record,
        )))
    }

    fn rules(&self) -> Rules {
        self.record.round.rules()
    }

    fn edit(
        &mut self,
        change: impl FnOnce(&mut Entry) -> Result<(), CodeError>,
    ) -> Result<(), Notice> {
        let before = self.entry.slots().to_vec();
        let result = change(&mut self.entry);
        if self.entry.slots() != before {
            self.phase = self.phase.after(Event::Edited);
            // A guess that arrived now would overwrite what the player is typing.
            self.hints
                .wanted
                .take_if(|wanted| !matches!(wanted, Wanted::Step(_)));
            self.hints.tip.take_if(|tip| matches!(tip, Tip::Guess(_)));
        }
        result.map_err(Notice::bad_guess(self.rules()))
    }

    /// Puts an earlier guess into the entry, to be changed.
    fn fetch(&mut self, row: usize) {
        if let Some(clue) = self.record.round.clues().get(row) {
            self.entry.fill(clue.guess);
            self.entry.point(Spot::Slot(0));
            (self.phase, self.hints.wanted) = (self.phase.after(Event::Edited), None);
            (self.board.selected, self.board.scroll) = (None, Scroll::End);
        }
    }

    pub fn guess(&mut self, guess: Code) -> Result<(), Notice> {
        self.record
            .round
            .guess(guess)
            .map_err(Notice::bad_guess(self.rules()))?;
        self.moved_to(
            self.phase
                .after(Event::Guessed(self.record.round.outcome())),
        );
        Ok(())
    }

    /// Takes the last guess back, which makes the round practice.
    fn undo(&mut self, cx: &mut Context) {
        if self.record.is_over() {
            // The finished round has been recorded, and stays so.
            self.record = Record::new(self.record.round.clone(), Help::Practice, &mut cx.rng);
        }
        self.record.helped(Help::Practice);
        self.record
            .round
            .rewind(self.record.round.clues().len() - 1);
        self.moved_to(Phase::of(&self.record.round));
    }

    fn moved_to(&mut self, phase: Phase) {
        self.phase = phase;
        self.entry.clear();
        (self.hints, self.board.pinned, self.board.selected) = Default::default();
        self.review = review_of(&self.record);
    }

    /// A panel that has clues to work on is help, just as a hint is.
    fn note_panel(&mut self) {
        if self.is_under_way() {
            self.record.helped(Help::Assisted);
        }
    }
}

fn review_of(record: &Record) -> Option<Review> {
    (record.is_over() && !record.round.clues().is_empty()).then(|| Review::of(&record.round))
}
