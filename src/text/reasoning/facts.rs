//! Words for facts about digits and places.

use std::collections::BTreeSet;

use super::numbers::joined;
use crate::{game::Fact, text::language::Language};

impl Language {
    /// States `facts` in one sentence, as in "3 and 5 are in, and 4 is out".
    pub fn facts(self, facts: &[Fact]) -> String {
        let mut digits_in = BTreeSet::new();
        let mut digits_out = BTreeSet::new();
        let mut at = Vec::new();
        let mut not_at = Vec::new();
        for fact in facts {
            match fact.place {
                None if fact.is => {
                    digits_in.insert(fact.digit);
                }
                None => {
                    digits_out.insert(fact.digit);
                }
                Some(place) if fact.is => at.push((fact.digit, place)),
                Some(place) => not_at.push((fact.digit, place)),
            }
        }

        let mut clauses = Vec::new();
        if !digits_in.is_empty() {
            clauses.push(self.fact_in(digits_in.len(), self.all_of(digits_in)));
        }
        for (digit, place) in at {
            clauses.push(self.fact_at(digit, place + 1));
        }
        if !digits_out.is_empty() {
            clauses.push(self.fact_out(digits_out.len(), self.all_of(digits_out)));
        }
        if let [(digit, place)] = not_at[..] {
            clauses.push(self.fact_not_at(digit, place + 1));
        } else {
            // In "place 1, 2 is not", the numbers would run together, so these places are words.
            for (digit, place) in not_at {
                clauses.push(self.fact_not_nth(digit, self.ordinal(place)));
            }
        }
        joined(&clauses, self.comma(), self.last_clause())
    }
}
