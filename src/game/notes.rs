//! What is known of a secret's digits and places: a player's pencil marks, or what the clues prove.

use super::{
    code::{Code, MAX_LENGTH},
    rules::Rules,
};

/// The row of the grid that is about the secret as a whole.
pub(crate) const WHOLE_SECRET: usize = 0;
/// The grid has a column for each digit, whichever digits the rules allow.
const COLUMNS: usize = 10;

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
        self.common(Self::of(code)) == self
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
        let rows = WHOLE_SECRET..MAX_LENGTH + 1;
        rows.flat_map(move |row| {
            rules
                .digits()
                .filter_map(move |digit| self.fact(row, digit))
        })
    }

    /// Returns these notes with what any player would take each mark to mean for its row and its
    /// column. No clue is used, and no mark is changed.
    pub fn completed(self, rules: Rules) -> Self {
        let mut completed = self;
        for row in 1..=rules.length() {
            for digit in rules.digits() {
                if self.get(WHOLE_SECRET, digit) == Some(Mark::Crossed) {
                    completed.set_if_empty(row, digit, Mark::Crossed);
                }
                if self.get(row, digit) == Some(Mark::Circled) {
                    completed.mark_around_circle(rules, row, digit);
                }
            }
        }
        completed
    }

    /// Marks what follows from `digit` being circled in the row of a place.
    fn mark_around_circle(&mut self, rules: Rules, row: usize, digit: u8) {
        self.set_if_empty(WHOLE_SECRET, digit, Mark::Circled);
        for other_digit in rules.digits() {
            self.set_if_empty(row, other_digit, Mark::Crossed);
        }
        if !rules.allows_repeats() {
            for other_row in 1..=rules.length() {
                self.set_if_empty(other_row, digit, Mark::Crossed);
            }
        }
    }

    /// Puts `mark` in a cell, unless the cell has a mark.
    fn set_if_empty(&mut self, row: usize, digit: u8, mark: Mark) {
        if self.get(row, digit).is_none() {
            self.set(row, digit, Some(mark));
        }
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

/// The bit that stands for a cell of the grid.
fn bit(row: usize, digit: u8) -> u128 {
    1 << (row * COLUMNS + usize::from(digit))
}
