//! Strong play where proof is out of reach: the same search, over only the best few guesses.

use super::{
    Goal,
    space::{Node, Space},
};
use crate::{
    game::Code,
    solver::{Budget, Position, budget::Stopped, plan::Step, table::Row},
};

/// Plays `position` out, trying `width` guesses for each set. `None` if it is too big or `budget` runs out.
pub fn play_out(
    position: &Position,
    depth: u8,
    width: usize,
    budget: &Budget,
) -> Option<Vec<Step>> {
    let (mut space, node) = Space::new(position, Goal::Total, budget, false)?;
    space.width = width;
    let mut steps = Vec::new();
    space
        .play_out(&space.all_secrets(), &node, depth, &mut steps)
        .ok()
        .map(|()| steps)
}

impl Space<'_> {
    fn play_out(
        &self,
        set: &[Row],
        node: &Node,
        depth: u8,
        steps: &mut Vec<Step>,
    ) -> Result<(), Stopped> {
        let guess = self.choose(set, node)?;
        let (code, next): (Code, _) = (self.guess(guess), self.after(node, guess));
        steps.push(Step {
            guess: code,
            depth,
            can_win: set.iter().any(|&secret| self.as_guess(secret) == guess),
        });
        let groups = (0..self.table.win).map(|reply| self.table.group(set, guess, reply));
        groups
            .filter(|group| !group.is_empty())
            .try_for_each(|group| self.play_out(&group, &next, depth + 1, steps))
    }

    fn choose(&self, set: &[Row], node: &Node) -> Result<usize, Stopped> {
        // A glance settles a set without naming the guess: a secret that nearly splits it, or else the first move.
        let guess = match self.least(set, node, usize::MAX)?.guess {
            Some(guess) => Some(guess as usize),
            None => {
                let secret = self
                    .best_secret(set)
                    .filter(|&(replies, _)| replies + 1 >= set.len());
                secret
                    .map(|(_, guess)| guess)
                    .or_else(|| Some(self.moves(set, node, usize::MAX).first()?.guess))
            }
        };
        guess.ok_or(Stopped)
    }
}
