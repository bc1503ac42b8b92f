//! The command line: arguments, the exit status, line mode and one file for each subcommand.

mod args;
mod config;
mod line;
mod play;
mod puzzle;
mod review;
mod score;
mod sheet;
mod solve;
mod stats;
mod usage;

use std::{
    env,
    ffi::OsString,
    fmt::Display,
    io::{self, IsTerminal, Write},
    path::PathBuf,
    process::ExitCode,
};

use crate::{
    app::{modes::Part, pages::Kind},
    config::{Config, ConfigError, Loaded, Setting, Source},
    game::{Clue, Code},
    text::{Language, printable},
};
use args::{Args, Job, Start};

/// Why a job was not done.
#[derive(Debug)]
enum Failure {
    /// Bad arguments, clues or config: status 2.
    Refused(String),
    Failed(String),
    Io(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

/// The settings in force, and the language that they come to.
#[derive(Clone, Copy)]
struct Context {
    config: Config,
    lang: Language,
}

/// Runs the `bullcow` program on this process's arguments and standard streams.
pub fn run() -> ExitCode {
    crate::os::survive_the_file_size_limit();
    let words = args::join_switches(env::args_os());
    let parsed = Args::read(&words);
    let source = parsed
        .as_ref()
        .map_or_else(|_| guess_source(&words), |(_, source)| source.clone());
    let loaded = source.load();
    let lang = source.language(&loaded);
    let outcome = match parsed {
        Ok((args, _)) => dispatch(args, source, loaded, lang),
        Err(error) if error.use_stderr() => Err(Failure::Refused(usage::refusal(&error, lang))),
        Err(_) => print_help(&words, lang),
    };
    let (status, message) = match outcome {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Err(Failure::Refused(message)) => (2, message),
        Err(Failure::Failed(message)) => (1, message),
        Err(Failure::Io(error)) => (1, lang.io_failed(lang.cause(&error))),
    };
    tell(format!("bullcow: {message}"));
    keep_the_window_open(lang);
    ExitCode::from(status)
}

/// After a double-click the window closes with the program, and would take its last words with it.
fn keep_the_window_open(lang: Language) {
    if crate::os::owns_its_window() && io::stdin().is_terminal() {
        tell(lang.enter_closes());
        let _ = io::stdin().read_line(&mut String::new());
    }
}

/// Looks the flags up by hand, to choose the language for arguments that did not parse.
fn guess_source(words: &[OsString]) -> Source {
    let words: Vec<_> = words.iter().map(|word| word.to_string_lossy()).collect();
    let value = |flag| {
        words
            .iter()
            .flat_map(|word| word.splitn(2, '='))
            .skip_while(|&word| word != flag)
            .nth(1)
    };
    let language = Setting::named("language").zip(value("--language").map(String::from));
    Source {
        file: value("--config").map(PathBuf::from),
        flags: Vec::from_iter(language),
    }
}

/// clap words the help as it parses, so it is asked again now that the language is known.
fn print_help(words: &[OsString], lang: Language) -> Result<(), Failure> {
    let help = usage::command(lang).try_get_matches_from(words).err();
    Ok(help.map_or(Ok(()), |help| write!(io::stdout(), "{help}"))?)
}

fn dispatch(
    args: Args,
    source: Source,
    loaded: Result<Loaded, ConfigError>,
    lang: Language,
) -> Result<(), Failure> {
    let Loaded {
        config,
        file,
        passed_over,
    } = match (loaded, &args.job) {
        (Ok(loaded), _) => loaded,
        // These two need no settings, and the first is a way out of a broken file.
        (Err(_), Some(Job::Config { init: true } | Job::Completions { .. })) => Loaded::default(),
        (Err(error), _) => return Err(Failure::Refused(error.describe(lang))),
    };
    let context = Context { config, lang };

    passed_over
        .iter()
        .for_each(|file| tell(file.describe(lang)));
    let play = |kind, plain: bool| {
        play::run(
            context,
            &Start {
                plain: plain || args.start.plain,
                ..args.start.clone()
            },
            kind,
            source,
            passed_over,
        )
    };
    match args.job {
        None => play(None, false),
        Some(_) if let Some(flag) = args.start.particular_game() => {
            Err(Failure::Refused(lang.args_only_for_play(flag)))
        }
        Some(Job::Crack { plain }) => play(Some(Kind::Crack), plain),
        Some(Job::Lesson { part: None }) => play(Some(Kind::Lesson(Part::Title)), false),
        Some(Job::Lesson { part: Some(number) }) => {
            match Part::NUMBERED.get(number.wrapping_sub(1)) {
                Some(&part) => play(Some(Kind::Lesson(part)), false),
                None => Err(Failure::Refused(
                    lang.no_such_part(number, Part::NUMBERED.len()),
                )),
            }
        }
        Some(Job::Duel {
            opponent,
            their_secret,
            plain,
        }) => {
            let secret = their_secret.map(|text| context.code(&text)).transpose()?;
            play(Some(Kind::Duel { opponent, secret }), plain)
        }
        Some(Job::Puzzle(request)) => match request.sheet {
            Some(count) => sheet::print(context, request.level, count.into()),
            None if request.json => puzzle::print_one(context, request.level),
            None => play(Some(Kind::Puzzle(request.level)), request.plain),
        },
        Some(Job::Review {
            hidden,
            guesses,
            json,
        }) => review::run(context, hidden.as_deref(), &guesses, json),
        Some(Job::Stats { json }) => stats::run(context, json),
        Some(Job::Score {
            hidden: Some(secret),
            guess: Some(guess),
        }) => score::one(context, &secret, &guess),
        Some(Job::Score { .. }) => score::each_line(context),
        Some(Job::Solve(request)) => solve::run(context, &request),
        Some(Job::Config { init: false }) => config::show(context, file.as_deref()),
        Some(Job::Config { init: true }) => config::init(lang),
        Some(Job::Completions { shell }) => {
            // Straight to a closed pipe, the generator would panic.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut usage::command(lang), "bullcow", &mut script);
            Ok(io::stdout().write_all(&script)?)
        }
    }
}

impl Context {
    /// Reads an argument as a code under the rules in force.
    fn code(self, text: &str) -> Result<Code, Failure> {
        self.config
            .rules
            .parse(text)
            .map_err(|error| self.refuse(text, self.lang.refusal(self.config.rules, error)))
    }

    /// Such as `5346 1A2B`.
    fn clue(self, clue: Clue) -> String {
        format!(
            "{} {}",
            clue.guess,
            self.config.notation.show(self.lang, clue.score)
        )
    }

    fn refuse(self, argument: &str, reason: impl Display) -> Failure {
        Failure::Refused(self.lang.bad_argument(printable(argument), reason))
    }
}

/// A result, on standard output. `println!` would panic on a closed pipe.
fn print(line: impl Display) -> io::Result<()> {
    writeln!(io::stdout(), "{line}")
}

fn print_json(report: &impl serde::Serialize) -> io::Result<()> {
    print(serde_json::to_string(report)?)
}

/// A refusal or a notice, on standard error.
fn tell(line: impl Display) {
    let _ = writeln!(io::stderr(), "{line}");
}
