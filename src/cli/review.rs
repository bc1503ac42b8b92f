//! `bullcow review`.

use std::io;

use serde::Serialize;

use super::{Context, Failure, print, print_json};
use crate::{
    game::{GuessError, Limit, Round},
    solver::{Budget, Review, Turn},
    text::bar,
};

#[derive(Serialize)]
struct Report {
    par: f64,
    turns: Vec<Row>,
}

#[derive(Serialize)]
struct Row {
    guess: String,
    score: String,
    left: usize,
    best: String,
    mistake: f64,
    luck: f64,
    exact: bool,
}

pub fn run(context: Context, secret: &str, guesses: &[String], json: bool) -> Result<(), Failure> {
    let Context { config, say } = context;
    let mut round = Round::unchecked(config.rules, Limit::UNLIMITED, context.code(secret)?);
    for text in guesses {
        round.guess(context.code(text)?).map_err(|error| match error {
            GuessError::Over => context.refuse(text, say.review_after_end(round.secret())),
            _ => context.refuse(text, say.refusal(config.rules, error)),
        })?;
    }
    if !json {
        return Ok(show(context, &round)?);
    }
    let review = Review::complete(&round);
    let row = |turn: &Turn| Row {
        guess: turn.clue.guess.to_string(),
        score: turn.clue.score.to_string(),
        left: turn.left,
        best: turn.best.to_string(),
        mistake: turn.mistake,
        luck: turn.luck(),
        exact: turn.exact,
    };
    Ok(print_json(&Report { par: review.par(), turns: review.turns.iter().map(row).collect() })?)
}

/// Prints each row as soon as it is worked out.
pub fn show(Context { config, say }: Context, round: &Round) -> io::Result<()> {
    let mut review = Review::of(round);
    print(say.review_meaning())?;
    while let Some(turn) = review.advance(&Budget::unlimited()) {
        let [mistake, luck] = turn.figures();
        let played =
            format!("{}. {} {}", review.turns.len(), turn.clue.guess, config.notation.show(say, turn.clue.score));
        print(say.line_turn(played, turn.left, turn.best, mistake, luck))?;
        let cost = bar((turn.mistake * 100.0).round() as usize, 100, 10, config.ascii);
        print(format!("   {} {cost}", say.verdict(&turn)).trim_end())?;
    }
    say.review_summary(&review).into_iter().try_for_each(print)
}
