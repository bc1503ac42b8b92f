//! `--help`, the completions and the refusals of bad arguments, in the player's language.

use std::{
    ffi::OsString,
    io::{self, Write},
};

use clap::{
    Arg, Command,
    error::{ContextKind, ErrorKind},
};
use clap_complete::Shell;

use super::{
    args::{grammar, setting_flag},
    failure::Failure,
    flag_use,
};
use crate::{
    config::{SETTINGS, Setting},
    text::{Language, printable},
};

/// The column of example commands has room for the longest, and a gap.
const EXAMPLE_WIDTH: usize = 42;

/// Prints the help or the version that `words` ask for. clap words the help as it parses, so they
/// are parsed again once the language is known.
pub fn print_help(words: &[OsString], lang: Language) -> Result<(), Failure> {
    if let Err(help) = command(lang).try_get_matches_from(words) {
        write!(io::stdout(), "{help}")?;
    }
    Ok(())
}

/// Prints the script that completes the commands and flags in `shell`.
pub fn print_completions(shell: Shell, lang: Language) -> Result<(), Failure> {
    // Straight to a closed pipe, the generator would panic.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command(lang), "bullcow", &mut script);
    io::stdout().write_all(&script)?;
    Ok(())
}

/// Builds the grammar, with words from the catalogue in place of clap's English.
fn command(lang: Language) -> Command {
    let command = grammar()
        .subcommand_help_heading(lang.cli_commands())
        .after_help(examples(lang));
    worded(command, lang).mut_subcommands(|job| worded(without_unused_settings(job), lang))
}

/// Hides the flags that `job` would refuse.
fn without_unused_settings(mut job: Command) -> Command {
    for setting in &SETTINGS {
        if !flag_use::may_use(job.get_name(), setting) {
            job = job.arg(setting_flag(setting).hide(true));
        }
    }
    job
}

fn examples(lang: Language) -> String {
    // The examples show the reader's own Chinese, or else the Simplified.
    let chinese = if lang == Language::En {
        Language::Zh
    } else {
        lang
    };
    let limit = format!("bullcow --guess-limit 8 --language {}", chinese.tag());
    let lesson = format!("bullcow lesson --language {}", chinese.tag());
    let examples = [
        ("bullcow", lang.example_play()),
        (&limit, lang.example_limit()),
        ("bullcow score 5234 5346", lang.example_score()),
        ("bullcow solve 0123:1A1B 0245:0A1B", lang.cli_solve()),
        ("bullcow review 5234 0123 5346 5234", lang.cli_review()),
        (&lesson, lang.cli_lesson()),
    ];
    let mut text = format!("{}:", lang.cli_examples());
    for (line, meaning) in examples {
        text += &format!("\n  {line:<EXAMPLE_WIDTH$}{meaning}");
    }
    text
}

fn worded(command: Command, lang: Language) -> Command {
    let about = match command.get_name() {
        "score" => lang.cli_score(),
        "crack" => lang.cli_crack(),
        "puzzle" => lang.cli_puzzle(),
        "duel" => lang.cli_duel(),
        "lesson" => lang.cli_lesson(),
        "review" => lang.cli_review(),
        "stats" => lang.cli_stats(),
        "solve" => lang.cli_solve(),
        "judge" => lang.cli_judge(),
        "config" => lang.cli_config(),
        "completions" => lang.cli_completions(),
        _ => lang.cli_about(),
    };
    let template = format!(
        "{{about}}\n\n{}: {{usage}}\n\n{{all-args}}{{after-help}}",
        lang.cli_usage()
    );
    command
        .about(about)
        .help_template(template)
        .mut_args(|arg| worded_arg(arg, lang))
}

fn worded_arg(arg: Arg, lang: Language) -> Arg {
    let id = arg.get_id().as_str();
    let (heading, help) = match Setting::named(id) {
        Some(setting) => (lang.cli_settings(), setting.describe(lang)),
        None if arg.is_positional() => (lang.cli_arguments(), meaning(id, lang).into()),
        None => (lang.cli_options(), meaning(id, lang).into()),
    };
    // clap would list the values under an English label.
    let takes_values = arg.get_action().takes_values();
    arg.help(help)
        .help_heading(heading)
        .hide_possible_values(takes_values)
}

fn meaning(argument: &str, lang: Language) -> &'static str {
    match argument {
        "help" => lang.cli_help(),
        "version" => lang.cli_version(),
        "config" => lang.cli_config_file(),
        "plain" => lang.cli_plain(),
        "secret" => lang.cli_secret(),
        "hidden" => lang.cli_the_secret(),
        "guess" => lang.cli_the_guess(),
        "clues" => lang.cli_clues(),
        "strategy" => lang.cli_strategy(),
        "within" => lang.cli_within(),
        "time" => lang.cli_time(),
        "why" => lang.cli_why(),
        "level" => lang.cli_level(),
        "sheet" => lang.cli_sheet(),
        "boards" => lang.cli_boards(),
        "rising" => lang.cli_rising(),
        "output" => lang.cli_output(),
        "input" => lang.cli_input(),
        "pairs" => lang.cli_pairs(),
        "program" => lang.cli_program(),
        "games" => lang.cli_games(),
        "all" => lang.cli_all(),
        "part" => lang.cli_part(),
        "opponent" => lang.cli_opponent(),
        "their_secret" => lang.cli_their_secret(),
        "fresh" => lang.cli_fresh(),
        "tree" => lang.cli_tree(),
        "json" => lang.cli_json(),
        "guesses" => lang.cli_guesses(),
        "game" => lang.cli_game(),
        "daily" => lang.cli_daily(),
        "date" => lang.cli_date(),
        "daily_puzzle" => lang.cli_puzzle_daily(),
        "puzzle_id" => lang.cli_puzzle_game(),
        "init" => lang.cli_init(),
        "shell" => lang.cli_shell(),
        _ => "",
    }
}

/// Says what is wrong with the arguments, and what to do about it.
pub fn refusal(error: &clap::Error, lang: Language) -> String {
    lang.sentences([fault(error, lang), cure(error, lang)])
}

fn fault(error: &clap::Error, lang: Language) -> String {
    let argument = faulty_argument(error);
    if error.kind() == ErrorKind::MissingRequiredArgument {
        return lang.args_missing(argument);
    }
    if error.kind() == ErrorKind::InvalidUtf8 {
        return lang.args_not_text().into();
    }
    if error.kind() == ErrorKind::ArgumentConflict
        && let Some(other) = detail(error, ContextKind::PriorArg)
    {
        return if other == argument {
            lang.args_repeated(argument)
        } else {
            lang.args_conflict(argument, other)
        };
    }
    match detail(error, ContextKind::InvalidValue) {
        Some(value) => lang.args_bad_value(argument, value),
        None if is_about_value(error) => lang.args_no_value(argument),
        None => lang.args_unknown(argument),
    }
}

fn cure(error: &clap::Error, lang: Language) -> String {
    if is_about_value(error)
        && let Some(setting) = setting_of(&faulty_argument(error))
    {
        return lang.args_allowed(setting.allowed(lang));
    }
    if is_about_value(error) && faulty_argument(error).starts_with("--time") {
        return lang.args_seconds().into();
    }
    if let Some(allowed) = detail(error, ContextKind::ValidValue) {
        return lang.args_allowed(allowed);
    }
    match suggestion(error) {
        Some(meant) => lang.args_meant(meant),
        None => lang.args_see_help().into(),
    }
}

fn is_about_value(error: &clap::Error) -> bool {
    matches!(
        error.kind(),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation
    )
}

fn faulty_argument(error: &clap::Error) -> String {
    detail(error, ContextKind::InvalidArg)
        .or_else(|| detail(error, ContextKind::InvalidSubcommand))
        .unwrap_or_default()
}

/// Finds the setting of a flag as clap quotes it, such as `--theme <NAME>` or `--ascii[=<BOOL>]`.
fn setting_of(argument: &str) -> Option<&'static Setting> {
    let name = argument.strip_prefix("--")?.split([' ', '[']).next()?;
    Setting::named(name)
}

/// Returns the flag or the command that was most likely meant.
fn suggestion(error: &clap::Error) -> Option<String> {
    let names = detail(error, ContextKind::SuggestedArg)
        .or_else(|| detail(error, ContextKind::SuggestedSubcommand))?;
    // clap lists the likeliest last.
    names.rsplit(", ").next().map(String::from)
}

/// Returns one thing that clap knows about `error`, in characters that are safe to print.
fn detail(error: &clap::Error, kind: ContextKind) -> Option<String> {
    error
        .get(kind)
        .map(|value| printable(&value.to_string()))
        .filter(|text| !text.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_grammar_is_consistent() {
        command(Language::Zh).debug_assert();
    }

    #[test]
    fn every_command_has_its_own_words() {
        let root = command(Language::Zh);
        for job in root.get_subcommands() {
            assert_ne!(job.get_about(), root.get_about(), "{job}");
        }
    }

    #[test]
    fn every_argument_has_its_own_words() {
        let root = command(Language::Zh);
        let of_jobs = root.get_subcommands().flat_map(Command::get_arguments);
        for argument in root.get_arguments().chain(of_jobs) {
            assert_ne!(argument.get_help().unwrap().to_string(), "", "{argument:?}");
        }
    }
}
