//! A pencil mark that waits for its digit.

use crate::{app::layer::*, record::Mark};

#[derive(Debug)]
pub struct Marking(pub Mark);

impl Layer for Marking {
    fn keys(&self, _: &Context) -> Vec<Binding> {
        vec![keys::TYPE, keys::BACK, keys::CLOSE]
    }

    fn run(&mut self, _: Command, key: Key, _: &mut Context) -> Response {
        Ok(Some(if let Key::Digit(digit) = key { Action::Mark(digit, self.0) } else { Action::Close }))
    }
}
