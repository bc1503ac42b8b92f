//! One game of the pupil's program against one secret.

use std::{process::ExitStatus, sync::atomic::AtomicBool};

use super::program::{Heard, Program};
use crate::{
    config::Config,
    game::{Clue, Code, CodeError},
    text::Language,
};

/// Without a guess limit, a game still ends after so many guesses.
const MOST_GUESSES: usize = 1000;

pub struct Game {
    pub secret: Code,
    pub clues: Vec<Clue>,
    pub loss: Option<Loss>,
}

pub enum Loss {
    IllegalGuess(Vec<u8>, CodeError),
    /// It ended with success, and wrote this to its standard error.
    Exit(String),
    /// It ended with a failure, and wrote this to its standard error.
    Crash(ExitStatus, String),
    Limit,
    /// It printed this, and no guess.
    Timeout(String),
}

impl Game {
    pub fn play(
        mut program: Program,
        config: Config,
        secret: Code,
        must_stop: &AtomicBool,
    ) -> Self {
        let rules = config.rules;
        let limit = config.limit.guesses().unwrap_or(MOST_GUESSES);
        let mut clues = Vec::new();
        let loss = loop {
            if clues.len() == limit {
                break Some(Loss::Limit);
            }
            let digits = match program.next_guess(rules.length(), must_stop) {
                Heard::Digits(digits) => digits,
                Heard::Nothing(output) => break Some(Loss::Timeout(output)),
                Heard::End => match program.last_words() {
                    (errors, None) => break Some(Loss::Exit(errors)),
                    (errors, Some(status)) => break Some(Loss::Crash(status, errors)),
                },
            };
            let clue = match rules.code(&digits) {
                Ok(guess) => Clue::of(secret, guess),
                Err(error) => break Some(Loss::IllegalGuess(digits, error)),
            };
            clues.push(clue);
            // A program must get the same reply on a computer of any language.
            program.reply(&config.notation.show(Language::En, clue.score));
            if clue.score.wins(rules) {
                program.dismiss();
                break None;
            }
        };
        Self {
            secret,
            clues,
            loss,
        }
    }
}
