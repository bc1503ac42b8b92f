//! The pages and dialogs that open over a mode. A page hands its result to whoever opened it, and
//! to nobody else.

mod audit;
mod calendar;
mod command_list;
mod confirm;
mod explain;
mod game_id;
mod help;
mod large;
mod menu;
mod page;
mod records;
mod review;
mod secret;
mod settings;
mod solution;
mod why_not;
mod worksheet;

pub use audit::AuditPage;
pub use calendar::CalendarPage;
pub use command_list::CommandList;
pub use confirm::{Confirm, Reply};
pub use explain::ExplainPage;
pub use game_id::GameIdPage;
pub use help::HelpPage;
pub use large::{LargeIdPage, RevealPage};
pub use menu::Menu;
pub use page::{PageAction, PageCommand, PageLogic, PageResult};
pub use records::{RecordsPage, RecordsSection};
pub use review::ReviewPage;
pub use secret::SecretPage;
pub use settings::{SettingsPage, SettingsRow};
pub use solution::SolutionPage;
pub use why_not::WhyNotPage;
pub use worksheet::{WorksheetPage, WorksheetRow, WorksheetStage};

#[derive(Debug)]
pub enum Page {
    Help(HelpPage),
    Commands(CommandList),
    Menu(Menu),
    Confirm(Confirm),
    Secret(SecretPage),
    GameId(GameIdPage),
    Audit(AuditPage),
    Review(ReviewPage),
    Records(RecordsPage),
    Calendar(CalendarPage),
    Settings(SettingsPage),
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
            Self::Audit(page) => page,
            Self::Review(page) => page,
            Self::Records(page) => page,
            Self::Calendar(page) => page,
            Self::Settings(page) => page,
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
            Self::Audit(page) => page,
            Self::Review(page) => page,
            Self::Records(page) => page,
            Self::Calendar(page) => page,
            Self::Settings(page) => page,
            Self::Solution(page) => page,
            Self::Explain(page) => page,
            Self::WhyNot(page) => page,
            Self::Reveal(page) => page,
            Self::LargeId(page) => page,
            Self::Worksheet(page) => page,
        }
    }
}
