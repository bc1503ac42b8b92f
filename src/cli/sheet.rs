//! `bullcow puzzle --sheet`: a worksheet, on standard output or in a file.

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
    worksheet::{Difficulty, FileError, MOST_PUZZLES, Sheet, open_in_browser},
};

/// Makes a worksheet of `count` puzzles.
pub fn run(context: Context, request: &args::Puzzle, count: usize) -> Result<(), Failure> {
    if count > MOST_PUZZLES {
        return Err(Failure::Refused(context.lang.sheet_too_long(MOST_PUZZLES)));
    }
    let difficulty = if request.rising {
        Difficulty::Rising
    } else {
        Difficulty::All(request.level.unwrap_or(Level::USUAL))
    };
    match &request.output {
        Some(path) => save(context, difficulty, count, path),
        None => Ok(io::stdout().write_all(make(context, difficulty, count).as_bytes())?),
    }
}

fn make(context: Context, difficulty: Difficulty, count: usize) -> String {
    let Context { config, lang } = context;
    let searches = difficulty.draw(config.rules, count, &mut rand::rng());
    let sheet = Sheet {
        rules: config.rules,
        notation: config.notation,
        lang,
    };
    sheet.html(&puzzle::make(lang, &searches))
}

fn save(
    context: Context,
    difficulty: Difficulty,
    count: usize,
    path: &Path,
) -> Result<(), Failure> {
    let lang = context.lang;
    let path = path::absolute(path).unwrap_or_else(|_| path.into());
    let name = printable_path(&path);
    let replaces = path.is_file();
    if replaces && !person_agrees(lang, &lang.sheet_ask_replace(&name))? {
        return Err(Failure::Failed(lang.config_exists(&name)));
    }

    let html = make(context, difficulty, count);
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
