//! A strong strategy for a position that is too big to prove, made stronger for as long as time lasts.

use std::cmp::Reverse;

use rayon::prelude::*;

use super::{
    Budget, Position, Solver, exact,
    heuristic::{Aim, Effort, pick},
    plan::Step,
};

/// How many guesses each pass tries for a set.
const WIDTHS: [usize; 9] = [2, 3, 5, 8, 12, 20, 32, 50, 80];

/// A stretch of a plan: one guess at a large set, or all the play in a set that can be searched.
struct Part {
    searchable: Option<(Position, u8)>,
    steps: Vec<Step>,
}

impl Solver {
    /// The most informative guess at the large sets, and below them a search among the best few guesses.
    /// The first pass is made whatever the time. `None` if `budget` is cancelled.
    pub(super) fn approximate(self, start: &Position, budget: &Budget) -> Option<Vec<Step>> {
        let mut parts = self.first_pass(start.clone(), 0, &budget.without_deadline())?;
        for width in WIDTHS.into_iter().take_while(|_| budget.check().is_ok()) {
            let improve = |part: &mut Part| {
                let wider = part
                    .searchable
                    .as_ref()
                    .and_then(|(position, depth)| exact::play_out(position, *depth, width, budget));
                if let Some(steps) =
                    wider.filter(|steps| Step::total(steps) < Step::total(&part.steps))
                {
                    part.steps = steps;
                }
            };
            // The large ones have most to gain, should time run out.
            let mut parts: Vec<&mut Part> = parts.iter_mut().collect();
            parts.sort_by_key(|part| Reverse(part.steps.len()));
            if self.parallel {
                parts.into_iter().par_bridge().for_each(improve)
            } else {
                parts.into_iter().for_each(improve)
            }
        }
        Some(parts.into_iter().flat_map(|part| part.steps).collect())
    }

    fn first_pass(self, position: Position, depth: u8, budget: &Budget) -> Option<Vec<Part>> {
        if let Some(steps) = exact::play_out(&position, depth, 1, budget) {
            return Some(vec![Part {
                searchable: Some((position, depth)),
                steps,
            }]);
        }
        budget.check().ok()?;
        let guess = pick(&position, Aim::Information, Effort::Exhaustive);
        let first = Part {
            searchable: None,
            steps: vec![Step {
                guess,
                depth,
                can_win: position.fits(guess),
            }],
        };
        let rest = self.for_each_outcome(&position, guess, |next| {
            self.first_pass(next, depth + 1, budget)
        })?;
        Some([first].into_iter().chain(rest).collect())
    }
}
