//! `bullcow score --pairs`: secrets and guesses with which to test a scorer.

use std::collections::BTreeSet;

use rand::{RngExt, SeedableRng, rngs::StdRng};

use super::{
    context::Context,
    failure::Failure,
    output::{print, tell},
};
use crate::game::{Code, Rules, Score};

const MOST_PAIRS: usize = 10_000;

/// So many secrets, each against all guesses, show every score that the rules allow.
const SECRETS_TRIED: usize = 50;

pub fn run(context: Context, count: usize) -> Result<(), Failure> {
    if count > MOST_PAIRS {
        return Err(Failure::Refused(context.lang.pairs_too_many(MOST_PAIRS)));
    }
    let mut dealer = Dealer::new(context.config.rules);
    if count < dealer.scores.len() {
        tell(context.lang.pairs_too_few(dealer.scores.len()));
    }
    for index in 0..count {
        let (secret, guess) = dealer.pair(index);
        print(format!("{secret} {guess}"))?;
    }
    Ok(())
}

struct Dealer {
    codes: Vec<Code>,
    scores: Vec<Score>,
    /// The kinds of code that scorers get wrong, as far as the rules have them, and then all codes.
    kinds: Vec<Vec<Code>>,
    rng: StdRng,
}

impl Dealer {
    fn new(rules: Rules) -> Self {
        // With a fixed seed, a whole class gets the same pairs.
        let mut rng = StdRng::seed_from_u64(0);
        let codes = rules.codes();
        let mut scores = BTreeSet::new();
        for _ in 0..SECRETS_TRIED {
            let secret = rules.random_code(&mut rng);
            scores.extend(codes.iter().map(|&guess| Score::of(secret, guess)));
        }
        let mut with_leading_zero = codes.clone();
        with_leading_zero.retain(|code| code.digits()[0] == 0);
        let mut with_repeats = codes.clone();
        with_repeats.retain(|code| (code.digit_set().count_ones() as usize) < rules.length());
        let mut kinds = vec![with_leading_zero, with_repeats, codes.clone()];
        kinds.retain(|kind| !kind.is_empty());
        Self {
            codes,
            scores: scores.into_iter().collect(),
            kinds,
            rng,
        }
    }

    /// Deals the pair with this index. The scores take turns, and so do the kinds of code.
    fn pair(&mut self, index: usize) -> (Code, Code) {
        let score = self.scores[index % self.scores.len()];
        let mut turn = index / 2;
        loop {
            let kind = &self.kinds[turn % self.kinds.len()];
            let code = kind[self.rng.random_range(..kind.len())];
            let (before, after) = self
                .codes
                .split_at(self.rng.random_range(..self.codes.len()));
            let mut others = after.iter().chain(before);
            // A score is the same both ways round, so the code of that kind is the secret and the guess by turns.
            match others.find(|&&other| Score::of(code, other) == score) {
                Some(&other) if index.is_multiple_of(2) => return (code, other),
                Some(&other) => return (other, code),
                None => turn += 1,
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::all_rules;

    #[test]
    fn the_first_pairs_have_every_score_that_any_pair_has() {
        for rules in all_rules()
            .into_iter()
            .filter(|rules| rules.code_count() <= 1500)
        {
            let mut dealer = Dealer::new(rules);
            let mut possible = BTreeSet::new();
            for &secret in &dealer.codes {
                possible.extend(dealer.codes.iter().map(|&guess| Score::of(secret, guess)));
            }
            let pairs = (0..possible.len()).map(|index| dealer.pair(index));
            let dealt = BTreeSet::from_iter(pairs.map(|(secret, guess)| Score::of(secret, guess)));
            assert_eq!(dealt, possible, "{rules:?}");
        }
    }
}
