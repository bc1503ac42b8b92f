//! Which config file is used.

use std::{
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

use etcetera::BaseStrategy;

use super::{Config, ConfigError, decode::decode, foreign::is_foreign, parse::parse};
use crate::text::{Language, printable};

const FILE_NAME: &str = "config.toml";
const MOST_BYTES: u64 = 1 << 20;

#[derive(Default)]
pub struct Loaded {
    pub config: Config,
    pub file: Option<PathBuf>,
    pub passed_over: Vec<PassedOver>,
}

/// A file that someone might expect to be used, and is not.
pub enum PassedOver {
    Foreign(PathBuf),
    /// Notepad adds `.txt`, and Explorer hides it.
    HiddenExtension(PathBuf),
}

impl PassedOver {
    pub fn describe(&self, say: Language) -> String {
        match self {
            Self::Foreign(path) => say.config_foreign(printable(&path.to_string_lossy())),
            Self::HiddenExtension(path) => say.config_hidden_extension(printable(&path.to_string_lossy())),
        }
    }
}

pub fn user_file() -> Option<PathBuf> {
    Some(etcetera::choose_base_strategy().ok()?.config_dir().join("bullcow").join(FILE_NAME))
}

/// Loads `given`, or else the first found of `./config.toml` and the user's file.
pub fn load(given: Option<&Path>) -> Result<Loaded, ConfigError> {
    let local = Path::new(".").join(FILE_NAME);
    let places = given.map_or_else(|| [Some(local.clone()), user_file()], |path| [Some(path.into()), None]);
    let mut loaded = Loaded::default();
    for path in places.into_iter().flatten() {
        if given.is_none() && !path.is_file() {
            let renamed = path.with_added_extension("txt");
            loaded.passed_over.extend(renamed.is_file().then_some(PassedOver::HiddenExtension(renamed)));
            continue;
        }
        let text = read(&path)?;
        match parse(&text) {
            Ok(config) => return Ok(Loaded { config, file: Some(path), ..loaded }),
            Err(_) if given.is_none() && path == local && is_foreign(&text) => {
                loaded.passed_over.push(PassedOver::Foreign(path));
            }
            Err(fault) => return Err(ConfigError::Line(path, fault)),
        }
    }
    Ok(loaded)
}

fn read(path: &Path) -> Result<String, ConfigError> {
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(MOST_BYTES + 1).read_to_end(&mut bytes)) {
        Ok(size) if size as u64 > MOST_BYTES => Err(ConfigError::TooLarge(path.into())),
        Ok(_) => Ok(decode(&bytes)),
        Err(error) => Err(ConfigError::Unreadable(path.into(), error)),
    }
}
