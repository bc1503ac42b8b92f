//! The daily secret. Every copy of the game must agree on it, so this mapping must never change.

use super::{Limit, Round, Rules, mix};

impl Round {
    /// The classic round that everyone gets on this date.
    pub fn daily(year: i16, month: i8, day: i8) -> Self {
        let date = i64::from(year) * 10_000 + i64::from(month) * 100 + i64::from(day);
        let codes = Rules::CLASSIC.codes();
        let secret = codes[(mix(date.cast_unsigned()) % codes.len() as u64) as usize];
        Self::unchecked(Rules::CLASSIC, Limit::CLASSIC, secret)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn released_daily_secrets_never_change() {
        let dates = [(2026, 12, 25), (2026, 12, 26), (2028, 2, 29), (2100, 1, 1)];
        assert_eq!(
            dates.map(|(year, month, day)| Round::daily(year, month, day).secret().to_string()),
            ["0258", "4203", "0574", "8246"]
        );
    }

    #[test]
    fn a_year_has_few_repeats() {
        let days = (1..=12)
            .flat_map(|month| (1..=28).map(move |day| Round::daily(2027, month, day).secret()));
        assert!(days.collect::<HashSet<_>>().len() > 315);
    }
}
