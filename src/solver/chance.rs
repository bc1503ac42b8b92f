//! The guess that wins most often when only a few tries are left.

use std::cmp::Reverse;

use super::{
    Budget, Position,
    exact::{Node, Space},
    heuristic::n_log_n,
    scan,
    table::Row,
};
use crate::game::Code;

/// The guess, and against how many secrets it wins within `tries`, which is 2 or 3.
///
/// `favourite` is kept unless another guess wins more often. `None` if the position is too big or
/// `budget` runs out.
pub fn best(position: &Position, tries: usize, favourite: Code, budget: &Budget) -> Option<(Code, usize)> {
    let (space, node) = Space::new(position, budget)?;
    let set = space.all_secrets();
    let per_group = if tries == 2 { 1 } else { u16::from(node.replies) };
    let rated = |guess: usize| {
        let sizes = space.table.sizes(&set, guess);
        let ceiling: usize = sizes.iter().map(|&size| usize::from(size.min(per_group))).sum();
        budget.check().ok().map(|()| (Reverse(ceiling), n_log_n(&sizes), guess))
    };
    let mut guesses: Vec<_> = (0..space.guesses_needed(&node))
        .filter(|&guess| space.is_needed(&node, guess))
        .map(rated)
        .collect::<Option<_>>()?;
    guesses.sort_unstable();

    let mut best = (favourite, wins_of(position, favourite, tries, budget)?);
    for (Reverse(ceiling), _, guess) in guesses {
        if ceiling <= best.1 {
            break;
        }
        budget.check().ok()?;
        let wins = if tries == 2 { ceiling } else { wins_in_three(&space, &set, &space.after(&node, guess), guess) };
        if wins > best.1 {
            best = (space.guess(guess), wins);
        }
    }
    Some(best)
}

/// With two tries, a set gives up one secret for each reply of the guess that has the most.
fn wins_in_three(space: &Space, set: &[Row], next: &Node, guess: usize) -> usize {
    let wins = |group: Vec<Row>| match group.len() {
        size @ 0..=2 => size,
        _ => scan::reach(&space.table, &group, space.guesses_needed(next)).replies.into(),
    };
    (0..=space.table.win).map(|reply| wins(space.table.group(set, guess, reply))).sum()
}

/// The same count for a guess that symmetry may have left out of the table.
fn wins_of(position: &Position, guess: Code, tries: usize, budget: &Budget) -> Option<usize> {
    let wins = |next: Position| match next.candidates() {
        _ if tries == 2 => Some(1),
        few @ ([_] | [_, _]) => Some(few.len()),
        many => Some(best(&next, 2, many[0], budget)?.1),
    };
    Some(usize::from(position.fits(guess)) + position.outcomes(guess).into_iter().map(wins).sum::<Option<usize>>()?)
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::StdRng};

    use super::super::{Hint, Reason, tests::*};
    use super::*;
    use crate::game::{Rules, testing::rules};

    fn brute_force(codes: &[Code], secrets: &[Code], guess: Code, tries: usize) -> usize {
        let most = |group: Vec<Code>| match tries {
            2 => 1,
            _ => codes.iter().map(|&next| brute_force(codes, &group, next, tries - 1)).max().unwrap(),
        };
        usize::from(secrets.contains(&guess)) + groups(secrets, guess).into_iter().map(most).sum::<usize>()
    }

    #[test]
    fn hints_near_the_limit_match_brute_force() {
        let mut rng = StdRng::seed_from_u64(7);
        let cases = [
            (rules(3, 1..=6, false), 3),
            (rules(3, 0..=4, true).with_leading_zero(false), 3),
            (rules(4, 0..=2, true), 3),
            (rules(5, 0..=2, true), 2),
            (Rules::CLASSIC, 2),
        ];
        for ((rules, tries), most) in cases.into_iter().flat_map(|case| [12, 25, 50, 130].map(|most| (case, most))) {
            let (position, codes) = (random_position(rules, most, &mut rng), rules.codes());
            let wins = |guess| brute_force(&codes, position.candidates(), guess, tries);
            let hint = Hint::new(&position, Some(tries), &Budget::unlimited());
            let most_wins = codes.iter().map(|&guess| wins(guess)).max().unwrap();
            assert_eq!(wins(hint.guess), most_wins, "{position:?}");
            assert!(hint.reason == Reason::OnlyOne || hint.reason == Reason::WinsMost { tries, wins: Some(most_wins) });
            assert!(position.fits(Hint::new(&position, Some(1), &Budget::unlimited()).guess));
        }
    }
}
