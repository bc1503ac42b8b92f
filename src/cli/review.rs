//! `bullcow review`: what each guess of a round cost, and how lucky it was.

use std::collections::BTreeSet;

use serde::Serialize;

use super::{
    context::Context,
    failure::Failure,
    output::{print, print_json},
    stats,
};
use crate::{
    game::{GuessError, Limit, Round},
    record::Record,
    solver::{Review, Turn},
    text::Language,
};

/// The JSON of a review.
#[derive(Serialize)]
struct Report {
    par: f64,
    turns: Vec<TurnReport>,
}

#[derive(Serialize)]
struct TurnReport {
    guess: String,
    score: String,
    left: usize,
    best: String,
    mistake: f64,
    luck: f64,
    exact: bool,
    ruled_out_by: Option<usize>,
}

impl TurnReport {
    fn new(turn: &Turn) -> Self {
        Self {
            guess: turn.clue.guess.to_string(),
            score: turn.clue.score.to_string(),
            left: turn.left,
            best: turn.best.to_string(),
            mistake: turn.mistake,
            luck: turn.luck(),
            exact: turn.exact,
            ruled_out_by: turn.ruled_out.map(|verdict| verdict.row),
        }
    }
}

/// Reviews the given round or, with no `secret`, the player's last finished one.
pub fn run(
    context: Context,
    secret: Option<&str>,
    guesses: &[String],
    json: bool,
) -> Result<(), Failure> {
    let (round, hinted) = match secret {
        Some(secret) => (round_on_paper(context, secret, guesses)?, BTreeSet::new()),
        None => {
            let record = last_round(context.lang)?;
            (record.round, record.hinted)
        }
    };
    let review = Review::complete(&round);
    if json {
        print_json(&Report {
            par: review.par(),
            turns: review.turns.iter().map(TurnReport::new).collect(),
        })?;
    } else {
        print(text(context, &review, &hinted))?;
    }
    Ok(())
}

fn last_round(lang: Language) -> Result<Record, Failure> {
    match stats::history(lang)?.last() {
        Some(record) => Ok(record),
        None => Err(Failure::Failed(lang.nothing_to_review().into())),
    }
}

/// Replays a round that was played elsewhere.
fn round_on_paper(context: Context, secret: &str, guesses: &[String]) -> Result<Round, Failure> {
    let Context { config, lang } = context;
    // It may have gone on past the limit that is set here.
    let limit = match config.limit.guesses() {
        Some(most) if guesses.len() <= most => config.limit,
        _ => Limit::UNLIMITED,
    };
    let mut round = Round::unchecked(config.rules, limit, context.code(secret)?);
    for text in guesses {
        if let Err(error) = round.guess(context.code(text)?) {
            let reason = match error {
                GuessError::Over => lang.review_after_end(round.secret()),
                _ => lang.refusal(config.rules, error),
            };
            return Err(context.refuse(text, reason));
        }
    }
    Ok(round)
}

/// Puts a review in words: two lines for each turn, and then the figures of the whole round.
pub fn text(context: Context, review: &Review, hinted: &BTreeSet<usize>) -> String {
    let lang = context.lang;
    let mut lines = Vec::new();
    for (number, turn) in (1..).zip(&review.turns) {
        lines.push(figures_line(context, number, turn));
        lines.push(verdict_line(context, turn, hinted.contains(&number)));
    }
    lines.extend(lang.review_figures(review));
    if !review.is_exact() {
        lines.push(lang.review_estimates().into());
    }
    lines.join("\n")
}

fn figures_line(context: Context, number: usize, turn: &Turn) -> String {
    let played = format!("{number}. {}", context.clue(turn.clue));
    let [mistake, luck] = turn.figures();
    context
        .lang
        .line_turn(played, turn.left, turn.best, mistake, luck)
}

fn verdict_line(context: Context, turn: &Turn, was_hinted: bool) -> String {
    let lang = context.lang;
    let mut sentences = vec![lang.verdict(turn)];
    if was_hinted {
        sentences.push(lang.verdict_hinted().into());
    }
    format!("   {}", lang.sentences(sentences))
}
