//! A friend types the secret.

use crate::{
    app::{Entry, layer::*},
    game::{CodeError, Rules},
};

#[derive(Debug)]
pub struct Secret {
    pub entry: Entry,
    rules: Rules,
}

impl Secret {
    pub fn new(rules: Rules) -> Self {
        Self {
            entry: Entry::new(rules),
            rules,
        }
    }

    /// Nobody can mend digits that they cannot see, so they go.
    fn refuse(&mut self, error: CodeError) -> Notice {
        self.entry.clear();
        Notice::BadSecret(self.rules, error)
    }
}

impl Layer for Secret {
    fn keys(&self, _: &Context) -> Vec<Binding> {
        vec![
            keys::START,
            keys::BACK,
            keys::TYPE,
            keys::MOVE.hidden(),
            keys::TURN.hidden(),
            keys::ERASE,
        ]
    }

    fn run(&mut self, command: Command, key: Key, _: &mut Context) -> Response {
        if command != Command::Submit {
            let typed = self.entry.edit(key);
            // To refuse a digit as it is typed would tell which it is, and spill the rest into an empty entry.
            return match typed {
                Err(error @ (CodeError::NotADigit(_) | CodeError::TooLong(_))) => {
                    Err(self.refuse(error))
                }
                _ => Ok(None),
            };
        }
        let secret = self.entry.code().map_err(|error| self.refuse(error))?;
        Ok(Some(Action::Deal(secret)))
    }

    fn paste(&mut self, text: &str, _: &Context) -> Result<(), Notice> {
        self.entry.paste(text).map_err(|error| self.refuse(error))
    }

    fn point(&mut self, spot: Spot, _: &Context) {
        self.entry.point(spot);
    }
}
