//! Making text safe to show, and fitting it to a width.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// A user's text with control and invisible characters spelt out, and cut short if it is endless.
pub fn printable(text: &str) -> String {
    const MOST_CHARACTERS: usize = 300;
    let mut shown = String::new();
    for (index, c) in text.chars().enumerate() {
        if index == MOST_CHARACTERS {
            return shown + "...";
        }
        if c.width().unwrap_or(0) == 0 || matches!(c, '\u{2028}' | '\u{2029}') {
            shown += &format!("<U+{:04X}>", u32::from(c));
        } else {
            shown.push(c);
        }
    }
    shown
}

/// Breaks `text` into lines of at most `width` cells, where Unicode allows a break.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let (mut lines, mut line, mut start) = (Vec::new(), String::new(), 0);
    let mut finish = |line: &mut String| lines.push(std::mem::take(line).trim_end().to_owned());
    for (end, opportunity) in unicode_linebreak::linebreaks(text) {
        let word = &text[std::mem::replace(&mut start, end)..end];
        if !line.is_empty() && line.width() + word.trim_end().width() > width {
            finish(&mut line);
        }
        for c in word.chars().filter(|&c| c != '\n') {
            // Only a word wider than the whole line is cut.
            if c != ' ' && !line.is_empty() && line.width() + c.width().unwrap_or(0) > width {
                finish(&mut line);
            }
            line.push(c);
        }
        if opportunity == unicode_linebreak::BreakOpportunity::Mandatory {
            finish(&mut line);
        }
    }
    lines
}

/// As [`wrap`], but with lines of like length, so that centred text leaves no word on its own.
pub fn wrap_evenly(text: &str, width: usize) -> Vec<String> {
    let lines = wrap(text, width);
    let even = text.width() / lines.len().max(1);
    let mut narrower = (even..width)
        .step_by(3)
        .filter(|_| lines.len() > 1)
        .map(|width| wrap(text, width));
    narrower
        .find(|even| even.len() == lines.len())
        .unwrap_or_else(|| lines.clone())
}

/// A chart's bar, `width` cells long when `value` is `most`. Only zero has no bar.
pub fn bar(value: usize, most: usize, width: usize, ascii: bool) -> String {
    if ascii {
        return "#".repeat(bar_cells(value, most, width));
    }
    let eighths = bar_cells(value, most, 8 * width);
    "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8]
}

/// `part` of `whole` on a scale such as 100, rounded, but reaching the top only when it is all.
pub fn share_of(part: usize, whole: usize, scale: usize) -> usize {
    ((scale * part + whole / 2) / whole.max(1)).min(scale - usize::from(part < whole))
}

/// `part` of `whole`, to a tenth of a per cent. A share too small for that is not shown as none.
pub fn percent(part: usize, whole: usize) -> String {
    if part > 0 && share_of(part, whole, 1000) == 0 {
        return "<0.1%".into();
    }
    format!("{}%", share_of(part, whole, 1000) as f64 / 10.0)
}

/// The same bar's length in whole cells.
fn bar_cells(value: usize, most: usize, width: usize) -> usize {
    (value * width).div_ceil(most.max(1))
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
        assert_eq!(printable(&"x".repeat(9999)).len(), 303);
    }

    #[test]
    fn a_share_is_rounded_but_only_all_is_all() {
        assert_eq!(
            [(2, 3), (5039, 5040), (7, 7), (0, 7)].map(|(part, whole)| share_of(part, whole, 100)),
            [67, 99, 100, 0]
        );
    }

    #[test]
    fn wraps_by_display_width_and_keeps_punctuation_off_the_start_of_a_line() {
        assert_eq!(wrap("one two three\nfour", 7), ["one two", "three", "four"]);
        assert_eq!(
            wrap("答案是 5234，再来。", 8),
            ["答案是", "5234，再", "来。"]
        );
        assert_eq!(wrap("abcdefg", 3), ["abc", "def", "g"]);
    }
}
