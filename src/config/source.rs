//! The file and the flags together: loading the settings, and serving a running game.

use std::path::PathBuf;

use super::{
    load::{self, ConfigError, Loaded},
    setting::{SETTINGS, Setting},
    values::{Config, Draft},
    write::{self, WriteError},
};
use crate::text::Language;

/// What the command line says about the settings.
#[derive(Clone, Debug, Default)]
pub struct Source {
    /// The file given with `--config`. Without one, the usual places are searched.
    pub file: Option<PathBuf>,
    /// The values that override the file's.
    pub flags: Vec<(&'static Setting, String)>,
}

/// What the game wants of the file while it runs.
#[derive(Debug)]
pub enum Request {
    /// Asks for the settings to be loaded again.
    Read,
    /// Asks for the settings that differ to be written. `lang` is for the comments of a new file.
    Write {
        old: Config,
        new: Config,
        lang: Language,
    },
}

/// The answer to a [`Request`].
#[derive(Debug)]
pub enum Response {
    /// The file was read. This also answers a write that would have undone an edit made elsewhere.
    Read(Result<Loaded, ConfigError>),
    /// The change was written to this file, or else holds only until quitting.
    Written(Result<PathBuf, WriteError>),
    /// The file is a pipe and cannot be read again, so the settings stay as they are.
    Unchanged,
}

impl Source {
    /// Reads the file in force, and applies the flags.
    pub fn load(&self) -> Result<Loaded, ConfigError> {
        let mut found = load::find(self.file.as_deref())?;
        self.apply_flags(&mut found.draft);
        let Some(config) = found.draft.finish() else {
            return Err(ConfigError::FlagsLeaveNoSecret(found.draft));
        };
        Ok(Loaded {
            config,
            file: found.file,
            passed_over: found.passed_over,
        })
    }

    /// Chooses the language to speak, whether or not the settings could be loaded.
    pub fn language(&self, loaded: &Result<Loaded, ConfigError>) -> Language {
        let mut draft = Draft::default();
        draft.config.language = match loaded {
            Ok(loaded) => loaded.config.language,
            Err(ConfigError::FlagsLeaveNoSecret(refused)) => refused.config.language,
            Err(ConfigError::Faulty(_, fault)) => fault.language(),
            Err(ConfigError::Unreadable(..) | ConfigError::TooLarge(_)) => None,
        };
        self.apply_flags(&mut draft);
        draft.config.language.unwrap_or_else(Language::of_system)
    }

    /// Carries out a request. It waits for the disk, and every request gets one response.
    pub fn serve(&mut self, request: Request) -> Response {
        match request {
            Request::Read => self.read_again(),
            Request::Write { old, new, lang } => self.write_change(old, new, lang),
        }
    }

    fn read_again(&self) -> Response {
        if !self.can_be_read_again() {
            return Response::Unchanged;
        }
        Response::Read(self.load())
    }

    /// Writes the settings in which `new` differs from `old`. They replace any flags for them, and
    /// if they cannot be written they become flags.
    fn write_change(&mut self, old: Config, new: Config, lang: Language) -> Response {
        let changed: Vec<&Setting> = SETTINGS
            .iter()
            .filter(|setting| differs(setting, old, new))
            .collect();
        // An edit made elsewhere since the file was last read is shown, and not overwritten.
        if self.can_be_read_again()
            && let Ok(current) = self.load()
            && changed
                .iter()
                .any(|setting| differs(setting, old, current.config))
        {
            return Response::Read(Ok(current));
        }
        let saved = self.save(new, &changed, lang);
        for setting in changed {
            self.flags.retain(|(flag, _)| flag.name != setting.name);
            if saved.is_err() {
                self.flags.push((setting, setting.text(new)));
            }
        }
        Response::Written(saved)
    }

    /// Writes the `changed` settings of `config` into the file in force, or into a new file of the
    /// user's, and returns its path.
    fn save(
        &self,
        config: Config,
        changed: &[&Setting],
        lang: Language,
    ) -> Result<PathBuf, WriteError> {
        if !self.can_be_read_again() {
            return Err(WriteError::Faulty);
        }
        let found = load::find(self.file.as_deref()).map_err(|_| WriteError::Faulty)?;
        let path = load::file_to_write(found.file.as_deref()).ok_or(WriteError::NoHome)?;
        if found.file.is_none() {
            write::create(&path, Config::default(), lang)
                .map_err(|error| WriteError::Io(path.clone(), error))?;
        }
        write::update(&path, config, changed)?;
        Ok(path)
    }

    /// Whether the file can be read a second time. A pipe cannot: it has given all that it has.
    fn can_be_read_again(&self) -> bool {
        self.file
            .as_ref()
            .is_none_or(|file| file.is_file() || !file.exists())
    }

    fn apply_flags(&self, draft: &mut Draft) {
        for (setting, value) in &self.flags {
            // A value that is not allowed has no effect: the command line has refused it already.
            let _ = setting.set(draft, value);
        }
    }
}

fn differs(setting: &Setting, one: Config, other: Config) -> bool {
    setting.text(one) != setting.text(other)
}
