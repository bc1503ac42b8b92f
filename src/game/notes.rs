//! What is known of a secret's digits and places: a player's pencil marks, or what the clues prove.

use super::{code::Code, rules::Rules};

/// The row of the grid that is about the secret as a whole.
pub(crate) const WHOLE_SECRET: usize = 0;
/// The grid has a column for each digit, whichever digits the rules allow.
const COLUMNS: usize = 10;

/// The cells of the row about the secret as a whole.
const FIRST_ROW: u128 = (1 << COLUMNS) - 1;

/// A pencil mark on a digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    /// The digit is not there.
    Crossed,
    /// The digit is there.
    Circled,
}

/// A statement that a digit is, or is not, in a place or in the secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fact {
    pub digit: u8,
    /// The place, counted from 0. A fact with no place is about the secret as a whole.
    pub place: Option<usize>,
    /// Whether the digit is there.
    pub is: bool,
}

/// A grid of marks with a column for each digit.
///
/// Row 0 is about the secret as a whole, and row `n` is about its `n`th place. Each kind of mark is
/// a set with one bit for each cell, because the solver compares the notes of every code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Notes {
    crossed: u128,
    circled: u128,
}

impl Fact {
    /// The fact that the secret has `digit`.
    pub fn has(digit: u8) -> Self {
        Self {
            digit,
            place: None,
            is: true,
        }
    }

    /// The fact that `digit` stands in `place`.
    pub fn at(digit: u8, place: usize) -> Self {
        Self {
            digit,
            place: Some(place),
            is: true,
        }
    }

    /// The opposite of this fact.
    pub fn denied(self) -> Self {
        Self {
            is: !self.is,
            ..self
        }
    }

    /// The row of the grid in which this fact is marked.
    fn row(self) -> usize {
        match self.place {
            None => WHOLE_SECRET,
            Some(place) => place + 1,
        }
    }

    /// The mark that shows this fact.
    fn mark(self) -> Mark {
        if self.is {
            Mark::Circled
        } else {
            Mark::Crossed
        }
    }
}

impl Notes {
    /// Returns the mark that says whether `digit` is in the secret at all.
    pub fn of_digit(self, digit: u8) -> Option<Mark> {
        self.get(WHOLE_SECRET, digit)
    }

    /// Returns the mark that says whether `digit` is in `place`, counted from 0.
    pub fn in_place(self, place: usize, digit: u8) -> Option<Mark> {
        self.get(place + 1, digit)
    }

    /// The notes that show all that is true of `code`.
    pub fn of(code: Code) -> Self {
        let mut circled = 0;
        for (place, &digit) in code.digits().iter().enumerate() {
            circled |= bit(WHOLE_SECRET, digit);
            circled |= bit(place + 1, digit);
        }
        let rows = code.digits().len() + 1;
        let every_cell = (1 << (rows * COLUMNS)) - 1;
        Self {
            crossed: every_cell & !circled,
            circled,
        }
    }

    /// The mark in a cell, if it has one.
    pub fn get(self, row: usize, digit: u8) -> Option<Mark> {
        let cell = bit(row, digit);
        if self.crossed & cell != 0 {
            Some(Mark::Crossed)
        } else if self.circled & cell != 0 {
            Some(Mark::Circled)
        } else {
            None
        }
    }

    /// Replaces the mark in a cell.
    pub fn set(&mut self, row: usize, digit: u8, mark: Option<Mark>) {
        let cell = bit(row, digit);
        self.crossed &= !cell;
        self.circled &= !cell;
        match mark {
            Some(Mark::Crossed) => self.crossed |= cell,
            Some(Mark::Circled) => self.circled |= cell,
            None => {}
        }
    }

    /// Puts `mark` in a cell, or rubs it out if it is there already.
    pub fn toggle(&mut self, row: usize, digit: u8, mark: Mark) {
        if self.get(row, digit) == Some(mark) {
            self.set(row, digit, None);
        } else {
            self.set(row, digit, Some(mark));
        }
    }

    /// Whether `fact` is marked.
    pub fn shows(self, fact: Fact) -> bool {
        self.get(fact.row(), fact.digit) == Some(fact.mark())
    }

    /// Whether every mark is true of `code`.
    pub fn allows(self, code: Code) -> bool {
        Self::of(code).contains(self)
    }

    /// Whether `fact` is neither shown nor denied.
    pub fn leaves_open(self, fact: Fact) -> bool {
        self.get(fact.row(), fact.digit).is_none()
    }

    /// Returns these notes with `facts` written over any marks that they meet.
    pub fn with(mut self, facts: impl IntoIterator<Item = Fact>) -> Self {
        for fact in facts {
            self.set(fact.row(), fact.digit, Some(fact.mark()));
        }
        self
    }

    /// Returns the marks that these notes and `other` both have.
    pub fn common(self, other: Self) -> Self {
        Self {
            crossed: self.crossed & other.crossed,
            circled: self.circled & other.circled,
        }
    }

    /// Lists the facts that are marked. Those about the secret as a whole come first.
    pub fn facts(self, rules: Rules) -> impl Iterator<Item = Fact> {
        self.iter()
            .filter(move |fact| rules.digits().contains(&fact.digit))
    }

    /// Lists the facts that are marked, whatever their digits. The order is that of [`Self::facts`].
    pub fn iter(self) -> impl Iterator<Item = Fact> {
        cells(self.crossed | self.circled).filter_map(move |(row, digit)| self.fact(row, digit))
    }

    /// How many marks there are.
    pub fn len(self) -> usize {
        (self.crossed | self.circled).count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    /// Whether these notes have every mark that `other` has.
    pub fn contains(self, other: Self) -> bool {
        self.common(other) == other
    }

    /// Returns the opposite of every mark.
    pub fn denied(self) -> Self {
        Self {
            crossed: self.circled,
            circled: self.crossed,
        }
    }

    /// Returns these notes, with the marks of `other` in the cells that they leave empty.
    pub fn and(self, other: Self) -> Self {
        let empty = !(self.crossed | self.circled);
        Self {
            crossed: self.crossed | (other.crossed & empty),
            circled: self.circled | (other.circled & empty),
        }
    }

    /// Returns the marks that `other` lacks.
    pub fn without(self, other: Self) -> Self {
        Self {
            crossed: self.crossed & !other.crossed,
            circled: self.circled & !other.circled,
        }
    }

    /// Returns the marks that say whether a digit is in the secret at all.
    pub fn about_digits(self) -> Self {
        Self {
            crossed: self.crossed & FIRST_ROW,
            circled: self.circled & FIRST_ROW,
        }
    }

    /// Returns all the marks but those that only keep a digit from a place, which tell least.
    pub fn telling(self) -> Self {
        Self {
            crossed: self.crossed & FIRST_ROW,
            circled: self.circled,
        }
    }

    /// Returns these notes with what any player would take each mark to mean for its row and its
    /// column. No clue is used, and no mark is changed.
    pub fn completed(self, rules: Rules) -> Self {
        let mut first_column: u128 = 0;
        for row in 1..=rules.length() {
            first_column |= bit(row, 0);
        }
        let first_row = bit(0, *rules.digits().end() + 1) - bit(0, *rules.digits().start());

        // Multiplying a column by some cells of the first row copies it under each of them.
        let mut implied = Self {
            crossed: first_column * (self.crossed & first_row),
            circled: 0,
        };
        for (row, digit) in cells(self.circled & (first_column * first_row)) {
            implied.circled |= bit(WHOLE_SECRET, digit);
            implied.crossed |= first_row << (row * COLUMNS);
            if !rules.allows_repeats() {
                implied.crossed |= first_column << digit;
            }
        }
        self.and(implied)
    }

    /// The fact that the mark in a cell stands for, if the cell has one.
    fn fact(self, row: usize, digit: u8) -> Option<Fact> {
        let claim = match row {
            WHOLE_SECRET => Fact::has(digit),
            _ => Fact::at(digit, row - 1),
        };
        match self.get(row, digit)? {
            Mark::Circled => Some(claim),
            Mark::Crossed => Some(claim.denied()),
        }
    }
}

impl FromIterator<Fact> for Notes {
    fn from_iter<I: IntoIterator<Item = Fact>>(facts: I) -> Self {
        Self::default().with(facts)
    }
}

impl From<Fact> for Notes {
    fn from(fact: Fact) -> Self {
        Self::default().with([fact])
    }
}

/// Lists the row and the digit of each cell in `set`, in order.
fn cells(mut set: u128) -> impl Iterator<Item = (usize, u8)> {
    std::iter::from_fn(move || {
        if set == 0 {
            return None;
        }
        let cell = set.trailing_zeros() as usize;
        set ^= 1 << cell;
        Some((cell / COLUMNS, (cell % COLUMNS) as u8))
    })
}

/// The bit that stands for a cell of the grid.
fn bit(row: usize, digit: u8) -> u128 {
    1 << (row * COLUMNS + usize::from(digit))
}
