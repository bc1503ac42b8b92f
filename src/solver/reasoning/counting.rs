//! The steps that need no supposing. Nearly all are one idea: a count that can be reached in only one way.

use super::{Argument, Row, Step};
use crate::game::{Fact, Notes, Rules};

#[derive(Clone, Copy)]
pub(super) struct Counting<'a> {
    pub rules: Rules,
    pub rows: &'a [Row],
    pub known: Notes,
}

/// The earlier facts that are used, and the new ones.
type Finding = Option<(Vec<Fact>, Vec<Fact>)>;

impl Row {
    /// That each of its digits is in the secret.
    pub(super) fn digits(self) -> Vec<Fact> {
        let guess = self.clue.guess.digits();
        (0..guess.len())
            .filter(|&at| !guess[..at].contains(&guess[at]))
            .map(|at| Fact::has(guess[at]))
            .collect()
    }

    /// That each of its digits is in its place.
    pub(super) fn places(self) -> Vec<Fact> {
        self.clue
            .guess
            .digits()
            .iter()
            .enumerate()
            .map(|(place, &digit)| Fact::at(digit, place))
            .collect()
    }

    pub(super) fn right(self) -> usize {
        usize::from(self.clue.score.bulls() + self.clue.score.cows())
    }

    fn has(self, digit: u8) -> bool {
        self.clue.guess.digits().contains(&digit)
    }

    /// Only then does each digit count once, whatever the secret repeats.
    fn is_distinct(self) -> bool {
        self.clue.guess.digit_set().count_ones() as usize == self.clue.guess.digits().len()
    }
}

impl Counting<'_> {
    pub fn by_one_row(self) -> Vec<Step> {
        let rows = self.rows.iter().flat_map(|&row| {
            let score = row.clue.score;
            let found = [
                (
                    Argument::RightPlaces(score),
                    self.count(&row.places(), score.bulls().into()),
                ),
                (Argument::NoCows(score), self.no_cows(row)),
                (Argument::HereOrNowhere(score), self.here_or_nowhere(row)),
            ];
            let found = found.map(|(argument, finding)| step(&[row], || argument, finding));
            [self.right_digits(row)]
                .into_iter()
                .chain(found)
                .chain([self.between(&[row])])
        });
        self.by_the_notes().chain(rows).flatten().collect()
    }

    pub fn by_several_rows(self) -> Vec<Step> {
        let mut steps = Vec::new();
        for (index, &first) in self.rows.iter().enumerate() {
            for &second in &self.rows[index + 1..] {
                let pair = [first, second];
                steps.extend([
                    self.between(&pair),
                    self.swap(pair),
                    self.change(pair),
                    self.overlap(pair),
                ]);
                // Three rows can be counted together only if two can.
                for &third in self.rows.iter().filter(|_| self.held(&pair).is_some()) {
                    let is_later = third.number > second.number;
                    steps.extend([
                        self.within(pair, third),
                        is_later
                            .then(|| self.between(&[first, second, third]))
                            .flatten(),
                    ]);
                }
            }
        }
        steps.into_iter().flatten().collect()
    }

    fn by_the_notes(self) -> impl Iterator<Item = Option<Step>> {
        let (known, length) = (self.known, self.rules.length());
        let noted = |argument, finding: Finding| {
            step(
                &[],
                || argument,
                finding.map(|(_, facts)| (Vec::new(), facts)),
            )
        };
        let all = self
            .count(&self.outside(&[]), length)
            .map(|(given, facts)| (facts[0].is, Some((given, facts))));
        let all = match all {
            Some((false, finding)) => noted(Argument::AllFound(length), finding),
            Some((true, finding)) if !self.rules.allows_repeats() => {
                noted(Argument::NoSpares(length), finding)
            }
            _ => None,
        };
        let places = (0..length).map(move |place| {
            let digits: Vec<Fact> = self
                .rules
                .digits()
                .map(|digit| Fact::at(digit, place))
                .collect();
            noted(Argument::LastDigit(place), self.count(&digits, 1))
        });
        let digits = self.rules.digits().map(move |digit| {
            let places = (0..length).map(|place| Fact::at(digit, place));
            match places
                .filter(|place| !known.shows(place.denied()))
                .collect::<Vec<_>>()[..]
            {
                [] => noted(
                    Argument::NoPlace(digit),
                    self.news([], [Fact::has(digit).denied()]),
                ),
                [last] if known.shows(Fact::has(digit)) => {
                    noted(Argument::LastPlace(digit), self.news([], [last]))
                }
                _ => None,
            }
        });
        [all].into_iter().chain(places).chain(digits)
    }

    fn right_digits(self, row: Row) -> Option<Step> {
        let (score, digits, guess) = (row.clue.score, row.digits(), row.clue.guess.digits());
        let finding = match row.right() {
            0 => {
                return step(
                    &[row],
                    || Argument::AllOrNone(score),
                    self.count(&digits, 0),
                );
            }
            right if right == guess.len() => {
                let facts = digits
                    .into_iter()
                    .chain(self.outside(&[row]).into_iter().map(Fact::denied));
                return step(&[row], || Argument::AllOrNone(score), self.news([], facts));
            }
            right if row.is_distinct() => self.count(&digits, right),
            // A digit is in if the row has too few without it.
            right => {
                let out = digits
                    .iter()
                    .map(|digit| digit.denied())
                    .filter(|&digit| self.known.shows(digit));
                let may_score = |digit: &&u8| !self.known.shows(Fact::has(**digit).denied());
                let without = |fact: &Fact| {
                    guess
                        .iter()
                        .filter(may_score)
                        .filter(|&&digit| digit != fact.digit)
                        .count()
                };
                let finding = self.news(
                    out,
                    digits
                        .iter()
                        .copied()
                        .filter(|digit| without(digit) < right),
                );
                return step(&[row], || Argument::Needed(score), finding);
            }
        };
        step(&[row], || Argument::RightDigits(score), finding)
    }

    /// With no B, a digit is in its place just if it is in the secret.
    fn no_cows(self, row: Row) -> Finding {
        let places = if row.clue.score.cows() == 0 && row.is_distinct() {
            row.places()
        } else {
            Vec::new()
        };
        let pairs = places.iter().map(|&at| (Fact::has(at.digit), at));
        let (given, facts): (Vec<_>, Vec<_>) = pairs
            .flat_map(|(has, at)| [(has, at), (at.denied(), has.denied())])
            .filter(|&(given, fact)| self.known.shows(given) && self.known.leaves_open(fact))
            .unzip();
        self.news(given, facts)
    }

    fn here_or_nowhere(self, row: Row) -> Finding {
        let places = if row.clue.score.cows() == 0 && !self.rules.allows_repeats() {
            row.places()
        } else {
            Vec::new()
        };
        let elsewhere = places.into_iter().flat_map(|at| {
            let others = (0..self.rules.length()).filter(move |&place| Some(place) != at.place);
            others.map(move |place| Fact::at(at.digit, place).denied())
        });
        self.news([], elsewhere)
    }

    /// What the rows do not hold must be among the other digits.
    fn between(self, rows: &[Row]) -> Option<Step> {
        let (rest, length) = (self.outside(rows), self.rules.length());
        let Some(held) = self.held(rows) else {
            let held = rows.iter().map(|row| row.right()).sum();
            let left = length
                .checked_sub(held)
                .filter(|_| !self.rules.allows_repeats())?;
            let argument = || Argument::AtMost {
                held,
                left,
                rest: digits_of(&rest),
            };
            return step(rows, argument, self.all_or_none(&rest, &[], left as isize));
        };
        let (left, shared) = (length.checked_sub(held)?, self.shared(rows));
        let (share, out): (Vec<Fact>, _) = shared
            .into_iter()
            .partition(|&digit| self.known.shows(digit));
        let (mut given, facts) = self.count(&rest, left)?;
        given.extend(out.into_iter().map(Fact::denied));
        step(
            rows,
            || Argument::Between {
                held,
                share: digits_of(&share),
                left,
                rest: digits_of(&rest),
            },
            Some((given, facts)),
        )
    }

    fn overlap(self, rows: [Row; 2]) -> Option<Step> {
        let (counted, shared) = (rows[0].right() + rows[1].right(), self.shared(&rows));
        let excess = counted
            .checked_sub(self.rules.length())
            .filter(|_| rows.iter().all(|row| row.is_distinct()))?;
        let argument = || Argument::Overlap {
            counted,
            excess,
            share: digits_of(&shared),
        };
        step(
            &rows,
            argument,
            self.all_or_none(&shared, &[], excess as isize),
        )
    }

    fn within(self, pair: [Row; 2], last: Row) -> Option<Step> {
        let (mut rest, left) = (
            self.outside(&pair),
            self.rules.length().checked_sub(self.held(&pair)?)?,
        );
        rest.retain(|digit| !self.known.shows(digit.denied()));
        let others: Vec<Fact> = last
            .digits()
            .into_iter()
            .filter(|digit| !rest.contains(digit))
            .collect();
        let has_the_rest = !rest.is_empty() && rest.iter().all(|fact| last.has(fact.digit));
        let finding = self.count(
            &others,
            last.right().checked_sub(left).filter(|_| has_the_rest)?,
        );
        let argument = || Argument::Within {
            left,
            rest: digits_of(&rest),
            last: last.number,
            held: last.right(),
        };
        step(&[pair[0], pair[1], last], argument, finding)
    }

    fn swap(self, [old, new]: [Row; 2]) -> Option<Step> {
        let (dropped, added) = (
            without(old.digits(), &new.digits()),
            without(new.digits(), &old.digits()),
        );
        let change = new.right() as isize - old.right() as isize;
        let finding = self
            .balance(&added, &dropped, change)
            .filter(|_| old.is_distinct() && new.is_distinct());
        step(
            &[old, new],
            || Argument::Swap {
                dropped: digits_of(&dropped),
                added: digits_of(&added),
                change,
            },
            finding,
        )
    }

    fn change(self, [old, new]: [Row; 2]) -> Option<Step> {
        let (dropped, added) = (
            without(old.places(), &new.places()),
            without(new.places(), &old.places()),
        );
        let change = isize::from(new.clue.score.bulls()) - isize::from(old.clue.score.bulls());
        let argument = || Argument::Change {
            places: added.iter().filter_map(|fact| fact.place).collect(),
            change,
        };
        step(
            &[old, new],
            argument,
            self.balance(&added, &dropped, change),
        )
    }

    /// How many of the secret's digits the rows hold between them, if that can be added up.
    fn held(self, rows: &[Row]) -> Option<usize> {
        let shared = self.shared(rows);
        let is_settled = !self.rules.allows_repeats()
            && !shared.iter().any(|&digit| self.known.leaves_open(digit));
        let again = |fact: &Fact| rows.iter().filter(|row| row.has(fact.digit)).count() - 1;
        let twice: usize = shared
            .iter()
            .filter(|&&digit| self.known.shows(digit))
            .map(again)
            .sum();
        rows.iter()
            .map(|row| row.right())
            .sum::<usize>()
            .checked_sub(twice)
            .filter(|_| is_settled)
    }

    fn outside(self, rows: &[Row]) -> Vec<Fact> {
        self.rules
            .digits()
            .filter(|&digit| !rows.iter().any(|row| row.has(digit)))
            .map(Fact::has)
            .collect()
    }

    fn shared(self, rows: &[Row]) -> Vec<Fact> {
        self.rules
            .digits()
            .filter(|&digit| rows.iter().filter(|row| row.has(digit)).count() > 1)
            .map(Fact::has)
            .collect()
    }

    /// What follows if exactly `count` of `claims` are true.
    fn count(self, claims: &[Fact], count: usize) -> Finding {
        self.balance(claims, &[], count as isize)
    }

    /// What follows if `lead` more of `these` are true than of `those`.
    fn balance(self, these: &[Fact], those: &[Fact], lead: isize) -> Finding {
        self.all_or_none(these, those, lead)
            .or_else(|| self.all_or_none(those, these, -lead))
    }

    /// If `these` can lead by so much only with all of them true and none of `those`, then that is so.
    fn all_or_none(self, these: &[Fact], those: &[Fact], lead: isize) -> Finding {
        let wanted = || {
            these
                .iter()
                .copied()
                .chain(those.iter().map(|claim| claim.denied()))
        };
        let missed = || {
            wanted()
                .map(Fact::denied)
                .filter(|&fact| self.known.shows(fact))
        };
        (these.len() as isize - missed().count() as isize == lead)
            .then(|| self.news(missed().map(|fact| self.plainly(fact)), wanted()))?
    }

    /// "6 is out" is the plainer reason why it is not in some place.
    pub fn plainly(self, fact: Fact) -> Fact {
        Some(Fact {
            place: None,
            ..fact
        })
        .filter(|&out| !out.is && self.known.shows(out))
        .unwrap_or(fact)
    }

    fn news(
        self,
        given: impl IntoIterator<Item = Fact>,
        facts: impl IntoIterator<Item = Fact>,
    ) -> Finding {
        let mut facts: Vec<Fact> = facts
            .into_iter()
            .filter(|&fact| self.known.leaves_open(fact))
            .collect();
        if facts.iter().any(|fact| fact.is && fact.place.is_some()) {
            // Where else a placed digit is not goes without saying.
            let implied = Notes::default()
                .with(facts.iter().copied().filter(|fact| fact.is))
                .completed(self.rules);
            facts.retain(|&fact| fact.is || !implied.shows(fact));
        }
        (!facts.is_empty()).then(|| (given.into_iter().collect(), facts))
    }
}

fn step(rows: &[Row], argument: impl FnOnce() -> Argument, finding: Finding) -> Option<Step> {
    let (given, facts) = finding?;
    let mut rows: Vec<usize> = rows.iter().map(|row| row.number).collect();
    rows.sort_unstable();
    Some(Step {
        rows,
        argument: argument(),
        given,
        facts,
    })
}

fn digits_of(facts: &[Fact]) -> Vec<u8> {
    facts.iter().map(|fact| fact.digit).collect()
}

fn without(mut facts: Vec<Fact>, others: &[Fact]) -> Vec<Fact> {
    facts.retain(|fact| !others.contains(fact));
    facts
}
