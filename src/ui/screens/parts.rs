//! What the board and the projector view show of a round, whoever is guessing.

use super::result::Ending;
use crate::{
    app::{
        board::Board,
        guesser::Pen,
        keys::Shortcut,
        panels::{Panel, Panels},
        rows::RowCursor,
    },
    game::{Code, Mark, Notes, Outcome},
    solver::Survey,
    text::Language,
    ui::{View, prelude::*, widgets::*},
};

/// The longest limit that is also drawn as a row of boxes.
const MOST_BOXES: usize = 15;

pub struct Parts<'a> {
    pub round: Board<'a>,
    pub rows: RowCursor,
    pub panels: &'a Panels,
    pub pen: Option<Pen>,
    pub entry_title: &'static str,
    pub entry: DigitEntry,
    /// The slots of the guess that awaits its score.
    pub slots: Vec<Option<u8>>,
    /// The score being typed, when the computer guesses.
    pub reply: Option<DigitEntry>,
    pub headline: Headline,
    pub own_notes: Notes,
    /// The rows that a hint uses, counted from 1.
    pub lit: &'a [usize],
    /// Under the notes.
    pub buttons: &'static [Shortcut],
    pub result: Option<Ending>,
}

impl<'a> Parts<'a> {
    pub fn history(&self, view: &View<'a>) -> History<'a> {
        let Board {
            rules,
            limit,
            clues,
            ..
        } = self.round;
        let RowCursor { selected, scroll } = self.rows;
        // The class gets to guess the newest count before a panel shows it.
        let is_asked = view.session.is_projected()
            && self.panels.open.is_none()
            && self.reply.is_none()
            && !self.round.is_over();
        let counted = &clues[..clues.len().saturating_sub(is_asked.into())];
        let left = self
            .panels
            .shows_counts(view.session)
            .then(|| view.answers.counts(rules, counted));
        let current = (!self.round.is_over()).then(|| self.slots.clone());
        let notes = if self.round.is_over() {
            Notes::default()
        } else {
            known(view, self.round, self.panels, self.own_notes)
        };
        let legend = !clues.is_empty() && !view.session.is_projected();
        History {
            limit,
            left,
            current,
            notes,
            lit: self.lit,
            selected,
            scroll,
            legend,
            ..History::of(view.look, rules, clues)
        }
    }

    /// In digits of at most `tallest` rows.
    pub fn notes(&self, view: &View, tallest: u16) -> NotesGrid {
        let (own, known) = (
            self.own_notes,
            known(view, self.round, self.panels, self.own_notes),
        );
        NotesGrid {
            look: view.look,
            rules: self.round.rules,
            own,
            known,
            marking: self.marking(),
            tallest,
        }
    }

    pub fn marking(&self) -> Option<usize> {
        self.pen.map(|pen| pen.row)
    }

    pub fn draw_id(&self, view: &mut View, frame: Rect) {
        if let Some(id) = self.round.id {
            view.footnote(
                Line::styled(format!(" {} ", view.look.lang.game_id(id)), view.look.quiet),
                frame,
            );
        }
    }
}

/// The player's notes, filled in by the coach if that is on, with all that follows from them.
pub fn known(view: &View, round: Board, board: &Panels, notes: Notes) -> Notes {
    let certain = coach(view, round, board)
        .into_iter()
        .flat_map(|survey| survey.certain.facts(round.rules));
    notes.with(certain).completed(round.rules)
}

fn coach<'a>(view: &View<'a>, round: Board, board: &Panels) -> Option<&'a Survey> {
    view.answers
        .survey(round.situation())
        .filter(|survey| match view.session.is_projected() {
            // With one secret left, the grid would spell it out for the class.
            true => board.open == Some(Panel::Grid) && (survey.left() > 1 || round.is_over()),
            false => board.is_coached(view.session),
        })
}

/// The try and the limit, and how many secrets are left.
pub fn progress(view: &View, round: Board, board: &Panels) -> Ends {
    let (look, lang, used, is_over) = (
        view.look,
        view.look.lang,
        round.clues.len(),
        round.is_over(),
    );
    let mut tries =
        Line::from(lang.guess_number((used + usize::from(!is_over)).max(1), round.limit) + "  ");
    match round.limit.guesses() {
        Some(limit) if limit == used + 1 && !is_over => {
            tries.push_span(Span::styled(lang.last_try(), look.refusal))
        }
        Some(limit) if limit <= MOST_BOXES && view.buf.area.width >= 56 => {
            tries.extend(boxes(look, used, limit))
        }
        _ => {}
    }
    let left = match used.checked_sub(1) {
        // On a projector the class is asked first.
        _ if !board.shows_counts(view.session)
            || view.session.is_projected()
            || round.outcome == Some(Outcome::Won) =>
        {
            None
        }
        Some(row) => view
            .answers
            .counts(round.rules, round.clues)
            .get(row)
            .copied(),
        None => Some(round.rules.code_count()),
    };
    Ends(
        tries,
        left.map(|left| Line::styled(lang.secrets_fit(left), look.quiet))
            .unwrap_or_default(),
    )
}

/// Writes `text`; with none, what the coach says, or the legend where the board has no room for it.
pub fn message(view: &View, round: Board, board: &Panels, text: Option<String>, lines: &mut Lines) {
    let (look, lang) = (view.look, view.look.lang);
    let coach =
        coach(view, round, board).filter(|_| !view.session.is_projected() && !round.is_over());
    match (text, coach, round.proposal) {
        (Some(text), ..) => lines.text(
            text,
            if round.outcome == Some(Outcome::Won) {
                look.bull
            } else {
                look.accent
            },
        ),
        (_, Some(_), Some(code)) => lines.text(
            lang.can_it_be(look.notation, code, round.clues),
            look.strong,
        ),
        (_, Some(Survey { few, .. }), _) if !few.is_empty() => lines.text(
            lang.few_fit(
                few.iter()
                    .map(Code::to_string)
                    .collect::<Vec<_>>()
                    .join(" "),
            ),
            look.strong,
        ),
        _ if view.has_boxes() || view.session.is_projected() => lines,
        _ => lines.line(look.short_legend()),
    };
}

pub fn pen_prompt(lang: Language, pen: Pen) -> String {
    match (pen.mark, pen.row) {
        (Mark::Crossed, 0) => lang.mark_out().into(),
        (Mark::Circled, 0) => lang.mark_in().into(),
        (Mark::Crossed, place) => lang.mark_not_at(place),
        (Mark::Circled, place) => lang.mark_at(place),
    }
}
