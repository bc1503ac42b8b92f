//! Each dialog and page that can be open over the board.

use unicode_width::UnicodeWidthStr;

use super::{
    help,
    popup::{Popup, stage},
    puzzle, records, review, settings,
};
use crate::{
    app::{
        games::{Game, RoundChoice},
        input::{Click, Key, Spot},
        menu_items::MenuItem,
        pages::{
            CommandList, Confirm, ExplainPage, LargeIdPage, Menu, Page, RevealPage, WhyNotPage,
        },
        scroll::Scroll,
    },
    game::Notes,
    record::DailyResult,
    solver::Verdict,
    ui::{View, prelude::*, widgets::*},
};

pub fn draw(view: &mut View, page: &Page, area: Rect) {
    let (look, lang, mut dialog, mut sheet) = (
        view.look,
        view.look.lang,
        Popup::dialog(area),
        Popup::page(area),
    );
    match page {
        Page::Help(page) => {
            help::write(view, page, &mut sheet.lines);
            sheet.show(view, lang.help_title(), page.scroll);
        }
        Page::Records(page) => records::draw(view, page, area),
        Page::Review(page) => review::draw(view, page, area),
        Page::Settings(page) => settings::draw(view, page, area),
        Page::Solution(page) => puzzle::draw_solution(view, page, area),
        Page::Commands(list) => draw_commands(view, list, area),
        Page::Menu(menu) => draw_menu(view, menu, area),
        Page::Confirm(confirm) => draw_confirm(view, confirm, area),
        Page::Secret(secret) => {
            dialog.lines.centered(lang.secret_prompt(), Style::new());
            dialog.show_with_entry(
                view,
                lang.the_secret(),
                DigitEntry::masked(look, &secret.secret.entry),
            );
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
        Page::Explain(page) => draw_explanation(view, page, area),
        Page::WhyNot(page) => draw_why_not(view, page, area),
        Page::LargeId(LargeIdPage { id }) => {
            let (inner, items) = (
                stage(view, lang.id_title(), area),
                id.to_string().split('-').map(String::from).collect(),
            );
            let [top, bottom] = rows(inner, [Fill(1), Length(1)]);
            view.put(
                BigGrid {
                    look,
                    items,
                    style: look.accent,
                    fit: Lettering::lettered,
                },
                top,
            );
            view.put(Line::raw(lang.share_invitation(id)).centered(), bottom);
        }
        Page::Reveal(RevealPage { secret }) => {
            let inner = stage(view, lang.the_secret(), area);
            view.put(
                Big(look, Line::styled(secret.to_string(), look.accent)),
                inner.inner(Margin::new(1, 1)),
            );
        }
    }
}

fn draw_confirm(view: &mut View, confirm: &Confirm, area: Rect) {
    let (look, lang, mut dialog) = (view.look, view.look.lang, Popup::dialog(area));
    dialog
        .lines
        .gap()
        .centered(confirm.text(view.session), look.strong)
        .gap()
        .gap();
    let inner = dialog.show(view, lang.are_you_sure(), Scroll::TOP);
    let buttons = columns(
        centered(inner.rows().next_back().unwrap_or(inner), 24, 1),
        [Fill(1); 2],
    );
    for ((word, key, is_chosen), button) in [
        (lang.key_yes(), 'y', confirm.is_on_yes),
        (lang.key_no(), 'n', !confirm.is_on_yes),
    ]
    .into_iter()
    .zip(buttons)
    {
        let (text, style) = if is_chosen {
            (format!("▶ {word}  "), look.accent_tile)
        } else {
            (word.into(), Style::new())
        };
        view.put(Line::styled(text, style).centered(), button);
        view.drawn.target(button, Click::Button(Key::Char(key)));
    }
}

fn draw_menu(view: &mut View, menu: &Menu, area: Rect) {
    let (look, lang) = (view.look, view.look.lang);
    let daily = view
        .session
        .history
        .as_ref()
        .and_then(|history| history.daily(view.session.today));
    let words = |item: &MenuItem| {
        let name = item.name(lang);
        let done = format!("{name} · {}", lang.daily_done_short());
        let is_daily = matches!(item, MenuItem::Play(Game::Round(RoundChoice::Daily(_))));
        let is_waiting = menu.is_waiting(item, view.session);
        match daily {
            _ if is_waiting && *item == MenuItem::Play(Game::OWN_ROUND) => {
                (lang.kind_back().into(), lang.kind_waiting_about().into())
            }
            _ if is_waiting => (
                format!("{name} · {}", lang.kind_waiting()),
                lang.kind_waiting_about().into(),
            ),
            Some(DailyResult::Won { guesses }) if is_daily => (done, lang.daily_won(guesses)),
            Some(_) if is_daily => (done, lang.daily_done().into()),
            _ => (name, item.about(lang).to_owned()),
        }
    };
    let entries: Vec<(String, String)> = menu.items.iter().map(words).collect();
    let names = entries
        .iter()
        .map(|(name, _)| name.width())
        .max()
        .unwrap_or(0)
        + 2;
    let whole = 5
        + names
        + entries
            .iter()
            .map(|(_, about)| about.width())
            .max()
            .unwrap_or(0);
    let is_wide = whole + 4 <= area.width.into();
    let pitch = 1 + u16::from(usize::from(area.height) > 2 * entries.len());
    let mut dialog = Popup::holding(area, if is_wide { whole } else { 5 + names }.max(24) as u16);
    for (index, (name, about)) in entries.into_iter().enumerate() {
        let (pointer, style) = if index == menu.selected {
            ('▶', look.accent)
        } else {
            (' ', look.strong)
        };
        let number = Span::styled(format!("{pointer} {}  ", index + 1), look.accent);
        let about = Span::styled(if is_wide { about } else { String::new() }, look.quiet);
        let lines = if index > 0 && pitch > 1 {
            dialog.lines.gap()
        } else {
            &mut dialog.lines
        };
        lines.line(vec![
            number,
            Span::styled(padded(&name, names), style),
            about,
        ]);
    }
    let (inner, first) =
        dialog.show_through(view, (menu.title)(lang), menu.selected as u16 * pitch + 1);
    for (line, row) in (first..).zip(inner.rows()) {
        view.drawn
            .target(row, Click::Spot(Spot::Row((line / pitch).into())));
    }
}

fn draw_commands(view: &mut View, list: &CommandList, area: Rect) {
    let (look, lang, mut dialog) = (view.look, view.look.lang, Popup::holding(area, 36));
    for (index, binding) in list.shortcuts.iter().enumerate() {
        let (pointer, style) = if index == list.selected {
            ('▶', look.accent)
        } else {
            (' ', Style::new())
        };
        let label = Span::styled(
            format!("{pointer} {}", padded(&binding.label(lang), 7)),
            look.accent,
        );
        dialog
            .lines
            .line(vec![label, Span::styled((binding.help)(lang), style)]);
    }
    let (inner, first) = dialog.show_through(view, lang.commands_title(), list.selected as u16 + 1);
    for (line, row) in (first..).zip(inner.rows()) {
        view.drawn.target(row, Click::Spot(Spot::Row(line.into())));
    }
}

fn draw_explanation(view: &mut View, page: &ExplainPage, area: Rect) {
    let explanation = Explanation {
        look: view.look,
        secret: page.secret,
        guess: page.guess(),
        shown: page.shown,
    };
    let inner = stage(view, &view.look.lang.explain_title(page.row + 1), area);
    let mut words = Lines::new(inner.width);
    let [top, rest] = split_top(
        inner,
        words
            .centered(explanation.sentence(), view.look.strong)
            .height()
            .max(inner.height / 8),
    );
    view.put(&words, centered(top, words.width, words.height()));
    view.put(explanation, rest);
}

fn draw_why_not(view: &mut View, WhyNotPage { entry, situation }: &WhyNotPage, area: Rect) {
    let (look, lang, code) = (view.look, view.look.lang, entry.code().ok());
    let inner = stage(view, lang.why_not_title(), area);
    let mut words = Lines::new(inner.width);
    match code {
        Some(code) => words.centered(
            lang.can_it_be(look.notation, code, &situation.clues),
            look.strong,
        ),
        None => words.centered(lang.why_not_prompt(), Style::new()),
    };
    let [slots, rest] = split_top(inner, (inner.height / 2).max(3));
    let [said, caption, evidence] = rows(rest, [Length(words.height()), Max(2), Fill(1)]);
    view.track(DigitEntry::typing(look, entry, &Notes::default()), slots);
    view.put(&words, said);
    if let Some(Verdict { clue, row, .. }) =
        code.and_then(|code| Verdict::against(code, &situation.clues).next())
    {
        let mut line = Line::from(Span::styled(format!("{} ", clue.guess), look.strong));
        line.extend(look.big_score(clue.score.bulls(), clue.score.cows()));
        view.put(
            Line::raw(lang.why_not_row(row)).centered(),
            caption.rows().next_back().unwrap_or(caption),
        );
        view.put(Big(look, line), evidence);
    }
}
