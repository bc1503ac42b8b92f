//! What the menus offer, and in which words.

use jiff::civil::Date;

use crate::{
    app::{
        input::Words,
        start::{DuelChoice, Part, PuzzleChoice, RoundChoice, Start},
    },
    record::{GameRef, Opponent},
    solver::Level,
    text::Language,
    worksheet::Paper,
};

#[derive(Clone, Debug, PartialEq)]
pub enum MenuItem {
    Play(Start),
    Submenu(Submenu),
    Calendar,
    SetSecret,
    TypeId,
    Projector,
    Print(Paper),
    PastRounds,
    Settings,
    /// Closes the menu, for a clicker, which has no Esc.
    Back,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Submenu {
    /// The games of today, whose date this is, and the way to earlier ones.
    Daily(Date),
    /// The two games of a day of the calendar.
    Day(Date),
    Puzzles,
    Duels,
    SecretOrId,
    Classroom,
}

impl MenuItem {
    /// Returns the main menu, in the order of use.
    pub fn main(today: Date) -> Vec<Self> {
        vec![
            Self::Play(Start::OWN_ROUND),
            Self::Submenu(Submenu::Daily(today)),
            Self::Submenu(Submenu::Puzzles),
            Self::Submenu(Submenu::Duels),
            Self::Play(Start::CRACK),
            Self::Submenu(Submenu::SecretOrId),
            Self::Submenu(Submenu::Classroom),
            Self::PastRounds,
            Self::Settings,
        ]
    }

    /// Whether choosing this leads to one of the `waiting` games, at once or through a submenu.
    pub fn leads_to_any(&self, waiting: &[GameRef]) -> bool {
        match self {
            Self::Play(start) => waiting.iter().any(|&game| Start::resuming(game) == *start),
            Self::Submenu(submenu) => {
                let items = submenu.items(waiting);
                items.iter().any(|item| item.leads_to_any(waiting))
            }
            _ => false,
        }
    }

    pub fn opens_another_list(&self) -> bool {
        matches!(self, Self::Submenu(_) | Self::Calendar)
    }

    pub fn name(&self, lang: Language, today: Date) -> String {
        if let Self::Play(game) = self {
            if let Some(id) = game.id() {
                return lang.game_id(id);
            }
            if let Some(date) = game.daily_date()
                && date != today
            {
                return match game {
                    Start::Puzzle(_) => lang.daily_puzzle_name(date),
                    _ => lang.daily_name(date),
                };
            }
        }
        let name = match self {
            Self::Play(Start::Round(RoundChoice::Daily(_))) => lang.kind_daily(),
            Self::Play(Start::Round(_)) => lang.kind_random(),
            Self::Play(Start::Crack(_)) => lang.crack_title(),
            Self::Play(Start::Puzzle(PuzzleChoice::OfLevel(level))) => lang.level(*level),
            Self::Play(Start::Puzzle(_)) => lang.kind_daily_puzzle(),
            Self::Play(Start::Duel(DuelChoice::Against(opponent))) => lang.opponent(*opponent),
            Self::Play(Start::Duel(_)) | Self::Submenu(Submenu::Duels) => lang.kind_duel(),
            Self::Play(Start::WarmUp) => lang.kind_warm_up(),
            Self::Play(Start::Lesson(part)) => part.name(lang),
            Self::Submenu(submenu) => submenu.title()(lang),
            Self::Calendar => lang.kind_calendar(),
            Self::SetSecret => lang.kind_set_secret(),
            Self::TypeId => lang.kind_game_id(),
            Self::Projector => lang.kind_projector(),
            Self::Print(Paper::Puzzles) => lang.kind_worksheet(),
            Self::Print(Paper::Boards) => lang.kind_boards(),
            Self::PastRounds => lang.kind_past_rounds(),
            Self::Settings => lang.settings_title(),
            Self::Back => lang.kind_close_menu(),
        };
        name.into()
    }

    /// Returns the sentence that stands beside the name.
    pub fn about(&self, lang: Language) -> &'static str {
        match self {
            Self::Play(Start::Round(_)) => lang.kind_random_about(),
            Self::Play(Start::Crack(_)) => lang.kind_crack_about(),
            Self::Play(Start::Puzzle(PuzzleChoice::OfLevel(level))) => match level {
                Level::Easy => lang.level_easy_about(),
                Level::Medium => lang.level_medium_about(),
                Level::Hard => lang.level_hard_about(),
            },
            Self::Play(Start::Puzzle(_)) => lang.kind_puzzle_about(),
            Self::Play(Start::Duel(DuelChoice::Against(opponent))) => {
                lang.opponent_about(*opponent)
            }
            Self::Play(Start::Duel(_)) | Self::Submenu(Submenu::Duels) => lang.kind_duel_about(),
            Self::Play(Start::WarmUp) => lang.kind_warm_up_about(),
            Self::Play(Start::Lesson(Part::Title)) => lang.kind_lesson_about(),
            Self::Play(Start::Lesson(_)) => "",
            Self::Submenu(Submenu::Puzzles) => lang.kind_puzzle_about(),
            Self::Submenu(Submenu::SecretOrId) => lang.kind_secret_or_id_about(),
            Self::Submenu(Submenu::Classroom) => lang.kind_classroom_about(),
            Self::Submenu(Submenu::Daily(_) | Submenu::Day(_)) => lang.kind_dailies_about(),
            Self::Calendar => lang.kind_calendar_about(),
            Self::SetSecret => lang.kind_set_secret_about(),
            Self::TypeId => lang.kind_game_id_about(),
            Self::Projector => lang.kind_projector_about(),
            Self::Print(Paper::Puzzles) => lang.kind_worksheet_about(),
            Self::Print(Paper::Boards) => lang.kind_boards_about(),
            Self::PastRounds => lang.kind_past_rounds_about(),
            Self::Settings => lang.kind_settings_about(),
            Self::Back => "",
        }
    }
}

impl Submenu {
    pub fn title(self) -> Words {
        match self {
            Self::Daily(_) => Language::kind_today,
            Self::Day(_) => Language::kind_dailies,
            Self::Puzzles => Language::kind_puzzle,
            Self::Duels => Language::duel_against,
            Self::SecretOrId => Language::kind_secret_or_id,
            Self::Classroom => Language::kind_classroom,
        }
    }

    pub fn date(self) -> Option<Date> {
        match self {
            Self::Daily(date) | Self::Day(date) => Some(date),
            _ => None,
        }
    }

    /// Returns its entries. A waiting game that no other entry leads to gets one of its own.
    pub fn items(self, waiting: &[GameRef]) -> Vec<MenuItem> {
        let mut items = Vec::new();
        match self {
            Self::Daily(today) => {
                items = Self::Day(today).items(waiting);
                items.push(MenuItem::Calendar);
                for game in waiting.iter().copied().map(Start::resuming) {
                    if game.daily_date().is_some_and(|date| date != today) {
                        items.push(MenuItem::Play(game));
                    }
                }
            }
            Self::Day(date) => {
                items.push(MenuItem::Play(Start::daily_secret(date)));
                items.push(MenuItem::Play(Start::daily_puzzle(date)));
            }
            Self::Puzzles => {
                for level in Level::ALL {
                    items.push(MenuItem::Play(Start::Puzzle(PuzzleChoice::OfLevel(level))));
                }
            }
            Self::Duels => {
                for opponent in Opponent::ALL {
                    items.push(MenuItem::Play(Start::Duel(DuelChoice::Against(opponent))));
                }
            }
            Self::SecretOrId => {
                items.push(MenuItem::SetSecret);
                items.push(MenuItem::TypeId);
                for game in waiting.iter().copied().map(Start::resuming) {
                    if game.id().is_some() {
                        items.push(MenuItem::Play(game));
                    }
                }
            }
            Self::Classroom => {
                items.push(MenuItem::Play(Start::WarmUp));
                items.push(MenuItem::Play(Start::Lesson(Part::Title)));
                items.push(MenuItem::Projector);
                items.push(MenuItem::Print(Paper::Puzzles));
                items.push(MenuItem::Print(Paper::Boards));
            }
        }
        items.truncate(MOST_ENTRIES);
        items
    }
}

/// So many entries can each have a digit key.
const MOST_ENTRIES: usize = 9;
