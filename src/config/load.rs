//! Finding the file that is in force, and reading it.

use std::{
    env,
    fs::File,
    io::{self, Read},
    path::{self, Path, PathBuf},
};

use etcetera::BaseStrategy;

use super::{
    fault::Fault,
    parse::parse,
    values::{Config, Draft},
};
use crate::text::{Language, printable};

const FILE_NAME: &str = "config.toml";
/// No file of settings is this large, and a device may never end.
const MOST_BYTES: u64 = 1 << 20;

/// The settings in force, and where they come from.
#[derive(Debug, Default)]
pub struct Loaded {
    pub config: Config,
    /// The file that was read, if one was found.
    pub file: Option<PathBuf>,
    pub passed_over: Vec<PassedOver>,
}

/// A file that someone might expect to be used, and is not.
#[derive(Debug)]
pub enum PassedOver {
    /// It belongs to another program.
    Foreign(PathBuf),
    /// Notepad adds `.txt`, and Explorer hides it.
    HiddenExtension(PathBuf),
}

/// Why the settings could not be loaded.
#[derive(Debug)]
pub enum ConfigError {
    Unreadable(PathBuf, io::Error),
    TooLarge(PathBuf),
    Faulty(PathBuf, Fault),
    FlagsLeaveNoSecret(Draft),
}

/// What a file sets, before any flag is applied. Without a file, that is the defaults.
#[derive(Default)]
pub struct Found {
    pub draft: Draft,
    pub file: Option<PathBuf>,
    pub passed_over: Vec<PassedOver>,
}

/// Reads the `given` file, or else the first found of `./config.toml`, the user's and the program's.
pub fn find(given: Option<&Path>) -> Result<Found, ConfigError> {
    let Some(path) = given else {
        return search();
    };
    Ok(Found {
        draft: read_settings(path)?,
        file: Some(path.into()),
        passed_over: Vec::new(),
    })
}

fn search() -> Result<Found, ConfigError> {
    let mut found = Found::default();
    for path in places() {
        if !path.is_file() {
            let renamed = path.with_added_extension("txt");
            if renamed.is_file() {
                found.passed_over.push(PassedOver::HiddenExtension(renamed));
            }
            continue;
        }
        // The user's file is in a folder of our own, so it is no other program's.
        let may_be_foreign = user_file().as_ref() != Some(&path);
        match read_settings(&path) {
            Ok(draft) => {
                found.draft = draft;
                found.file = Some(path);
                break;
            }
            Err(ConfigError::Faulty(_, fault)) if may_be_foreign && fault.is_foreign() => {
                found.passed_over.push(PassedOver::Foreign(path));
            }
            Err(error) => return Err(error),
        }
    }
    Ok(found)
}

/// Lists the places where a file is looked for, in order.
fn places() -> Vec<PathBuf> {
    let mut places = vec![Path::new(".").join(FILE_NAME)];
    if let Some(file) = user_file() {
        places.push(file);
    }
    // If the program is in the current folder, its file is in the list already.
    if let Some(file) = program_file()
        && file.parent() != env::current_dir().ok().as_deref()
    {
        places.push(file);
    }
    places
}

/// Returns the path of the user's own file, unless they have no home folder.
pub fn user_file() -> Option<PathBuf> {
    let folders = etcetera::choose_base_strategy().ok()?;
    Some(folders.config_dir().join("bullcow").join(FILE_NAME))
}

/// Returns the path of the file beside the program.
pub fn program_file() -> Option<PathBuf> {
    let program = env::current_exe().ok()?;
    Some(program.with_file_name(FILE_NAME))
}

fn read_settings(path: &Path) -> Result<Draft, ConfigError> {
    let unreadable = |error| ConfigError::Unreadable(path.into(), error);
    let file = File::open(path).map_err(unreadable)?;
    let mut bytes = Vec::new();
    file.take(MOST_BYTES + 1)
        .read_to_end(&mut bytes)
        .map_err(unreadable)?;
    if bytes.len() as u64 > MOST_BYTES {
        return Err(ConfigError::TooLarge(path.into()));
    }
    parse(&bytes).map_err(|fault| ConfigError::Faulty(path.into(), fault))
}

/// Returns the file that a change of settings goes to: the one that was read, or else the user's.
pub fn file_to_write(file_read: Option<&Path>) -> Option<PathBuf> {
    file_read
        .and_then(|file| path::absolute(file).ok())
        .or_else(user_file)
}

/// Spells `path` in characters that are safe to print.
pub fn printable_path(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

impl Loaded {
    /// Returns the file that a change of these settings goes to.
    pub fn file_to_write(&self) -> Option<PathBuf> {
        file_to_write(self.file.as_deref())
    }
}

impl PassedOver {
    pub fn describe(&self, lang: Language) -> String {
        match self {
            Self::Foreign(path) => lang.config_foreign(printable_path(path)),
            Self::HiddenExtension(path) => lang.config_hidden_extension(printable_path(path)),
        }
    }
}

impl ConfigError {
    pub fn describe(&self, lang: Language) -> String {
        match self {
            Self::Unreadable(path, error) => {
                lang.config_unreadable(printable_path(path), lang.cause(error))
            }
            Self::TooLarge(path) => lang.config_too_large(printable_path(path)),
            Self::Faulty(path, fault) => {
                lang.config_at_line(printable_path(path), fault.line, fault.describe(lang))
            }
            Self::FlagsLeaveNoSecret(draft) => draft.describe_no_secret(lang),
        }
    }
}
