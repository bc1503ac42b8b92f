//! The hot loops: rating 64 guesses at a time against a set of secrets.
//!
//! `dispatch!` compiles each for every instruction set and picks one at run time, which needs the
//! loop to be inlined into it.

use fearless_simd::{dispatch, prelude::*, u8x16, u8x64};

use super::table::{Block, LANES, Row, Table};

/// The largest set whose counts fit a byte.
pub const LARGEST_SET: usize = u8::MAX as usize;

/// The most that any guess achieves against a set.
#[derive(Clone, Copy)]
pub struct Reach {
    /// Different replies.
    pub replies: u8,
    /// Different replies, with the win counted twice.
    pub merit: u8,
}

/// Only which replies occur is tracked, a bit each, which is several times quicker than counting.
pub fn reach(table: &Table, secrets: &[Row], guesses: usize) -> Reach {
    if table.win < 16 {
        dispatch!(table.level, simd => reach_with::<_, 2>(simd, table, secrets, guesses))
    } else {
        dispatch!(table.level, simd => reach_with::<_, 4>(simd, table, secrets, guesses))
    }
}

/// A guess's replies are a bit set of `BYTES` bytes, each byte in a vector of its own.
#[inline(always)]
fn reach_with<S: Simd, const BYTES: usize>(simd: S, table: &Table, secrets: &[Row], guesses: usize) -> Reach {
    let zero = u8x64::splat(simd, 0);
    let low_bits = u8x64::block_splat(u8x16::load_array(simd, [1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0]));
    let high_bits = u8x64::block_splat(u8x16::load_array(simd, [0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 16, 32, 64, 128]));
    let rows = rows(table, secrets, guesses);
    let (mut most_replies, mut most_merit) = (zero, zero);
    for block in 0..guesses.div_ceil(LANES) {
        let mut seen = [zero; BYTES];
        for row in &rows {
            let replies = u8x64::load_array_ref(simd, &row[block].0);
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
    }
    Reach { replies: most_replies.reduce_max(), merit: most_merit.reduce_max() }
}

/// For each guess, a lower bound on its total. At most [`LARGEST_SET`] secrets.
///
/// Each secret takes three guesses, except that the guess itself takes one, one secret of each
/// other reply may take two, and all but `replies` of a group take at least four.
pub fn floors(table: &Table, secrets: &[Row], guesses: usize, replies: u8) -> Vec<u16> {
    dispatch!(table.level, simd => floors_with(simd, table, secrets, guesses, replies))
}

#[inline(always)]
fn floors_with<S: Simd>(simd: S, table: &Table, secrets: &[Row], guesses: usize, replies: u8) -> Vec<u16> {
    /// As many counters as stay in registers.
    const AT_ONCE: usize = 7;
    let zero = u8x64::splat(simd, 0);
    let rows = rows(table, secrets, guesses);
    let three_each = 3 * secrets.len() as u16;
    let mut floors = vec![[0; LANES]; guesses.div_ceil(LANES)];
    for (block, floors) in floors.iter_mut().enumerate() {
        let (mut merit, mut crowded) = (zero, zero);
        for first in (0..=table.win).step_by(AT_ONCE) {
            let mut sizes = [zero; AT_ONCE];
            for row in &rows {
                let given = u8x64::load_array_ref(simd, &row[block].0) - first as u8;
                for (reply, size) in sizes.iter_mut().enumerate() {
                    *size = given.simd_eq(reply as u8).select(*size + 1, *size);
                }
            }
            for (reply, size) in (first..).zip(sizes) {
                merit += if reply == table.win { size + size } else { size.min(1) };
                crowded += size.saturating_sub(replies);
            }
        }
        for ((floor, merit), crowded) in floors.iter_mut().zip(merit.to_array()).zip(crowded.to_array()) {
            *floor = three_each + u16::from(crowded) - u16::from(merit);
        }
    }
    let mut floors = floors.into_flattened();
    floors.truncate(guesses);
    floors
}

#[inline(always)]
fn rows<'a>(table: &'a Table, secrets: &[Row], guesses: usize) -> Vec<&'a [Block]> {
    secrets.iter().map(|&secret| table.row(secret, guesses)).collect()
}
