//! Which line of the book stands for a position.

use crate::{
    game::{Clue, Code, Rules},
    solver::{Position, symmetry::Relabelling},
};

/// A hint has time to prove a position of fewer secrets than this.
pub const FEWEST_SECRETS: usize = 30;

/// The start of a position's line.
pub struct Heading {
    pub text: String,
    /// Turns the position's guesses into those of the line.
    pub to_book: Relabelling,
}

impl Heading {
    /// Returns `None` if no book could hold `position`.
    pub fn of(position: &Position) -> Option<Self> {
        let clues = position.clues();
        if clues.len() > 2 && position.candidates().len() < FEWEST_SECRETS {
            return None;
        }
        let (rules, prefix) = books()
            .into_iter()
            .find(|&(rules, _)| rules == position.rules())?;
        let guesses: Vec<Code> = clues.iter().map(|clue| clue.guess).collect();
        let to_book = standard_form(rules, &guesses)?;
        let mut text = String::from(prefix);
        for &clue in clues {
            let guess = to_book.apply(clue.guess);
            text += &format!("{} ", Clue { guess, ..clue });
        }
        text += "= ";
        Some(Self { text, to_book })
    }
}

/// Returns each set of rules that has a book, with the word that starts its lines.
pub fn books() -> Vec<(Rules, &'static str)> {
    let mut books = vec![
        (Rules::CLASSIC, ""),
        (Rules::CLASSIC.with_leading_zero(false), "no-0-first "),
    ];
    if let Ok(without_zero) = Rules::new(4, 1..=9, false) {
        books.push((without_zero, "1-9 "));
    }
    if let Ok(with_repeats) = Rules::new(4, 0..=9, true) {
        books.push((with_repeats, "repeats "));
    }
    books
}

/// Returns the relabelling that makes `guesses` smallest. It turns any classic first
/// guess into 0123.
pub fn standard_form(rules: Rules, guesses: &[Code]) -> Option<Relabelling> {
    Relabelling::allowed(rules)
        .into_iter()
        .rev()
        .map(|order| order.naming_in_order(rules, guesses))
        .min_by_key(|relabelling| {
            Vec::from_iter(guesses.iter().map(|&guess| relabelling.apply(guess)))
        })
}
