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
pub fn command(lang: Language) -> Command {
    let examples = [
        ("bullcow", lang.example_play()),
        (
            "bullcow --guess-limit 8 --language zh",
            lang.example_limit(),
        ),
        ("bullcow score 5234 5346", lang.example_score()),
        ("bullcow solve 0123:1A1B 0245:0A1B", lang.cli_solve()),
        ("bullcow review 5234 0123 5346 5234", lang.cli_review()),
        ("bullcow lesson --language zh", lang.cli_lesson()),
    ];
    let examples = examples
        .map(|(line, meaning)| format!("\n  {line:<39}{meaning}"))
        .concat();
    let command = grammar()
        .subcommand_help_heading(lang.cli_commands())
        .after_help(format!("{}:{examples}", lang.cli_examples()));
    worded(command, lang).mut_subcommands(|job| worded(job, lang))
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
        .mut_args(|arg| {
            let (heading, help) = match Setting::named(arg.get_id().as_str()) {
                Some(setting) => (lang.cli_settings(), setting.describe(lang)),
                None if arg.is_positional() => (
                    lang.cli_arguments(),
                    meaning(arg.get_id().as_str(), lang).into(),
                ),
                None => (
                    lang.cli_options(),
                    meaning(arg.get_id().as_str(), lang).into(),
                ),
            };
            let takes_values = arg.get_action().takes_values();
            arg.help(help)
                .help_heading(heading)
                .hide_possible_values(takes_values)
        })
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
        "why" => lang.cli_why(),
        "level" => lang.cli_level(),
        "sheet" => lang.cli_sheet(),
        "part" => lang.cli_part(),
        "opponent" => lang.cli_opponent(),
        "their_secret" => lang.cli_their_secret(),
        "fresh" => lang.cli_fresh(),
        "tree" => lang.cli_tree(),
        "json" => lang.cli_json(),
        "guesses" => lang.cli_guesses(),
        "game" => lang.cli_game(),
        "daily" => lang.cli_daily(),
        "init" => lang.cli_init(),
        "shell" => lang.cli_shell(),
        _ => "",
    }
}

pub fn refusal(error: &clap::Error, lang: Language) -> String {
    let part = |kind| {
        error
            .get(kind)
            .map(|value| printable(&value.to_string()))
            .filter(|text| !text.is_empty())
    };
    let argument = part(ContextKind::InvalidArg)
        .or_else(|| part(ContextKind::InvalidSubcommand))
        .unwrap_or_default();
    let setting = argument
        .strip_prefix("--")
        .and_then(|flag| Setting::named(flag.split([' ', '[']).next()?));
    let is_about_value = matches!(
        error.kind(),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation
    );
    let allowed = setting
        .filter(|_| is_about_value)
        .map(|setting| setting.allowed(lang))
        .or(part(ContextKind::ValidValue));
    let fault = match (
        error.kind(),
        part(ContextKind::InvalidValue),
        part(ContextKind::PriorArg),
    ) {
        (ErrorKind::MissingRequiredArgument, ..) => lang.args_missing(argument),
        (ErrorKind::InvalidUtf8, ..) => lang.args_not_text().into(),
        (ErrorKind::ArgumentConflict, _, Some(other)) if other == argument => {
            lang.args_repeated(argument)
        }
        (ErrorKind::ArgumentConflict, _, Some(other)) => lang.args_conflict(argument, other),
        (_, Some(value), _) => lang.args_bad_value(argument, value),
        _ if is_about_value => lang.args_no_value(argument),
        _ => lang.args_unknown(argument),
    };
    let meant = part(ContextKind::SuggestedArg).or_else(|| part(ContextKind::SuggestedSubcommand));
    // clap lists the likeliest last.
    let meant = meant.as_deref().and_then(|names| names.rsplit(", ").next());
    let cure = allowed
        .map(|allowed| lang.args_allowed(allowed))
        .or(meant.map(|meant| lang.args_meant(meant)));
    lang.sentences([fault, cure.unwrap_or_else(|| lang.args_see_help().into())])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_argument_and_command_has_its_own_words() {
        let root = command(Language::Zh);
        root.clone().debug_assert();
        assert!(
            root.get_subcommands()
                .all(|job| job.get_about() != root.get_about())
        );
        for argument in root
            .get_subcommands()
            .chain([&root])
            .flat_map(Command::get_arguments)
        {
            assert_ne!(argument.get_help().unwrap().to_string(), "", "{argument:?}");
        }
    }
}
