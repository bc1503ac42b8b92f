//! `bullcow puzzle --sheet`: a worksheet, as one HTML file. It holds no text but digits and the catalogue's.

use rayon::prelude::*;

use super::{Context, Failure};
use crate::{
    game::Example,
    solver::{Level, Puzzle},
};

const MOST_PUZZLES: usize = 200;
const STYLE: &str = include_str!("../../assets/sheet.css");

pub fn print(context: Context, level: Level, count: usize) -> Result<(), Failure> {
    let Context { config, lang } = context;
    if count > MOST_PUZZLES {
        return Err(Failure::Refused(lang.sheet_too_long(MOST_PUZZLES)));
    }
    let puzzles: Vec<Puzzle> = (0..count)
        .into_par_iter()
        .map(|_| Puzzle::new(config.rules, level, &mut rand::rng()))
        .collect();
    let (Example { secret, clue }, [bull, cow]) = (Example::new(), config.notation.names(lang));
    let rules = lang.sentences([
        lang.sheet_task(lang.rules(config.rules)),
        lang.line_legend(bull, lang.bull_meaning(), cow, lang.cow_meaning()),
        lang.rules_example(secret, clue.guess, config.notation.show(lang, clue.score)),
    ]);
    let each = |part: fn(Context, usize, &Puzzle) -> String| {
        (1..)
            .zip(&puzzles)
            .map(|(number, puzzle)| part(context, number, puzzle))
            .collect::<String>()
    };
    let (tag, title, name, answers_title) = (
        lang.tag(),
        lang.sheet_title(),
        lang.sheet_name(),
        lang.sheet_answers(),
    );
    let (tasks, answers) = (each(task), each(answer));
    Ok(super::print(format!(
        r#"<!DOCTYPE html>
<html lang="{tag}">
<head><meta charset="utf-8"><title>{title}</title><style>
{STYLE}</style></head>
<body>
<header><h1>{title}</h1><span class="name">{name}</span></header>
<p>{rules}</p>
<main>
{tasks}</main>
<footer><h1>{answers_title}</h1><div>
{answers}</div></footer>
</body>
</html>"#
    ))?)
}

/// The rows, a line for the answer, and a grid to cross digits out in.
fn task(Context { config, lang }: Context, number: usize, puzzle: &Puzzle) -> String {
    let (length, level) = (puzzle.rules.length(), lang.level(puzzle.level()));
    let clues = (1..).zip(&puzzle.clues).map(|(row, clue)| {
        let (guess, score) = (
            cells(clue.guess.digits().iter().copied()),
            config.notation.show(lang, clue.score),
        );
        format!(r#"<tr><th>{row}</th>{guess}<td class="score">{score}</td></tr>"#)
    });
    let labels = [lang.notes_digit().to_owned()]
        .into_iter()
        .chain((1..=length).map(|place| lang.grid_place(place)));
    let grid =
        labels.map(|label| format!("<tr><th>{label}</th>{}</tr>", cells(puzzle.rules.digits())));
    let (clues, grid, boxes) = (
        clues.collect::<String>(),
        grid.collect::<String>(),
        "<td></td>".repeat(length),
    );
    let (heading, secret) = (lang.sheet_puzzle(number), lang.the_secret());
    format!(
        r#"<section><h2>{heading} <small>{level}</small></h2>
<table class="clues">{clues}<tr class="answer"><th></th>{boxes}<th>{secret}</th></tr></table>
<table class="notes">{grid}</table></section>
"#
    )
}

fn answer(Context { config, lang }: Context, number: usize, puzzle: &Puzzle) -> String {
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
