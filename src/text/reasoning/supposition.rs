//! Words for a step that supposes the opposite of its fact, and finds that it cannot be.

use std::collections::BTreeSet;

use crate::{
    game::Fact,
    solver::{Argument, Clash, Earning, Step},
    text::{language::Language, notation::Notation},
};

impl Language {
    /// Tells how the opposite of the step's first fact leads through `links` to `clash`.
    pub(super) fn supposition(
        self,
        notation: Notation,
        step: &Step,
        links: &[Step],
        clash: Option<&Clash>,
    ) -> String {
        let opposite = self.supposing(step.facts[0].denied());
        let failure = match clash {
            Some(clash) => self.clash(notation, clash),
            None => self.untold_clash(&step.rows),
        };
        if links.is_empty() {
            return self.suppose(opposite, failure);
        }
        // Neighbouring links that name no row are told as one.
        let runs = links.chunk_by(|one, next| one.rows.is_empty() && next.rows.is_empty());
        let clauses: Vec<String> = runs.map(|run| self.run_of_links(run)).collect();
        self.suppose_then(opposite, clauses.join(self.next_link()), failure)
    }

    /// States `fact` as something that is only supposed.
    fn supposing(self, fact: Fact) -> String {
        match fact.place {
            None if fact.is => self.if_in(fact.digit),
            None => self.if_out(fact.digit),
            Some(place) if fact.is => self.if_at(fact.digit, place + 1),
            Some(place) => self.if_not_at(fact.digit, place + 1),
        }
    }

    /// Tells in one clause what a run of one or more links would show.
    fn run_of_links(self, run: &[Step]) -> String {
        let facts: Vec<Fact> = run.iter().flat_map(|link| &link.facts).copied().collect();
        let facts = self.facts(&facts);
        let first = &run[0];
        match (first.rows.as_slice(), &first.argument) {
            ([], _) => self.link_follows(facts),
            ([row], Argument::Between { left, .. }) => {
                self.link_others(self.number(*left), row, facts)
            }
            (rows, _) => self.link_rows(rows.len(), self.numbered(rows), facts),
        }
    }

    /// Says what would go wrong.
    fn clash(self, notation: Notation, clash: &Clash) -> String {
        match clash {
            Clash::TooMany(row, earning, digits) => {
                self.clash_many(self.all_of(digits), self.earning(notation, *earning), row)
            }
            Clash::TooFew(row, earning, digits) if digits.is_empty() => {
                self.clash_none(self.earning(notation, *earning), row)
            }
            Clash::TooFew(row, earning, digits) => {
                let distinct: BTreeSet<&u8> = digits.iter().collect();
                self.clash_few(self.all_of(distinct), self.earning(notation, *earning), row)
            }
            Clash::Length { too_many: true } => self.clash_long().into(),
            Clash::Length { too_many: false } => self.clash_short().into(),
            Clash::NoDigit(place) => self.clash_no_digit(place + 1),
            Clash::NoPlace(digit) => self.clash_no_place(digit),
        }
    }

    /// Says only which rows could not hold, for a clash that would take too long to tell.
    fn untold_clash(self, rows: &[usize]) -> String {
        match rows {
            [] => self.clash_notes().into(),
            [row] => self.clash_row(row),
            [_, _] => self.clash_both(self.numbered(rows)),
            _ => self.clash_all(self.numbered(rows)),
        }
    }

    /// Names what a digit would earn.
    fn earning(self, notation: Notation, earning: Earning) -> String {
        let [bull, cow] = notation.names(self);
        match earning {
            Earning::Bull => bull.into(),
            Earning::Cow => cow.into(),
            Earning::Either => self.either(bull, cow),
        }
    }
}
