//! Playing: choosing the round, and the full screen or line mode.

use std::io::{self, IsTerminal};

use rand::{SeedableRng, rngs::StdRng};

use super::{
    Context, Failure,
    args::Start,
    keep_the_window_open,
    line::{self, Console},
    print, tell,
};
use crate::{
    app::{self, App, Notice, pages::Kind},
    config::{PassedOver, Source},
    game::GameId,
    record::Record,
    store::{Request, Response, Store},
    tui::{self, Screen},
};

/// `kind` is the game that a subcommand asked for. `passed_over` has been told on standard error already.
pub fn run(
    context: Context,
    start: &Start,
    kind: Option<Kind>,
    source: Source,
    passed_over: Vec<PassedOver>,
) -> Result<(), Failure> {
    let Context { config, lang } = context;
    let mut rng = StdRng::from_rng(&mut rand::rng());
    // A script neither resumes a round nor leaves a file.
    let is_person = io::stdin().is_terminal();
    let mut store = if is_person {
        Store::of_user()
    } else {
        Store::disabled()
    };
    let wanted = match &start.game {
        Some(text) => {
            let id: GameId = text
                .parse()
                .map_err(|error| context.refuse(text, lang.bad_id(error)))?;
            Some(Record::of_id(id, Store::today(), &mut rng))
        }
        None => start.daily.then(|| Record::daily(Store::today())),
    };
    let secret = start
        .secret
        .as_deref()
        .map(|text| context.code(text))
        .transpose()?;
    let is_particular = wanted.is_some() || secret.is_some() || start.sets_rules || kind.is_some();
    let saved = if is_particular {
        None
    } else {
        store.resume(|_| true)
    };
    let record =
        saved.unwrap_or_else(|| Record::deal(config.rules, config.limit, secret, &mut rng));

    let mut app = App::new(
        app::Context {
            resumes: !start.sets_rules,
            ..app::Context::new(config, lang, rng)
        },
        record,
        kind,
    );
    let responses = wanted.map_or_else(Vec::new, |record| store.serve(Request::Open(record)));
    for response in responses
        .into_iter()
        .chain(store.take_errors().into_iter().map(Response::Error))
    {
        app.receive(response);
    }
    let has_more_to_say = if start.plain || !Screen::is_possible() {
        if matches!(kind, Some(Kind::Lesson(_))) {
            return Err(Failure::Failed(lang.lesson_needs_screen().into()));
        }
        let (input, output) = (io::stdin().lock(), io::stdout());
        line::run(
            &mut app,
            store,
            Some(source),
            Console {
                input,
                output,
                lang,
                is_person,
            },
        )?;
        // Cracking ends by itself, with a line.
        kind == Some(Kind::Crack)
    } else {
        passed_over
            .into_iter()
            .for_each(|file| app.cx.notices.add(Notice::Config(file)));
        let errors = tui::run(&mut app, store, source)?;
        errors
            .iter()
            .for_each(|error| tell(error.describe(app.cx.lang)));
        !errors.is_empty()
    };
    let shared = app.parting_round().filter(|_| is_person);
    // After a hang-up there is nowhere to print, and that is no failure.
    shared
        .iter()
        .for_each(|record| _ = print(app.cx.lang.share(record, app.cx.config.ascii)));
    if has_more_to_say || shared.is_some() {
        keep_the_window_open(app.cx.lang);
    }
    Ok(())
}
