//! Shorthands and generators for the tests of every module.

use std::{array, ops::RangeInclusive};

use proptest::{
    arbitrary::any,
    sample::select,
    strategy::Strategy,
    test_runner::{Config, RngSeed},
};
use rand::{SeedableRng, rngs::StdRng};

use super::{code::Code, rules::Rules};

/// Makes rules from settings that are known to be good.
pub fn rules(length: usize, digits: RangeInclusive<u8>, repeats: bool) -> Rules {
    Rules::new(length, digits, repeats).unwrap()
}

/// Reads a code of any legal length, in which digits may repeat.
pub fn code(text: &str) -> Code {
    rules(text.len(), 0..=9, true).parse(text).unwrap()
}

/// Lists every rule set that config.toml allows.
pub fn all_rules() -> Vec<Rules> {
    let mut all = Vec::new();
    for lowest in 0..=9 {
        for highest in lowest..=9 {
            all.extend(rules_with_digits(lowest..=highest));
        }
    }
    all
}

/// Lists every rule set whose codes are made of `digits`.
fn rules_with_digits(digits: RangeInclusive<u8>) -> Vec<Rules> {
    let mut all = Vec::new();
    for length in Rules::LENGTHS {
        for repeats in [false, true] {
            let Ok(rules) = Rules::new(length, digits.clone(), repeats) else {
                continue;
            };
            all.push(rules);
            if digits.contains(&0) {
                all.push(rules.with_leading_zero(false));
            }
        }
    }
    all
}

/// Generates a rule set and `N` codes that it allows.
pub fn rules_and_codes<const N: usize>() -> impl Strategy<Value = (Rules, [Code; N])> {
    (select(all_rules()), any::<u64>()).prop_map(|(rules, seed)| {
        let mut rng = StdRng::seed_from_u64(seed);
        let codes = array::from_fn(|_| rules.random_code(&mut rng));
        (rules, codes)
    })
}

/// Makes a property test try the same `cases` every time. `PROPTEST_CASES` asks for a longer run.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}
