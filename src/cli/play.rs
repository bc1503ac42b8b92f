//! Playing a game, on the full screen or in line mode, and what is printed afterwards.

use std::{
    cmp::Ordering,
    io::{self, IsTerminal},
};

use jiff::{Timestamp, civil::Date, tz::TimeZone};
use rand::{SeedableRng, rngs::StdRng};

use super::{
    args::PlayFlags,
    context::Context,
    failure::Failure,
    line::{self, Console},
    lines::Lines,
    output::{keep_the_window_open, print, tell},
};
use crate::{
    app::{
        App,
        session::{Notice, Session},
        start::{PuzzleChoice, RoundChoice, Start},
    },
    config::{PassedOver, Source},
    game::GameId,
    os,
    record::{GameRef, Record},
    store::{Found, Store, StoreError},
    tui::{self, FullScreen},
};

/// Returns the game that the flags ask for.
pub fn chosen_game(context: Context, start: &PlayFlags) -> Result<Start, Failure> {
    if let Some(text) = &start.game {
        return Ok(Start::of_id(context.id(text)?, Store::today()));
    }
    let choice = match &start.secret {
        Some(text) => RoundChoice::Secret(context.config.rules, context.code(text)?),
        None if start.daily => RoundChoice::Daily(context.day(start.date.as_deref())?),
        None => RoundChoice::Unfinished,
    };
    Ok(Start::Round(choice))
}

/// Plays `game` until the player quits. `passed_over` has been told on standard error already.
pub fn run(
    context: Context,
    start: &PlayFlags,
    game: Start,
    source: Source,
    passed_over: Vec<PassedOver>,
) -> Result<(), Failure> {
    let Context { config, lang } = context;
    let is_plain = start.plain || !FullScreen::is_possible();
    if is_plain && matches!(game, Start::Lesson(_)) {
        return Err(Failure::Failed(lang.lesson_needs_screen().into()));
    }
    // In lines, cracking ends by itself, and its last line must not vanish with the window.
    let ends_by_itself = is_plain && matches!(game, Start::Crack(_));
    // A script neither resumes a round nor leaves a file.
    let is_person = io::stdin().is_terminal();
    if !is_person && is_open_elsewhere(&game) {
        return Err(Failure::Failed(lang.open_elsewhere().into()));
    }
    let mut store = is_person.then(Store::of_user);

    let mut session = Session::new(
        config,
        lang,
        date_at_start(&game),
        StdRng::from_rng(&mut rand::rng()),
    );
    session.settings_file.passed_over.clone_from(&passed_over);
    session.terminal = os::terminal();
    session.may_resume_round = !start.sets_rules;
    let mut app = App::new(session, game, |query| match &mut store {
        Some(store) => store.find(query),
        None => Found::Nothing,
    });
    if let Some(store) = &mut store {
        app.session.saving = store.saving();
        for error in store.take_errors() {
            app.session.notices.add(Notice::Store(error));
        }
    }

    let mut errors = Vec::new();
    let outcome = match store {
        Some(store) if !is_plain => {
            for file in passed_over {
                app.session.notices.add(Notice::Config(file));
            }
            tui::run(&mut app, store, source, &mut errors)
        }
        store => {
            let console = Console {
                input: Lines::new(io::stdin().lock()),
                output: io::stdout(),
                lang,
                is_person,
            };
            line::run(&mut app, store, source, console, &mut errors)
        }
    };
    for error in &errors {
        tell(error.describe(app.session.lang));
    }
    outcome?;
    let has_more_to_read = is_person && say_goodbye(&app, start, &errors);
    if has_more_to_read || ends_by_itself {
        keep_the_window_open(app.session.lang);
    }
    Ok(())
}

/// Returns the date with which `game` opens. The local date is set again before every key.
///
/// Finding it first lists the system's time zones, which delays the first frame.
/// A plain start shows no date and saves none before a key, so it can make do with UTC.
fn date_at_start(game: &Start) -> Date {
    match game {
        Start::Round(RoundChoice::Unfinished) => TimeZone::UTC.to_datetime(Timestamp::now()).date(),
        _ => Store::today(),
    }
}

/// Tells what became of the games, and returns whether any of that must be read.
fn say_goodbye(app: &App, start: &PlayFlags, errors: &[StoreError]) -> bool {
    let lang = app.session.lang;
    if errors.is_empty() {
        // A plain start goes on with the player's own round, unless another was played since.
        let games = app.nav.kept_games();
        let is_other_round =
            |game: &GameRef| matches!(game, GameRef::Round(_) | GameRef::DailySecret(_));
        let resumes_own_round = !start.sets_rules && !games.iter().any(is_other_round);
        for game in games {
            if !(resumes_own_round && matches!(game, GameRef::OwnRound(_))) {
                tell(lang.kept_for_later(command_for(game)));
            }
        }
    }
    let Some(result) = app.session.parting_text() else {
        return !errors.is_empty();
    };
    // After a hang-up there is nowhere to print, and that is no failure.
    let _ = print(result);
    true
}

/// Returns the command line that goes on with a saved game.
fn command_for(game: GameRef) -> String {
    match game {
        GameRef::OwnRound(id) | GameRef::Round(id) => format!("bullcow --game {id}"),
        GameRef::DailySecret(date) => match daily_flags(date) {
            Some(flags) => format!("bullcow {flags}"),
            None => format!("bullcow --game {}", GameId::of(&Record::daily(date).round)),
        },
        GameRef::OwnPuzzle(id) | GameRef::Puzzle(id) => match id.date().and_then(daily_flags) {
            Some(flags) => format!("bullcow puzzle {flags}"),
            None => format!("bullcow --game {id}"),
        },
        GameRef::Duel(opponent) => format!("bullcow duel --level {}", opponent.name()),
        GameRef::Crack => "bullcow crack".into(),
        // Neither is saved, and both are in the Classroom menu.
        GameRef::WarmUp | GameRef::Lesson => "bullcow".into(),
    }
}

/// Returns the flags for the dailies of `date`. Only a friend's id opens a day that has not come here.
fn daily_flags(date: Date) -> Option<String> {
    match date.cmp(&Store::today()) {
        Ordering::Less => Some(format!("--daily --date {date}")),
        Ordering::Equal => Some("--daily".into()),
        Ordering::Greater => None,
    }
}

/// Whether a window is playing this very game, whose secret a script could give away.
fn is_open_elsewhere(game: &Start) -> bool {
    let id = match game {
        Start::Round(RoundChoice::Id(id)) => *id,
        Start::Round(RoundChoice::Daily(date)) => GameId::of(&Record::daily(*date).round),
        Start::Puzzle(PuzzleChoice::Id(id)) => {
            return Store::of_user().is_puzzle_open_elsewhere(*id);
        }
        _ => return false,
    };
    Store::of_user().is_open_elsewhere(id)
}
