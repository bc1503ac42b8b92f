//! The inferences of last resort: suppose the opposite, and follow it until it fails.
//!
//! Where it does not fail by itself, it is split into two cases, and so on. Once every place has a
//! digit some row must fail, so every true fact can be proven in this way.

use std::cmp::Reverse;

use super::{
    direct::Row,
    inference::{Inference, Reason, closure, plainly, prune, worth},
    step::{Argument, Ending, Link, Refutation, rows_of},
    telling,
};
use crate::game::{Fact, Notes, Rules};

/// The route is offered so many suppositions, since the best by itself may not be on the shortest.
const MOST_OFFERED: usize = 4;

/// Cases are slow to find, so they are tried for only so many facts.
const MOST_SPLIT: usize = 12;

#[derive(Clone, Copy)]
pub struct Supposer<'a> {
    pub rules: Rules,
    pub rows: &'a [Row],
    pub direct: &'a [Inference],
}

/// What follows from a supposition without cases.
struct Trial<'a> {
    route: Vec<&'a Inference>,
    known: Notes,
    clash: Option<Link>,
}

/// A refutation, and the facts from outside it that it leans on.
struct Proof {
    refutation: Refutation,
    needs: Notes,
}

impl<'a> Supposer<'a> {
    /// Returns suppositions that add a `certain` fact to `known`, the most rewarding first. They
    /// lean only on what is `noted`.
    pub fn best(self, noted: Notes, known: Notes, certain: Notes) -> Vec<Inference> {
        let mut open = Vec::new();
        for fact in certain.without(known).iter() {
            let further = closure(self.rules, known.with([fact]), self.direct);
            open.push((fact, worth(further.without(known))));
        }
        open.sort_by_key(|&(_, gain)| Reverse(gain));

        let mut found = Vec::new();
        let mut most_splits = 0;
        while found.is_empty() && !open.is_empty() {
            for &(fact, gain) in &open {
                if let Some(proof) = self.refute(noted, fact.denied(), &mut most_splits.clone()) {
                    // One long supposition is worse than two of half the length.
                    let effort = proof.refutation.effort();
                    found.push((gain as f64 / (effort * effort) as f64, proof));
                }
            }
            open.truncate(MOST_SPLIT);
            most_splits = 2 * most_splits + 1;
        }
        found.sort_by(|(one, _), (other, _)| other.total_cmp(one));
        found.truncate(MOST_OFFERED);
        found
            .into_iter()
            .map(|(_, proof)| proof.into_inference())
            .collect()
    }

    /// Returns the shortest supposition without cases that adds a `certain` fact to `known`.
    pub fn shortest_plain(self, known: Notes, certain: Notes) -> Option<Inference> {
        let open = certain.without(known);
        let proofs = open
            .iter()
            .filter_map(|fact| self.refute(known, fact.denied(), &mut 0));
        proofs
            .min_by_key(|proof| proof.refutation.effort())
            .map(Proof::into_inference)
    }

    /// Shows that `supposed` cannot be, unless that takes more splits into cases than are left.
    fn refute(self, known: Notes, supposed: Fact, splits_left: &mut usize) -> Option<Proof> {
        let rules = self.rules;
        let start = known.with([supposed]).completed(rules);
        let mut trial = self.try_out(start);
        let (ending, goal) = match trial.clash {
            Some(clash) => {
                let given = clash.given;
                (Ending::Clash(clash), given)
            }
            None => {
                *splits_left = splits_left.checked_sub(1)?;
                let fact = self.best_split(trial.known)?;
                let one = self.refute(trial.known, fact, splits_left)?;
                let other = self.refute(trial.known, fact.denied(), splits_left)?;
                let cases = Box::new([one.refutation, other.refutation]);
                (Ending::Cases(cases), one.needs.and(other.needs))
            }
        };
        prune(rules, start, goal, &mut trial.route);
        let (links, needs) = telling::links(rules, start, goal, trial.route);
        Some(Proof {
            refutation: Refutation {
                supposed,
                links,
                ending,
            },
            needs: needs.common(known),
        })
    }

    /// Draws conclusions a layer at a time, so that the nearest clash is found first.
    fn try_out(self, start: Notes) -> Trial<'a> {
        let mut trial = Trial {
            route: Vec::new(),
            known: start,
            clash: None,
        };
        loop {
            let layer = trial.known;
            trial.clash = self.clash(layer);
            if trial.clash.is_some() {
                return trial;
            }
            for inference in self.direct {
                if !inference.news(layer).is_empty() && !inference.news(trial.known).is_empty() {
                    trial.known = inference.apply(self.rules, trial.known);
                    trial.route.push(inference);
                }
            }
            if trial.known == layer {
                return trial;
            }
        }
    }

    fn clash(self, known: Notes) -> Option<Link> {
        let counted = self
            .direct
            .iter()
            .find_map(|inference| inference.clash(known));
        counted.or_else(|| {
            self.rows
                .iter()
                .find_map(|&row| self.clash_of_repeats(row, known))
        })
    }

    /// A digit that a row repeats is right as often as the secret has it, which no count of claims
    /// can say.
    fn clash_of_repeats(self, row: Row, known: Notes) -> Option<Link> {
        if row.is_distinct() {
            return None;
        }
        let mut least = 0;
        let mut most = 0;
        let mut present = Notes::default();
        let mut absent = Notes::default();
        for has in row.digits.iter() {
            let guessed = row.places_of(has.into()).len();
            let places: Notes = (0..self.rules.length())
                .map(|place| Fact::at(has.digit, place))
                .collect();
            let placed = places.common(known);
            if guessed > 1 && placed.len() > 1 {
                least += guessed.min(placed.len());
                present = present.and(placed);
            } else if known.shows(has) {
                least += 1;
                present = present.with([has]);
            }
            let closed = places.denied().common(known);
            let room = places.len() - closed.len();
            most += guessed.min(room);
            if room < guessed {
                absent = absent.and(plainly(closed, known));
            }
        }
        let (argument, given) = if least > row.right() {
            (Argument::RightDigits(row.clue.score), present)
        } else if most < row.right() {
            (Argument::Needed(row.clue.score), absent)
        } else {
            return None;
        };
        Some(Reason::new(argument, vec![row.number]).link(given, Notes::default()))
    }

    /// Returns the open fact whose two cases come nearest to failing.
    fn best_split(self, known: Notes) -> Option<Fact> {
        /// A case that fails is worth more than any grid of notes.
        const FAILS: usize = 10_000;

        let promise = |fact: Fact| {
            let trial = self.try_out(known.with([fact]).completed(self.rules));
            match trial.clash {
                Some(_) => FAILS - trial.route.len(),
                None => worth(trial.known.without(known)),
            }
        };
        let mut open = Vec::new();
        for digit in self.rules.digits() {
            open.push(Fact::has(digit));
            open.extend((0..self.rules.length()).map(|place| Fact::at(digit, place)));
        }
        open.retain(|&fact| known.leaves_open(fact));
        open.into_iter()
            .max_by_key(|&fact| promise(fact) * promise(fact.denied()))
    }
}

impl Proof {
    fn into_inference(self) -> Inference {
        let rows = rows_of(self.refutation.all_links());
        Inference {
            claims: self.refutation.supposed.denied().into(),
            slack: 0,
            requires: self.needs,
            reason: Reason::new(Argument::Suppose(Box::new(self.refutation)), rows),
        }
    }
}
