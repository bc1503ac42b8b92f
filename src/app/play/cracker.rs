//! The computer guessing at a secret that a person keeps and scores. Crack mode has one, and so does
//! the lesson.

use std::collections::VecDeque;

use super::{
    advice::Advice,
    board::Board,
    panels::{PanelCommand, Panels, Purpose},
    rows::{RowCommand, RowCursor},
};
use crate::{
    app::{
        entry::{Edit, Entry, ScoreEntry},
        input::{Key, Keymap, Placement, Spot, Text, keys},
        pages::{Action, ActionResult, ExplainPage, Page, WhyNotPage},
        session::{Answer, Answers, Notice, Question, Session},
    },
    game::{Clue, Code, Limit, Notes, Outcome, Rules, Score},
    reading::{self, ClueList, Fault, LineKind, ReadError, Reader},
    record::CrackRow,
    solver::{Hint, Verdict},
    text::{Language, Notation},
};

/// The keys that can start a score, and are not commands here.
const FIRST_KEYS: &[Key] = &[
    Key::Char('a'),
    Key::Char('x'),
    Key::Char('y'),
    Key::Char('o'),
    Key::Char('+'),
    Key::Char('-'),
    Key::Char('*'),
    Key::Char('('),
    Key::Char('['),
];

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
    pub advice: Advice,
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
    Asking(Hint),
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
    /// Puts the hint's step into the notes.
    NoteStep,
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
            advice: Advice::default(),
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

    pub fn keymap(&self, session: &Session) -> Keymap<CrackerCommand> {
        let mut keymap = Keymap::new();
        if self.rows.selected.is_some() {
            keymap.include(self.rows.keymap(), CrackerCommand::Rows);
        }
        if self.advice.step().is_some() && self.score.text.is_empty() {
            keymap.bind(keys::NOTE, CrackerCommand::NoteStep);
        }
        match &self.stage {
            CrackerStage::Thinking | CrackerStage::Asking(_) => {
                self.bind_scoring_keys(&mut keymap, session)
            }
            CrackerStage::Contradicted(entry) => {
                keymap.bind(
                    keys::GUESS.named(Language::key_check),
                    CrackerCommand::Submit,
                );
                if entry.is_empty() {
                    keymap.bind(keys::BACK, CrackerCommand::Undo);
                }
                keymap.bind_each(keys::BACK, CrackerCommand::Edit);
                keymap.bind_each(keys::TYPE.help_only(), CrackerCommand::Edit);
                bind_arrows(&mut keymap, false);
                keymap.expects_digits = true;
            }
            CrackerStage::Mending(_) => {
                keymap.bind(keys::YES, CrackerCommand::Mend);
                keymap.refuse(keys::GUESS, Language::answer_yes_or_no);
                keymap.bind(keys::NO, CrackerCommand::DeclineToMend);
            }
            CrackerStage::Cracked(_) => keymap.refuse(keys::GUESS, Language::space_goes_on),
        }
        keymap.include(
            Panels::keymap(self.board(), session),
            CrackerCommand::Panels,
        );
        keymap.include(self.rows.keymap(), CrackerCommand::Rows);

        let can_undo = !self.clues.is_empty() || !self.typed_ahead.is_empty();
        if session.is_projected() {
            keymap.bind_if(
                self.is_found(),
                keys::EXPLAIN,
                CrackerCommand::Explain,
                Language::when_explaining,
            );
            keymap.bind(keys::WHY_NOT, CrackerCommand::WhyNot);
            keymap.bind_if(
                can_undo,
                keys::UNDO,
                CrackerCommand::Undo,
                Language::when_undoing,
            );
        } else {
            keymap.refuse(keys::EXPLAIN, Language::when_projected);
            keymap.refuse(keys::WHY_NOT, Language::when_projected);
            let undo = keys::UNDO.at(Placement::Footer);
            keymap.bind_if(can_undo, undo, CrackerCommand::Undo, Language::when_undoing);
        }
        keymap
    }

    fn bind_scoring_keys(&self, keymap: &mut Keymap<CrackerCommand>, session: &Session) {
        let back_to_suggestion = keys::BACK.named(Language::key_suggestion);
        keymap.bind_each(keys::TYPE, CrackerCommand::Edit);
        if let Some(OwnGuess::Typing(entry)) = &self.own_guess {
            keymap.bind(keys::GUESS, CrackerCommand::Submit);
            keymap.bind(back_to_suggestion, CrackerCommand::DropOwnGuess);
            keymap.expects_digits = true;
            if entry.is_at_end() {
                keymap.bind_all_characters(CrackerCommand::Letter);
            }
        } else {
            keymap.bind(
                keys::GUESS.named(Language::key_reply),
                CrackerCommand::Submit,
            );
            self.bind_letters(keymap, session);
            if !self.score.is_empty() {
                keymap.bind_each(keys::CLEAR, CrackerCommand::Edit);
            }
            if self.own_guess.is_some() {
                keymap.bind(back_to_suggestion, CrackerCommand::DropOwnGuess);
            }
            keymap.bind(
                keys::OWN_GUESS.shown_if(self.own_guess.is_none()),
                CrackerCommand::StartOwnGuess,
            );
            keymap.bind(
                keys::HINT.shown_if(self.advice.step().is_none()),
                CrackerCommand::Hint,
            );
        }
        bind_arrows(keymap, !session.is_projected());
    }

    /// Binds the characters that are part of a score now. Once one is begun, none is a command.
    fn bind_letters(&self, keymap: &mut Keymap<CrackerCommand>, session: &Session) {
        let letters = |keys| keys::TYPE.on(keys).unlisted();
        keymap.takes_any_character = true;
        if !self.score.text.is_empty() {
            keymap.bind_all_characters(CrackerCommand::Letter);
            keymap.bind_each(letters(&[Key::Char(' ')]), CrackerCommand::Letter);
            return;
        }
        keymap.bind_each(letters(FIRST_KEYS), CrackerCommand::Letter);
        // A presenter's clicker sends `b` to blank the screen.
        if !session.is_projected() {
            keymap.bind_each(letters(&[Key::Char('b')]), CrackerCommand::Letter);
        }
        // Once the rules have been changed, `f` starts afresh.
        if self.rules == session.config.rules {
            keymap.bind_each(letters(&[Key::Char('f')]), CrackerCommand::Letter);
        }
        if session.needs_projector {
            keymap.bind_each(letters(&[Key::Char('p')]), CrackerCommand::Letter);
        } else {
            keymap.bind(keys::PROJECTOR, CrackerCommand::Projector);
        }
        if self.follows_p {
            keymap.bind(letters(&[Key::Char('i')]), CrackerCommand::StartPico);
        }
    }

    pub fn click(spot: Spot) -> Option<CrackerCommand> {
        Edit::from_spot(spot).map(CrackerCommand::Edit)
    }

    pub fn take_text(text: Text) -> CrackerCommand {
        match text {
            Text::Paste(text) => CrackerCommand::Edit(Edit::Paste(text)),
            Text::Line(line) => CrackerCommand::SubmitLine(line),
        }
    }

    pub fn run(
        &mut self,
        command: CrackerCommand,
        session: &mut Session,
    ) -> ActionResult<CrackerCommand> {
        let reader = self.reader(session.config.notation);
        self.follows_p = command == CrackerCommand::Projector;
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
            CrackerCommand::Hint if !self.board().is_over() => self.advice.ask_for_step(self.notes),
            CrackerCommand::NoteStep => self.notes = self.advice.note_step(self.notes),
            CrackerCommand::Hint => {}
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
        if let Some(question) = self.advice.question(self.board(), None) {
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
        if let Some(question) = self.advice.question(self.board(), None)
            && let Some(answer) = answers.get(&question)
        {
            self.advice = Advice::of_answer(answer);
            // The computer's guess is on show, so a step has nothing to give away.
            self.advice.show_last_step();
        }
    }

    /// Returns the question for the computer's next guess, while it is thinking.
    pub fn next_move(&self) -> Option<Question> {
        match self.stage {
            CrackerStage::Thinking => Some(Question::Hint(self.board().situation(), None)),
            _ => None,
        }
    }

    /// Takes the answer to [`Cracker::next_move`].
    pub fn receive_move(&mut self, answer: &Answer) {
        let Answer::Hint(hint) = answer else {
            self.stage = CrackerStage::Contradicted(Entry::new(self.rules));
            self.own_guess = None;
            self.advice = Advice::None;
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

    fn edit(&mut self, edit: &Edit, reader: Reader) -> Result<(), Notice> {
        let rules = self.rules;
        self.rows.selected = None;
        match &mut self.stage {
            CrackerStage::Thinking | CrackerStage::Asking(_) => {
                self.edit_guess_or_score(edit, reader)
            }
            CrackerStage::Contradicted(entry) => entry
                .edit(edit)
                .map_err(|error| Notice::bad_guess(rules, error)),
            CrackerStage::Mending(_) | CrackerStage::Cracked(_) => Ok(()),
        }
    }

    fn edit_guess_or_score(&mut self, edit: &Edit, reader: Reader) -> Result<(), Notice> {
        let rules = self.rules;
        if let Edit::Paste(text) = edit {
            return self.take_paste(text, reader);
        }
        if let Some(OwnGuess::Typing(entry)) = &mut self.own_guess {
            // A digit after the last is the start of the score.
            let starts_score = matches!(edit, Edit::Digit(_)) && entry.is_at_end();
            if !starts_score {
                return entry
                    .edit(edit)
                    .map_err(|error| Notice::bad_guess(rules, error));
            }
            self.finish_own_guess()?;
        }
        match edit {
            Edit::Digit(third) if self.score.has_two_bare_digits() && self.own_guess.is_none() => {
                self.start_own_guess(&format!("{}{third}", self.score.text))
            }
            Edit::Digit(count) => self.write(&count.to_string(), reader),
            _ => {
                self.score.edit(edit, reader);
                Ok(())
            }
        }
    }

    /// Types `text` into the score, which ends any guess of the person's own.
    fn write(&mut self, text: &str, reader: Reader) -> Result<(), Notice> {
        self.finish_own_guess()?;
        if !self.score.has_room_for(text) {
            return Err(Notice::Plain(Language::reply_too_long));
        }
        self.score.write(text, reader);
        Ok(())
    }

    /// One character goes on with what is typed. A part of a line takes its place. Whole lines are played.
    fn take_paste(&mut self, text: &str, reader: Reader) -> Result<(), Notice> {
        if text.chars().count() == 1 {
            return self.write(text, reader);
        }
        let guesses = reading::count_guesses(text, self.rules.length());
        let has_many_lines = text.trim().contains(['\n', '\r']);
        let is_whole_row = guesses == 1 && (text.ends_with(['\n', '\r']) || self.header.is_some());
        if guesses > 1 || has_many_lines || is_whole_row {
            let taken = match guesses {
                0 => self.take_scores(text, reader),
                _ => self.take_clues(text, reader),
            };
            return taken.map_err(|fault| Notice::BadRows(self.rules, Box::new(fault)));
        }
        self.score = ScoreEntry::default();
        let (guess, score_text) = reader.split(text).map_err(|error| self.refusal(error))?;
        self.take_own_guess(guess);
        self.write(&score_text, reader)
    }

    /// Plays every clue of `text`, or none.
    fn take_clues(&mut self, text: &str, reader: Reader) -> Result<(), Fault> {
        let mut list = ClueList::new(reader);
        let lines = numbered_lines(text);
        let starts_with_row = lines
            .first()
            .is_some_and(|(_, line)| reading::count_guesses(line, self.rules.length()) > 0);
        if let Some(header) = &self.header
            && starts_with_row
        {
            list.add_line(None, header)?;
        }
        for (number, line) in lines {
            if list.add_line(Some(number), &line)? == LineKind::Header {
                self.header = Some(line);
            }
        }
        for read in list.finish()? {
            self.give_row(Some(read.clue.guess), read.clue.score, &read.score_text);
        }
        Ok(())
    }

    /// Gives each line of `text` as the score of one guess, or none of them.
    fn take_scores(&mut self, text: &str, mut reader: Reader) -> Result<(), Fault> {
        let lines = numbered_lines(text);
        for (_, line) in &lines {
            reader.learn(line);
        }
        let mut scores = Vec::new();
        for (number, line) in &lines {
            let score = reader.score(line).map_err(|error| Fault {
                line: Some(*number),
                text: line.clone(),
                error,
            })?;
            scores.push((score, line));
        }
        for (score, line) in scores {
            self.give_score(score, line);
        }
        Ok(())
    }

    /// Returns the reader for the next score, which is in the light of those that were given.
    pub fn reader(&self, notation: Notation) -> Reader {
        self.teach(notation.reader(self.rules))
    }

    fn teach(&self, mut reader: Reader) -> Reader {
        for text in &self.written {
            reader.learn(text);
        }
        for row in &self.typed_ahead {
            reader.learn(&row.text);
        }
        reader
    }

    /// Changes any row that a later one has shown to mean something else, as `2C` does to `1B`.
    fn read_rows_again(&mut self, session: &mut Session) {
        // With no usual meaning for B, this reads only what the rows themselves have settled.
        let reader = self.teach(Reader::new(self.rules, None));
        let mut rows = Vec::new();
        for (clue, text) in self.clues.iter_mut().zip(&self.written) {
            rows.push((&mut clue.score, text));
        }
        for row in &mut self.typed_ahead {
            rows.push((&mut row.score, &row.text));
        }
        let mut has_changed = false;
        for (row, (given, text)) in rows.into_iter().enumerate() {
            if let Ok(score) = reader.score(text)
                && score != *given
            {
                *given = score;
                has_changed = true;
                let text = text.clone();
                session.notices.add(Notice::ReadAgain { row, text, score });
            }
        }
        if has_changed {
            self.notes = Notes::default();
            self.follow_clues();
        }
    }

    /// Returns the score that Enter would give.
    pub fn typed_score(&self, reader: Reader) -> Result<Score, Notice> {
        let score = match self.score.as_text().as_str() {
            "" => Err(ReadError::Incomplete),
            text => reader.score(text),
        };
        score.map_err(|error| self.refusal(error))
    }

    fn refusal(&self, error: ReadError) -> Notice {
        Notice::BadClue(self.rules, error)
    }

    /// Makes `guess` the one that awaits its score. Without one, any that is half typed is dropped.
    fn take_own_guess(&mut self, guess: Option<Code>) {
        if guess.is_some() {
            self.own_guess = guess.map(OwnGuess::Ready);
        } else if self.own_guess.is_some() {
            self.own_guess = self.guess().map(OwnGuess::Ready);
        }
    }

    fn submit(&mut self, reader: Reader) -> Result<(), Notice> {
        let rules = self.rules;
        match &self.stage {
            _ if matches!(self.own_guess, Some(OwnGuess::Typing(_))) => self.finish_own_guess()?,
            CrackerStage::Thinking | CrackerStage::Asking(_) => {
                let score = self.typed_score(reader)?;
                let text = self.score.text.clone();
                self.give_score(score, &text);
            }
            CrackerStage::Contradicted(entry) => {
                let secret = entry
                    .code()
                    .map_err(|error| Notice::bad_guess(rules, error))?;
                self.stage = CrackerStage::Mending(secret);
            }
            CrackerStage::Mending(_) | CrackerStage::Cracked(_) => {}
        }
        Ok(())
    }

    fn submit_line(&mut self, line: &str, reader: Reader) -> Result<(), Notice> {
        let rules = self.rules;
        match self.stage {
            CrackerStage::Thinking | CrackerStage::Asking(_) => {
                let (guess, text) = reader.split(line).map_err(|error| self.refusal(error))?;
                if guess.is_some() && text.is_empty() {
                    self.take_own_guess(guess);
                    return Ok(());
                }
                let score = reader.score(&text).map_err(|error| self.refusal(error))?;
                self.take_own_guess(guess);
                self.give_score(score, &text);
            }
            CrackerStage::Contradicted(_) => {
                let secret = rules
                    .parse(line)
                    .map_err(|error| Notice::bad_guess(rules, error))?;
                self.stage = CrackerStage::Mending(secret);
            }
            CrackerStage::Mending(_) | CrackerStage::Cracked(_) => {}
        }
        Ok(())
    }

    fn start_own_guess(&mut self, digits: &str) -> Result<(), Notice> {
        let mut entry = Entry::new(self.rules);
        let typed = entry.edit(&Edit::Paste(digits.into()));
        self.score = ScoreEntry::default();
        self.own_guess = Some(OwnGuess::Typing(entry));
        typed.map_err(|error| Notice::bad_guess(self.rules, error))
    }

    fn finish_own_guess(&mut self) -> Result<(), Notice> {
        if let Some(OwnGuess::Typing(entry)) = &self.own_guess {
            let guess = entry
                .code()
                .map_err(|error| Notice::bad_guess(self.rules, error))?;
            self.own_guess = Some(OwnGuess::Ready(guess));
        }
        Ok(())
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
        self.advice = Advice::None;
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

/// Returns the lines of a paste that are not blank. A terminal may end them with CR alone.
fn numbered_lines(text: &str) -> Vec<(usize, String)> {
    let text = text.replace("\r\n", "\n");
    let mut lines = Vec::new();
    for (number, line) in (1..).zip(text.split(['\n', '\r'])) {
        if !line.trim().is_empty() {
            lines.push((number, line.into()));
        }
    }
    lines
}

fn bind_arrows(keymap: &mut Keymap<CrackerCommand>, are_shown: bool) {
    keymap.bind_each(keys::MOVE.shown_if(are_shown), CrackerCommand::Edit);
    keymap.bind_each(keys::TURN.shown_if(are_shown), CrackerCommand::Edit);
    keymap.bind_each(keys::ERASE, CrackerCommand::Edit);
}
