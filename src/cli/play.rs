//! Playing: choosing the round, and the full screen or line mode.

use std::io::{self, IsTerminal};

use rand::{SeedableRng, rngs::StdRng};

use super::{
    Context, Failure,
    args::Start,
    line::{self, Console},
    print, tell,
};
use crate::{
    app::{App, Notice, pages::Kind},
    config::PassedOver,
    game::GameId,
    record::{Help, Record},
    store::Store,
    tui::{self, Screen},
};

/// `kind` is the game that a subcommand asked for. `passed_over` has been told on standard error already.
pub fn run(context: Context, start: &Start, kind: Option<Kind>, passed_over: Vec<PassedOver>) -> Result<(), Failure> {
    let Context { config, lang } = context;
    let mut rng = StdRng::from_rng(&mut rand::rng());
    // A script neither resumes a round nor leaves a file.
    let mut store = if io::stdin().is_terminal() { Store::of_user() } else { Store::disabled() };
    let record = if start.daily {
        store.daily(Store::today())
    } else if let Some(text) = &start.game {
        let id: GameId = text.parse().map_err(|error| context.refuse(text, lang.bad_id(error)))?;
        Record::new(id.round(), Help::Unaided, &mut rng)
    } else {
        let secret = start.secret.as_deref().map(|text| context.code(text)).transpose()?;
        let is_particular = secret.is_some() || start.limited || kind.is_some();
        (!is_particular)
            .then(|| store.resume())
            .flatten()
            .unwrap_or_else(|| Record::deal(config.rules, config.limit, secret, &mut rng))
    };

    let mut app = App::new(config, lang, record, kind, rng);
    store.take_errors().into_iter().for_each(|error| app.cx.notices.add(Notice::Store(error)));
    if start.plain || !Screen::is_possible() {
        if kind == Some(Kind::Lesson) {
            return Err(Failure::Failed(lang.lesson_needs_screen().into()));
        }
        let (input, output, is_person) = (io::stdin().lock(), io::stdout(), io::stdin().is_terminal());
        return Ok(line::run(&mut app, store, Console { input, output, lang, is_person })?);
    }
    passed_over.into_iter().for_each(|file| app.cx.notices.add(Notice::Config(file)));
    let errors = tui::run(&mut app, store)?;
    errors.iter().for_each(|error| tell(error.describe(app.cx.lang)));
    if let Some(record) = app.parting_round() {
        // After a hang-up there is nowhere to print, and that is no failure.
        let _ = print(app.cx.lang.share(record, config.ascii));
    }
    Ok(())
}
