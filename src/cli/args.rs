//! The command line's grammar. Its words are in `usage`.

use std::{ffi::OsString, num::NonZeroUsize, path::PathBuf};

use clap::{
    Arg, ArgAction, Command, CommandFactory, FromArgMatches, Parser, Subcommand, ValueEnum,
    builder::PossibleValue,
};
use clap_complete::Shell;

use crate::{
    config::{Draft, Field, SETTINGS, Setting, Source},
    record::Opponent,
    solver::{Level, Strategy},
};

#[derive(Parser)]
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
    pub start: Start,
    #[arg(long, global = true, value_name = "FILE")]
    config: Option<PathBuf>,
}

impl Args {
    /// Reads the command line, the program's name included.
    pub fn read(words: &[OsString]) -> Result<(Self, Source), clap::Error> {
        let matches = grammar().try_get_matches_from(words)?;
        let mut args = Self::from_arg_matches(&matches)?;
        let given = |setting: &'static Setting| {
            Some((setting, matches.get_one::<String>(setting.name)?.clone()))
        };
        let source = Source {
            file: args.config.take(),
            flags: SETTINGS.iter().filter_map(given).collect(),
        };
        args.start.sets_rules = source.flags.iter().any(|(setting, _)| setting.is_rule);
        Ok((args, source))
    }
}

/// [`Args`], and a flag for each setting.
pub fn grammar() -> Command {
    let flag = |name: &'static str, short, action| {
        Arg::new(name)
            .long(name)
            .short(short)
            .action(action)
            .global(true)
    };
    let rules = || {
        SETTINGS
            .iter()
            .filter(|setting| setting.is_rule)
            .map(|setting| setting.name)
    };
    Args::command()
        .disable_help_flag(true)
        .disable_version_flag(true)
        .propagate_version(true)
        .mut_args(|arg| match arg.get_id().as_str() {
            // These bring rules of their own.
            "game" | "daily" => arg.conflicts_with_all(rules()),
            _ => arg,
        })
        .arg(flag("help", 'h', ArgAction::Help))
        .arg(flag("version", 'V', ArgAction::Version))
        .args(SETTINGS.iter().map(setting_flag))
}

fn setting_flag(setting: &'static Setting) -> Arg {
    let check = |value: &str| {
        setting
            .set(&mut Draft::default(), value)
            .map(|()| value.to_owned())
            .ok_or(NotAllowed)
    };
    let flag = Arg::new(setting.name)
        .long(setting.name.replace('_', "-"))
        .global(true)
        .value_parser(check);
    match (setting.field)(&mut Draft::default()) {
        // Without the `=`, a bare switch would swallow the command or the clue after it.
        Field::Switch(_) => flag
            .value_name("BOOL")
            .num_args(0..=1)
            .require_equals(true)
            .default_missing_value("true"),
        Field::Limit(_) | Field::Length(_) => flag.value_name("N").allow_negative_numbers(true),
        Field::Digits(_) => flag.value_name("RANGE"),
        _ => flag.value_name("NAME"),
    }
}

/// Makes `--ascii false` into `--ascii=false`. No command or clue is spelt `true` or `false`.
pub fn join_switches(words: impl Iterator<Item = OsString>) -> Vec<OsString> {
    let is_setting = |word: &OsString| {
        word.to_str()
            .and_then(|word| Setting::named(word.strip_prefix("--")?))
            .is_some()
    };
    let is_value =
        |word: &OsString| word.eq_ignore_ascii_case("true") || word.eq_ignore_ascii_case("false");
    let mut joined = Vec::<OsString>::new();
    for word in words {
        match joined.last_mut() {
            Some(flag) if is_setting(flag) && is_value(&word) => flag.extend(["=".into(), word]),
            _ => joined.push(word),
        }
    }
    joined
}

#[derive(clap::Args, Clone)]
pub struct Start {
    #[arg(long)]
    pub plain: bool,
    #[arg(long, value_name = "CODE")]
    pub secret: Option<String>,
    #[arg(long, value_name = "ID", conflicts_with = "secret")]
    pub game: Option<String>,
    #[arg(long, conflicts_with_all = ["secret", "game"])]
    pub daily: bool,
    /// Whether a flag set the guess limit or another rule.
    #[arg(skip)]
    pub sets_rules: bool,
}

impl Start {
    /// The flag that picks a round to play, which no subcommand could honour.
    pub fn particular_game(&self) -> Option<&'static str> {
        let flags = [
            ("--secret", self.secret.is_some()),
            ("--game", self.game.is_some()),
            ("--daily", self.daily),
        ];
        flags
            .into_iter()
            .find_map(|(flag, given)| given.then_some(flag))
    }
}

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
        #[arg(value_name = "SECRET", requires = "guess", display_order = 0)]
        hidden: Option<String>,
        guess: Option<String>,
    },
    Solve(Solve),
    Review {
        #[arg(value_name = "SECRET", requires = "guesses", display_order = 0)]
        hidden: Option<String>,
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

#[derive(clap::Args)]
pub struct Solve {
    #[arg(value_name = "GUESS:xAyB")]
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
    #[arg(long)]
    pub fresh: bool,
    #[arg(long, conflicts_with_all = ["json", "why"])]
    pub tree: bool,
    #[arg(long)]
    pub why: bool,
    #[arg(long)]
    pub json: bool,
}

#[derive(clap::Args)]
pub struct Puzzle {
    #[arg(
        long,
        value_name = "NAME",
        default_value = "medium",
        hide_default_value = true,
        ignore_case = true
    )]
    pub level: Level,
    #[arg(long)]
    pub plain: bool,
    #[arg(long, conflicts_with = "sheet")]
    pub json: bool,
    #[arg(long, value_name = "COUNT", allow_negative_numbers = true)]
    pub sheet: Option<NonZeroUsize>,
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

/// `usage` words the refusal, so it needs no content.
#[derive(Debug, thiserror::Error)]
#[error("not allowed")]
struct NotAllowed;
