//! The computer guessing at a secret that a person keeps and scores. Crack mode has one, and so does
//! the lesson.

mod controls;
mod notation;
mod pasting;
mod typing;

use std::collections::VecDeque;

use crate::{
    app::{
        entry::{Edit, Entry, ScoreEntry},
        pages::{Action, ActionResult, ExplainPage, Page, WhyNotPage},
        play::{
            board::Board,
            hint::Hint,
            panels::{PanelCommand, Panels, Purpose},
            rows::{RowCommand, RowCursor},
        },
        session::{Answer, Answers, Notice, Question, Session},
    },
    game::{Clue, Code, Limit, Notes, Outcome, Rules, Score},
    record::CrackRow,
    solver::{BestGuess, Effort, Verdict},
    text::Language,
};

#[derive(Clone, Debug)]
pub struct Cracker {
    pub rules: Rules,
    pub clues: Vec<Clue>,
    /// How the score of each clue was written. Together they show the person's notation.
    written: Vec<String>,
    /// The header of the last table that was pasted. It holds for the rows of later pastes too.
    header: Option<String>,
    pub stage: CrackerStage,
    pub score: ScoreEntry,
    /// A guess of the person's own, in place of the computer's.
    pub own_guess: Option<OwnGuess>,
    pub rows: RowCursor,
    pub panels: Panels,
    pub hint: Hint,
    /// The steps of reasoning that have been given.
    pub notes: Notes,
    typed_ahead: VecDeque<TypedAhead>,
    /// Whether the last command came of the key `p`, which an `i` makes the start of "pico".
    follows_p: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum CrackerStage {
    Thinking,
    /// This guess awaits its score.
    Asking(BestGuess),
    /// No secret fits the scores, so the person is asked for theirs.
    Contradicted(Entry),
    /// The rows that were scored wrongly for this secret are on show.
    Mending(Code),
    Cracked(Code),
}

#[derive(Clone, Debug, PartialEq)]
pub enum OwnGuess {
    Typing(Entry),
    Ready(Code),
}

/// A score that was given before the computer's guess was ready.
#[derive(Clone, Debug)]
struct TypedAhead {
    own_guess: Option<Code>,
    score: Score,
    text: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum CrackerCommand {
    /// Edits whichever is being typed: a score, a guess or the secret.
    Edit(Edit),
    /// Types a character of a score.
    Letter(char),
    /// The key `p`, which switches the projector view.
    Projector,
    /// The key `i` just after it, which takes that back and starts the word "pico".
    StartPico,
    Submit,
    /// Submits a whole line of text in place of what is typed.
    SubmitLine(String),
    StartOwnGuess,
    DropOwnGuess,
    /// Corrects the wrong scores, and goes on.
    Mend,
    DeclineToMend,
    Undo,
    Hint,
    PutHintAway,
    WhyNot,
    Explain,
    Rows(RowCommand),
    Panels(PanelCommand),
}

impl Cracker {
    pub fn new(rules: Rules, purpose: Purpose) -> Self {
        Self {
            rules,
            clues: Vec::new(),
            written: Vec::new(),
            header: None,
            stage: CrackerStage::Thinking,
            score: ScoreEntry::default(),
            own_guess: None,
            rows: RowCursor::AT_END,
            panels: Panels::new(purpose),
            hint: Hint::default(),
            notes: Notes::default(),
            typed_ahead: VecDeque::new(),
            follows_p: false,
        }
    }

    pub fn rows_to_save(&self) -> Vec<CrackRow> {
        let mut rows = Vec::new();
        for (&clue, written) in self.clues.iter().zip(&self.written) {
            let written = written.clone();
            rows.push(CrackRow { clue, written });
        }
        rows
    }

    /// Goes on from rows that were saved.
    pub fn restore(&mut self, rows: &[CrackRow]) {
        self.clues = rows.iter().map(|row| row.clue).collect();
        self.written = rows.iter().map(|row| row.written.clone()).collect();
        self.follow_clues();
    }

    /// Returns the round from the computer's side, which loses when the scores leave it no secret.
    pub fn board(&self) -> Board<'_> {
        let outcome = match self.stage {
            CrackerStage::Thinking | CrackerStage::Asking(_) => None,
            CrackerStage::Contradicted(_) | CrackerStage::Mending(_) => Some(Outcome::Lost),
            CrackerStage::Cracked(_) => Some(Outcome::Won),
        };
        Board {
            rules: self.rules,
            limit: Limit::UNLIMITED,
            clues: &self.clues,
            outcome,
            proposal: self.guess(),
            id: None,
        }
    }

    pub fn is_under_way(&self) -> bool {
        !self.clues.is_empty() && !self.is_found()
    }

    pub fn is_found(&self) -> bool {
        matches!(self.stage, CrackerStage::Cracked(_))
    }

    /// Whether nothing is half done, so that Esc and the arrows are free for other uses.
    pub fn is_at_rest(&self) -> bool {
        let is_contradicted = matches!(
            self.stage,
            CrackerStage::Contradicted(_) | CrackerStage::Mending(_)
        );
        self.score.is_empty()
            && self.own_guess.is_none()
            && self.rows.selected.is_none()
            && !is_contradicted
    }

    /// Returns the guess that awaits its score.
    pub fn guess(&self) -> Option<Code> {
        match (&self.own_guess, &self.stage) {
            (Some(OwnGuess::Typing(entry)), _) => entry.code().ok(),
            (Some(OwnGuess::Ready(guess)), _) => Some(*guess),
            (None, CrackerStage::Asking(hint)) => Some(hint.guess),
            (None, _) => None,
        }
    }

    pub fn run(
        &mut self,
        command: CrackerCommand,
        session: &mut Session,
    ) -> ActionResult<CrackerCommand> {
        let reader = self.reader(session.config.notation);
        self.follows_p = command == CrackerCommand::Projector;
        if matches!(
            command,
            CrackerCommand::Edit(_) | CrackerCommand::Letter(_) | CrackerCommand::StartOwnGuess
        ) {
            self.hint = Hint::None;
        }
        match command {
            CrackerCommand::Edit(edit) => self.edit(&edit, reader)?,
            CrackerCommand::Letter(letter) => self.write(&letter.to_string(), reader)?,
            CrackerCommand::Projector => session.toggle_projector(),
            CrackerCommand::StartPico => {
                session.toggle_projector();
                self.write("pi", reader)?;
            }
            CrackerCommand::Submit => self.submit(reader)?,
            CrackerCommand::SubmitLine(line) => self.submit_line(&line, reader)?,
            CrackerCommand::StartOwnGuess if !self.board().is_over() => self.start_own_guess("")?,
            CrackerCommand::StartOwnGuess => {}
            CrackerCommand::DropOwnGuess => self.own_guess = None,
            CrackerCommand::Mend => {
                if let CrackerStage::Mending(secret) = self.stage {
                    self.mend(secret);
                }
            }
            CrackerCommand::DeclineToMend => {
                if let CrackerStage::Mending(_) = self.stage {
                    self.stage = CrackerStage::Contradicted(Entry::new(self.rules));
                }
            }
            CrackerCommand::Undo => self.undo()?,
            CrackerCommand::Hint => self.notes = self.hint.go_on(self.notes, self.rules),
            CrackerCommand::PutHintAway => self.hint = Hint::None,
            CrackerCommand::WhyNot => {
                let page = WhyNotPage::new(self.board().situation());
                return Ok(Action::show(Page::WhyNot(page)));
            }
            CrackerCommand::Explain => {
                if let CrackerStage::Cracked(secret) = self.stage
                    && let Some(page) = ExplainPage::new(secret, &self.clues)
                {
                    return Ok(Action::show(Page::Explain(page)));
                }
            }
            CrackerCommand::Rows(command) => {
                self.rows
                    .run(command, self.clues.len(), session.viewport.history);
            }
            CrackerCommand::Panels(command) => self.panels.run(command, session),
        }
        self.read_rows_again(session);
        Ok(Action::None)
    }

    pub fn questions(&self, session: &Session) -> Vec<Question> {
        let mut questions = self.panels.questions(self.board(), session);
        if let Some(question) = self.next_move() {
            questions.push(question);
        }
        if let Some(question) = self.hint.question(self.board(), Effort::Short) {
            questions.push(question);
        }
        questions
    }

    pub fn update(&mut self, answers: &Answers) {
        while let Some(question) = self.next_move()
            && let Some(answer) = answers.get(&question)
        {
            self.receive_move(answer);
        }
        if let Some(question) = self.hint.question(self.board(), Effort::Short)
            && let Some(answer) = answers.get(&question)
        {
            self.hint = Hint::of_answer(answer);
        }
    }

    /// Returns the question for the computer's next guess, while it is thinking.
    pub fn next_move(&self) -> Option<Question> {
        match self.stage {
            CrackerStage::Thinking => Some(Question::BestGuess(self.board().situation(), None)),
            _ => None,
        }
    }

    /// Takes the answer to [`Cracker::next_move`].
    pub fn receive_move(&mut self, answer: &Answer) {
        let Answer::BestGuess(hint) = answer else {
            self.stage = CrackerStage::Contradicted(Entry::new(self.rules));
            self.own_guess = None;
            self.hint = Hint::None;
            self.typed_ahead.clear();
            return;
        };
        self.stage = CrackerStage::Asking(hint.clone());
        self.take_typed_ahead();
    }

    /// Gives the guess on show its score, which was written as `text`.
    pub fn give_score(&mut self, score: Score, text: &str) {
        let own_guess = self.own_guess.as_ref().and(self.guess());
        self.give_row(own_guess, score, text);
    }

    /// Adds a row. One with no guess of its own waits for the computer's, and holds up those after it.
    fn give_row(&mut self, own_guess: Option<Code>, score: Score, text: &str) {
        self.score = ScoreEntry::default();
        self.own_guess = None;
        self.typed_ahead.push_back(TypedAhead {
            own_guess,
            score,
            text: text.into(),
        });
        self.take_typed_ahead();
    }

    fn take_typed_ahead(&mut self) {
        while let Some(row) = self.typed_ahead.pop_front() {
            let guess = match (row.own_guess, &self.stage) {
                (_, CrackerStage::Cracked(_)) => return self.typed_ahead.clear(),
                (Some(guess), _) => guess,
                (None, CrackerStage::Asking(hint)) => hint.guess,
                (None, _) => return self.typed_ahead.push_front(row),
            };
            let score = row.score;
            self.clues.push(Clue { guess, score });
            self.written.push(row.text);
            self.follow_clues();
        }
    }

    /// Scores every row again against `secret`. If one of them was the secret, the round ends there.
    pub fn mend(&mut self, secret: Code) {
        if let Some(row) = self.clues.iter().position(|clue| clue.guess == secret) {
            self.clues.truncate(row + 1);
        }
        for clue in &mut self.clues {
            *clue = Clue::of(secret, clue.guess);
        }
        // What was written no longer says what the scores are.
        self.written = vec![String::new(); self.clues.len()];
        self.notes = Notes::default();
        self.follow_clues();
    }

    fn undo(&mut self) -> Result<(), Notice> {
        let had_a_score = self.typed_ahead.pop_back().is_some() || self.clues.pop().is_some();
        if !had_a_score {
            return Err(Notice::Plain(Language::when_undoing));
        }
        self.written.truncate(self.clues.len());
        self.score = ScoreEntry::default();
        self.own_guess = None;
        self.notes = Notes::default();
        self.follow_clues();
        Ok(())
    }

    /// Moves to the stage that the clues have led to.
    fn follow_clues(&mut self) {
        self.hint = Hint::None;
        self.rows = RowCursor::AT_END;
        self.stage = CrackerStage::Thinking;
        // Even "all A" can contradict an earlier score.
        if let Some(last) = self.clues.last()
            && last.score.wins(self.rules)
            && Verdict::against(last.guess, &self.clues).next().is_none()
        {
            self.stage = CrackerStage::Cracked(last.guess);
        }
    }
}
