//! `bullcow review`.

use serde::Serialize;

use super::{Context, Failure, print, print_json, stats};
use crate::{
    config::Config,
    game::{GuessError, Limit, Round},
    solver::{Review, Turn},
    text::{Language, bar},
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
    ruled_out_by: Option<usize>,
}

/// With no `secret`, the player's last finished round.
pub fn run(
    context: Context,
    secret: Option<&str>,
    guesses: &[String],
    json: bool,
) -> Result<(), Failure> {
    let Context { config, lang } = context;
    let round = match secret {
        Some(secret) => on_paper(context, secret, guesses)?,
        None => {
            stats::history(lang)?
                .last()
                .ok_or_else(|| Failure::Failed(lang.nothing_to_review().into()))?
                .round
        }
    };
    let review = Review::complete(&round);
    if !json {
        return Ok(print(text(config, lang, &review))?);
    }
    let row = |turn: &Turn| Row {
        guess: turn.clue.guess.to_string(),
        score: turn.clue.score.to_string(),
        left: turn.left,
        best: turn.best.to_string(),
        mistake: turn.mistake,
        luck: turn.luck(),
        exact: turn.exact,
        ruled_out_by: turn.ruled_out.map(|verdict| verdict.row),
    };
    Ok(print_json(&Report {
        par: review.par(),
        turns: review.turns.iter().map(row).collect(),
    })?)
}

fn on_paper(context: Context, secret: &str, guesses: &[String]) -> Result<Round, Failure> {
    let Context { config, lang } = context;
    // A round on paper may have gone on past the limit that is set here.
    let limit = if config.limit.guesses() >= Some(guesses.len()) {
        config.limit
    } else {
        Limit::UNLIMITED
    };
    let mut round = Round::unchecked(config.rules, limit, context.code(secret)?);
    for text in guesses {
        round
            .guess(context.code(text)?)
            .map_err(|error| match error {
                GuessError::Over => context.refuse(text, lang.review_after_end(round.secret())),
                _ => context.refuse(text, lang.refusal(config.rules, error)),
            })?;
    }
    Ok(round)
}

pub fn text(config: Config, lang: Language, review: &Review) -> String {
    let mut lines = vec![lang.review_meaning().to_owned()];
    for (number, turn) in (1..).zip(&review.turns) {
        let [mistake, luck] = turn.figures();
        let played = format!(
            "{number}. {} {}",
            turn.clue.guess,
            config.notation.show(lang, turn.clue.score)
        );
        lines.push(lang.line_turn(played, turn.left, turn.best, mistake, luck));
        let cost = bar(
            (turn.mistake * 100.0).round() as usize,
            100,
            10,
            config.ascii,
        );
        lines.push(
            format!("   {} {cost}", lang.verdict(config.notation, turn))
                .trim_end()
                .into(),
        );
    }
    lines.push(lang.review_sum(review));
    lines.extend((!review.is_exact()).then(|| lang.review_estimates().into()));
    lines.join("\n")
}
