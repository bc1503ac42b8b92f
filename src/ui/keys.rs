//! The line of keys that work now.

use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::view::View;
use crate::{
    app::{Command, Focus, Overlay},
    text::Language,
};

/// A key and what it does.
pub type Offer = (String, &'static str);

/// The offers come most useful first, and as many are shown as fit before help and quit.
pub fn key_line(view: &View, width: u16) -> Line<'static> {
    let always = commands(view, &[Command::Help, Command::Quit]);
    let cost = |(key, action): &Offer| key.width() + action.width() + 3;
    let mut room = (usize::from(width) + 2).saturating_sub(always.iter().map(cost).sum());
    let mut shown = offers(view);
    shown.retain(|offer| room.checked_sub(cost(offer)).map(|left| room = left).is_some());
    let spans = |(key, action): Offer| [Span::styled(key, view.look.accent), Span::raw(format!(" {action}  "))];
    shown.into_iter().chain(always).flat_map(spans).collect()
}

fn offers(view: &View) -> Vec<Offer> {
    let (app, say) = (view.app, view.say);
    let back = ("Esc", say.key_back());
    let (keys, letters): (Vec<_>, &[Command]) = match &app.overlay {
        Some(Overlay::Help) => (vec![back, ("↑↓", say.key_scroll())], &[Command::Language]),
        Some(Overlay::Menu { .. }) => {
            (vec![("Enter", say.key_start()), back, ("↑↓", say.key_choose())], &[Command::Language])
        }
        Some(Overlay::Confirm(_)) => (vec![("Enter", say.key_yes()), ("Esc", say.key_no())], &[]),
        Some(Overlay::Secret(_)) => (vec![("Enter", say.key_start()), back, ("0-9", say.key_type())], &[]),
        None if app.play.phase.is_over() => (vec![("Enter", say.key_next_round())], &[Command::New]),
        None if app.focus == Focus::History => (vec![("↑↓", say.key_scroll()), back], &[Command::New]),
        None => (
            vec![("0-9", say.key_type()), ("Enter", say.key_guess()), ("←→", say.key_move()), ("↑↓", say.key_change())],
            &[Command::New],
        ),
    };
    keys.into_iter().map(|(key, action)| (key.into(), action)).chain(commands(view, letters)).collect()
}

fn commands(view: &View, commands: &[Command]) -> Vec<Offer> {
    let allowed = commands.iter().filter(|&&command| view.app.allows(command));
    allowed.map(|&command| (command.letter().to_string(), words(view.say, command).0)).collect()
}

/// A word for the status bar and a phrase for the help page.
pub fn words(say: Language, command: Command) -> (&'static str, &'static str) {
    match command {
        Command::New => (say.key_new(), say.help_new()),
        Command::GiveUp => (say.key_give_up(), say.help_give_up()),
        Command::Language => (say.key_language(), say.help_language()),
        Command::Help => (say.key_help(), say.help_help()),
        Command::Quit => (say.key_quit(), say.help_quit()),
    }
}
