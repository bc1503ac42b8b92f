//! Fitting text to a width. A line breaks between words, and in Chinese between clauses if it can.

use unicode_linebreak::linebreaks;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// The neighbours inside the catalogue's Chinese words, in order. The build script finds them.
const JOINED_PAIRS: &[(char, char)] = &include!(concat!(env!("OUT_DIR"), "/joined_pairs.rs"));

const CLAUSE_ENDS: [char; 7] = ['，', '。', '；', '：', '！', '？', '\n'];

/// Breaks `text` into lines of at most `width` cells.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut lines = Vec::new();
    let mut line = String::new();
    for piece in pieces(text, width) {
        if !line.is_empty() && line.width() + piece.trim_end().width() > width {
            finish_line(&mut line, &mut lines);
        }
        for c in piece.chars().filter(|&c| c != '\n') {
            // Only a word wider than the whole line is cut.
            if c != ' ' && !line.is_empty() && line.width() + c.width().unwrap_or(0) > width {
                finish_line(&mut line, &mut lines);
            }
            line.push(c);
        }
        if piece.ends_with('\n') {
            finish_line(&mut line, &mut lines);
        }
    }
    if !line.is_empty() {
        finish_line(&mut line, &mut lines);
    }
    lines
}

/// Wraps as [`wrap`] does, but into lines of like length, so that centred text leaves no word on
/// its own.
pub fn wrap_evenly(text: &str, width: usize) -> Vec<String> {
    /// Each width that is tried costs a whole wrapping, so they are this many cells apart.
    const STEP: usize = 3;
    let lines = wrap(text, width);
    if lines.len() <= 1 {
        return lines;
    }
    let mut narrowest = text.width() / lines.len();
    for piece in pieces(text, width) {
        narrowest = narrowest.max(piece.trim_end().width());
    }
    for narrower in (narrowest..width).step_by(STEP) {
        let even = wrap(text, narrower);
        if even.len() == lines.len() {
            return even;
        }
    }
    lines
}

/// Cuts `text` into the pieces that stay whole: the clauses that fit in `width`, and the words of
/// the others.
fn pieces(text: &str, width: usize) -> Vec<String> {
    let mut pieces = Vec::new();
    for clause in words(text).split_inclusive(|word| word.contains(CLAUSE_ENDS)) {
        let whole = clause.concat();
        if whole.trim_end().width() <= width {
            pieces.push(whole);
        } else {
            pieces.extend(clause.iter().map(|&word| word.to_owned()));
        }
    }
    pieces
}

/// Cuts `text` into words, each with the space or the punctuation that follows it.
fn words(text: &str) -> Vec<&str> {
    let mut words = Vec::new();
    let mut start = 0;
    for (end, _) in linebreaks(text) {
        let (before, after) = text.split_at(end);
        if !belong_together(before, after) {
            words.push(&text[start..end]);
            start = end;
        }
    }
    words
}

/// Whether Chinese has no break between `before` and `after`, though Unicode allows one.
fn belong_together(before: &str, after: &str) -> bool {
    let (Some(last), Some(next)) = (
        before.trim_end_matches(' ').chars().last(),
        after.chars().next(),
    ) else {
        return false;
    };
    // A number is read with the word that follows it, as in 第 2 行.
    let is_count = last.is_ascii_digit() && next.is_alphabetic() && !next.is_ascii();
    last == '第' || is_count || JOINED_PAIRS.binary_search(&(last, next)).is_ok()
}

/// Moves `line`, without the white space at its end, to `lines`.
fn finish_line(line: &mut String, lines: &mut Vec<String>) {
    lines.push(line.trim_end().to_owned());
    line.clear();
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Language;

    #[test]
    fn wraps_between_words_and_at_a_newline() {
        assert_eq!(wrap("one two three\nfour", 7), ["one two", "three", "four"]);
    }

    #[test]
    fn a_chinese_clause_that_fits_stays_whole() {
        let text = "刚才就算运气最差，也只剩 9 种。";
        for width in 18..text.width() {
            assert_eq!(wrap(text, width), ["刚才就算运气最差，", "也只剩 9 种。"]);
            assert_eq!(wrap_evenly(text, width), wrap(text, width));
        }
    }

    #[test]
    fn a_chinese_word_stays_whole_at_any_width() {
        let text = Language::Zh.lesson_end(5040, 5.21, 7);
        for width in 12..text.width() {
            let lines = wrap(&text, width).join("\n");
            for word in ["结果", "排除", "猜测", "均匀", "策略", "5040 种", "平均"] {
                assert!(lines.contains(word), "{word} in {lines}");
            }
        }
    }

    #[test]
    fn cuts_a_word_that_is_wider_than_the_line() {
        assert_eq!(wrap("abcdefg", 3), ["abc", "def", "g"]);
    }
}
