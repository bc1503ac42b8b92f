//! What the board and the projector view show of a round, whoever is guessing.

use super::result::Ending;
use crate::{
    app::{Board, Panel, Phase, RoundView, keys::Binding, pages::Page},
    game::{Code, Notes},
    solver::Survey,
    ui::{View, prelude::*, widgets::*},
};

/// The longest limit that is also drawn as a row of boxes.
const MOST_BOXES: usize = 15;

pub struct Parts<'a> {
    pub round: RoundView<'a>,
    pub board: &'a Board,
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
    pub buttons: &'static [Binding],
    pub result: Option<Ending>,
}

impl<'a> Parts<'a> {
    pub fn history(&self, view: &View<'a>) -> History<'a> {
        let (
            RoundView {
                rules,
                limit,
                clues,
                phase,
                ..
            },
            &Board {
                selected,
                scroll,
                panel,
                ..
            },
        ) = (self.round, self.board);
        // The class gets to guess the newest count before a panel shows it.
        let is_asked =
            view.cx.is_projected() && panel.is_none() && self.reply.is_none() && !phase.is_over();
        let counted = &clues[..clues.len().saturating_sub(is_asked.into())];
        let left = self
            .board
            .shows_counts(view.cx)
            .then(|| view.answers.counts(rules, counted));
        let current = (!phase.is_over()).then(|| self.slots.clone());
        let notes = if phase.is_over() {
            Notes::default()
        } else {
            known(view, self.round, self.board, self.own_notes)
        };
        let legend = !clues.is_empty() && !view.cx.is_projected();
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
            known(view, self.round, self.board, self.own_notes),
        );
        NotesGrid {
            look: view.look,
            rules: self.round.rules,
            own,
            known,
            marking: self.marking(view),
            tallest,
        }
    }

    pub fn marking(&self, view: &View) -> Option<usize> {
        if let Some(Page::Marking(marking)) = view.page {
            Some(marking.row)
        } else {
            None
        }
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
pub fn known(view: &View, round: RoundView, board: &Board, notes: Notes) -> Notes {
    let certain = coach(view, round, board)
        .into_iter()
        .flat_map(|survey| survey.certain.facts(round.rules));
    notes.with(certain).completed(round.rules)
}

fn coach<'a>(view: &View<'a>, round: RoundView, board: &Board) -> Option<&'a Survey> {
    view.answers
        .survey(round.situation())
        .filter(|survey| match view.cx.is_projected() {
            // With one secret left, the grid would spell it out for the class.
            true => {
                board.panel == Some(Panel::Grid) && (survey.left() > 1 || round.phase.is_over())
            }
            false => board.is_coached(view.cx),
        })
}

/// The try and the limit, and how many secrets are left.
pub fn progress(view: &View, round: RoundView, board: &Board) -> Ends {
    let (look, lang, used, is_over) = (
        view.look,
        view.look.lang,
        round.clues.len(),
        round.phase.is_over(),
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
        _ if !board.shows_counts(view.cx)
            || view.cx.is_projected()
            || round.phase == Phase::Won =>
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
pub fn message(
    view: &View,
    round: RoundView,
    board: &Board,
    text: Option<String>,
    lines: &mut Lines,
) {
    let (look, lang) = (view.look, view.look.lang);
    let coach =
        coach(view, round, board).filter(|_| !view.cx.is_projected() && !round.phase.is_over());
    match (text, coach, round.proposal) {
        (Some(text), ..) => lines.text(
            text,
            if round.phase == Phase::Won {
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
        _ if view.has_boxes() || view.cx.is_projected() => lines,
        _ => lines.line(look.short_legend()),
    };
}
