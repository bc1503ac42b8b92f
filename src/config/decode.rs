//! From the bytes that an editor saved to text.

/// Decodes UTF-8 or UTF-16, with or without a byte order mark, and makes every line end in `\n`.
///
/// Settings are ASCII, so a legacy encoding garbles only the comments.
pub fn decode(bytes: &[u8]) -> String {
    let zeros_from = |start| bytes.iter().skip(start).step_by(2).filter(|&&byte| byte == 0).count();
    let (even, odd) = (zeros_from(0), zeros_from(1));
    let text = match bytes {
        [0xFF, 0xFE, ..] => utf16(bytes, u16::from_le_bytes),
        [0xFE, 0xFF, ..] => utf16(bytes, u16::from_be_bytes),
        // In UTF-16 every other byte of ASCII text is zero.
        _ if odd > 2 * even + 2 => utf16(bytes, u16::from_le_bytes),
        _ if even > 2 * odd + 2 => utf16(bytes, u16::from_be_bytes),
        _ => String::from_utf8_lossy(bytes).into_owned(),
    };
    text.replace('\u{FEFF}', "").replace("\r\n", "\n").replace('\r', "\n")
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let (pairs, stray) = bytes.as_chunks();
    let text = String::from_utf16_lossy(&pairs.iter().copied().map(unit).collect::<Vec<_>>());
    text + &String::from_utf8_lossy(stray)
}
