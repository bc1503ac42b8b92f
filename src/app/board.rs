//! How a round is being looked at, whoever is guessing: the history's scroll, and the panels.

use super::{
    Context, Key, Phase, Question, Scroll, Situation,
    keys::{self, Binding, Command},
};
use crate::{
    config::Coach,
    game::{Clue, Code, GameId, Limit, Rules},
    text::Language,
};

/// What is public about any mode's round.
#[derive(Clone, Copy)]
pub struct RoundView<'a> {
    pub rules: Rules,
    pub limit: Limit,
    pub clues: &'a [Clue],
    pub phase: Phase,
    /// A whole guess that has no score yet.
    pub proposal: Option<Code>,
    pub id: Option<GameId>,
}

impl RoundView<'_> {
    pub fn situation(&self) -> Situation {
        Situation {
            rules: self.rules,
            clues: self.clues.to_vec(),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Board {
    pub scroll: Scroll,
    /// The row of the history that Up and Down have, in place of a digit.
    pub selected: Option<usize>,
    /// The projector's panel. It starts hidden, so that the class can answer first.
    pub panel: Option<Panel>,
    /// Whether the coach fills in the notes, where that is not as the settings say. It lasts for one round.
    pub coach: Option<bool>,
    /// A guess kept for comparison, until the next is played.
    pub pinned: Option<Code>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    Secrets,
    Replies,
    Grid,
}

impl Board {
    pub fn new() -> Self {
        Self {
            scroll: Scroll::End,
            selected: None,
            panel: None,
            coach: None,
            pinned: None,
        }
    }

    /// The keys of `phase`, and the board's own.
    pub fn keys(&self, phase: Phase, cx: &Context) -> Vec<Binding> {
        let is_projected = cx.is_projected();
        let mut bindings = Vec::new();
        if self.selected.is_some() {
            bindings.extend([
                keys::SCROLL_LINES.named(Language::key_choose),
                keys::BACK.doing(Command::Focus),
            ]);
        }
        // On a projector the footer's room goes to the teacher's keys.
        bindings.extend(
            phase
                .keys()
                .iter()
                .map(|key| key.shown_if(!is_projected || key.command != Command::Edit)),
        );
        bindings.extend(is_projected.then_some(keys::STEP_PANEL));
        bindings.extend([
            keys::FOCUS.shown_if(is_projected),
            keys::SCROLL,
            keys::COACH,
        ]);
        bindings
    }

    /// Sees every command that the mode gets.
    pub fn run(&mut self, command: Command, key: Key, rows: usize, cx: &Context) {
        match command {
            Command::Type | Command::Edit | Command::Undo => self.selected = None,
            Command::Submit => (self.selected, self.scroll) = (None, Scroll::End),
            Command::Scroll if let Some(row) = &mut self.selected => {
                *row = Scroll::select(*row, rows, key, cx.viewport.history)
            }
            Command::Focus if self.selected.is_some() => self.selected = None,
            Command::Scroll => self.scroll.press(key, cx.viewport.history),
            Command::Focus if cx.is_projected() => {
                self.step_panel(matches!(key, Key::Tab | Key::PageDown))
            }
            Command::Focus => self.selected = rows.checked_sub(1),
            Command::Coach if cx.is_projected() => {
                self.panel = Some(Panel::Grid).filter(|&grid| self.panel != Some(grid))
            }
            Command::Coach => self.coach = Some(!self.is_coached(cx)),
            _ => {}
        }
    }

    pub fn questions(&self, round: RoundView, cx: &Context) -> Vec<Question> {
        let mut questions = Vec::new();
        if self.shows_a_panel(cx) || self.shows_counts(cx) && !round.clues.is_empty() {
            questions.push(Question::Survey(round.situation()));
        }
        if cx.is_projected() && self.panel == Some(Panel::Replies) {
            questions.extend(
                self.charted(round)
                    .into_iter()
                    .map(|(situation, guess)| Question::Split(situation, guess)),
            );
        }
        questions
    }

    pub fn is_coached(&self, cx: &Context) -> bool {
        self.coach.unwrap_or(cx.config.coach == Coach::Full)
    }

    pub fn shows_a_panel(&self, cx: &Context) -> bool {
        if cx.is_projected() {
            self.panel.is_some()
        } else {
            self.is_coached(cx)
        }
    }

    /// Whether the history says how many secrets are left.
    pub fn shows_counts(&self, cx: &Context) -> bool {
        cx.config.coach != Coach::Off || cx.in_lesson || self.shows_a_panel(cx)
    }

    /// The guesses whose replies are charted: those proposed, or else the one last played.
    pub fn charted(&self, round: RoundView) -> Vec<(Situation, Code)> {
        let mut proposals: Vec<Code> = self.pinned.into_iter().chain(round.proposal).collect();
        proposals.dedup();
        match round.clues.split_last() {
            Some((last, clues)) if proposals.is_empty() => {
                vec![(RoundView { clues, ..round }.situation(), last.guess)]
            }
            _ => proposals
                .into_iter()
                .map(|guess| (round.situation(), guess))
                .collect(),
        }
    }

    fn step_panel(&mut self, forwards: bool) {
        let mut order = [
            None,
            Some(Panel::Secrets),
            Some(Panel::Replies),
            Some(Panel::Grid),
        ];
        if !forwards {
            order.reverse();
        }
        self.panel = order
            .into_iter()
            .cycle()
            .skip_while(|&panel| panel != self.panel)
            .nth(1)
            .flatten();
    }
}
