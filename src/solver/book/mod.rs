//! The opening books: the answers for the early positions of the classic game and of three house rules.
//!
//! A line is `clues = guess total`, and then `guess:wins` for 3 tries, 4 tries and so on, until that
//! first guess wins for every secret. A `?` stands for one that has not been proven.
//! Only one position of each symmetric family has a line.

mod heading;

use super::{Advice, Chance, Position, symmetry::Relabelling};
use crate::game::{Code, Rules};
pub use heading::{FEWEST_SECRETS, Heading, books, standard_form};

pub const BOOK: &str = include_str!("../../../assets/book.txt");
/// With fewer tries, the search is as quick as the book.
pub const FEWEST_TRIES: usize = 3;

/// The answers on a position's line.
struct BookLine {
    words: Vec<&'static str>,
    rules: Rules,
    /// Turns a guess of the book into one for the position.
    from_book: Relabelling,
}

pub fn look_up(position: &Position) -> Option<Advice> {
    let line = BookLine::of(position)?;
    let [guess, total, ..] = line.words[..] else {
        return None;
    };
    Some(Advice {
        guess: line.guess(guess)?,
        total: total.parse().ok()?,
        exact: true,
    })
}

pub fn look_up_within(position: &Position, tries: usize) -> Option<Chance> {
    let line = BookLine::of(position)?;
    let [best, _total, ref chances @ ..] = line.words[..] else {
        return None;
    };
    let Some(chance) = chances.get(tries.checked_sub(FEWEST_TRIES)?) else {
        return Some(Chance::proven(
            line.guess(best)?,
            position.candidates().len(),
        ));
    };
    let (guess, wins) = chance.split_once(':')?;
    Some(Chance::proven(line.guess(guess)?, wins.parse().ok()?))
}

impl BookLine {
    fn of(position: &Position) -> Option<Self> {
        let heading = Heading::of(position)?;
        let (_, rest) = BOOK.split_once(&format!("\n{}", heading.text))?;
        Some(Self {
            words: rest.lines().next()?.split(' ').collect(),
            rules: position.rules(),
            from_book: heading.to_book.inverse(),
        })
    }

    fn guess(&self, word: &str) -> Option<Code> {
        let guess = self.rules.parse(word).ok()?;
        Some(self.from_book.apply(guess))
    }
}
