//! The app: a message goes in, effects come out, and nothing here touches a file or the terminal.
//!
//! [`App`] turns each input into a command, and gives that to its owner: the page on top, the game in
//! front, or itself. Read `phase.rs` first, and then `play/guesser/`. Each of these imports only
//! from those above it:
//!
//! | Room | Holds |
//! |---|---|
//! | `input` | keys, clicks, the shortcuts and the keymap |
//! | `start` | asking for a game: by its kind, its id, or a part of the lesson |
//! | `session` | what outlives a game: settings, notices, the solver's answers, effects |
//! | `entry` | what is being typed: a guess, a score, a secret, an id |
//! | `phase.rs` | `Entering`, `Scored`, `Won`, `Lost` |
//! | `pages` | menus, questions, the settings, the review |
//! | `play` | one person guessing, the same with help, the computer guessing |
//! | `modes` | round, puzzle, duel, crack, warm-up, lesson |
//! | `nav` | the stacks of games and pages |
//! | `message.rs` | what goes into the app |
//! | `common_commands.rs` | the keys that work in every game |

mod common_commands;
pub mod entry;
pub mod input;
pub mod message;
pub mod modes;
pub mod nav;
pub mod pages;
pub mod phase;
pub mod play;
pub mod session;
pub mod start;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

use std::{collections::VecDeque, path::PathBuf};

use crate::{
    game::{Outcome, read_digits},
    store::{self, Found},
    text::Language,
    worksheet,
};
use entry::Edit;
use input::{Click, Key, Keymap, Text};
use message::{Input, Message};
use modes::Mode;
use nav::{AppCommand, Command, Navigator};
use pages::{Confirm, Page, PageAction, PageCommand};
use session::{Animation, Answers, Effect, Notice, Question, Session};
use start::Start;

pub struct App {
    pub session: Session,
    pub answers: Answers,
    /// Whether the screen has been blanked, until the next key.
    pub is_blank: bool,
    pub nav: Navigator,
    /// The question that the solver is on.
    asked: Option<Question>,
    /// The input that is not dealt with yet, because it is meant for a game that is being opened.
    inputs: VecDeque<Input>,
    /// Whether the last input was a key that must not act again and again while it is held.
    ignores_repeats: bool,
}

impl App {
    /// Starts on the game that `start` asks for. `find` asks the store for it, and is called only if it may be saved.
    pub fn new(
        mut session: Session,
        mut start: Start,
        find: impl FnOnce(store::Query) -> Found,
    ) -> Self {
        let found = match Mode::query(&start, &mut session) {
            Some(query) => find(query),
            None => Found::Nothing,
        };
        if found == Found::OpenElsewhere {
            session.notices.say(Language::open_elsewhere);
            start = Start::OWN_ROUND;
        }
        let mode = Mode::open(start, found, &mut session);
        Self {
            nav: Navigator::new(mode, &mut session),
            session,
            answers: Answers::default(),
            is_blank: false,
            asked: None,
            inputs: VecDeque::new(),
            ignores_repeats: false,
        }
    }

    /// Takes a message, and returns what is to be done because of it.
    pub fn update(&mut self, message: Message) -> Vec<Effect> {
        match message {
            Message::Input(input) => self.inputs.push_back(input),
            Message::Drawn(viewport) => self.session.receive_viewport(viewport),
            Message::Answer(answered) => {
                let (question, answer) = *answered;
                self.answers.file(question, answer, &self.questions());
            }
            Message::Store(response) => self.receive_from_store(response),
            Message::Worksheet(result) => self.receive_worksheet(result),
            Message::Settings(response) => {
                self.session.receive_settings(response);
                self.nav.settings_were_read(&mut self.session);
            }
        }
        self.settle();
        while !self.nav.is_opening()
            && let Some(input) = self.inputs.pop_front()
        {
            self.take_input(input);
            self.settle();
        }
        self.ask_next_question();
        self.session.take_effects()
    }

    /// Returns the game in front.
    pub fn mode(&self) -> &Mode {
        self.nav.modes.front()
    }

    /// Returns the page on top.
    pub fn page(&self) -> Option<&Page> {
        self.nav.pages.last().map(|open| &open.page)
    }

    /// Returns the page on show, and the question that lies over that or over the game.
    pub fn page_and_question(&self) -> (Option<&Page>, Option<&Confirm>) {
        let mut pages = self.nav.pages.iter().rev().map(|open| &open.page);
        match pages.next() {
            Some(Page::Confirm(question)) => (pages.next(), Some(question)),
            page => (page, None),
        }
    }

    /// Returns the keys that work now: those of the page or the mode, and then the common ones.
    pub fn keymap(&self) -> Keymap<Command> {
        let mut keymap = match self.page() {
            Some(page) => page.logic().keymap(&self.session).map(Command::Page),
            None => self.mode().keymap(&self.session).map(Command::Mode),
        };
        keymap.include(self.common_keymap(), Command::App);
        keymap
    }

    fn take_input(&mut self, input: Input) {
        if matches!(input, Input::Repeat(_)) && self.ignores_repeats {
            return;
        }
        // The key that ends a blank is meant for nothing else.
        self.ignores_repeats = self.is_blank;
        if self.is_blank {
            self.is_blank = false;
            return;
        }
        let command = match input {
            Input::Key(key) | Input::Repeat(key) | Input::Click(Click::Button(key)) => {
                self.press(key)
            }
            Input::Click(Click::Spot(spot)) => match self.page() {
                Some(page) => page.logic().click(spot).map(Command::Page),
                None => self.mode().click(spot).map(Command::Mode),
            },
            Input::Text(text) => match (self.page(), text) {
                (None, text) => self.mode().take_text(text).map(Command::Mode),
                (Some(_), Text::Paste(text) | Text::Line(text)) => {
                    Some(Command::Page(PageCommand::Edit(Edit::Paste(text))))
                }
            },
        };
        if let Some(command) = command {
            // A refusal outlasts a change of language, so that it can be read in the new one.
            if command != Command::App(AppCommand::NextLanguage) {
                self.session.notices.refusal = None;
            }
            if let Err(refusal) = self.run(command) {
                self.session.notices.refusal = Some(refusal);
            }
        }
    }

    /// Returns the command that `key` is bound to. If there is none, it may say why.
    fn press(&mut self, key: Key) -> Option<Command> {
        match key {
            Key::PageDown | Key::PageUp => self.session.uses_clicker = true,
            Key::Digit(_) | Key::Enter | Key::Backspace | Key::Char('b' | '.') => {}
            _ => self.session.uses_clicker = false,
        }
        let keymap = self.keymap();
        let notices = &mut self.session.notices;
        if let Some(binding) = keymap.binding(key) {
            if self.nav.pages.is_empty() && !binding.shortcut.keeps_notices {
                notices.dismiss();
            }
            self.ignores_repeats = binding.shortcut.acts_once;
            return Some(binding.command.clone());
        }
        if let Key::Char(character) = key
            && keymap.takes_any_character
            && !character.is_ascii()
        {
            return self
                .nav
                .modes
                .front()
                .take_text(Text::Paste(character.into()))
                .map(Command::Mode);
        }
        if let Some(reason) = keymap.refusal(key) {
            notices.refusal = Some(Notice::Plain(reason));
        } else if let Key::Char(character) = key
            && keymap.expects_digits
            && read_digits(&character.to_string()).is_err()
        {
            notices.refusal = Some(Notice::NotADigit(character));
        }
        None
    }

    /// Gives `command` to its owner, and does what that asks for.
    fn run(&mut self, command: Command) -> Result<(), Notice> {
        let action = match command {
            Command::App(command) => self.run_common(command)?,
            Command::Mode(command) => {
                let rows_before = self.nav.front().board().map(|board| board.clues.len());
                let action = self.nav.modes.front_mut().run(command, &mut self.session)?;
                self.animate_new_row(rows_before);
                action.map(Command::Mode)
            }
            Command::Page(command) => return self.run_page(command),
        };
        self.nav.perform(action, &mut self.session);
        Ok(())
    }

    /// Asks for an animation, if the board has gained a row.
    fn animate_new_row(&mut self, rows_before: Option<usize>) {
        let (Some(row), Some(board)) = (rows_before, self.nav.front().board()) else {
            return;
        };
        if self.session.config.animations && board.clues.len() == row + 1 {
            let animation = match board.outcome {
                Some(Outcome::Won) => Animation::Win,
                _ => Animation::Score(row),
            };
            self.session.emit(Effect::Animate(animation));
        }
    }

    /// Runs a command of the page on top, and hands any result to whoever opened that page.
    fn run_page(&mut self, command: PageCommand) -> Result<(), Notice> {
        let Some(open) = self.nav.pages.last_mut() else {
            return Ok(());
        };
        let action = match command {
            PageCommand::Close => PageAction::Close,
            _ => open.page.logic_mut().run(command, &mut self.session)?,
        };
        let closes = matches!(action, PageAction::Close | PageAction::Finish(_));
        let next = match action {
            PageAction::None | PageAction::Close => None,
            PageAction::Finish(result) | PageAction::Report(result) => (open.on_result)(result),
        };
        if closes {
            self.nav.pages.pop();
        }
        match next {
            Some(command) => self.run(command),
            None => Ok(()),
        }
    }

    fn receive_from_store(&mut self, response: store::Response) {
        match response {
            store::Response::Found(found) => self.nav.game_was_found(found, &mut self.session),
            store::Response::Waiting(games) => self.session.waiting.extend(games),
            store::Response::History(history) => self.session.receive_history(*history),
            store::Response::Saving(saving) => self.session.saving = saving,
            store::Response::Error(error) => self.session.notices.add(Notice::Store(error)),
        }
    }

    fn receive_worksheet(&mut self, result: Result<PathBuf, worksheet::FileError>) {
        for open in &mut self.nav.pages {
            if let Page::Worksheet(page) = &mut open.page {
                page.finish_saving(result.as_ref().ok().cloned());
            }
        }
        if let Err(error) = result {
            self.session.notices.refusal = Some(Notice::Worksheet(error));
        }
    }

    /// Lets everything catch up with what has just happened.
    fn settle(&mut self) {
        if self.session.take_change_of_rules() {
            self.nav.check_rules(&mut self.session);
        }
        self.nav
            .modes
            .front_mut()
            .logic_mut()
            .update(&self.answers, &mut self.session);
        if let Some(open) = self.nav.pages.last_mut() {
            open.page
                .logic_mut()
                .update(&self.answers, &mut self.session);
        }
        self.session.advise_on_font();
    }

    fn questions(&self) -> Vec<Question> {
        let mut questions = match self.page() {
            Some(page) => page.logic().questions(&self.session),
            None => Vec::new(),
        };
        questions.extend(self.mode().logic().questions(&self.session));
        questions
    }

    /// Puts the solver on the most urgent question that has no answer.
    fn ask_next_question(&mut self) {
        let mut questions = self.questions().into_iter();
        let next = questions.find(|question| self.answers.get(question).is_none());
        if next != self.asked {
            self.asked.clone_from(&next);
            self.session.emit(Effect::Ask(next));
        }
    }
}
