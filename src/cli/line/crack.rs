//! The computer guesses, a line at a time.

use std::io;

use super::input::{Input, word};
use crate::{
    app::{Crack, Stage},
    cli::{Context, print, tell},
    game::Score,
    solver::{Budget, Verdict},
};

pub fn crack(Context { config, say }: Context) -> io::Result<()> {
    let (mut input, mut crack) = (Input::new(say), Crack::new(config.rules));
    tell(say.crack_invitation(say.rules(config.rules)));
    tell(say.line_crack_commands());
    loop {
        if let Some(answer) = crack.question().and_then(|question| question.answer(&Budget::unlimited())) {
            crack.hear(answer);
            match &crack.stage {
                Stage::Asking(hint) if hint.is_estimate() => print(format!("{}  {}", hint.guess, say.reason(hint)))?,
                Stage::Asking(hint) => print(hint.guess)?,
                _ => print(say.contradiction())?,
            }
        }
        let prompt = match crack.stage {
            Stage::Found(secret) => return print(say.crack_found(crack.clues.len(), secret)),
            Stage::Asking(_) => say.crack_reply(),
            _ => say.the_secret(),
        };
        let Some(line) = input.ask(prompt)? else { return Ok(()) };
        match word(&line).as_str() {
            "q" | "quit" | "exit" => return Ok(()),
            "?" | "help" => tell(say.line_crack_commands()),
            "u" | "undo" if crack.clues.is_empty() => tell(say.line_nothing_to_undo()),
            "u" | "undo" => crack.undo(),
            _ if crack.guess().is_some() => match Score::parse(config.rules, &line) {
                Ok(score) => crack.score(score),
                Err(error) => tell(say.bad_reply(config.rules, error)),
            },
            _ => match config.rules.parse(&line) {
                Ok(secret) => {
                    Verdict::against(secret, &crack.clues)
                        .try_for_each(|verdict| print(say.wrongly_scored(config.notation, verdict)))?;
                    if !input.agrees(say.ask_mend())? {
                        return Ok(());
                    }
                    crack.mend(secret);
                }
                Err(error) => tell(say.refusal(config.rules, error)),
            },
        }
    }
}
