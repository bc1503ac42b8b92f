//! The opening books: the answers for the early positions of the classic game and of two house rules.
//!
//! A line is `clues = guess total`, and then `guess:wins` for 3 tries, 4 tries and so on, until that first
//! guess wins for every secret. Only one position of each symmetric family has a line.

use std::{collections::BTreeSet, fmt::Write};

use rayon::prelude::*;

use super::{Advice, Budget, Chance, Position, Solver, symmetry::Relabelling};
use crate::game::{Clue, Code, Rules};

pub(super) const BOOK: &str = include_str!("../../assets/book.txt");
const MOST_CLUES: usize = 2;
/// With fewer, the search is as quick as the book.
const FEWEST_TRIES: usize = 3;

/// Each set of rules that has a book, with the word that starts its lines.
fn shelves() -> Vec<(Rules, &'static str)> {
    let no_zero = Rules::new(4, 1..=9, false).map(|rules| (rules, "1-9 "));
    [
        (Rules::CLASSIC, ""),
        (Rules::CLASSIC.with_leading_zero(false), "no-0-first "),
    ]
    .into_iter()
    .chain(no_zero)
    .collect()
}

pub(super) fn look_up(position: &Position) -> Option<Advice> {
    let (mut words, read) = line_of(position)?;
    Some(Advice {
        guess: read(words.next()?)?,
        total: words.next()?.parse().ok()?,
        exact: true,
    })
}

pub(super) fn look_up_within(position: &Position, tries: usize) -> Option<Chance> {
    let (mut words, read) = line_of(position)?;
    let favourite = words.next()?;
    let (guess, wins) = match words.nth(1 + tries.checked_sub(FEWEST_TRIES)?) {
        Some(word) => word
            .split_once(':')
            .and_then(|(guess, wins)| Some((guess, wins.parse().ok()?)))?,
        None => (favourite, position.candidates().len()),
    };
    Some(Chance {
        guess: read(guess)?,
        wins,
        exact: true,
    })
}

/// The words after the `=`, and how to read a guess among them as one for `position`.
fn line_of(
    position: &Position,
) -> Option<(
    impl Iterator<Item = &'static str>,
    impl Fn(&str) -> Option<Code>,
)> {
    let (heading, to_book) = heading(position)?;
    let (_, rest) = BOOK.split_once(&format!("\n{heading}"))?;
    let (rules, from_book) = (position.rules(), to_book.inverse());
    Some((rest.lines().next()?.split(' '), move |guess: &str| {
        Some(from_book.apply(rules.parse(guess).ok()?))
    }))
}

/// The start of the line for `position`, and the relabelling that leads there.
fn heading(position: &Position) -> Option<(String, Relabelling)> {
    let (rules, clues) = (position.rules(), position.clues());
    let (_, shelf) = shelves()
        .into_iter()
        .find(|&(shelved, _)| shelved == rules && clues.len() <= MOST_CLUES)?;
    let to_book = standard_form(
        rules,
        &clues.iter().map(|clue| clue.guess).collect::<Vec<_>>(),
    )?;
    let clues = clues.iter().map(|&clue| {
        format!(
            "{} ",
            Clue {
                guess: to_book.apply(clue.guess),
                ..clue
            }
        )
    });
    Some((format!("{shelf}{}= ", clues.collect::<String>()), to_book))
}

/// The relabelling that makes `guesses` smallest. It turns any classic first guess into 0123.
fn standard_form(rules: Rules, guesses: &[Code]) -> Option<Relabelling> {
    let named = Relabelling::allowed(rules)
        .into_iter()
        .rev()
        .map(|order| order.naming_in_order(rules, guesses));
    named.min_by_key(|relabelling| {
        [guesses.first(), guesses.last()].map(|guess| guess.map(|&guess| relabelling.apply(guess)))
    })
}

/// Searches out the text of the opening book, `assets/book.txt`.
#[doc(hidden)]
pub fn opening_book() -> String {
    let lines: String = shelves()
        .into_iter()
        .flat_map(|(rules, _)| shelf(rules))
        .collect();
    format!(
        "# Written by `cargo run --release --example write-book`. src/solver/book.rs says how to read it.\n{lines}"
    )
}

/// The start, and the position after every first guess. After two guesses: every one of the classic game,
/// and under a house rule those that perfect play meets.
fn shelf(rules: Rules) -> Vec<String> {
    let standard = |guesses: &[Code]| Some(standard_form(rules, guesses)?.apply(*guesses.last()?));
    let (start, codes) = (Position::start(rules), rules.codes());
    let firsts: BTreeSet<Code> = codes
        .iter()
        .filter_map(|&first| standard(&[first]))
        .collect();
    let after_one: Vec<Position> = firsts
        .iter()
        .flat_map(|&first| start.outcomes(first))
        .collect();
    let entries = |positions: &[Position]| {
        positions
            .par_iter()
            .with_max_len(1)
            .map(Entry::of)
            .collect::<Vec<_>>()
    };
    let one = entries(&after_one);

    let after_two = after_one.iter().zip(&one).flat_map(|(position, entry)| {
        let first = position.clues()[0].guess;
        let seconds = if rules == Rules::CLASSIC {
            &codes[1..]
        } else {
            std::slice::from_ref(&entry.best.guess)
        };
        let seconds: BTreeSet<Code> = seconds
            .iter()
            .filter_map(|&second| standard(&[first, second]))
            .collect();
        seconds
            .into_iter()
            .flat_map(|second| position.outcomes(second))
    });
    // A second clue that tells nothing leaves the position after one.
    let after_two: Vec<Position> = after_two
        .filter(|position| position.clues().len() == 2)
        .collect();
    let lines = [(&start, &Entry::of_start(&start, &after_one, &one))]
        .map(|(position, entry)| entry.line(position));
    let two = entries(&after_two);
    let rest = after_one
        .iter()
        .chain(&after_two)
        .zip(one.iter().chain(&two));
    lines
        .into_iter()
        .chain(rest.map(|(position, entry)| entry.line(position)))
        .collect()
}

struct Entry {
    best: Advice,
    /// From [`FEWEST_TRIES`] on.
    chances: Vec<Chance>,
}

impl Entry {
    fn of(position: &Position) -> Self {
        let (solver, budget) = (
            Solver::new().without_book().on_all_cores(),
            Budget::unlimited(),
        );
        let best = solver.best(position, &budget);
        Self::new(position, best, |tries| {
            solver.within_unless(position, tries, best.guess, &budget)
        })
    }

    /// From the entries of the positions `after_one` guess, which are the hard part.
    fn of_start(start: &Position, after_one: &[Position], entries: &[Self]) -> Self {
        let firsts: BTreeSet<Code> = after_one
            .iter()
            .map(|position| position.clues()[0].guess)
            .collect();
        let sum = |first: Code, figure: &dyn Fn(&Position, &Self) -> usize| -> usize {
            let outcomes = after_one
                .iter()
                .zip(entries)
                .filter(|(position, _)| position.clues()[0].guess == first);
            outcomes
                .map(|(position, entry)| figure(position, entry))
                .sum()
        };
        let advice = |&guess: &Code| Advice {
            guess,
            total: start.candidates().len() + sum(guess, &|_, entry| entry.best.total),
            exact: true,
        };
        let best = firsts
            .iter()
            .map(advice)
            .min_by_key(|advice| advice.total)
            .unwrap_or(entries[0].best);
        Self::new(start, best, |tries| {
            let wins = |position: &Position, entry: &Self| match (tries - 1)
                .checked_sub(FEWEST_TRIES)
            {
                Some(index) => entry
                    .chances
                    .get(index)
                    .map_or(position.candidates().len(), |chance| chance.wins),
                None => {
                    Solver::new()
                        .without_book()
                        .within_unless(position, tries - 1, entry.best.guess, &Budget::unlimited())
                        .wins
                }
            };
            let chance = |guess: Code| Chance {
                guess,
                wins: 1 + sum(guess, &wins),
                exact: true,
            };
            firsts
                .iter()
                .map(|&first| chance(first))
                .fold(chance(best.guess), |most, other| {
                    if other.wins > most.wins { other } else { most }
                })
        })
    }

    fn new(position: &Position, best: Advice, chance: impl Fn(usize) -> Chance) -> Self {
        let is_news = |chance: &Chance| {
            (chance.guess, chance.wins) != (best.guess, position.candidates().len())
        };
        Self {
            best,
            chances: (FEWEST_TRIES..).map(chance).take_while(is_news).collect(),
        }
    }

    fn line(&self, position: &Position) -> String {
        let Some((mut line, to_book)) = heading(position) else {
            return String::new();
        };
        let _ = write!(
            line,
            "{} {}",
            to_book.apply(self.best.guess),
            self.best.total
        );
        line.extend(
            self.chances
                .iter()
                .map(|chance| format!(" {}:{}", to_book.apply(chance.guess), chance.wins)),
        );
        line + "\n"
    }
}
