//! `bullcow judge`: a pupil's program guesses many secrets, and is told how it did.

mod game;
mod program;
mod report;

use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::iter::{IntoParallelRefIterator, ParallelIterator};

use super::{
    args::Judge, context::Context, failure::Failure, output::tell, progress::with_progress,
};
use crate::{
    game::{Code, Rules},
    os,
    text::printable,
};
use game::Game;
use program::Program;

const USUAL_GAMES: usize = 200;
/// A program that loses all of its first so many games is not run any more.
const TRIAL_GAMES: usize = 4;
const BAR_WIDTH: usize = 20;

pub fn run(context: Context, request: &Judge) -> Result<(), Failure> {
    let lang = context.lang;
    let mut secrets = shuffled_secrets(context.config.rules);
    if !request.all {
        secrets.truncate(request.games.map_or(USUAL_GAMES, usize::from));
    }
    let games = play_all(context, request, &secrets)?;
    if request.json {
        report::print_as_json(context, &games)?;
    } else {
        report::print_in_words(context, &games)?;
    }
    if games.len() < secrets.len() {
        tell(lang.judge_gave_up(games.len()));
    }
    match games.iter().filter(|game| game.loss.is_some()).count() {
        0 => Ok(()),
        lost => Err(Failure::Failed(lang.judge_lost(lost))),
    }
}

/// Returns all the secrets, in an order that is the same on every machine. The first few of them are
/// spread evenly over all, so that their mean is close to the true one.
fn shuffled_secrets(rules: Rules) -> Vec<Code> {
    /// This is 2^64 divided by the golden ratio.
    const STEP: u64 = 0x9E37_79B9_7F4A_7C15;

    let mut numbered: Vec<(u64, Code)> = (1..).zip(rules.codes()).collect();
    numbered.sort_by_key(|&(number, _)| number.wrapping_mul(STEP));
    numbered.into_iter().map(|(_, secret)| secret).collect()
}

/// Plays the secrets on all cores, and returns the games in their order.
fn play_all(context: Context, request: &Judge, secrets: &[Code]) -> Result<Vec<Game>, Failure> {
    let Context { config, lang } = context;
    let Some((name, arguments)) = request.program.split_first() else {
        return Err(Failure::Refused(lang.args_missing("<PROGRAM>")));
    };
    let must_stop = os::watch_over_children()?;
    let played = AtomicUsize::new(0);
    let play = |&secret: &Code| {
        let program = Program::start(name, arguments).map_err(|error| {
            Failure::Refused(
                lang.judge_not_started(printable(&name.to_string_lossy()), lang.cause(&error)),
            )
        })?;
        let game = Game::play(program, config, secret, &must_stop);
        if must_stop.load(Ordering::Relaxed) {
            return Err(Failure::Failed(lang.judge_stopped().into()));
        }
        played.fetch_add(1, Ordering::Relaxed);
        Ok(game)
    };
    let progress = |_seconds| {
        let played = played.load(Ordering::Relaxed);
        let bar = context.bar(played, secrets.len(), BAR_WIDTH);
        format!("|{bar:BAR_WIDTH$}| {played}/{}", secrets.len())
    };
    let play_each = |secrets: &[Code]| {
        secrets
            .par_iter()
            .map(play)
            .collect::<Result<Vec<Game>, Failure>>()
    };
    with_progress(progress, || {
        let (trial, rest) = secrets.split_at(TRIAL_GAMES.min(secrets.len()));
        let mut games = play_each(trial)?;
        if games.iter().any(|game| game.loss.is_none()) {
            games.extend(play_each(rest)?);
        }
        Ok(games)
    })
}
