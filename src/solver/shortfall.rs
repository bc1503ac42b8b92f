//! Why a guess was worse than the best, in terms that a player can use next time.

use super::{
    Position,
    evidence::{rows_against, telling_rows},
};
use crate::game::{Clue, Code};

/// With more secrets left than this, a guess that cannot win loses next to nothing by that.
const FEW_ENOUGH_TO_AIM: usize = 30;
/// A player can list so many secrets, and try a guess against each.
const FEW_ENOUGH_TO_LIST: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub struct Shortfall {
    pub contrast: Contrast,
    pub remedy: Remedy,
}

/// The plainest measure by which the best guess does better.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Contrast {
    /// The best guess was the only secret left.
    Certain,
    /// The most secrets that each guess can leave.
    Worst { played: usize, best: usize },
    /// The best guess might have won at once, with one chance in so many.
    Chance { secrets: usize },
    /// How many different scores each guess can get.
    Scores { played: usize, best: usize },
    /// The difference shows only in the guesses that follow.
    Later,
}

/// What the best guess does that the played one does not.
#[derive(Clone, Debug, PartialEq)]
pub enum Remedy {
    /// It leaves out this digit, which no secret had any more, as these rows show.
    LeaveOut {
        digit: u8,
        rows: Vec<usize>,
    },
    /// It fits the rows.
    FitTheRows,
    /// It cannot be the secret, but tells the others apart.
    Probe,
    /// It has more digits that no row had tried.
    MoreNewDigits {
        played: usize,
        best: usize,
    },
    FewerNewDigits {
        played: usize,
        best: usize,
    },
    /// It has fewer digits in a place where a row had tried them.
    NewPlaces,
    /// It has this digit where a row had it.
    KeepPlace(u8),
    /// Nothing in its look; only trying it against each secret shows it.
    TryAgainstEach,
    /// Nothing that a person could see.
    None,
}

impl Shortfall {
    /// Compares two guesses in `position`, which `clues` have led to.
    pub(super) fn of(position: &Position, clues: &[Clue], played: Code, best: Code) -> Self {
        Self {
            contrast: contrast(position, played, best),
            remedy: remedy(position, clues, played, best),
        }
    }
}

fn contrast(position: &Position, played: Code, best: Code) -> Contrast {
    let secrets = position.candidates().len();
    let played_split = position.split(played);
    let best_split = position.split(best);
    if secrets == 1 {
        Contrast::Certain
    } else if best_split.worst() < played_split.worst() {
        Contrast::Worst {
            played: played_split.worst(),
            best: best_split.worst(),
        }
    } else if secrets <= FEW_ENOUGH_TO_AIM && position.fits(best) && !position.fits(played) {
        Contrast::Chance { secrets }
    } else if best_split.groups().len() > played_split.groups().len() {
        Contrast::Scores {
            played: played_split.groups().len(),
            best: best_split.groups().len(),
        }
    } else {
        Contrast::Later
    }
}

fn remedy(position: &Position, clues: &[Clue], played: Code, best: Code) -> Remedy {
    let secrets = position.candidates().len();
    if secrets == 1 {
        return Remedy::FitTheRows;
    }
    let alive = digits_in(position.candidates().iter().copied());
    if count_outside(played, alive) > count_outside(best, alive)
        && let Some(&digit) = played.digits().iter().find(|&&digit| !has(alive, digit))
    {
        let mut with_digit = position.rules().codes();
        with_digit.retain(|code| code.digits().contains(&digit));
        let rows = rows_against(&with_digit, &telling_rows(position.rules(), clues));
        return Remedy::LeaveOut { digit, rows };
    }
    if secrets <= FEW_ENOUGH_TO_AIM {
        match (position.fits(played), position.fits(best)) {
            (false, true) => return Remedy::FitTheRows,
            (true, false) => return Remedy::Probe,
            _ if secrets <= FEW_ENOUGH_TO_LIST => return Remedy::TryAgainstEach,
            _ => {}
        }
    }
    remedy_by_look(clues, played, best)
}

/// Compares the two guesses with those that came before.
fn remedy_by_look(clues: &[Clue], played: Code, best: Code) -> Remedy {
    let tried = digits_in(clues.iter().map(|clue| clue.guess));
    let new_in_played = count_outside(played, tried);
    let new_in_best = count_outside(best, tried);
    if new_in_best > new_in_played {
        Remedy::MoreNewDigits {
            played: new_in_played,
            best: new_in_best,
        }
    } else if new_in_best < new_in_played {
        Remedy::FewerNewDigits {
            played: new_in_played,
            best: new_in_best,
        }
    } else {
        remedy_by_places(clues, played, best)
    }
}

fn remedy_by_places(clues: &[Clue], played: Code, best: Code) -> Remedy {
    let kept_by_played = digits_kept(played, clues);
    let kept_by_best = digits_kept(best, clues);
    if kept_by_best.len() < kept_by_played.len() {
        return Remedy::NewPlaces;
    }
    match kept_by_best
        .iter()
        .find(|digit| !kept_by_played.contains(digit))
    {
        Some(&digit) if kept_by_best.len() > kept_by_played.len() => Remedy::KeepPlace(digit),
        _ => Remedy::None,
    }
}

/// Returns the digits of `guess` that stand where some row has had them.
fn digits_kept(guess: Code, clues: &[Clue]) -> Vec<u8> {
    let mut kept = Vec::new();
    for (place, &digit) in guess.digits().iter().enumerate() {
        if clues.iter().any(|clue| clue.guess.digits()[place] == digit) {
            kept.push(digit);
        }
    }
    kept
}

/// Returns a set with a bit for each digit that any of `codes` has.
fn digits_in(codes: impl Iterator<Item = Code>) -> u16 {
    codes.fold(0, |set, code| set | code.digit_set())
}

fn count_outside(code: Code, set: u16) -> usize {
    (code.digit_set() & !set).count_ones() as usize
}

fn has(set: u16, digit: u8) -> bool {
    set & (1 << digit) != 0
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
            found.remedy,
            Remedy::LeaveOut {
                digit: 7,
                rows: vec![2]
            }
        );
    }

    #[test]
    fn a_guess_that_fits_is_told_to_probe_when_the_secrets_differ_in_one_digit() {
        let found = shortfall("5230:3A0B 5231:3A0B", "5234", "4678");
        assert_eq!(found.remedy, Remedy::Probe);
        assert_eq!(found.contrast, Contrast::Worst { played: 4, best: 3 });
    }

    #[test]
    fn four_new_digits_are_compared_with_two() {
        let found = shortfall("0123:1A1B", "4567", "0245");
        assert_eq!(found.remedy, Remedy::FewerNewDigits { played: 4, best: 2 });
    }
}
