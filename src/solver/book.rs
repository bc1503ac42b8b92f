//! The opening book: the answer for every classic position after at most two guesses.
//!
//! A line is `clues = guess total`. Only one position of each symmetric family has a line.

use std::collections::BTreeSet;

use rayon::prelude::*;

use super::{Advice, Budget, Position, Solver, symmetry::Relabelling};
use crate::game::{Clue, Code, Rules};

pub(super) const BOOK: &str = include_str!("../../assets/book.txt");
const MOST_CLUES: usize = 2;

pub(super) fn look_up(position: &Position) -> Option<Advice> {
    if position.rules() != Rules::CLASSIC || position.clues().len() > MOST_CLUES {
        return None;
    }
    let to_book = standard_form(&position.clues().iter().map(|clue| clue.guess).collect::<Vec<_>>())?;
    let clues = position.clues().iter().map(|&clue| Clue { guess: to_book.apply(clue.guess), ..clue });
    let (_, rest) = BOOK.split_once(&format!("\n{}", heading(clues)))?;
    let (guess, total) = rest.lines().next()?.split_once(' ')?;
    Some(Advice {
        guess: to_book.inverse().apply(Rules::CLASSIC.parse(guess).ok()?),
        total: total.parse().ok()?,
        exact: true,
    })
}

/// Searches out the text of the opening book, `assets/book.txt`.
#[doc(hidden)]
pub fn opening_book() -> String {
    let line = |position: Position| {
        let best = Solver::new().without_book().on_all_cores().best(&position, &Budget::unlimited());
        format!("{}{} {}\n", heading(position.clues().iter().copied()), best.guess, best.total)
    };
    let lines: String = positions().into_par_iter().with_max_len(1).map(line).collect();
    format!("# Written by `cargo run --release --example write-book`. A line is: clues = best guess, total.\n{lines}")
}

/// The positions that have a line.
pub(super) fn positions() -> Vec<Position> {
    let codes = Rules::CLASSIC.codes();
    let first = codes[0];
    let standard = |&second: &Code| Some(standard_form(&[first, second])?.apply(second));
    let seconds: BTreeSet<Code> = codes[1..].iter().filter_map(standard).collect();
    let start = Position::start(Rules::CLASSIC);
    let after_one = start.outcomes(first);
    let after_two = after_one.iter().flat_map(|position| seconds.iter().flat_map(|&second| position.outcomes(second)));
    [vec![start], after_one.clone(), after_two.collect()].concat()
}

/// The relabelling that makes `guesses` smallest. It turns any first guess into 0123.
fn standard_form(guesses: &[Code]) -> Option<Relabelling> {
    let named = Relabelling::all(Rules::CLASSIC.length()).into_iter().rev().map(|order| order.naming_in_order(guesses));
    named.min_by_key(|relabelling| guesses.last().map(|&guess| relabelling.apply(guess)))
}

fn heading(clues: impl Iterator<Item = Clue>) -> String {
    clues.map(|clue| format!("{clue} ")).collect::<String>() + "= "
}
