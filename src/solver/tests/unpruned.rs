//! The search against the plain definition of what it finds.

use std::{cell::RefCell, collections::BTreeMap};

use rand::{SeedableRng, rngs::StdRng};
use rustc_hash::FxHashMap;

use super::{clues, groups, random_position};
use crate::{
    game::{
        Code, Rules,
        testing::{all_rules, rules},
    },
    solver::{Budget, Position, Solver},
};

/// The definition of the least total, with no bound or symmetry, for up to 128 secrets.
pub struct Unpruned {
    /// For each legal guess, the groups that it splits the secrets into. A secret is a bit.
    splits: BTreeMap<Code, Vec<u128>>,
    all: u128,
    known: RefCell<FxHashMap<u128, usize>>,
}

impl Unpruned {
    pub fn of(position: &Position) -> Self {
        let secrets = position.candidates();
        let bits = |group: &[Code]| {
            (0..secrets.len())
                .filter(|&n| group.contains(&secrets[n]))
                .map(|n| 1 << n)
                .sum()
        };
        let split = |guess| {
            (
                guess,
                groups(secrets, guess)
                    .iter()
                    .map(|group| bits(group))
                    .collect(),
            )
        };
        let splits = position.rules().codes().into_iter().map(split).collect();
        Self {
            splits,
            all: bits(secrets),
            known: RefCell::default(),
        }
    }

    pub fn least(&self) -> usize {
        self.least_of(self.all)
    }

    /// The total when `guess` is played first.
    pub fn total(&self, guess: Code) -> usize {
        self.total_of(self.all, &self.splits[&guess])
    }

    /// The most secrets that are won within `tries`, with `guess` first if one is given.
    pub fn wins(&self, tries: usize, guess: Option<Code>) -> usize {
        let known = &mut FxHashMap::default();
        match guess {
            Some(guess) => self.wins_with(self.all, tries, &self.splits[&guess], known),
            None => self.wins_of(self.all, tries, known),
        }
    }

    fn wins_of(
        &self,
        set: u128,
        tries: usize,
        known: &mut FxHashMap<(u128, usize), usize>,
    ) -> usize {
        if tries <= 1 || set.count_ones() <= 1 {
            return tries.min(set.count_ones() as usize);
        }
        if let Some(&wins) = known.get(&(set, tries)) {
            return wins;
        }
        let wins = self
            .splits
            .values()
            .map(|split| self.wins_with(set, tries, split, known))
            .max()
            .unwrap();
        known.insert((set, tries), wins);
        wins
    }

    fn wins_with(
        &self,
        set: u128,
        tries: usize,
        split: &[u128],
        known: &mut FxHashMap<(u128, usize), usize>,
    ) -> usize {
        let at_once = split
            .iter()
            .fold(set, |rest, group| rest & !group)
            .count_ones() as usize;
        at_once
            + split
                .iter()
                .map(|group| self.wins_of(group & set, tries - 1, known))
                .sum::<usize>()
    }

    fn least_of(&self, set: u128) -> usize {
        if set.count_ones() <= 1 {
            return set.count_ones() as usize;
        }
        if let Some(&least) = self.known.borrow().get(&set) {
            return least;
        }
        let telling = self
            .splits
            .values()
            .filter(|split| split.iter().all(|group| group & set != set));
        let least = telling
            .map(|split| self.total_of(set, split))
            .min()
            .unwrap();
        self.known.borrow_mut().insert(set, least);
        least
    }

    fn total_of(&self, set: u128, split: &[u128]) -> usize {
        set.count_ones() as usize
            + split
                .iter()
                .map(|group| self.least_of(group & set))
                .sum::<usize>()
    }
}

fn check_against_unpruned(solver: Solver, position: &Position, guess: Code) {
    let (unpruned, best) = (
        Unpruned::of(position),
        solver.best(position, &Budget::unlimited()),
    );
    assert_eq!(
        (best.total, best.exact),
        (unpruned.least(), true),
        "{position:?}"
    );
    assert_eq!(best.total, unpruned.total(best.guess), "{position:?}");
    let one_that_fits_is_as_good = position
        .candidates()
        .iter()
        .any(|&guess| unpruned.total(guess) == best.total);
    assert_eq!(
        position.fits(best.guess),
        one_that_fits_is_as_good,
        "{position:?}"
    );
    assert_eq!(
        solver.judge(position, guess, &Budget::unlimited()).total,
        unpruned.total(guess),
        "{position:?}"
    );
    for tries in 1..=4 {
        let (chance, most) = (
            solver.within(position, tries, &Budget::unlimited()),
            unpruned.wins(tries, None),
        );
        let reached = unpruned.wins(tries, Some(chance.guess));
        assert_eq!(
            (chance.wins, reached, chance.exact),
            (most, most, true),
            "{tries} {position:?}"
        );
        assert_eq!(
            chance.guess == best.guess,
            unpruned.wins(tries, Some(best.guess)) == most,
            "{tries} {position:?}"
        );
    }
}

#[test]
fn agrees_with_an_unpruned_search_under_every_kind_of_rules() {
    let mut rng = StdRng::seed_from_u64(3);
    let small = |rules: &Rules| rules.code_count() <= 730 && *rules.digits().start() <= 1;
    for rules in all_rules().into_iter().filter(small) {
        for _ in 0..4 {
            let position = random_position(
                rules,
                if rules.code_count() <= 130 { 36 } else { 13 },
                &mut rng,
            );
            check_against_unpruned(
                Solver::new().without_book(),
                &position,
                rules.random_code(&mut rng),
            );
        }
    }
}

/// Sets of 51, 48, 60, 64, 81, 100 and 125 secrets. The search bounds a set differently from 48, orders
/// its guesses differently from 64, and shares the work from 100.
pub fn large_positions() -> [Position; 7] {
    // The bound on this one is only two below its total.
    let tight = Position::new(
        rules(4, 0..=3, true).with_leading_zero(false),
        &clues("1000:1A0B"),
    )
    .unwrap();
    [
        tight,
        Position::start(rules(3, 0..=3, true).with_leading_zero(false)),
        Position::start(rules(3, 0..=4, false)),
        Position::start(rules(3, 0..=3, true)),
        Position::start(rules(4, 0..=2, true)),
        Position::start(rules(3, 0..=4, true).with_leading_zero(false)),
        Position::start(rules(3, 0..=4, true)),
    ]
}

#[test]
fn agrees_with_an_unpruned_search_on_large_sets() {
    let mut rng = StdRng::seed_from_u64(7);
    for position in large_positions() {
        check_against_unpruned(
            Solver::new().on_all_cores(),
            &position,
            position.rules().random_code(&mut rng),
        );
    }
}
