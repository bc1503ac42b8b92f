//! The project's own scrambler. rand's generators may change between releases; this may not.

/// Spreads every bit of `number` over the whole result.
pub(super) fn mix(number: u64) -> u64 {
    /// 2^64 divided by the golden ratio.
    const MULTIPLIER: u64 = 0x9E37_79B9_7F4A_7C15;
    (0..3).fold(number ^ u64::from_be_bytes(*b"bullcow!"), |state, _| {
        let product = state.wrapping_mul(MULTIPLIER);
        product ^ product >> 32
    })
}
