//! A sentence or two for each technique.

use super::numbers::joined;
use crate::{
    game::{Notes, Score},
    solver::{Digits, Group, GroupSource, Step, Tally, Technique},
    text::{language::Language, notation::Notation},
};

/// More marks about places than this are not listed.
const MOST_LISTED: usize = 2;

impl Language {
    /// Tells one step. Of a trial, it tells only what is tried and what comes of that.
    pub fn step(self, notation: Notation, step: &Step) -> String {
        let row = step.rows.first().copied().unwrap_or_default();
        let rows = self.numbered(&step.rows);
        let facts = self.facts(step.facts);
        let [bull, cow] = notation.names(self);
        match &step.technique {
            Technique::NothingScored => self.nothing_scored(row, facts),
            &Technique::RowIsFull(found) => self.row_is_full(
                found.len(),
                row,
                self.right(found.len()),
                self.digits(found),
                facts,
            ),
            &Technique::RowNeedsTheRest(right) => match Digits::marked_in(step.given) {
                out if out.is_empty() => self.row_is_all_right(row, self.right(right), facts),
                out => self.row_needs_the_rest(
                    out.len(),
                    row,
                    self.right(right),
                    self.digits(out),
                    facts,
                ),
            },
            &Technique::NoBullLeft(score, bulls) => self.without_bull(notation, step, score, bulls),
            &Technique::NoCowLeft(score, cows) => {
                let staying = Digits::marked_in(step.facts);
                if cows.is_empty() {
                    return self.no_cow(staying.len(), self.digits(staying), row, cow, facts);
                }
                let cows = self.cows_named(notation, row, score, cows);
                self.others_stay(staying.len(), cows, self.digits(staying), facts)
            }
            &Technique::CannotStay {
                score,
                cows,
                digit,
                place,
                because,
            } => {
                let cows = self.cows_named(notation, row, score, cows);
                self.cannot_stay(cows, digit, self.ordinal(place), self.facts(because.into()))
            }
            &Technique::BullMustBe {
                score,
                able,
                displaced,
            } => {
                let [bulls, _] = notation.parts(self, score);
                match self.placed_digits(step.given) {
                    // Under repeats, a digit can be displaced in one place and stay in another.
                    Some(placed) if (displaced & able).is_empty() => self.bull_must_be_beside(
                        row,
                        bulls,
                        placed,
                        self.digits(displaced),
                        self.digits(able),
                        facts,
                    ),
                    _ => self.bull_must_be(able.len(), row, bulls, self.digits(able), facts),
                }
            }
            &Technique::CowMustBe(score, able) => {
                let [_, cows] = notation.parts(self, score);
                self.cow_must_be(able.len(), row, cows, self.digits(able))
            }

            &Technique::AllFound(found) => {
                self.all_found(self.digits(found), self.number(found.len()), facts)
            }
            &Technique::OnlyTheseLeft(left) => self.only_these_left(self.digits(left), facts),
            &Technique::OnePlaceLeft(digit) => self.last_place(digit, step.given, facts),
            &Technique::OneDigitLeft(place) => self.one_digit_left(self.ordinal(place), facts),
            Technique::NoPlaceLeft(digit) => self.no_place_left(digit),

            &Technique::TwoStories {
                digit,
                place,
                no_bull,
                no_cow,
            } => self.two_stories(digit, self.ordinal(place), no_bull, no_cow, bull, cow),
            Technique::TwoPlaces(digit) => self.two_places(rows, cow, digit),
            &Technique::Swap {
                better,
                worse,
                added,
                dropped,
            } => {
                let more = self.number(added.len());
                self.swap(
                    better,
                    worse,
                    self.digits(added),
                    self.digits(dropped),
                    more,
                    facts,
                )
            }
            &Technique::Gain {
                better,
                worse,
                more,
            } => self.gain(
                better,
                worse,
                self.number(more.len()),
                self.digits(more),
                facts,
            ),
            &Technique::Overlap {
                sum,
                beside,
                length,
            } => {
                let finding = self.and_those(self.rows_find(sum, rows, self.number(sum)), beside);
                let shared = self.number(sum + beside.len() - length);
                self.overlap(finding, self.number(length), shared, facts)
            }
            &Technique::NoOverlap(length) => self.no_overlap(rows, self.number(length), facts),
            &Technique::RestAreOut(tally) => {
                let finding = self.and_those(self.finding(&step.rows, tally), tally.beside);
                self.rest_are_out(finding, self.number(tally.length), facts)
            }
            &Technique::RestAreIn(tally, left) => {
                let finding = self.finding(&step.rows, tally);
                let outside = if step.rows.len() == 1 {
                    self.outside_row()
                } else {
                    self.outside_rows()
                };
                let missing = self.number(left.len());
                self.rest_are_in(left.len(), finding, missing, outside, self.digits(left))
            }

            Technique::Group(group) => self.group(group),
            Technique::GroupInRow { group, row, needed } => {
                let number = self.number(group.count);
                let digits = self.digits(group.digits);
                if *needed == group.count {
                    self.group_fills_row(group.count, number, digits, row, facts)
                } else {
                    self.group_is_not_enough(row, self.number(*needed), digits, number, facts)
                }
            }
            Technique::RowInGroup { group, row, needed } => {
                let number = self.number(group.count);
                let digits = self.digits(group.digits);
                let own = self.digits(group.digits - Digits::marked_in(step.facts));
                if *needed == group.count {
                    self.row_takes_group(group.count, number, digits, row, own, facts)
                } else {
                    self.row_leaves_group(number, digits, row, self.number(*needed), own, facts)
                }
            }

            Technique::Trial(trial) => {
                let supposed = self.facts(trial.supposed.into());
                match trial.clash.row {
                    Some(row) => self.trial_breaks_row(supposed, row, facts),
                    None => self.trial_breaks_rules(supposed, facts),
                }
            }
            Technique::Check if step.rows.is_empty() => self.check_notes(facts),
            Technique::Check => self.check_all(step.rows.len(), rows, facts),
        }
    }

    pub(super) fn digits(self, digits: Digits) -> String {
        self.all_of(digits.iter())
    }

    /// Writes "two right digits".
    pub(super) fn right(self, count: usize) -> String {
        self.right_digits(count, self.number(count))
    }

    fn without_bull(self, notation: Notation, step: &Step, score: Score, found: Digits) -> String {
        let row = self.numbered(&step.rows);
        let [bull, _] = notation.names(self);
        let [bulls, _] = notation.parts(self, score);
        let facts = self.facts(step.facts);
        match (found.len(), step.facts.len() > MOST_LISTED) {
            (0, false) => self.no_bull(row, bull, facts),
            (0, true) => self.no_bull_anywhere(row, bull),
            (count, false) => self.no_bull_left(count, row, bulls, self.digits(found), facts),
            (count, true) => self.no_bull_left(
                count,
                row,
                bulls,
                self.digits(found),
                self.its_others_move(),
            ),
        }
    }

    fn cows_named(self, notation: Notation, row: usize, score: Score, found: Digits) -> String {
        if found.is_empty() {
            let [_, cow] = notation.names(self);
            return self.has_no_cow(row, cow);
        }
        let [_, cows] = notation.parts(self, score);
        self.cows_taken(found.len(), row, cows, self.digits(found))
    }

    /// States the places that are `given` as taken, if there are a few, since they are easy to overlook.
    pub(super) fn placed_digits(self, given: Notes) -> Option<String> {
        let placed: Notes = given
            .iter()
            .filter(|fact| fact.is && fact.place.is_some())
            .collect();
        (1..=MOST_LISTED)
            .contains(&placed.len())
            .then(|| self.facts(placed))
    }

    /// Says why the `given` marks leave `digit` one place.
    fn last_place(self, digit: u8, given: Notes, facts: String) -> String {
        let mut barred = Vec::new();
        let mut taken = Vec::new();
        for fact in given.iter() {
            match fact.place {
                Some(place) if fact.is => taken.push(self.ordinal(place).to_owned()),
                Some(place) => barred.push(place),
                None => {}
            }
        }
        if barred.is_empty() {
            return self.one_place_free(digit, facts);
        }
        let barred = self.any_place(barred);
        if taken.is_empty() {
            return self.one_place_open(digit, barred, facts);
        }
        let places = joined(&taken, self.list_comma(), self.last_number());
        self.one_place_left(taken.len(), digit, barred, places, facts)
    }

    /// Writes "Rows 1 and 2 find three digits".
    fn finding(self, rows: &[usize], tally: Tally) -> String {
        let sum = tally.found + tally.shared.len();
        let finding = match rows {
            [row] => self.row_finds(sum, row, self.number(sum)),
            _ => self.rows_find(sum, self.numbered(rows), self.number(sum)),
        };
        if tally.shared.is_empty() {
            return finding;
        }
        self.counting_once(finding, self.number(tally.found), self.digits(tally.shared))
    }

    /// Adds the digits that are in `beside` the rows to a `finding`.
    fn and_those(self, finding: String, beside: Digits) -> String {
        if beside.is_empty() {
            return finding;
        }
        self.and_beside(beside.len(), finding, self.digits(beside))
    }

    fn group(self, group: &Group) -> String {
        let row = self.numbered(&group.rows);
        let exactly = self.exactly(
            group.count,
            self.number(group.count),
            self.digits(group.digits),
        );
        match group.source {
            GroupSource::Row(right) if group.given.is_empty() => {
                self.group_of_row(row, self.right(right), exactly)
            }
            GroupSource::Row(right) => {
                self.group_of_rest_of_row(row, self.right(right), self.facts(group.given), exactly)
            }
            GroupSource::Beside(tally) => {
                let finding = self.and_those(self.finding(&group.rows, tally), tally.beside);
                self.group_beside(finding, exactly)
            }
        }
    }
}
