//! The pair of codes with which the rules are explained.

use super::{Clue, Code};

pub(crate) struct Example {
    pub secret: Code,
    pub clue: Clue,
}

impl Example {
    pub fn new() -> Self {
        let [secret, guess] = [[5, 2, 3, 4], [5, 3, 4, 6]].map(|digits| Code::from_fn(4, |place| digits[place]));
        Self { secret, clue: Clue::of(secret, guess) }
    }
}
