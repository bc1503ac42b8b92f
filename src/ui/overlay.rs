//! Dialogs and pages over the board.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Style,
    text::Span,
    widgets::{Clear, Widget},
};
use unicode_width::UnicodeWidthStr;

use super::{
    entry::DigitEntry,
    help,
    page::Page,
    view::{View, centered, take_rows},
};
use crate::{
    app::{Kind, Overlay, Risk},
    text::Language,
};

const DIALOG_WIDTH: u16 = 56;
const PAGE_WIDTH: u16 = 100;
/// The border and the padding on both sides.
const FRAME_WIDTH: u16 = 4;

pub fn draw(view: &View, overlay: &Overlay, area: Rect, buf: &mut Buffer) {
    let say = view.say;
    let blank = |width: u16| Page::new(width.min(area.width).saturating_sub(FRAME_WIDTH));
    let mut page = blank(DIALOG_WIDTH);
    match overlay {
        Overlay::Help => {
            let mut page = blank(PAGE_WIDTH);
            help::write(view, &mut page);
            show(view, say.help_title(), &page, area, buf);
        }
        Overlay::Menu { selected } => menu(view, *selected, page, area, buf),
        Overlay::Confirm(risk) => {
            let question = match risk {
                Risk::GiveUp => say.ask_give_up(),
                Risk::Abandon(_) => say.ask_abandon(),
            };
            show(view, say.are_you_sure(), page.gap().centered(question, view.look.strong).gap(), area, buf);
        }
        Overlay::Secret(entry) => {
            page.centered(say.secret_prompt(), Style::new());
            let mut inner = clear_box(view, say.the_secret(), &page, 5, area, buf);
            page.render(take_rows(&mut inner, page.height()), buf);
            DigitEntry::masked(view, entry).render(inner, buf);
        }
    }
}

fn menu(view: &View, selected: usize, mut page: Page, area: Rect, buf: &mut Buffer) {
    let roomy = usize::from(area.height) >= 2 * Kind::ALL.len() + 2;
    for (index, kind) in Kind::ALL.into_iter().enumerate() {
        let (name, about) = kind_words(view.say, kind);
        let (pointer, style) = if index == selected { ('▶', view.look.accent) } else { (' ', view.look.strong) };
        page.item(Span::styled(format!("{pointer} {}  ", index + 1), view.look.accent), name, style);
        if roomy {
            page.item("     ", about, view.look.quiet);
        }
    }
    let inner = clear_box(view, view.say.new_game(), &page, 0, area, buf);
    // If the list is cut, the selection's place in it decides which part shows.
    let hidden = usize::from(page.height().saturating_sub(inner.height));
    page.render_from(hidden * selected / (Kind::ALL.len() - 1), inner, buf);
}

fn kind_words(say: Language, kind: Kind) -> (&'static str, &'static str) {
    match kind {
        Kind::Random => (say.kind_random(), say.kind_random_about()),
        Kind::Friend => (say.kind_friend(), say.kind_friend_about()),
    }
}

fn show(view: &View, title: &str, page: &Page, area: Rect, buf: &mut Buffer) {
    let inner = clear_box(view, title, page, 0, area, buf);
    view.scrolled(page, inner, buf);
}

/// Opens a box in the middle of `area` for `page` and `extra_rows`, and returns the room in it.
fn clear_box(view: &View, title: &str, page: &Page, extra_rows: u16, area: Rect, buf: &mut Buffer) -> Rect {
    let popup = centered(area, page.width + FRAME_WIDTH, page.height().saturating_add(extra_rows + 2));
    for y in popup.top()..popup.bottom() {
        // A Chinese character that reaches under the left edge would swallow it.
        if let Some(cell) = buf.cell_mut((popup.x.wrapping_sub(1), y)).filter(|cell| cell.symbol().width() > 1) {
            cell.set_char(' ');
        }
    }
    buf.set_style(area, view.look.border.not_bold());
    Clear.render(popup, buf);
    buf.set_style(popup, view.look.base);
    view.frame_in(view.look.accent, title, popup, buf)
}
