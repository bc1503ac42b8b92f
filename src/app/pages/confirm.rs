//! A question before something that cannot be undone.

use super::Page;
use crate::app::{
    keys::{Words, bind},
    layer::*,
};

#[derive(Debug)]
pub struct Confirm {
    pub question: Words,
    action: Option<Action>,
}

pub fn confirm(question: Words, action: Action) -> Response {
    open(Page::Confirm(Confirm { question, action: Some(action) }))
}

impl Layer for Confirm {
    fn keys(&self, _: &Context) -> Vec<Binding> {
        vec![
            bind(Command::Submit, &[Key::Enter, Key::Char('y')], Language::key_yes),
            bind(Command::Back, &[Key::Esc, Key::Char('n')], Language::key_no),
        ]
    }

    fn run(&mut self, _: Command, _: Key, _: &mut Context) -> Response {
        Ok(self.action.take())
    }
}
