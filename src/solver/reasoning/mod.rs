//! The reasoning of a good human player: clues become steps, and each is the easiest that there is.
//!
//! A step's facts follow from the rows that it names and the facts before it, and from nothing else.

mod counting;
mod supposing;
#[cfg(test)]
mod tests;

use super::{Position, position::telling_rows};
use crate::game::{Clue, Code, Fact, Notes, Rules, Score};
use counting::Counting;
pub use supposing::{Clash, Earning};

/// A kind of step, and the level of a puzzle that needs no harder one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    /// One row, or the notes alone.
    Easy,
    /// Two or three rows, counted or compared.
    Medium,
    /// Supposing.
    Hard,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// As in flags, JSON and saved data.
    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    /// Counted from 1.
    pub rows: Vec<usize>,
    pub argument: Argument,
    /// The earlier facts that it leans on.
    pub given: Vec<Fact>,
    pub facts: Vec<Fact>,
}

/// What a hint has to give.
#[derive(Clone, Debug, PartialEq)]
pub enum NextStep {
    Ordinary(Step),
    /// After this step the notes allow only the secret.
    Last(Step),
    /// The notes show all that follows from the rows.
    None,
}

/// What a step notices. A *right* digit is one that scores an A or a B.
#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    /// As many digits are in as the secret has.
    AllFound(usize),
    /// Only as many digits are not out.
    NoSpares(usize),
    /// A place has one digit left.
    LastDigit(usize),
    /// A digit that is in has one place left.
    LastPlace(u8),
    NoPlace(u8),
    /// None of the row's digits is right, or all are.
    AllOrNone(Score),
    RightDigits(Score),
    /// A row that repeats a digit has too few right without it.
    Needed(Score),
    RightPlaces(Score),
    /// A row with no B, read for one digit.
    NoCows(Score),
    /// The same, read for the other places.
    HereOrNowhere(Score),
    /// The rows hold `held` right digits, those that they `share` counted once, which leaves `left` among `rest`.
    Between {
        held: usize,
        share: Vec<u8>,
        left: usize,
        rest: Vec<u8>,
    },
    /// The same for rows that may be counting one digit twice.
    AtMost {
        held: usize,
        left: usize,
        rest: Vec<u8>,
    },
    /// Two rows count `excess` more right digits than the secret has.
    Overlap {
        counted: usize,
        excess: usize,
        share: Vec<u8>,
    },
    /// Two rows leave `left` among `rest`, and the `last`, which has all of those, holds `held`.
    Within {
        left: usize,
        rest: Vec<u8>,
        last: usize,
        held: usize,
    },
    /// The later row has `added` for `dropped`, and `change` more right digits.
    Swap {
        dropped: Vec<u8>,
        added: Vec<u8>,
        change: isize,
    },
    /// The rows differ only in `places`, and the later has `change` more A.
    Change {
        places: Vec<usize>,
        change: isize,
    },
    /// The opposite leads through `links` to `clash`. With no clash, the way there is too long to tell.
    Suppose {
        links: Vec<Step>,
        clash: Option<Clash>,
    },
}

impl Step {
    pub fn level(&self) -> Level {
        match self.argument {
            Argument::Suppose { .. } => Level::Hard,
            _ if self.rows.len() > 1 => Level::Medium,
            _ => Level::Easy,
        }
    }
}

/// A clue and its number.
#[derive(Clone, Copy)]
struct Row {
    number: usize,
    clue: Clue,
}

/// Gives the steps in turn, until nothing more can be said of any digit or place. Some secret must fit the clues.
#[derive(Clone)]
pub struct Reasoner {
    rules: Rules,
    rows: Vec<Row>,
    known: Notes,
    hardest: Level,
}

impl Reasoner {
    pub fn new(rules: Rules, clues: &[Clue]) -> Self {
        let rows = telling_rows(rules, clues)
            .into_iter()
            .map(|(number, clue)| Row { number, clue })
            .collect();
        let no_zero = (!rules.allows_leading_zero()).then_some(Fact::at(0, 0).denied());
        Self {
            rules,
            rows,
            known: Notes::default().with(no_zero),
            hardest: Level::Hard,
        }
    }

    /// The next step for a player with these `notes`. A mark that the clues do not prove is not relied on.
    pub fn hint(position: &Position, clues: &[Clue], notes: Notes) -> NextStep {
        let (rules, secrets) = (position.rules(), position.candidates().iter());
        let proven = secrets.fold(notes.completed(rules), |notes, &secret| {
            notes.common(Notes::of(secret))
        });
        let mut reasoner = Self::new(rules, clues).knowing(proven.facts(rules));
        let Some(step) = reasoner.next() else {
            return NextStep::None;
        };
        let allowed = rules
            .codes()
            .into_iter()
            .filter(|&code| reasoner.known.allows(code));
        if allowed.count() == 1 {
            NextStep::Last(step)
        } else {
            NextStep::Ordinary(step)
        }
    }

    /// Stops where a harder step is needed.
    pub fn up_to(self, hardest: Level) -> Self {
        Self { hardest, ..self }
    }

    /// The secret, if the steps get as far as that.
    pub fn solve(&mut self) -> Option<Code> {
        self.for_each(drop);
        let digit = |place| {
            self.rules
                .digits()
                .find(|&digit| self.known.shows(Fact::at(digit, place)))
        };
        self.rules
            .code(
                &(0..self.rules.length())
                    .map(digit)
                    .collect::<Option<Vec<_>>>()?,
            )
            .ok()
    }

    /// With one more row.
    pub(super) fn told(mut self, clue: Clue) -> Self {
        self.rows.push(Row {
            number: self.rows.len() + 1,
            clue,
        });
        self
    }

    fn knowing(mut self, facts: impl IntoIterator<Item = Fact>) -> Self {
        self.known = self.known.with(facts).completed(self.rules);
        self
    }
}

impl Iterator for Reasoner {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        let counting = Counting {
            rules: self.rules,
            rows: &self.rows,
            known: self.known,
        };
        let step = Level::ALL
            .into_iter()
            .take_while(|&level| level <= self.hardest)
            .find_map(|level| match level {
                Level::Easy => easiest(counting.by_one_row()),
                Level::Medium => easiest(counting.by_several_rows()),
                Level::Hard => supposing::step(counting),
            })?;
        self.known = self
            .known
            .with(step.facts.iter().copied())
            .completed(self.rules);
        Some(step)
    }
}

/// To rule a digit out of a place is the least that a step can tell, so of equals that comes last.
fn easiest(steps: Vec<Step>) -> Option<Step> {
    let is_slight = |step: &Step| {
        step.facts
            .iter()
            .all(|fact| fact.place.is_some() && !fact.is)
    };
    steps
        .into_iter()
        .min_by_key(|step| (step.rows.len(), is_slight(step), step.given.len()))
}
