//! Good guesses from looking one move ahead, and estimates of totals.

use std::sync::LazyLock;

use super::{
    Advice, Position,
    symmetry::{Guesses, Symmetry},
    table::{Row, Sizes, Table},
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
    /// Every guess against every secret, unless there are too many pairs.
    Full,
    /// A few of the secrets as guesses: cheap enough for each node of a tree of a million.
    Quick,
}

/// Up to this many codes, [`Effort::Full`] takes no samples.
pub const FEW_CODES: usize = 10_000;

/// Among equals it prefers a guess that fits, and then the smallest.
pub fn pick(position: &Position, aim: Aim, effort: Effort) -> Code {
    let candidates = position.candidates();
    let tells_all_apart = |&&guess: &&Code| position.split(guess).worst() == 1;
    if let Some(&guess) =
        candidates.iter().take_while(|_| candidates.len() <= super::table::MOST_REPLIES).find(tells_all_apart)
    {
        return guess;
    }
    let (secrets, guesses) = match effort {
        Effort::Quick => (sample(candidates, 400), sample(candidates, 48)),
        Effort::Full => contenders(position),
    };
    let table = Table::new(&secrets, &guesses);
    let rows: Vec<Row> = (0..secrets.len() as Row).collect();
    let rating = |(index, guess): (usize, Code)| {
        let sizes = table.sizes(&rows, index);
        let flaw = match aim {
            Aim::Information => n_log_n(&sizes),
            Aim::Replies => sizes.into_iter().filter(|&size| size == 0).count() as u64,
            Aim::WorstCase => sizes.into_iter().max().unwrap_or(0).into(),
        };
        (flaw, sizes[table.win] == 0, guess)
    };
    guesses.into_iter().enumerate().map(rating).min().map_or(candidates[0], |(.., guess)| guess)
}

/// The secrets and the guesses to be tried against each other.
fn contenders(position: &Position) -> (Vec<Code>, Vec<Code>) {
    const MOST_PAIRS: usize = 12_000_000;
    let symmetry = Symmetry::of(position);
    let Guesses { codes: mut guesses, needed } = Guesses::of(position, &symmetry);
    guesses.truncate(needed[symmetry.unused_digits()]);
    if guesses.len() <= FEW_CODES {
        guesses.retain(|&guess| symmetry.is_least(guess));
    }
    if position.rules().code_count() <= FEW_CODES {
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
    let index = |step: usize| ((step as f64 * 0.618_033_988_749_895).fract() * codes.len() as f64) as usize;
    let mut sample: Vec<Code> = (0..most).map(|step| codes[index(step)]).collect();
    sample.sort_unstable();
    sample.dedup();
    sample
}

/// The sum of n log n over the groups: lower is more informative. In whole numbers, so that
/// equal splits tie exactly.
pub fn n_log_n(sizes: &Sizes) -> u64 {
    fn term(size: u16) -> u64 {
        (f64::from(size) * libm::log(size.max(1).into()) * 65536.0).round() as u64
    }
    static SMALL_TERMS: LazyLock<[u64; 256]> = LazyLock::new(|| std::array::from_fn(|size| term(size as u16)));
    let small_terms = &*SMALL_TERMS;
    sizes.iter().map(|&size| small_terms.get(usize::from(size)).copied().unwrap_or_else(|| term(size))).sum()
}

/// A rough total for `guess`, from the sizes of its groups alone.
pub fn estimate(position: &Position, guess: Code) -> Advice {
    let rules = position.rules();
    // The mean grows with the logarithm of the size, more slowly when a reply says more.
    let slope = 0.24 + 0.95 / rules.length() as f64;
    let total_of = |size: f64| if size < 3.0 { 2.0 * size - 1.0 } else { size * (1.2 + slope * libm::log(size)) };
    let split = position.split(guess);
    let further: f64 =
        split.groups().filter(|(score, _)| !score.wins(rules)).map(|(_, size)| total_of(size as f64)).sum();
    Advice { guess, total: position.candidates().len() + further.round() as usize, exact: false }
}
