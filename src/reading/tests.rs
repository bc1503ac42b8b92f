use proptest::prelude::*;

use super::{error::UNREADABLE, *};
use crate::game::{
    Clue, Rules, Score, ScoreError,
    testing::{rules_and_codes, seeded},
};

fn classic() -> Reader {
    Reader::new(Rules::CLASSIC, Some(Half::Cows))
}

fn read_with(reader: Reader, text: &str) -> Result<Vec<Clue>, Fault> {
    let mut list = ClueList::new(reader);
    for (number, line) in (1..).zip(text.lines()) {
        list.add_line(Some(number), line)?;
    }
    Ok(list.finish()?.iter().map(|read| read.clue).collect())
}

/// Returns the clues of `text`, as in `1234:1A2B 5678:0A1B`.
#[track_caller]
fn clues(text: &str) -> String {
    let clues = read_with(classic(), text).unwrap_or_else(|fault| panic!("{text}: {fault:?}"));
    let clues: Vec<String> = clues.iter().map(Clue::to_string).collect();
    clues.join(" ")
}

/// Returns the line at which `text` is refused, and why.
#[track_caller]
fn refusal(text: &str) -> (usize, ReadError) {
    let fault = read_with(classic(), text).expect_err(text);
    (fault.line.unwrap(), fault.error)
}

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
        assert_eq!(
            classic().score(text).unwrap().to_string(),
            expected,
            "{text}"
        );
    }
}

#[test]
fn the_usual_notation_settles_only_a_lone_b() {
    let reader = Reader::new(Rules::CLASSIC, Some(Half::Bulls));
    for (text, expected) in [("2B", "2A0B"), ("1A2B", "1A2B"), ("1S2B", "1A2B")] {
        assert_eq!(reader.score(text).unwrap().to_string(), expected);
    }
    let beside_a = read_with(reader, "1234 2B\n5678 1A").unwrap();
    assert_eq!(beside_a[0].score.to_string(), "0A2B");
}

#[test]
fn the_public_parser_tells_an_impossible_score_from_text_that_is_none() {
    let parse = |text| Score::parse(Rules::CLASSIC, text);
    assert_eq!(parse("●○○"), Score::new(Rules::CLASSIC, 1, 2));
    assert_eq!(parse("3A1B"), Err(ScoreError::LoneCow));
    assert_eq!(parse("3A2B"), Err(ScoreError::TooMany));
    for text in ["", "1", "A", "123", "1A2A", "AB", "-1A2B"] {
        assert_eq!(parse(text), Err(ScoreError::Unreadable), "{text}");
    }
}

#[test]
fn the_other_rows_settle_what_a_sign_means() {
    for (text, expected) in [
        ("1234 1B\n5678 2C", "1234:1A0B 5678:0A2B"),
        ("1234 2W\n5678 1B", "1234:0A2B 5678:1A0B"),
        ("1234 1B\n5678 1B1W", "1234:1A0B 5678:1A1B"),
        ("1234 1B\n5678 2 cows", "1234:1A0B 5678:0A2B"),
        ("1234 1B\n5678 BW", "1234:1A0B 5678:1A1B"),
        ("1234 1B\n5678 1S", "1234:0A1B 5678:1A0B"),
        ("1234 1B\n5678 X=1", "1234:0A1B 5678:1A0B"),
        ("1234 1A2B\n5678 1B0C", "1234:1A2B 5678:1A0B"),
        ("1234 BB\n5678 BW", "1234:2A0B 5678:1A1B"),
        ("1234 oo\n5678 *o", "1234:0A2B 5678:1A1B"),
        ("1234 -\n5678 +-", "1234:0A1B 5678:1A1B"),
        ("1234 ++--\n5678 +-", "1234:2A2B 5678:1A1B"),
        ("1234 ⚪⚪⚪⚪\n5678 🟢🟡⚪⚪", "1234:0A0B 5678:1A1B"),
        ("1234 ●○\n5678 pico", "1234:1A1B 5678:0A1B"),
    ] {
        assert_eq!(clues(text), expected, "{text}");
    }
}

#[test]
fn what_the_other_rows_leave_in_doubt_is_refused() {
    use ReadError::{Ambiguous, MixedSigns, Unknown};

    for (text, line, error) in [
        ("1234 1A\n5678 1C\n9012 1B", 3, Ambiguous([[1, 0], [0, 1]])),
        ("2467 *\n1284 ++", 1, MixedSigns),
        ("1234 -\n5678 1A2B", 1, Ambiguous([[0, 1], [0, 0]])),
        ("1234 - ++", 1, Ambiguous([[2, 1], [2, 0]])),
        ("1234-++", 1, Ambiguous([[2, 1], [2, 0]])),
        ("1234 -- +", 1, Ambiguous([[1, 2], [1, 0]])),
        ("1234 —", 1, Unknown("—".into())),
        ("1234 ✓✓○", 1, Unknown("✓".into())),
        ("1234,2,-", 1, Unknown("-".into())),
        ("1234,,4", 1, ReadError::Incomplete),
    ] {
        assert_eq!(refusal(text), (line, error), "{text}");
    }
}

#[test]
fn what_is_not_understood_is_refused_by_name() {
    for (text, name) in [
        ("1A2Z", "Z"),
        ("1A 2B?", "?"),
        ("-1A2B", "-"),
        ("1.5", "."),
        ("1 goat", "goat"),
    ] {
        assert_eq!(
            classic().score(text),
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
        ("1B2", [[2, 1], [1, 2]]),
        ("oo", [[0, 2], [0, 0]]),
        ("bb", [[2, 0], [0, 2]]),
        ("⚪⚪⚪⚪", [[0, 4], [0, 0]]),
    ] {
        assert_eq!(
            classic().score(text),
            Err(ReadError::Ambiguous(readings)),
            "{text}"
        );
    }
    for text in ["A1B", "1A2S", "+1 +2"] {
        assert_eq!(classic().score(text), Err(UNREADABLE), "{text}");
    }
}

#[test]
fn a_line_is_a_label_a_guess_a_separator_and_a_score() {
    for text in [
        "1960:1A2B",
        "1 9 6 0 ⇒ 1 2",
        "1960 --> 1A2B",
        "① 1960 1A2B",
        "第一次 1960 1A2B",
        "- Guess: 1960 - Reply: 1 Bull, 2 Cows.",
        "猜测：1960，结果：1 2",
        "[12:01] Bob tries 1960, Ann says: ●○○·",
        "1. 1960 1A2B",
        "Row 12: 1960 1A2B",
        "| 1960 | 1 | 2 |",
        "3\t1 9 6 0\t1\t2",
        "1,9,6,0 (1,2)",
        "[1, 9, 6, 0] -> 1 2",
        "1960-1A2B",
        "1960-1-2",
        "1960-●○○",
        "**1960** 1A2B",
        "1960 — 1A2B",
        "1960 ... 12",
        "19601a2b",
        "1960 -2 +1",
        "1960 -> -2 +1",
        "1960 → ●○○",
        "1960 --> .oo*",
        "1960 - fermi pico pico",
        "\"1960\",\"1A2B\"",
    ] {
        assert_eq!(clues(text), "1960:1A2B", "{text}");
    }
}

#[test]
fn a_clue_that_was_mistyped_never_passes_for_a_label_or_a_title() {
    for text in [
        "12o4 1A2B 5678 0A1B",
        "1A2B 5678 0A1B",
        "1. 1234 1A 2. 5678 1B",
        "12o4 1 2\n5678 0 1",
        "Guess 12o4 1 2\n5678 0 1",
        "Guess 1234 1A2Z\n5678 0A1B",
        "Guess 2011 1 2\n5678 0 1",
        "Guess: 1234\n5678 0A1B",
        "1234 Total/placed: 3/1",
        "NaN,1,0\n5678,0,1",
        "Cows Bulls 1234 2 1",
        "Only a title",
    ] {
        assert_eq!(refusal(text).0, 1, "{text}");
    }
    assert_eq!(refusal("Guess,Score\n#N/A,1A\n5678,1B").0, 2);
    assert_eq!(refusal("1234 1A2B\nand so on"), (2, ReadError::NotAClue));
}

#[test]
fn a_table_is_read_as_its_header_says() {
    for text in [
        "1960,1,2\n5834,0,1",
        "My game,,\n,,\n1960,1,2\n,,\n5834,0,1",
        "# Exported: 2018-04-28\nClass of 2026\nGuess,A,B\n1960,1,2\n5834,0,1",
        "Game 3 log\n1960 1 2\n5834 0 1",
        "Guess the number\nGuess,Score\n1960,1,2\n5834,01",
        "Bulls and Cows\n1960 1 2\n5834 0 1",
        "Game of 2026-12-20\n\nNo.;Guess;A;B\n1;1960;1;2\n2;5834;0;1\n3;;;",
        "Guess\tCows\tBulls\n1960\t2\t1\n5834\t1\t0",
        "Guess Cows Bulls\n1960 2 1\n5834 1 0",
        "Guess,C,B\n1960 2 1\n5834 1 0",
        "Cows (B),Bulls (A),Guess\n2,1,1960\n1,0,5834",
        ",Try,White pegs,Black pegs\n1,1960,2,1\n2,5834,1,0",
        "次数，猜测，B，A\n1，1960，2，1\n2，5834，1，0",
        "Guess,Score,Note\n1960,\"1,2\",\"1260 left, good\"\n5834,0A1B,",
        "Guess,Digits right\n1960,1A2B\n5834,0A1B",
        "```\n| Guess | B | A |\n|---|---|---|\n| 1960 | 2 | 1 |\n| 5834 | 1 | 0 |\n```",
    ] {
        assert_eq!(clues(text), "1960:1A2B 5834:0A1B", "{text}");
    }
}

#[test]
fn bare_numbers_are_refused_under_a_header_that_cannot_be_followed() {
    for (header, row) in [
        ("Guess,Digits right,Places right", "1960,2,1"),
        ("Try found fixed", "1960 2 1"),
        ("Found,Fixed", "1960,2,1"),
        ("数字对 位置对", "1960 2 1"),
        ("猜测\t数字对\t位置对", "1960\t2\t1"),
        ("Guess;Bulls+Cows;Bulls", "1960;2;1"),
        ("Guess,Cows (with bulls),Bulls", "1960,2,1"),
        ("Guess,Score (B/A)", "1960,2/1"),
        ("Guess,Cows,Bulls", "7,1960,2,1"),
        ("Cows and Bulls", "1960,2,1"),
    ] {
        assert_eq!(
            refusal(&format!("{header}\n{row}")),
            (2, ReadError::UnclearHeader(header.into()))
        );
    }
}

#[test]
fn endless_clues_or_titles_are_refused() {
    assert_eq!(
        refusal(&"1234 1A2B\n".repeat(10_001)),
        (10_001, ReadError::TooManyClues(10_000))
    );
    assert_eq!(refusal(&"yes\n".repeat(30)), (21, ReadError::NotAClue));
}

#[test]
fn a_number_as_long_as_a_code_is_a_label_only_if_it_counts_the_rows() {
    let mut pairs = Pairs::new(Rules::CLASSIC);
    let pair = PairLine::Pair {
        secret: "5234".into(),
        guess: "5346".into(),
        claim: None,
    };
    for number in 1..=1100 {
        assert_eq!(pairs.read(&format!("{number},5234,5346")), pair);
    }
    assert_eq!(pairs.read("1023,5234,5346"), PairLine::NotAPair);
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
        assert_eq!(refusal(text).0, 1, "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_score_in_any_form_reads_back((rules, [secret, guess]) in rules_and_codes()) {
        let reader = Reader::new(rules, Some(Half::Cows));
        let clue = Clue::of(secret, guess);
        for spelling in spellings(clue.score, rules.length()) {
            for text in [spelling.to_uppercase(), spelling.to_lowercase(), full_width(&spelling)] {
                prop_assert_eq!(reader.score(&text), Ok(clue.score), "{}", text);
                for line in [format!("{guess} {text}"), format!("{guess:#} {text}"), format!("{guess}:{text}")] {
                    prop_assert_eq!(read_with(reader, &line), Ok(vec![clue]), "{}", line);
                }
            }
        }
    }

    #[test]
    fn any_text_is_read_or_refused_and_a_stray_mark_in_a_score_is_never_dropped(
        text in "[0-4abswxy+ ,:=()●○·个é\n\t\"-]{0,16}",
        place in any::<prop::sample::Index>(),
    ) {
        for clue in read_with(classic(), &format!("{text}5678{text}")).unwrap_or_default() {
            prop_assert_eq!(clues(&clue.to_string()), clue.to_string());
        }
        let mut characters: Vec<char> = text.chars().collect();
        characters.insert(place.index(characters.len() + 1), '%');
        prop_assert!(classic().score(&String::from_iter(characters)).is_err());
    }
}
