//! Finding good guesses without trying them all. A climb starts from a secret and keeps the small
//! changes that help. When none has for a while, it starts again from another secret.

use fearless_simd::{Level, dispatch, prelude::*, u8x16, u8x64};
use rand::{RngExt, SeedableRng, rngs::StdRng};

use super::rating::{MOST_SECRETS, ONE_GUESS, Places, Rater};
use crate::{
    game::{Code, MAX_LENGTH, Rules, mix},
    solver::{
        heuristic::sample,
        table::{Block, LANES},
    },
};

/// So many blocks of changes are drawn beforehand, and each step of a climb tries one of them.
const CHANGE_BLOCKS: usize = 256;
/// The share of changes that make two edits, and of edits that swap two places.
const DOUBLE_EDITS: f64 = 0.3;
const SWAPS: f64 = 0.3;
/// After so many steps without a gain, a climb starts again.
const PATIENCE: usize = 4;
/// At a set of more secrets, guesses of equal flaw are nearly always symmetric, and one will do.
const MOST_WITH_CHANCE_TIES: usize = 100;

/// 64 changes to a guess. For each place they have the source of the new digit: a place of the old
/// guess, or else `MAX_LENGTH` plus the digit itself.
type Changes = [Block; MAX_LENGTH];

pub struct Climber {
    rules: Rules,
    level: Level,
    changes: Vec<Changes>,
}

#[derive(Clone, Copy)]
struct Rated {
    guess: Code,
    flaw: u32,
}

/// The best guesses that a climb has met, best first.
struct Shortlist {
    guesses: Vec<Rated>,
    most: usize,
    ties_are_symmetric: bool,
}

/// Random numbers that are far quicker to seed than `StdRng`, which matters for the smallest sets.
struct Dice(u64);

impl Climber {
    pub fn new(rules: Rules) -> Self {
        let mut rng = StdRng::seed_from_u64(0);
        let mut changes = vec![[Block::ZERO; MAX_LENGTH]; CHANGE_BLOCKS];
        for block in &mut changes {
            for lane in 0..LANES {
                for (place, source) in random_change(rules, &mut rng).into_iter().enumerate() {
                    block[place].0[lane] = source;
                }
            }
        }
        Self {
            rules,
            level: Level::new(),
            changes,
        }
    }

    /// Returns from one to `most` guesses at `secrets`, the most promising first. Each of the
    /// `steps` rates 64 guesses. The same arguments always give the same guesses.
    pub fn guesses(&self, secrets: &[Code], steps: usize, most: usize, seed: u64) -> Vec<Code> {
        let secrets = sample(secrets, MOST_SECRETS);
        let mut shortlist = Shortlist {
            guesses: Vec::new(),
            most,
            ties_are_symmetric: secrets.len() > MOST_WITH_CHANCE_TIES,
        };
        let dice = Dice::new(seed, secrets[0]);
        dispatch!(self.level, simd => self.climb(simd, &secrets, steps, dice, &mut shortlist));
        shortlist.guesses.iter().map(|rated| rated.guess).collect()
    }

    #[inline(always)]
    fn climb<S: Simd>(
        &self,
        simd: S,
        secrets: &[Code],
        steps: usize,
        mut dice: Dice,
        shortlist: &mut Shortlist,
    ) {
        let mut rater = Rater::new(self.rules, secrets);
        // Secrets are legal, so the shortlist is never left empty.
        let some = some_secrets(simd, secrets, dice.roll(secrets.len()));
        let Some(mut here) = self.best_of(simd, &mut rater, &some) else {
            return;
        };
        shortlist.offer(here);

        let mut idle_steps = 0;
        for _ in 0..steps {
            // Only a secret could do better than this, and at so small a set each has been rated.
            if shortlist.guesses[0].flaw <= ONE_GUESS {
                shortlist.guesses.truncate(1);
                return;
            }
            idle_steps += 1;
            let changes = &self.changes[dice.roll(CHANGE_BLOCKS)];
            let neighbours = changed(simd, here.guess, changes);
            if let Some(next) = self.best_of(simd, &mut rater, &neighbours) {
                shortlist.offer(next);
                if next.flaw < here.flaw {
                    idle_steps = 0;
                }
                if next.flaw <= here.flaw {
                    here = next;
                }
            }
            if idle_steps >= PATIENCE {
                // The new start is not rated, so any of its neighbours is a gain.
                here = Rated {
                    guess: secrets[dice.roll(secrets.len())],
                    flaw: u32::MAX,
                };
            }
        }
    }

    /// Returns the best of the legal `guesses`, if there is one.
    #[inline(always)]
    fn best_of<S: Simd>(&self, simd: S, rater: &mut Rater, guesses: &Places<S>) -> Option<Rated> {
        let (lane, flaw) = rater.best(simd, guesses)?;
        let guess = Code::from_fn(self.rules.length(), |place| guesses[place][lane]);
        Some(Rated { guess, flaw })
    }
}

impl Shortlist {
    fn offer(&mut self, rated: Rated) {
        let place = self
            .guesses
            .partition_point(|other| other.flaw <= rated.flaw);
        let is_twin = |other: &Rated| {
            other.guess == rated.guess || (self.ties_are_symmetric && other.flaw == rated.flaw)
        };
        if place < self.most && !self.guesses.iter().any(is_twin) {
            self.guesses.insert(place, rated);
            self.guesses.truncate(self.most);
        }
    }
}

impl Dice {
    /// Sets with a different `first` secret get different numbers from one `seed`.
    fn new(seed: u64, first: Code) -> Self {
        Self(mix(seed) ^ first.number())
    }

    /// Returns a number below `sides`.
    fn roll(&mut self, sides: usize) -> usize {
        self.0 = mix(self.0.wrapping_add(1));
        (self.0 % sides as u64) as usize
    }
}

/// Draws a change of one or two edits. An edit puts a new digit in a place, or swaps two places.
fn random_change(rules: Rules, rng: &mut StdRng) -> [u8; MAX_LENGTH] {
    let length = rules.length();
    let mut sources = std::array::from_fn(|place| place as u8);
    let edits = if rng.random_bool(DOUBLE_EDITS) { 2 } else { 1 };
    for _ in 0..edits {
        let place = rng.random_range(0..length);
        if rng.random_bool(SWAPS) {
            let other = (place + rng.random_range(1..length)) % length;
            sources.swap(place, other);
        } else {
            sources[place] = MAX_LENGTH as u8 + rng.random_range(rules.digits());
        }
    }
    sources
}

/// Returns 64 secrets as guesses, evenly spread from the index `first` on. If there are no more
/// than that, each is among them.
#[inline(always)]
fn some_secrets<S: Simd>(simd: S, secrets: &[Code], first: usize) -> Places<S> {
    let stride = (secrets.len() / LANES).max(1);
    let mut blocks = [Block::ZERO; MAX_LENGTH];
    for lane in 0..LANES {
        let secret = secrets[(first + lane * stride) % secrets.len()];
        for (place, &digit) in secret.digits().iter().enumerate() {
            blocks[place].0[lane] = digit;
        }
    }
    let mut places = [u8x64::splat(simd, 0); MAX_LENGTH];
    for (digits, block) in places.iter_mut().zip(&blocks) {
        *digits = block.load(simd);
    }
    places
}

/// Returns `guess` after each of 64 changes.
#[inline(always)]
fn changed<S: Simd>(simd: S, guess: Code, changes: &Changes) -> Places<S> {
    let mut sources = [0, 0, 0, 0, 0, 0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
    sources[..guess.digits().len()].copy_from_slice(guess.digits());
    let sources = u8x64::block_splat(u8x16::load_array(simd, sources));
    let mut places = [sources; MAX_LENGTH];
    for (digits, change) in places.iter_mut().zip(changes) {
        *digits = sources.swizzle_dyn_within_blocks(change.load(simd));
    }
    places
}
