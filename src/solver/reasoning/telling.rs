//! A route as sentences that say no more than is needed, and sentences as steps.
//!
//! A *slight* link only keeps digits from places. It is told just before the link that needs it.

use super::{
    inference::{Inference, follow},
    step::{Argument, Count, Link, Step},
};
use crate::game::{Notes, Rules};

/// A step has at most so many sentences, unless it supposes.
const MOST_LINKS: usize = 3;

/// Tells the `route` from `start` to `goal`. Also returns the facts of `start` that it leans on.
pub fn links(
    rules: Rules,
    start: Notes,
    goal: Notes,
    mut route: Vec<&Inference>,
) -> (Vec<Link>, Notes) {
    delay_slight(rules, start, goal, &mut route);
    let mut known = start;
    let mut whole = Vec::new();
    for inference in route {
        whole.push((known, inference.link(known)));
        known = inference.apply(rules, known);
    }

    let mut needed = goal;
    let mut links = Vec::new();
    for (known, mut link) in whole.into_iter().rev() {
        let mut kept = Notes::default();
        for fact in link.facts.iter() {
            let gained = Notes::from(fact).completed(rules).without(known);
            if !gained.common(needed).is_empty() {
                kept = kept.with([fact]);
            }
        }
        if kept.is_empty() {
            continue;
        }
        // To settle only some of a row's digits would look like a slip.
        if matches!(link.argument, Argument::RightDigits(_)) {
            kept = link.facts;
        }
        // Where else a placed digit is not goes without saying.
        let implied = kept.telling().completed(rules).without(kept.telling());
        needed = needed
            .without(kept.completed(rules).without(known))
            .and(link.given);
        link.facts = kept.without(implied);
        links.push(link);
    }
    links.reverse();
    (links, needed)
}

/// States each count before the first link that uses it.
pub fn with_counts(links: Vec<Link>) -> Vec<Link> {
    let mut stated: Vec<Count> = Vec::new();
    let mut all = Vec::new();
    for link in links {
        let users = match &link.argument {
            Argument::Suppose(refutation) => refutation.all_links(),
            _ => vec![&link],
        };
        for count in users.into_iter().filter_map(|user| user.argument.count()) {
            if !stated.contains(count) {
                stated.push(count.clone());
                all.push(Link {
                    argument: Argument::Counted(count.clone()),
                    rows: count.rows.clone(),
                    given: Notes::default(),
                    facts: Notes::default(),
                });
            }
        }
        all.push(link);
    }
    all
}

/// Gathers links into steps. A step has one link that finds something new in the rows, after those
/// that lead up to it and before those that only fill in the grid. A supposition opens its step,
/// and a count closes it.
pub fn steps(links: Vec<Link>) -> Vec<Step> {
    let mut steps: Vec<Step> = Vec::new();
    for link in links {
        match steps.last_mut() {
            Some(step) if belongs_to(step, &link) => step.links.push(link),
            _ => steps.push(Step { links: vec![link] }),
        }
    }
    steps
}

fn belongs_to(step: &Step, link: &Link) -> bool {
    if step.links.len() >= MOST_LINKS || is_supposition(link) {
        return false;
    }
    if step.links.last().is_some_and(states_count) {
        return states_count(link);
    }
    let is_leading_up = step.facts().telling().is_empty() && !step.links.iter().any(is_supposition);
    is_leading_up || link.rows.is_empty()
}

fn states_count(link: &Link) -> bool {
    matches!(link.argument, Argument::Counted(_))
}

fn is_supposition(link: &Link) -> bool {
    matches!(link.argument, Argument::Suppose(_))
}

/// Moves each slight inference as late as it can go.
fn delay_slight(rules: Rules, start: Notes, goal: Notes, route: &mut [&Inference]) {
    for index in (0..route.len()).rev() {
        let known = follow(rules, start, route[..index].iter().copied());
        if !route[index].news(known).telling().is_empty() {
            continue;
        }
        for later in index + 1..route.len() {
            route.swap(later - 1, later);
            if !follow(rules, start, route.iter().copied()).contains(goal) {
                route.swap(later - 1, later);
                break;
            }
        }
    }
}
