//! Shorthands and generators for the tests of every module.

use std::ops::RangeInclusive;

use proptest::{prelude::*, sample::select, test_runner::RngSeed};
use rand::{SeedableRng, rngs::StdRng};

use super::{Code, Rules};

pub fn rules(length: usize, digits: RangeInclusive<u8>, repeats: bool) -> Rules {
    Rules::new(length, digits, repeats).unwrap()
}

pub fn code(text: &str) -> Code {
    rules(text.len(), 0..=9, true).parse(text).unwrap()
}

/// Every rule set that config.toml allows.
pub fn all_rules() -> Vec<Rules> {
    let ranges = (0..10).flat_map(|low| (low..10).map(move |high| low..=high));
    let mut all: Vec<Rules> = ranges
        .flat_map(|digits| Rules::LENGTHS.map(move |length| (length, digits.clone())))
        .flat_map(|(length, digits)| {
            [false, true].map(|repeats| Rules::new(length, digits.clone(), repeats))
        })
        .flatten()
        .flat_map(|rules| [rules, rules.with_leading_zero(false)])
        .collect();
    all.dedup();
    all
}

pub fn rules_and_codes<const N: usize>() -> impl Strategy<Value = (Rules, [Code; N])> {
    (select(all_rules()), any::<u64>()).prop_map(|(rules, seed)| {
        let mut rng = StdRng::seed_from_u64(seed);
        (rules, std::array::from_fn(|_| rules.random_code(&mut rng)))
    })
}

/// `PROPTEST_CASES` asks for a longer run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}
