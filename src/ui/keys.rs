//! The keys that work now.

use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::view::View;
use crate::app::{Command, Focus, Overlay, Scene, Slide, Stage};

/// A key and what it does.
type Offer = (String, &'static str);

/// As many offers as fit, and always help and quit.
pub fn key_line(view: &View, width: u16) -> Line<'static> {
    let always = command_line(view, &[Command::Help, Command::Quit], width);
    let mut line = fit(view, offers(view), usize::from(width).saturating_sub(always.width() + 2));
    line.extend((line.width() > 0).then_some("  ").into_iter().map(Span::raw).chain(always));
    line
}

/// Those of `commands` that work now and fit.
pub fn command_line(view: &View, commands: &[Command], width: u16) -> Line<'static> {
    fit(view, allowed(view, commands).collect(), width.into())
}

/// The offers come most useful first; one that is too long is passed over.
fn fit(view: &View, offers: Vec<Offer>, width: usize) -> Line<'static> {
    let mut line = Line::default();
    for (key, action) in offers {
        let gap = if line.width() == 0 { "" } else { "  " };
        if line.width() + gap.len() + key.width() + 1 + action.width() <= width {
            line.extend([gap.into(), Span::styled(key, view.look.accent), Span::raw(format!(" {action}"))]);
        }
    }
    line
}

fn allowed(view: &View, commands: &[Command]) -> impl Iterator<Item = Offer> {
    let works = commands.iter().filter(|&&command| view.app.allows(command));
    works.map(|&command| (command.letter().to_string(), words(view, command).0))
}

fn offers(view: &View) -> Vec<Offer> {
    let (keys, commands) = match &view.app.overlay {
        Some(overlay) => (overlay_keys(view, overlay), &[Command::Language][..]),
        None => board_keys(view),
    };
    keys.into_iter().map(|(key, action)| (key.into(), action)).chain(allowed(view, commands)).collect()
}

fn overlay_keys(view: &View, overlay: &Overlay) -> Vec<(&'static str, &'static str)> {
    let say = view.say;
    let (back, start, digits) = (("Esc", say.key_back()), ("Enter", say.key_start()), ("0-9", say.key_type()));
    match overlay {
        Overlay::Help | Overlay::Stats(_) => vec![back, ("↑↓", say.key_scroll())],
        Overlay::Menu { .. } => vec![start, back, ("↑↓", say.key_choose())],
        Overlay::Confirm(_) => vec![("Enter", say.key_yes()), ("Esc", say.key_no())],
        Overlay::Secret(_) => vec![start, back, digits],
        Overlay::GameId(_) => vec![start, back],
        Overlay::Marking(_) | Overlay::WhyNot(_) => vec![digits, back],
        Overlay::Review { selected: None } => vec![back, ("↓", say.key_choose_row())],
        Overlay::Review { selected: Some(_) } => vec![("Enter", say.key_retry()), back, ("↑↓", say.key_choose())],
        Overlay::Explain { .. } => vec![("←→", say.key_digit()), back, ("↑↓", say.key_row())],
        Overlay::Reveal => vec![("v", say.key_hide()), back],
    }
}

fn board_keys(view: &View) -> (Vec<(&'static str, &'static str)>, &'static [Command]) {
    let (app, say) = (view.app, view.say);
    let (back, digits, next) = (("Esc", say.key_back()), ("0-9", say.key_type()), (say.key_space(), say.key_next()));
    let (mut keys, commands): (_, &[Command]) = match app.scene() {
        Scene::Slide(lesson) => {
            let mut keys = vec![("←", say.key_previous()), ("Esc", say.key_leave())];
            keys.splice(0..0, (lesson.slide != Slide::End).then_some(next));
            keys.splice(0..0, (lesson.slide == Slide::Strategies).then_some(("↑↓", say.key_limit())));
            return (keys, &[Command::Language]);
        }
        _ if app.focus == Focus::History => return (vec![("↑↓", say.key_scroll()), back], &[Command::New]),
        Scene::Play(play) if play.phase.is_over() => {
            (vec![("Enter", say.key_next_round())], &[Command::Review, Command::Stats, Command::New])
        }
        Scene::Play(_) => (vec![digits, ("Enter", say.key_guess())], &[Command::Hint, Command::New]),
        Scene::Crack(crack) => match crack.stage {
            Stage::Thinking | Stage::Asking(_) => {
                (vec![digits, ("Enter", say.key_reply())], &[Command::Undo, Command::New])
            }
            Stage::Contradicted(_) => return (vec![("Enter", say.key_check()), back], &[Command::Undo]),
            Stage::Mending(_) => return (vec![("Enter", say.key_yes()), back], &[Command::Undo]),
            Stage::Found(_) => (vec![("Enter", say.key_next_round())], &[Command::Undo, Command::New]),
        },
    };
    if app.is_classroom() {
        keys.extend(app.lesson().map(|_| next).into_iter().chain([("Tab", say.key_panel())]));
    } else if !app.board().phase.is_over() {
        keys.extend([("←→", say.key_move()), ("↑↓", say.key_change())]);
    }
    // In the classroom, undo stands with the teacher's other keys.
    (keys, if app.is_classroom() && app.crack().is_some() { &[Command::New] } else { commands })
}

/// A word for the status bar and a phrase for the help page.
pub fn words(view: &View, command: Command) -> (&'static str, &'static str) {
    let say = view.say;
    match command {
        Command::New | Command::Fresh => (say.key_new(), say.help_new()),
        Command::Hint => (say.key_hint(), say.help_hint()),
        Command::Coach => (say.coach_title(), say.help_coach()),
        Command::Cross => (say.mark_cross(), say.help_cross()),
        Command::Ring => (say.mark_ring(), say.help_ring()),
        Command::Review => (say.key_review(), say.help_review()),
        Command::Stats => (say.key_stats(), say.help_stats()),
        Command::GiveUp => (say.help_give_up(), say.help_give_up()),
        Command::Projector => (say.key_projector(), say.help_projector()),
        // In its own script, for someone who cannot read the language on the screen.
        Command::Language if !view.look.ascii => (say.next().own_name(), say.help_language()),
        Command::Language => (say.key_language(), say.help_language()),
        Command::Help => (say.key_help(), say.help_help()),
        Command::Quit => (say.key_quit(), say.help_quit()),
        Command::Explain => (say.key_explain(), say.help_explain()),
        Command::WhyNot => (say.key_why_not(), say.help_why_not()),
        Command::Pin => (say.key_pin(), say.help_pin()),
        Command::Auto => (say.key_auto(), say.help_auto()),
        Command::Undo => (say.key_undo(), say.help_undo()),
        Command::Reveal => (say.key_reveal(), say.help_reveal()),
    }
}
