//! The command line's grammar. Its words are in `usage`.
//!
//! clap takes a doc comment for help text, and `usage` replaces all of that with the catalogue's.

use std::{error::Error, ffi::OsString, num::NonZeroUsize, path::PathBuf, time::Duration};

use clap::{
    Arg, ArgAction, Command, CommandFactory, FromArgMatches, Parser, Subcommand, ValueEnum,
    builder::PossibleValue,
};
use clap_complete::Shell;

use crate::{
    config::{Draft, Field, NotAllowed, SETTINGS, Setting, Source},
    record::Opponent,
    solver::{Level, Strategy},
    worksheet::Paper,
};

/// The arguments, less the flags for the settings.
#[derive(Default, Parser)]
#[command(
    name = "bullcow",
    bin_name = "bullcow",
    version,
    disable_help_subcommand = true
)]
pub struct Args {
    #[command(subcommand)]
    pub job: Option<Job>,
    #[command(flatten)]
    pub start: PlayFlags,
    #[arg(long, global = true, value_name = "FILE")]
    config: Option<PathBuf>,
    /// The name of the job, which is empty if there is none.
    #[arg(skip)]
    pub command_name: String,
}

impl Args {
    /// Reads the command line, the program's name included.
    pub fn read(words: &[OsString]) -> Result<(Self, Source), clap::Error> {
        // Building the grammar delays the first frame, and a plain start has nothing to read.
        if words.len() == 1 {
            return Ok((Self::default(), Source::default()));
        }
        let matches = grammar().try_get_matches_from(words)?;
        let mut args = Self::from_arg_matches(&matches)?;
        args.command_name = matches.subcommand_name().unwrap_or_default().into();
        let mut flags = Vec::new();
        for setting in &SETTINGS {
            if let Some(value) = matches.get_one::<String>(setting.name) {
                flags.push((setting, value.clone()));
            }
        }
        args.start.sets_rules = flags.iter().any(|(setting, _)| setting.is_rule);
        // `--plain` may stand before the command or after it.
        if args.job.as_ref().is_some_and(Job::is_plain) {
            args.start.plain = true;
        }
        let file = args.config.take();
        Ok((args, Source { file, flags }))
    }

    /// Whether the job needs the settings. `config --init` does not, so it is a way out of a broken
    /// file.
    pub fn needs_settings(&self) -> bool {
        !matches!(
            self.job,
            Some(Job::Config { init: true } | Job::Completions { .. })
        )
    }
}

/// Builds the whole grammar: [`Args`], and a flag for each setting.
pub fn grammar() -> Command {
    Args::command()
        .disable_help_flag(true)
        .disable_version_flag(true)
        .propagate_version(true)
        .mut_args(|arg| match arg.get_id().as_str() {
            // These bring rules of their own.
            "game" | "daily" => arg.conflicts_with_all(rule_names()),
            _ => arg,
        })
        .arg(global_flag("help", 'h', ArgAction::Help))
        .arg(global_flag("version", 'V', ArgAction::Version))
        .args(SETTINGS.iter().map(setting_flag))
}

fn rule_names() -> impl Iterator<Item = &'static str> {
    SETTINGS
        .iter()
        .filter(|setting| setting.is_rule)
        .map(|setting| setting.name)
}

/// Makes a flag in place of one of clap's own, whose words could not be replaced.
fn global_flag(name: &'static str, short: char, action: ArgAction) -> Arg {
    Arg::new(name)
        .long(name)
        .short(short)
        .action(action)
        .global(true)
}

pub fn setting_flag(setting: &'static Setting) -> Arg {
    let flag = Arg::new(setting.name)
        .long(setting.name.replace('_', "-"))
        .global(true)
        .value_parser(|value: &str| checked(setting, value));
    match (setting.field)(&mut Draft::default()) {
        // Without the `=`, a bare switch would swallow the command or the clue after it.
        Field::Switch(_) | Field::AutoSwitch(_) => flag
            .value_name("BOOL")
            .num_args(0..=1)
            .require_equals(true)
            .default_missing_value("true"),
        Field::Limit(_) | Field::Length(_) => flag.value_name("N").allow_negative_numbers(true),
        Field::Digits(_) => flag.value_name("RANGE"),
        _ => flag.value_name("NAME"),
    }
}

/// Passes on a value that `setting` allows.
fn checked(setting: &Setting, value: &str) -> Result<String, NotAllowed> {
    setting.set(&mut Draft::default(), value)?;
    Ok(value.to_owned())
}

/// How a game is to start.
#[derive(clap::Args, Clone, Default)]
pub struct PlayFlags {
    #[arg(long)]
    pub plain: bool,
    #[arg(long, value_name = "CODE")]
    pub secret: Option<String>,
    #[arg(long, value_name = "ID", conflicts_with = "secret")]
    pub game: Option<String>,
    #[arg(long, conflicts_with_all = ["secret", "game"])]
    pub daily: bool,
    #[arg(long, value_name = "DATE", requires = "daily")]
    pub date: Option<String>,
    /// Whether a flag set the guess limit or another rule.
    #[arg(skip)]
    pub sets_rules: bool,
}

impl PlayFlags {
    /// Names the flag, if one was given, that picks a round to play. No subcommand could honour it.
    pub fn particular_game(&self) -> Option<&'static str> {
        if self.secret.is_some() {
            Some("--secret")
        } else if self.game.is_some() {
            Some("--game")
        } else if self.daily {
            Some("--daily")
        } else {
            None
        }
    }
}

/// A subcommand.
#[derive(Subcommand)]
pub enum Job {
    Crack {
        #[arg(long)]
        plain: bool,
    },
    Puzzle(Puzzle),
    Duel {
        #[arg(long = "level", value_name = "NAME", ignore_case = true)]
        opponent: Option<Opponent>,
        #[arg(long = "secret", value_name = "CODE")]
        their_secret: Option<String>,
        #[arg(long)]
        plain: bool,
    },
    Lesson {
        #[arg(long, value_name = "N", allow_negative_numbers = true)]
        part: Option<usize>,
    },
    Score {
        #[arg(
            id = "hidden",
            value_name = "SECRET",
            requires = "guess",
            display_order = 0
        )]
        secret: Option<String>,
        guess: Option<String>,
        #[arg(long, value_name = "FILE", conflicts_with = "hidden")]
        input: Option<PathBuf>,
        #[arg(long, value_name = "N", allow_negative_numbers = true, conflicts_with_all = ["hidden", "input"])]
        pairs: Option<NonZeroUsize>,
    },
    Solve(Solve),
    Judge(Judge),
    Review {
        #[arg(
            id = "hidden",
            value_name = "SECRET",
            requires = "guesses",
            display_order = 0
        )]
        secret: Option<String>,
        #[arg(value_name = "GUESS")]
        guesses: Vec<String>,
        #[arg(long)]
        json: bool,
    },
    Stats {
        #[arg(long)]
        json: bool,
    },
    Config {
        #[arg(long)]
        init: bool,
    },
    Completions {
        shell: Shell,
    },
}

impl Job {
    /// Whether it is played, on the full screen or in lines.
    pub fn is_game(&self) -> bool {
        match self {
            Self::Crack { .. } | Self::Duel { .. } | Self::Lesson { .. } => true,
            Self::Puzzle(puzzle) => !puzzle.json && puzzle.paper().is_none(),
            _ => false,
        }
    }

    fn is_plain(&self) -> bool {
        match self {
            Self::Crack { plain } | Self::Duel { plain, .. } => *plain,
            Self::Puzzle(puzzle) => puzzle.plain,
            _ => false,
        }
    }
}

/// The arguments of `bullcow solve`.
#[derive(clap::Args)]
pub struct Solve {
    #[arg(value_name = "GUESS:xAyB", allow_negative_numbers = true)]
    pub clues: Vec<String>,
    #[arg(
        long,
        value_name = "NAME",
        default_value = "optimal",
        hide_default_value = true,
        ignore_case = true
    )]
    pub strategy: StrategyName,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub within: Option<NonZeroUsize>,
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true, value_parser = seconds)]
    pub time: Option<Duration>,
    #[arg(long)]
    pub fresh: bool,
    #[arg(long, conflicts_with_all = ["json", "why"])]
    pub tree: bool,
    #[arg(long)]
    pub why: bool,
    #[arg(long)]
    pub json: bool,
}

/// The arguments of `bullcow judge`.
#[derive(clap::Args)]
pub struct Judge {
    #[arg(
        long,
        value_name = "N",
        allow_negative_numbers = true,
        conflicts_with = "all"
    )]
    pub games: Option<NonZeroUsize>,
    #[arg(long)]
    pub all: bool,
    #[arg(long)]
    pub json: bool,
    #[arg(value_name = "PROGRAM", required = true)]
    pub program: Vec<OsString>,
}

/// Reads a number of seconds, which may have a fraction.
fn seconds(text: &str) -> Result<Duration, Box<dyn Error + Send + Sync>> {
    Ok(Duration::try_from_secs_f64(text.parse()?)?)
}

/// The arguments of `bullcow puzzle`.
#[derive(clap::Args)]
pub struct Puzzle {
    #[arg(long, value_name = "NAME", ignore_case = true)]
    pub level: Option<Level>,
    #[arg(long = "daily", conflicts_with_all = ["level", "paper"])]
    pub daily_puzzle: bool,
    #[arg(long, value_name = "DATE", requires = "daily_puzzle")]
    pub date: Option<String>,
    #[arg(long = "game", value_name = "ID", conflicts_with_all = ["level", "paper", "daily_puzzle"])]
    pub puzzle_id: Option<String>,
    #[arg(long)]
    pub plain: bool,
    #[arg(long, conflicts_with = "paper")]
    pub json: bool,
    #[arg(
        long,
        value_name = "COUNT",
        allow_negative_numbers = true,
        group = "paper"
    )]
    pub sheet: Option<NonZeroUsize>,
    #[arg(long, value_name = "COUNT", allow_negative_numbers = true, group = "paper", conflicts_with_all = ["level", "rising"])]
    pub boards: Option<NonZeroUsize>,
    #[arg(long, requires = "sheet", conflicts_with = "level")]
    pub rising: bool,
    #[arg(long, value_name = "FILE", requires = "paper")]
    pub output: Option<PathBuf>,
}

impl Puzzle {
    /// Returns what is to be printed, and how many of it.
    pub fn paper(&self) -> Option<(Paper, usize)> {
        match (self.sheet, self.boards) {
            (Some(count), _) => Some((Paper::Puzzles, count.get())),
            (_, Some(count)) => Some((Paper::Boards, count.get())),
            (None, None) => None,
        }
    }
}

impl ValueEnum for Level {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(self.name().into())
    }
}

impl ValueEnum for Opponent {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(self.name().into())
    }
}

/// A [`Strategy`], as `--strategy` spells it.
#[derive(Clone, Copy, ValueEnum)]
pub enum StrategyName {
    #[value(alias = "exact", alias = "perfect")]
    Optimal,
    Entropy,
    Minimax,
    Consistent,
}

impl From<StrategyName> for Strategy {
    fn from(name: StrategyName) -> Self {
        match name {
            StrategyName::Optimal => Self::Optimal,
            StrategyName::Entropy => Self::Entropy,
            StrategyName::Minimax => Self::Minimax,
            StrategyName::Consistent => Self::Consistent,
        }
    }
}
