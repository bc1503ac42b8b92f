//! What is known of a secret's digits and places: a player's pencil marks, or what the clues prove.

use super::{Code, MAX_LENGTH, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Crossed,
    Circled,
}

/// That a digit is, or is not, in a place; with no place, in the secret. Places count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fact {
    pub digit: u8,
    pub place: Option<usize>,
    pub is: bool,
}

/// A grid of marks. Row 0 is about the secret as a whole, and row `n` about its place `n`. A column is a digit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Notes {
    crossed: u128,
    circled: u128,
}

impl Fact {
    pub fn has(digit: u8) -> Self {
        Self {
            digit,
            place: None,
            is: true,
        }
    }

    pub fn at(digit: u8, place: usize) -> Self {
        Self {
            digit,
            place: Some(place),
            is: true,
        }
    }

    pub fn denied(self) -> Self {
        Self {
            is: !self.is,
            ..self
        }
    }

    fn row(self) -> usize {
        self.place.map_or(0, |place| place + 1)
    }

    fn mark(self) -> Mark {
        if self.is {
            Mark::Circled
        } else {
            Mark::Crossed
        }
    }
}

impl Notes {
    /// All that is true of `code`.
    pub fn of(code: Code) -> Self {
        let circled = (1..).zip(code.digits()).fold(0, |all, (row, &digit)| {
            all | bit(0, digit) | bit(row, digit)
        });
        Self {
            circled,
            crossed: !circled & (bit(code.digits().len() + 1, 0) - 1),
        }
    }

    pub fn get(self, row: usize, digit: u8) -> Option<Mark> {
        let is = |marks: u128| marks & bit(row, digit) != 0;
        is(self.crossed)
            .then_some(Mark::Crossed)
            .or(is(self.circled).then_some(Mark::Circled))
    }

    pub fn set(&mut self, row: usize, digit: u8, mark: Option<Mark>) {
        let put = |marks: u128, kind| {
            marks & !bit(row, digit)
                | if mark == Some(kind) {
                    bit(row, digit)
                } else {
                    0
                }
        };
        *self = Self {
            crossed: put(self.crossed, Mark::Crossed),
            circled: put(self.circled, Mark::Circled),
        };
    }

    pub fn toggle(&mut self, row: usize, digit: u8, mark: Mark) {
        self.set(
            row,
            digit,
            (self.get(row, digit) != Some(mark)).then_some(mark),
        );
    }

    pub fn shows(self, fact: Fact) -> bool {
        self.get(fact.row(), fact.digit) == Some(fact.mark())
    }

    /// Whether `fact` is neither shown nor denied.
    pub fn leaves_open(self, fact: Fact) -> bool {
        self.get(fact.row(), fact.digit).is_none()
    }

    /// With `facts` written over any marks that they meet.
    pub fn with(mut self, facts: impl IntoIterator<Item = Fact>) -> Self {
        facts
            .into_iter()
            .for_each(|fact| self.set(fact.row(), fact.digit, Some(fact.mark())));
        self
    }

    /// The marks that both have.
    pub fn common(self, other: Self) -> Self {
        Self {
            crossed: self.crossed & other.crossed,
            circled: self.circled & other.circled,
        }
    }

    /// Those about the secret as a whole come first.
    pub fn facts(self, rules: Rules) -> impl Iterator<Item = Fact> {
        let places = [None].into_iter().chain((0..MAX_LENGTH).map(Some));
        let claims = places.flat_map(move |place| {
            rules.digits().map(move |digit| Fact {
                digit,
                place,
                is: true,
            })
        });
        claims
            .flat_map(|fact| [fact, fact.denied()])
            .filter(move |&fact| self.shows(fact))
    }

    /// With what any player would take each mark to mean for its row and its column. No clue is used.
    pub fn completed(mut self, rules: Rules) -> Self {
        let (stated, places) = (self, 1..=rules.length());
        let mut imply =
            |row, digit, mark| self.set(row, digit, self.get(row, digit).or(Some(mark)));
        for (place, digit) in places
            .clone()
            .flat_map(|place| rules.digits().map(move |digit| (place, digit)))
        {
            if stated.get(0, digit) == Some(Mark::Crossed) {
                imply(place, digit, Mark::Crossed);
            }
            if stated.get(place, digit) == Some(Mark::Circled) {
                imply(0, digit, Mark::Circled);
                rules
                    .digits()
                    .for_each(|other| imply(place, other, Mark::Crossed));
                places
                    .clone()
                    .filter(|_| !rules.allows_repeats())
                    .for_each(|other| imply(other, digit, Mark::Crossed));
            }
        }
        self
    }
}

fn bit(row: usize, digit: u8) -> u128 {
    1 << (10 * row + usize::from(digit))
}
