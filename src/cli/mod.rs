//! The command line: arguments, the exit status, line mode and one file for each subcommand.

mod args;
mod config;
mod line;
mod play;
mod review;
mod solve;
mod stats;
mod usage;

use std::{
    env,
    fmt::Display,
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use clap::{FromArgMatches, Parser};

use crate::{
    app::Kind,
    config::{Config, Loaded, load},
    game::{Code, Score},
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
    say: Language,
}

/// Runs the `bullcow` program on this process's arguments and standard streams.
pub fn run() -> ExitCode {
    crate::os::survive_the_file_size_limit();
    let mut say = Language::of_system();
    let (status, message) = match parse(&mut say).and_then(|args| args.map_or(Ok(()), |args| dispatch(args, &mut say)))
    {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        Err(Failure::Refused(message)) => (2, message),
        Err(Failure::Failed(message)) => (1, message),
        Err(Failure::Io(error)) => (1, say.io_failed(say.cause(&error))),
    };
    tell(format!("bullcow: {message}"));
    ExitCode::from(status)
}

/// `None` if the arguments asked only for help or the version.
fn parse(say: &mut Language) -> Result<Option<Args>, Failure> {
    if let Ok(args) = Args::try_parse() {
        return Ok(Some(args));
    }
    let configured = || load(flag_value("--config").map(PathBuf::from).as_deref()).ok()?.config.language;
    *say = flag_value("--language").and_then(|tag| args::language(&tag).ok()).or_else(configured).unwrap_or(*say);
    match usage::command(*say).try_get_matches().and_then(|matches| Args::from_arg_matches(&matches)) {
        Ok(args) => Ok(Some(args)),
        Err(error) if error.use_stderr() => Err(Failure::Refused(usage::refusal(&error, *say))),
        Err(help) => Ok(write!(io::stdout(), "{help}").map(|()| None)?),
    }
}

/// Looks a flag up by hand, to choose the language for arguments that did not parse.
fn flag_value(flag: &str) -> Option<String> {
    let words: Vec<String> = env::args_os().map(|word| word.to_string_lossy().into_owned()).collect();
    words.iter().flat_map(|word| word.splitn(2, '=')).skip_while(|&word| word != flag).nth(1).map(String::from)
}

fn dispatch(args: Args, say: &mut Language) -> Result<(), Failure> {
    *say = args.language.unwrap_or(*say);
    let Loaded { mut config, file, passed_over } = match (load(args.config.as_deref()), &args.job) {
        (Ok(loaded), _) => loaded,
        // These two need no settings, and the first is a way out of a broken file.
        (Err(_), Some(Job::Config { init: true } | Job::Completions { .. })) => Loaded::default(),
        (Err(error), _) => {
            return Err(Failure::Refused(error.describe(args.language.or(error.language()).unwrap_or(*say))));
        }
    };
    config.limit = args.guess_limit.unwrap_or(config.limit);
    config.language = args.language.or(config.language);
    config.classroom |= args.start.classroom;
    *say = config.language.unwrap_or(*say);
    let context = Context { config, say: *say };

    let notices: Vec<String> = passed_over.iter().map(|file| file.describe(*say)).collect();
    notices.iter().for_each(tell);
    match args.job {
        None => play::run(context, &Start { limited: args.guess_limit.is_some(), ..args.start }, None, notices),
        Some(_) if let Some(flag) = args.start.particular_game() => Err(Failure::Refused(say.args_only_for_play(flag))),
        Some(Job::Crack { plain, classroom }) => {
            let start =
                Start { plain: plain || args.start.plain, classroom: classroom || args.start.classroom, ..args.start };
            play::run(context, &start, Some(Kind::Crack), notices)
        }
        Some(Job::Lesson) => play::run(context, &args.start, Some(Kind::Lesson), notices),
        Some(Job::Review { hidden, guesses, json }) => review::run(context, &hidden, &guesses, json),
        Some(Job::Stats { json }) => Ok(stats::run(context, json)?),
        Some(Job::Score { hidden, guess }) => {
            let score = Score::of(context.code(&hidden)?, context.code(&guess)?);
            Ok(print(config.notation.show(*say, score))?)
        }
        Some(Job::Solve(request)) => solve::run(context, &request),
        Some(Job::Config { init: false }) => config::show(context, file.as_deref()),
        Some(Job::Config { init: true }) => config::init(*say),
        Some(Job::Completions { shell }) => {
            // Straight to a closed pipe, the generator would panic.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut usage::command(*say), "bullcow", &mut script);
            Ok(io::stdout().write_all(&script)?)
        }
    }
}

impl Context {
    /// Reads an argument as a code under the rules in force.
    fn code(self, text: &str) -> Result<Code, Failure> {
        self.config.rules.parse(text).map_err(|error| self.refuse(text, self.say.refusal(self.config.rules, error)))
    }

    fn refuse(self, argument: &str, reason: impl Display) -> Failure {
        Failure::Refused(self.say.bad_argument(printable(argument), reason))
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
