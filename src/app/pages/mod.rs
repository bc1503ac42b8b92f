//! The pages and dialogs that open over a mode and take its keys.

mod classroom;
mod commands;
mod confirm;
mod game_id;
mod help;
mod marking;
mod menu;
mod records;
mod review;
mod secret;
mod settings;
mod solution;

pub use classroom::{BigId, Explain, Reveal, WhyNot};
pub use commands::Commands;
pub use confirm::{Confirm, confirm};
pub use game_id::GameIdPage;
pub use help::HelpPage;
pub use marking::Marking;
pub use menu::{Kind, Menu};
pub use records::{Records, Section};
pub use review::{ReviewPage, ReviewPart};
pub use secret::Secret;
pub use settings::{Dial, Settings};
pub use solution::Solution;

use super::Layer;

/// The app closes a page on `Command::Back`.
#[derive(Debug)]
pub enum Page {
    Help(HelpPage),
    Commands(Commands),
    Menu(Menu),
    Confirm(Confirm),
    Secret(Secret),
    GameId(GameIdPage),
    Marking(Marking),
    Review(ReviewPage),
    Records(Records),
    Settings(Settings),
    Solution(Solution),
    Explain(Explain),
    WhyNot(WhyNot),
    Reveal(Reveal),
    BigId(BigId),
}

/// The same match, for a shared and for a mutable page.
macro_rules! layer_of {
    ($page:expr) => {
        match $page {
            Page::Help(page) => page,
            Page::Commands(page) => page,
            Page::Menu(page) => page,
            Page::Confirm(page) => page,
            Page::Secret(page) => page,
            Page::GameId(page) => page,
            Page::Marking(page) => page,
            Page::Review(page) => page,
            Page::Records(page) => page,
            Page::Settings(page) => page,
            Page::Solution(page) => page,
            Page::Explain(page) => page,
            Page::WhyNot(page) => page,
            Page::Reveal(page) => page,
            Page::BigId(page) => page,
        }
    };
}

impl Page {
    pub fn layer(&self) -> &dyn Layer {
        layer_of!(self)
    }

    pub fn layer_mut(&mut self) -> &mut dyn Layer {
        layer_of!(self)
    }
}
