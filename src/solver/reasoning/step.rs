//! A step of reasoning, as it is told. A *right* digit is one that scores an A or a B.

use std::collections::BTreeSet;

use crate::{
    game::{Fact, Notes, Score},
    solver::Level,
};

/// A few sentences that belong together.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Step {
    pub links: Vec<Link>,
}

/// One sentence: what is noticed, what is known already, and what follows.
#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub argument: Argument,
    /// The rows that it rests on, counted from 1.
    pub rows: Vec<usize>,
    pub given: Notes,
    pub facts: Notes,
}

/// What a link notices. Places count from 0.
#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    /// As many digits are in as the secret has, which is so many.
    AllFound(usize),
    /// Only as many digits are not out.
    NoSpares(usize),
    /// This place needs a digit.
    LastDigit(usize),
    /// This digit needs a place, or else is out.
    LastPlace(u8),
    /// The score says how many of the row's digits are right.
    RightDigits(Score),
    /// It says how many are in their places.
    RightPlaces(Score),
    /// It says how many are right and out of place.
    WrongPlaces(Score),
    /// A row that repeats a digit has too few right without some of them.
    Needed(Score),
    /// The right digits of the rows add up to `sum`, which counts the `shared` digits twice and the
    /// `rest` not at all. Where the secret may repeat a digit, that gives only a bound.
    Together {
        sum: usize,
        length: usize,
        shared: Vec<u8>,
        rest: Vec<u8>,
        is_exact: bool,
    },
    /// The later row has `added` for `dropped`, and `change` more right digits.
    Swap {
        dropped: Vec<u8>,
        added: Vec<u8>,
        change: isize,
    },
    /// The rows differ only in `places`, and the later has `change` more A.
    Change { places: Vec<usize>, change: isize },
    /// The rows give this count. It has no facts of its own, and later links use it.
    Counted(Count),
    /// A count that has been stated.
    Count(Count),
    /// The same, beside this row, which has so many right digits.
    CountAndRow {
        count: Count,
        row: usize,
        right: usize,
    },
    /// The opposite cannot be.
    Suppose(Box<Refutation>),
}

/// How many of some digits are in the secret, as in "exactly one of 8 and 9".
#[derive(Clone, Debug, PartialEq)]
pub struct Count {
    pub bound: Bound,
    pub number: usize,
    pub digits: Vec<u8>,
    /// The rows that it comes from, and the sum of their right digits.
    pub rows: Vec<usize>,
    pub sum: usize,
    /// Whether the digits are those that the rows share. If not, they are those that none has.
    pub is_of_shared: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    Exactly,
    AtLeast,
    AtMost,
}

/// How a supposition fails.
#[derive(Clone, Debug, PartialEq)]
pub struct Refutation {
    pub supposed: Fact,
    pub links: Vec<Link>,
    pub ending: Ending,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Ending {
    /// This link's argument cannot hold with what is given.
    Clash(Link),
    /// A further fact is either true or false, and both fail.
    Cases(Box<[Refutation; 2]>),
}

impl Step {
    /// Returns the rows that it rests on, counted from 1.
    pub fn rows(&self) -> Vec<usize> {
        rows_of(&self.links)
    }

    pub fn facts(&self) -> Notes {
        let mut facts = Notes::default();
        for link in &self.links {
            facts = facts.and(link.facts);
        }
        facts
    }

    /// Returns the kind of its hardest link: one row, several rows, or supposing.
    pub fn level(&self) -> Level {
        let levels = self.links.iter().map(|link| match link.argument {
            Argument::Suppose(_) => Level::Hard,
            _ if link.rows.len() > 1 => Level::Medium,
            _ => Level::Easy,
        });
        levels.max().unwrap_or(Level::Easy)
    }
}

impl Argument {
    /// Returns the count that it uses, which must have been stated before.
    pub(super) fn count(&self) -> Option<&Count> {
        match self {
            Self::Count(count) | Self::CountAndRow { count, .. } => Some(count),
            _ => None,
        }
    }

    /// Says how hard it is to follow, when it rests on so many `rows`.
    pub(super) fn effort(&self, rows: usize) -> usize {
        match self {
            Self::Suppose(refutation) => refutation.effort(),
            // A count has its two rows added up once, and then serves as one row does.
            Self::Counted(_) => 1,
            Self::Count(_) | Self::CountAndRow { .. } => rows,
            // To think of the digits that a row lacks is harder than to read the row.
            Self::Together { .. } if rows == 1 => 4,
            _ => 1 + rows,
        }
    }
}

impl Refutation {
    /// Returns every link, the clashes included, in the order of telling.
    pub(super) fn all_links(&self) -> Vec<&Link> {
        let mut links: Vec<&Link> = self.links.iter().collect();
        match &self.ending {
            Ending::Clash(clash) => links.push(clash),
            Ending::Cases(cases) => links.extend(cases.iter().flat_map(Self::all_links)),
        }
        links
    }

    pub(super) fn effort(&self) -> usize {
        /// The effort of keeping one more supposition in mind.
        const SUPPOSING: usize = 3;

        let ending = match &self.ending {
            Ending::Clash(clash) => clash.effort(),
            Ending::Cases(cases) => cases.iter().map(Self::effort).sum(),
        };
        SUPPOSING + self.links.iter().map(Link::effort).sum::<usize>() + ending
    }
}

impl Link {
    pub(super) fn effort(&self) -> usize {
        self.argument.effort(self.rows.len())
    }
}

/// Returns the rows that any of `links` rests on, in order.
pub(super) fn rows_of<'a>(links: impl IntoIterator<Item = &'a Link>) -> Vec<usize> {
    let mut rows = BTreeSet::new();
    for link in links {
        rows.extend(&link.rows);
    }
    rows.into_iter().collect()
}
