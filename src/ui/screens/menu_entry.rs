//! The words of a menu's entry, which say how its game stands.

use jiff::civil::Date;

use crate::{
    app::{
        pages::{MenuItem, Submenu},
        start::Start,
    },
    record::{DailyResult, History, SHORTEST_STREAK},
    solver::PuzzleId,
    text::Language,
    ui::view::View,
};

pub struct MenuEntry {
    pub name: String,
    pub about: String,
    pub streak: Option<String>,
}

impl MenuEntry {
    pub fn of(view: &View, item: &MenuItem) -> Self {
        let lang = view.look.lang;
        let session = view.session;
        let is_waiting = item.leads_to_any(&session.waiting);
        let mut entry = Self {
            name: item.name(lang, session.today),
            about: item.about(lang).into(),
            streak: None,
        };
        match (item, &session.history) {
            (MenuItem::Play(game), Some(history)) if let Some(date) = game.daily_date() => {
                let is_puzzle = matches!(game, Start::Puzzle(_));
                let open = if is_waiting {
                    lang.daily_begun()
                } else {
                    lang.daily_to_do()
                };
                let dailies;
                if is_puzzle {
                    entry.about = puzzle_state(lang, history, date, open);
                    dailies = &history.puzzles.dailies;
                } else {
                    entry.about = history
                        .daily(date)
                        .map_or(open.into(), |record| lang.round_result(&record.round));
                    dailies = &history.dailies;
                }
                let days = dailies.streak(date);
                if date == session.today && days >= SHORTEST_STREAK {
                    entry.streak = Some(lang.daily_days(days));
                }
            }
            _ if is_waiting && *item == MenuItem::Play(Start::OWN_ROUND) => {
                entry.name = lang.kind_back().into();
                entry.about = lang.kind_waiting_about().into();
            }
            _ if is_waiting => {
                entry.name = format!("{} · {}", entry.name, lang.kind_waiting());
                entry.about = lang.kind_waiting_about().into();
            }
            (&MenuItem::Submenu(Submenu::Daily(today)), Some(history)) => {
                match (
                    history.dailies.result(today),
                    history.puzzles.dailies.result(today),
                ) {
                    (Some(_), Some(_)) => {
                        entry.name = format!("{} · {}", entry.name, lang.daily_done_short());
                        entry.about = lang.new_at_midnight().into();
                    }
                    (None, None) => {}
                    _ => entry.about = lang.one_daily_done().into(),
                }
            }
            _ => {}
        }
        entry
    }
}

/// Names the level of a day's puzzle, and says how it ended or else that it is `open`.
fn puzzle_state(lang: Language, history: &History, date: Date, open: &str) -> String {
    let state = match history.puzzles.dailies.result(date) {
        Some(DailyResult::Lost) => lang.result_gave_up(),
        Some(_) => lang.result_solved(),
        None => open,
    };
    let level = lang.level(PuzzleId::daily(date).level());
    [&level.to_lowercase(), state].join(lang.comma())
}
