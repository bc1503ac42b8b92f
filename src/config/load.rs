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
#[derive(Clone, Debug, PartialEq)]
pub enum PassedOver {
    /// It belongs to another program.
    Foreign(PathBuf),
    /// Notepad adds `.txt`, and Explorer hides it.
    HiddenExtension {
        file: PathBuf,
        in_force: Option<PathBuf>,
    },
    /// It was edited later and has other values, but the file in force is found first.
    Newer {
        file: PathBuf,
        in_force: PathBuf,
    },
    BrokenLink {
        link: PathBuf,
        target: PathBuf,
    },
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
pub struct Located {
    pub draft: Draft,
    pub file: Option<PathBuf>,
    pub passed_over: Vec<PassedOver>,
}

/// Reads the `given` file, or else the first found of `./config.toml`, the user's and the program's.
pub fn find(given: Option<&Path>) -> Result<Located, ConfigError> {
    let Some(path) = given else {
        return search();
    };
    Ok(Located {
        draft: read_settings(path)?,
        file: Some(path.into()),
        passed_over: Vec::new(),
    })
}

fn search() -> Result<Located, ConfigError> {
    let places = places();
    let mut found = Located::default();
    for path in &places {
        if !path.is_file() {
            if let Some(target) = link_target(path)
                && !target.exists()
            {
                found.passed_over.push(PassedOver::BrokenLink {
                    link: absolute(path),
                    target,
                });
            }
            continue;
        }
        if let Some(in_force) = &found.file {
            if hides_an_edit(in_force, &found.draft, path) {
                found.passed_over.push(PassedOver::Newer {
                    file: absolute(path),
                    in_force: absolute(in_force),
                });
            }
            continue;
        }
        match read_settings(path) {
            Ok(draft) => {
                found.draft = draft;
                found.file = Some(path.clone());
            }
            Err(error) if is_foreign(path, &error) => {
                found.passed_over.push(PassedOver::Foreign(path.clone()))
            }
            Err(error) => return Err(error),
        }
    }
    for path in &places {
        let renamed = path.with_added_extension("txt");
        if renamed.is_file() {
            let in_force = found.file.as_deref().map(absolute);
            found.passed_over.push(PassedOver::HiddenExtension {
                file: absolute(&renamed),
                in_force,
            });
        }
    }
    Ok(found)
}

/// Whether the file at `path`, which gave `error`, is another program's.
fn is_foreign(path: &Path, error: &ConfigError) -> bool {
    // The user's file is in a folder of our own.
    let is_users = user_file().is_some_and(|file| file == path);
    !is_users && matches!(error, ConfigError::Faulty(_, fault) if fault.is_foreign())
}

/// Whether `hidden` was changed after the file `in_force`, and does not come to the same `settings`.
fn hides_an_edit(in_force: &Path, settings: &Draft, hidden: &Path) -> bool {
    let modified = |path: &Path| {
        path.metadata()
            .and_then(|metadata| metadata.modified())
            .ok()
    };
    if modified(hidden) <= modified(in_force) {
        return false;
    }
    match read_settings(hidden) {
        Ok(other) => other != *settings,
        Err(error) => !is_foreign(hidden, &error),
    }
}

fn absolute(path: &Path) -> PathBuf {
    path::absolute(path).unwrap_or_else(|_| path.into())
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

/// Returns where the link at `path` leads in the end, whether or not a file is there.
pub(super) fn link_target(path: &Path) -> Option<PathBuf> {
    /// Links may lead round in a circle.
    const MOST_LINKS: usize = 16;

    let follow = |link: &Path| Some(link.parent()?.join(std::fs::read_link(link).ok()?));
    std::iter::successors(follow(path), |target| follow(target))
        .take(MOST_LINKS)
        .last()
}

/// Spells `path`, and where it leads if it is a link.
pub fn path_and_target(path: &Path, lang: Language) -> String {
    match link_target(path) {
        Some(target) => lang.link_to(printable_path(path), printable_path(&target)),
        None => printable_path(path),
    }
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
            Self::HiddenExtension {
                file,
                in_force: None,
            } => lang.config_hidden_extension(printable_path(file)),
            Self::HiddenExtension {
                file,
                in_force: Some(in_force),
            } => {
                lang.config_hidden_extension_beside(printable_path(file), printable_path(in_force))
            }
            Self::Newer { file, in_force } => {
                lang.config_newer(printable_path(file), printable_path(in_force))
            }
            Self::BrokenLink { link, target } => {
                lang.config_broken_link(printable_path(link), printable_path(target))
            }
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
