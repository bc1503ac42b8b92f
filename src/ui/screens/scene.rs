//! What is shown of a round, whoever is guessing and at whatever size.

use ratatui::text::{Line, Span};

use super::{
    ending::Ending,
    reasoning::{Sentence, trying},
};
use crate::{
    app::{
        entry::{Entry, ScoreEntry},
        input::{Shortcut, keys},
        phase::Phase,
        play::{Board, Guesser, Hint, Panel, Panels, Pen, RowCursor},
    },
    game::{Clue, Code, Conflict, Mark, Notes, WHOLE_SECRET},
    solver::Survey,
    text::Language,
    ui::{
        look::Look,
        size::Size,
        view::View,
        widgets::{
            HistoryRows, NotesGrid, PendingRow, Slots, SplitLine, Spotlight, progress_boxes,
        },
    },
};

/// The longest limit that is also drawn as a row of boxes.
const MOST_BOXES: usize = 15;

pub struct Scene<'a> {
    pub board: Board<'a>,
    pub focus: Focus<'a>,
    /// The title of the entry's box while something is typed there.
    pub entry_title: &'static str,
    /// The name of whoever is guessing, where two people take turns. It replaces every title.
    pub name: Option<&'static str>,
    pub rows: RowCursor,
    pub panels: &'a Panels,
    pub pen: Option<Pen>,
    pub own_notes: Notes,
    pub lit: Spotlight,
    /// The sentence of a hint, which takes the place of the entry.
    pub sentence: Option<Sentence>,
    /// Whether it says how to play, until there is something to note.
    pub has_welcome: bool,
    /// The buttons under the notes, in as many rows as they need and there is room for.
    pub note_buttons: &'static [Shortcut],
}

/// What stands beside the history.
pub enum Focus<'a> {
    Typing(&'a Entry),
    Scored(Clue),
    /// The computer's guess, once it has one, awaits the score that is being typed.
    Scoring {
        guess: Option<Code>,
        score: &'a ScoreEntry,
    },
    /// No secret fits the scores, and the person is typing theirs.
    Checking(&'a Entry),
    /// The sentences say which rows were scored wrongly for this secret.
    Mending {
        secret: Code,
        sentences: Vec<String>,
    },
    Over(Ending),
}

impl<'a> Scene<'a> {
    /// Makes the scene of a person's guessing, from its phase.
    pub fn of(guesser: &'a Guesser, panels: &'a Panels, lang: Language) -> Self {
        let focus = match guesser.phase() {
            Phase::Entering { entry } => Focus::Typing(entry),
            &Phase::Scored { clue } => Focus::Scored(clue),
            &Phase::Won { secret, guesses } => {
                let praise = lang.praise(guesses, guesser.record().round.limit());
                Focus::Over(Ending::won(lang.won(guesses), praise, secret))
            }
            &Phase::Lost { secret, cause } => Focus::Over(Ending::lost(cause, secret, lang)),
        };
        Self {
            board: guesser.board(),
            focus,
            entry_title: lang.your_guess(),
            name: None,
            rows: guesser.rows,
            panels,
            pen: guesser.pen,
            own_notes: guesser.record().notes,
            lit: Spotlight::default(),
            sentence: None,
            has_welcome: false,
            note_buttons: &[
                keys::CROSS,
                keys::CIRCLE,
                keys::UNDO_MARK,
                keys::CLEAR_NOTES,
                keys::COACH,
            ],
        }
    }

    /// Puts the reasoning of `hint` on the board, if it has any.
    pub fn show_hint(&mut self, look: Look, hint: &Hint) {
        let lang = look.lang;
        let Some(text) = hint
            .describe(lang, look.notation)
            .filter(|_| hint.is_reasoning())
        else {
            return;
        };
        self.sentence = Some(Sentence {
            title: lang.hint_title().into(),
            text,
            trying: hint.moment().and_then(|moment| trying(lang, moment)),
        });
        self.lit = hint.moment().map(Spotlight::of).unwrap_or_default();
    }

    /// Returns the slots of `entry`. They have no cursor while the keys go elsewhere.
    pub fn typed_slots(&self, view: &View, entry: &Entry) -> Slots {
        let mut slots = Slots::typing(view.look, entry, self.known_notes(view));
        if self.rows.selected.is_some() || self.pen.is_some() {
            slots.cursor = None;
        }
        slots
    }

    pub fn history_rows<'rows>(&'rows self, view: &View<'rows>) -> HistoryRows<'rows> {
        let board = self.board;
        let mut rows = HistoryRows::of(view.look, board.rules, board.clues);
        rows.limit = board.limit;
        rows.pending = self.pending_row(view);
        rows.lit.clone_from(&self.lit);
        rows.cursor = self.rows;
        // Block digits cannot be underlined or struck through, and colour alone would puzzle a class.
        if !board.is_over() && view.size != Size::Projector {
            rows.notes = self.known_notes(view);
        }
        if self.sentence.is_some() {
            // A sentence is checked against the marks, in block digits too.
            rows.notes = self
                .known_notes(view)
                .and(self.lit.tentative)
                .completed(board.rules);
        }
        if self.panels.shows_counts(view.session) {
            let counted = match board.clues.split_last() {
                Some((_, earlier)) if self.hides_newest_count(view) => earlier,
                _ => board.clues,
            };
            rows.counts = Some(view.answers.counts(board.rules, counted));
        }
        rows
    }

    pub fn notes_grid(&self, view: &View) -> NotesGrid {
        let mut grid = NotesGrid {
            look: view.look,
            rules: self.board.rules,
            own: self.own_notes,
            known: self.known_notes(view),
            unproven: Notes::default(),
            lit: self.lit.clone(),
            pen_row: self.pen.map(|pen| pen.row),
            may_grow: view.size == Size::Projector,
        };
        // A class takes whatever the panel shows as proven.
        if view.session.is_projected()
            && self.sentence.is_none()
            && let Some(proven) = self.proven_notes(view)
        {
            grid.known = proven;
            grid.unproven = self.own_notes.without(proven).without(proven.denied());
        }
        grid
    }

    /// Returns the player's notes, filled in by the coach if that is on, with all that follows from them.
    pub fn known_notes(&self, view: &View) -> Notes {
        let proven = self.proven_notes(view).unwrap_or_default();
        self.own_notes
            .with(proven.iter())
            .completed(self.board.rules)
    }

    /// Returns what the rows prove, if the coach is on.
    fn proven_notes(&self, view: &View) -> Option<Notes> {
        let survey = self.coach(view)?;
        let certain = match survey.last_choice {
            // All that is certain of the last secret would spell it out for the class.
            Some(choice) if view.session.is_projected() && !self.board.is_over() => choice.certain,
            _ => survey.certain,
        };
        Some(certain.completed(self.board.rules))
    }

    /// Returns the try and the limit.
    pub fn progress(&self, view: &View) -> SplitLine {
        let look = view.look;
        let used = self.board.clues.len();
        if self.board.is_over() {
            return SplitLine::default();
        }
        let mut left = Line::from(look.lang.guess_number(used + 1, self.board.limit) + "  ");
        match self.board.limit.guesses() {
            Some(limit) if limit == used + 1 => {
                left.push_span(Span::styled(look.lang.last_try(), look.refusal))
            }
            Some(limit) if limit <= MOST_BOXES => left.extend(progress_boxes(look, used, limit)),
            _ => {}
        }
        SplitLine {
            left,
            right: Line::default(),
        }
    }

    /// Returns the most pressing of what is wrong with the notes, what the pen asks, `tip`, and what
    /// the coach or the projector has to say.
    pub fn message(&self, view: &View, tip: Option<String>) -> Option<Span<'static>> {
        let look = view.look;
        if let Some(sentence) = &self.sentence {
            // Only the compact board has no box for it.
            return (view.size == Size::Compact)
                .then(|| Span::styled(sentence.without_box(look.lang), look.accent));
        }
        let is_marking = self.pen.is_some() || tip.is_none();
        if is_marking
            && !self.board.is_over()
            && let Some(conflict) = Conflict::among(self.own_notes, self.board.rules)
        {
            return Some(Span::styled(
                look.lang.conflict(self.board.rules, conflict),
                look.refusal,
            ));
        }
        if let Some(pen) = self.pen {
            return Some(Span::styled(pen_prompt(look.lang, pen), look.accent));
        }
        if let Some(tip) = tip {
            return Some(Span::styled(tip, look.accent));
        }
        if view.session.is_projected() {
            return self.caption(view);
        }
        let Some(survey) = self.coach(view) else {
            return self.explain_counts(view);
        };
        let text = match self.board.proposal {
            _ if self.board.is_over() => return None,
            Some(code) => look.lang.can_it_be(look.notation, code, self.board.clues),
            None if survey.few.is_empty() => return None,
            None => look.lang.few_fit(look.lang.list(&survey.few)),
        };
        Some(Span::styled(text, look.strong))
    }

    /// Says what the history's counts are, when the first of them appears.
    fn explain_counts(&self, view: &View) -> Option<Span<'static>> {
        let is_first_score = matches!(self.focus, Focus::Scored(_)) && self.board.clues.len() == 1;
        if is_first_score && self.panels.shows_counts(view.session) && view.size != Size::Compact {
            return Some(Span::styled(view.look.lang.left_means(), view.look.quiet));
        }
        None
    }

    /// Puts the focus into words for the projector, which has no box for it.
    fn caption(&self, view: &View) -> Option<Span<'static>> {
        let look = view.look;
        if view.size != Size::Projector {
            return None;
        }
        match &self.focus {
            Focus::Typing(_) if self.board.clues.is_empty() => {
                let [bull, cow] = look.notation.names(look.lang);
                let sentences = [
                    look.lang.goal(self.board.rules, self.board.limit),
                    look.lang.letters_mean(bull, cow),
                ];
                Some(Span::styled(look.lang.sentences(sentences), look.strong))
            }
            Focus::Scored(clue) => Some(Span::styled(
                look.score_in_words(clue.score, u16::MAX).to_string(),
                look.strong,
            )),
            Focus::Over(ending) if ending.is_won => {
                Some(Span::styled(ending.title.clone(), look.bull))
            }
            _ => None,
        }
    }

    fn pending_row(&self, view: &View) -> Option<PendingRow> {
        let look = view.look;
        let row = match self.focus {
            Focus::Typing(entry) => PendingRow {
                guess: self.typed_slots(view, entry),
                score: None,
            },
            Focus::Scored(_) => PendingRow {
                guess: Slots::showing(look, None, self.board.rules.length()),
                score: None,
            },
            Focus::Scoring { guess, score } => PendingRow {
                guess: Slots::showing(look, guess, self.board.rules.length()),
                score: Some(Slots::score(look, score)),
            },
            Focus::Checking(_) | Focus::Mending { .. } | Focus::Over(_) => return None,
        };
        Some(row)
    }

    /// A class gets to guess the newest count before a panel shows it.
    fn hides_newest_count(&self, view: &View) -> bool {
        let is_class_guessing = matches!(self.focus, Focus::Typing(_) | Focus::Scored(_));
        view.session.is_projected() && self.panels.open.is_none() && is_class_guessing
    }

    /// Returns what the coach knows, if it is on.
    fn coach<'answers>(&self, view: &View<'answers>) -> Option<&'answers Survey> {
        let survey = view.answers.survey(self.board.situation())?;
        let is_on = if view.session.is_projected() {
            self.panels.open == Some(Panel::Grid)
        } else {
            self.panels.is_coached(view.session)
        };
        if is_on { Some(survey) } else { None }
    }
}

fn pen_prompt(lang: Language, pen: Pen) -> String {
    match (pen.mark, pen.row) {
        (Mark::Crossed, WHOLE_SECRET) => lang.mark_out().into(),
        (Mark::Circled, WHOLE_SECRET) => lang.mark_in().into(),
        (Mark::Crossed, place) => lang.mark_not_at(lang.ordinal(place - 1)),
        (Mark::Circled, place) => lang.mark_at(lang.ordinal(place - 1)),
    }
}
