//! Rating 64 guesses at a time against a set of secrets, with no table.
//!
//! A guess's *flaw* estimates how far its total is above that of a perfect split, in which one
//! secret takes one guess and the others two.
//!
//! Scores come from *features*. A place feature is a digit in a place, and each that two codes
//! share is an A. A copy feature is the first, second or later copy of a digit, and each that they
//! share is an A or a B.

use std::sync::LazyLock;

use fearless_simd::{prelude::*, u8x16, u8x64};

use crate::{
    game::{Code, MAX_LENGTH, Rules},
    solver::{
        scan::{self, AT_ONCE, LARGEST_SET},
        table::{Block, LANES, MOST_REPLIES, reply_numbers, winning_reply},
    },
};

/// The flaw of one guess more for one secret.
pub const ONE_GUESS: u32 = 8;

/// No more secrets can be rated against, so that a count fits in 16 bits.
pub const MOST_SECRETS: usize = 60_000;

/// Up to this size it is quicker to compare replies in pairs than to count them.
const FEW: usize = 32;

/// There is room for so many features of a kind. A power of two spares the checks of bounds.
const FEATURES: usize = 64;
/// No guess has this feature. It pads a short code.
const NO_FEATURE: u8 = FEATURES as u8 - 1;

/// The mark of an illegal guess, which is above any flaw that fits a byte.
const ILLEGAL: u8 = u8::MAX;

/// 64 guesses: for each place, the digit that each of them has there.
pub type Places<S> = [u8x64<S>; MAX_LENGTH];

/// The features of one secret.
struct Features {
    places: [u8; MAX_LENGTH],
    copies: [u8; MAX_LENGTH],
}

/// For each feature, a 1 for each of 64 guesses that has it, and a 0 for the others.
struct GuessFeatures {
    places: [Block; FEATURES],
    copies: [Block; FEATURES],
}

/// A set of secrets, ready for guesses to be rated against it.
pub struct Rater {
    rules: Rules,
    secrets: Vec<Features>,
    /// The most copies of one digit that any secret has.
    most_copies: u8,
    guesses: Box<GuessFeatures>,
    /// The replies to the guesses, a block for each secret of a batch.
    replies: Vec<Block>,
    group_flaws: &'static [u32],
}

impl Rater {
    pub fn new(rules: Rules, secrets: &[Code]) -> Self {
        let secrets: Vec<Features> = secrets.iter().map(Features::of).collect();
        let mut most_copies = 0;
        for secret in &secrets {
            for feature in &secret.copies[..rules.length()] {
                most_copies = most_copies.max(feature / 10 + 1);
            }
        }
        Self {
            rules,
            replies: vec![Block::ZERO; secrets.len().min(LARGEST_SET)],
            secrets,
            most_copies,
            guesses: Box::new(GuessFeatures {
                places: [Block::ZERO; FEATURES],
                copies: [Block::ZERO; FEATURES],
            }),
            group_flaws: &GROUP_FLAWS,
        }
    }

    /// Returns the lane and the flaw of the best of the legal `guesses`, if any is legal.
    #[inline(always)]
    pub fn best<S: Simd>(&mut self, simd: S, guesses: &Places<S>) -> Option<(usize, u32)> {
        let most_copies = self.note_features(simd, guesses);
        let marks = self.mark_illegal(simd, guesses, most_copies);
        if self.secrets.len() <= FEW {
            let flaws = self.flaws_at_few(simd).max(marks);
            let least = flaws.reduce_min();
            if least == ILLEGAL {
                return None;
            }
            let lane = flaws.simd_eq(least).to_bitmask().trailing_zeros();
            return Some((lane as usize, least.into()));
        }
        let flaws = self.flaws_at_many(simd);
        let marks = marks.to_array();
        let legal = (0..LANES).filter(|&lane| marks[lane] != ILLEGAL);
        let lane = legal.min_by_key(|&lane| flaws[lane])?;
        Some((lane, flaws[lane]))
    }

    /// Finds which of `guesses` have each feature. Returns the most copies of a digit in each.
    #[inline(always)]
    fn note_features<S: Simd>(&mut self, simd: S, guesses: &Places<S>) -> u8x64<S> {
        let zero = u8x64::splat(simd, 0);
        let one = u8x64::splat(simd, 1);
        let mut most_copies = zero;
        for digit in self.rules.digits() {
            let mut copies = zero;
            for (place, digits) in (0..).zip(&guesses[..self.rules.length()]) {
                let is_there = digits.simd_eq(digit).select(one, zero);
                self.guesses.places[usize::from(feature(digit, place))] =
                    Block(is_there.to_array());
                copies += is_there;
            }
            for copy in 0..self.most_copies {
                let has_copy = copies.saturating_sub(copy).min(1);
                self.guesses.copies[usize::from(feature(digit, copy))] = Block(has_copy.to_array());
            }
            most_copies = most_copies.max(copies);
        }
        most_copies
    }

    /// Returns [`ILLEGAL`] for each of `guesses` that breaks the rules, and 0 for the others.
    #[inline(always)]
    fn mark_illegal<S: Simd>(
        &self,
        simd: S,
        guesses: &Places<S>,
        most_copies: u8x64<S>,
    ) -> u8x64<S> {
        let illegal = u8x64::splat(simd, ILLEGAL);
        let mut marks = u8x64::splat(simd, 0);
        if !self.rules.allows_repeats() {
            marks = most_copies.simd_gt(1).select(illegal, marks);
        }
        if !self.rules.allows_leading_zero() {
            marks = guesses[0].simd_eq(0).select(illegal, marks);
        }
        marks
    }

    /// Scores the guesses against a batch of secrets, from the index `first` on. Returns its size.
    #[inline(always)]
    fn score_batch<S: Simd>(&mut self, simd: S, first: usize) -> usize {
        let win = winning_reply(self.rules.length());
        let secrets = &self.secrets[first..];
        for (replies, secret) in self.replies.iter_mut().zip(secrets) {
            let bulls = count_shared(simd, &self.guesses.places, secret.places);
            let shared = count_shared(simd, &self.guesses.copies, secret.copies);
            *replies = Block(reply_numbers(simd, bulls, shared, win).to_array());
        }
        secrets.len().min(self.replies.len())
    }

    /// Each secret adds to the flaw according to how many earlier ones gave the same reply.
    #[inline(always)]
    fn flaws_at_few<S: Simd>(&mut self, simd: S) -> u8x64<S> {
        self.score_batch(simd, 0);
        let increases = u8x64::block_splat(u8x16::from_fn(simd, |size| {
            (self.group_flaws[size + 1] - self.group_flaws[size]) as u8
        }));
        let zero = u8x64::splat(simd, 0);
        let mut flaws = zero;
        let mut highest_reply = zero;
        for (index, replies) in self.replies.iter().enumerate() {
            let replies = replies.load(simd);
            let mut alike = zero;
            for earlier in &self.replies[..index] {
                alike = replies.simd_eq(earlier.load(simd)).select(alike + 1, alike);
            }
            flaws = flaws.saturating_add(increases.swizzle_dyn_within_blocks(alike.min(15)));
            highest_reply = highest_reply.max(replies);
        }
        let can_win = highest_reply.simd_eq(winning_reply(self.rules.length()) as u8);
        let flaws = can_win.select(flaws, flaws.saturating_add(ONE_GUESS as u8));
        flaws.min(ILLEGAL - 1)
    }

    #[inline(always)]
    fn flaws_at_many<S: Simd>(&mut self, simd: S) -> [u32; LANES] {
        let win = winning_reply(self.rules.length());
        let mut sizes = [[0; LANES]; MOST_REPLIES];
        for batch in (0..self.secrets.len()).step_by(LARGEST_SET) {
            let scored = self.score_batch(simd, batch);
            for first in (0..=win).step_by(AT_ONCE) {
                let counts = scan::count(simd, &self.replies[..scored], |block| block, first);
                scan::add_counts(&mut sizes[first..], counts);
            }
        }
        let mut flaws = sizes[win].map(|wins| if wins == 0 { ONE_GUESS } else { 0 });
        for sizes in &sizes[..win] {
            for (flaw, &size) in flaws.iter_mut().zip(sizes) {
                *flaw += self.group_flaws[usize::from(size)];
            }
        }
        flaws
    }
}

impl Features {
    fn of(secret: &Code) -> Self {
        let mut features = Self {
            places: [NO_FEATURE; MAX_LENGTH],
            copies: [NO_FEATURE; MAX_LENGTH],
        };
        let mut copies = [0; 10];
        for (place, &digit) in secret.digits().iter().enumerate() {
            let copy = &mut copies[usize::from(digit)];
            features.places[place] = feature(digit, place as u8);
            features.copies[place] = feature(digit, *copy);
            *copy += 1;
        }
        features
    }
}

/// Returns the number of a feature. Places and copies are counted from 0.
fn feature(digit: u8, place_or_copy: u8) -> u8 {
    10 * place_or_copy + digit
}

/// Counts how many of a secret's `features` each guess has.
#[inline(always)]
fn count_shared<S: Simd>(
    simd: S,
    guesses: &[Block; FEATURES],
    features: [u8; MAX_LENGTH],
) -> u8x64<S> {
    let mut shared = u8x64::splat(simd, 0);
    for feature in features {
        shared += guesses[usize::from(feature) % FEATURES].load(simd);
    }
    shared
}

/// The flaw that a group of each size adds to a guess.
static GROUP_FLAWS: LazyLock<Vec<u32>> =
    LazyLock::new(|| (0..=MOST_SECRETS).map(group_flaw).collect());

/// All but one secret of a group take a guess more. Beyond two secrets some take more still, by a
/// curve that was found by trial.
pub fn group_flaw(size: usize) -> u32 {
    const SLOPE: f64 = 0.45;
    const SIZE_AT_THE_BEND: f64 = 14.0;

    let beyond_two = size.saturating_sub(2) as f64;
    let more_each = SLOPE * libm::log1p(beyond_two / SIZE_AT_THE_BEND);
    let guesses = size.saturating_sub(1) as f64 + size as f64 * more_each;
    (f64::from(ONE_GUESS) * guesses).round() as u32
}
