//! Puzzles: a few scored rows that leave exactly one secret.

use rand::{Rng, RngExt, seq::IndexedRandom};

use super::{Argument, Level, Reasoner, Step};
use crate::game::{Clue, Code, Notes, Rules};

#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    pub rules: Rules,
    pub clues: Vec<Clue>,
    pub secret: Code,
    pub steps: Vec<Step>,
}

impl Puzzle {
    /// Some small rules have no puzzle of some level. They get the nearest that turns up.
    pub fn new(rules: Rules, level: Level, rng: &mut impl Rng) -> Self {
        let tries = (2_000_000 / rules.code_count()).clamp(1, 200);
        let flaws = |puzzle: &Self| {
            (
                (puzzle.level() as usize).abs_diff(level as usize),
                puzzle.excess(),
            )
        };
        let mut best = Self::draft(rules, level, rng);
        for tried in 0..tries {
            // The standard drops a little with each failure, so that nobody waits.
            if flaws(&best) <= (0, tried / 3) {
                break;
            }
            best = std::cmp::min_by_key(best, Self::draft(rules, level, rng), flaws);
        }
        best
    }

    /// The hardest kind of step that it needs.
    pub fn level(&self) -> Level {
        self.steps
            .iter()
            .map(Step::level)
            .max()
            .unwrap_or(Level::Easy)
    }

    /// After so many `steps`.
    pub fn notes(&self, steps: usize) -> Notes {
        Notes::default().with(
            self.steps
                .iter()
                .take(steps)
                .flat_map(|step| step.facts.iter().copied()),
        )
    }

    /// How far it is from a minute's work: few rows, few steps, and each supposition told to its end.
    fn excess(&self) -> usize {
        let length = self.rules.length();
        let supposings = self
            .steps
            .iter()
            .filter(|step| step.level() == Level::Hard)
            .count();
        let untold = self
            .steps
            .iter()
            .filter(|step| matches!(step.argument, Argument::Suppose { clash: None, .. }));
        let steps = self
            .steps
            .len()
            .saturating_sub(2 * length + 1 + 2 * self.level() as usize);
        let rows =
            self.clues.len().saturating_sub(length + 1) + 3_usize.saturating_sub(self.clues.len());
        steps + supposings.saturating_sub(2) + 5 * (rows + untold.count())
    }

    fn draft(rules: Rules, level: Level, rng: &mut impl Rng) -> Self {
        let secret = rules.random_code(rng);
        let counted = (level < Level::Hard)
            .then(|| counted_out(rules, secret, level, rng))
            .flatten();
        let clues = counted.unwrap_or_else(|| singled_out(rules, secret, rng));
        Self::of(rules, secret, clues)
    }

    /// No other secret may fit the clues.
    pub fn of(rules: Rules, secret: Code, clues: Vec<Clue>) -> Self {
        Self {
            rules,
            secret,
            steps: Reasoner::new(rules, &clues).collect(),
            clues,
        }
    }
}

/// Rows from which steps up to `level` reach `secret`, unless the rules make those too hard to find.
fn counted_out(rules: Rules, secret: Code, level: Level, rng: &mut impl Rng) -> Option<Vec<Clue>> {
    let (mut clues, mut reasoner) = (Vec::new(), Reasoner::new(rules, &[]).up_to(level));
    for _ in 0..300 {
        let clue = Clue::of(secret, guess(rules, &clues, rng));
        let mut further = reasoner.clone().told(clue);
        if clue.guess != secret && further.next().is_some() {
            clues.push(clue);
            if further.solve().is_some() {
                return Some(thinned(clues, |clues| {
                    Reasoner::new(rules, clues).up_to(level).solve().is_some()
                }));
            }
            reasoner = further;
        }
    }
    None
}

/// Rows that no other code fits, none of them needless.
fn singled_out(rules: Rules, secret: Code, rng: &mut impl Rng) -> Vec<Clue> {
    let others: Vec<Code> = rules
        .codes()
        .into_iter()
        .filter(|&code| code != secret)
        .collect();
    let (mut clues, mut rivals) = (Vec::new(), others.clone());
    while !rivals.is_empty() {
        let (clue, before) = (Clue::of(secret, guess(rules, &clues, rng)), rivals.len());
        rivals.retain(|&rival| clue.guess == secret || clue.fits(rival));
        clues.extend((rivals.len() < before).then_some(clue));
    }
    thinned(clues, |clues| {
        others
            .iter()
            .all(|&other| clues.iter().any(|clue| !clue.fits(other)))
    })
}

/// Now and then an earlier guess with one digit changed, since that invites comparing.
fn guess(rules: Rules, clues: &[Clue], rng: &mut impl Rng) -> Code {
    let variant = clues
        .choose(rng)
        .filter(|_| rng.random_ratio(1, 4))
        .and_then(|clue| {
            let mut digits = clue.guess.digits().to_vec();
            digits[rng.random_range(0..rules.length())] = rng.random_range(rules.digits());
            rules.code(&digits).ok()
        });
    variant.unwrap_or_else(|| rules.random_code(rng))
}

/// Drops each row that the others `will_do` without.
fn thinned(mut clues: Vec<Clue>, will_do: impl Fn(&[Clue]) -> bool) -> Vec<Clue> {
    for index in (0..clues.len()).rev() {
        let clue = clues.remove(index);
        if !will_do(&clues) {
            clues.insert(index, clue);
        }
    }
    clues
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::StdRng};

    use super::*;
    use crate::{game::testing::all_rules, solver::Position};

    fn secrets(rules: Rules, clues: &[Clue]) -> Vec<Code> {
        Position::new(rules, clues).unwrap().candidates().to_vec()
    }

    #[test]
    fn a_classic_puzzle_has_one_answer_and_the_level_asked_for() {
        let (rules, mut rng) = (Rules::CLASSIC, StdRng::seed_from_u64(1));
        for level in Level::ALL.repeat(40) {
            let puzzle = Puzzle::new(rules, level, &mut rng);
            assert_eq!(
                (secrets(rules, &puzzle.clues), puzzle.level()),
                (vec![puzzle.secret], level)
            );
            assert!((3..=5).contains(&puzzle.clues.len()), "{puzzle:?}");
            for easier in Level::ALL.into_iter().filter(|&easier| easier < level) {
                assert_eq!(
                    Reasoner::new(rules, &puzzle.clues).up_to(easier).solve(),
                    None
                );
            }
            for row in (0..puzzle.clues.len()).filter(|_| level == Level::Hard) {
                assert!(
                    secrets(
                        rules,
                        &[&puzzle.clues[..row], &puzzle.clues[row + 1..]].concat()
                    )
                    .len()
                        > 1
                );
            }
        }
    }

    #[test]
    fn all_rules_have_puzzles_that_do_not_print_their_answer() {
        let mut rng = StdRng::seed_from_u64(2);
        let some = all_rules()
            .into_iter()
            .filter(|rules| rules.code_count() < 20_000)
            .step_by(7);
        for (rules, level) in some.zip(Level::ALL.into_iter().cycle()) {
            let puzzle = Puzzle::new(rules, level, &mut rng);
            assert_eq!(secrets(rules, &puzzle.clues), [puzzle.secret]);
            assert!(
                puzzle.clues.iter().all(|clue| clue.guess != puzzle.secret),
                "{puzzle:?}"
            );
            assert!(
                level == Level::Hard || puzzle.level() < Level::Hard,
                "{puzzle:?}"
            );
        }
    }
}
