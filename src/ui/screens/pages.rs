//! Each dialog and page that can be open over the board.

use super::{
    help,
    popup::{Popup, stage},
    records, review,
};
use crate::{
    app::{
        Scroll,
        pages::{Explain, Kind, Menu, Page, Reveal, WhyNot},
    },
    record::DailyResult,
    solver::Verdict,
    text::Language,
    ui::{View, prelude::*, widgets::*},
};

pub fn draw(view: &mut View, page: &Page, area: Rect) {
    let (look, lang, mut dialog, mut sheet) = (view.look, view.look.lang, Popup::dialog(area), Popup::sheet(area));
    match page {
        Page::Help(page) => {
            help::write(view, page, &mut sheet.lines);
            sheet.show(view, lang.help_title(), page.scroll);
        }
        Page::Records(page) => records::draw(view, page, area),
        Page::Review(page) => match review::write(look, page, &mut sheet.lines) {
            Some(end) => sheet.show_through(view, lang.review_title(), end),
            None => sheet.show(view, lang.review_title(), page.scroll),
        },
        Page::Menu(menu) => {
            let end = write_menu(view, menu, area.height, &mut dialog.lines);
            dialog.show_through(view, lang.new_game(), end);
        }
        Page::Confirm(confirm) => {
            dialog.lines.gap().centered(confirm.question(view.cx), look.strong).gap();
            let button = |word, is_chosen| match is_chosen {
                true => Span::styled(format!("▶ {word}  "), look.accent.reversed()),
                false => Span::raw(format!("  {word}  ")),
            };
            dialog.lines.line(
                Line::from(vec![
                    button(lang.key_yes(), confirm.yes),
                    "   ".into(),
                    button(lang.key_no(), !confirm.yes),
                ])
                .centered(),
            );
            dialog.show(view, lang.are_you_sure(), Scroll::TOP);
        }
        Page::Secret(secret) => {
            dialog.lines.centered(lang.secret_prompt(), Style::new());
            dialog.show_with_entry(view, lang.the_secret(), DigitEntry::masked(look, &secret.entry));
        }
        Page::GameId(page) => {
            dialog
                .lines
                .centered(lang.id_prompt(), Style::new())
                .gap()
                .centered(format!("{}_", page.text), look.accent)
                .gap();
            dialog.show(view, lang.id_title(), Scroll::TOP);
        }
        // The status bar asks for the digit.
        Page::Marking(_) => {}
        Page::Explain(page) => draw_explanation(view, page, area),
        Page::WhyNot(page) => draw_why_not(view, page, area),
        Page::Reveal(Reveal(secret)) => {
            let inner = stage(view, lang.the_secret(), area);
            view.put(Big(look, Line::styled(secret.to_string(), look.accent)), inner.inner(Margin::new(1, 1)));
        }
    }
}

/// Returns how many lines there are down to the end of the selected kind.
fn write_menu(view: &View, &Menu { selected, goes_back }: &Menu, rows: u16, lines: &mut Lines) -> u16 {
    let (look, lang) = (view.look, view.look.lang);
    let daily = view.cx.history.as_ref().and_then(|history| history.daily(view.cx.today));
    let (is_roomy, mut end) = (usize::from(rows) >= 2 * Kind::ALL.len() + 2, 0);
    for (index, kind) in Kind::ALL.into_iter().enumerate() {
        let (name, about) = kind_words(lang, kind);
        let (name, about) = match (kind, daily) {
            (Kind::Random, _) if goes_back => (lang.kind_back().into(), lang.kind_back_about().into()),
            (Kind::Daily, Some(_)) if !is_roomy => (format!("{name} · {}", lang.daily_done_short()), String::new()),
            (Kind::Daily, Some(DailyResult::Won { guesses })) => (name.into(), lang.daily_won(guesses)),
            (Kind::Daily, Some(_)) => (name.into(), lang.daily_done().into()),
            _ => (name.to_owned(), about.to_owned()),
        };
        let (pointer, style) = if index == selected { ('▶', look.accent) } else { (' ', look.strong) };
        lines.item(Span::styled(format!("{pointer} {}  ", index + 1), look.accent), name, style);
        if is_roomy {
            lines.item("     ", about, look.quiet);
        }
        end = if index == selected { lines.height() } else { end };
    }
    end
}

fn kind_words(lang: Language, kind: Kind) -> (&'static str, &'static str) {
    match kind {
        Kind::Random => (lang.kind_random(), lang.kind_random_about()),
        Kind::Daily => (lang.kind_daily(), lang.kind_daily_about()),
        Kind::Friend => (lang.kind_friend(), lang.kind_friend_about()),
        Kind::Shared => (lang.kind_shared(), lang.kind_shared_about()),
        Kind::Crack => (lang.crack_title(), lang.kind_crack_about()),
        Kind::Lesson => (lang.kind_lesson(), lang.kind_lesson_about()),
    }
}

fn draw_explanation(view: &mut View, page: &Explain, area: Rect) {
    let explanation =
        Explanation { look: view.look, secret: page.secret, guess: page.guesses[page.row], shown: page.shown };
    let inner = stage(view, &view.look.lang.explain_title(page.row + 1), area);
    let mut words = Lines::new(inner.width);
    let [top, rest] =
        split_top(inner, words.centered(explanation.sentence(), view.look.strong).height().max(inner.height / 8));
    view.put(&words, centered(top, words.width, words.height()));
    view.put(explanation, rest);
}

fn draw_why_not(view: &mut View, WhyNot { entry, situation }: &WhyNot, area: Rect) {
    let (look, lang, code) = (view.look, view.look.lang, entry.code().ok());
    let inner = stage(view, lang.why_not_title(), area);
    let mut words = Lines::new(inner.width);
    match code {
        Some(code) => words.centered(lang.can_it_be(look.notation, code, &situation.clues), look.strong),
        None => words.centered(lang.why_not_prompt(), Style::new()),
    };
    let [slots, rest] = split_top(inner, (inner.height / 2).max(3));
    let [said, caption, evidence] = rows(rest, [Length(words.height()), Max(2), Fill(1)]);
    view.track(DigitEntry::typing(look, entry), slots);
    view.put(&words, said);
    if let Some(Verdict { clue, row, .. }) = code.and_then(|code| Verdict::against(code, &situation.clues).next()) {
        let mut line = Line::from(Span::styled(format!("{} ", clue.guess), look.strong));
        line.extend(look.big_score(clue.score.bulls(), clue.score.cows()));
        view.put(Line::raw(lang.why_not_row(row)).centered(), caption.rows().next_back().unwrap_or(caption));
        view.put(Big(look, line), evidence);
    }
}
