//! Line mode: the same games as prompts and lines, with no escape codes.

mod input;

use std::io;

use super::{Context, print, tell};
use crate::game::{Example, GuessError, Round};
use input::{Input, word};

pub fn play(context: Context, mut round: Round) -> io::Result<()> {
    let Context { config, say } = context;
    let mut input = Input::new(say);
    introduce(context, &round);
    while round.outcome().is_none() {
        let Some(line) = input.ask(&say.guess_number(round.clues().len() + 1, round.limit()))? else { break };
        match word(&line).as_str() {
            "q" | "quit" | "exit" => break,
            "?" | "help" => {
                let Example { secret, clue } = Example::new();
                introduce(context, &round);
                tell(say.rules_example(secret, clue.guess, config.notation.show(say, clue.score)));
            }
            "g" | "give up" => {
                if input.confirm(say.ask_give_up())? {
                    round.give_up();
                }
            }
            _ => match round
                .rules()
                .parse(&line)
                .map_err(GuessError::from)
                .and_then(|guess| Ok((guess, round.guess(guess)?)))
            {
                Ok((guess, score)) => print(format!("{guess} {}", config.notation.show(say, score)))?,
                Err(error) => tell(say.refusal(round.rules(), error)),
            },
        }
    }
    say.ending(&round).map_or(Ok(()), print)
}

fn introduce(Context { config, say }: Context, round: &Round) {
    let [bull, cow] = config.notation.names(say);
    tell(say.rules_goal(say.rules_and_limit(round.rules(), round.limit())));
    tell(say.line_legend(bull, say.bull_meaning(), cow, say.cow_meaning()));
    tell(say.line_commands());
}
