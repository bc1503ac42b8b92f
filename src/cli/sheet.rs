//! `bullcow puzzle --sheet` and `--boards`: pages to print, on standard output or in a file.

use std::{
    io::{self, IsTerminal, Write},
    path::{self, Path},
};

use super::{
    args,
    context::Context,
    failure::Failure,
    line::Console,
    lines::Lines,
    output::{print, tell},
    puzzle,
};
use crate::{
    config::printable_path,
    solver::Level,
    text::Language,
    whole_file,
    worksheet::{Difficulty, FileError, MOST_ITEMS, Paper, Sheet, open_in_browser},
};

/// Makes `count` puzzles or boards.
pub fn run(
    context: Context,
    request: &args::Puzzle,
    paper: Paper,
    count: usize,
) -> Result<(), Failure> {
    let Context { config, lang } = context;
    if count > MOST_ITEMS {
        return Err(Failure::Refused(lang.sheet_too_long(MOST_ITEMS)));
    }
    let sheet = Sheet {
        rules: config.rules,
        notation: config.notation,
        lang,
    };
    let make = || match paper {
        Paper::Boards => sheet.boards(count),
        Paper::Puzzles => {
            let searches = difficulty(request).draw(config.rules, count, &mut rand::rng());
            sheet.puzzles(&puzzle::make(lang, &searches))
        }
    };
    match &request.output {
        Some(path) => save(lang, path, make),
        None => Ok(io::stdout().write_all(make().as_bytes())?),
    }
}

fn difficulty(request: &args::Puzzle) -> Difficulty {
    if request.rising {
        Difficulty::Rising
    } else {
        Difficulty::All(request.level.unwrap_or(Level::USUAL))
    }
}

/// Saves what `make` returns. That may take a while, so any question comes first.
fn save(lang: Language, path: &Path, make: impl FnOnce() -> String) -> Result<(), Failure> {
    let path = path::absolute(path).unwrap_or_else(|_| path.into());
    let name = printable_path(&path);
    let replaces = path.is_file();
    if replaces && !person_agrees(lang, &lang.sheet_ask_replace(&name))? {
        return Err(Failure::Failed(lang.config_exists(&name)));
    }

    let html = make();
    let saved = if replaces {
        whole_file::replace(&path, html.as_bytes())
    } else {
        whole_file::create(&path, html.as_bytes())
    };
    if let Err(error) = saved {
        return Err(Failure::Failed(
            FileError::Unwritable(path, error).describe(lang),
        ));
    }
    print(lang.sheet_saved(&name))?;
    if person_agrees(lang, lang.sheet_ask_open())?
        && let Err(error) = open_in_browser(&path)
    {
        tell(error.describe(lang));
    }
    Ok(())
}

/// Asks `question` at the terminal. A script is asked nothing, and agrees to nothing.
fn person_agrees(lang: Language, question: &str) -> io::Result<bool> {
    if !io::stdin().is_terminal() || !io::stderr().is_terminal() {
        return Ok(false);
    }
    let mut console = Console {
        input: Lines::new(io::stdin().lock()),
        output: io::stdout(),
        lang,
        is_person: true,
    };
    console.agrees(question)
}
