//! The shortest way through the inferences to a goal, as far as a quick search can find it.

use std::ptr;

use super::{
    inference::{Inference, prune, worth},
    step::Link,
    telling,
};
use crate::game::{Notes, Rules};

/// One more step is as tiring as this much more effort within the steps.
const EFFORT_OF_A_STEP: usize = 3;

/// A route, and how it is told.
struct Way<'a> {
    route: Vec<&'a Inference>,
    links: Vec<Link>,
    effort: usize,
}

/// Returns the links that lead from `start` to `goal`. There are none if `inferences` fall short.
pub fn shortest(rules: Rules, start: Notes, goal: Notes, inferences: &[Inference]) -> Vec<Link> {
    let mut allowed: Vec<&Inference> = inferences.iter().collect();
    let Some(mut best) = Way::find(rules, start, goal, &allowed) else {
        return Vec::new();
    };
    // The most tempting inference may lead the long way round, so each is done without in turn.
    let mut index = 0;
    while let Some(&banned) = best.route.get(index) {
        let mut fewer = allowed.clone();
        fewer.retain(|&inference| !ptr::eq(inference, banned));
        match Way::find(rules, start, goal, &fewer) {
            Some(way) if way.effort < best.effort => {
                best = way;
                allowed = fewer;
                index = 0;
            }
            _ => index += 1,
        }
    }
    best.links
}

impl<'a> Way<'a> {
    /// Takes whichever inference tells most until `goal` is reached, and then drops the needless.
    fn find(rules: Rules, start: Notes, goal: Notes, allowed: &[&'a Inference]) -> Option<Self> {
        let mut route = Vec::new();
        let mut known = start;
        while !known.contains(goal) {
            let next = most_telling(rules, known, allowed)?;
            known = next.apply(rules, known);
            route.push(next);
        }
        prune(rules, start, goal, &mut route);

        let (links, _) = telling::links(rules, start, goal, route.clone());
        let links = telling::with_counts(links);
        let steps = telling::steps(links.clone()).len();
        Some(Self {
            effort: EFFORT_OF_A_STEP * steps + links.iter().map(Link::effort).sum::<usize>(),
            route,
            links,
        })
    }
}

/// Returns the inference that adds most to `known` for its effort. Of equals, it is the first.
fn most_telling<'a>(
    rules: Rules,
    known: Notes,
    allowed: &[&'a Inference],
) -> Option<&'a Inference> {
    let mut best = None;
    let mut best_rate = 0.0;
    for &inference in allowed {
        let further = inference.apply(rules, known);
        if further == known {
            continue;
        }
        let rate = worth(further.without(known)) as f64 / inference.reason.effort as f64;
        if rate > best_rate {
            best = Some(inference);
            best_rate = rate;
        }
    }
    best
}
