//! The reply of every secret to every guess, a byte each, laid out for vector instructions.

use fearless_simd::{Level, dispatch, prelude::*, u8x16, u8x64};

use crate::game::{Code, MAX_LENGTH};

/// How many guesses are handled at once.
pub const LANES: usize = 64;
/// More than the replies to the longest code, and a power of two.
pub const MOST_REPLIES: usize = 32;

#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Block(pub [u8; LANES]);

/// The index of a secret: a row of the table.
pub type Row = u16;
/// How many secrets give each reply.
pub type Sizes = [u16; MOST_REPLIES];

/// Replies are numbered from 0 by digits shared and then by A, so the win comes last.
pub struct Table {
    pub level: Level,
    pub win: usize,
    blocks: Vec<Block>,
    row_blocks: usize,
}

impl Table {
    pub fn new(secrets: &[Code], guesses: &[Code]) -> Self {
        let length = secrets.first().map_or(0, |secret| secret.digits().len());
        // One less than the pairs of A and B, since all A but one B never happens.
        let win = ((length + 1) * (length + 2) / 2).saturating_sub(2);
        let row_blocks = guesses.len().div_ceil(LANES);
        let blocks = vec![Block([0; LANES]); secrets.len() * row_blocks];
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
        usize::from(
            self.blocks[usize::from(secret) * self.row_blocks + guess / LANES].0[guess % LANES],
        ) % MOST_REPLIES
    }

    pub fn sizes(&self, secrets: &[Row], guess: usize) -> Sizes {
        let mut sizes = [0; MOST_REPLIES];
        secrets
            .iter()
            .for_each(|&secret| sizes[self.reply(secret, guess)] += 1);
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
        let replies_below = u8x64::block_splat(u8x16::from_fn(simd, |shared| {
            (shared * (shared + 1) / 2) as u8
        }));
        for (column, chunk) in guesses.chunks(LANES).enumerate() {
            // Spare lanes repeat the last guess, so they change no minimum or maximum.
            let (mut at_place, mut copies) = ([[0; LANES]; MAX_LENGTH], [[0; LANES]; 10]);
            for lane in 0..LANES {
                for (place, &digit) in chunk[lane.min(chunk.len() - 1)].digits().iter().enumerate()
                {
                    at_place[place][lane] = digit;
                    copies[usize::from(digit)][lane] += 1;
                }
            }
            for (row, secret) in secrets.iter().enumerate() {
                let (mut bulls, mut shared, mut claimed) =
                    (u8x64::splat(simd, 0), u8x64::splat(simd, 0), [0; 10]);
                for (place, &digit) in secret.digits().iter().enumerate() {
                    let index = usize::from(digit);
                    bulls = u8x64::load_array(simd, at_place[place])
                        .simd_eq(digit)
                        .select(bulls + 1, bulls);
                    shared = u8x64::load_array(simd, copies[index])
                        .simd_gt(claimed[index])
                        .select(shared + 1, shared);
                    claimed[index] += 1;
                }
                let replies =
                    (replies_below.swizzle_dyn_within_blocks(shared) + bulls).min(self.win as u8);
                self.blocks[row * self.row_blocks + column] = Block(replies.to_array());
            }
        }
    }
}

/// Those of `secrets` whose entry in `column` is `reply`.
pub fn members(secrets: &[Row], column: &[u8], reply: usize) -> Vec<Row> {
    let (mut group, mut size) = (secrets.to_vec(), 0);
    // Written without a branch, which would be mispredicted for most of the group.
    for (&secret, &given) in secrets.iter().zip(column) {
        group[size] = secret;
        size += usize::from(usize::from(given) == reply);
    }
    group.truncate(size);
    group
}
