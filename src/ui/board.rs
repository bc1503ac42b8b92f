//! The ordinary game screen: the entry, the last guess and the history.

use ratatui::{
    buffer::Buffer,
    layout::{Margin, Rect},
    style::Style,
    widgets::Widget,
};

use super::{
    coach,
    entry::DigitEntry,
    history::History,
    keys::command_line,
    page::Page,
    view::{View, centered, take_columns, take_rows},
};
use crate::app::{Command, Crack, Focus, Phase, Scene, Stage};

const ENTRY_ROWS: u16 = 5;
const COACH_ROWS: u16 = 9;

/// Side by side, in boxes.
pub fn draw_wide(view: &View, mut area: Rect, buf: &mut Buffer) {
    let (app, say) = (view.app, view.say);
    let left_width = area.width * 6 / 13;
    let mut left = take_columns(&mut area, left_width);
    let entry_height = if left.height > 24 { 12 } else { ENTRY_ROWS + 2 };
    let (top, (title, entry)) = (take_rows(&mut left, entry_height), entry(view));
    entry.render(view.frame(title, top, buf), buf);
    coach::marks(view).into_iter().for_each(|marks| view.footnote(marks, top, buf));

    match app.crack() {
        Some(crack) if crack.phase() != Phase::Won => draw_reply(view, crack, left, buf),
        _ if shows_coach(view) => coach::draw(view, view.frame(say.coach_title(), left, buf), buf),
        _ => draw_summary(view, left, buf),
    }
    // The reply has the coach's usual place, so then the coach goes under the history.
    if app.crack().is_some() && shows_coach(view) {
        let rows = area.height.saturating_sub(COACH_ROWS);
        let history = take_rows(&mut area, rows);
        coach::draw(view, view.frame(say.coach_title(), std::mem::replace(&mut area, history), buf), buf);
    }
    let border = if app.focus == Focus::History { view.look.accent } else { view.look.border };
    History { view, header: true }.render(view.frame_in(border, say.history(), area, buf), buf);
    view.game_id(area, buf);
}

/// The entry over the history, with no room spent on boxes.
pub fn draw_stacked(view: &View, mut area: Rect, buf: &mut Buffer) {
    let is_roomy = area.height > 15;
    let top = take_rows(&mut area, if is_roomy { ENTRY_ROWS } else { 3 });
    match view.app.crack().filter(|crack| !crack.phase().is_over()) {
        // The computer's guess is the last row of the history.
        Some(crack) => DigitEntry::reply(view, crack.reply).render(top, buf),
        None => entry(view).1.render(top, buf),
    }
    coach::marks(view).into_iter().for_each(|marks| marks.render(take_rows(&mut area, 1), buf));
    area = area.inner(Margin::new(1, 0));
    if shows_coach(view) && area.height >= COACH_ROWS + 4 {
        coach::draw(view, take_rows(&mut area, COACH_ROWS), buf);
    } else if shows_coach(view) && view.app.focus == Focus::Entry && view.app.crack().is_none() {
        // There is room for one panel; Tab goes to the other.
        return coach::draw(view, area, buf);
    }
    History { view, header: is_roomy }.render(area, buf);
}

fn shows_coach(view: &View) -> bool {
    view.app.coach_panel && !view.app.board().phase.is_over()
}

fn entry<'a>(view: &'a View<'a>) -> (&'static str, DigitEntry<'a>) {
    let (app, board, say, look) = (view.app, view.app.board(), view.say, view.look);
    match (app.scene(), app.secret()) {
        (_, Some(secret)) if board.phase.is_over() => (
            say.the_secret(),
            DigitEntry::showing(view, secret, if board.phase == Phase::Won { look.bull } else { look.accent }),
        ),
        (Scene::Play(play), _) => {
            let entry = DigitEntry::typing(view, &play.entry);
            let has_keys = app.focus == Focus::Entry && app.overlay.is_none();
            (say.your_guess(), DigitEntry { cursor: entry.cursor.filter(|_| has_keys), ..entry })
        }
        _ => (
            say.crack_guess(),
            board
                .proposal
                .map_or_else(|| DigitEntry::blank(view), |guess| DigitEntry::showing(view, guess, look.strong)),
        ),
    }
}

fn draw_reply(view: &View, crack: &Crack, area: Rect, buf: &mut Buffer) {
    let mut inner = view.frame(view.say.crack_reply(), area, buf);
    let mut legend = Page::new(inner.width.min(36));
    view.legend(None, &mut legend);
    let rows = if inner.height > 12 { 10 } else { ENTRY_ROWS + 1 };
    DigitEntry::reply(view, crack.reply).render(take_rows(&mut inner, rows), buf);
    legend.render(centered(inner, legend.width, legend.height()), buf);
}

/// What the last guess meant, or how the round ended.
fn draw_summary(view: &View, area: Rect, buf: &mut Buffer) {
    let (board, say, look) = (view.app.board(), view.say, view.look);
    let mut page = Page::new(area.width.saturating_sub(4).min(36));
    let ending = match view.app.crack() {
        Some(Crack { stage: Stage::Found(secret), clues, .. }) => say.crack_found(clues.len(), secret),
        _ => say.ending(view.app.play.round()).unwrap_or_default(),
    };
    let title = match (board.phase, board.clues.last()) {
        (Phase::Won, _) => {
            page.line(view.confetti(0)).gap().centered(ending, look.bull).gap().line(view.confetti(1));
            say.well_done()
        }
        (Phase::Lost, _) => {
            page.centered(ending, look.strong);
            say.round_lost()
        }
        (_, Some(clue)) => {
            view.legend(Some(clue.score), page.line(view.clue(*clue).centered()).gap());
            say.last_guess()
        }
        (_, None) => {
            view.legend(None, page.centered(say.invitation(board.rules.length()), Style::new()).gap());
            let width = page.width;
            page.gap().line(command_line(view, &[Command::Projector, Command::Language], width).centered());
            say.how_to_play()
        }
    };
    page.render(centered(view.frame(title, area, buf), page.width, page.height()), buf);
}
