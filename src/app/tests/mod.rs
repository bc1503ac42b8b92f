mod classroom;
mod coach;
mod crack;
mod play;

use super::{testing::Driver, *};
use crate::game::{
    Clue, Limit, Outcome, Round, Rules,
    testing::{code, rules},
};

impl Driver {
    fn entry(&self) -> String {
        self.app.play.entry.slots().iter().map(|slot| slot.map_or('_', |digit| char::from(b'0' + digit))).collect()
    }

    fn refusal(&self) -> &str {
        self.app.refusal.as_deref().unwrap_or_default()
    }

    fn rows(&self) -> usize {
        self.app.board().clues.len()
    }

    fn saved(&self) -> Vec<&Record> {
        self.errands
            .iter()
            .filter_map(|errand| if let Errand::Save(record) = errand { Some(record) } else { None })
            .collect()
    }
}

fn limited(guesses: usize) -> Config {
    Config { limit: Limit::new(guesses).unwrap(), ..Config::default() }
}
