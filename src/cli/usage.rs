//! `--help` and the refusals of bad arguments, in the player's language.

use clap::{
    Command,
    error::{ContextKind, ErrorKind},
};

use super::args::grammar;
use crate::{
    config::Setting,
    text::{Language, printable},
};

/// The grammar, with words from the catalogue in place of clap's English.
pub fn command(say: Language) -> Command {
    let examples = [
        ("bullcow", say.example_play()),
        ("bullcow --guess-limit 8 --language zh", say.example_limit()),
        ("bullcow score 5234 5346", say.cli_score()),
        ("bullcow solve 0123:1A1B 0245:0A1B", say.cli_solve()),
        ("bullcow review 5234 0123 5346 5234", say.cli_review()),
        ("bullcow lesson --language zh", say.cli_lesson()),
    ];
    let examples = examples.map(|(line, meaning)| format!("\n  {line:<39}{meaning}")).concat();
    let command =
        grammar().subcommand_help_heading(say.cli_commands()).after_help(format!("{}:{examples}", say.cli_examples()));
    worded(command, say).mut_subcommands(|job| worded(job, say))
}

fn worded(command: Command, say: Language) -> Command {
    let about = match command.get_name() {
        "score" => say.cli_score(),
        "crack" => say.cli_crack(),
        "lesson" => say.cli_lesson(),
        "review" => say.cli_review(),
        "stats" => say.cli_stats(),
        "solve" => say.cli_solve(),
        "config" => say.cli_config(),
        "completions" => say.cli_completions(),
        _ => say.cli_about(),
    };
    let template = format!("{{about}}\n\n{}: {{usage}}\n\n{{all-args}}{{after-help}}", say.cli_usage());
    command.about(about).help_template(template).mut_args(|arg| {
        let (heading, help) = match Setting::named(arg.get_id().as_str()) {
            Some(setting) => (say.cli_settings(), setting.describe(say)),
            None if arg.is_positional() => (say.cli_arguments(), meaning(arg.get_id().as_str(), say).into()),
            None => (say.cli_options(), meaning(arg.get_id().as_str(), say).into()),
        };
        let takes_values = arg.get_action().takes_values();
        arg.help(help).help_heading(heading).hide_possible_values(takes_values)
    })
}

fn meaning(argument: &str, say: Language) -> &'static str {
    match argument {
        "help" => say.cli_help(),
        "version" => say.cli_version(),
        "config" => say.cli_config_file(),
        "plain" => say.cli_plain(),
        "secret" => say.cli_secret(),
        "hidden" => say.cli_the_secret(),
        "guess" => say.cli_the_guess(),
        "clues" => say.cli_clues(),
        "strategy" => say.cli_strategy(),
        "fresh" => say.cli_fresh(),
        "tree" => say.cli_tree(),
        "json" => say.cli_json(),
        "guesses" => say.cli_guesses(),
        "game" => say.cli_game(),
        "daily" => say.cli_daily(),
        "init" => say.cli_init(),
        "shell" => say.cli_shell(),
        _ => "",
    }
}

pub fn refusal(error: &clap::Error, say: Language) -> String {
    let part = |kind| error.get(kind).map(|value| printable(&value.to_string())).filter(|text| !text.is_empty());
    let argument = part(ContextKind::InvalidArg).or_else(|| part(ContextKind::InvalidSubcommand)).unwrap_or_default();
    let setting = argument.strip_prefix("--").and_then(|flag| Setting::named(flag.split([' ', '[']).next()?));
    let is_about_value = matches!(error.kind(), ErrorKind::InvalidValue | ErrorKind::ValueValidation);
    let allowed =
        setting.filter(|_| is_about_value).map(|setting| setting.allowed(say)).or(part(ContextKind::ValidValue));
    let fault = match (error.kind(), part(ContextKind::InvalidValue), part(ContextKind::PriorArg)) {
        (ErrorKind::MissingRequiredArgument, ..) => say.args_missing(argument),
        (ErrorKind::InvalidUtf8, ..) => say.args_not_text().into(),
        (ErrorKind::ArgumentConflict, _, Some(other)) if other == argument => say.args_repeated(argument),
        (ErrorKind::ArgumentConflict, _, Some(other)) => say.args_conflict(argument, other),
        (_, Some(value), _) => say.args_bad_value(argument, value),
        _ if is_about_value => say.args_no_value(argument),
        _ => say.args_unknown(argument),
    };
    let meant = part(ContextKind::SuggestedArg).or_else(|| part(ContextKind::SuggestedSubcommand));
    // clap lists the likeliest last.
    let meant = meant.as_deref().and_then(|names| names.rsplit(", ").next());
    let cure = allowed.map(|allowed| say.args_allowed(allowed)).or(meant.map(|meant| say.args_meant(meant)));
    say.sentences([fault, cure.unwrap_or_else(|| say.args_see_help().into())])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_argument_and_command_has_its_own_words() {
        let root = command(Language::Zh);
        root.clone().debug_assert();
        assert!(root.get_subcommands().all(|job| job.get_about() != root.get_about()));
        for argument in root.get_subcommands().chain([&root]).flat_map(Command::get_arguments) {
            assert_ne!(argument.get_help().unwrap().to_string(), "", "{argument:?}");
        }
    }
}
