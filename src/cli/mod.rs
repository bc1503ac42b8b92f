//! The command line: it reads the arguments, runs the job that they name and sets the exit status.

mod args;
mod clues;
mod config;
mod context;
mod failure;
mod flag_use;
mod judge;
mod line;
mod lines;
mod output;
mod pairs;
mod play;
mod progress;
mod puzzle;
mod raw_words;
mod review;
mod score;
mod sheet;
mod solve;
mod stats;
mod usage;

use std::{env, io, process::ExitCode};

use crate::{
    app::start::{CrackChoice, DuelChoice, Part, Start},
    config::{ConfigError, Loaded, PassedOver, Source},
    os,
    text::Language,
};
use args::{Args, Job};
use context::Context;
use failure::Failure;
use output::{keep_the_window_open, tell};

const STATUS_FAILED: u8 = 1;
const STATUS_REFUSED: u8 = 2;

/// Runs the `bullcow` program on this process's arguments and standard streams.
pub fn run() -> ExitCode {
    os::survive_the_file_size_limit();
    let words = raw_words::respell(env::args_os().collect());
    let parsed = Args::read(&words);
    let source = match &parsed {
        Ok((_, source)) => source.clone(),
        Err(_) => raw_words::guess_source(&words),
    };
    let loaded = source.load();
    let lang = source.language(&loaded);
    let outcome = match parsed {
        Ok((args, _)) => dispatch(&args, source, loaded, lang),
        Err(error) if error.use_stderr() => Err(Failure::Refused(usage::refusal(&error, lang))),
        // clap reports `--help` and `--version` as errors too.
        Err(_) => usage::print_help(&words, lang),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => report(failure, lang),
    }
}

/// Tells of a failure, and returns the exit status for it.
fn report(failure: Failure, lang: Language) -> ExitCode {
    let (status, message) = match failure {
        // The reader has all that it wants, as `head` does.
        Failure::Io(error) if error.kind() == io::ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Failure::Io(error) => (STATUS_FAILED, lang.io_failed(lang.cause(&error))),
        Failure::Failed(message) => (STATUS_FAILED, message),
        Failure::Refused(message) => (STATUS_REFUSED, message),
    };
    tell(format!("bullcow: {message}"));
    keep_the_window_open(lang);
    ExitCode::from(status)
}

/// Runs the job that `args` name.
fn dispatch(
    args: &Args,
    source: Source,
    loaded: Result<Loaded, ConfigError>,
    lang: Language,
) -> Result<(), Failure> {
    let loaded = match loaded {
        Ok(loaded) => loaded,
        Err(_) if !args.needs_settings() => Loaded::default(),
        Err(error) => return Err(Failure::Refused(error.describe(lang))),
    };
    if args.needs_settings() {
        for file in &loaded.passed_over {
            tell(file.describe(lang));
        }
    }
    if args.job.is_some()
        && let Some(flag) = args.start.particular_game()
    {
        return Err(Failure::Refused(lang.args_only_for_play(flag)));
    }
    if let Some(flag) = flag_use::first_unused(args, &source) {
        return Err(Failure::Refused(lang.args_unused(flag)));
    }
    let context = Context {
        config: loaded.config,
        lang,
    };
    match &args.job {
        Some(Job::Puzzle(request)) if let Some((paper, count)) = request.paper() => {
            sheet::run(context, request, paper, count)
        }
        Some(Job::Puzzle(request)) if request.json => {
            puzzle::print_one(context, puzzle::choice(context, request, &args.start)?)
        }
        None | Some(Job::Crack { .. } | Job::Duel { .. } | Job::Lesson { .. } | Job::Puzzle(_)) => {
            start_game(context, args, source, loaded.passed_over)
        }
        Some(Job::Review {
            secret,
            guesses,
            json,
        }) => review::run(context, secret.as_deref(), guesses, *json),
        Some(Job::Stats { json }) => stats::run(context, *json),
        Some(Job::Score {
            secret: Some(secret),
            guess: Some(guess),
            ..
        }) => score::one(context, secret, guess),
        Some(Job::Score {
            pairs: Some(count), ..
        }) => pairs::run(context, count.get()),
        Some(Job::Score { input, .. }) => score::each_line(context, input.as_deref()),
        Some(Job::Judge(request)) => judge::run(context, request),
        Some(Job::Solve(request)) => solve::run(context, request),
        Some(Job::Config { init: false }) => config::show(context, loaded.file.as_deref()),
        Some(Job::Config { init: true }) => config::init(lang),
        Some(Job::Completions { shell }) => usage::print_completions(*shell, lang),
    }
}

/// Plays the game that `args` ask for.
fn start_game(
    context: Context,
    args: &Args,
    source: Source,
    passed_over: Vec<PassedOver>,
) -> Result<(), Failure> {
    let game = match &args.job {
        Some(Job::Crack { .. }) if args.start.sets_rules => Start::Crack(CrackChoice::New),
        Some(Job::Crack { .. }) => Start::CRACK,
        Some(Job::Puzzle(request)) => Start::Puzzle(puzzle::choice(context, request, &args.start)?),
        Some(Job::Lesson { part }) => Start::Lesson(lesson_part(*part, context.lang)?),
        Some(Job::Duel {
            opponent,
            their_secret,
            ..
        }) => {
            let secret = their_secret
                .as_deref()
                .map(|text| context.code(text))
                .transpose()?;
            let choice = match *opponent {
                // A duel on the command line's own terms leaves any saved one alone.
                opponent if secret.is_some() || args.start.sets_rules => {
                    DuelChoice::New { opponent, secret }
                }
                Some(opponent) => DuelChoice::Against(opponent),
                None => DuelChoice::Latest,
            };
            Start::Duel(choice)
        }
        _ => play::chosen_game(context, &args.start)?,
    };
    play::run(context, &args.start, game, source, passed_over)
}

/// Finds the part of the lesson that `--part` names, counting from 1. Without it, that is the title.
fn lesson_part(number: Option<usize>, lang: Language) -> Result<Part, Failure> {
    let Some(number) = number else {
        return Ok(Part::Title);
    };
    number
        .checked_sub(1)
        .and_then(|index| Part::NUMBERED.get(index).copied())
        .ok_or_else(|| Failure::Refused(lang.no_such_part(number, Part::NUMBERED.len())))
}
