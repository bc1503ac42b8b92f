//! A friend types the secret.

use crate::{
    app::{Entry, layer::*},
    game::Rules,
};

#[derive(Debug)]
pub struct Secret {
    pub entry: Entry,
    rules: Rules,
}

impl Secret {
    pub fn new(rules: Rules) -> Self {
        Self { entry: Entry::new(rules), rules }
    }
}

impl Layer for Secret {
    fn keys(&self, _: &Context) -> Vec<Binding> {
        vec![keys::START, keys::BACK, keys::TYPE, keys::MOVE.hidden(), keys::TURN.hidden(), keys::ERASE]
    }

    fn run(&mut self, command: Command, key: Key, cx: &mut Context) -> Response {
        let refusal = |error| Notice::BadSecret(self.rules, error);
        if command != Command::Submit {
            return self.entry.edit(key).map(|()| None).map_err(refusal);
        }
        let secret = self.entry.code().map_err(refusal)?;
        cx.notices.add(Notice::Plain(Language::secret_set));
        Ok(Some(Action::Deal(secret)))
    }

    fn paste(&mut self, text: &str, _: &Context) -> Result<(), Notice> {
        self.entry.paste(text).map_err(|error| Notice::BadSecret(self.rules, error))
    }
}
