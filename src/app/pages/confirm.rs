//! A question before something that cannot be undone, such as giving up or taking help.

use super::page::{PageAction, PageCommand, PageLogic, PageResult};
use crate::{
    app::{
        input::Key,
        keymap::Keymap,
        keys::{self, Words},
        notice::Notice,
        session::Session,
    },
    record::{Help, History, Record},
    text::Language,
};

#[derive(Debug)]
pub struct Confirm {
    /// Whether Enter answers yes. It starts on no, since Enter is pressed all the time in play.
    pub is_on_yes: bool,
    question: Words,
    stake: Option<Stake>,
}

/// What a yes would do to a round.
#[derive(Debug)]
struct Stake {
    record: Record,
    cost: Cost,
}

#[derive(Clone, Copy, Debug)]
enum Cost {
    Loss,
    Practice,
    Help,
}

impl Confirm {
    pub fn new(question: Words) -> Self {
        Self {
            is_on_yes: false,
            question,
            stake: None,
        }
    }

    /// Makes a question whose yes loses the round `record`.
    pub fn giving_up(question: Words, record: &Record) -> Self {
        Self::new(question).costing(Cost::Loss, record)
    }

    /// Makes a question whose yes turns the round `record` into practice.
    pub fn becoming_practice(question: Words, record: &Record) -> Self {
        Self::new(question).costing(Cost::Practice, record)
    }

    /// Makes a question whose yes gives help in the game `record`. Only the first has a cost.
    pub fn helping(question: Words, record: &Record) -> Self {
        match record.help {
            Help::Unaided => Self::new(question).costing(Cost::Help, record),
            Help::Assisted | Help::Practice => Self::new(question),
        }
    }

    /// Returns the question, with what a yes would cost.
    pub fn text(&self, session: &Session) -> String {
        let lang = session.lang;
        let mut sentences = vec![(self.question)(lang).to_owned()];
        if let Some(stake) = &self.stake {
            sentences.extend(stake.describe(session.history.as_ref(), lang));
        }
        lang.sentences(sentences)
    }

    /// Practice is not counted, so it has nothing to lose.
    fn costing(mut self, cost: Cost, record: &Record) -> Self {
        if record.help != Help::Practice {
            self.stake = Some(Stake {
                record: record.clone(),
                cost,
            });
        }
        self
    }
}

impl Stake {
    fn describe(&self, history: Option<&History>, lang: Language) -> Vec<String> {
        let rules = self.record.round.rules();
        let wins = history.map_or(0, |history| history.stats.of(rules).streak);
        let mut sentences = vec![match self.cost {
            // Help ends no streak.
            Cost::Help if self.record.is_daily() => {
                return vec![lang.daily_counts_as_helped().into()];
            }
            Cost::Help => return vec![lang.counts_as_helped().into()],
            Cost::Loss if wins > 0 => lang.ends_streak(wins),
            Cost::Loss => lang.counts_as_loss().into(),
            Cost::Practice => lang.becomes_practice().into(),
        }];
        if let Some(date) = self.record.daily_date()
            && !self.record.is_late
            && let Some(history) = history
        {
            let days = history.dailies.streak(date);
            if days > 0 {
                sentences.push(lang.ends_daily_streak(days));
            }
        }
        sentences
    }
}

impl PageLogic for Confirm {
    fn keymap(&self, _: &Session) -> Keymap<PageCommand> {
        let choose = keys::CHOOSE.on(&[Key::Left, Key::Right, Key::Up, Key::Down, Key::Tab]);
        let chosen = if self.is_on_yes {
            PageCommand::Accept
        } else {
            PageCommand::Close
        };
        let mut keymap = Keymap::new();
        keymap.bind(keys::YES, PageCommand::Accept);
        keymap.bind(keys::NO, PageCommand::Close);
        keymap.bind_each(choose, PageCommand::Step);
        keymap.bind(keys::START.unlisted(), chosen);
        keymap
    }

    fn run(&mut self, command: PageCommand, _: &mut Session) -> Result<PageAction, Notice> {
        match command {
            PageCommand::Accept => return Ok(PageAction::Finish(PageResult::Yes)),
            PageCommand::Step(_) => self.is_on_yes = !self.is_on_yes,
            _ => {}
        }
        Ok(PageAction::None)
    }
}
