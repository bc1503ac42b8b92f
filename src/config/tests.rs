use proptest::{collection::vec, prelude::*, sample::Index};

use super::{fault::Fault, *};
use crate::game::testing::{all_rules, rules, seeded};

fn parse(file: impl AsRef<[u8]>) -> Result<Config, Fault> {
    parse::parse(file.as_ref()).map(|draft| draft.finish().unwrap())
}

fn eight_in_chinese() -> Config {
    Config {
        limit: Limit::new(8).unwrap(),
        language: Some(Language::Zh),
        ..Config::default()
    }
}

#[test]
fn an_empty_file_is_the_classic_game() {
    assert_eq!(parse("# nothing\n\n"), Ok(Config::default()));
}

#[test]
fn reads_every_key() {
    let text = "guess_limit = 0\ncode_length = 5\ndigits = '0 - 5'\nallow_repeats = True\n\
        allow_leading_zero = \"false\"\nnotation = \"Bulls_Cows\"\ntheme = \"LIGHT\"\nascii = true\ncoach = 'off'\nclassroom = true";
    let expected = Config {
        limit: Limit::UNLIMITED,
        rules: rules(5, 0..=5, true).with_leading_zero(false),
        notation: Notation::BullsCows,
        theme: ThemeName::Light,
        ascii: true,
        coach: Coach::Off,
        classroom: true,
        ..Config::default()
    };
    assert_eq!(parse(text), Ok(expected));
}

#[test]
fn what_is_written_reads_back() {
    for rules in all_rules() {
        let config = Config {
            rules,
            ..eight_in_chinese()
        };
        for text in [
            config.to_toml(),
            config.to_commented_toml(Language::En),
            config.to_commented_toml(Language::Zh),
        ] {
            assert_eq!(parse(&text), Ok(config));
        }
    }
}

#[test]
fn reads_files_as_people_save_them() {
    let text = "# 次数\r\nGuess-Limit = \"8\" # tries\r\nLANGUAGE = \"zh-CN\"\r\n";
    let marked = format!("\u{FEFF}{text}");
    let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(unit).collect::<Vec<u8>>()
    };
    for bytes in [
        text.into(),
        marked.clone().into(),
        text.replace("\r\n", "\r").into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        b"# \xB4\xCE\xCA\xFD\xB3\x5C\nguess_limit = 8 # \xB4\xCE\nlanguage = 'zh_CN'".to_vec(),
    ] {
        assert_eq!(parse(&bytes), Ok(eight_in_chinese()), "{bytes:?}");
    }
    for unit in [u16::to_le_bytes, u16::to_be_bytes] {
        let fault = parse(utf16(text, unit)).unwrap_err();
        assert!(fault.describe(Language::En).contains("Save it as UTF-8") && !fault.is_foreign());
    }
}

#[test]
fn a_fault_names_its_line_its_key_and_the_cure() {
    for (setting, told) in [
        (
            "guess_limt = 8",
            "there is no setting `guess_limt`. Did you mean `guess_limit`?",
        ),
        ("max_tries = 8", "Did you mean `guess_limit`?"),
        ("colour = 1", "The settings are guess_limit, code_length"),
        (
            "guess_limit = 1000",
            "guess_limit cannot be `1000`. Allowed: a whole number from 1 to 999",
        ),
        ("guess_limit = -1", "guess_limit cannot be `-1`"),
        ("guess_limit = 8.5", "guess_limit cannot be `8.5`"),
        ("guess_limit =", "guess_limit cannot be ``"),
        ("digits = [1, 2", "digits cannot be `[1, 2`"),
        ("code_length = 7", "from 3 to 6"),
        ("digits = \"9-1\"", "a range such as"),
        (
            "digits = \"1-3\"",
            "no secret has code_length = 4 different digits",
        ),
        ("digits = 1-3", "Did you mean `digits = \"1-3\"`?"),
        ("language = zh", "Did you mean `language = \"zh\"`?"),
        ("guess_limit: 8", "Did you mean `guess_limit = 8`?"),
        (
            "theme = \"blue\"",
            "\"auto\", \"dark\", \"light\", \"mono\"",
        ),
        ("language = “zh”", "`language = \"zh\"`"),
        ("guess_limit ＝ ８", "`guess_limit = 8`"),
        ("guess_limit：8。", "`guess_limit = 8`"),
        ("ASCII = false", "ascii is already set on line 1"),
        ("[game]", "no sections"),
        ("guess_limit 8", "`guess_limit 8` is not a setting"),
        ("\x1b[2J", "<U+001B>[2J"),
    ] {
        let found = parse(format!("ascii = true\n\n{setting}\ncoach = 'off'\n")).unwrap_err();
        let message = found.describe(Language::En);
        assert!(
            found.line == 3 && message.contains(told),
            "{setting}: line {}: {message}",
            found.line
        );
    }
}

#[test]
fn a_fault_is_told_in_the_language_of_the_file() {
    assert_eq!(
        parse("guess_limit = x\nlanguage = \"zh\"")
            .unwrap_err()
            .language(),
        Some(Language::Zh)
    );
}

#[test]
fn only_a_plainly_foreign_file_is_passed_over() {
    for theirs in [
        "baseURL = 'https://example.org/'\nlanguageCode = 'en-us'\ntitle = 'Site'\ntheme = 'ananke'",
        "title = 'Site'\ntheme = 'ananke'",
        "title = 'Book'\nauthor = 'A'\nlanguage = 'en'",
        "[server]\nport = 80\nlimit = 5",
    ] {
        assert!(parse(theirs).unwrap_err().is_foreign(), "{theirs}");
    }
    for ours in [
        "guess_limt = 8",
        "tries = 8",
        "theme = 'blue'",
        "[game]\nguess_limit = 8\na = 1",
        "langauge = 'zh'",
        "oops",
        "guess_limit＝8",
    ] {
        assert!(!parse(ours).unwrap_err().is_foreign(), "{ours}");
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_file_is_read_or_refused_in_printable_words(edits in vec((any::<Index>(), any::<u8>()), 1..6)) {
        let mut bytes = Config::default().to_commented_toml(Language::Zh).into_bytes();
        for (index, byte) in edits {
            *index.get_mut(&mut bytes) = byte;
        }
        match parse(&bytes) {
            Ok(config) => prop_assert_eq!(parse(config.to_toml()), Ok(config)),
            Err(found) => prop_assert!(!found.describe(Language::En).contains(char::is_control)),
        }
    }
}
