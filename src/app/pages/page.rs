//! A page of any kind.

use super::{
    calendar::CalendarPage,
    command_list::CommandList,
    confirm::Confirm,
    explain::ExplainPage,
    game_id::GameIdPage,
    help::HelpPage,
    large::{LargeIdPage, RevealPage},
    logic::PageLogic,
    menu::Menu,
    records::RecordsPage,
    review::ReviewPage,
    secret::SecretPage,
    settings::SettingsPage,
    share::SharePage,
    solution::SolutionPage,
    why_not::WhyNotPage,
    worksheet::WorksheetPage,
};

#[derive(Debug)]
pub enum Page {
    Help(HelpPage),
    Commands(CommandList),
    Menu(Menu),
    Confirm(Confirm),
    Secret(SecretPage),
    GameId(GameIdPage),
    Review(ReviewPage),
    Records(RecordsPage),
    Calendar(CalendarPage),
    Settings(SettingsPage),
    Share(SharePage),
    Solution(SolutionPage),
    Explain(ExplainPage),
    WhyNot(WhyNotPage),
    Reveal(RevealPage),
    LargeId(LargeIdPage),
    Worksheet(WorksheetPage),
}

impl Page {
    pub fn logic(&self) -> &dyn PageLogic {
        match self {
            Self::Help(page) => page,
            Self::Commands(page) => page,
            Self::Menu(page) => page,
            Self::Confirm(page) => page,
            Self::Secret(page) => page,
            Self::GameId(page) => page,
            Self::Review(page) => page,
            Self::Records(page) => page,
            Self::Calendar(page) => page,
            Self::Settings(page) => page,
            Self::Share(page) => page,
            Self::Solution(page) => page,
            Self::Explain(page) => page,
            Self::WhyNot(page) => page,
            Self::Reveal(page) => page,
            Self::LargeId(page) => page,
            Self::Worksheet(page) => page,
        }
    }

    pub fn logic_mut(&mut self) -> &mut dyn PageLogic {
        match self {
            Self::Help(page) => page,
            Self::Commands(page) => page,
            Self::Menu(page) => page,
            Self::Confirm(page) => page,
            Self::Secret(page) => page,
            Self::GameId(page) => page,
            Self::Review(page) => page,
            Self::Records(page) => page,
            Self::Calendar(page) => page,
            Self::Settings(page) => page,
            Self::Share(page) => page,
            Self::Solution(page) => page,
            Self::Explain(page) => page,
            Self::WhyNot(page) => page,
            Self::Reveal(page) => page,
            Self::LargeId(page) => page,
            Self::Worksheet(page) => page,
        }
    }
}
