mod opening;
mod unpruned;

use std::{
    collections::{BTreeMap, HashMap},
    time::Duration,
};

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
pub use unpruned::{Unpruned, large_positions};

use super::*;
use crate::game::{
    Clue, Limit, Outcome, Round, Rules, Score,
    testing::{all_rules, code, rules},
};

pub fn clues(text: &str) -> Vec<Clue> {
    let clue = |word: &str| Clue {
        guess: code(&word[..4]),
        score: Score::parse(Rules::CLASSIC, &word[5..]).unwrap(),
    };
    text.split_whitespace().map(clue).collect()
}

pub fn classic(text: &str) -> Position {
    Position::new(Rules::CLASSIC, &clues(text)).unwrap()
}

/// Plays random guesses against a random secret until at most `most` secrets fit.
pub fn random_position(rules: Rules, most: usize, rng: &mut StdRng) -> Position {
    let (secret, mut position) = (rules.random_code(rng), Position::start(rules));
    while position.candidates().len() > most {
        let guess = rules.random_code(rng);
        if guess != secret {
            position = position.after(Clue::of(secret, guess)).unwrap();
        }
    }
    position
}

pub fn groups(secrets: &[Code], guess: Code) -> Vec<Vec<Code>> {
    let mut groups = BTreeMap::<Score, Vec<Code>>::new();
    for &secret in secrets.iter().filter(|&&secret| secret != guess) {
        groups
            .entry(Score::of(secret, guess))
            .or_default()
            .push(secret);
    }
    groups.into_values().collect()
}

fn prove(position: &Position) -> Advice {
    let advice = Solver::new()
        .without_book()
        .best(position, &Budget::unlimited());
    assert!(advice.exact);
    advice
}

fn assert_proves(rules: Rules, total: usize) {
    let solver = Solver::new().without_book().on_all_cores();
    let best = solver.best(&Position::start(rules), &Budget::unlimited());
    assert_eq!((best.total, best.exact), (total, true), "{rules:?}");
}

#[test]
fn proves_the_totals_that_other_solvers_found() {
    for (length, highest, repeats, total) in [
        (3, 8, false, 2337),
        (3, 9, false, 3575),
        (4, 5, false, 1446),
        (4, 6, false, 3639),
        (4, 7, false, 7817),
        (3, 1, true, 18),
        (3, 2, true, 73),
        (3, 3, true, 206),
        (3, 4, true, 451),
        (3, 5, true, 854),
        (3, 8, true, 3596),
        (4, 1, true, 44),
        (4, 2, true, 246),
        (4, 3, true, 905),
        (4, 5, true, 5625),
        (5, 1, true, 97),
        (5, 2, true, 816),
        (6, 1, true, 224),
    ] {
        assert_proves(rules(length, 0..=highest, repeats), total);
    }
}

#[test]
#[ignore = "slow; .ci/all runs it"]
fn proves_the_larger_totals_that_other_solvers_found() {
    assert_proves(rules(4, 1..=7, true), 11228);
    assert_proves(rules(4, 1..=8, true), 20471);
}

#[test]
fn only_a_search_on_all_cores_builds_a_table_for_10000_codes() {
    let start = Position::start(rules(4, 0..=9, true));
    assert!(exact::can_search(&start, Cores::All));
    assert!(!exact::can_search(&start, Cores::One));
}

/// Plays `plan` through `game` against all 5040 secrets. Returns the rounds won within `tries`, and their guesses.
fn replay(plan: &Plan, tries: usize) -> (usize, usize) {
    let mut replies_to_guess = HashMap::new();
    let (mut secrets, mut wins, mut total) = (Vec::new(), 0, 0);
    for game in plan.games() {
        let mut round = Round::new(
            Rules::CLASSIC,
            Limit::new(tries).unwrap(),
            *game.last().unwrap(),
        )
        .unwrap();
        for guess in game.into_iter().take(tries) {
            // A real strategy sees only the clues.
            assert_eq!(
                *replies_to_guess
                    .entry(round.clues().to_vec())
                    .or_insert(guess),
                guess
            );
            round.guess(guess).unwrap();
        }
        secrets.push(round.secret());
        wins += usize::from(round.outcome().unwrap() == Outcome::Won);
        total += round.clues().len();
    }
    secrets.sort();
    assert!(secrets == Rules::CLASSIC.codes() && plan.is_exact());
    (wins, total)
}

#[test]
fn perfect_play_wins_all_5040_rounds_within_seven_guesses() {
    let plan = Solver::new()
        .plan(&classic(""), Strategy::Optimal, &Budget::unlimited())
        .unwrap();
    assert_eq!((replay(&plan, 7), plan.total()), ((5040, 26274), 26274));
}

#[test]
fn the_strategy_for_each_limit_wins_the_known_number_of_rounds() {
    let (solver, start, budget) = (
        Solver::new().on_all_cores(),
        classic(""),
        Budget::unlimited(),
    );
    for (tries, wins) in (1..).zip([1, 14, 127, 864, 3289, 4990, 5040]) {
        assert_eq!(
            solver.within(&start, tries, &budget),
            Chance {
                guess: code("0123"),
                wins,
                exact: true
            }
        );
        assert_eq!(
            replay(&solver.plan_within(&start, tries, &budget).unwrap(), tries).0,
            wins
        );
    }
}

#[test]
fn a_limit_changes_the_hint_and_the_review_agrees() {
    let (position, budget) = (classic("0123:1A1B"), Budget::unlimited());
    let [free, limited] = [None, Some(4)].map(|tries| BestGuess::new(&position, tries, &budget));
    assert_eq!(
        Solver::new().wins_with(&position, free.guess, 4, &budget),
        Some(510)
    );
    assert_eq!(
        limited.reason,
        Reason::WinsMost {
            tries: 4,
            wins: Some(511)
        }
    );
    let second_turn = |limit, guess| {
        let mut round = Round::new(Rules::CLASSIC, limit, code("0672")).unwrap();
        [code("0123"), guess]
            .into_iter()
            .for_each(|guess| _ = round.guess(guess).unwrap());
        let turn = &Review::complete(&round).turns[1];
        (turn.mistake > 0.0, turn.for_the_limit)
    };
    assert_eq!(second_turn(Limit::CLASSIC, limited.guess), (true, None));
    assert_eq!(
        second_turn(Limit::new(5).unwrap(), limited.guess),
        (false, Some(limited.guess))
    );
    assert_eq!(
        second_turn(Limit::new(5).unwrap(), free.guess),
        (false, Some(limited.guess))
    );
}

#[test]
fn minimax_weighs_every_guess_under_bigger_rules() {
    let rules = rules(5, 0..=9, false);
    let clues = [("09647", "3A0B"), ("52971", "0A4B")].map(|(guess, score)| Clue {
        guess: code(guess),
        score: Score::parse(rules, score).unwrap(),
    });
    let position = Position::new(rules, &clues).unwrap();
    let plan = Solver::new()
        .plan(&position, Strategy::Minimax, &Budget::unlimited())
        .unwrap();
    assert_eq!(
        (position.split(plan.guess()).worst(), plan.is_sampled()),
        (3, false)
    );
}

#[test]
fn the_simpler_strategies_cost_what_is_published() {
    let plan = |strategy| {
        Solver::new()
            .plan(&classic(""), strategy, &Budget::unlimited())
            .unwrap()
    };
    assert_eq!(plan(Strategy::Consistent).total(), 28024);
    assert!((26_900..27_300).contains(&plan(Strategy::Minimax).total()));
    assert!((26_350..26_650).contains(&plan(Strategy::Entropy).total()));
    assert!(!plan(Strategy::Consistent).is_exact());
}

#[test]
fn any_number_of_cores_gives_the_same_answer() {
    for position in [
        classic("0123:1A2B"),
        classic("0123:0A3B"),
        classic("0123:0A1B 1456:1A1B"),
    ] {
        assert_eq!(
            Solver::new()
                .without_book()
                .on_all_cores()
                .best(&position, &Budget::unlimited()),
            prove(&position)
        );
    }
}

#[test]
fn an_answer_cut_short_is_never_called_exact() {
    let (solver, position) = (Solver::new().without_book(), classic("0123:0A1B"));
    let cancelled = Budget::unlimited();
    cancelled.cancel();
    for budget in [
        Budget::unlimited().lasting(Duration::ZERO),
        cancelled.clone(),
    ] {
        for advice in [
            solver.best(&position, &budget),
            solver.judge(&position, code("4567"), &budget),
        ] {
            assert!(
                !advice.exact && (6000..7200).contains(&advice.total),
                "{advice:?}"
            );
        }
    }
    assert!(
        solver
            .plan(&position, Strategy::Entropy, &cancelled)
            .is_none()
    );
}

#[test]
fn big_rules_get_estimates_early_and_exact_play_late() {
    let mut rng = StdRng::seed_from_u64(5);
    for rules in [
        rules(5, 0..=9, false),
        rules(6, 0..=9, true).with_leading_zero(false),
    ] {
        let early = Solver::new().best(&Position::start(rules), &Budget::unlimited());
        assert!(!early.exact && rules.code(early.guess.digits()).is_ok());
        assert!(
            Solver::new()
                .best(&random_position(rules, 20, &mut rng), &Budget::unlimited())
                .exact
        );
    }
}

#[test]
fn the_table_and_its_scans_agree_with_plain_scoring() {
    let (mut rng, all) = (StdRng::seed_from_u64(6), all_rules());
    for _ in 0..300 {
        let rules = *all.choose(&mut rng).unwrap();
        let mut codes = |most| {
            (0..rng.random_range(1..most))
                .map(|_| rules.random_code(&mut rng))
                .collect::<Vec<_>>()
        };
        let (mut secrets, guesses) = (codes(255), codes(150));
        secrets.sort();
        secrets.dedup();
        let (table, rows) = (
            table::Table::new(&secrets, &guesses),
            (0..secrets.len() as u16).collect::<Vec<_>>(),
        );
        let floor = |&guess: &Code| {
            let sizes = groups(&secrets, guess).into_iter().map(|group| group.len());
            (secrets.len()
                + sizes
                    .map(|size| 2 * size - 1 + size.saturating_sub(9))
                    .sum::<usize>()) as u16
        };
        assert_eq!(
            scan::floors(&table, &rows, guesses.len(), 9),
            guesses.iter().map(floor).collect::<Vec<_>>()
        );
        let most_replies = guesses
            .iter()
            .map(|&guess| Split::of(&secrets, guess).groups().len())
            .max();
        assert_eq!(
            Some(
                scan::reach(&table, &rows, guesses.len(), u8::MAX)
                    .replies
                    .into()
            ),
            most_replies
        );
    }
}

#[test]
fn a_won_round_needs_no_further_guess() {
    assert_eq!(
        prove(&classic("0123:4A0B")),
        Advice {
            guess: code("0123"),
            total: 0,
            exact: true
        }
    );
}

#[test]
fn a_contradiction_names_only_the_clues_at_odds() {
    let found = Position::new(
        Rules::CLASSIC,
        &clues("0123:0A0B 4567:1A1B 0189:0A3B 5678:0A1B"),
    )
    .unwrap_err();
    assert_eq!(found.clues, clues("0123:0A0B 0189:0A3B"));
}
