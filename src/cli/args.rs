//! The command line's grammar. Its words are in `usage`.

use std::path::PathBuf;

use clap::{Parser, Subcommand, ValueEnum};
use clap_complete::Shell;

use crate::{
    config::{read_language, read_limit},
    game::Limit,
    solver::Strategy,
    text::Language,
};

#[derive(Parser)]
#[command(name = "bullcow", bin_name = "bullcow", version, disable_help_subcommand = true)]
pub struct Args {
    #[command(subcommand)]
    pub job: Option<Job>,
    #[command(flatten)]
    pub start: Start,
    #[arg(long, global = true, value_name = "FILE")]
    pub config: Option<PathBuf>,
    #[arg(long, global = true, value_name = "N", allow_negative_numbers = true, value_parser = limit)]
    pub guess_limit: Option<Limit>,
    #[arg(long, global = true, value_name = "en|zh", value_parser = language)]
    pub language: Option<Language>,
}

#[derive(clap::Args)]
pub struct Start {
    #[arg(long)]
    pub plain: bool,
    #[arg(long, value_name = "CODE")]
    pub secret: Option<String>,
    #[arg(long, value_name = "ID", conflicts_with_all = ["secret", "guess_limit"])]
    pub game: Option<String>,
    #[arg(long, conflicts_with_all = ["secret", "game", "guess_limit"])]
    pub daily: bool,
    #[arg(long)]
    pub classroom: bool,
    /// Whether `--guess-limit` was given.
    #[arg(skip)]
    pub limited: bool,
}

impl Start {
    /// The flag that picks a round to play, which no subcommand could honour.
    pub fn particular_game(&self) -> Option<&'static str> {
        let flags = [("--secret", self.secret.is_some()), ("--game", self.game.is_some()), ("--daily", self.daily)];
        flags.into_iter().find_map(|(flag, given)| given.then_some(flag))
    }
}

#[derive(Subcommand)]
pub enum Job {
    Crack {
        #[arg(long)]
        plain: bool,
        #[arg(long)]
        classroom: bool,
    },
    Lesson,
    Score {
        #[arg(value_name = "SECRET")]
        hidden: String,
        guess: String,
    },
    Solve(Solve),
    Review {
        #[arg(value_name = "SECRET")]
        hidden: String,
        #[arg(value_name = "GUESS", required = true)]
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
    #[arg(long, value_name = "NAME", default_value = "optimal", hide_default_value = true, ignore_case = true)]
    pub strategy: StrategyName,
    #[arg(long)]
    pub fresh: bool,
    #[arg(long, conflicts_with = "json")]
    pub tree: bool,
    #[arg(long)]
    pub json: bool,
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
pub struct NotAllowed;

fn limit(text: &str) -> Result<Limit, NotAllowed> {
    read_limit(text).ok_or(NotAllowed)
}

pub fn language(text: &str) -> Result<Language, NotAllowed> {
    Ok(read_language(text).ok_or(NotAllowed)?.unwrap_or_else(Language::of_system))
}
