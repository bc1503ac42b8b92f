//! The project's own scrambler. rand's generators may change between releases; this may not.

/// The seed keeps 0 from being mixed into 0.
const SEED: u64 = u64::from_be_bytes(*b"bullcow!");
/// The multiplier is 2^64 divided by the golden ratio.
const MULTIPLIER: u64 = 0x9E37_79B9_7F4A_7C15;
const ROUNDS: usize = 3;

/// Spreads every bit of `number` over the whole result.
pub(crate) fn mix(number: u64) -> u64 {
    let mut state = number ^ SEED;
    for _ in 0..ROUNDS {
        // A product carries bits only upwards, so the shift brings the high half down again.
        state = state.wrapping_mul(MULTIPLIER);
        state ^= state >> 32;
    }
    state
}
