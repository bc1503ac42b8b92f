//! The hot loops: rating 64 guesses at a time against a set of secrets.
//!
//! `dispatch!` compiles each for every instruction set and picks one at run time, which needs the
//! loop to be inlined into it.

use fearless_simd::{dispatch, prelude::*, u8x16, u8x64};

use super::table::{Block, LANES, Row, Table};

/// The largest set whose counts fit a byte.
pub const LARGEST_SET: usize = u8::MAX as usize;

/// As many counters as stay in registers.
pub const AT_ONCE: usize = 8;

/// The most that any guess achieves against a set.
#[derive(Clone, Copy)]
pub struct Reach {
    /// Different replies.
    pub replies: u8,
    /// Different replies, with the win counted twice.
    pub merit: u8,
}

/// Only which replies occur is tracked, a bit each, which is several times quicker than counting.
/// It stops early at a `merit` that no guess can pass.
pub fn reach(table: &Table, secrets: &[Row], guesses: usize, merit: u8) -> Reach {
    reach_until(
        table,
        secrets,
        guesses,
        Reach {
            replies: u8::MAX,
            merit,
        },
    )
}

/// The same for the replies alone, which cannot pass `most`.
pub fn most_replies(table: &Table, secrets: &[Row], guesses: usize, most: u8) -> u8 {
    reach_until(
        table,
        secrets,
        guesses,
        Reach {
            replies: most,
            merit: u8::MAX,
        },
    )
    .replies
}

fn reach_until(table: &Table, secrets: &[Row], guesses: usize, enough: Reach) -> Reach {
    if table.win < 16 {
        dispatch!(table.level, simd => reach_with::<_, 2>(simd, table, secrets, guesses, enough))
    } else {
        dispatch!(table.level, simd => reach_with::<_, 4>(simd, table, secrets, guesses, enough))
    }
}

/// A guess's replies are a bit set of `BYTES` bytes, each byte in a vector of its own.
#[inline(always)]
fn reach_with<S: Simd, const BYTES: usize>(
    simd: S,
    table: &Table,
    secrets: &[Row],
    guesses: usize,
    enough: Reach,
) -> Reach {
    let zero = u8x64::splat(simd, 0);
    // These look up the bit of a reply, in the first byte and in the second.
    let low_bits = u8x64::block_splat(u8x16::load_array(
        simd,
        [1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0],
    ));
    let high_bits = u8x64::block_splat(u8x16::load_array(
        simd,
        [0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 16, 32, 64, 128],
    ));
    let rows = rows(table, secrets, guesses);
    let mut most_replies = zero;
    let mut most_merit = zero;
    for block in 0..guesses.div_ceil(LANES) {
        let mut seen = [zero; BYTES];
        for row in &rows {
            let replies = row[block].load(simd);
            if BYTES == 2 {
                seen[0] |= low_bits.swizzle_dyn_within_blocks(replies);
                seen[1] |= high_bits.swizzle_dyn_within_blocks(replies);
            } else {
                for (byte, seen) in seen.iter_mut().enumerate() {
                    *seen |= low_bits.swizzle_dyn_within_blocks((replies - 8 * byte as u8).min(8));
                }
            }
        }
        let mut replies = zero;
        for byte in seen {
            replies += byte.count_ones();
        }
        let wins = (seen[table.win / 8] & (1 << (table.win % 8))).min(1);
        most_replies = most_replies.max(replies);
        most_merit = most_merit.max(replies + wins);
        // Looking across the lanes is slow, so it is not done after every block.
        if block % 4 == 3
            && (most_replies.reduce_max() >= enough.replies
                || most_merit.reduce_max() >= enough.merit)
        {
            break;
        }
    }
    Reach {
        replies: most_replies.reduce_max(),
        merit: most_merit.reduce_max(),
    }
}

/// For each guess, a lower bound on its total. At most [`LARGEST_SET`] secrets.
///
/// Each secret takes three guesses, except that the guess itself takes one, one secret of each
/// other reply may take two, and all but `replies` of a group take at least four.
pub fn floors(table: &Table, secrets: &[Row], guesses: usize, replies: u8) -> Vec<u16> {
    let three_each = 3 * secrets.len() as u16;
    let floor = |crowded, merit| three_each + u16::from(crowded) - u16::from(merit);
    dispatch!(table.level, simd => bounds(simd, table, secrets, guesses, replies, floor))
}

/// For each guess, how many secrets are beyond the first `most` of their group. At most [`LARGEST_SET`].
pub fn crowding(table: &Table, secrets: &[Row], guesses: usize, most: usize) -> Vec<u16> {
    if most >= secrets.len() {
        return vec![0; guesses];
    }
    let losses = |crowded, _| u16::from(crowded);
    dispatch!(table.level, simd => bounds(simd, table, secrets, guesses, most as u8, losses))
}

/// Returns the `bound` of each guess, from its secrets beyond the first `most` of a group and its merit.
#[inline(always)]
fn bounds<S: Simd>(
    simd: S,
    table: &Table,
    secrets: &[Row],
    guesses: usize,
    most: u8,
    bound: impl Fn(u8, u8) -> u16,
) -> Vec<u16> {
    let zero = u8x64::splat(simd, 0);
    let rows = rows(table, secrets, guesses);
    let mut bounds = vec![[0; LANES]; guesses.div_ceil(LANES)];
    for (block, bounds) in bounds.iter_mut().enumerate() {
        let mut merit = zero;
        let mut crowded = zero;
        for first in (0..=table.win).step_by(AT_ONCE) {
            for (reply, size) in (first..).zip(count(simd, &rows, |row| &row[block], first)) {
                merit += if reply == table.win {
                    size + size
                } else {
                    size.min(1)
                };
                crowded += size.saturating_sub(most);
            }
        }
        for ((slot, merit), crowded) in bounds
            .iter_mut()
            .zip(merit.to_array())
            .zip(crowded.to_array())
        {
            *slot = bound(crowded, merit);
        }
    }
    let mut bounds = bounds.into_flattened();
    bounds.truncate(guesses);
    bounds
}

/// For each guess, `add` folded over the sizes of its groups, the empty ones too. Any number of secrets.
pub fn fold_sizes(
    table: &Table,
    secrets: &[Row],
    guesses: usize,
    add: impl Fn(u64, u16) -> u64,
) -> Vec<u64> {
    dispatch!(table.level, simd => fold_sizes_with(simd, table, secrets, guesses, &add))
}

#[inline(always)]
fn fold_sizes_with<S: Simd>(
    simd: S,
    table: &Table,
    secrets: &[Row],
    guesses: usize,
    add: &impl Fn(u64, u16) -> u64,
) -> Vec<u64> {
    let rows = rows(table, secrets, guesses);
    let mut folds = vec![[0; LANES]; guesses.div_ceil(LANES)];
    for (block, folds) in folds.iter_mut().enumerate() {
        for first in (0..=table.win).step_by(AT_ONCE) {
            let mut sizes = [[0; LANES]; AT_ONCE];
            for rows in rows.chunks(LARGEST_SET) {
                add_counts(&mut sizes, count(simd, rows, |row| &row[block], first));
            }
            for sizes in sizes {
                for (fold, size) in folds.iter_mut().zip(sizes) {
                    *fold = add(*fold, size);
                }
            }
        }
    }
    let mut folds = folds.into_flattened();
    folds.truncate(guesses);
    folds
}

/// For a block of guesses, how many of `rows` give the reply `first`, and each of the next few.
#[inline(always)]
pub fn count<S: Simd, R>(
    simd: S,
    rows: &[R],
    block_of: impl Fn(&R) -> &Block,
    first: usize,
) -> [u8x64<S>; AT_ONCE] {
    let zero = u8x64::splat(simd, 0);
    // A step looks up what a reply adds to the byte of a pair of counts: 1, 16 or nothing.
    let mut steps = [zero; AT_ONCE / 2];
    for (pair, step) in steps.iter_mut().enumerate() {
        *step = u8x64::block_splat(u8x16::load_array(
            simd,
            (0x1001u128 << (16 * pair)).to_le_bytes(),
        ));
    }
    let mut sizes = [zero; AT_ONCE];
    // Two counts share a byte, so they are taken out before one can pass 15.
    for rows in rows.chunks(15) {
        let mut pairs = [zero; AT_ONCE / 2];
        for row in rows {
            let given = (block_of(row).load(simd) - first as u8).min(AT_ONCE as u8);
            for (pair, step) in pairs.iter_mut().zip(steps) {
                *pair += step.swizzle_dyn_within_blocks(given);
            }
        }
        for (index, pair) in pairs.into_iter().enumerate() {
            sizes[2 * index] += pair & 15;
            sizes[2 * index + 1] += pair >> 4;
        }
    }
    sizes
}

/// Adds what [`count`] found to the `sizes` of each guess's groups, which may outgrow a byte.
#[inline(always)]
pub fn add_counts<S: Simd>(sizes: &mut [[u16; LANES]], counts: [u8x64<S>; AT_ONCE]) {
    for (sizes, counts) in sizes.iter_mut().zip(counts) {
        for (size, count) in sizes.iter_mut().zip(counts.to_array()) {
            *size += u16::from(count);
        }
    }
}

#[inline(always)]
fn rows<'a>(table: &'a Table, secrets: &[Row], guesses: usize) -> Vec<&'a [Block]> {
    secrets
        .iter()
        .map(|&secret| table.row(secret, guesses))
        .collect()
}
