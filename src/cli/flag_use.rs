//! Which flags each command has a use for. Any other is refused, so that none is ignored in silence.

use super::args::{Args, Job};
use crate::config::{Setting, Source};

/// The settings that only the full screen reads.
const OF_THE_SCREEN: [&str; 4] = ["theme", "classroom", "mouse", "animations"];

/// Whether the command of this name has a use for `setting`, in any of its forms.
pub fn may_use(command: &str, setting: &Setting) -> bool {
    let is_limit = setting.name == "guess_limit";
    let shapes_codes = setting.is_rule && !is_limit;
    match command {
        _ if setting.name == "language" => true,
        "crack" | "puzzle" => !is_limit,
        "lesson" => !setting.is_rule,
        "score" => shapes_codes || setting.name == "notation",
        "solve" => shapes_codes || matches!(setting.name, "notation" | "ascii"),
        "judge" => setting.is_rule || matches!(setting.name, "notation" | "ascii"),
        "review" => setting.is_rule || setting.name == "notation",
        "stats" => shapes_codes || setting.name == "ascii",
        "completions" => false,
        _ => true,
    }
}

/// Returns the first flag that was given in vain.
pub fn first_unused(args: &Args, source: &Source) -> Option<String> {
    for (setting, _) in &source.flags {
        if !uses(args, setting) {
            return Some(format!("--{}", setting.name.replace('_', "-")));
        }
    }
    let is_game = args.job.as_ref().is_none_or(Job::is_game);
    if args.start.plain && !is_game {
        return Some("--plain".into());
    }
    if source.file.is_some() && matches!(args.job, Some(Job::Config { init: true })) {
        return Some("--config".into());
    }
    None
}

/// Whether the very form of the command that `args` give has a use for `setting`.
fn uses(args: &Args, setting: &Setting) -> bool {
    if !may_use(&args.command_name, setting) {
        return false;
    }
    match &args.job {
        // These print their puzzles, as `score` prints a score.
        Some(job @ Job::Puzzle(_)) if !job.is_game() => may_use("score", setting),
        // A round that was saved has its own rules.
        Some(Job::Review { secret: None, .. }) => !setting.is_rule,
        Some(Job::Config { init }) => !init || setting.name == "language",
        _ => !(args.start.plain && OF_THE_SCREEN.contains(&setting.name)),
    }
}
