//! A step of reasoning: one idea. A *right* digit is one that scores an A or a B.

use super::digits::Digits;
use crate::{
    game::{Code, Fact, Notes, Score},
    solver::Level,
};

/// Its facts follow from its rows and its given facts, and from nothing else.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub technique: Technique,
    /// The rows that it rests on, counted from 1.
    pub rows: Vec<usize>,
    /// What it takes as known. An earlier step has shown that, or the notes had it.
    pub given: Notes,
    pub facts: Notes,
}

/// What a step notices, with all that its sentence names.
#[derive(Clone, Debug, PartialEq)]
pub enum Technique {
    NothingScored,
    /// These are all the right digits that the row has.
    RowIsFull(Digits),
    /// The row has so many right digits, and no more that are not out.
    RowNeedsTheRest(usize),
    /// These digits, if any, are all of the row's A.
    NoBullLeft(Score, Digits),
    /// These digits, if any, are all of the row's B. So one that is in stays where it is.
    NoCowLeft(Score, Digits),
    /// The same, so `digit` could only have its `place` in the row, which another mark bars.
    CannotStay {
        score: Score,
        cows: Digits,
        digit: u8,
        place: usize,
        because: Fact,
    },
    /// Only the `able` digits can be the row's A.
    BullMustBe {
        score: Score,
        able: Digits,
        /// The row's digits that cannot stay because of a digit whose place is known.
        displaced: Digits,
    },
    CowMustBe(Score, Digits),

    /// These are all the digits of the secret.
    AllFound(Digits),
    OnlyTheseLeft(Digits),
    OnePlaceLeft(u8),
    OneDigitLeft(usize),
    NoPlaceLeft(u8),

    /// The digit has this place in a row with no A, and in one with no B.
    TwoStories {
        digit: u8,
        place: usize,
        no_bull: usize,
        no_cow: usize,
    },
    /// The digit has different places in two rows with no B.
    TwoPlaces(u8),
    /// Row `better` has `added` for the `dropped` of row `worse`, and finds as many more.
    Swap {
        better: usize,
        worse: usize,
        added: Digits,
        dropped: Digits,
    },
    /// Row `better` finds `more` than row `worse`, and has only as many digits that could.
    Gain {
        better: usize,
        worse: usize,
        more: Digits,
    },
    /// The rows find `sum` digits, and with those that are in `beside` them that is too many.
    Overlap {
        sum: usize,
        beside: Digits,
        length: usize,
    },
    /// The rows hold every digit that is left, and find as many as the secret has.
    NoOverlap(usize),
    /// The rows' digits, and those that are in beside them, are all of the secret.
    RestAreOut(Tally),
    /// The secret needs these digits, which are all that are left beside the rows.
    RestAreIn(Tally, Digits),

    /// It states a group, and has no facts. The next step uses it.
    Group(Group),
    /// The group lies in this row, which needs so many more right digits.
    GroupInRow {
        group: Group,
        row: usize,
        needed: usize,
    },
    /// This row's open digits lie in the group, and so many of them are right.
    RowInGroup {
        group: Group,
        row: usize,
        needed: usize,
    },

    Trial(Box<Trial>),
    /// No code fits the rows with the opposite of the fact, though no trial shows it.
    Check,
}

/// How many of the secret's digits one or two rows find.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tally {
    pub found: usize,
    /// The right digits that both rows have, and that count once.
    pub shared: Digits,
    /// The digits that are in, and that no row of these has.
    pub beside: Digits,
    pub length: usize,
}

/// Some digits, of which exactly `count` are in.
#[derive(Clone, Debug, PartialEq)]
pub struct Group {
    pub digits: Digits,
    pub count: usize,
    pub source: GroupSource,
    pub rows: Vec<usize>,
    pub given: Notes,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GroupSource {
    /// They are the open digits of a row, which has so many right ones.
    Row(usize),
    /// They are the open digits beside two rows.
    Beside(Tally),
}

/// A mark that is tried, and followed until it breaks something.
#[derive(Clone, Debug, PartialEq)]
pub struct Trial {
    pub supposed: Fact,
    pub steps: Vec<Step>,
    pub clash: Clash,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Clash {
    pub kind: ClashKind,
    /// The row that is broken, counted from 1. Without one, the notes break the rules.
    pub row: Option<usize>,
    pub given: Notes,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ClashKind {
    /// These digits are in, but the row has only so many right ones.
    TooManyRight(Digits, usize),
    /// Only these digits are left, but the row has so many right ones.
    TooFewRight(Digits, usize),
    /// These digits would score so many A.
    TooManyBulls(Score, Digits, usize),
    /// Only these digits can score an A.
    TooFewBulls(Score, Digits),
    TooManyCows(Score, Digits, usize),
    /// These digits are in, but the secret has only so many.
    TooManyIn(Digits, usize),
    TooFewLeft(usize),
    NoDigitFor(usize),
    NoPlaceFor(u8),
    /// Every place is filled, and this code does not fit the row.
    WrongScore(Code),
}

impl Step {
    /// Returns its kind: one row at most, several rows, or a trial.
    pub fn level(&self) -> Level {
        match self.technique {
            Technique::Trial(_) | Technique::Check => Level::Hard,
            _ if self.rows.len() > 1 => Level::Medium,
            _ => Level::Easy,
        }
    }

    pub fn trial(&self) -> Option<&Trial> {
        match &self.technique {
            Technique::Trial(trial) => Some(trial),
            _ => None,
        }
    }

    /// Returns the rows that its sentence names. Those of a group were named when that was stated.
    pub fn rows_in_words(&self) -> Vec<usize> {
        match self.technique {
            Technique::GroupInRow { row, .. } | Technique::RowInGroup { row, .. } => vec![row],
            _ => self.rows.clone(),
        }
    }

    /// Returns the digits that its sentence speaks of.
    pub fn digits(&self) -> Digits {
        let named = match &self.technique {
            Technique::RowIsFull(digits)
            | Technique::NoBullLeft(_, digits)
            | Technique::NoCowLeft(_, digits)
            | Technique::CannotStay { cows: digits, .. }
            | Technique::Group(Group { digits, .. })
            | Technique::GroupInRow {
                group: Group { digits, .. },
                ..
            }
            | Technique::RowInGroup {
                group: Group { digits, .. },
                ..
            } => *digits,
            &Technique::Swap { added, dropped, .. } => added | dropped,
            Technique::RestAreOut(tally) | Technique::RestAreIn(tally, _) => tally.shared,
            _ => Digits::default(),
        };
        named | Digits::marked_in(self.facts)
    }
}

impl Technique {
    /// Returns its name in JSON.
    pub fn name(&self) -> &'static str {
        match self {
            Self::NothingScored => "nothing-scored",
            Self::RowIsFull(_) => "row-is-full",
            Self::RowNeedsTheRest(_) => "row-needs-the-rest",
            Self::NoBullLeft(..) => "no-a-left",
            Self::NoCowLeft(..) | Self::CannotStay { .. } => "no-b-left",
            Self::BullMustBe { .. } => "a-must-be",
            Self::CowMustBe(..) => "b-must-be",
            Self::AllFound(_) => "all-found",
            Self::OnlyTheseLeft(_) => "only-these-left",
            Self::OnePlaceLeft(_) => "one-place-left",
            Self::OneDigitLeft(_) => "one-digit-left",
            Self::NoPlaceLeft(_) => "no-place-left",
            Self::TwoStories { .. } | Self::TwoPlaces(_) => "two-stories",
            Self::Swap { .. } | Self::Gain { .. } => "nearly-the-same",
            Self::Overlap { .. } | Self::NoOverlap(_) => "shared-digits",
            Self::RestAreOut(_) | Self::RestAreIn(..) => "other-digits",
            Self::Group(_) => "group",
            Self::GroupInRow { .. } | Self::RowInGroup { .. } => "group-and-row",
            Self::Trial(_) => "trial",
            Self::Check => "check",
        }
    }

    /// Returns the group that it uses, which is stated just before.
    pub(super) fn group(&self) -> Option<&Group> {
        match self {
            Self::GroupInRow { group, .. } | Self::RowInGroup { group, .. } => Some(group),
            _ => None,
        }
    }
}

impl Trial {
    /// The most small steps of a trial that a person can keep in mind.
    const SHORT: usize = 5;

    /// Counts its small steps, the clash included.
    pub fn len(&self) -> usize {
        self.steps.len() + 1
    }

    pub fn is_short(&self) -> bool {
        self.len() <= Self::SHORT
    }
}

impl Clash {
    /// Returns the digits that its sentence speaks of.
    pub fn digits(&self) -> Digits {
        match self.kind {
            ClashKind::TooManyRight(digits, _)
            | ClashKind::TooFewRight(digits, _)
            | ClashKind::TooManyBulls(_, digits, _)
            | ClashKind::TooFewBulls(_, digits)
            | ClashKind::TooManyCows(_, digits, _) => digits,
            _ => Digits::default(),
        }
    }
}
