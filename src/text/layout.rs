//! Making text safe to show, and showing shares as bars and percentages.

use unicode_width::UnicodeWidthChar;

/// Spells out the control and invisible characters in a user's text, and cuts it short if it is
/// endless.
pub fn printable(text: &str) -> String {
    const MOST_CHARACTERS: usize = 300;
    let mut shown = String::new();
    for (index, c) in text.chars().enumerate() {
        if index == MOST_CHARACTERS {
            shown += "...";
            break;
        }
        if c == '\t' {
            shown.push(' ');
        } else if is_invisible(c) {
            shown += &format!("<U+{:04X}>", u32::from(c));
        } else {
            shown.push(c);
        }
    }
    shown
}

/// Whether `c` takes no cell or breaks the line.
fn is_invisible(c: char) -> bool {
    const LINE_SEPARATOR: char = '\u{2028}';
    const PARAGRAPH_SEPARATOR: char = '\u{2029}';
    c.width().unwrap_or(0) == 0 || c == LINE_SEPARATOR || c == PARAGRAPH_SEPARATOR
}

/// Draws a chart's bar, which is `width` cells long when `value` is `most`. Only zero has no bar.
pub fn bar(value: usize, most: usize, width: usize, ascii: bool) -> String {
    /// A bar ends in none to seven eighths of a cell.
    const ENDS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
    if ascii {
        return "#".repeat(bar_length(value, most, width));
    }
    let eighths = bar_length(value, most, ENDS.len() * width);
    "█".repeat(eighths / ENDS.len()) + ENDS[eighths % ENDS.len()]
}

/// Returns the length of the bar for `value`, rounded up, if that for `most` is `longest`.
fn bar_length(value: usize, most: usize, longest: usize) -> usize {
    (value * longest).div_ceil(most.max(1))
}

/// Returns `part` of `whole` on a scale such as 100. It is rounded, but reaches the top only when
/// the part is all.
pub fn share_of(part: usize, whole: usize, scale: usize) -> usize {
    let rounded = (scale * part + whole / 2) / whole.max(1);
    let highest = if part < whole { scale - 1 } else { scale };
    rounded.min(highest)
}

/// Shows `part` of `whole` to a tenth of a per cent. A share too small for that is not shown as
/// none.
pub fn percent(part: usize, whole: usize) -> String {
    let per_mille = share_of(part, whole, 1000);
    if part > 0 && per_mille == 0 {
        return "<0.1%".into();
    }
    format!("{}%", per_mille as f64 / 10.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spells_out_control_characters() {
        assert_eq!(
            printable("a\x1b[2J\u{202e}\u{9b}猜"),
            "a<U+001B>[2J<U+202E><U+009B>猜"
        );
    }

    #[test]
    fn cuts_endless_text_short() {
        assert_eq!(printable(&"x".repeat(9999)).len(), 303);
    }

    #[test]
    fn a_share_is_rounded_but_only_all_is_all() {
        assert_eq!(share_of(2, 3, 100), 67);
        assert_eq!(share_of(5039, 5040, 100), 99);
        assert_eq!(share_of(7, 7, 100), 100);
        assert_eq!(share_of(0, 7, 100), 0);
    }
}
