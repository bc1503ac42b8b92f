//! Guesses that must be equally good, so that only one of them need be tried.
//!
//! Three things make guesses alike: digits that no guess has used are interchangeable, so are
//! digits that no possible secret contains, and so are places, if moving them and renaming digits
//! leaves every earlier guess as it was. Without a leading zero, 0 and the first place are special
//! and take part in none of this.

use super::Position;
use crate::game::{Code, MAX_LENGTH, Rules};

/// A reordering of the places, and a renaming of digits.
#[derive(Clone, Copy, Debug)]
pub struct Relabelling {
    /// The place that each place takes its digit from.
    source: [usize; MAX_LENGTH],
    names: [Option<u8>; 10],
}

impl Relabelling {
    /// Every reordering of the places that keeps legal codes legal, with no digit named but a special 0.
    pub fn allowed(rules: Rules) -> Vec<Self> {
        let mut all = Self::all(rules.length());
        if !rules.allows_leading_zero() {
            all.retain(|relabelling| relabelling.source[0] == 0);
            for relabelling in &mut all {
                relabelling.names[0] = Some(0);
            }
        }
        all
    }

    fn all(length: usize) -> Vec<Self> {
        let mut orders = vec![std::array::from_fn(|place| place)];
        for last in 1..length {
            // Each order so far gives rise to one for each place that the new last can take.
            let mut longer = Vec::new();
            for order in orders {
                for place in 0..=last {
                    let mut swapped: [usize; MAX_LENGTH] = order;
                    swapped.swap(place, last);
                    longer.push(swapped);
                }
            }
            orders = longer;
        }
        orders
            .into_iter()
            .map(|source| Self {
                source,
                names: [None; 10],
            })
            .collect()
    }

    /// Digits without a name stay as they are.
    pub fn apply(&self, code: Code) -> Code {
        let digits = code.digits();
        Code::from_fn(digits.len(), |place| {
            let digit = digits[self.source[place]];
            self.names[usize::from(digit)].unwrap_or(digit)
        })
    }

    /// Gives the digits their names, lowest first, in the order in which they come in `codes`, then the rest.
    pub fn naming_in_order(mut self, rules: Rules, codes: &[Code]) -> Self {
        let mut digits = Vec::new();
        for code in codes {
            for &source in &self.source[..rules.length()] {
                digits.push(code.digits()[source]);
            }
        }
        digits.extend(rules.digits());

        let zero_is_named = self.names[0].is_some();
        let mut free_names = rules.digits().skip(usize::from(zero_is_named));
        for digit in digits {
            let name = &mut self.names[usize::from(digit)];
            if name.is_none() {
                *name = free_names.next();
            }
        }
        self
    }

    pub fn inverse(&self) -> Self {
        let mut inverse = *self;
        for (place, &source) in self.source.iter().enumerate() {
            inverse.source[source] = place;
        }
        inverse.names = std::array::from_fn(|name| {
            (0..10).find(|&digit| self.names[usize::from(digit)] == Some(name as u8))
        });
        inverse
    }

    /// Names more digits so that `guess` maps to itself, if that can be done.
    fn fixing(mut self, guess: Code) -> Option<Self> {
        let digits = guess.digits();
        for (place, &digit) in digits.iter().enumerate() {
            let arriving = digits[self.source[place]];
            let name = *self.names[usize::from(arriving)].get_or_insert(digit);
            if name != digit {
                return None;
            }
        }
        Some(self)
    }
}

/// What is interchangeable in a position. Sets of digits are bit masks.
#[derive(Clone, Debug)]
pub struct Symmetry {
    unused: u16,
    ruled_out: u16,
    /// Those that fix every guess so far, but for the identity. Most deep positions have none.
    relabellings: Vec<Relabelling>,
}

impl Symmetry {
    pub fn of(position: &Position) -> Self {
        let rules = position.rules();
        let mut ordinary = 0;
        for digit in rules.digits() {
            if digit > 0 || rules.allows_leading_zero() {
                ordinary |= 1 << digit;
            }
        }
        let mut alive = 0;
        for secret in position.candidates() {
            alive |= secret.digit_set();
        }
        let mut relabellings = Relabelling::allowed(rules);
        relabellings.retain(|relabelling| !relabelling.source.is_sorted());

        let mut symmetry = Self {
            unused: ordinary & alive,
            ruled_out: ordinary & !alive,
            relabellings,
        };
        for clue in position.clues() {
            symmetry = symmetry.after(clue.guess);
        }
        symmetry
    }

    pub fn after(&self, guess: Code) -> Self {
        Self {
            unused: self.unused & !guess.digit_set(),
            ruled_out: self.ruled_out,
            relabellings: self
                .relabellings
                .iter()
                .filter_map(|relabelling| relabelling.fixing(guess))
                .collect(),
        }
    }

    /// Whether no guess is left off the list.
    pub fn lists_all(&self) -> bool {
        self.ruled_out.count_ones() < 2
    }

    pub fn unused_digits(&self) -> usize {
        self.unused.count_ones() as usize
    }

    /// Whether `guess` takes the ruled-out digits in order, and so stands for those that don't.
    pub fn is_worth_listing(&self, guess: Code) -> bool {
        is_in_order(guess, self.ruled_out)
    }

    /// The most unused digits with which `guess` still takes them in order.
    ///
    /// Such guesses use up the lowest first, so deeper in a search the unused digits are always the
    /// highest few. In a list sorted by this number, each depth needs only a prefix.
    pub fn rank(&self, guess: Code) -> usize {
        let mut unused = self.unused;
        while !is_in_order(guess, unused) {
            // This drops the lowest digit.
            unused &= unused - 1;
        }
        unused.count_ones() as usize
    }

    /// A guess that is listed for this position, and is as good as `guess`.
    pub fn listed(&self, guess: Code) -> Code {
        in_order(in_order(guess, self.unused), self.ruled_out)
    }

    /// Whether no relabelling turns a listed `guess` into a smaller one.
    pub fn is_least(&self, guess: Code) -> bool {
        self.relabellings
            .iter()
            .all(|relabelling| self.listed(relabelling.apply(guess)) >= guess)
    }
}

/// Whether [`in_order`] would leave `code` as it is.
fn is_in_order(code: Code, mut interchangeable: u16) -> bool {
    for &digit in code.digits() {
        let is_interchangeable = interchangeable & (1 << digit) != 0;
        if is_interchangeable && interchangeable.trailing_zeros() != u32::from(digit) {
            return false;
        }
        interchangeable &= !(1 << digit);
    }
    true
}

/// Renames the digits of `interchangeable` so that the lowest comes first in `code`, and so on.
fn in_order(code: Code, interchangeable: u16) -> Code {
    if interchangeable.count_ones() < 2 || code.digit_set() & interchangeable == 0 {
        return code;
    }
    let mut names = [None; 10];
    let mut spare = interchangeable;
    Code::from_fn(code.digits().len(), |place| {
        let digit = code.digits()[place];
        if interchangeable >> digit & 1 == 0 {
            return digit;
        }
        *names[usize::from(digit)].get_or_insert_with(|| {
            let lowest = spare.trailing_zeros() as u8;
            spare &= spare - 1;
            lowest
        })
    })
}

/// The legal guesses that are worth listing, sorted by falling rank.
pub struct Guesses {
    pub codes: Vec<Code>,
    /// How many of them are enough when this many digits are unused.
    pub needed: [usize; 11],
}

impl Guesses {
    pub fn of(position: &Position, symmetry: &Symmetry) -> Self {
        let mut by_rank: [Vec<Code>; 11] = Default::default();
        for guess in position.rules().codes() {
            if symmetry.is_worth_listing(guess) {
                by_rank[symmetry.rank(guess)].push(guess);
            }
        }
        let needed = std::array::from_fn(|unused| by_rank[unused..].iter().map(Vec::len).sum());
        by_rank.reverse();
        Self {
            codes: by_rank.concat(),
            needed,
        }
    }

    pub fn index(&self, guess: Code, symmetry: &Symmetry) -> Option<usize> {
        let rank = symmetry.rank(guess);
        let start = self.needed.get(rank + 1).copied().unwrap_or(0);
        let of_its_rank = &self.codes[start..self.needed[rank]];
        Some(start + of_its_rank.binary_search(&guess).ok()?)
    }
}
