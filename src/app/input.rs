//! From a key or a click to a command, and the commands that work in every mode.

use super::{
    App, Effect, Message, Wait,
    layer::*,
    pages::{BigId, Commands, HelpPage, Kind, Menu, Page, Records, ReviewPage, confirm},
};
use crate::{game::Rules, store::Request};

impl App {
    pub(super) fn press(&mut self, key: Key) {
        let bindings = self.keys();
        let command = match keys::find(&bindings, key) {
            Some(binding) if binding.command == Command::Refuse => {
                return self.cx.notices.refusal = Some(Notice::Plain(binding.when));
            }
            Some(binding) => binding.command,
            None if let Some(notice) = self.not_now(key) => {
                return self.cx.notices.refusal = Some(notice);
            }
            // The entry says what is wrong with any other character.
            None if matches!(key, Key::Char(_))
                && bindings.iter().any(|it| it.command == Command::Type) =>
            {
                Command::Type
            }
            None => return,
        };
        match command {
            Command::Chosen => self.perform_chosen(),
            _ => self.perform(command, key),
        }
    }

    fn perform_chosen(&mut self) {
        if let Some(Page::Commands(list)) = self.pages.pop()
            && let Some(Binding { command, keys: &[key, ..], .. }) = list.chosen()
            // The computer may have moved since the list was made.
            && self.keys().iter().any(|binding| binding.command == command)
        {
            self.perform(command, key);
            self.ignore_a_second_enter();
        }
    }

    fn perform(&mut self, command: Command, key: Key) {
        if command != Command::Language {
            self.cx.notices.refusal = None;
        }
        if self.pages.is_empty() && (key == Key::Esc || !command.keeps_notices()) {
            self.cx.notices.dismiss();
        }
        let response = self.run(command, key);
        self.follow(response);
        if matches!(command, Command::NextRound | Command::Menu | Command::Fresh) {
            self.read_settings();
        }
        if key == Key::Enter {
            self.ignore_a_second_enter();
        }
    }

    /// An Enter that is doubled or held must not act on the page that it has just opened.
    fn ignore_a_second_enter(&mut self) {
        match self.pages.last_mut() {
            Some(Page::Confirm(confirm)) => confirm.yes = false,
            Some(Page::Review(review)) => review.takes_enter = false,
            _ => {}
        }
    }

    pub(super) fn point(&mut self, spot: Spot) {
        self.cx.notices.refusal = None;
        // The notes are on the board, even while a page is marking them.
        if let Spot::Note { .. } = spot {
            let (mode, cx) = self.mode_mut();
            mode.point(spot, cx);
        } else {
            let (layer, cx) = self.top();
            layer.point(spot, cx);
        }
    }

    /// For the letter of a command that does not work on this board just now.
    fn not_now(&self, key: Key) -> Option<Notice> {
        let when = match keys::find(keys::CLASSROOM, key) {
            Some(_) if !self.cx.is_projected() => Language::when_projected,
            teaching => teaching.or(keys::find(keys::GAME, key))?.when,
        };
        self.pages.is_empty().then_some(Notice::Plain(when))
    }

    fn run(&mut self, command: Command, key: Key) -> Response {
        match command {
            Command::Back if !self.pages.is_empty() => drop(self.pages.pop()),
            Command::Menu => {
                return open(Page::Menu(Menu {
                    goes_back: self.can_go_back(),
                    ..Menu::of(Language::new_game, Kind::MAIN)
                }));
            }
            Command::Commands => self
                .pages
                .push(Page::Commands(Commands::among(&self.keys()))),
            Command::Help => return open(Page::Help(HelpPage::new(self.mode().round()))),
            Command::Stats => {
                // Another window may have added to it. The old one goes first, since it may be large.
                self.effects.extend(
                    self.cx
                        .history
                        .take()
                        .map(|_| Effect::Store(Request::LoadHistory)),
                );
                let rules = self
                    .mode()
                    .round()
                    .map_or(Rules::CLASSIC, |round| round.rules);
                return open(Page::Records(Records::new(rules)));
            }
            Command::ReviewLast if let Some(history) = &self.cx.history => {
                let record = history.last().ok_or(Notice::Plain(keys::REVIEW.when))?;
                return open(Page::Review(ReviewPage::new(record, None)));
            }
            Command::ReviewLast => self.held = Some((Wait::History, vec![Message::Key(key)])),
            Command::Leave if self.front.is_some() && self.mode().is_under_way() => {
                return confirm(Language::ask_leave, Action::Leave);
            }
            Command::Leave => return Ok(Some(Action::Leave)),
            Command::Fresh if self.front.is_none() => return self.ask_to_abandon(),
            Command::Projector => self.cx.projector = !self.cx.projector,
            Command::Language => self.cx.lang = self.cx.lang.next(),
            Command::Blank => self.is_blank = true,
            Command::Ignore => {}
            Command::ShowId => {
                return self
                    .mode()
                    .round()
                    .and_then(|round| round.id)
                    .map_or(Ok(None), |id| open(Page::BigId(BigId(id))));
            }
            Command::Quit if self.front.is_some() && self.mode().is_under_way() => {
                return confirm(
                    if self.cx.in_lesson {
                        Language::ask_quit
                    } else {
                        Language::ask_quit_unsaved
                    },
                    Action::Quit,
                );
            }
            Command::Quit => self.effects.push(Effect::Quit),
            _ => {
                let (layer, cx) = self.top();
                return layer.run(command, key, cx);
            }
        }
        Ok(None)
    }
}
