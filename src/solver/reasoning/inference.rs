//! One way to learn something. Every inference is the same idea: at least so many of some claims
//! are true, so once enough of them have failed, all the others must hold.

use std::rc::Rc;

use super::step::{Argument, Link};
use crate::game::{Fact, Notes, Rules};

#[derive(Clone, Debug)]
pub struct Inference {
    pub claims: Notes,
    /// How many of the claims may be false.
    pub slack: usize,
    /// What must be known before it can be used at all.
    pub requires: Notes,
    pub reason: Rc<Reason>,
}

/// Why an inference holds.
#[derive(Debug)]
pub struct Reason {
    pub argument: Argument,
    pub rows: Vec<usize>,
    pub effort: usize,
}

impl Reason {
    pub fn new(argument: Argument, mut rows: Vec<usize>) -> Rc<Self> {
        rows.sort_unstable();
        Rc::new(Self {
            effort: argument.effort(rows.len()),
            argument,
            rows,
        })
    }

    pub fn link(&self, given: Notes, facts: Notes) -> Link {
        Link {
            argument: self.argument.clone(),
            rows: self.rows.clone(),
            given,
            facts,
        }
    }
}

impl Inference {
    /// Returns what it adds to `known`, which is most often nothing.
    pub fn news(&self, known: Notes) -> Notes {
        let open = self.claims.without(known).without(known.denied());
        if !open.is_empty()
            && self.failures(known).len() == self.slack
            && known.contains(self.requires)
        {
            open
        } else {
            Notes::default()
        }
    }

    /// Returns `known` with the news, and with what that means for the rest of the grid.
    pub fn apply(&self, rules: Rules, known: Notes) -> Notes {
        let news = self.news(known);
        if news.is_empty() {
            return known;
        }
        known.and(news).completed(rules)
    }

    /// Returns the link that draws the news from `known`.
    pub fn link(&self, known: Notes) -> Link {
        let given = plainly(self.failures(known), known).and(self.requires);
        self.reason.link(given, self.news(known))
    }

    /// Returns the link that shows `known` to be impossible, if too many claims have failed.
    pub fn clash(&self, known: Notes) -> Option<Link> {
        let failures = self.failures(known);
        if failures.len() <= self.slack {
            return None;
        }
        let enough = failures.iter().take(self.slack + 1).collect();
        Some(self.reason.link(plainly(enough, known), Notes::default()))
    }

    /// Returns the known facts that deny a claim.
    fn failures(&self, known: Notes) -> Notes {
        self.claims.denied().common(known)
    }
}

/// Returns `known` with all that `inferences` lead to.
pub fn closure(rules: Rules, known: Notes, inferences: &[Inference]) -> Notes {
    let mut known = known.completed(rules);
    loop {
        let further = follow(rules, known, inferences);
        if further == known {
            return known;
        }
        known = further;
    }
}

/// Returns `known` after each inference of `route` has been used once, in turn.
pub fn follow<'a>(
    rules: Rules,
    mut known: Notes,
    route: impl IntoIterator<Item = &'a Inference>,
) -> Notes {
    for inference in route {
        known = inference.apply(rules, known);
    }
    known
}

/// Works back from `goal`, and drops each inference of `route` that it can do without.
pub fn prune(rules: Rules, start: Notes, goal: Notes, route: &mut Vec<&Inference>) {
    for index in (0..route.len()).rev() {
        let inference = route.remove(index);
        if !follow(rules, start, route.iter().copied()).contains(goal) {
            route.insert(index, inference);
        }
    }
}

/// Says how much `notes` tell. To keep a digit from a place is worth little beside the rest.
pub fn worth(notes: Notes) -> usize {
    const TELLING: usize = 12;

    TELLING * notes.telling().len() + notes.len()
}

/// Gives "6 is out" in place of "6 is not first", where that is known, as the plainer reason.
pub fn plainly(facts: Notes, known: Notes) -> Notes {
    let plain = |fact: Fact| {
        let out = Fact::has(fact.digit).denied();
        if known.shows(out) { out } else { fact }
    };
    facts.iter().map(plain).collect()
}
