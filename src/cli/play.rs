//! Playing: choosing the round, and the full screen or line mode.

use std::io::{self, IsTerminal};

use rand::{SeedableRng, rngs::StdRng};

use super::{Context, Failure, args::Start, line, print, tell};
use crate::{
    app::{App, Kind},
    game::GameId,
    record::{Help, Record},
    store::Store,
    tui::{self, Screen},
};

/// `kind` is the game that a subcommand asked for. `notices` have gone to standard error already.
pub fn run(context: Context, start: &Start, kind: Option<Kind>, notices: Vec<String>) -> Result<(), Failure> {
    let Context { config, say } = context;
    let mut rng = StdRng::from_rng(&mut rand::rng());
    // A script neither resumes a round nor leaves a file.
    let mut store = if io::stdin().is_terminal() { Store::of_user() } else { Store::disabled() };
    let record = if start.daily {
        store.daily(Store::today())
    } else if let Some(text) = &start.game {
        let id: GameId = text.parse().map_err(|error| context.refuse(text, say.bad_id(error)))?;
        Record::new(id.round(), Help::Unaided, &mut rng)
    } else {
        let secret = start.secret.as_deref().map(|text| context.code(text)).transpose()?;
        let is_particular = secret.is_some() || start.limited || kind.is_some();
        (!is_particular)
            .then(|| store.resume())
            .flatten()
            .unwrap_or_else(|| Record::deal(config.rules, config.limit, secret, &mut rng))
    };

    if start.plain || !Screen::is_possible() {
        return match kind {
            None => Ok(line::play(context, record, store)?),
            Some(Kind::Crack) => Ok(line::crack(context)?),
            Some(_) => Err(Failure::Failed(say.lesson_needs_screen().into())),
        };
    }
    let mut app = App::new(config, say, record, rng);
    app.overlay = kind.and_then(|kind| app.begin(kind));
    app.news.sentences.extend(notices.into_iter().chain(store.news().iter().map(|trouble| trouble.describe(say))));
    let troubles = tui::run(&mut app, store)?;
    troubles.iter().for_each(|trouble| tell(trouble.describe(app.say)));
    if let Some(record) = app.parting_round() {
        // After a hang-up there is nowhere to print, and that is no failure.
        let _ = print(app.say.share(record, config.ascii));
    }
    Ok(())
}
