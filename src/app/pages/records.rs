//! The statistics, the daily calendar and the list of past rounds.

use super::{Page, ReviewPage};
use crate::{
    app::{Scroll, Situation, layer::*},
    game::Rules,
    record::Record,
};

#[derive(Debug)]
pub struct Records {
    /// The rule set that the figures are for.
    pub rules: Rules,
    /// Counted from the newest round.
    pub selected: usize,
    /// What a window shows that is too small for all of it.
    pub section: Section,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    Rounds,
    Histogram,
    Calendar,
}

impl Records {
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            selected: 0,
            section: Section::Rounds,
        }
    }

    /// The start of a round, whose best guess gives par.
    pub fn opening(&self) -> Situation {
        Situation {
            rules: self.rules,
            clues: Vec::new(),
        }
    }

    fn record(&self, cx: &Context) -> Option<Record> {
        cx.history.as_ref()?.get(self.selected)
    }

    fn rule_sets(&self, cx: &Context) -> Vec<Rules> {
        let mut all: Vec<Rules> = cx
            .history
            .iter()
            .flat_map(|history| history.stats.rule_sets())
            .chain([self.rules])
            .collect();
        all.sort();
        all.dedup();
        all
    }
}

impl Layer for Records {
    fn keys(&self, cx: &Context) -> Vec<Binding> {
        let mut bindings = vec![keys::BACK];
        if let Some(record) = self.record(cx) {
            let review = keys::START.named(Language::key_review);
            bindings.splice(0..0, (!record.round.clues().is_empty()).then_some(review));
            bindings.extend([
                keys::SCROLL_LINES.named(Language::key_choose),
                keys::SCROLL,
                keys::COPY,
            ]);
        }
        let other_rules = keys::CHOOSE
            .on(&[Key::Left, Key::Right])
            .named(Language::key_other_rules);
        bindings.extend((self.rule_sets(cx).len() > 1).then_some(other_rules));
        bindings.extend([keys::FOCUS.hidden(), keys::STATS.closing()]);
        bindings
    }

    fn run(&mut self, command: Command, key: Key, cx: &mut Context) -> Response {
        match (command, self.record(cx)) {
            (Command::Submit, Some(record)) => {
                return open(Page::Review(ReviewPage::new(record, None)));
            }
            (Command::Copy, Some(record)) => return Ok(Some(Action::copy(&record, cx))),
            (Command::Focus, _) => {
                let order = [Section::Rounds, Section::Histogram, Section::Calendar];
                self.section = order
                    [(self.section as usize + if key == Key::Tab { 1 } else { 2 }) % order.len()];
            }
            (Command::Choose, _) => {
                let all = self.rule_sets(cx);
                let here = all.binary_search(&self.rules).unwrap_or(0);
                self.rules =
                    all[(here + if key == Key::Right { 1 } else { all.len() - 1 }) % all.len()];
            }
            _ => {
                let rounds = cx.history.as_ref().map_or(0, |history| history.len());
                (self.section, self.selected) = (
                    Section::Rounds,
                    Scroll::select(self.selected, rounds, key, cx.viewport.page),
                );
            }
        }
        Ok(None)
    }

    fn point(&mut self, spot: Spot, _: &Context) {
        if let Spot::Row(age) = spot {
            self.selected = age;
        }
    }

    fn questions(&self, _: &Context) -> Vec<Question> {
        vec![Question::Hint(self.opening(), None)]
    }
}
