//! A question before something that cannot be undone, such as giving up or taking help.

use super::logic::{PageAction, PageCommand, PageLogic, PageResult};
use crate::{
    app::{
        input::{Direction, Key, Keymap, Shortcut, Words, keys},
        session::{Notice, Session},
    },
    record::{Help, History, Record, SHORTEST_STREAK},
    text::Language,
};

#[derive(Debug)]
pub struct Confirm {
    /// The answer that Enter gives. There is none at first, since Enter may have opened the question.
    pub chosen: Option<Reply>,
    question: Words,
    /// The keys that answer no.
    no: Shortcut,
    stake: Option<Stake>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    Yes,
    No,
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
            chosen: None,
            question,
            no: keys::NO,
            stake: None,
        }
    }

    /// Makes the question before leaving a game. Esc opens it, and so does not answer it.
    pub fn leaving() -> Self {
        Self {
            no: keys::NO.on(&[Key::Char('n')]),
            ..Self::new(Language::ask_leave)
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
            Cost::Loss if wins >= SHORTEST_STREAK => lang.ends_streak(wins),
            Cost::Loss => lang.counts_as_loss().into(),
            Cost::Practice => lang.becomes_practice().into(),
        }];
        if let Some(date) = self.record.daily_date()
            && !self.record.is_late
            && let Some(history) = history
        {
            let days = history.dailies.streak(date);
            if days >= SHORTEST_STREAK {
                sentences.push(lang.ends_daily_streak(days));
            }
        }
        sentences
    }
}

impl PageLogic for Confirm {
    fn keymap(&self, _: &Session) -> Keymap<PageCommand> {
        let choose = keys::CHOOSE.on(&[Key::Left, Key::Right, Key::Up, Key::Down, Key::Tab]);
        let take = keys::START.on(&[Key::Enter, Key::PageUp]).unlisted();
        let mut keymap = Keymap::new();
        keymap.bind(keys::YES, PageCommand::Accept);
        keymap.bind(self.no, PageCommand::Close);
        // There are two answers, so either way leads to the other.
        keymap.bind(keys::CLICKER_DOWN, PageCommand::Step(Direction::Backward));
        keymap.bind_each(choose, PageCommand::Step);
        match self.chosen {
            Some(Reply::Yes) => keymap.bind(take, PageCommand::Accept),
            Some(Reply::No) => keymap.bind(take, PageCommand::Close),
            None => {
                keymap.refuse(keys::START, Language::answer_yes_or_no);
                keymap.refuse(keys::CLICKER_UP, Language::answer_by_clicker);
            }
        }
        keymap.refuse(keys::BACK, Language::answer_yes_or_no);
        keymap
    }

    fn run(&mut self, command: PageCommand, _: &mut Session) -> Result<PageAction, Notice> {
        match command {
            PageCommand::Accept => return Ok(PageAction::Finish(PageResult::Yes)),
            PageCommand::Step(direction) => {
                self.chosen = match (self.chosen, direction) {
                    (Some(Reply::No), _) | (None, Direction::Backward) => Some(Reply::Yes),
                    (Some(Reply::Yes), _) | (None, Direction::Forward) => Some(Reply::No),
                };
            }
            _ => {}
        }
        Ok(PageAction::None)
    }
}
