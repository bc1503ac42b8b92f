//! The statistics, the daily calendar and the list of past rounds.

use super::logic::{PageAction, PageCommand, PageLogic, PageResult};
use crate::{
    app::{
        input::{Key, Keymap, Spot, keys},
        session::{Finished, Notice, Question, Session, Situation},
    },
    game::Rules,
    record::{History, Record},
    text::Language,
};

#[derive(Debug)]
pub struct RecordsPage {
    /// The rule set that the figures are for.
    pub rules: Rules,
    /// The chosen round, counted from the newest.
    pub selected: usize,
    pub section: RecordsSection,
}

/// What a window shows that is too small for the whole page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordsSection {
    Rounds,
    Histogram,
    Calendar,
}

const SECTIONS: [RecordsSection; 3] = [
    RecordsSection::Rounds,
    RecordsSection::Histogram,
    RecordsSection::Calendar,
];

impl RecordsPage {
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            selected: 0,
            section: RecordsSection::Rounds,
        }
    }

    /// Returns the start of a round, whose best guess gives par.
    pub fn opening(&self) -> Situation {
        Situation::new(self.rules, &[])
    }

    fn selected_round(&self, session: &Session) -> Option<Record> {
        session.history.as_ref()?.get(self.selected)
    }

    /// Returns the rule sets that have been played, and the one on show.
    fn rule_sets(&self, session: &Session) -> Vec<Rules> {
        let mut all = vec![self.rules];
        if let Some(history) = &session.history {
            all.extend(history.stats.rule_sets());
        }
        all.sort();
        all.dedup();
        all
    }

    fn review_selected(&self, session: &Session) -> PageAction {
        match self.selected_round(session) {
            Some(record) => PageAction::Report(PageResult::Round(Box::new(record))),
            None => PageAction::None,
        }
    }
}

impl PageLogic for RecordsPage {
    fn keymap(&self, session: &Session) -> Keymap<PageCommand> {
        let round = self.selected_round(session);
        let mut keymap = Keymap::new();
        if round.as_ref().is_some_and(Record::has_guess) {
            keymap.bind(keys::START.named(Language::key_review), PageCommand::Accept);
        }
        keymap.bind(keys::BACK, PageCommand::Close);
        if round.is_some() {
            keymap.bind_each(keys::CHOOSE, PageCommand::Move);
            keymap.bind_each(keys::SCROLL, PageCommand::Move);
        }
        if self.rule_sets(session).len() > 1 {
            let other_rules = keys::CHOOSE
                .on(&[Key::Left, Key::Right])
                .named(Language::key_other_rules);
            keymap.bind_each(other_rules, PageCommand::Step);
        }
        keymap.bind_each(keys::SECTION, PageCommand::Section);
        keymap.bind(keys::STATS.unlisted(), PageCommand::Close);
        keymap
    }

    fn run(&mut self, command: PageCommand, session: &mut Session) -> Result<PageAction, Notice> {
        match command {
            PageCommand::Accept => return Ok(self.review_selected(session)),
            PageCommand::AcceptRow(row) => {
                self.selected = row;
                return Ok(self.review_selected(session));
            }
            PageCommand::AcceptDay(day) => return Ok(PageAction::Report(PageResult::Day(day))),
            PageCommand::Section(direction) => {
                self.section = direction.next_among(&SECTIONS, self.section)
            }
            PageCommand::Step(direction) => {
                self.rules = direction.next_among(&self.rule_sets(session), self.rules)
            }
            PageCommand::Move(motion) => {
                let rounds = session.history.as_ref().map_or(0, History::len);
                self.selected = motion.apply(self.selected, rounds, session.viewport.page);
                self.section = RecordsSection::Rounds;
            }
            _ => {}
        }
        Ok(PageAction::None)
    }

    fn click(&self, spot: Spot) -> Option<PageCommand> {
        match spot {
            Spot::Day(day) => Some(PageCommand::AcceptDay(day)),
            Spot::Row(row) => Some(PageCommand::AcceptRow(row)),
            _ => None,
        }
    }

    fn result(&self, session: &Session) -> Option<Finished> {
        self.selected_round(session).map(Finished::Round)
    }

    fn questions(&self, _: &Session) -> Vec<Question> {
        vec![Question::BestGuess(self.opening(), None)]
    }
}
