//! The statistics, and the lists of past rounds and puzzles.

use super::logic::{PageAction, PageCommand, PageLogic, PageResult};
use crate::{
    app::{
        input::{Direction, Key, Keymap, Placement, Spot, Words, keys},
        session::{Finished, Notice, Question, Session, Situation},
    },
    game::Rules,
    record::History,
    text::Language,
};

#[derive(Debug)]
pub struct RecordsPage {
    /// The rule set that the figures are for.
    pub rules: Rules,
    /// The chosen game of a list, counted from the newest.
    pub selected: usize,
    pub section: RecordsSection,
}

/// Each has the whole page, and Tab goes from one to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordsSection {
    Statistics,
    Rounds,
    Puzzles,
}

impl RecordsSection {
    const ALL: [Self; 3] = [Self::Statistics, Self::Rounds, Self::Puzzles];

    pub fn title(self) -> Words {
        match self {
            Self::Statistics => Language::stats_title,
            Self::Rounds => Language::kind_past_rounds,
            Self::Puzzles => Language::past_puzzles,
        }
    }

    /// Returns how many games it lists.
    pub fn len(self, history: &History) -> usize {
        match self {
            Self::Statistics => 0,
            Self::Rounds => history.len(),
            Self::Puzzles => history.puzzles.len(),
        }
    }
}

impl RecordsPage {
    pub fn new(rules: Rules, section: RecordsSection) -> Self {
        Self {
            rules,
            selected: 0,
            section,
        }
    }

    /// Returns the start of a round, whose best guess gives par.
    pub fn opening(&self) -> Situation {
        Situation::new(self.rules, &[])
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

    fn open_selected(&self, session: &Session) -> PageAction {
        match self.result(session) {
            Some(Finished::Round(record)) => {
                PageAction::Report(PageResult::Round(Box::new(record)))
            }
            Some(Finished::Puzzle(record)) => PageAction::Report(PageResult::Puzzle(record.id)),
            None => PageAction::None,
        }
    }
}

impl PageLogic for RecordsPage {
    fn keymap(&self, session: &Session) -> Keymap<PageCommand> {
        let selected = self.result(session);
        let mut keymap = Keymap::new();
        match &selected {
            Some(Finished::Round(record)) if record.has_guess() => {
                keymap.bind(keys::START.named(Language::key_review), PageCommand::Accept);
            }
            Some(Finished::Puzzle(_)) => {
                keymap.bind(
                    keys::START.named(Language::key_solution),
                    PageCommand::Accept,
                );
            }
            _ => {}
        }
        keymap.bind(keys::BACK, PageCommand::Close);
        let next = Direction::Forward.next_among(&RecordsSection::ALL, self.section);
        let next = keys::SECTION.named(next.title()).at(Placement::Favoured);
        keymap.bind_each(next, PageCommand::Section);
        if selected.is_some() {
            keymap.bind_each(keys::CHOOSE, PageCommand::Move);
            keymap.bind_each(keys::SCROLL, PageCommand::Move);
        }
        if self.section == RecordsSection::Statistics && self.rule_sets(session).len() > 1 {
            let other_rules = keys::CHOOSE
                .on(&[Key::Left, Key::Right])
                .named(Language::key_other_rules);
            keymap.bind_each(other_rules, PageCommand::Step);
        }
        keymap.bind(keys::STATS.unlisted(), PageCommand::Close);
        keymap
    }

    fn run(&mut self, command: PageCommand, session: &mut Session) -> Result<PageAction, Notice> {
        match command {
            PageCommand::Accept => return Ok(self.open_selected(session)),
            PageCommand::AcceptRow(row) => {
                self.selected = row;
                return Ok(self.open_selected(session));
            }
            PageCommand::AcceptDay(day) => return Ok(PageAction::Report(PageResult::Day(day))),
            PageCommand::Section(direction) => {
                self.section = direction.next_among(&RecordsSection::ALL, self.section);
                self.selected = 0;
            }
            PageCommand::Step(direction) => {
                self.rules = direction.next_among(&self.rule_sets(session), self.rules)
            }
            PageCommand::Move(motion) => {
                let history = session.history.as_ref();
                let games = history.map_or(0, |history| self.section.len(history));
                self.selected = motion.apply(self.selected, games, session.viewport.page);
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
        let history = session.history.as_ref()?;
        match self.section {
            RecordsSection::Statistics => None,
            RecordsSection::Rounds => history.get(self.selected).map(Finished::Round),
            RecordsSection::Puzzles => history.puzzles.get(self.selected).map(Finished::Puzzle),
        }
    }

    fn questions(&self, _: &Session) -> Vec<Question> {
        vec![Question::BestGuess(self.opening(), None)]
    }
}
