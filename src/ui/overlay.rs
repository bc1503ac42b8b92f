//! Each dialog and page that can be open over the board.

use ratatui::{
    buffer::Buffer,
    layout::{Margin, Rect},
    style::Style,
    text::{Line, Span},
    widgets::Widget,
};

use super::{
    big, coach,
    entry::DigitEntry,
    explain::Explanation,
    help,
    page::Page,
    popup::{Popup, stage},
    review, stats,
    view::{View, centered, take_rows},
};
use crate::{
    app::{Crack, Entry, Kind, Overlay, Risk, Stage},
    solver::Verdict,
    text::Language,
};

const ENTRY_ROWS: u16 = 5;

pub fn draw(view: &View, overlay: &Overlay, area: Rect, buf: &mut Buffer) {
    let (say, mut dialog, mut sheet) = (view.say, Popup::dialog(view, area), Popup::sheet(view, area));
    match overlay {
        Overlay::Help => {
            help::write(view, &mut sheet.page);
            sheet.show(say.help_title(), buf);
        }
        Overlay::Stats(stats) => {
            stats.iter().for_each(|stats| stats::write(view, stats, &mut sheet.page));
            sheet.show(say.stats_title(), buf);
        }
        Overlay::Review { selected } => match review::write(view, *selected, &mut sheet.page) {
            Some(end) => sheet.show_through(say.review_title(), end, buf),
            None => sheet.show(say.review_title(), buf),
        },
        Overlay::Menu { selected } => {
            let end = write_menu(view, *selected, area.height, &mut dialog.page);
            dialog.show_through(say.new_game(), end, buf);
        }
        Overlay::Confirm(risk) => {
            dialog.page.gap().centered(question(say, *risk), view.look.strong).gap();
            dialog.show(say.are_you_sure(), buf);
        }
        Overlay::Secret(entry) => {
            dialog.page.centered(say.secret_prompt(), Style::new());
            DigitEntry::masked(view, entry).render(dialog.show_above(say.the_secret(), ENTRY_ROWS, buf), buf);
        }
        Overlay::GameId(text) => {
            dialog
                .page
                .centered(say.id_prompt(), Style::new())
                .gap()
                .centered(format!("{text}_"), view.look.accent)
                .gap();
            dialog.show(say.id_title(), buf);
        }
        // The status bar asks for the digit.
        Overlay::Marking(_) => {}
        Overlay::Explain { row, shown } => draw_explanation(view, *row, *shown, area, buf),
        Overlay::WhyNot(entry) => draw_why_not(view, entry, area, buf),
        Overlay::Reveal => {
            let secret = view.app.secret().map(|secret| secret.to_string()).unwrap_or_default();
            big::fill(
                view,
                &Line::styled(secret, view.look.accent),
                stage(view, say.the_secret(), area, buf).inner(Margin::new(1, 1)),
                buf,
            );
        }
    }
}

/// When the replies to the computer contradict each other.
pub fn draw_contradiction(view: &View, crack: &Crack, area: Rect, buf: &mut Buffer) {
    let (say, mut dialog) = (view.say, Popup::dialog(view, area));
    match &crack.stage {
        Stage::Contradicted(entry) => {
            dialog.page.centered(say.contradiction(), view.look.strong);
            DigitEntry::typing(view, entry).render(dialog.show_above(say.contradiction_title(), ENTRY_ROWS, buf), buf);
        }
        Stage::Mending(secret) => {
            for verdict in Verdict::against(*secret, &crack.clues) {
                dialog.page.centered(say.wrongly_scored(view.app.config.notation, verdict), Style::new());
            }
            dialog.page.gap().centered(say.ask_mend(), view.look.strong);
            dialog.show_through(say.contradiction_title(), dialog.page.height(), buf);
        }
        Stage::Thinking | Stage::Asking(_) | Stage::Found(_) => {}
    }
}

/// Returns how many lines there are down to the end of the selected kind.
fn write_menu(view: &View, selected: usize, rows: u16, page: &mut Page) -> u16 {
    let (is_roomy, mut end) = (usize::from(rows) >= 2 * Kind::ALL.len() + 2, 0);
    for (index, kind) in Kind::ALL.into_iter().enumerate() {
        let (name, about) = kind_words(view.say, kind);
        let (pointer, style) = if index == selected { ('▶', view.look.accent) } else { (' ', view.look.strong) };
        page.item(Span::styled(format!("{pointer} {}  ", index + 1), view.look.accent), name, style);
        if is_roomy {
            page.item("     ", about, view.look.quiet);
        }
        end = if index == selected { page.height() } else { end };
    }
    end
}

fn kind_words(say: Language, kind: Kind) -> (&'static str, &'static str) {
    match kind {
        Kind::Random => (say.kind_random(), say.kind_random_about()),
        Kind::Daily => (say.kind_daily(), say.kind_daily_about()),
        Kind::Friend => (say.kind_friend(), say.kind_friend_about()),
        Kind::Shared => (say.kind_shared(), say.kind_shared_about()),
        Kind::Crack => (say.crack_title(), say.kind_crack_about()),
        Kind::Lesson => (say.kind_lesson(), say.kind_lesson_about()),
    }
}

fn question(say: Language, risk: Risk) -> &'static str {
    match risk {
        Risk::GiveUp => say.ask_give_up(),
        Risk::Abandon(_) => say.ask_abandon(),
        Risk::Leave => say.ask_leave(),
        Risk::Explain => say.ask_explain(),
        Risk::Reveal => say.ask_reveal(),
    }
}

fn draw_explanation(view: &View, row: usize, shown: usize, area: Rect, buf: &mut Buffer) {
    let Some((secret, clue)) = view.app.secret().zip(view.app.board().clues.get(row).copied()) else { return };
    let explanation = Explanation { view, secret, guess: clue.guess, shown };
    let mut inner = stage(view, &view.say.explain_title(row + 1), area, buf);
    let mut words = Page::new(inner.width);
    words.centered(explanation.sentence(), view.look.strong);
    let rows = words.height().max(inner.height / 8);
    words.render(centered(take_rows(&mut inner, rows), words.width, words.height()), buf);
    explanation.render(inner, buf);
}

fn draw_why_not(view: &View, entry: &Entry, area: Rect, buf: &mut Buffer) {
    let mut inner = stage(view, view.say.why_not_title(), area, buf);
    let mut words = Page::new(inner.width);
    let verdict = entry.code().ok().map(|code| (code, Verdict::against(code, view.app.board().clues).next()));
    match verdict {
        Some((code, _)) => words.centered(coach::verdict(view, code), view.look.strong),
        None => words.centered(view.say.why_not_prompt(), Style::new()),
    };
    let rows = (inner.height / 2).max(3);
    DigitEntry::typing(view, entry).render(take_rows(&mut inner, rows), buf);
    words.render(take_rows(&mut inner, words.height() + 1), buf);
    if let Some((_, Some(Verdict { clue, row: number, .. }))) = verdict {
        let mut row = Line::from(Span::styled(format!("{} ", clue.guess), view.look.strong));
        row.extend(view.big_score(clue.score.bulls(), clue.score.cows()));
        Line::raw(view.say.why_not_row(number)).centered().render(take_rows(&mut inner, 1), buf);
        big::fill(view, &row, inner, buf);
    }
}
