//! Good guesses from looking one move ahead, and estimates of totals.

use std::sync::LazyLock;

use super::{
    Advice, Position, scan,
    symmetry::{Guesses, Symmetry},
    table::{LANES, Row, Sizes, Table},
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

/// Among equals it prefers a guess that fits, and then the smallest.
pub fn pick(position: &Position, aim: Aim, effort: Effort) -> Code {
    let candidates = position.candidates();
    let tells_all_apart = |&&guess: &&Code| position.split(guess).worst() == 1;
    if let Some(&guess) = candidates
        .iter()
        .take_while(|_| candidates.len() <= super::table::MOST_REPLIES)
        .find(tells_all_apart)
    {
        return guess;
    }
    let (secrets, guesses) = match effort {
        Effort::Quick => (sample(candidates, 400), sample(candidates, 48)),
        Effort::Thorough => contenders(position, position.rules().code_count() > FEW_CODES),
        Effort::Exhaustive => contenders(position, false),
    };
    let rows: Vec<Row> = (0..secrets.len() as Row).collect();
    let best_of = |guesses: &[Code]| {
        let table = Table::new(&secrets, guesses);
        let flaws = match aim {
            Aim::Information => scan::fold_sizes(&table, &rows, guesses.len(), |sum, size| {
                sum + n_log_n_of(size)
            }),
            Aim::Replies => scan::fold_sizes(&table, &rows, guesses.len(), |empty, size| {
                empty + u64::from(size == 0)
            }),
            Aim::WorstCase => scan::fold_sizes(&table, &rows, guesses.len(), |worst, size| {
                worst.max(size.into())
            }),
        };
        let least = flaws.iter().copied().min()?;
        let best = flaws
            .into_iter()
            .zip(guesses)
            .filter(|&(flaw, _)| flaw == least);
        best.map(|(flaw, &guess)| (flaw, secrets.binary_search(&guess).is_err(), guess))
            .min()
    };
    // A few blocks of guesses at a time keep the table small.
    guesses
        .chunks(8 * LANES)
        .filter_map(best_of)
        .min()
        .map_or(candidates[0], |(.., guess)| guess)
}

/// The secrets and the guesses to be tried against each other.
fn contenders(position: &Position, may_sample: bool) -> (Vec<Code>, Vec<Code>) {
    const MOST_PAIRS: usize = 12_000_000;
    let symmetry = Symmetry::of(position);
    let Guesses {
        codes: mut guesses,
        needed,
    } = Guesses::of(position, &symmetry);
    guesses.truncate(needed[symmetry.unused_digits()]);
    if guesses.len() <= FEW_CODES {
        guesses.retain(|&guess| symmetry.is_least(guess));
    }
    if !may_sample {
        return (position.candidates().to_vec(), guesses);
    }
    let secrets = sample(position.candidates(), 3000);
    let room = MOST_PAIRS / secrets.len().max(100);
    if guesses.len() > room {
        guesses = [sample(&secrets, room / 2), sample(&guesses, room / 2)].concat();
    }
    (secrets, guesses)
}

/// At most `most` of `codes`. Golden-ratio steps spread evenly, and fall in step with no digit.
fn sample(codes: &[Code], most: usize) -> Vec<Code> {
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

/// A rough total for `guess`, from the sizes of its groups alone.
pub fn estimate(position: &Position, guess: Code) -> Advice {
    let rules = position.rules();
    // The mean grows with the logarithm of the size, more slowly when a reply says more.
    let slope = 0.24 + 0.95 / rules.length() as f64;
    let total_of = |size: f64| {
        if size < 3.0 {
            2.0 * size - 1.0
        } else {
            size * (1.2 + slope * libm::log(size))
        }
    };
    let split = position.split(guess);
    let further: f64 = split
        .groups()
        .filter(|(score, _)| !score.wins(rules))
        .map(|(_, size)| total_of(size as f64))
        .sum();
    Advice {
        guess,
        total: position.candidates().len() + further.round() as usize,
        exact: false,
    }
}
