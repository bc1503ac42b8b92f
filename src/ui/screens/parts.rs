//! What the board and the projector view show of a round, whoever is guessing.

use crate::{
    app::{Board, Phase, RoundView},
    game::Code,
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
    /// The score being typed, when the computer guesses.
    pub reply: Option<DigitEntry>,
    pub headline: Headline,
    pub marks: Option<Line<'static>>,
    pub ending: Option<String>,
}

impl<'a> Parts<'a> {
    pub fn history(&self, view: &View<'a>) -> History<'a> {
        let RoundView { rules, limit, clues, phase, proposal, .. } = self.round;
        // The class gets to guess the newest count before a panel shows it.
        let is_asked = view.cx.is_projected() && self.board.panel.is_none() && self.reply.is_none() && !phase.is_over();
        let counted = &clues[..clues.len().saturating_sub(is_asked.into())];
        let left = self.board.shows_counts(view.cx).then(|| view.answers.counts(rules, counted));
        let current = (!phase.is_over()).then_some(proposal.filter(|_| self.reply.is_some()));
        History { look: view.look, rules, limit, clues, left, current, scroll: self.board.scroll, header: true }
    }

    pub fn survey(&self, view: &View<'a>) -> Option<(&'a Survey, Grid<'a>)> {
        let survey = view.answers.survey(self.round.situation())?;
        Some((survey, Grid { look: view.look, rules: self.round.rules, survey }))
    }

    pub fn draw_id(&self, view: &mut View, frame: Rect) {
        if let Some(id) = self.round.id {
            view.footnote(Line::styled(format!(" {} ", view.look.lang.game_id(id)), view.look.quiet), frame);
        }
    }
}

/// The try and the limit, and how many secrets are left.
pub fn progress(view: &View, round: RoundView, board: &Board) -> Ends {
    let (look, lang, used, is_over) = (view.look, view.look.lang, round.clues.len(), round.phase.is_over());
    let mut tries = Line::from(lang.guess_number((used + usize::from(!is_over)).max(1), round.limit) + "  ");
    match round.limit.guesses() {
        Some(limit) if limit == used + 1 && !is_over => tries.push_span(Span::styled(lang.last_try(), look.refusal)),
        Some(limit) if limit <= MOST_BOXES => tries.extend(boxes(look, used, limit)),
        _ => {}
    }
    let left = match used.checked_sub(1) {
        _ if !board.shows_counts(view.cx) || round.phase == Phase::Won => None,
        Some(row) => view.answers.counts(round.rules, round.clues).get(row).copied(),
        None => Some(round.rules.code_count()),
    };
    Ends(tries, left.map(|left| Line::styled(lang.secrets_fit(left), look.quiet)).unwrap_or_default())
}

/// Writes `text`, or with none what a board without boxes has no other room for.
pub fn message(view: &View, round: RoundView, text: Option<String>, lines: &mut Lines) {
    let look = view.look;
    match (text, round.clues.last()) {
        (Some(text), _) => lines.text(text, if round.phase == Phase::Won { look.bull } else { look.accent }),
        _ if view.is_wide || view.cx.is_projected() => lines,
        // In a small window the coach may have taken the history's place.
        (_, Some(&clue)) if view.cx.coach_panel => lines.line(look.clue(clue)),
        _ => lines.line(look.short_legend()),
    };
}

pub fn secret_entry(view: &View, secret: Code, phase: Phase) -> (&'static str, DigitEntry) {
    let look = view.look;
    (
        look.lang.the_secret(),
        DigitEntry::showing(look, secret, if phase == Phase::Won { look.bull } else { look.accent }),
    )
}
