//! Writing a new file of settings, or changing some settings in a file and nothing else in it.

use std::{
    fs, io,
    ops::Range,
    path::{Path, PathBuf},
};

use toml::de::DeTable;

use super::{
    load::{link_target, path_and_target, printable_path},
    parse::{BYTE_ORDER_MARK, parse},
    setting::Setting,
    values::Config,
};
use crate::{game::fold_width, text::Language, whole_file};

/// Why a change holds only until quitting.
#[derive(Debug)]
pub enum WriteError {
    /// There is no file yet, and no home folder to make one in.
    NoHome,
    /// The file cannot be loaded, as it is or as the change would leave it.
    Faulty,
    NotUtf8(PathBuf),
    /// The file is read leniently, but is not strict TOML.
    NotToml(PathBuf),
    Io(PathBuf, io::Error),
}

/// Writes `config`, with comments, to a new file. It never takes the place of another.
pub fn create(path: &Path, config: Config, lang: Language) -> io::Result<()> {
    // A link's target may be on a drive that is not mounted, so no folder is made for that.
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    let target = link_target(path).unwrap_or_else(|| path.into());
    if target.is_symlink() {
        return Err(io::ErrorKind::NotFound.into());
    }
    whole_file::create(&target, config.to_commented_toml(lang).as_bytes())
}

/// Gives the `changed` settings in the file at `path` the values that they have in `config`.
pub fn update(path: &Path, config: Config, changed: &[&Setting]) -> Result<(), WriteError> {
    let failed = |error| WriteError::Io(path.into(), error);
    let bytes = fs::read(path).map_err(failed)?;
    let mut text = String::from_utf8(bytes).map_err(|_| WriteError::NotUtf8(path.into()))?;
    for setting in changed {
        edit(&mut text, setting, config).map_err(|_| WriteError::NotToml(path.into()))?;
    }
    // A flag may have allowed a value that the file's other settings do not.
    parse(text.as_bytes()).map_err(|_| WriteError::Faulty)?;
    whole_file::replace(path, text.as_bytes()).map_err(failed)
}

/// Replaces the value of `setting` in `text`, or adds a line for it. Every other byte stays.
fn edit(text: &mut String, setting: &Setting, config: Config) -> Result<(), toml::de::Error> {
    match find_value(text, setting)? {
        Some(span) => text.replace_range(span, &setting.toml(config)),
        None => append_line(text, &setting.line(config)),
    }
    Ok(())
}

/// Finds the bytes of `text` that are the value of `setting`, however its key is spelt.
fn find_value(text: &str, setting: &Setting) -> Result<Option<Range<usize>>, toml::de::Error> {
    // Folding keeps the number of characters, and so leads back to the bytes of `text`.
    let fold = |c| {
        if c == BYTE_ORDER_MARK {
            ' '
        } else {
            fold_width(c)
        }
    };
    let folded: String = text.chars().map(fold).collect();
    let in_text = |offset: usize| -> usize {
        let before = text.chars().take(folded[..offset].chars().count());
        before.map(char::len_utf8).sum()
    };
    for (key, value) in DeTable::parse(&folded)?.into_inner() {
        if setting.is_named(key.get_ref()) {
            return Ok(Some(in_text(value.span().start)..in_text(value.span().end)));
        }
    }
    Ok(None)
}

/// Adds `line` at the end of `text`, with the line ending that `text` uses.
fn append_line(text: &mut String, line: &str) {
    let newline = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let body = text.trim_start_matches(BYTE_ORDER_MARK);
    if !body.is_empty() && !body.ends_with('\n') {
        text.push_str(newline);
    }
    text.push_str(line);
    text.push_str(newline);
}

impl WriteError {
    pub fn describe(&self, lang: Language) -> String {
        let reason = match self {
            Self::NoHome => lang.no_home().into(),
            Self::Faulty => lang.settings_faulty().into(),
            Self::NotUtf8(path) => lang.settings_not_utf8(printable_path(path)),
            Self::NotToml(path) => lang.settings_not_toml(printable_path(path)),
            Self::Io(path, error) => {
                lang.config_unwritable(path_and_target(path, lang), lang.cause(error))
            }
        };
        lang.settings_not_saved(reason)
    }
}
