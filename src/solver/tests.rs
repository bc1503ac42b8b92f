use std::{
    cell::RefCell,
    collections::{BTreeMap, HashMap},
    time::Duration,
};

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use rustc_hash::FxHashMap;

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
