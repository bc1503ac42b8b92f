//! Changing settings in a file, and nothing else in it.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use tempfile::NamedTempFile;
use toml_edit::{DocumentMut, Item, Value};

use super::{Config, Setting, Source, parse::parse};
use crate::{
    os,
    text::{Language, printable},
};

/// Why a change holds only until quitting.
#[derive(Debug)]
pub enum WriteError {
    NoHome,
    Faulty,
    NotUtf8(PathBuf),
    /// It is read leniently, but is not strict TOML.
    NotToml(PathBuf),
    Io(PathBuf, io::Error),
}

impl Source {
    /// Writes the `changed` settings of `config` into the file in force, or into a new file of the user's.
    /// They replace any flags for them; if they cannot be written, they become flags.
    pub fn save(
        &mut self,
        config: Config,
        changed: &[&'static Setting],
        lang: Language,
    ) -> Result<PathBuf, WriteError> {
        self.flags
            .retain(|(flag, _)| changed.iter().all(|setting| setting.name != flag.name));
        let file = self
            .can_be_read_again()
            .then(|| {
                Self {
                    flags: Vec::new(),
                    ..self.clone()
                }
                .load()
                .ok()
            })
            .flatten();
        let saved = file.ok_or(WriteError::Faulty).and_then(|loaded| {
            let path = loaded.file_to_write().ok_or(WriteError::NoHome)?;
            if loaded.file.is_none() {
                create(&path, Config::default(), lang)
                    .map_err(|error| WriteError::Io(path.clone(), error))?;
            }
            rewrite(&path, config, changed).map(|()| path)
        });
        if saved.is_err() {
            self.flags.extend(
                changed
                    .iter()
                    .map(|&setting| (setting, setting.value(config).replace('"', ""))),
            );
        }
        saved
    }
}

/// Writes `config`, with comments. The file appears whole or not at all, and never in place of another.
pub fn create(path: &Path, config: Config, lang: Language) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    draft_beside(path, &config.to_commented_toml(lang))?.persist_noclobber(path)?;
    Ok(())
}

fn rewrite(path: &Path, config: Config, changed: &[&Setting]) -> Result<(), WriteError> {
    let failed = |error| WriteError::Io(path.into(), error);
    let text = String::from_utf8(fs::read(path).map_err(failed)?)
        .map_err(|_| WriteError::NotUtf8(path.into()))?;
    let text = edited(&text, config, changed).ok_or_else(|| WriteError::NotToml(path.into()))?;
    // A flag may have allowed a value that the file's other settings do not.
    parse(text.as_bytes()).map_err(|_| WriteError::Faulty)?;
    replace(path, &text).map_err(failed)
}

pub(super) fn edited(text: &str, config: Config, changed: &[&Setting]) -> Option<String> {
    let (mark, body) = text.split_at(text.len() - text.trim_start_matches('\u{FEFF}').len());
    let mut document: DocumentMut = body.parse().ok()?;
    for setting in changed {
        let mut value: Value = setting.value(config).parse().ok()?;
        let is_it = |key: &str| Setting::named(key).is_some_and(|named| named.name == setting.name);
        let key = document
            .iter()
            .map(|(key, _)| key)
            .find(|key| is_it(key))
            .unwrap_or(setting.name)
            .to_owned();
        if let Some(old) = document.get(&key).and_then(Item::as_value) {
            value.decor_mut().clone_from(old.decor());
        }
        document[&key] = value.into();
    }
    // toml_edit ends every line with `\n` alone.
    let newline = if text.contains("\r\n") { "\r\n" } else { "\n" };
    Some(
        format!("{mark}{document}")
            .replace("\r\n", "\n")
            .replace('\n', newline),
    )
}

/// In one step, through any link, and with the file's permissions kept.
fn replace(path: &Path, text: &str) -> io::Result<()> {
    let (path, permissions) = (path.canonicalize()?, path.metadata()?.permissions());
    if permissions.readonly() {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let draft = draft_beside(&path, text)?;
    draft.as_file().set_permissions(permissions)?;
    draft.persist(path)?;
    Ok(())
}

fn draft_beside(path: &Path, text: &str) -> io::Result<NamedTempFile> {
    let mut draft = NamedTempFile::new_in(path.parent().unwrap_or(path))?;
    draft.write_all(text.as_bytes())?;
    os::sync(draft.as_file())?;
    Ok(draft)
}

impl WriteError {
    pub fn describe(&self, lang: Language) -> String {
        let shown = |path: &Path| printable(&path.to_string_lossy());
        lang.settings_not_saved(match self {
            Self::NoHome => lang.no_home().into(),
            Self::Faulty => lang.settings_faulty().into(),
            Self::NotUtf8(path) => lang.settings_not_utf8(shown(path)),
            Self::NotToml(path) => lang.settings_not_toml(shown(path)),
            Self::Io(path, error) => lang.config_unwritable(shown(path), lang.cause(error)),
        })
    }
}
