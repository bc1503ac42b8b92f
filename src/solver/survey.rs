//! What the clues tell for certain, with no search.

use crate::game::{Clue, Code, MAX_LENGTH, Rules, Score};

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
    /// The most useful thing to point out, if possible one that the last clue brought.
    pub deduction: Deduction,
    census: Census,
}

/// Whether a digit can stand in a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Certain,
    Possible,
    RuledOut,
}

/// Something true of every secret that fits. Places count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deduction {
    At {
        digit: u8,
        place: usize,
    },
    Absent(u8),
    Present(u8),
    NotAt {
        digit: u8,
        place: usize,
    },
    /// The secret has `count` digits in common with `guess`.
    Shares {
        guess: Code,
        count: u8,
    },
    NothingYet,
}

/// How many of some secrets have each digit: in each place, and anywhere.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Census {
    secrets: usize,
    at: [[usize; 10]; MAX_LENGTH],
    anywhere: [usize; 10],
}

impl Census {
    fn add(&mut self, secret: Code) {
        self.secrets += 1;
        for (place, &digit) in secret.digits().iter().enumerate() {
            self.at[place][usize::from(digit)] += 1;
        }
        let present = secret.digit_set();
        for (digit, count) in self.anywhere.iter_mut().enumerate() {
            *count += usize::from(present >> digit & 1);
        }
    }

    fn standing(&self, count: usize) -> Place {
        match count {
            0 => Place::RuledOut,
            _ if count == self.secrets => Place::Certain,
            _ => Place::Possible,
        }
    }

    /// The gentlest first: a hint should leave something to find.
    fn deductions(&self, rules: Rules) -> Vec<Deduction> {
        let digits = |standing| {
            rules.digits().filter(move |&digit| self.standing(self.anywhere[usize::from(digit)]) == standing)
        };
        let places = |standing| {
            let all = (0..rules.length()).flat_map(|place| rules.digits().map(move |digit| (digit, place)));
            all.filter(move |&(digit, place)| self.standing(self.at[place][usize::from(digit)]) == standing)
        };
        let ruled_out_by_clues = |&(digit, place): &(u8, usize)| rules.check_digit(place, digit, false).is_ok();
        (digits(Place::RuledOut).map(Deduction::Absent))
            .chain(digits(Place::Certain).map(Deduction::Present))
            .chain(places(Place::Certain).map(|(digit, place)| Deduction::At { digit, place }))
            .chain(
                places(Place::RuledOut)
                    .filter(ruled_out_by_clues)
                    .map(|(digit, place)| Deduction::NotAt { digit, place }),
            )
            .collect()
    }
}

impl Survey {
    /// The clues may contradict each other; the counts then fall to zero.
    pub fn new(rules: Rules, clues: &[Clue]) -> Self {
        let codes = rules.codes();
        let per_dot = codes.len().div_ceil(MOST_DOTS);
        let (mut counts, mut dots) = (vec![0; clues.len() + 1], vec![false; codes.len().div_ceil(per_dot)]);
        let (mut earlier, mut census, mut few) = (Census::default(), Census::default(), Vec::new());
        for (index, &secret) in codes.iter().enumerate() {
            let survived = clues.iter().take_while(|clue| clue.fits(secret)).count();
            counts[..=survived].iter_mut().for_each(|count| *count += 1);
            if survived + 1 >= clues.len() {
                earlier.add(secret);
            }
            if survived == clues.len() {
                census.add(secret);
                dots[index / per_dot] = true;
                few.extend((few.len() <= FEW).then_some(secret));
            }
        }
        if few.len() > FEW {
            few.clear();
        }
        let (known, all) = (earlier.deductions(rules), census.deductions(rules));
        let shares = clues
            .last()
            .map(|clue| Deduction::Shares { guess: clue.guess, count: clue.score.bulls() + clue.score.cows() });
        let deduction = all.iter().find(|deduction| !known.contains(deduction)).or(all.first()).copied().or(shares);
        Self { counts, few, dots, per_dot, deduction: deduction.unwrap_or(Deduction::NothingYet), census }
    }

    pub fn left(&self) -> usize {
        self.census.secrets
    }

    pub fn place(&self, digit: u8, place: usize) -> Place {
        self.census.standing(self.census.at[place][usize::from(digit)])
    }

    /// Whether the digit is in the secret at all.
    pub fn digit(&self, digit: u8) -> Place {
        self.census.standing(self.census.anywhere[usize::from(digit)])
    }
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
        let verdict = move |(row, &clue): (usize, &Clue)| Self { row, clue, would_be: Score::of(code, clue.guess) };
        (1..).zip(clues).map(verdict).filter(|verdict| verdict.would_be != verdict.clue.score)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::super::{Position, tests::clues};
    use super::*;
    use crate::game::testing::{code, rules_and_codes, seeded};

    fn holds(deduction: Deduction, secret: Code) -> bool {
        let digits = secret.digits();
        match deduction {
            Deduction::At { digit, place } => digits[place] == digit,
            Deduction::NotAt { digit, place } => digits[place] != digit,
            Deduction::Absent(digit) => !digits.contains(&digit),
            Deduction::Present(digit) => digits.contains(&digit),
            Deduction::Shares { guess, count } => {
                Score::of(secret, guess).bulls() + Score::of(secret, guess).cows() == count
            }
            Deduction::NothingYet => true,
        }
    }

    #[test]
    fn counts_the_worked_round_and_points_out_what_is_new() {
        let survey = Survey::new(Rules::CLASSIC, &clues("0123:0A2B 5346:1A2B 5431:2A1B"));
        assert_eq!((&survey.counts[..], survey.few.len()), (&[5040, 1260, 49, 3][..], 3));
        assert_eq!(survey.dots.iter().filter(|&&lit| lit).count(), 3);
        assert_eq!(Survey::new(Rules::CLASSIC, &clues("0123:0A0B 4567:0A4B")).deduction, Deduction::Absent(8));
        assert_eq!(Survey::new(Rules::CLASSIC, &clues("0123:0A0B 0124:0A2B")).counts, [5040, 360, 0]);
    }

    #[test]
    fn names_the_row_that_rules_a_code_out() {
        let clues = clues("0123:0A2B 5346:1A2B");
        let verdict = Verdict::against(code("1785"), &clues[1..]).next().unwrap();
        assert_eq!((verdict.row, verdict.would_be.to_string()), (1, "0A1B".into()));
        assert_eq!(Verdict::against(code("5234"), &clues).count(), 0);
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn each_deduction_is_true_of_every_secret_that_fits((rules, codes) in rules_and_codes::<5>(), played in 0..5usize) {
            prop_assume!(rules.code_count() < 40_000);
            let clues: Vec<Clue> = codes[1..=played].iter().map(|&guess| Clue::of(codes[0], guess)).collect();
            let (survey, position) = (Survey::new(rules, &clues), Position::new(rules, &clues).unwrap());
            prop_assert_eq!(survey.left(), position.candidates().len());
            for deduction in survey.census.deductions(rules).into_iter().chain([survey.deduction]) {
                prop_assert!(position.candidates().iter().all(|&secret| holds(deduction, secret)), "{:?}", deduction);
            }
        }
    }
}
