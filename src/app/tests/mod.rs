//! The app, played by keys.

mod classroom;
mod coach;
mod commands;
mod crack;
mod duel;
mod entry;
mod kept;
mod lesson;
mod notes;
mod puzzle;
mod rounds;
mod settings;
mod slips;
mod switching;

use super::{pages::Page, testing::Driver};
use crate::{
    config::Config,
    game::Limit,
    record::{History, Record},
    store::Request,
};

impl Driver {
    /// Returns the slots of the round's entry, such as `12__`.
    fn entry(&self) -> String {
        let Some(entry) = self.round().guesser.phase().entry() else {
            return "_".repeat(self.board().rules.length());
        };
        let symbol = |slot: &Option<u8>| slot.map_or('_', |digit| char::from(b'0' + digit));
        entry.slots().iter().map(symbol).collect()
    }

    fn refusal(&self) -> String {
        match &self.app.session.notices.refusal {
            Some(refusal) => refusal.describe(self.app.session.lang),
            None => String::new(),
        }
    }

    fn notices(&self) -> String {
        let lang = self.app.session.lang;
        let notices = self.app.session.notices.lasting.iter();
        lang.sentences(notices.map(|notice| notice.describe(lang)))
    }

    fn is_asking(&self) -> bool {
        matches!(self.app.page(), Some(Page::Confirm(_)))
    }

    fn question(&self) -> String {
        let Some(Page::Confirm(confirm)) = self.app.page() else {
            panic!("nothing is asked");
        };
        confirm.text(&self.app.session)
    }

    fn scores(&self) -> Vec<String> {
        self.board()
            .clues
            .iter()
            .map(|clue| clue.score.to_string())
            .collect()
    }

    fn rows(&self) -> usize {
        self.board().clues.len()
    }

    fn history(&self) -> &History {
        self.app.session.history.as_ref().unwrap()
    }

    /// Returns each state of a round that was given to the store.
    fn saved(&self) -> Vec<&Record> {
        let mut saved = Vec::new();
        for request in &self.requests {
            if let Request::SaveRound(record) = request {
                saved.push(record);
            }
        }
        saved
    }
}

fn limited(guesses: usize) -> Config {
    Config {
        limit: Limit::new(guesses).unwrap(),
        ..Config::default()
    }
}
