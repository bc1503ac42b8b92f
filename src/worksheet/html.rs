//! A worksheet as one HTML file. It holds no text but digits, ids and the catalogue's, so nothing in
//! it is escaped.

use crate::{
    game::Rules,
    solver::{Puzzle, PuzzleId, Step},
    text::{Language, Notation},
};

const STYLE: &str = include_str!("../../assets/sheet.css");

/// How a worksheet is written.
#[derive(Clone, Copy, Debug)]
pub struct Sheet {
    pub rules: Rules,
    pub notation: Notation,
    pub lang: Language,
}

impl Sheet {
    /// Lays out `puzzles`, and then their answers.
    pub fn puzzles(self, puzzles: &[(PuzzleId, Puzzle)]) -> String {
        let lang = self.lang;
        let mut tasks = String::new();
        let mut key = String::new();
        let mut answers = String::new();
        for (number, (id, puzzle)) in (1..).zip(puzzles) {
            tasks += &self.task(number, *id, puzzle);
            key += &format!("<span>{number}. <b>{}</b></span> ", puzzle.secret);
            answers += &self.answer(number, puzzle);
        }
        let body = format!(
            r#"<header><h1>{title}</h1><span class="name">{name}</span></header>
<p>{instructions}</p>
<main>
{tasks}</main>
<footer><h1>{answers_title}</h1>
<p class="key">{key}</p>
{answers}</footer>
"#,
            title = lang.sheet_title(),
            name = lang.sheet_name(),
            instructions = self.instructions(),
            answers_title = lang.sheet_answers(),
        );
        self.document(lang.sheet_title(), &body)
    }

    pub(super) fn document(self, title: &str, body: &str) -> String {
        let tag = self.lang.tag();
        format!(
            r#"<!DOCTYPE html>
<html lang="{tag}">
<head><meta charset="utf-8"><title>{title}</title><style>
{STYLE}</style></head>
<body>
{body}</body>
</html>
"#
        )
    }

    /// Says which codes can be the secret.
    pub(super) fn secret_sentences(self) -> Vec<String> {
        let Self { rules, lang, .. } = self;
        let digits = rules.digits();
        let mut sentences = Vec::new();
        if rules.allows_repeats() {
            sentences.push(lang.sheet_secret_repeats(rules.length(), digits.start(), digits.end()));
        } else {
            sentences.push(lang.sheet_secret(rules.length(), digits.start(), digits.end()));
        }
        if !rules.allows_leading_zero() {
            sentences.push(lang.leading_zero_excluded().into());
        } else if digits.contains(&0) {
            sentences.push(lang.sheet_leading_zero().into());
        }
        sentences
    }

    /// States the rules in full, with an example.
    fn instructions(self) -> String {
        let Self {
            rules,
            notation,
            lang,
        } = self;
        let mut sentences = self.secret_sentences();
        let [bull, cow] = notation.names(lang);
        sentences.push(lang.sheet_scores(bull, cow));
        if rules.allows_repeats() {
            sentences.push(lang.sheet_counted_once().into());
        }
        sentences.extend(lang.worked_example(notation, rules));
        sentences.push(lang.sheet_task().into());
        lang.sentences(sentences)
    }

    /// Lays out a puzzle: its rows, a line for the answer, and a grid to cross digits out in.
    fn task(self, number: usize, id: PuzzleId, puzzle: &Puzzle) -> String {
        let lang = self.lang;
        format!(
            r#"<section><h2>{heading} <small>{level} · {id}</small></h2>
<table class="clues">{clues}<tr class="answer"><th></th>{boxes}<th>{secret}</th></tr></table>
<table class="notes">{grid}</table></section>
"#,
            heading = lang.sheet_puzzle(number),
            level = lang.level(puzzle.level()),
            id = lang.game_id(id),
            clues = self.clue_rows(puzzle),
            boxes = "<td></td>".repeat(self.rules.length()),
            secret = lang.the_secret(),
            grid = self.grid_rows(),
        )
    }

    fn clue_rows(self, puzzle: &Puzzle) -> String {
        let mut rows = String::new();
        for (number, clue) in (1..).zip(&puzzle.clues) {
            let guess = cells(clue.guess.digits().iter().copied());
            let score = self.notation.show(self.lang, clue.score);
            rows += &format!(r#"<tr><th>{number}</th>{guess}<td class="score">{score}</td></tr>"#);
        }
        rows
    }

    /// Lays out all the digits once for the whole secret, and once for each place.
    pub(super) fn grid_rows(self) -> String {
        let digits = cells(self.rules.digits());
        let mut rows = String::new();
        for row in 0..=self.rules.length() {
            rows += &format!("<tr><th>{}</th>{digits}</tr>", self.lang.notes_row(row));
        }
        rows
    }

    /// Lays out a step. A trial's small steps are a list under it.
    fn step(self, step: &Step) -> String {
        let mut sentences = step
            .moments()
            .map(|moment| self.lang.moment(self.notation, moment));
        let first = sentences.next().unwrap_or_default();
        let items: String = sentences
            .map(|sentence| format!("<li>{sentence}</li>"))
            .collect();
        if items.is_empty() {
            return first;
        }
        format!("{first}<ul>{items}</ul>")
    }

    /// Lays out a puzzle's secret, and the steps that reach it.
    fn answer(self, number: usize, puzzle: &Puzzle) -> String {
        let mut steps = String::new();
        for step in &puzzle.steps {
            steps += &format!("<li>{}</li>", self.step(step));
        }
        let heading = self.lang.sheet_puzzle(number);
        format!(
            "<article><h2>{heading} <b>{}</b></h2><ol>{steps}</ol></article>\n",
            puzzle.secret
        )
    }
}

fn cells(digits: impl Iterator<Item = u8>) -> String {
    digits.map(|digit| format!("<td>{digit}</td>")).collect()
}
