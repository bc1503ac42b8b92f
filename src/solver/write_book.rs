//! Searching out the opening books. `book` says what their lines mean.

use std::collections::BTreeSet;

use super::{
    Advice, Budget, Chance, Position, Solver, Strategy,
    book::{FEWEST_SECRETS, FEWEST_TRIES, Heading, books, standard_form},
    cores::Cores,
    tree::Tree,
};
use crate::game::{Code, Rules};

const HEADER: &str = "# Written by `cargo run --release --example write-book`. src/solver/book/mod.rs says how to read it.\n";

/// The answers for one position.
struct Entry {
    position: Position,
    best: Advice,
    /// The chances from [`FEWEST_TRIES`] on, until the best guess wins for every secret.
    /// Some may be unknown.
    chances: Vec<Option<Chance>>,
}

/// A first guess, and the entries for the positions that it leads to.
struct Opening {
    guess: Code,
    outcomes: Vec<Entry>,
}

/// Searches out the text of the opening book, `assets/book.txt`.
#[doc(hidden)]
pub fn opening_book() -> String {
    let mut text = String::from(HEADER);
    for (rules, _) in books() {
        let entries = if rules.allows_repeats() {
            entries_of_perfect_play(rules)
        } else {
            entries(rules)
        };
        for entry in entries {
            text.extend(entry.line());
        }
    }
    text
}

/// Returns the entries for the start and for the positions after one guess and two. A house rule
/// gets only the second guesses of perfect play.
fn entries(rules: Rules) -> Vec<Entry> {
    let start = Position::start(rules);
    let mut openings = Vec::new();
    for guess in standard_guesses(rules, &[], start.candidates()) {
        let outcomes = Cores::All.map(start.outcomes(guess), Entry::search);
        openings.push(Opening { guess, outcomes });
    }

    let mut after_two = Vec::new();
    for opening in &openings {
        for entry in &opening.outcomes {
            let seconds = if rules == Rules::CLASSIC {
                start.candidates()
            } else {
                &[entry.best.guess]
            };
            for second in standard_guesses(rules, &[opening.guess], seconds) {
                after_two.extend(entry.position.outcomes(second));
            }
        }
    }
    // A second clue that tells nothing leaves the position after one.
    after_two.retain(|position| position.clues().len() == 2);

    let mut entries = Vec::from_iter(Entry::of_start(start, &openings));
    for opening in openings {
        entries.extend(opening.outcomes);
    }
    entries.extend::<Vec<Entry>>(Cores::All.map(after_two, Entry::search));
    entries
}

/// Returns the entries along one perfect strategy: all after its first guess, and then the large ones.
/// Proofs against a limit would take hours, so the chances are known only where it always wins.
fn entries_of_perfect_play(rules: Rules) -> Vec<Entry> {
    let start = Position::start(rules);
    let solver = Solver::new().without_book().on_all_cores();
    let mut entries = Vec::new();
    if let Some(plan) = solver.plan(&start, Strategy::Optimal, &Budget::unlimited()) {
        add_entries(start, plan.tree(), &mut entries);
    }
    entries
}

fn add_entries(position: Position, tree: &Tree, entries: &mut Vec<Entry>) {
    if position.clues().len() > 1 && position.candidates().len() < FEWEST_SECRETS {
        return;
    }
    let most_guesses = tree.walk().map(|(depth, _)| depth + 1).max().unwrap_or(0);
    let outcomes = position.outcomes(tree.guess);
    entries.push(Entry {
        position,
        best: Advice {
            guess: tree.guess,
            total: tree.total(),
            exact: true,
        },
        chances: vec![None; most_guesses.saturating_sub(FEWEST_TRIES)],
    });
    for (next, branch) in outcomes.into_iter().zip(&tree.branches) {
        add_entries(next, branch, entries);
    }
}

/// Returns one guess for each symmetric family among `guesses`, when they follow `earlier`.
fn standard_guesses(rules: Rules, earlier: &[Code], guesses: &[Code]) -> BTreeSet<Code> {
    let mut standard = BTreeSet::new();
    for &guess in guesses {
        if let Some(to_book) = standard_form(rules, &[earlier, &[guess]].concat()) {
            standard.insert(to_book.apply(guess));
        }
    }
    standard
}

impl Entry {
    fn search(position: Position) -> Self {
        let solver = Solver::new().without_book().on_all_cores();
        let budget = Budget::unlimited();
        let best = solver.best(&position, &budget);
        let chances = chances(&position, best, |tries| {
            solver.within_unless(&position, tries, best.guess, &budget)
        });
        Self {
            position,
            best,
            chances,
        }
    }

    /// Adds the start's answers up from those of its `openings`, which are the hard part.
    fn of_start(position: Position, openings: &[Opening]) -> Option<Self> {
        let favourite = openings
            .iter()
            .min_by_key(|opening| opening.further_guesses())?;
        let best = Advice {
            guess: favourite.guess,
            total: position.candidates().len() + favourite.further_guesses(),
            exact: true,
        };
        let chances = chances(&position, best, |tries| {
            let mut most = favourite.chance(tries);
            for opening in openings {
                let chance = opening.chance(tries);
                if chance.wins > most.wins {
                    most = chance;
                }
            }
            most
        });
        Some(Self {
            position,
            best,
            chances,
        })
    }

    fn wins(&self, tries: usize) -> usize {
        let index = tries.checked_sub(FEWEST_TRIES);
        match index.map(|index| self.chances.get(index)) {
            Some(Some(Some(chance))) => chance.wins,
            Some(None) => self.position.candidates().len(),
            _ => {
                let solver = Solver::new().without_book();
                let budget = Budget::unlimited();
                solver
                    .within_unless(&self.position, tries, self.best.guess, &budget)
                    .wins
            }
        }
    }

    fn line(&self) -> Option<String> {
        let Heading { mut text, to_book } = Heading::of(&self.position)?;
        text += &format!("{} {}", to_book.apply(self.best.guess), self.best.total);
        for chance in &self.chances {
            match chance {
                Some(chance) => {
                    text += &format!(" {}:{}", to_book.apply(chance.guess), chance.wins)
                }
                None => text += " ?",
            }
        }
        Some(text + "\n")
    }
}

impl Opening {
    fn further_guesses(&self) -> usize {
        self.outcomes.iter().map(|entry| entry.best.total).sum()
    }

    fn chance(&self, tries: usize) -> Chance {
        let later: usize = self
            .outcomes
            .iter()
            .map(|entry| entry.wins(tries - 1))
            .sum();
        Chance::proven(self.guess, 1 + later)
    }
}

/// Returns the chance for each number of tries, until the `best` guess wins for every secret.
fn chances(
    position: &Position,
    best: Advice,
    chance_in: impl Fn(usize) -> Chance,
) -> Vec<Option<Chance>> {
    let certain = Chance::proven(best.guess, position.candidates().len());
    (FEWEST_TRIES..)
        .map(chance_in)
        .take_while(|&chance| chance != certain)
        .map(Some)
        .collect()
}
