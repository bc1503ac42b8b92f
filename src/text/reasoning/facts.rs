//! Words for facts about digits and places.

use std::collections::BTreeMap;

use super::numbers::joined;
use crate::{game::Notes, text::language::Language};

impl Language {
    /// States `facts`, those of one kind in one clause, as in "3 and 5 are in, and 4 is out".
    pub fn facts(self, facts: Notes) -> String {
        let mut digits_in = Vec::new();
        let mut digits_out = Vec::new();
        let mut placed = Vec::new();
        let mut closed = BTreeMap::<u8, Vec<usize>>::new();
        for fact in facts.iter() {
            match fact.place {
                None if fact.is => digits_in.push(fact.digit),
                None => digits_out.push(fact.digit),
                Some(place) if fact.is => {
                    placed.push(self.fact_at(fact.digit, self.ordinal(place)))
                }
                Some(place) => closed.entry(fact.digit).or_default().push(place),
            }
        }

        let mut clauses = Vec::new();
        if !digits_in.is_empty() {
            clauses.push(self.fact_in(digits_in.len(), self.all_of(&digits_in)));
        }
        if !digits_out.is_empty() {
            let digits = self.all_of(&digits_out);
            if digits_in.is_empty() {
                clauses.push(self.fact_out(digits_out.len(), digits));
            } else {
                clauses.push(self.fact_out_too(digits_out.len(), digits));
            }
        }
        clauses.extend(placed);
        for (digit, places) in closed {
            clauses.push(self.fact_not_at(places.len(), digit, self.any_place(places)));
        }
        // After a list of digits, a bare "and" would seem to go on with the list.
        let has_list = digits_in.len() > 1 || digits_out.len() > 1;
        let and = if has_list {
            self.last_clause()
        } else {
            self.last_short_clause()
        };
        joined(&clauses, self.comma(), and)
    }
}
