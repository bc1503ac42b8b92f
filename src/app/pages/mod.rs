//! The menus, questions and pages that open over a game. A page hands its result to whoever opened
//! it, and to nobody else.

mod action;
mod calendar;
mod command_list;
mod confirm;
mod explain;
mod game_id;
mod help;
mod large;
mod logic;
mod menu;
mod menu_items;
mod page;
mod records;
mod review;
mod secret;
mod settings;
mod share;
mod solution;
mod why_not;
mod worksheet;

pub use action::{Action, ActionResult, Callback};
pub use calendar::CalendarPage;
pub use command_list::CommandList;
pub use confirm::{Confirm, Reply};
pub use explain::ExplainPage;
pub use game_id::GameIdPage;
pub use help::HelpPage;
pub use large::{LargeIdPage, RevealPage};
pub use logic::{PageAction, PageCommand, PageResult};
pub use menu::Menu;
pub use menu_items::{MenuItem, Submenu};
pub use page::Page;
pub use records::{RecordsPage, RecordsSection};
pub use review::ReviewPage;
pub use settings::{SettingsPage, SettingsRow};
pub use share::SharePage;
pub use solution::SolutionPage;
pub use why_not::WhyNotPage;
pub use worksheet::{WorksheetPage, WorksheetRow, WorksheetStage};
