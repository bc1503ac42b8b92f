//! Line mode: the same app as the full screen, driven by lines, with no escape codes.

mod console;
mod crack;
mod duel;
mod play;
mod puzzle;
#[cfg(test)]
mod tests;

use std::io::{self, BufRead, Write};

use super::{Context, tell};
use crate::{
    app::{App, Effect, Key, Message, Question, Viewport, modes::Front},
    config::Source,
    solver::Budget,
    store::Store,
};
pub use console::Console;

pub fn run(
    app: &mut App,
    store: Store,
    source: Option<Source>,
    console: Console<impl BufRead, impl Write>,
) -> io::Result<()> {
    app.cx.projector = false;
    let mut game = LineGame {
        app,
        store,
        source,
        console,
        asked: None,
    };
    let outcome = match game.app.front {
        Some(Front::Crack(_)) => game.crack(),
        Some(Front::Duel(_)) => game.duel(),
        Some(Front::Puzzle(_)) => game.puzzles(),
        Some(Front::Lesson(_)) | None => game.play(),
    };
    game.store
        .close()
        .unwrap_or_else(|error| tell(error.describe(game.app.cx.lang)));
    outcome
}

struct LineGame<'a, R, W> {
    app: &'a mut App,
    store: Store,
    source: Option<Source>,
    console: Console<R, W>,
    asked: Option<Question>,
}

impl<R: BufRead, W: Write> LineGame<'_, R, W> {
    /// Gives the app a message, waits for the solver, and tells what there is to tell.
    /// False if the message was refused.
    fn send(&mut self, message: Message) -> bool {
        self.app.cx.today = Store::today();
        self.update(message);
        // A review that nobody has asked for must not hold up the next line.
        self.think(|app, question| {
            app.page().is_some() || !matches!(question, Question::Review(_))
        });
        let (lang, notices) = (self.app.cx.lang, std::mem::take(&mut self.app.cx.notices));
        notices
            .refusal
            .iter()
            .chain(&notices.lasting)
            .for_each(|notice| tell(notice.describe(lang)));
        notices.refusal.is_none()
    }

    fn context(&self) -> Context {
        Context {
            config: self.app.cx.config,
            lang: self.app.cx.lang,
        }
    }

    fn press(&mut self, key: Key) -> bool {
        self.send(Message::Key(key))
    }

    fn start(&mut self) {
        self.send(Message::Drawn(Viewport::default()));
    }

    /// Answers the app's questions for as long as they are `wanted`.
    fn think(&mut self, wanted: impl Fn(&App, &Question) -> bool) {
        while let Some(question) = self.asked.take_if(|question| wanted(self.app, question)) {
            if let Some(answer) = question.answer(&Budget::unlimited()) {
                self.update(Message::Answer(Box::new((question, answer))));
            }
        }
    }

    fn update(&mut self, message: Message) {
        for effect in self.app.update(message) {
            match effect {
                Effect::Ask(question) => self.asked = question,
                Effect::Store(request) => {
                    self.store
                        .serve(request)
                        .into_iter()
                        .for_each(|response| self.update(Message::Store(response)));
                }
                Effect::Settings(request) => {
                    let response = self.source.as_mut().map(|source| source.serve(request));
                    response
                        .into_iter()
                        .for_each(|response| self.update(Message::Settings(response)));
                }
                Effect::Copy(_) | Effect::Quit => {}
            }
        }
    }
}
