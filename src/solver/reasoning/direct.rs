//! All the inferences that the rows offer without supposing.

use std::rc::Rc;

use super::{
    inference::{Inference, Reason},
    step::{Argument, Bound, Count},
};
use crate::{
    game::{Clue, Fact, Notes, Rules},
    solver::position::telling_rows,
};

/// Only so many rows are compared with each other, since the pairs and triples grow fast.
const MOST_COMPARED: usize = 12;

/// An argument from several rows that leans on more earlier facts than this is too hard to follow.
const MOST_GIVEN: usize = 4;

/// A clue and its number.
#[derive(Clone, Copy)]
pub struct Row {
    pub number: usize,
    pub clue: Clue,
    /// The claims that each of its digits is in the secret.
    pub digits: Notes,
    /// The claims that each of its digits is in its place.
    places: Notes,
}

/// The inferences that have been found so far.
struct Finder {
    rules: Rules,
    /// The claims that each digit of the rules is in the secret.
    digits: Notes,
    found: Vec<Inference>,
}

/// Returns the inferences, the easiest first.
pub fn all(rules: Rules, rows: &[Row]) -> Vec<Inference> {
    let mut finder = Finder {
        rules,
        digits: rules.digits().map(Fact::has).collect(),
        found: Vec::new(),
    };
    finder.by_the_notes();
    for &row in rows {
        finder.right_digits(row);
        finder.right_places(row);
        finder.wrong_places(row);
        finder.together(&[row]);
    }
    let compared = &rows[..rows.len().min(MOST_COMPARED)];
    for (index, &first) in compared.iter().enumerate() {
        for (later, &second) in compared.iter().enumerate().skip(index + 1) {
            finder.swap(first, second);
            finder.change(first, second);
            finder.pair([first, second], compared);
            for &third in &compared[later + 1..] {
                finder.together(&[first, second, third]);
            }
        }
    }
    finder
        .found
        .sort_by_key(|inference| inference.reason.effort);
    finder.found
}

impl Row {
    pub fn all(rules: Rules, clues: &[Clue]) -> Vec<Self> {
        let mut rows = Vec::new();
        for (number, clue) in telling_rows(rules, clues) {
            let truth = Notes::of(clue.guess);
            let circled: Notes = truth.iter().filter(|fact| fact.is).collect();
            rows.push(Self {
                number,
                clue,
                digits: circled.about_digits(),
                places: circled.without(circled.about_digits()),
            });
        }
        rows
    }

    pub fn right(self) -> usize {
        usize::from(self.clue.score.bulls() + self.clue.score.cows())
    }

    /// Only then does each digit count once, whatever the secret repeats.
    pub fn is_distinct(self) -> bool {
        self.digits.len() == self.places.len()
    }

    /// Returns the claims that any of `digits` is in its place.
    pub fn places_of(self, digits: Notes) -> Notes {
        let places = self.places.iter();
        places
            .filter(|at| digits.shows(Fact::has(at.digit)))
            .collect()
    }

    fn reason(self, argument: Argument) -> Rc<Reason> {
        Reason::new(argument, vec![self.number])
    }
}

impl Finder {
    fn by_the_notes(&mut self) {
        let rules = self.rules;
        let length = rules.length();
        let reason = |argument| Reason::new(argument, Vec::new());
        for place in 0..length {
            let claims = rules.digits().map(|digit| Fact::at(digit, place)).collect();
            self.at_least(1, claims, &reason(Argument::LastDigit(place)));
        }
        for digit in rules.digits() {
            let places: Notes = (0..length).map(|place| Fact::at(digit, place)).collect();
            let claims = places.with([Fact::has(digit).denied()]);
            self.at_least(1, claims, &reason(Argument::LastPlace(digit)));
        }
        self.at_most(
            length as isize,
            self.digits,
            &reason(Argument::AllFound(length)),
        );
        if !rules.allows_repeats() {
            self.at_least(
                length as isize,
                self.digits,
                &reason(Argument::NoSpares(length)),
            );
        }
    }

    fn right_digits(&mut self, row: Row) {
        let reason = row.reason(Argument::RightDigits(row.clue.score));
        let length = self.rules.length();
        if row.right() == length {
            let claims = row.digits.and(self.digits.denied());
            self.at_least(claims.len() as isize, claims, &reason);
            return;
        }
        self.at_most(row.right() as isize, row.digits, &reason);
        if row.is_distinct() {
            self.at_least(row.right() as isize, row.digits, &reason);
            return;
        }
        let reason = row.reason(Argument::Needed(row.clue.score));
        for digits in subsets(row.digits) {
            if length - row.places_of(digits).len() < row.right() {
                self.at_least(1, digits, &reason);
            }
        }
    }

    fn right_places(&mut self, row: Row) {
        let score = row.clue.score;
        let reason = row.reason(Argument::RightPlaces(score));
        self.exactly(score.bulls().into(), row.places, &reason);
    }

    /// Of one more digit than the row has B, one at least is out or in its place.
    fn wrong_places(&mut self, row: Row) {
        let cows = usize::from(row.clue.score.cows());
        if row.right() == cows {
            return;
        }
        let reason = row.reason(Argument::WrongPlaces(row.clue.score));
        for digits in subsets(row.digits) {
            if digits.len() == cows + 1 {
                self.at_least(1, digits.denied().and(row.places_of(digits)), &reason);
            }
        }
        if cows == 0 && !self.rules.allows_repeats() {
            let mut elsewhere = Notes::default();
            for place in 0..self.rules.length() {
                elsewhere = elsewhere.with(row.digits.iter().map(|has| Fact::at(has.digit, place)));
            }
            self.at_most(0, elsewhere.without(row.places), &reason);
        }
    }

    /// The secret's digits are those that the rows hold, each counted once, and some of the rest.
    fn together(&mut self, rows: &[Row]) {
        let Some((shared, rest)) = self.shared_and_rest(rows) else {
            return;
        };
        let length = self.rules.length();
        let sum = rows.iter().map(|row| row.right()).sum();
        // A secret that repeats a digit has fewer than its length.
        let is_exact = !self.rules.allows_repeats();
        let argument = Argument::Together {
            sum,
            length,
            shared: digits_of(shared),
            rest: digits_of(rest),
            is_exact,
        };
        let reason = Reason::new(argument, rows.iter().map(|row| row.number).collect());
        let bound = if is_exact {
            Bound::Exactly
        } else {
            Bound::AtMost
        };
        let number = (length + shared.len()) as isize - sum as isize;
        self.bounded(bound, number, rest.and(shared.denied()), &reason);
    }

    fn swap(&mut self, old: Row, new: Row) {
        let dropped = old.digits.without(new.digits);
        let added = new.digits.without(old.digits);
        if !old.is_distinct() || !new.is_distinct() || dropped == old.digits {
            return;
        }
        let change = new.right() as isize - old.right() as isize;
        let argument = Argument::Swap {
            dropped: digits_of(dropped),
            added: digits_of(added),
            change,
        };
        let reason = Reason::new(argument, vec![old.number, new.number]);
        self.exactly(
            change + dropped.len() as isize,
            added.and(dropped.denied()),
            &reason,
        );
    }

    fn change(&mut self, old: Row, new: Row) {
        let dropped = old.places.without(new.places);
        let added = new.places.without(old.places);
        // A row with no A says more by itself.
        if dropped == old.places || old.clue.score.bulls() == 0 || new.clue.score.bulls() == 0 {
            return;
        }
        let change = isize::from(new.clue.score.bulls()) - isize::from(old.clue.score.bulls());
        let argument = Argument::Change {
            places: added.iter().filter_map(|fact| fact.place).collect(),
            change,
        };
        let reason = Reason::new(argument, vec![old.number, new.number]);
        self.exactly(
            change + dropped.len() as isize,
            added.and(dropped.denied()),
            &reason,
        );
    }

    /// Adds up a `pair` of `rows`.
    fn pair(&mut self, pair: [Row; 2], rows: &[Row]) {
        let Some(count) = self.count_of(pair) else {
            self.together(&pair);
            return;
        };
        // An exact count says all that the pair does, and is what a person would remember.
        if count.bound != Bound::Exactly {
            self.together(&pair);
        }
        self.uses_of(&count, rows);
    }

    /// Finds what `count` shows alone, and beside each of the other `rows`.
    fn uses_of(&mut self, count: &Count, rows: &[Row]) {
        let digits: Notes = count.digits.iter().copied().map(Fact::has).collect();
        let number = count.number as isize;
        let alone = Reason::new(Argument::Count(count.clone()), count.rows.clone());
        self.bounded(count.bound, number, digits, &alone);

        for row in rows {
            if !row.is_distinct()
                || count.rows.contains(&row.number)
                || row.digits.common(digits).len() < 2
            {
                continue;
            }
            let argument = Argument::CountAndRow {
                count: count.clone(),
                row: row.number,
                right: row.right(),
            };
            let reason = Reason::new(argument, [&count.rows[..], &[row.number]].concat());
            // The digits that the count and the row have in common cancel out.
            let only_in_row = row.digits.without(digits);
            let claims = digits.without(row.digits).and(only_in_row.denied());
            let lead = number - row.right() as isize;
            self.bounded(
                count.bound,
                lead + only_in_row.len() as isize,
                claims,
                &reason,
            );
        }
    }

    /// Returns the count that two rows give, unless it says nothing or settles all of its digits.
    fn count_of(&self, pair: [Row; 2]) -> Option<Count> {
        let (shared, rest) = self.shared_and_rest(&pair)?;
        let length = self.rules.length();
        let sum = pair[0].right() + pair[1].right();
        let is_of_shared = sum > length;
        let digits = if is_of_shared { shared } else { rest };
        let bound = match (shared.is_empty(), self.rules.allows_repeats()) {
            _ if is_of_shared => Bound::AtLeast,
            (true, false) => Bound::Exactly,
            (true, true) => Bound::AtMost,
            (false, false) => Bound::AtLeast,
            (false, true) => return None,
        };
        let number = sum.abs_diff(length);
        if number == 0 || number >= digits.len() {
            return None;
        }
        Some(Count {
            bound,
            number,
            digits: digits_of(digits),
            rows: vec![pair[0].number, pair[1].number],
            sum,
            is_of_shared,
        })
    }

    /// Returns the digits that two of `rows` have, and those that none has. Rows cannot be added up
    /// so simply if one repeats a digit, or three have the same.
    fn shared_and_rest(&self, rows: &[Row]) -> Option<(Notes, Notes)> {
        let mut seen = Notes::default();
        let mut shared = Notes::default();
        for row in rows {
            if !row.is_distinct() || !shared.common(row.digits).is_empty() {
                return None;
            }
            shared = shared.and(seen.common(row.digits));
            seen = seen.and(row.digits);
        }
        Some((shared, self.digits.without(seen)))
    }

    fn bounded(&mut self, bound: Bound, number: isize, claims: Notes, reason: &Rc<Reason>) {
        match bound {
            Bound::Exactly => self.exactly(number, claims, reason),
            Bound::AtLeast => self.at_least(number, claims, reason),
            Bound::AtMost => self.at_most(number, claims, reason),
        }
    }

    fn exactly(&mut self, number: isize, claims: Notes, reason: &Rc<Reason>) {
        self.at_least(number, claims, reason);
        self.at_most(number, claims, reason);
    }

    fn at_most(&mut self, number: isize, claims: Notes, reason: &Rc<Reason>) {
        self.at_least(claims.len() as isize - number, claims.denied(), reason);
    }

    fn at_least(&mut self, number: isize, claims: Notes, reason: &Rc<Reason>) {
        if number <= 0 {
            return;
        }
        let slack = claims.len().saturating_sub(number as usize);
        if slack <= MOST_GIVEN || reason.rows.len() <= 1 {
            self.found.push(Inference {
                claims,
                slack,
                requires: Notes::default(),
                reason: Rc::clone(reason),
            });
        }
    }
}

/// Returns every subset of `facts`, the empty one first.
fn subsets(facts: Notes) -> Vec<Notes> {
    let mut subsets = vec![Notes::default()];
    for fact in facts.iter() {
        for index in 0..subsets.len() {
            subsets.push(subsets[index].with([fact]));
        }
    }
    subsets
}

fn digits_of(facts: Notes) -> Vec<u8> {
    facts.iter().map(|fact| fact.digit).collect()
}
