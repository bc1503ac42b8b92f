//! The computer's side of a duel. It is given its clues, and never the secret.

use rand::{Rng, seq::IndexedRandom};

use super::{BestGuess, Budget, Position};
use crate::game::{Clue, Code, Rules};

/// How many of its latest clues `Easy` keeps in mind.
const MEMORY: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    /// Any code that fits the latest clues.
    Easy,
    /// Any code that fits them all.
    Fair,
    Perfect,
}

impl Skill {
    /// A guess that has not been played. `None` if no secret fits the clues.
    pub fn guess(
        self,
        rules: Rules,
        clues: &[Clue],
        tries: Option<usize>,
        rng: &mut impl Rng,
        budget: &Budget,
    ) -> Option<Code> {
        let forgotten = if self == Self::Easy {
            clues.len().saturating_sub(MEMORY)
        } else {
            0
        };
        let position = Position::new(rules, &clues[forgotten..]).ok()?;
        // A fixed opening would let a player pick the secrets that take longest.
        if self == Self::Perfect && !position.all_guesses_are_alike() {
            return Some(BestGuess::new(&position, tries, budget).guess);
        }
        let mut fresh = position.candidates().to_vec();
        fresh.retain(|&code| clues[..forgotten].iter().all(|clue| clue.guess != code));
        fresh.choose(rng).copied()
    }
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::StdRng};

    use super::*;
    use crate::game::{Limit, Round};

    /// The figures in `docs/solver.md` are what this prints.
    #[test]
    fn each_skill_takes_its_documented_mean() {
        let mut rng = StdRng::seed_from_u64(1);
        for (skill, documented) in [
            (Skill::Easy, 7.45),
            (Skill::Fair, 5.5),
            (Skill::Perfect, 5.2),
        ] {
            let mut play = || {
                let mut round = Round::new(
                    Rules::CLASSIC,
                    Limit::UNLIMITED,
                    Rules::CLASSIC.random_code(&mut rng),
                )
                .unwrap();
                while round.outcome().is_none() {
                    let guess = skill.guess(
                        Rules::CLASSIC,
                        round.clues(),
                        None,
                        &mut rng,
                        &Budget::unlimited(),
                    );
                    round.guess(guess.unwrap()).unwrap();
                }
                round.clues().len()
            };
            let mean = (0..2000).map(|_| play()).sum::<usize>() as f64 / 2000.0;
            println!("{skill:?}: {mean:.2}");
            assert!((mean - documented).abs() < 0.1, "{skill:?}: {mean}");
        }
    }
}
