//! What drives the app in line mode. It carries out each effect as it comes, on this one thread.

use std::{
    collections::VecDeque,
    io::{self, BufRead, Write},
    mem,
};

use super::console::Console;
use crate::{
    app::{
        App,
        input::{Key, Text, Viewport},
        message::{Input, Message},
        pages::Page,
        play::Hint,
        session::{Effect, Question},
    },
    cli::{context::Context, output::tell, review},
    config::Source,
    game::Clue,
    solver::{Budget, Moment, MomentKind},
    store::Store,
};

pub struct LineGame<'a, R, W> {
    pub app: &'a mut App,
    /// A script has none.
    pub store: Option<Store>,
    pub console: Console<R, W>,
    source: Source,
    /// The question that the app wants answered.
    asked: Option<Question>,
}

impl<'a, R: BufRead, W: Write> LineGame<'a, R, W> {
    pub fn new(
        app: &'a mut App,
        store: Option<Store>,
        source: Source,
        console: Console<R, W>,
    ) -> Self {
        Self {
            app,
            store,
            console,
            source,
            asked: None,
        }
    }

    pub fn context(&self) -> Context {
        Context {
            config: self.app.session.config,
            lang: self.app.session.lang,
        }
    }

    /// Lets the app get to where it waits for the player, and tells its notices.
    pub fn start(&mut self) {
        self.send(Message::Drawn(Viewport::default()));
    }

    /// Presses the key of this character, and returns whether it was taken. A refusal is told.
    pub fn press(&mut self, character: char) -> bool {
        self.send(Message::Input(Input::Key(Key::Char(character))))
    }

    pub fn press_key(&mut self, key: Key) {
        self.send(Message::Input(Input::Key(key)));
    }

    /// Submits a line, and returns whether it was taken. A refusal is told.
    pub fn submit(&mut self, line: String) -> bool {
        self.send(Message::Input(Input::Text(Text::Line(line))))
    }

    /// Presses a key that may bring a question first, and returns whether it was carried out.
    pub fn press_and_confirm(&mut self, character: char) -> io::Result<bool> {
        let is_taken = self.press(character);
        let Some(Page::Confirm(confirm)) = self.app.page() else {
            return Ok(is_taken);
        };
        // A script has said what it means.
        let agrees =
            !self.console.is_person || self.console.agrees(&confirm.text(&self.app.session))?;
        self.press(if agrees { 'y' } else { 'n' });
        Ok(agrees)
    }

    /// Whether `f` starts a fresh game, under rules that have changed.
    pub fn offers_fresh_game(&self) -> bool {
        self.app
            .nav
            .fresh_game_on_offer(&self.app.session)
            .is_some()
    }

    /// Opens the review, and prints it.
    pub fn print_review(&mut self) -> io::Result<()> {
        self.press('r');
        if let Some(Page::Review(page)) = self.app.page() {
            let text = review::text(self.context(), &page.review, &page.record.hinted);
            self.console.print(text)?;
            self.press_key(Key::Esc);
        }
        Ok(())
    }

    /// Puts the step that was printed last into the notes, since a line has none to see.
    pub fn note_step(&mut self) {
        if self.moment().is_some_and(Moment::concludes) {
            self.press('h');
        }
    }

    /// Prints the next step whole. A nudge would only cost a line.
    pub fn print_step(&mut self) -> io::Result<()> {
        while self.press_and_confirm('h')? {
            let Some(moment) = self.moment() else {
                return self.print_hint();
            };
            let is_done = moment.concludes() && !moment.step.facts.is_empty();
            if moment.kind != MomentKind::Nudge {
                self.print_hint()?;
            }
            if is_done {
                break;
            }
        }
        Ok(())
    }

    pub fn print_best_guess(&mut self) -> io::Result<()> {
        if self.press_and_confirm('a')? {
            self.print_hint()?;
        }
        Ok(())
    }

    fn print_hint(&mut self) -> io::Result<()> {
        let Context { config, lang } = self.context();
        match self
            .hint()
            .and_then(|hint| hint.describe(lang, config.notation))
        {
            Some(text) => self.console.print(text),
            None => Ok(()),
        }
    }

    fn moment(&self) -> Option<Moment<'_>> {
        self.hint()?.moment()
    }

    fn hint(&self) -> Option<&Hint> {
        self.app.mode().logic().hint()
    }

    pub fn print_clue(&mut self, clue: Clue) -> io::Result<()> {
        self.console.print(self.context().clue(clue))
    }

    /// Answers every question, even those of a review that nobody has asked to see.
    pub fn finish_thinking(&mut self) {
        while let Some(question) = self.asked.take() {
            self.answer(question);
        }
    }

    fn send(&mut self, message: Message) -> bool {
        self.app.session.today = Store::today();
        self.update(message);
        while self.has_urgent_question()
            && let Some(question) = self.asked.take()
        {
            self.answer(question);
        }
        let lang = self.app.session.lang;
        let notices = mem::take(&mut self.app.session.notices);
        for notice in notices.refusal.iter().chain(&notices.lasting) {
            tell(notice.describe(lang));
        }
        notices.refusal.is_none()
    }

    /// A review that nobody has asked for must not hold up the next line.
    fn has_urgent_question(&self) -> bool {
        match self.asked {
            Some(Question::Review(_)) => self.app.page().is_some(),
            Some(_) => true,
            None => false,
        }
    }

    fn answer(&mut self, question: Question) {
        if let Some(answer) = question.answer(&Budget::unlimited()) {
            self.update(Message::Answer(Box::new((question, answer))));
        }
    }

    fn update(&mut self, message: Message) {
        let mut messages = VecDeque::from([message]);
        while let Some(message) = messages.pop_front() {
            for effect in self.app.update(message) {
                match effect {
                    Effect::Ask(question) => self.asked = question,
                    Effect::Store(request) => {
                        let responses = match &mut self.store {
                            Some(store) => store.serve(request),
                            None => Vec::from_iter(request.answer_without_store()),
                        };
                        for response in responses {
                            messages.push_back(Message::Store(response));
                        }
                    }
                    Effect::Settings(request) => {
                        messages.push_back(Message::Settings(self.source.serve(request)));
                    }
                    Effect::Worksheet(_) | Effect::Copy(_) | Effect::Animate(_) | Effect::Quit => {}
                }
            }
        }
    }
}
