//! A player's notes, held against the rows.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use super::position::telling_rows;
use crate::game::{Clue, Fact, Notes, Rules};

/// A set of rows or of marks, with a bit for each. There are at most 70 marks and 120 telling rows.
type Set = u128;

/// What the rows say of some marks.
#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub standing: Support,
    pub marks: Vec<Fact>,
    /// The rows that say so, counted from 1. None of them is needless.
    pub rows: Vec<usize>,
}

/// How marks stand with the rows, the worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Support {
    /// Each of them is wrong.
    Contradicted,
    /// Any one of them may be right, but not all.
    ContradictedTogether,
    Unsettled,
    Proven,
}

/// The rows that a code does not fit, and the marks that are not true of it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Breach {
    rows: Set,
    marks: Set,
}

/// Says of every mark whether the rows prove or contradict it. Some secret must fit the rows.
pub fn audit(rules: Rules, clues: &[Clue], notes: Notes) -> Vec<Finding> {
    let marks: Vec<Fact> = notes.facts(rules).collect();
    let rows = telling_rows(rules, clues);
    let breaches = breaches(rules, &rows, &marks);
    let numbers_of = |set: Set| -> Vec<usize> { members(set).map(|row| rows[row].0).collect() };

    let mut groups = BTreeMap::<(Support, Set), Set>::default();
    let mut unsettled: Set = 0;
    for mark in 0..marks.len() {
        let bit: Set = 1 << mark;
        if let Some(proof) = rows_against(&breaches, |breach| breach.marks & bit != 0) {
            *groups.entry((Support::Proven, proof)).or_default() |= bit;
        } else if let Some(proof) = rows_against(&breaches, |breach| breach.marks & bit == 0) {
            *groups.entry((Support::Contradicted, proof)).or_default() |= bit;
        } else {
            unsettled |= bit;
        }
    }
    if let Some(proof) = rows_against(&breaches, |breach| breach.marks & unsettled == 0) {
        let suspects = suspects(&breaches, proof, unsettled);
        groups.insert((Support::ContradictedTogether, proof), suspects);
        unsettled &= !suspects;
    }
    if unsettled != 0 {
        groups.insert((Support::Unsettled, 0), unsettled);
    }

    let mut findings = Vec::new();
    for ((standing, proof), set) in groups {
        findings.push(Finding {
            standing,
            marks: members(set).map(|mark| marks[mark]).collect(),
            rows: numbers_of(proof),
        });
    }

    findings
}

/// Returns every breach that some code makes.
fn breaches(rules: Rules, rows: &[(usize, Clue)], marks: &[Fact]) -> FxHashSet<Breach> {
    let mut breaches = FxHashSet::default();
    for code in rules.codes() {
        let truth = Notes::of(code);
        breaches.insert(Breach {
            rows: set_of(rows.iter().map(|(_, clue)| !clue.fits(code))),
            marks: set_of(marks.iter().map(|&mark| !truth.shows(mark))),
        });
    }
    breaches
}

/// Returns rows that rule out every code whose breach `is_meant`, unless one fits them all.
fn rows_against(breaches: &FxHashSet<Breach>, is_meant: impl Fn(&Breach) -> bool) -> Option<Set> {
    let meant = breaches.iter().filter(|breach| is_meant(breach));
    cover(&meant.map(|breach| breach.rows).collect())
}

/// Returns those of `marks` that are to blame for there being no code that also fits `rows`.
fn suspects(breaches: &FxHashSet<Breach>, rows: Set, marks: Set) -> Set {
    let fitting = breaches.iter().filter(|breach| breach.rows & rows == 0);
    let broken: FxHashSet<Set> = fitting.map(|breach| breach.marks & marks).collect();
    let core = cover(&broken).unwrap_or(marks);
    // A mark that could stand in for one of those is as much to blame.
    let mut suspects = core;
    for other in members(marks & !core) {
        if members(core).any(|mark| meets_all(core ^ (1 << mark) | (1 << other), &broken)) {
            suspects |= 1 << other;
        }
    }
    suspects
}

/// Returns a small set that meets each of `sets` and has no needless member, unless one is empty.
fn cover(sets: &FxHashSet<Set>) -> Option<Set> {
    if sets.contains(&0) {
        return None;
    }
    let mut chosen: Set = 0;
    while !meets_all(chosen, sets) {
        let mut counts = [0_usize; Set::BITS as usize];
        for &set in sets.iter().filter(|&&set| set & chosen == 0) {
            for member in members(set) {
                counts[member] += 1;
            }
        }
        // Of equals, the last is taken, so the search goes backwards to find the earliest.
        let commonest = (0..counts.len()).rev().max_by_key(|&at| counts[at])?;
        chosen |= 1 << commonest;
    }
    for member in members(chosen) {
        if meets_all(chosen ^ (1 << member), sets) {
            chosen ^= 1 << member;
        }
    }
    Some(chosen)
}

fn meets_all(chosen: Set, sets: &FxHashSet<Set>) -> bool {
    sets.iter().all(|set| set & chosen != 0)
}

fn set_of(are_members: impl Iterator<Item = bool>) -> Set {
    let mut set = 0;
    for (index, is_member) in are_members.enumerate() {
        set |= Set::from(is_member) << index;
    }
    set
}

fn members(set: Set) -> impl Iterator<Item = usize> {
    let end = Set::BITS - set.leading_zeros();
    (0..end as usize).filter(move |index| set & (1 << index) != 0)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{
        game::testing::{rules_and_codes, seeded},
        solver::tests::clues,
    };

    fn out(digits: &[u8]) -> Vec<Fact> {
        let deny = |&digit: &u8| Fact::has(digit).denied();
        digits.iter().map(deny).collect()
    }

    #[test]
    fn marks_that_are_wrong_only_together_are_named_with_their_row() {
        let notes = Notes::default().with(out(&[4, 5, 6, 7]));
        let expected = Finding {
            standing: Support::ContradictedTogether,
            marks: out(&[4, 5, 6, 7]),
            rows: vec![2],
        };
        let findings = audit(Rules::CLASSIC, &clues("0123:0A2B 0189:0A0B"), notes);
        assert_eq!(findings, [expected]);
    }

    proptest! {
            #![proptest_config(seeded(150))]

            #[test]
            fn each_mark_has_one_finding_which_its_rows_bear_out(
                (rules, codes) in rules_and_codes::<5>(),
                step in 2..9_usize,
            ) {
                prop_assume!(rules.code_count() < 10_000);
                let clues: Vec<Clue> = codes[2..].iter().map(|&guess| Clue::of(codes[0], guess)).collect();
                let notes = Notes::default().with(Notes::of(codes[1]).facts(rules).step_by(step));
                let findings = audit(rules, &clues, notes);
                let named: usize = findings.iter().map(|finding| finding.marks.len()).sum();
                prop_assert_eq!(named, notes.facts(rules).count());

                for Finding { standing, marks, mut rows } in findings {
                    if standing == Support::Unsettled {
                        rows = (1..=clues.len()).collect();
                    }
                    let mut fitting = rules.codes();
                    fitting.retain(|&code| rows.iter().all(|row| clues[row - 1].fits(code)));
                    let share = |marks: &[Fact]| {
                        let notes = Notes::default().with(marks.iter().copied());
                        fitting.iter().filter(|&&code| notes.allows(code)).count()
                    };
                    let mut shares = marks.chunks(1).map(share);
                    let is_borne_out = match standing {
                        Support::Contradicted => shares.all(|share| share == 0),
                        Support::ContradictedTogether => share(&marks) == 0,
                        Support::Unsettled => shares.all(|share| 0 < share && share < fitting.len()),
                        Support::Proven => share(&marks) == fitting.len(), };
    prop_assert!(is_borne_out);
                }
            }
        }
}
