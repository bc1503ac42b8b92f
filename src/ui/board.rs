//! The ordinary game screen: the entry, the last guess and the history.

use ratatui::{
    buffer::Buffer,
    layout::{Margin, Rect},
    style::Style,
    text::{Line, Span},
    widgets::Widget,
};

use super::{
    entry::DigitEntry,
    history::History,
    page::Page,
    view::{View, centered, take_columns, take_rows},
};
use crate::app::{Focus, Phase};

/// Side by side, in boxes.
pub fn draw_wide(view: &View, mut area: Rect, buf: &mut Buffer) {
    let left_width = area.width * 9 / 20;
    let mut left = take_columns(&mut area, left_width);
    let (title, entry) = entry(view);
    let entry_height = if left.height > 24 { 12 } else { 7 };
    entry.render(view.frame(title, take_rows(&mut left, entry_height), buf), buf);
    draw_summary(view, left, buf);

    let border = if view.app.focus == Focus::History { view.look.accent } else { view.look.border };
    History { view, header: true }.render(view.frame_in(border, view.say.history(), area, buf), buf);
}

/// The entry over the history, with no room spent on boxes.
pub fn draw_stacked(view: &View, mut area: Rect, buf: &mut Buffer) {
    let roomy = area.height > 15;
    entry(view).1.render(take_rows(&mut area, if roomy { 5 } else { 3 }), buf);
    History { view, header: roomy }.render(area.inner(Margin::new(1, 0)), buf);
}

fn entry<'a>(view: &'a View<'a>) -> (&'static str, DigitEntry<'a>) {
    let (play, say) = (&view.app.play, view.say);
    match play.phase {
        Phase::Won => (say.the_secret(), DigitEntry::showing(view, play.round.secret(), view.look.bull)),
        Phase::Lost => (say.the_secret(), DigitEntry::showing(view, play.round.secret(), view.look.accent)),
        Phase::Entering | Phase::Scored => {
            let entry = DigitEntry::typing(view, &play.entry);
            let has_keys = view.app.focus == Focus::Entry && view.app.overlay.is_none();
            (say.your_guess(), DigitEntry { cursor: entry.cursor.filter(|_| has_keys), ..entry })
        }
    }
}

/// What the last guess meant, or how the round ended.
fn draw_summary(view: &View, area: Rect, buf: &mut Buffer) {
    let (board, say, look) = (view.app.board(), view.say, view.look);
    let mut page = Page::new(area.width.saturating_sub(4).min(36));
    let ending = say.ending(&view.app.play.round).unwrap_or_default();
    let title = match (board.phase, board.clues.last()) {
        (Phase::Won, _) => {
            page.line(confetti(view, 0)).gap().centered(ending, look.bull).gap().line(confetti(view, 1));
            say.well_done()
        }
        (Phase::Lost, _) => {
            page.centered(ending, look.strong);
            say.round_lost()
        }
        (_, Some(clue)) => {
            let mut line = Line::from(Span::styled(format!("{:#}    ", clue.guess), look.strong));
            line.extend(view.score(clue.score));
            view.legend(Some(clue.score), page.line(line.centered()).gap());
            say.last_guess()
        }
        (_, None) => {
            view.legend(None, page.centered(say.invitation(board.rules.length()), Style::new()).gap());
            say.how_to_play()
        }
    };
    page.render(centered(view.frame(title, area, buf), page.width, page.height()), buf);
}

pub fn confetti(view: &View, shift: usize) -> Line<'static> {
    let look = view.look;
    let pieces = [("●", look.bull), ("*", look.accent), ("○", look.cow), ("◆", look.refusal), ("+", look.accent)];
    let piece = |(piece, style)| Span::styled(format!(" {piece} "), style);
    pieces.into_iter().cycle().skip(2 * shift).take(9 - shift).map(piece).collect::<Line>().centered()
}
