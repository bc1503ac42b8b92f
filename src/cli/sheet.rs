//! `bullcow puzzle --sheet`: a worksheet, as one HTML file. It holds no text but digits and the
//! catalogue's, so nothing in it is escaped.

use super::{context::Context, failure::Failure, output::print, puzzle};
use crate::{
    game::Example,
    solver::{Level, Puzzle, PuzzleId},
};

/// This is more than a class needs, and it keeps a slip of the finger from running for hours.
const MOST_PUZZLES: usize = 200;
const STYLE: &str = include_str!("../../assets/sheet.css");

/// Makes `count` puzzles, and prints their worksheet.
pub fn run(context: Context, level: Level, count: usize) -> Result<(), Failure> {
    if count > MOST_PUZZLES {
        return Err(Failure::Refused(context.lang.sheet_too_long(MOST_PUZZLES)));
    }
    let ids: Vec<PuzzleId> = (0..count)
        .map(|_| PuzzleId::random(context.config.rules, level, &mut rand::rng()))
        .collect();
    let puzzles = puzzle::make(context.lang, &ids);
    print(page(context, &puzzles))?;
    Ok(())
}

fn page(context: Context, puzzles: &[Puzzle]) -> String {
    let lang = context.lang;
    let mut tasks = String::new();
    let mut answers = String::new();
    for (number, puzzle) in (1..).zip(puzzles) {
        tasks += &task(context, number, puzzle);
        answers += &answer(context, number, puzzle);
    }
    format!(
        r#"<!DOCTYPE html>
<html lang="{tag}">
<head><meta charset="utf-8"><title>{title}</title><style>
{STYLE}</style></head>
<body>
<header><h1>{title}</h1><span class="name">{name}</span></header>
<p>{instructions}</p>
<main>
{tasks}</main>
<footer><h1>{answers_title}</h1><div>
{answers}</div></footer>
</body>
</html>"#,
        tag = lang.tag(),
        title = lang.sheet_title(),
        name = lang.sheet_name(),
        instructions = instructions(context),
        answers_title = lang.sheet_answers(),
    )
}

/// Says what to find and what a score means, with an example.
fn instructions(context: Context) -> String {
    let Context { config, lang } = context;
    let Example { secret, clue } = Example::new();
    let [bull, cow] = config.notation.names(lang);
    lang.sentences([
        lang.sheet_task(lang.rules(config.rules)),
        lang.line_legend(bull, lang.bull_meaning(), cow, lang.cow_meaning()),
        lang.rules_example(secret, clue.guess, config.notation.show(lang, clue.score)),
    ])
}

/// Lays out a puzzle: its rows, a line for the answer, and a grid to cross digits out in.
fn task(context: Context, number: usize, puzzle: &Puzzle) -> String {
    let lang = context.lang;
    format!(
        r#"<section><h2>{heading} <small>{level}</small></h2>
<table class="clues">{clues}<tr class="answer"><th></th>{boxes}<th>{secret}</th></tr></table>
<table class="notes">{grid}</table></section>
"#,
        heading = lang.sheet_puzzle(number),
        level = lang.level(puzzle.level()),
        clues = clue_rows(context, puzzle),
        boxes = "<td></td>".repeat(puzzle.rules.length()),
        secret = lang.the_secret(),
        grid = grid_rows(context, puzzle),
    )
}

fn clue_rows(context: Context, puzzle: &Puzzle) -> String {
    let mut rows = String::new();
    for (number, clue) in (1..).zip(&puzzle.clues) {
        let guess = cells(clue.guess.digits().iter().copied());
        let score = context.config.notation.show(context.lang, clue.score);
        rows += &format!(r#"<tr><th>{number}</th>{guess}<td class="score">{score}</td></tr>"#);
    }
    rows
}

/// Lays out all the digits once for the whole secret, and once for each place.
fn grid_rows(context: Context, puzzle: &Puzzle) -> String {
    let digits = cells(puzzle.rules.digits());
    let row = |label: &str| format!("<tr><th>{label}</th>{digits}</tr>");
    let mut rows = row(context.lang.notes_digit());
    for place in 0..puzzle.rules.length() {
        rows += &row(context.lang.ordinal(place));
    }
    rows
}

/// Lays out a puzzle's secret, and the steps that reach it.
fn answer(context: Context, number: usize, puzzle: &Puzzle) -> String {
    let Context { config, lang } = context;
    let steps: String = puzzle
        .steps
        .iter()
        .map(|step| format!("<li>{}</li>", lang.step(config.notation, step)))
        .collect();
    format!(
        "<article><h2>{} <b>{}</b></h2><ol>{steps}</ol></article>\n",
        lang.sheet_puzzle(number),
        puzzle.secret
    )
}

fn cells(digits: impl Iterator<Item = u8>) -> String {
    digits.map(|digit| format!("<td>{digit}</td>")).collect()
}
