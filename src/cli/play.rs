//! `bullcow` itself: choosing the round, and the full screen or line mode.

use rand::{SeedableRng, rngs::StdRng};

use super::{Context, Failure, args::Start, line};
use crate::{
    app::{App, Notice},
    game::Round,
    tui::{self, Screen},
};

pub fn run(context: Context, start: &Start, notices: Vec<String>) -> Result<(), Failure> {
    let Context { config, say } = context;
    let mut rng = StdRng::from_rng(&mut rand::rng());
    let secret = match &start.secret {
        Some(text) => context.code(text)?,
        None => config.rules.random_code(&mut rng),
    };
    let round = Round::unchecked(config.rules, config.limit, secret);
    if start.plain || !Screen::is_possible() {
        return Ok(line::play(context, round)?);
    }
    let mut app = App::new(config, say, round, rng);
    app.notice = (!notices.is_empty()).then(|| Notice::info(say.sentences(notices)));
    Ok(tui::run(&mut app)?)
}
