//! Where the settings come from: the first file found, and the flags over it.

use std::{
    env,
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use etcetera::BaseStrategy;

use super::{Config, Draft, SETTINGS, Setting, WriteError, fault::Fault, parse::parse};
use crate::text::{Language, printable};

const FILE_NAME: &str = "config.toml";
const MOST_BYTES: u64 = 1 << 20;

/// What the command line says about the settings.
#[derive(Clone, Debug, Default)]
pub struct Source {
    pub file: Option<PathBuf>,
    /// A value that its setting does not allow has no effect: the command line has refused it already.
    pub flags: Vec<(&'static Setting, String)>,
}

#[derive(Debug, Default)]
pub struct Loaded {
    pub config: Config,
    pub file: Option<PathBuf>,
    pub passed_over: Vec<PassedOver>,
}

/// A file that someone might expect to be used, and is not.
#[derive(Debug)]
pub enum PassedOver {
    Foreign(PathBuf),
    /// Notepad adds `.txt`, and Explorer hides it.
    HiddenExtension(PathBuf),
}

#[derive(Debug)]
pub enum ConfigError {
    Unreadable(PathBuf, io::Error),
    TooLarge(PathBuf),
    Faulty(PathBuf, Fault),
    FlagsLeaveNoSecret(Draft),
}

/// What the game wants of the file while it runs.
#[derive(Debug)]
pub enum Request {
    Read,
    /// The settings that differ. `lang` is for the comments of a new file.
    Write {
        old: Config,
        new: Config,
        lang: Language,
    },
}

#[derive(Debug)]
pub enum Response {
    Read(Result<Loaded, ConfigError>),
    Written(Result<PathBuf, WriteError>),
}

impl Loaded {
    /// The file that a change of settings goes to.
    pub fn file_to_write(&self) -> Option<PathBuf> {
        self.file
            .as_deref()
            .and_then(|file| std::path::absolute(file).ok())
            .or_else(user_file)
    }
}

impl Source {
    pub fn serve(&mut self, request: Request) -> Option<Response> {
        match request {
            Request::Read => self
                .can_be_read_again()
                .then(|| Response::Read(self.load())),
            Request::Write { old, new, lang } => {
                let changed: Vec<_> = SETTINGS
                    .iter()
                    .filter(|setting| setting.value(old) != setting.value(new))
                    .collect();
                // An edit made elsewhere since the file was last read is shown, and not overwritten.
                let is_edited = |now: &Loaded| {
                    changed
                        .iter()
                        .any(|setting| setting.value(now.config) != setting.value(old))
                };
                Some(match self.can_be_read_again().then(|| self.load()) {
                    Some(Ok(now)) if is_edited(&now) => Response::Read(Ok(now)),
                    _ => Response::Written(self.save(new, &changed, lang)),
                })
            }
        }
    }

    /// False for a pipe, which has given all that it has.
    pub(super) fn can_be_read_again(&self) -> bool {
        self.file
            .as_ref()
            .is_none_or(|file| file.is_file() || !file.exists())
    }

    /// Reads the given file, or else the first found of `./config.toml`, the user's and the program's, and applies the flags.
    pub fn load(&self) -> Result<Loaded, ConfigError> {
        let (local, searching) = (Path::new(".").join(FILE_NAME), self.file.is_none());
        let user = user_file();
        let places = if searching {
            [Some(local), user.clone(), file_beside()]
        } else {
            [self.file.clone(), None, None]
        };
        let (mut draft, mut file, mut passed_over) = (Draft::default(), None, Vec::new());
        for path in places.into_iter().flatten() {
            if searching && !path.is_file() {
                let renamed = path.with_added_extension("txt");
                passed_over.extend(
                    renamed
                        .is_file()
                        .then_some(PassedOver::HiddenExtension(renamed)),
                );
                continue;
            }
            match parse(&read(&path)?) {
                Ok(found) => {
                    (draft, file) = (found, Some(path));
                    break;
                }
                Err(fault) if searching && Some(&path) != user.as_ref() && fault.is_foreign() => {
                    passed_over.push(PassedOver::Foreign(path));
                }
                Err(fault) => return Err(ConfigError::Faulty(path, fault)),
            }
        }
        let draft = self.over(draft);
        Ok(Loaded {
            config: draft
                .finish()
                .ok_or(ConfigError::FlagsLeaveNoSecret(draft))?,
            file,
            passed_over,
        })
    }

    /// The language to speak, whether or not the settings could be loaded.
    pub fn language(&self, loaded: &Result<Loaded, ConfigError>) -> Language {
        let language = match loaded {
            Ok(Loaded { config, .. })
            | Err(ConfigError::FlagsLeaveNoSecret(Draft { config, .. })) => config.language,
            Err(ConfigError::Faulty(_, fault)) => fault.language(),
            Err(_) => None,
        };
        self.over(
            Config {
                language,
                ..Config::default()
            }
            .into(),
        )
        .config
        .language
        .unwrap_or_else(Language::of_system)
    }

    fn over(&self, mut draft: Draft) -> Draft {
        for (setting, value) in &self.flags {
            setting.set(&mut draft, value);
        }
        draft
    }
}

pub fn user_file() -> Option<PathBuf> {
    Some(
        etcetera::choose_base_strategy()
            .ok()?
            .config_dir()
            .join("bullcow")
            .join(FILE_NAME),
    )
}

/// Beside the program. `None` if that is in the current folder, whose file has been looked for already.
fn file_beside() -> Option<PathBuf> {
    program_file().filter(|file| file.parent() != env::current_dir().ok().as_deref())
}

pub fn program_file() -> Option<PathBuf> {
    Some(env::current_exe().ok()?.with_file_name(FILE_NAME))
}

fn read(path: &Path) -> Result<Vec<u8>, ConfigError> {
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(MOST_BYTES + 1).read_to_end(&mut bytes)) {
        Ok(size) if size as u64 > MOST_BYTES => Err(ConfigError::TooLarge(path.into())),
        Ok(_) => Ok(bytes),
        Err(error) => Err(ConfigError::Unreadable(path.into(), error)),
    }
}

impl PassedOver {
    pub fn describe(&self, lang: Language) -> String {
        match self {
            Self::Foreign(path) => lang.config_foreign(shown(path)),
            Self::HiddenExtension(path) => lang.config_hidden_extension(shown(path)),
        }
    }
}

impl ConfigError {
    pub fn describe(&self, lang: Language) -> String {
        match self {
            Self::Unreadable(path, error) => lang.config_unreadable(shown(path), lang.cause(error)),
            Self::TooLarge(path) => lang.config_too_large(shown(path)),
            Self::Faulty(path, fault) => {
                lang.config_at_line(shown(path), fault.line, fault.describe(lang))
            }
            Self::FlagsLeaveNoSecret(draft) => draft.no_secret(lang),
        }
    }
}

fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}
