//! The reasoner's steps, in one or two sentences each.

use std::collections::BTreeSet;

use super::{Language, Notation};
use crate::{
    game::Fact,
    solver::{Argument, Clash, Earning, Level, Step},
};

impl Language {
    pub fn step(self, notation: Notation, step: &Step) -> String {
        let (seen, facts) = (self.argument(notation, step), self.facts(&step.facts));
        match step.argument {
            Argument::HereOrNowhere(_) => {
                let mut digits: Vec<u8> = step.facts.iter().map(|fact| fact.digit).collect();
                digits.dedup();
                self.step_plain(
                    seen,
                    self.fact_here_or_nowhere(digits.len(), self.all_of(digits)),
                )
            }
            _ if step.given.is_empty() => self.step_plain(seen, facts),
            Argument::Suppose { .. } => self.step_supposed(seen, self.facts(&step.given), facts),
            _ => self.step_given(seen, self.facts(&step.given), facts),
        }
    }

    /// Such as "5 and 3 are in, and 4 is out".
    pub fn facts(self, facts: &[Fact]) -> String {
        let digits = |is: bool| {
            let set = (0..10).filter(|&digit| {
                facts.contains(&Fact {
                    digit,
                    place: None,
                    is,
                })
            });
            Some(set.collect::<Vec<u8>>()).filter(|digits| !digits.is_empty())
        };
        let places = |is: bool| {
            facts
                .iter()
                .filter(move |fact| fact.is == is)
                .filter_map(|fact| Some((fact.digit, fact.place?)))
        };
        let closed: Vec<_> = places(false).collect();
        // In "place 1, 2 is not", the numbers would run together.
        let not_at = |&(digit, place): &(u8, usize)| match closed.len() {
            1 => self.fact_not_at(digit, place + 1),
            _ => self.fact_not_nth(digit, self.ordinal(place)),
        };
        let clauses: Vec<String> = (digits(true)
            .map(|digits| self.fact_in(digits.len(), self.all_of(digits)))
            .into_iter())
        .chain(places(true).map(|(digit, place)| self.fact_at(digit, place + 1)))
        .chain(digits(false).map(|digits| self.fact_out(digits.len(), self.all_of(digits))))
        .chain(closed.iter().map(not_at))
        .collect();
        joined(clauses, self.comma(), self.last_clause())
    }

    pub fn level(self, level: Level) -> &'static str {
        match level {
            Level::Easy => self.level_easy(),
            Level::Medium => self.level_medium(),
            Level::Hard => self.level_hard(),
        }
    }

    /// Such as "1, 2 and 3".
    fn all_of(self, items: impl IntoIterator<Item = impl ToString>) -> String {
        joined(
            items.into_iter().map(|item| item.to_string()).collect(),
            self.list_comma(),
            self.last_item(),
        )
    }

    /// The same for rows and places, which Chinese lists more tightly.
    fn numbered(self, numbers: impl IntoIterator<Item = impl ToString>) -> String {
        joined(
            numbers
                .into_iter()
                .map(|number| number.to_string())
                .collect(),
            self.list_comma(),
            self.last_number(),
        )
    }

    /// In words, so that a count is not taken for a digit.
    fn number(self, count: usize) -> &'static str {
        self.numbers().split(' ').nth(count).unwrap_or_default()
    }

    fn ordinal(self, place: usize) -> &'static str {
        self.ordinals().split(',').nth(place).unwrap_or_default()
    }

    fn argument(self, notation: Notation, step: &Step) -> String {
        let (rows, show, number) = (
            self.numbered(&step.rows),
            |&score| notation.show(self, score),
            |&count| self.number(count),
        );
        let (old, new) = (
            step.rows.first().unwrap_or(&0),
            step.rows.last().unwrap_or(&0),
        );
        let by = |change: &isize| self.number(change.unsigned_abs());
        match &step.argument {
            Argument::AllFound(length) => self.seen_all_found(number(length)),
            Argument::NoSpares(length) => self.seen_no_spares(number(length)),
            Argument::LastDigit(place) => self.seen_last_digit(place + 1),
            Argument::LastPlace(digit) => self.seen_last_place(digit),
            Argument::NoPlace(digit) => self.seen_no_place(digit),
            Argument::AllOrNone(score) => self.seen_score(rows, show(score)),
            Argument::RightDigits(score) => self.seen_right_digits(
                rows,
                show(score),
                self.number((score.bulls() + score.cows()).into()),
            ),
            Argument::Needed(score) => self.seen_needed(
                step.facts.len(),
                rows,
                show(score),
                self.all_of(step.facts.iter().map(|fact| fact.digit)),
            ),
            Argument::RightPlaces(score) if score.bulls() == 0 => {
                self.seen_no_bulls(rows, show(score))
            }
            Argument::RightPlaces(score) => {
                self.seen_bulls(rows, show(score), self.number(score.bulls().into()))
            }
            Argument::NoCows(score) | Argument::HereOrNowhere(score) => {
                self.seen_no_cows(rows, show(score))
            }
            Argument::Between {
                held,
                share,
                left,
                rest,
            } => {
                let once = if share.is_empty() {
                    String::new()
                } else {
                    self.counted_once(self.all_of(share))
                };
                match left {
                    _ if step.rows.len() == 1 => {
                        self.seen_others(rows, number(held), number(left), self.all_of(rest))
                    }
                    0 => self.seen_all_between(rows, number(held), once),
                    _ => {
                        self.seen_between(rows, number(held), once, number(left), self.all_of(rest))
                    }
                }
            }
            Argument::AtMost { held, left, rest } => {
                self.seen_at_most(rows, number(held), number(left), self.all_of(rest))
            }
            Argument::Overlap {
                counted,
                excess,
                share,
            } => self.seen_overlap(rows, number(counted), number(excess), self.all_of(share)),
            Argument::Within {
                left,
                rest,
                last,
                held,
            } => {
                let pair = self.numbered(step.rows.iter().filter(|&row| row != last));
                self.seen_within(pair, number(left), self.all_of(rest), last, number(held))
            }
            Argument::Swap {
                dropped,
                added,
                change,
            } => {
                let compared = match change {
                    0 => self.holds_as_many(old),
                    1.. => self.holds_more(by(change), old),
                    _ => self.holds_fewer(by(change), old),
                };
                self.seen_swap(new, self.all_of(dropped), self.all_of(added), compared)
            }
            Argument::Change { places, change } => {
                let bull = notation.names(self)[0];
                let compared = match change {
                    0 => self.count_stays(bull),
                    1.. => self.count_rises(by(change), bull),
                    _ => self.count_falls(by(change), bull),
                };
                let named = self.numbered(places.iter().map(|place| place + 1));
                self.seen_change(places.len(), new, named, old, compared)
            }
            Argument::Suppose { links, clash } => {
                self.supposition(notation, step, links, clash.as_ref())
            }
        }
    }

    fn supposition(
        self,
        notation: Notation,
        step: &Step,
        links: &[Step],
        clash: Option<&Clash>,
    ) -> String {
        let opposite = match step.facts[0] {
            Fact {
                digit,
                place: None,
                is: false,
            } => self.if_in(digit),
            Fact {
                digit,
                place: None,
                is: true,
            } => self.if_out(digit),
            Fact {
                digit,
                place: Some(place),
                is: false,
            } => self.if_at(digit, place + 1),
            Fact {
                digit,
                place: Some(place),
                is: true,
            } => self.if_not_at(digit, place + 1),
        };
        let [bull, cow] = notation.names(self);
        let earned = |earning: &Earning| match earning {
            Earning::Bull => bull.into(),
            Earning::Cow => cow.into(),
            Earning::Either => self.either(bull, cow),
        };
        let failure = match clash {
            Some(Clash::TooMany(row, earning, digits)) => {
                self.clash_many(self.all_of(digits), earned(earning), row)
            }
            Some(Clash::TooFew(row, earning, digits)) if digits.is_empty() => {
                self.clash_none(earned(earning), row)
            }
            Some(Clash::TooFew(row, earning, digits)) => self.clash_few(
                self.all_of(BTreeSet::from_iter(digits)),
                earned(earning),
                row,
            ),
            Some(Clash::Length { too_many: true }) => self.clash_long().into(),
            Some(Clash::Length { too_many: false }) => self.clash_short().into(),
            Some(Clash::NoDigit(place)) => self.clash_no_digit(place + 1),
            Some(Clash::NoPlace(digit)) => self.clash_no_place(digit),
            None => match step.rows.len() {
                0 => self.clash_notes().into(),
                1 => self.clash_row(step.rows[0]),
                2 => self.clash_both(self.numbered(&step.rows)),
                _ => self.clash_all(self.numbered(&step.rows)),
            },
        };
        let link = |run: &[Step]| {
            let (link, facts) = (
                &run[0],
                self.facts(
                    &run.iter()
                        .flat_map(|link| link.facts.clone())
                        .collect::<Vec<_>>(),
                ),
            );
            match (link.rows.len(), &link.argument) {
                (0, _) => self.link_follows(facts),
                (1, Argument::Between { left, .. }) => {
                    self.link_others(self.number(*left), link.rows[0], facts)
                }
                (rows, _) => self.link_rows(rows, self.numbered(&link.rows), facts),
            }
        };
        let runs = links.chunk_by(|one, next| one.rows.is_empty() && next.rows.is_empty());
        match links {
            [] => self.suppose(opposite, failure),
            _ => self.suppose_then(
                opposite,
                runs.map(link).collect::<Vec<_>>().join(self.next_link()),
                failure,
            ),
        }
    }
}

fn joined(mut items: Vec<String>, comma: &str, and: &str) -> String {
    let last = items.pop().unwrap_or_default();
    if items.is_empty() {
        last
    } else {
        format!("{}{and}{last}", items.join(comma))
    }
}
