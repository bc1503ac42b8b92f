//! New settings, from the settings page or from the file, which is read again for each new round.

use super::{
    App, Effect, Notice,
    modes::{Crack, Front, Mode},
};
use crate::{
    config::{Config, Request, Response, WriteError},
    text::Language,
};

impl App {
    pub(super) fn change_settings(&mut self, config: Config) {
        self.effects.push(Effect::Settings(Request::Write {
            old: self.cx.config,
            new: config,
            lang: self.cx.lang,
        }));
        self.configure(config);
    }

    pub(super) fn read_settings(&mut self) {
        self.effects.push(Effect::Settings(Request::Read));
    }

    /// A file that has become faulty leaves the old settings in force.
    pub(super) fn take_settings(&mut self, response: Response) {
        let loaded = match response {
            Response::Read(loaded) => loaded,
            Response::Unchanged => return,
            Response::Written(outcome) => return self.cx.settings_file = Some(outcome),
        };
        self.cx
            .notices
            .lasting
            .retain(|notice| !matches!(notice, Notice::BadConfig(_)));
        match loaded {
            Ok(loaded) => {
                self.cx.settings_file = Some(loaded.file_to_write().ok_or(WriteError::NoHome));
                self.configure(loaded.config);
            }
            Err(error) => {
                self.cx.settings_file = Some(Err(WriteError::Faulty));
                self.cx.notices.add(Notice::BadConfig(error));
            }
        }
    }

    fn configure(&mut self, new: Config) {
        let old = std::mem::replace(&mut self.cx.config, new);
        // What a key has switched stays so, unless that very setting has changed.
        if new.language != old.language {
            self.cx.lang = new.language.unwrap_or_else(Language::of_system);
        }
        if new.classroom != old.classroom {
            self.cx.projector = new.classroom;
        }
        if new.coach != old.coach {
            self.play.board.coach = None;
        }
        if (new.rules, new.limit) == (old.rules, old.limit) {
            return;
        }
        if let Some(Front::Crack(crack)) = self
            .front
            .as_mut()
            .filter(|front| !front.mode().is_under_way())
        {
            **crack = Crack::new(new.rules);
        }
        self.cx
            .notices
            .lasting
            .retain(|notice| !matches!(notice, Notice::Outdated(..)));
        if self.play.is_under_way() && self.play.record.is_outdated(new.rules, new.limit) {
            self.cx.notices.add(Notice::Outdated(new.rules, new.limit));
        } else if self.play.record.round.clues().is_empty()
            && !self.play.phase.is_over()
            && !self.play.is_detour
        {
            let front = self.front.take();
            self.deal(None);
            self.put_in_front(front);
        }
    }
}
