//! Saving a worksheet, and opening it.

use std::{
    env,
    io::{self, ErrorKind},
    path::{self, Path, PathBuf},
    sync::mpsc,
    thread,
    time::Duration,
};

use super::Paper;
use crate::{config::printable_path, text::Language, whole_file};

/// A launcher that finds no browser gives up sooner than this. One that finds it may run until it closes.
const LAUNCH_TIME: Duration = Duration::from_secs(3);

/// What the app wants done with a worksheet.
#[derive(Debug)]
pub enum Request {
    /// Save this HTML under a name that is free: in the current folder, or else in the user's own.
    Save(Paper, String),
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
            Self::Save(paper, html) => {
                save(Path::new("."), env::home_dir().as_deref(), paper, &html)
            }
            Self::Open(path) => open_in_browser(&path).map(|()| path),
        }
    }
}

pub fn open_in_browser(path: &Path) -> Result<(), FileError> {
    let (sender, outcome) = mpsc::channel();
    let file = path.to_owned();
    thread::spawn(move || sender.send(open::that(file)));
    match outcome.recv_timeout(LAUNCH_TIME) {
        Ok(Err(_)) => Err(FileError::NoBrowser(path.into())),
        Ok(Ok(())) | Err(_) => Ok(()),
    }
}

/// Saves in the first folder that takes the file: `start`, the user's documents, or their `home`.
fn save(start: &Path, home: Option<&Path>, paper: Paper, html: &str) -> Result<PathBuf, FileError> {
    let mut outcome = save_in(start, paper, html);
    if let Some(home) = home {
        outcome = outcome.or_else(|_| save_in(&home.join("Documents"), paper, html));
        outcome = outcome.or_else(|_| save_in(home, paper, html));
    }
    outcome
}

fn save_in(folder: &Path, paper: Paper, html: &str) -> Result<PathBuf, FileError> {
    let folder = path::absolute(folder).unwrap_or_else(|_| folder.into());
    let name = match paper {
        Paper::Puzzles => "worksheet",
        Paper::Boards => "boards",
    };
    let mut number = 1;
    loop {
        let path = folder.join(format!("{name}-{number}.html"));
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
    fn a_sheet_that_the_start_folder_refuses_goes_to_the_documents_or_else_home() {
        let home = tempfile::tempdir().unwrap();
        let home = home.path();
        let start = home.join("gone");
        assert_eq!(
            save(&start, Some(home), Paper::Puzzles, "")
                .unwrap()
                .parent(),
            Some(home)
        );
        let documents = home.join("Documents");
        fs::create_dir(&documents).unwrap();
        assert!(
            save(&start, Some(home), Paper::Puzzles, "")
                .unwrap()
                .starts_with(documents)
        );
        assert!(save(&start, None, Paper::Puzzles, "").is_err());
    }

    #[test]
    fn a_second_sheet_gets_a_name_of_its_own() {
        let folder = tempfile::tempdir().unwrap();
        let first = save_in(folder.path(), Paper::Puzzles, "one").unwrap();
        let second = save_in(folder.path(), Paper::Puzzles, "two").unwrap();
        assert_eq!(fs::read_to_string(first).unwrap(), "one");
        assert_eq!(fs::read_to_string(second).unwrap(), "two");
    }
}
