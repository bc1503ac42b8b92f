//! Good guesses from looking one move ahead, and estimates of totals.

use std::sync::LazyLock;

use super::{
    Advice, Position, scan,
    symmetry::{Guesses, Symmetry},
    table::{LANES, MOST_REPLIES, Row, Sizes, Table},
};
use crate::game::Code;

#[derive(Clone, Copy)]
pub enum Aim {
    /// The most information on average.
    Information,
    /// The smallest largest group.
    WorstCase,
    /// The most different replies.
    Replies,
}

#[derive(Clone, Copy)]
pub enum Effort {
    /// Every guess against every secret.
    Exhaustive,
    /// The same, unless there are more pairs than a player will wait for.
    Thorough,
    /// A few of the secrets as guesses: cheap enough for each node of a tree of a million.
    Quick,
}

/// Up to this many codes, [`Effort::Thorough`] takes no samples.
pub const FEW_CODES: usize = 10_000;
/// The sizes of the samples for [`Effort::Quick`].
const QUICK_SECRETS: usize = 400;
const QUICK_GUESSES: usize = 48;
/// A few blocks of guesses at a time keep the table small.
const GUESSES_TO_A_TABLE: usize = 8 * LANES;

/// Returns the best guess for `aim`. Among equals it prefers one that fits, and then the smallest.
pub fn pick(position: &Position, aim: Aim, effort: Effort) -> Code {
    let candidates = position.candidates();
    if candidates.len() <= MOST_REPLIES {
        for &guess in candidates {
            if position.split(guess).worst() == 1 {
                return guess;
            }
        }
    }
    let (secrets, guesses) = match effort {
        Effort::Quick => (
            sample(candidates, QUICK_SECRETS),
            sample(candidates, QUICK_GUESSES),
        ),
        Effort::Thorough if position.rules().code_count() > FEW_CODES => thorough_samples(position),
        Effort::Thorough | Effort::Exhaustive => (candidates.to_vec(), unlike_guesses(position)),
    };

    let mut best = (u64::MAX, true, candidates[0]);
    for chunk in guesses.chunks(GUESSES_TO_A_TABLE) {
        for (flaw, &guess) in flaws(&secrets, chunk, aim).into_iter().zip(chunk) {
            let (least_flaw, ..) = best;
            if flaw <= least_flaw {
                let cannot_win = secrets.binary_search(&guess).is_err();
                best = best.min((flaw, cannot_win, guess));
            }
        }
    }
    let (.., guess) = best;
    guess
}

/// Returns how badly each of `guesses` serves `aim`.
fn flaws(secrets: &[Code], guesses: &[Code], aim: Aim) -> Vec<u64> {
    let table = Table::new(secrets, guesses);
    let rows: Vec<Row> = (0..secrets.len() as Row).collect();
    let count = guesses.len();
    match aim {
        Aim::Information => {
            scan::fold_sizes(&table, &rows, count, |sum, size| sum + n_log_n_of(size))
        }
        Aim::Replies => scan::fold_sizes(&table, &rows, count, |empty, size| {
            empty + u64::from(size == 0)
        }),
        Aim::WorstCase => {
            scan::fold_sizes(&table, &rows, count, |worst, size| worst.max(size.into()))
        }
    }
}

/// Returns the guesses, less those that are plainly as good as another.
fn unlike_guesses(position: &Position) -> Vec<Code> {
    let symmetry = Symmetry::of(position);
    let Guesses { mut codes, needed } = Guesses::of(position, &symmetry);
    codes.truncate(needed[symmetry.unused_digits()]);
    if codes.len() <= FEW_CODES {
        codes.retain(|&guess| symmetry.is_least(guess));
    }
    codes
}

/// Returns as many secrets and guesses as a player will wait for to be tried against each other.
fn thorough_samples(position: &Position) -> (Vec<Code>, Vec<Code>) {
    const MOST_PAIRS: usize = 12_000_000;
    const MOST_SECRETS: usize = 3000;
    const MOST_GUESSES: usize = 120_000;

    let secrets = sample(position.candidates(), MOST_SECRETS);
    let mut guesses = unlike_guesses(position);
    let room = MOST_GUESSES.min(MOST_PAIRS / secrets.len());
    if guesses.len() > room {
        guesses = [sample(&secrets, room / 2), sample(&guesses, room / 2)].concat();
    }
    (secrets, guesses)
}

/// At most `most` of `codes`. Golden-ratio steps spread evenly, and fall in step with no digit.
pub fn sample(codes: &[Code], most: usize) -> Vec<Code> {
    if codes.len() <= most {
        return codes.to_vec();
    }
    let index =
        |step: usize| ((step as f64 * 0.618_033_988_749_895).fract() * codes.len() as f64) as usize;
    let mut sample: Vec<Code> = (0..most).map(|step| codes[index(step)]).collect();
    sample.sort_unstable();
    sample.dedup();
    sample
}

/// The sum of n log n over the groups: lower is more informative. In whole numbers, so that
/// equal splits tie exactly.
pub fn n_log_n(sizes: &Sizes) -> u64 {
    sizes.iter().map(|&size| n_log_n_of(size)).sum()
}

#[inline(always)]
pub fn n_log_n_of(size: u16) -> u64 {
    fn term(size: u16) -> u64 {
        (f64::from(size) * libm::log(size.max(1).into()) * 65536.0).round() as u64
    }
    static SMALL_TERMS: LazyLock<[u64; 1024]> =
        LazyLock::new(|| std::array::from_fn(|size| term(size as u16)));
    SMALL_TERMS
        .get(usize::from(size))
        .copied()
        .unwrap_or_else(|| term(size))
}

/// A rough total for any `size` secrets that are `length` digits long.
pub fn rough_total(length: usize, size: usize) -> f64 {
    let size = size as f64;
    if size < 3.0 {
        return 2.0 * size - 1.0;
    }
    // The mean grows with the logarithm of the size, more slowly when a reply says more.
    let slope = 0.24 + 0.95 / length as f64;
    size * (1.2 + slope * libm::log(size))
}

/// A rough total for `guess`, from the sizes of its groups alone.
pub fn estimate(position: &Position, guess: Code) -> Advice {
    let rules = position.rules();
    let split = position.split(guess);
    let further: f64 = split
        .groups()
        .filter(|(score, _)| !score.wins(rules))
        .map(|(_, size)| rough_total(rules.length(), size))
        .sum();
    Advice {
        guess,
        total: position.candidates().len() + further.round() as usize,
        exact: false,
    }
}
