//! The daily secret. Every copy of the game must agree on it, so this mapping must never change.

use super::{limit::Limit, mix::mix, round::Round, rules::Rules};

impl Round {
    /// The classic round that everyone gets on this date.
    pub fn daily(year: i16, month: i8, day: i8) -> Self {
        // The date is written as one number, such as 20261225.
        let date = i64::from(year) * 10_000 + i64::from(month) * 100 + i64::from(day);
        let codes = Rules::CLASSIC.codes();
        let index = mix(date.cast_unsigned()) % codes.len() as u64;
        Self::unchecked(Rules::CLASSIC, Limit::CLASSIC, codes[index as usize])
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::game::testing::code;

    #[test]
    fn released_daily_secrets_never_change() {
        assert_eq!(Round::daily(2026, 12, 25).secret(), code("0258"));
        assert_eq!(Round::daily(2026, 12, 26).secret(), code("4203"));
        assert_eq!(Round::daily(2028, 2, 29).secret(), code("0574"));
        assert_eq!(Round::daily(2100, 1, 1).secret(), code("8246"));
    }

    #[test]
    fn a_year_has_few_repeats() {
        let mut secrets = HashSet::new();
        for month in 1..=12 {
            for day in 1..=28 {
                secrets.insert(Round::daily(2027, month, day).secret());
            }
        }
        // By chance alone, about 325 of the 336 would differ.
        assert!(secrets.len() > 315);
    }
}
