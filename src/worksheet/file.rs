//! Saving a worksheet, and opening it.

use std::{
    io::{self, ErrorKind},
    path::{self, Path, PathBuf},
};

use crate::{config::printable_path, text::Language, whole_file};

/// What the app wants done with a worksheet.
#[derive(Debug)]
pub enum Request {
    /// Save this HTML in the current folder, under a name that is free.
    Save(String),
    Open(PathBuf),
}

#[derive(Debug)]
pub enum FileError {
    Unwritable(PathBuf, io::Error),
    NoBrowser(PathBuf),
}

impl Request {
    /// Carries it out, and returns the worksheet's file.
    pub fn serve(self) -> Result<PathBuf, FileError> {
        match self {
            Self::Save(html) => save_in(Path::new("."), &html),
            Self::Open(path) => open_in_browser(&path).map(|()| path),
        }
    }
}

pub fn open_in_browser(path: &Path) -> Result<(), FileError> {
    open::that_detached(path).map_err(|_| FileError::NoBrowser(path.into()))
}

fn save_in(folder: &Path, html: &str) -> Result<PathBuf, FileError> {
    let folder = path::absolute(folder).unwrap_or_else(|_| folder.into());
    let mut number = 1;
    loop {
        let path = folder.join(format!("worksheet-{number}.html"));
        match whole_file::create(&path, html.as_bytes()) {
            Ok(()) => return Ok(path),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            Err(error) => return Err(FileError::Unwritable(path, error)),
        }
    }
}

impl FileError {
    pub fn describe(&self, lang: Language) -> String {
        match self {
            Self::Unwritable(path, error) => {
                lang.sheet_not_saved(printable_path(path), lang.cause(error))
            }
            Self::NoBrowser(path) => lang.sheet_not_opened(printable_path(path)),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_second_sheet_gets_a_name_of_its_own() {
        let folder = tempfile::tempdir().unwrap();
        let first = save_in(folder.path(), "one").unwrap();
        let second = save_in(folder.path(), "two").unwrap();
        assert_eq!(fs::read_to_string(first).unwrap(), "one");
        assert_eq!(fs::read_to_string(second).unwrap(), "two");
    }
}
