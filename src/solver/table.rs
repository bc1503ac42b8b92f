//! The reply of every secret to every guess, a byte each, laid out for vector instructions.

use fearless_simd::{Level, dispatch, prelude::*, u8x16, u8x64};

use crate::game::{Code, MAX_LENGTH};

/// How many guesses are handled at once.
pub const LANES: usize = 64;
/// More than the replies to the longest code, and a power of two.
pub const MOST_REPLIES: usize = 32;

/// A byte for each of 64 guesses.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Block(pub [u8; LANES]);

impl Block {
    pub const ZERO: Self = Self([0; LANES]);

    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> u8x64<S> {
        u8x64::load_array_ref(simd, &self.0)
    }
}

/// The index of a secret: a row of the table.
pub type Row = u16;
/// How many secrets give each reply.
pub type Sizes = [u16; MOST_REPLIES];

/// Replies are numbered from 0 by digits shared and then by A, so the win comes last.
pub struct Table {
    pub level: Level,
    /// The number of the reply that wins.
    pub win: usize,
    blocks: Vec<Block>,
    row_blocks: usize,
}

impl Table {
    pub fn new(secrets: &[Code], guesses: &[Code]) -> Self {
        let length = secrets.first().map_or(0, |secret| secret.digits().len());
        let win = winning_reply(length);
        let row_blocks = guesses.len().div_ceil(LANES);
        let blocks = vec![Block::ZERO; secrets.len() * row_blocks];
        let mut table = Self {
            level: Level::new(),
            win,
            blocks,
            row_blocks,
        };
        dispatch!(table.level, simd => table.fill(simd, secrets, guesses));
        table
    }

    /// The replies of one secret to the first `guesses` guesses, rounded up to whole blocks.
    pub fn row(&self, secret: Row, guesses: usize) -> &[Block] {
        &self.blocks[usize::from(secret) * self.row_blocks..][..guesses.div_ceil(LANES)]
    }

    pub fn reply(&self, secret: Row, guess: usize) -> usize {
        let block = &self.blocks[usize::from(secret) * self.row_blocks + guess / LANES];
        // The remainder changes nothing, but spares the checks of bounds where a reply is an index.
        usize::from(block.0[guess % LANES]) % MOST_REPLIES
    }

    pub fn sizes(&self, secrets: &[Row], guess: usize) -> Sizes {
        let mut sizes = [0; MOST_REPLIES];
        for &secret in secrets {
            sizes[self.reply(secret, guess)] += 1;
        }
        sizes
    }

    /// The reply of each of `secrets`.
    pub fn column(&self, secrets: &[Row], guess: usize) -> Vec<u8> {
        secrets
            .iter()
            .map(|&secret| self.reply(secret, guess) as u8)
            .collect()
    }

    /// The secrets that give `reply`.
    pub fn group(&self, secrets: &[Row], guess: usize, reply: usize) -> Vec<Row> {
        members(secrets, &self.column(secrets, guess), reply)
    }

    #[inline(always)]
    fn fill<S: Simd>(&mut self, simd: S, secrets: &[Code], guesses: &[Code]) {
        for (column, chunk) in guesses.chunks(LANES).enumerate() {
            let digits = GuessDigits::of(chunk);
            for (row, &secret) in secrets.iter().enumerate() {
                self.blocks[row * self.row_blocks + column] =
                    digits.replies(simd, secret, self.win);
            }
        }
    }
}

/// The digits of 64 guesses.
struct GuessDigits {
    /// For each place, the digit that each guess has there.
    at_place: [Block; MAX_LENGTH],
    /// For each digit, how many copies each guess has.
    copies: [Block; 10],
}

impl GuessDigits {
    fn of(guesses: &[Code]) -> Self {
        let mut at_place = [Block::ZERO; MAX_LENGTH];
        let mut copies = [Block::ZERO; 10];
        for lane in 0..LANES {
            // Spare lanes repeat the last guess, so they change no minimum or maximum.
            let guess = guesses[lane.min(guesses.len() - 1)];
            for (place, &digit) in guess.digits().iter().enumerate() {
                at_place[place].0[lane] = digit;
                copies[usize::from(digit)].0[lane] += 1;
            }
        }
        Self { at_place, copies }
    }

    #[inline(always)]
    fn replies<S: Simd>(&self, simd: S, secret: Code, win: usize) -> Block {
        let mut bulls = u8x64::splat(simd, 0);
        let mut shared = u8x64::splat(simd, 0);
        let mut claimed = [0; 10];
        for (place, &digit) in secret.digits().iter().enumerate() {
            let index = usize::from(digit);
            let is_bull = self.at_place[place].load(simd).simd_eq(digit);
            let has_a_copy_left = self.copies[index].load(simd).simd_gt(claimed[index]);
            bulls = is_bull.select(bulls + 1, bulls);
            shared = has_a_copy_left.select(shared + 1, shared);
            claimed[index] += 1;
        }
        Block(reply_numbers(simd, bulls, shared, win).to_array())
    }
}

/// Returns the number of the reply that wins, which is the last.
pub fn winning_reply(length: usize) -> usize {
    // There is one less than the pairs of A and B, since all A but one B never happens.
    ((length + 1) * (length + 2) / 2).saturating_sub(2)
}

/// Returns the numbers of the replies with so many `bulls`, and so many digits `shared` in all.
#[inline(always)]
pub fn reply_numbers<S: Simd>(simd: S, bulls: u8x64<S>, shared: u8x64<S>, win: usize) -> u8x64<S> {
    // For each number of digits shared, this has how many replies share fewer.
    let replies_below = u8x64::block_splat(u8x16::load_array(
        simd,
        [0, 1, 3, 6, 10, 15, 21, 0, 0, 0, 0, 0, 0, 0, 0, 0],
    ));
    (replies_below.swizzle_dyn_within_blocks(shared) + bulls).min(win as u8)
}

/// Those of `secrets` whose entry in `column` is `reply`.
pub fn members(secrets: &[Row], column: &[u8], reply: usize) -> Vec<Row> {
    let mut group = secrets.to_vec();
    let mut size = 0;
    // There is no `if`, because it would be mispredicted for most of the group.
    for (&secret, &given) in secrets.iter().zip(column) {
        group[size] = secret;
        size += usize::from(usize::from(given) == reply);
    }
    group.truncate(size);
    group
}
