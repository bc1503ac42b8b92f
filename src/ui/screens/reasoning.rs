//! The board while a step of reasoning is on it: the sentence in a box of its own, the notes and
//! the rows. A hint, a puzzle's solution and the lesson all use it.

use ratatui::layout::{Constraint, Layout, Rect};

use super::projector;
use crate::{
    solver::{Moment, MomentKind},
    text::Language,
    ui::{
        cells::middle_of,
        view::{FRAME_HEIGHT, FRAME_WIDTH, View},
        widgets::{HistoryRows, NotesGrid, WrappedText},
    },
};

/// The box is kept so high, so that the board stands still from one sentence to the next.
const LEAST_ROWS: u16 = 3;
/// On a projector of so many rows, the box goes under the history and leaves the notes their panel.
const ROWS_FOR_BLOCK_NOTES: u16 = 22;

/// What the box says.
pub struct Sentence {
    pub title: String,
    pub text: String,
    /// What is supposed, while a trial is followed. It takes the title's place.
    pub trying: Option<String>,
}

impl Sentence {
    /// Returns the words for a window that has no room for the box.
    pub fn without_box(&self, lang: Language) -> String {
        match &self.trying {
            Some(trying) => lang.within_trial(trying, &self.text),
            None => self.text.clone(),
        }
    }
}

/// Returns what is supposed at `moment`, if a trial is being followed.
pub fn trying(lang: Language, moment: Moment) -> Option<String> {
    let trial = moment.step.trial()?;
    let is_following = matches!(moment.kind, MomentKind::Following(_) | MomentKind::Clash);
    is_following.then(|| lang.trying(lang.facts(trial.supposed.into())))
}

/// Draws the left column of the board, with the sentence in the entry's place.
pub fn draw_column(
    view: &mut View,
    sentence: &Sentence,
    grid: NotesGrid,
    usual_height: u16,
    area: Rect,
) {
    let notes = draw_sentence_over(view, sentence, usual_height, grid.rows(), area);
    draw_notes(view, grid, notes);
}

/// Draws the whole board in the projector view.
pub fn draw_projected(
    view: &mut View,
    sentence: &Sentence,
    rows: HistoryRows,
    grid: NotesGrid,
    area: Rect,
) {
    let [mut history, mut notes] = projector::split_for_panel(area);
    let usual_height = LEAST_ROWS + FRAME_HEIGHT;
    if area.height >= ROWS_FOR_BLOCK_NOTES {
        history = draw_sentence_over(view, sentence, usual_height, 0, history);
    } else {
        notes = draw_sentence_over(view, sentence, area.height / 2, grid.rows(), notes);
    }
    draw_notes(view, grid, notes);
    let rows_in_view = rows.used().try_into().unwrap_or(u16::MAX);
    projector::draw_history(view, rows, rows_in_view, history);
}

pub fn draw_notes(view: &mut View, grid: NotesGrid, area: Rect) {
    let inner = view.panel(view.look.lang.notes(), area);
    view.render_tracked(grid, inner);
}

/// Draws the box at the top of `area`, and returns the rest. A long sentence makes it higher than
/// usual, but leaves room for a box of `kept_rows`.
fn draw_sentence_over(
    view: &mut View,
    sentence: &Sentence,
    usual_height: u16,
    kept_rows: u16,
    area: Rect,
) -> Rect {
    let mut text = WrappedText::new(area.width.saturating_sub(FRAME_WIDTH));
    text.add(&sentence.text, view.look.strong);
    let most_height = area.height.saturating_sub(kept_rows + FRAME_HEIGHT);
    let height = usual_height
        .max(text.height() + FRAME_HEIGHT)
        .min(most_height);
    let [top, rest] =
        Layout::vertical([Constraint::Length(height), Constraint::Fill(1)]).areas(area);
    let title = sentence.trying.as_ref().unwrap_or(&sentence.title);
    let inner = view.page_frame(title, top);
    let words = middle_of(inner, inner.width, text.height());
    view.render(&text, words);
    view.drawn.cursor = Some(words.as_position());
    rest
}
