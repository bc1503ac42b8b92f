//! How hard a pass works at a set of secrets.
//!
//! Each pass does more than the last. A large set gets somewhat less than a small one, because each
//! step costs more there, and its best guesses differ less. The numbers were found by trial, and
//! the totals change little near them.

/// A smaller set tries only its best guess, whose flaw is nearly always its true cost.
const FEWEST_WITH_TRIALS: usize = 20;
/// A climb takes at least so many steps.
const FEWEST_STEPS: usize = 4;
/// A proof is tried for no larger a set, because its time soon grows beyond any estimate.
const MOST_PROVEN: usize = 50;

/// An amount of work, which grows with each pass and shrinks with the size of a set.
struct Scale {
    /// The amount at pass 0, for a set of up to `small` secrets.
    first: f64,
    /// The factor from one pass to the next.
    growth: f64,
    small: usize,
    /// The amount is halved for a set so many times as large.
    halving: f64,
}

const TRIALS: Scale = Scale {
    first: 1.5,
    growth: 2.0,
    small: 50,
    halving: 256.0,
};
const STEPS: Scale = Scale {
    first: 14.0,
    growth: 1.7,
    small: 16,
    halving: 16.0,
};
const STEPS_IN_A_TRIAL: Scale = Scale {
    first: 4.3,
    growth: 1.4,
    small: 16,
    halving: 16.0,
};

#[derive(Clone, Copy)]
pub struct Effort {
    pass: usize,
}

impl Effort {
    /// Pass 0 makes the first strategy.
    pub fn of_pass(pass: usize) -> Self {
        Self { pass }
    }

    /// Returns the seed of this pass's climbs, so that each pass looks in new places.
    pub fn seed(self) -> u64 {
        self.pass as u64
    }

    /// Returns how many guesses are played out at a set of `size` secrets.
    pub fn trials(self, size: usize) -> usize {
        if size < FEWEST_WITH_TRIALS {
            return 1;
        }
        self.amount(&TRIALS, size).max(1)
    }

    /// Returns the steps of the climb that finds those guesses.
    pub fn steps(self, size: usize) -> usize {
        self.amount(&STEPS, size).max(FEWEST_STEPS)
    }

    /// Returns the steps of the climb for each guess within a trial.
    pub fn steps_in_a_trial(self, size: usize) -> usize {
        self.amount(&STEPS_IN_A_TRIAL, size).max(FEWEST_STEPS)
    }

    /// Whether a set is searched exactly. It is once a look at all the `codes` costs no more than
    /// the climb would.
    pub fn proves(self, size: usize, codes: usize) -> bool {
        const CODES_TO_A_STEP: usize = 32;

        size <= MOST_PROVEN && codes / CODES_TO_A_STEP <= self.steps(size)
    }

    fn amount(self, scale: &Scale, size: usize) -> usize {
        let times_small = size.max(scale.small) as f64 / scale.small as f64;
        let halvings = libm::log(times_small) / libm::log(scale.halving);
        let at_this_pass = scale.first * libm::pow(scale.growth, self.pass as f64);
        (at_this_pass / libm::exp2(halvings)).round() as usize
    }
}
