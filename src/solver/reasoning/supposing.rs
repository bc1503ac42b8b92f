//! The step of last resort: suppose the opposite, and see it fail.
//!
//! A search of all codes finds what can be proven from the fewest rows. Counting then tells why, if it can.

use rustc_hash::FxHashMap;

use super::{Argument, Counting, Row, Step};
use crate::game::{Fact, Notes};

/// A longer chain cannot be held in the head.
const MOST_LINKS: usize = 3;

/// A bit for each row. No more than 120 rows can each tell something: scores are linear in so many unknowns.
type RowSet = u128;

/// What cannot be. Rows count from 1.
#[derive(Clone, Debug, PartialEq)]
pub enum Clash {
    /// These digits would earn it in the row, and are more than it scored.
    TooMany(usize, Earning, Vec<u8>),
    /// Only these could.
    TooFew(usize, Earning, Vec<u8>),
    Length {
        too_many: bool,
    },
    NoDigit(usize),
    NoPlace(u8),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Earning {
    Bull,
    Cow,
    Either,
}

pub(super) fn step(counting: Counting) -> Option<Step> {
    let Counting { rules, rows, known } = counting;
    // What is true of all the codes that fit the notes and break just these rows.
    let mut groups = FxHashMap::<RowSet, Notes>::default();
    for code in rules.codes().into_iter().filter(|&code| known.allows(code)) {
        let broken = rows
            .iter()
            .rev()
            .fold(0, |set, row| set << 1 | RowSet::from(!row.clue.fits(code)));
        groups
            .entry(broken)
            .and_modify(|notes| *notes = notes.common(Notes::of(code)))
            .or_insert(Notes::of(code));
    }
    let rivals = |fact: Fact| {
        let mut sets: Vec<RowSet> = groups
            .iter()
            .filter(|(_, notes)| !notes.shows(fact))
            .map(|(&set, _)| set)
            .collect();
        sets.sort_unstable_by_key(|&set| (set.count_ones(), set));
        (fact, sets)
    };
    let open: Vec<_> = groups
        .get(&0)?
        .facts(rules)
        .filter(|&fact| known.leaves_open(fact))
        .map(rivals)
        .collect();

    let proofs = |size| {
        let cited = |set: RowSet| {
            (0..rows.len())
                .filter(|row| set >> row & 1 == 1)
                .map(|row| rows[row])
                .collect()
        };
        let proofs: Vec<(Fact, Vec<Row>)> = open
            .iter()
            .filter_map(|(fact, rivals)| Some((*fact, cited(cover(rivals, size)?))))
            .collect();
        (!proofs.is_empty()).then_some(proofs)
    };
    let proofs = (0..=rows.len()).find_map(proofs)?;
    let step = |(fact, rows): &(Fact, Vec<Row>), links, clash| Step {
        rows: rows.iter().map(|row| row.number).collect(),
        argument: Argument::Suppose { links, clash },
        given: Vec::new(),
        facts: vec![*fact],
    };
    let told = (0..=MOST_LINKS).find_map(|length| {
        proofs.iter().find_map(|proof @ (fact, rows)| {
            let supposed = Counting { rows, ..counting }.after(&[fact.denied()]);
            let (links, clash) = supposed.chain(length)?;
            Some(Step {
                given: counting.behind(&clash),
                ..step(proof, supposed.trimmed(links, &clash), Some(clash))
            })
        })
    });
    told.or_else(|| Some(step(&proofs[0], Vec::new(), None)))
}

/// At most `size` rows that rule out all `rivals`, each given as the rows that it breaks, the fewest first.
fn cover(rivals: &[RowSet], size: usize) -> Option<RowSet> {
    let Some(&first) = rivals.first() else {
        return Some(0);
    };
    let rest = size.checked_sub(1)?;
    (0..RowSet::BITS)
        .map(|row| 1 << row)
        .filter(|row| first & row != 0)
        .find_map(|row| {
            let left: Vec<RowSet> = rivals
                .iter()
                .copied()
                .filter(|rival| rival & row == 0)
                .collect();
            Some(cover(&left, rest)? | row)
        })
}

impl Counting<'_> {
    fn after(self, facts: &[Fact]) -> Self {
        Self {
            known: self.known.with(facts.iter().copied()).completed(self.rules),
            ..self
        }
    }

    /// At most `length` steps that end in a clash.
    fn chain(self, length: usize) -> Option<(Vec<Step>, Clash)> {
        if let Some(clash) = self.clashes().into_iter().next() {
            return Some((Vec::new(), clash));
        }
        let rest = length.checked_sub(1)?;
        self.by_one_row()
            .into_iter()
            .chain(self.by_several_rows())
            .find_map(|link| {
                let (links, clash) = self.after(&link.facts).chain(rest)?;
                Some(([vec![link], links].concat(), clash))
            })
    }

    /// The last link keeps only the facts that the clash needs.
    fn trimmed(self, mut links: Vec<Step>, clash: &Clash) -> Vec<Step> {
        if let Some((last, earlier)) = links.split_last_mut() {
            let before = earlier
                .iter()
                .fold(self, |counting, link| counting.after(&link.facts));
            for fact in last.facts.clone() {
                let fewer: Vec<Fact> = last
                    .facts
                    .iter()
                    .copied()
                    .filter(|&other| other != fact)
                    .collect();
                if before.after(&fewer).clashes().contains(clash) {
                    last.facts = fewer;
                }
            }
        }
        links
    }

    /// What was known of the clash's row before anything was supposed, and plays a part in it.
    fn behind(self, clash: &Clash) -> Vec<Fact> {
        let (&Clash::TooMany(number, earning, _) | &Clash::TooFew(number, earning, _)) = clash
        else {
            return Vec::new();
        };
        let rows = self.rows.iter().filter(|row| row.number == number);
        let claims = rows.flat_map(|row| {
            if earning == Earning::Bull {
                row.places()
            } else {
                row.digits()
            }
        });
        let facts = claims.filter_map(|claim| match clash {
            Clash::TooMany(.., digits) => digits.contains(&claim.digit).then_some(claim),
            _ => Some(claim.denied()),
        });
        facts
            .filter(|&fact| self.known.shows(fact))
            .map(|fact| self.plainly(fact))
            .collect()
    }

    fn clashes(self) -> Vec<Clash> {
        let (known, rules, length) = (self.known, self.rules, self.rules.length());
        let sure = |claims: &[Fact]| {
            claims
                .iter()
                .filter(|&&it| known.shows(it))
                .map(|it| it.digit)
                .collect::<Vec<_>>()
        };
        let possible = |claims: &[Fact]| {
            claims
                .iter()
                .filter(|it| !known.shows(it.denied()))
                .map(|it| it.digit)
                .collect::<Vec<_>>()
        };
        let mut clashes = Vec::new();
        for &row @ Row { number, clue } in self.rows {
            let (places, bulls, cows) = (
                row.places(),
                clue.score.bulls().into(),
                clue.score.cows().into(),
            );
            let too_many = |earning, digits: Vec<u8>, score| {
                (digits.len() > score).then_some(Clash::TooMany(number, earning, digits))
            };
            let too_few = |earning, digits: Vec<u8>, score| {
                (digits.len() < score).then_some(Clash::TooFew(number, earning, digits))
            };
            let (each, right): (Vec<Fact>, _) = (
                places.iter().map(|at| Fact::has(at.digit)).collect(),
                sure(&row.digits()),
            );
            let misplaced = right
                .iter()
                .copied()
                .filter(|digit| !possible(&places).contains(digit))
                .collect();
            clashes.extend([
                too_many(Earning::Either, right, row.right()),
                too_few(Earning::Either, possible(&each), row.right()),
                too_many(Earning::Bull, sure(&places), bulls),
                too_few(Earning::Bull, possible(&places), bulls),
                too_many(Earning::Cow, misplaced, cows),
            ]);
        }
        let digits: Vec<Fact> = rules.digits().map(Fact::has).collect();
        let is_closed = |digit, place| known.shows(Fact::at(digit, place).denied());
        let is_homeless = |&digit: &u8| {
            known.shows(Fact::has(digit)) && (0..length).all(|place| is_closed(digit, place))
        };
        clashes.extend([
            (sure(&digits).len() > length).then_some(Clash::Length { too_many: true }),
            (possible(&digits).len() < length && !rules.allows_repeats())
                .then_some(Clash::Length { too_many: false }),
            (0..length)
                .find(|&place| rules.digits().all(|digit| is_closed(digit, place)))
                .map(Clash::NoDigit),
            rules.digits().find(is_homeless).map(Clash::NoPlace),
        ]);
        clashes.into_iter().flatten().collect()
    }
}
