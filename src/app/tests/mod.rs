mod classroom;
mod coach;
mod crack;
mod duel;
mod play;
mod puzzle;
mod rounds;
mod settings;

use super::{modes::*, pages::*, testing::Driver, *};
use crate::{
    config::{Coach, Config},
    game::{
        Clue, Code, Limit, Mark, Outcome, Round, Rules,
        testing::{code, rules},
    },
    record::Help,
    store::Request,
};

impl Driver {
    fn entry(&self) -> String {
        self.app
            .play
            .entry
            .slots()
            .iter()
            .map(|slot| slot.map_or('_', |digit| char::from(b'0' + digit)))
            .collect()
    }

    fn refusal(&self) -> String {
        self.app.cx.lang.sentences(
            self.app
                .cx
                .notices
                .refusal
                .iter()
                .map(|notice| notice.describe(self.app.cx.lang)),
        )
    }

    fn notices(&self) -> String {
        self.app.cx.lang.sentences(
            self.app
                .cx
                .notices
                .lasting
                .iter()
                .map(|notice| notice.describe(self.app.cx.lang)),
        )
    }

    fn scores(&self) -> Vec<String> {
        self.round()
            .clues
            .iter()
            .map(|clue| clue.score.to_string())
            .collect()
    }

    fn rows(&self) -> usize {
        self.round().clues.len()
    }

    fn saved(&self) -> Vec<&Record> {
        self.requests
            .iter()
            .filter_map(|request| {
                if let Request::Save(record) = request {
                    Some(record)
                } else {
                    None
                }
            })
            .collect()
    }
}

fn limited(guesses: usize) -> Config {
    Config {
        limit: Limit::new(guesses).unwrap(),
        ..Config::default()
    }
}
