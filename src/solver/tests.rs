use std::{
    collections::{BTreeMap, HashMap},
    time::Duration,
};

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};

use super::*;
use crate::game::{
    Clue, Limit, Outcome, Round, Rules, Score,
    testing::{all_rules, code, rules},
};

pub fn clues(text: &str) -> Vec<Clue> {
    let clue = |word: &str| Clue { guess: code(&word[..4]), score: Score::parse(Rules::CLASSIC, &word[5..]).unwrap() };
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
        groups.entry(Score::of(secret, guess)).or_default().push(secret);
    }
    groups.into_values().collect()
}

fn prove(position: &Position) -> Advice {
    let advice = Solver::new().without_book().best(position, &Budget::unlimited());
    assert!(advice.exact);
    advice
}

/// The definition of the least total, with no bound, symmetry or table.
struct Unpruned {
    codes: Vec<Code>,
    known: HashMap<Vec<Code>, usize>,
}

impl Unpruned {
    fn least(&mut self, secrets: &[Code]) -> usize {
        if secrets.len() == 1 {
            return 1;
        }
        if !self.known.contains_key(secrets) {
            let least = self.codes.clone().into_iter().filter_map(|guess| self.total(secrets, guess)).min().unwrap();
            self.known.insert(secrets.to_vec(), least);
        }
        self.known[secrets]
    }

    fn total(&mut self, secrets: &[Code], guess: Code) -> Option<usize> {
        let further = |group: Vec<Code>| (group.len() < secrets.len()).then(|| self.least(&group));
        Some(secrets.len() + groups(secrets, guess).into_iter().map(further).sum::<Option<usize>>()?)
    }
}

#[test]
fn agrees_with_an_unpruned_search_under_every_kind_of_rules() {
    let mut rng = StdRng::seed_from_u64(3);
    let small = |rules: &Rules| rules.code_count() <= 730 && *rules.digits().start() <= 1;
    for rules in all_rules().into_iter().filter(small) {
        let mut unpruned = Unpruned { codes: rules.codes(), known: HashMap::new() };
        for _ in 0..4 {
            let position = random_position(rules, if rules.code_count() <= 130 { 36 } else { 13 }, &mut rng);
            let (secrets, best) = (position.candidates(), prove(&position));
            assert_eq!(best.total, unpruned.least(secrets), "{position:?}");
            assert_eq!(Some(best.total), unpruned.total(secrets, best.guess), "{position:?}");
            let one_that_fits_is_as_good =
                secrets.iter().any(|&guess| unpruned.total(secrets, guess) == Some(best.total));
            assert_eq!(position.fits(best.guess), one_that_fits_is_as_good, "{position:?}");

            let guess = rules.random_code(&mut rng);
            let expected = unpruned.total(secrets, guess).unwrap_or(secrets.len() + best.total);
            assert_eq!(Solver::new().judge(&position, guess, &Budget::unlimited()).total, expected);
        }
    }
}

#[test]
fn proves_the_published_totals() {
    for (rules, total) in
        [(rules(4, 1..=6, true), 5625), (rules(3, 0..=9, false), 3575), (rules(3, 1..=9, false), 2337)]
    {
        let best = Solver::new().on_all_cores().best(&Position::start(rules), &Budget::unlimited());
        assert_eq!((best.total, best.exact), (total, true));
    }
}

#[test]
fn the_book_holds_the_published_totals_whatever_was_guessed_first() {
    let after_first = Position::start(Rules::CLASSIC).outcomes(code("7305"));
    let totals: Vec<usize> = after_first.iter().map(|position| book::look_up(position).unwrap().total).collect();
    assert_eq!(totals, [1446, 6495, 5548, 1004, 23, 1913, 2992, 804, 22, 659, 240, 15, 73]);
    assert_eq!(book::look_up(&classic("")).unwrap().total, 26274);
    assert!(book::BOOK.len() <= 200 << 10);
}

#[test]
fn the_book_agrees_with_the_search_on_random_openings() {
    let (rules, mut rng) = (Rules::CLASSIC, StdRng::seed_from_u64(4));
    for _ in 0..300 {
        let [secret, first, second] = [(); 3].map(|()| rules.random_code(&mut rng));
        let position = Position::new(rules, &[Clue::of(secret, first), Clue::of(secret, second)]).unwrap();
        let Some(known) = book::look_up(&position) else {
            assert!(position.is_won());
            continue;
        };
        if position.candidates().len() < 120 {
            assert_eq!(known.total, prove(&position).total);
            assert_eq!(Solver::new().judge(&position, known.guess, &Budget::unlimited()), known);
        }
    }
}

#[test]
#[ignore = "the full proof; .ci/run runs it"]
fn the_book_is_what_the_search_writes() {
    assert!(opening_book() == book::BOOK.replace('\r', ""), "run `cargo run --release --example write-book`");
}

#[test]
fn perfect_play_wins_all_5040_rounds_within_seven_guesses() {
    let plan = Solver::new().plan(&classic(""), Strategy::Optimal, &Budget::unlimited()).unwrap();
    let mut replies_to_guess = HashMap::new();
    let (mut secrets, mut total) = (Vec::new(), 0);
    for game in plan.games() {
        let mut round = Round::new(Rules::CLASSIC, Limit::new(7).unwrap(), *game.last().unwrap()).unwrap();
        for guess in game {
            // A real strategy sees only the clues.
            assert_eq!(*replies_to_guess.entry(round.clues().to_vec()).or_insert(guess), guess);
            round.guess(guess).unwrap();
        }
        assert_eq!(round.outcome(), Some(Outcome::Won));
        secrets.push(round.secret());
        total += round.clues().len();
    }
    secrets.sort();
    assert_eq!((secrets, total, plan.total(), plan.is_exact()), (Rules::CLASSIC.codes(), 26274, 26274, true));
}

#[test]
fn the_simpler_strategies_cost_what_is_published() {
    let plan = |strategy| Solver::new().plan(&classic(""), strategy, &Budget::unlimited()).unwrap();
    assert_eq!(plan(Strategy::Consistent).total(), 28024);
    assert!((26_900..27_300).contains(&plan(Strategy::Minimax).total()));
    assert!((26_350..26_650).contains(&plan(Strategy::Entropy).total()));
    assert!(!plan(Strategy::Consistent).is_exact());
}

#[test]
fn any_number_of_cores_gives_the_same_answer() {
    for position in [classic("0123:1A2B"), classic("0123:0A3B"), classic("0123:0A1B 1456:1A1B")] {
        assert_eq!(Solver::new().without_book().on_all_cores().best(&position, &Budget::unlimited()), prove(&position));
    }
}

#[test]
fn an_answer_cut_short_is_never_called_exact() {
    let (solver, position) = (Solver::new().without_book(), classic("0123:0A1B"));
    let cancelled = Budget::unlimited();
    cancelled.cancel();
    for budget in [Budget::unlimited().lasting(Duration::ZERO), cancelled.clone()] {
        for advice in [solver.best(&position, &budget), solver.judge(&position, code("4567"), &budget)] {
            assert!(!advice.exact && (6000..7200).contains(&advice.total), "{advice:?}");
        }
    }
    assert!(solver.plan(&position, Strategy::Entropy, &cancelled).is_none());
}

#[test]
fn big_rules_get_estimates_early_and_exact_play_late() {
    let mut rng = StdRng::seed_from_u64(5);
    for rules in [rules(5, 0..=9, false), rules(6, 0..=9, true).with_leading_zero(false)] {
        let early = Solver::new().best(&Position::start(rules), &Budget::unlimited());
        assert!(!early.exact && rules.code(early.guess.digits()).is_ok());
        assert!(Solver::new().best(&random_position(rules, 20, &mut rng), &Budget::unlimited()).exact);
    }
}

#[test]
fn the_table_and_its_scans_agree_with_plain_scoring() {
    let (mut rng, all) = (StdRng::seed_from_u64(6), all_rules());
    for _ in 0..300 {
        let rules = *all.choose(&mut rng).unwrap();
        let mut codes = |most| (0..rng.random_range(1..most)).map(|_| rules.random_code(&mut rng)).collect::<Vec<_>>();
        let (mut secrets, guesses) = (codes(255), codes(150));
        secrets.sort();
        secrets.dedup();
        let (table, rows) = (table::Table::new(&secrets, &guesses), (0..secrets.len() as u16).collect::<Vec<_>>());
        let floor = |&guess: &Code| {
            let sizes = groups(&secrets, guess).into_iter().map(|group| group.len());
            (secrets.len() + sizes.map(|size| 2 * size - 1 + size.saturating_sub(9)).sum::<usize>()) as u16
        };
        assert_eq!(scan::floors(&table, &rows, guesses.len(), 9), guesses.iter().map(floor).collect::<Vec<_>>());
        let most_replies = guesses.iter().map(|&guess| Split::of(&secrets, guess).groups().len()).max();
        assert_eq!(Some(scan::reach(&table, &rows, guesses.len()).replies.into()), most_replies);
    }
}

#[test]
fn a_won_round_needs_no_further_guess() {
    assert_eq!(prove(&classic("0123:4A0B")), Advice { guess: code("0123"), total: 0, exact: true });
}

#[test]
fn a_contradiction_names_only_the_clues_at_odds() {
    let found = Position::new(Rules::CLASSIC, &clues("0123:0A0B 4567:1A1B 0189:0A3B 5678:0A1B")).unwrap_err();
    assert_eq!(found.clues, clues("0123:0A0B 0189:0A3B"));
}
