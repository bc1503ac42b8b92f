//! The command line's grammar. Its words are in `usage`.

use std::path::PathBuf;

use clap::{Parser, Subcommand};
use clap_complete::Shell;

use crate::{
    config::{read_language, read_limit},
    game::Limit,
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
    Config {
        #[arg(long)]
        init: bool,
    },
    Completions {
        shell: Shell,
    },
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
