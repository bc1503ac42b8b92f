use proptest::prelude::*;

use super::*;
use crate::game::testing::{code, rules_and_codes, seeded};

const CLASSIC: Reader = Reader {
    rules: Rules::CLASSIC,
    lone_b: Some(Half::Cows),
};

/// Ways to write a score, with `#` for the bulls and `@` for the cows.
const FORMS: [&str; 28] = [
    "#A@B",
    "@B#A",
    "A# B@",
    "#@",
    "# @",
    "#/@",
    "(#,@)",
    "[#, @]",
    "#-@",
    "#:@",
    "X=# Y=@",
    "y=@,x=#",
    "#B@C",
    "#B@W",
    "@w #b",
    "#S@B",
    "@B #S",
    "#H@B",
    "+# -@",
    "-@ +#",
    "#+ @-",
    "# bulls, @ cows.",
    "Bulls: #; Cows: @",
    "# black pegs and @ white pegs",
    "# strike @ ball",
    "#Hit @Blow",
    "# 公牛 @ 母牛",
    "#A-@B",
];

/// Returns `score` in every form, and in every kind of peg.
fn spellings(score: Score, length: usize) -> Vec<String> {
    let bulls = usize::from(score.bulls());
    let cows = usize::from(score.cows());
    let mut all = Vec::new();
    for form in FORMS {
        all.push(
            form.replace('#', &bulls.to_string())
                .replace('@', &cows.to_string()),
        );
    }
    for [bull, cow, miss] in [
        ["●", "○", "·"],
        ["*", "o", "."],
        ["🟩", "🟨", "⬜"],
        ["Fermi ", "Pico ", "Bagel "],
        ["+", "-", "."],
    ] {
        // With no miss to show, dashes are in doubt.
        if cow != "-" || bulls + cows < length {
            all.push(bull.repeat(bulls) + &cow.repeat(cows) + &miss.repeat(length - bulls - cows));
        }
    }
    all
}

fn full_width(text: &str) -> String {
    let widen = |character: char| match character {
        '!'..='~' => char::from_u32(character as u32 + '０' as u32 - '0' as u32).unwrap(),
        _ => character,
    };
    text.chars().map(widen).collect()
}

#[test]
fn a_half_that_is_left_out_is_zero() {
    for (text, expected) in [
        ("1A", "1A0B"),
        ("2b", "0A2B"),
        ("2 cows", "0A2B"),
        ("X=3", "3A0B"),
        ("4", "4A0B"),
        ("2w", "0A2B"),
        ("1S", "1A0B"),
        ("+2", "2A0B"),
        ("-2", "0A2B"),
        ("2b 0w", "2A0B"),
        ("bagels", "0A0B"),
        ("pico fermi pico", "1A2B"),
        ("BBW", "2A1B"),
        ("●○", "1A1B"),
        ("🟢🟡⚪⚪", "1A1B"),
        ("FPP", "1A2B"),
        ("++-", "2A1B"),
        ("no bulls, two cows", "0A2B"),
        ("1a2", "1A2B"),
    ] {
        assert_eq!(CLASSIC.score(text).unwrap().to_string(), expected, "{text}");
    }
}

#[test]
fn the_notation_settles_only_a_lone_b() {
    let reader = Reader {
        lone_b: Some(Half::Bulls),
        ..CLASSIC
    };
    for (text, expected) in [("2B", "2A0B"), ("1A2B", "1A2B"), ("1S2B", "1A2B")] {
        assert_eq!(reader.score(text).unwrap().to_string(), expected);
    }
}

#[test]
fn a_lone_b_is_refused_in_a_game_that_uses_b_for_the_other_half() {
    assert!(CLASSIC.beside("5072 1A2B").score("1B").is_ok());
    assert_eq!(
        CLASSIC.beside("5072 1B2W").score("1B"),
        Err(ReadError::Ambiguous([[1, 0], [0, 1]]))
    );
}

#[test]
fn what_is_not_understood_is_refused_by_name() {
    for (text, name) in [
        ("1A2Z", "z"),
        ("1A 2B?", "?"),
        ("-1A2B", "-"),
        ("1.5", "."),
        ("1 goat", "goat"),
    ] {
        assert_eq!(
            CLASSIC.score(text),
            Err(ReadError::Unknown(name.into())),
            "{text}"
        );
    }
}

#[test]
fn what_is_ambiguous_is_refused_with_its_readings() {
    for (text, readings) in [
        ("1B2B", [[1, 2], [2, 1]]),
        ("2 +1", [[2, 1], [1, 2]]),
        ("++--", [[2, 2], [2, 0]]),
        ("⚪⚪⚪⚪", [[0, 4], [0, 0]]),
    ] {
        assert_eq!(
            CLASSIC.score(text),
            Err(ReadError::Ambiguous(readings)),
            "{text}"
        );
    }
    for text in ["oo", "bb", ".", "1A2S", "+1 +2"] {
        assert_eq!(CLASSIC.score(text), Err(UNREADABLE), "{text}");
    }
}

#[test]
fn a_guess_may_have_gaps_and_any_joint() {
    let clue = Clue::of(code("5207"), code("5072"));
    for text in [
        "5072:1A3B",
        "1. 5072 1A3B",
        "Row 12: 5072 1A3B",
        "第1次 5072 1A3B",
        "| 5072 | 1 | 3 |",
        "5 0 7 2 1A3B",
        "5,0,7,2 (1,3)",
        "[5, 0, 7, 2] -> 1 3",
        "50 72:13",
        "5072-1A3B",
        "5072 - 1A3B",
        "50721a3b",
        "5072 -3 +1",
        "5072 → ●○○○",
        "\"5072\",\"1A3B\"",
    ] {
        assert_eq!(CLASSIC.clue(text), Ok(clue), "{text}");
    }
}

#[test]
fn a_short_guess_never_takes_a_digit_from_its_score() {
    for text in [
        "682:1A0B",
        "682 1 0",
        "6 8 2 1A0B",
        "6821A0B",
        "6 8 2 1 A 0 B",
        "6 8 2 1 bull 0 cows",
        "6 8 2 1 0",
    ] {
        assert!(CLASSIC.clue(text).is_err(), "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_score_in_any_form_reads_back((rules, [secret, guess]) in rules_and_codes()) {
        let reader = Reader { rules, ..CLASSIC };
        let clue = Clue::of(secret, guess);
        for spelling in spellings(clue.score, rules.length()) {
            for text in [spelling.to_uppercase(), spelling.to_lowercase(), full_width(&spelling)] {
                prop_assert_eq!(reader.score(&text), Ok(clue.score), "{}", text);
                for line in [format!("{guess} {text}"), format!("{guess:#} {text}"), format!("{guess}:{text}")] {
                    prop_assert_eq!(reader.clue(&line), Ok(clue), "{}", line);
                }
            }
        }
    }

    #[test]
    fn any_text_is_read_or_refused_and_a_stray_mark_is_never_dropped(
        text in "[0-4abswxy+ ,:=()●○·个é-]{0,12}",
        place in any::<prop::sample::Index>(),
    ) {
        if let Ok(clue) = CLASSIC.clue(&text) {
            prop_assert_eq!(CLASSIC.clue(&clue.to_string()), Ok(clue));
        }
        let mut characters: Vec<char> = text.chars().collect();
        characters.insert(place.index(characters.len() + 1), '%');
        let spoilt = String::from_iter(characters);
        prop_assert!(CLASSIC.score(&spoilt).is_err() && CLASSIC.clue(&spoilt).is_err());
    }
}
