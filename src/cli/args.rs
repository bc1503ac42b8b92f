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

#[derive(Parser, Default)]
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

#[derive(clap::Args, Default)]
pub struct Start {
    #[arg(long)]
    pub plain: bool,
    #[arg(long, value_name = "CODE")]
    pub secret: Option<String>,
}

#[derive(Subcommand)]
pub enum Job {
    Score {
        #[arg(value_name = "SECRET")]
        hidden: String,
        guess: String,
    },
    Solve(Solve),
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
