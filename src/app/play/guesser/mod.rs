//! One person guessing at one secret: the phase, the entry, the chosen row and the notes. Only the
//! methods here change the phase and the record.

mod controls;

use jiff::civil::Date;
use rand::Rng;

use super::{
    board::Board,
    rows::{RowCommand, RowCursor},
};
use crate::{
    app::{
        entry::{Edit, Entry},
        input::Direction,
        phase::{Loss, Phase},
        session::{Notice, Session},
    },
    game::{Code, Mark, Notes, Rules, WHOLE_SECRET},
    record::{Help, Record},
    text::Language,
};

#[derive(Clone, Debug)]
pub struct Guesser {
    /// The round, with its notes and the help that it has had.
    record: Record,
    phase: Phase,
    pub rows: RowCursor,
    /// While the player holds a pen, digits mark the notes.
    pub pen: Option<Pen>,
    /// The notes as they were before each change, the latest last.
    earlier_notes: Vec<Notes>,
}

/// The mark that a digit key makes, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pen {
    pub mark: Mark,
    /// The row of the notes: 0 for the secret as a whole, or a place.
    pub row: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub enum GuesserCommand {
    Edit(Edit),
    Submit,
    /// Submits a whole line of text in place of the entry.
    SubmitLine(String),
    /// Puts the guess of this row into the entry, to be changed.
    Fetch(usize),
    Rows(RowCommand),
    TakePen(Mark),
    MovePen(Direction),
    MarkDigit(u8),
    PutPenDown,
    UndoMark,
    ClearNotes,
    /// Takes a cell of the notes from blank to crossed out, to circled, and to blank again.
    CycleNote {
        row: usize,
        digit: u8,
    },
}

/// What came of a command, as far as the guesser's owner needs to know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GuesserEvent {
    None,
    /// The player offers this legal code. Whether it is played is for the owner to say.
    Submitted(Code),
}

impl Guesser {
    pub fn new(record: Record) -> Self {
        Self {
            phase: Phase::of(&record.round),
            record,
            rows: RowCursor::AT_END,
            pen: None,
            earlier_notes: Vec::new(),
        }
    }

    pub fn phase(&self) -> &Phase {
        &self.phase
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn rules(&self) -> Rules {
        self.record.round.rules()
    }

    pub fn board(&self) -> Board<'_> {
        let round = &self.record.round;
        Board {
            rules: round.rules(),
            limit: round.limit(),
            clues: round.clues(),
            outcome: self.phase.outcome(),
            proposal: self.proposal(),
            id: None,
        }
    }

    /// Returns the guess in the entry, if that is whole and legal.
    pub fn proposal(&self) -> Option<Code> {
        self.phase.entry()?.code().ok()
    }

    /// Returns the notes, with all that follows from them alone.
    pub fn completed_notes(&self) -> Notes {
        self.record.notes.completed(self.rules())
    }

    pub fn has_rows(&self) -> bool {
        self.record.has_guess()
    }

    pub fn is_under_way(&self) -> bool {
        self.has_rows() && !self.phase.is_over()
    }

    /// Whether nothing is half done, so that Esc and the arrows are free for other uses.
    pub fn is_at_rest(&self) -> bool {
        !self.is_typing() && self.rows.selected.is_none() && self.pen.is_none()
    }

    pub fn run(
        &mut self,
        command: GuesserCommand,
        session: &Session,
    ) -> Result<GuesserEvent, Notice> {
        let rules = self.rules();
        match command {
            GuesserCommand::Rows(command) => {
                let rows = self.record.round.clues().len();
                self.rows.run(command, rows, session.viewport.history);
            }
            _ if self.phase.is_over() => {}
            GuesserCommand::Edit(edit) => self.edit(&edit, session)?,
            GuesserCommand::Submit if matches!(self.phase, Phase::Scored { .. }) => {
                return Err(Notice::Plain(Language::type_next_guess));
            }
            GuesserCommand::Submit => {
                let guess = self
                    .entry()
                    .code()
                    .map_err(|error| Notice::bad_guess(rules, error))?;
                return Ok(GuesserEvent::Submitted(guess));
            }
            GuesserCommand::SubmitLine(line) => {
                let guess = rules
                    .parse(&line)
                    .map_err(|error| Notice::bad_guess(rules, error))?;
                return Ok(GuesserEvent::Submitted(guess));
            }
            GuesserCommand::Fetch(row) => self.fetch(row),
            GuesserCommand::TakePen(mark) => {
                let row = self.pen.map_or(WHOLE_SECRET, |pen| pen.row);
                self.pen = Some(Pen { mark, row });
            }
            GuesserCommand::MovePen(direction) => {
                if let Some(pen) = &mut self.pen {
                    pen.row = direction.cycle(pen.row, rules.length() + 1);
                }
            }
            GuesserCommand::MarkDigit(digit) => {
                if let Some(pen) = self.pen
                    && rules.digits().contains(&digit)
                {
                    let mut notes = self.record.notes;
                    notes.toggle(pen.row, digit, pen.mark);
                    self.write_notes(notes);
                }
            }
            GuesserCommand::PutPenDown => self.pen = None,
            GuesserCommand::UndoMark => {
                let notes = self.earlier_notes.pop();
                self.record.notes = notes.ok_or(Notice::Plain(Language::no_mark_to_undo))?;
            }
            GuesserCommand::ClearNotes => self.write_notes(Notes::default()),
            GuesserCommand::CycleNote { row, digit } => self.cycle_note(row, digit),
        }
        Ok(GuesserEvent::None)
    }

    /// Replaces the notes, in a way that can be undone.
    pub fn write_notes(&mut self, notes: Notes) {
        if notes != self.record.notes {
            self.earlier_notes.push(self.record.notes);
            self.record.notes = notes;
        }
    }

    /// Spends a try on `guess`.
    pub fn guess(&mut self, guess: Code) -> Result<(), Notice> {
        let rules = self.rules();
        self.record
            .round
            .guess(guess)
            .map_err(|error| Notice::bad_guess(rules, error))?;
        self.follow_round();
        Ok(())
    }

    pub fn give_up(&mut self) {
        self.record.round.give_up();
        self.follow_round();
    }

    /// Takes the last move back, whether that was a guess or giving up. That makes the round practice.
    pub fn undo(&mut self, rng: &mut impl Rng) {
        if self.phase.is_over() {
            // The finished round has been recorded, and stays so.
            self.record = Record::new(self.record.round.clone(), Help::Practice, rng);
        }
        self.record.helped(Help::Practice);
        let rows = self.record.round.clues().len();
        let kept = match self.phase {
            Phase::Lost {
                cause: Loss::GaveUp,
                ..
            } => rows,
            _ => rows.saturating_sub(1),
        };
        self.record.round.rewind(kept);
        self.follow_round();
    }

    pub fn clear_entry(&mut self) {
        self.phase.enter(Entry::new(self.rules()));
    }

    /// Puts `code` into the entry, to be changed.
    pub fn hold(&mut self, code: Code) {
        self.phase.enter(Entry::holding(self.rules(), code));
    }

    /// Puts `code` into the entry, to be played or typed over.
    pub fn suggest(&mut self, code: Code) {
        self.phase.enter(Entry::suggesting(self.rules(), code));
        self.rows.selected = None;
        self.pen = None;
    }

    pub fn helped(&mut self, help: Help) {
        self.record.helped(help);
    }

    pub fn had_hint(&mut self) {
        self.record.had_hint();
    }

    /// Takes note of the mistakes that the review has found, unless they are known.
    pub fn reviewed(&mut self, mistakes: f64) {
        self.record.mistakes.get_or_insert(mistakes);
    }

    pub fn played_on(&mut self, date: Date) {
        self.record.date = Some(date);
    }

    /// Puts another round behind the same screen, for the test that no secret shows.
    #[cfg(test)]
    pub fn swap_round(&mut self, round: crate::game::Round) {
        self.record.round = round;
    }

    pub fn is_typing(&self) -> bool {
        self.phase.entry().is_some_and(|entry| !entry.is_empty())
    }

    /// Returns the entry as it stands, which is an empty one while a score is on show.
    fn entry(&self) -> Entry {
        match self.phase.entry() {
            Some(entry) => entry.clone(),
            None => Entry::new(self.rules()),
        }
    }

    fn edit(&mut self, edit: &Edit, session: &Session) -> Result<(), Notice> {
        self.rows.selected = None;
        self.pen = None;
        // A presenter's clicker may send an arrow, and must not wipe the score.
        if let Phase::Scored { clue } = self.phase
            && !session.is_projected()
        {
            self.phase
                .enter(Entry::after(self.rules(), clue.guess, edit));
            // Either arrow goes to the first slot.
            if *edit == Edit::Right {
                return Ok(());
            }
        }
        let mut entry = self.entry();
        let result = entry.edit_with_notes(edit, self.completed_notes());
        // An edit that changes nothing leaves a score on show.
        if entry != self.entry() {
            self.phase.enter(entry);
        }
        result.map_err(|error| Notice::bad_guess(self.rules(), error))
    }

    fn fetch(&mut self, row: usize) {
        if let Some(clue) = self.record.round.clues().get(row) {
            self.hold(clue.guess);
            self.rows = RowCursor::AT_END;
            self.pen = None;
        }
    }

    fn cycle_note(&mut self, row: usize, digit: u8) {
        let next = match self.record.notes.get(row, digit) {
            None => Some(Mark::Crossed),
            Some(Mark::Crossed) => Some(Mark::Circled),
            Some(Mark::Circled) => None,
        };
        let mut notes = self.record.notes;
        notes.set(row, digit, next);
        self.write_notes(notes);
    }

    /// Moves to the phase that the round's latest move has led to.
    fn follow_round(&mut self) {
        self.phase = Phase::of(&self.record.round);
        self.rows = RowCursor::AT_END;
        self.pen = None;
    }
}
