use std::{sync::atomic::Ordering, time::Duration};

use fearless_simd::{Level, dispatch, prelude::*, u8x64};
use rand::{SeedableRng, rngs::StdRng, seq::IndexedRandom};

use super::{
    Improver,
    rating::{ONE_GUESS, Rater, group_flaw},
};
use crate::{
    game::{
        Code, MAX_LENGTH,
        testing::{all_rules, rules},
    },
    solver::{
        Budget, Position, Solver, Strategy,
        cores::Cores,
        tests::{classic, groups, random_position},
        tree::Tree,
    },
};

/// Plays `tree` against `secrets` with plain scoring, and returns the guesses taken.
fn replay(tree: &Tree, secrets: &[Code], start: &Position) -> usize {
    assert!(start.rules().code(tree.guess.digits()).is_ok());
    assert_eq!(tree.can_win, secrets.contains(&tree.guess));
    let groups = groups(secrets, tree.guess);
    assert_eq!(groups.len(), tree.branches.len());
    let mut total = secrets.len();
    for (branch, group) in tree.branches.iter().zip(&groups) {
        total += replay(branch, group, start);
    }
    total
}

/// Returns the totals before the first of so many `passes`, and after each.
fn totals(start: &Position, cores: Cores, passes: usize) -> Vec<usize> {
    let budget = Budget::unlimited();
    let mut improver = Improver::new(start, &budget, cores).unwrap();
    let mut totals = Vec::new();
    for pass in 0..=passes {
        if pass > 0 {
            improver.pass().unwrap();
        }
        let total = replay(&improver.tree, start.candidates(), start);
        assert_eq!(improver.tree.total(), total);
        assert_eq!(budget.best_total(), Some(total));
        totals.push(total);
    }
    totals
}

#[test]
fn a_flaw_is_that_of_the_groups_that_plain_scoring_gives() {
    let mut rng = StdRng::seed_from_u64(1);
    let all = all_rules();
    for most in [3, 12, 32, 33, 300, 700].repeat(20) {
        let rules = *all.choose(&mut rng).unwrap();
        let mut secrets: Vec<Code> = (0..most).map(|_| rules.random_code(&mut rng)).collect();
        secrets.sort();
        secrets.dedup();
        for guess in [secrets[0], rules.random_code(&mut rng)] {
            let mut flaw = if secrets.contains(&guess) {
                0
            } else {
                ONE_GUESS
            };
            for group in groups(&secrets, guess) {
                flaw += group_flaw(group.len());
            }
            let mut digits = [0; MAX_LENGTH];
            digits[..rules.length()].copy_from_slice(guess.digits());
            let mut rater = Rater::new(rules, &secrets);
            let rated = dispatch!(Level::new(), simd => rater.best(simd, &digits.map(|digit| u8x64::splat(simd, digit))));
            // The flaws at a small set stop at the top of a byte.
            if secrets.len() <= 32 {
                flaw = flaw.min(254);
            }
            assert_eq!(rated, Some((0, flaw)), "{guess} at {secrets:?}");
        }
    }
}

#[test]
fn under_any_rules_each_pass_leaves_a_true_strategy_that_is_no_worse() {
    let mut rng = StdRng::seed_from_u64(2);
    for rules in all_rules().sample(&mut rng, 40) {
        let start = random_position(*rules, 400, &mut rng);
        let totals = totals(&start, Cores::One, 2);
        assert!(totals.iter().rev().is_sorted(), "{totals:?}");
    }
}

#[test]
fn passes_come_close_to_the_least_total_on_any_number_of_cores() {
    let start = classic("0123:1A1B");
    let on_one = totals(&start, Cores::One, 5);
    assert!((2992..3005).contains(&on_one[5]), "{on_one:?}");
    assert!(on_one[5] < on_one[0], "{on_one:?}");
    assert_eq!(totals(&start, Cores::All, 5), on_one);
}

#[test]
fn two_passes_beat_the_published_mean_for_six_digits_of_six() {
    let start = Position::start(rules(6, 1..=6, true));
    let mean = start.mean(totals(&start, Cores::All, 2)[2]);
    assert!(mean < 5.1972, "{mean}");
}

#[test]
fn a_plan_that_has_no_time_still_finds_every_secret() {
    let start = classic("0123:1A1B");
    let called = Budget::unlimited();
    called.time_flag().store(true, Ordering::Relaxed);
    for budget in [Budget::unlimited().lasting(Duration::ZERO), called] {
        let solver = Solver::new().without_book();
        let plan = solver.plan(&start, Strategy::Optimal, &budget).unwrap();
        let mut found: Vec<Code> = plan.games().map(|game| game[game.len() - 1]).collect();
        found.sort();
        assert_eq!(found, start.candidates());
        assert_eq!(
            plan.games().map(|game| game.len()).sum::<usize>(),
            plan.total()
        );
        assert!(!plan.is_exact());
    }
}

#[test]
fn under_a_limit_more_passes_never_win_less_often() {
    let start = classic("");
    let budget = Budget::unlimited();
    for tries in [3, 4] {
        let mut wins = Vec::new();
        for passes in 0..3 {
            let mut improver = Improver::new(&start, &budget, Cores::One).unwrap();
            improver.keep_most_wins(tries);
            for _ in 0..passes {
                improver.pass().unwrap();
            }
            wins.push(improver.into_tree().wins_within(tries));
        }
        assert!(wins.is_sorted(), "{wins:?}");
    }
}
