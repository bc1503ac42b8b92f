//! Why a guess was worse than the best, in the plainest terms that show it.

use super::{
    Position,
    evidence::{rows_against, telling_rows},
};
use crate::game::{Clue, Code};

/// With more secrets left than this, a guess that cannot win loses next to nothing by that.
const FEW_ENOUGH_TO_AIM: usize = 30;

#[derive(Clone, Debug, PartialEq)]
pub enum Shortfall {
    /// The best guess was the only secret left.
    Certain,
    /// The guess had this digit, which these rows had ruled out.
    DigitWasOut { digit: u8, rows: Vec<usize> },
    /// The most secrets that each guess can leave.
    Worst { played: usize, best: usize },
    /// The guess could not win, and the best had one chance in so many.
    Chance { secrets: usize },
    /// The best guess can get more different scores.
    FewerScores,
    /// The difference shows only in the guesses that follow.
    Later,
}

impl Shortfall {
    /// Whether a player could have seen it, so that it is worth telling however little it cost.
    pub fn is_oversight(&self) -> bool {
        matches!(self, Self::DigitWasOut { .. })
    }

    /// Compares two guesses in `position`, which `clues` have led to.
    pub(super) fn of(position: &Position, clues: &[Clue], played: Code, best: Code) -> Self {
        let secrets = position.candidates().len();
        if secrets == 1 {
            return Self::Certain;
        }
        let wasted = ruled_out_digits(position, played);
        if wasted.len() > ruled_out_digits(position, best).len() {
            return digit_was_out(position, clues, wasted[0]);
        }
        let played_split = position.split(played);
        let best_split = position.split(best);
        if best_split.worst() < played_split.worst() {
            Self::Worst {
                played: played_split.worst(),
                best: best_split.worst(),
            }
        } else if secrets <= FEW_ENOUGH_TO_AIM && position.fits(best) && !position.fits(played) {
            Self::Chance { secrets }
        } else if best_split.groups().len() > played_split.groups().len() {
            Self::FewerScores
        } else {
            Self::Later
        }
    }
}

/// Returns the digits of `guess` that no secret has any more.
fn ruled_out_digits(position: &Position, guess: Code) -> Vec<u8> {
    let secrets = position.candidates();
    let mut digits = guess.digits().to_vec();
    digits.retain(|digit| !secrets.iter().any(|secret| secret.digits().contains(digit)));
    digits
}

fn digit_was_out(position: &Position, clues: &[Clue], digit: u8) -> Shortfall {
    let mut with_digit = position.rules().codes();
    with_digit.retain(|code| code.digits().contains(&digit));
    let rows = rows_against(&with_digit, &telling_rows(position.rules(), clues));
    Shortfall::DigitWasOut { digit, rows }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        game::{Rules, testing::code},
        solver::tests::clues,
    };

    fn shortfall(rows: &str, played: &str, best: &str) -> Shortfall {
        let clues = clues(rows);
        let position = Position::new(Rules::CLASSIC, &clues).unwrap();
        Shortfall::of(&position, &clues, code(played), code(best))
    }

    #[test]
    fn a_digit_that_was_out_is_named_with_its_row() {
        let found = shortfall("0123:0A2B 6789:0A0B", "7345", "1245");
        assert_eq!(
            found,
            Shortfall::DigitWasOut {
                digit: 7,
                rows: vec![2]
            }
        );
    }

    #[test]
    fn a_guess_that_fits_may_have_a_worse_worst_case_than_one_that_cannot_win() {
        let found = shortfall("5230:3A0B 5231:3A0B", "5234", "4678");
        assert_eq!(found, Shortfall::Worst { played: 4, best: 3 });
    }
}
