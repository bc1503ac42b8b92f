//! What a mode asks of the app.

use super::{
    confirm::Confirm, logic::PageResult, menu::Menu, menu_items::MenuItem, page::Page,
    review::ReviewPage, secret::SecretPage,
};
use crate::{
    app::{session::Notice, start::Start},
    game::{Code, Rules},
    record::Record,
};

/// The result of a command: an action for the app, or the reason that it was refused.
pub type ActionResult<C> = Result<Action<C>, Notice>;

/// Turns the result of a page into a command of whoever opened it.
pub type Callback<C> = Box<dyn Fn(PageResult) -> Option<C>>;

/// Something that a mode cannot do by itself. `C` is the type of the mode's commands.
pub enum Action<C> {
    None,
    /// Open this page, and hand its result to the callback.
    Open(Box<Page>, Callback<C>),
    /// Set this game aside, and bring another to the front.
    Start(Start),
    /// Replace this game with a fresh one of its kind, under the settings now in force.
    StartAfresh,
    /// Go back to the game that was in front before.
    Leave,
}

impl<C: Clone + 'static> Action<C> {
    pub fn open(page: Page, callback: impl Fn(PageResult) -> Option<C> + 'static) -> Self {
        Self::Open(Box::new(page), Box::new(callback))
    }

    /// Opens a page that has no result.
    pub fn show(page: Page) -> Self {
        Self::open(page, |_| None)
    }

    /// Asks a question, and gives `on_yes` if the answer is yes.
    pub fn confirm(question: Confirm, on_yes: C) -> Self {
        Self::open(Page::Confirm(question), move |result| match result {
            PageResult::Yes => Some(on_yes.clone()),
            _ => None,
        })
    }

    pub fn menu(menu: Menu, on_choice: fn(MenuItem) -> C) -> Self {
        Self::open(Page::Menu(menu), move |result| match result {
            PageResult::Chosen(item) => Some(on_choice(item)),
            _ => None,
        })
    }

    /// Has a secret typed, masked.
    pub fn ask_secret(rules: Rules, on_secret: impl Fn(Code) -> C + 'static) -> Self {
        Self::open(
            Page::Secret(SecretPage::new(rules)),
            move |result| match result {
                PageResult::Secret(secret) => Some(on_secret(secret)),
                _ => None,
            },
        )
    }

    /// Opens a review, from which the round can be played again.
    pub fn review(page: ReviewPage, on_retry: fn(Box<Record>) -> C) -> Self {
        Self::open(Page::Review(page), move |result| match result {
            PageResult::Round(record) => Some(on_retry(record)),
            _ => None,
        })
    }

    /// Returns the same action for an owner, whose commands `wrap` makes from these.
    pub fn map<Owner: 'static>(self, wrap: fn(C) -> Owner) -> Action<Owner> {
        match self {
            Self::None => Action::None,
            Self::Open(page, callback) => {
                Action::Open(page, Box::new(move |result| callback(result).map(wrap)))
            }
            Self::Start(game) => Action::Start(game),
            Self::StartAfresh => Action::StartAfresh,
            Self::Leave => Action::Leave,
        }
    }
}
