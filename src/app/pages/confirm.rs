//! A question before something that cannot be undone.

use super::Page;
use crate::{
    app::{
        keys::{Words, bind},
        layer::*,
    },
    record::{Help, Record},
};

#[derive(Debug)]
pub struct Confirm {
    /// What Enter answers.
    pub yes: bool,
    question: Words,
    action: Option<Action>,
    /// The round that would be lost, or become practice.
    stake: Option<Record>,
}

pub fn confirm(question: Words, action: Action) -> Response {
    // Esc and Enter are both pressed in play, so the two in a row must not lose a game that is not saved.
    let yes = !matches!(action, Action::Leave | Action::Quit);
    open(Page::Confirm(Confirm {
        yes,
        question,
        action: Some(action),
        stake: None,
    }))
}

impl Confirm {
    pub fn about(question: Words, action: Action, record: &Record) -> Self {
        Self {
            yes: true,
            question,
            action: Some(action),
            stake: Some(record.clone()),
        }
    }

    /// With any streak that a yes would end.
    pub fn question(&self, cx: &Context) -> String {
        let mut sentences = vec![(self.question)(cx.lang).to_owned()];
        if let Some((record, history)) = self
            .stake
            .as_ref()
            .filter(|record| record.help != Help::Practice)
            .zip(cx.history.as_ref())
        {
            let wins = history.stats.of(record.round.rules()).streak;
            let days = record
                .daily_date()
                .map_or(0, |date| history.daily_streak(date));
            sentences.push(match self.action {
                Some(Action::GiveUp | Action::Abandon) if wins > 0 => cx.lang.ends_streak(wins),
                Some(Action::GiveUp | Action::Abandon) => cx.lang.counts_as_loss().into(),
                _ => cx.lang.becomes_practice().into(),
            });
            sentences.extend((days > 0).then(|| cx.lang.ends_daily_streak(days)));
        }
        cx.lang.sentences(sentences)
    }
}

impl Layer for Confirm {
    fn keys(&self, _: &Context) -> Vec<Binding> {
        let (yes, no): (&[Key], &[Key]) = if self.yes {
            (&[Key::Enter, Key::Char('y')], &[Key::Esc, Key::Char('n')])
        } else {
            (&[Key::Char('y')], &[Key::Enter, Key::Esc, Key::Char('n')])
        };
        let choose = keys::CHOOSE.on(&[Key::Left, Key::Right, Key::Up, Key::Down, Key::Tab]);
        vec![
            bind(Command::Submit, yes, Language::key_yes),
            bind(Command::Back, no, Language::key_no),
            choose,
        ]
    }

    fn run(&mut self, command: Command, _: Key, _: &mut Context) -> Response {
        self.yes = !self.yes;
        Ok(self.action.take_if(|_| command == Command::Submit))
    }
}
