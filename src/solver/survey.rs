//! What the clues tell for certain, with no search.

use crate::game::{Clue, Code, Notes, Rules, Score};

/// The most secrets that are listed.
const FEW: usize = 12;
const MOST_DOTS: usize = 5040;

#[derive(Clone, Debug, PartialEq)]
pub struct Survey {
    /// How many secrets fit at the start and after each clue.
    pub counts: Vec<usize>,
    /// The secrets that fit, if they are few.
    pub few: Vec<Code>,
    /// All codes in order, each dot standing for `per_dot` of them, and lit if one of those fits.
    pub dots: Vec<bool>,
    pub per_dot: usize,
    /// What is true of every secret that fits.
    pub certain: Notes,
    /// How things stood before one secret was left, if one is.
    pub last_choice: Option<LastChoice>,
}

/// The last point of a round at which several secrets fitted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LastChoice {
    /// The row that then left only one, counted from 1.
    pub row: usize,
    /// What was true of them all.
    pub certain: Notes,
}

impl Survey {
    /// The clues may contradict each other; the counts then fall to zero.
    pub fn new(rules: Rules, clues: &[Clue]) -> Self {
        let codes = rules.codes();
        let per_dot = codes.len().div_ceil(MOST_DOTS);
        let mut counts = vec![0; clues.len() + 1];
        let mut dots = vec![false; codes.len().div_ceil(per_dot)];
        let mut fitting = Vec::new();
        for (index, &secret) in codes.iter().enumerate() {
            let survived = clues.iter().take_while(|clue| clue.fits(secret)).count();
            for count in &mut counts[..=survived] {
                *count += 1;
            }
            if survived == clues.len() {
                dots[index / per_dot] = true;
                fitting.push(secret);
            }
        }

        let mut last_choice = None;
        if fitting.len() == 1
            && let Some(rows) = counts.iter().rposition(|&count| count > 1)
        {
            let mut earlier = codes;
            earlier.retain(|&secret| clues[..rows].iter().all(|clue| clue.fits(secret)));
            last_choice = Some(LastChoice {
                row: rows + 1,
                certain: true_of_all(&earlier),
            });
        }
        let certain = true_of_all(&fitting);
        let few = if fitting.len() <= FEW {
            fitting
        } else {
            Vec::new()
        };
        Self {
            counts,
            few,
            dots,
            per_dot,
            certain,
            last_choice,
        }
    }

    pub fn left(&self) -> usize {
        self.counts[self.counts.len() - 1]
    }
}

fn true_of_all(secrets: &[Code]) -> Notes {
    let truths = secrets.iter().map(|&secret| Notes::of(secret));
    truths.reduce(Notes::common).unwrap_or_default()
}

/// A clue that a code does not fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// Counted from 1.
    pub row: usize,
    pub clue: Clue,
    pub would_be: Score,
}

impl Verdict {
    /// One for each row that would have been scored otherwise, were `code` the secret.
    pub fn against(code: Code, clues: &[Clue]) -> impl Iterator<Item = Self> {
        let verdict = move |(row, &clue): (usize, &Clue)| Self {
            row,
            clue,
            would_be: Score::of(code, clue.guess),
        };
        (1..)
            .zip(clues)
            .map(verdict)
            .filter(|verdict| verdict.would_be != verdict.clue.score)
    }
}

#[cfg(test)]
mod tests {
    use super::{super::tests::clues, *};
    use crate::game::{Fact, testing::code};

    #[test]
    fn counts_the_worked_round_and_finds_what_is_certain() {
        let survey = Survey::new(Rules::CLASSIC, &clues("0123:0A2B 5346:1A2B 5431:2A1B"));
        assert_eq!(
            (&survey.counts[..], survey.few.len()),
            (&[5040, 1260, 49, 3][..], 3)
        );
        assert_eq!(survey.dots.iter().filter(|&&lit| lit).count(), 3);
        assert!(
            survey.certain.shows(Fact::has(8).denied()) && survey.certain.leaves_open(Fact::has(2))
        );
        assert_eq!(
            Survey::new(Rules::CLASSIC, &clues("0123:0A0B 0124:0A2B")).counts,
            [5040, 360, 0]
        );
    }

    #[test]
    fn names_the_row_that_rules_a_code_out() {
        let clues = clues("0123:0A2B 5346:1A2B");
        let verdict = Verdict::against(code("1785"), &clues[1..]).next().unwrap();
        assert_eq!(
            (verdict.row, verdict.would_be.to_string()),
            (1, "0A1B".into())
        );
        assert_eq!(Verdict::against(code("5234"), &clues).count(), 0);
    }
}
