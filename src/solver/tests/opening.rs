//! The opening book against the search.

use std::time::Duration;

use rand::{RngExt, SeedableRng, rngs::StdRng};

use super::{classic, prove};
use crate::{
    game::{
        Clue, Rules,
        testing::{code, rules},
    },
    solver::{BestGuess, Budget, Position, Reason, Solver, Strategy, book, opening_book},
};

#[test]
fn with_repeats_the_opening_is_exact_from_the_book_whatever_four_digits_come_first() {
    let start = Position::start(rules(4, 0..=9, true));
    let no_time = Budget::unlimited().lasting(Duration::ZERO);
    let judged = Solver::new().judge(&start, code("7305"), &no_time);
    assert_eq!((judged.total, judged.exact), (55632, true));
    let mean = 5.5632;
    let reason = BestGuess::new(&start, Some(10), &no_time).reason;
    assert_eq!(reason, Reason::Fewest { mean, exact: true });
    assert!(BestGuess::new(&start, Some(3), &no_time).is_estimate());
}

/// Plays the coach's guesses against every secret of `position`, and returns their total.
fn coachs_total(position: &Position, tries: usize) -> usize {
    // A budget with a deadline of its own is not cut to a hint's.
    let budget = Budget::unlimited().lasting(Duration::from_secs(3600));
    let best = BestGuess::new(position, Some(tries), &budget);
    assert!(!best.is_estimate(), "{:?}", position.clues());
    let mut total = position.candidates().len();
    for next in position.outcomes(best.guess) {
        total += coachs_total(&next, tries - 1);
    }
    if let Some(known) = book::look_up(position) {
        assert_eq!(known.total, total);
        if position.candidates().len() < 300 {
            assert_eq!(prove(position).total, total);
        }
    }
    total
}

#[test]
#[ignore = "slow; .ci/all runs it"]
fn with_repeats_the_coach_plays_all_10000_secrets_as_the_book_says() {
    assert_eq!(
        coachs_total(&Position::start(rules(4, 0..=9, true)), 10),
        55632
    );
}

#[test]
fn the_book_holds_the_published_totals_whatever_was_guessed_first() {
    let after_first = Position::start(Rules::CLASSIC).outcomes(code("7305"));
    let totals: Vec<usize> = after_first
        .iter()
        .map(|position| book::look_up(position).unwrap().total)
        .collect();
    assert_eq!(
        totals,
        [
            1446, 6495, 5548, 1004, 23, 1913, 2992, 804, 22, 659, 240, 15, 73
        ]
    );
    assert_eq!(book::look_up(&classic("")).unwrap().total, 26274);
    assert!(book::BOOK.len() <= 300 << 10);
}

#[test]
fn the_book_agrees_with_the_search_on_random_openings() {
    let (rules, mut rng) = (Rules::CLASSIC, StdRng::seed_from_u64(4));
    for _ in 0..300 {
        let [secret, first, second] = [(); 3].map(|()| rules.random_code(&mut rng));
        let position =
            Position::new(rules, &[Clue::of(secret, first), Clue::of(secret, second)]).unwrap();
        let Some(known) = book::look_up(&position) else {
            assert!(position.is_won());
            continue;
        };
        if position.candidates().len() < 120 {
            assert_eq!(known.total, prove(&position).total);
            assert_eq!(
                Solver::new().judge(&position, known.guess, &Budget::unlimited()),
                known
            );
            let (tries, budget) = (rng.random_range(3..=5), Budget::unlimited());
            let chance = Solver::new().within(&position, tries, &budget);
            assert_eq!(
                chance.wins,
                Solver::new()
                    .without_book()
                    .within(&position, tries, &budget)
                    .wins
            );
            assert_eq!(
                Solver::new().wins_with(&position, chance.guess, tries, &budget),
                Some(chance.wins)
            );
        }
    }
}

#[test]
#[ignore = "the full proofs; .ci/all runs it"]
fn the_book_is_what_the_search_writes() {
    assert!(
        opening_book() == book::BOOK.replace('\r', ""),
        "run `cargo run --release --example write-book`"
    );
}

#[test]
fn the_house_rules_are_exact_from_the_book() {
    let no_time = Budget::unlimited().lasting(Duration::ZERO);
    for rules in [
        Rules::CLASSIC.with_leading_zero(false),
        rules(4, 1..=9, false),
    ] {
        let (start, solver) = (Position::start(rules), Solver::new());
        let (best, plan) = (
            solver.best(&start, &no_time),
            solver.plan(&start, Strategy::Optimal, &no_time).unwrap(),
        );
        assert!(best.exact && plan.is_exact() && plan.total() == best.total);
        assert!(solver.judge(&start, code("9876"), &no_time).exact);
    }
}
