use std::{fs, path::PathBuf};

use proptest::{
    arbitrary::any, collection::vec, prop_assert, prop_assert_eq, proptest, sample::Index,
};
use tempfile::TempDir;

use super::{
    fault::Fault,
    source::{Request, Response, Source},
    values::{Coach, Config, ThemeName},
    write::WriteError,
};
use crate::{
    game::{
        Limit,
        testing::{all_rules, rules, seeded},
    },
    text::{Language, Notation},
};

/// The settings of [`eight_in_chinese`], as someone might type them on Windows.
const TYPED: &str = "# 次数\r\nGuess-Limit = \"8\" # tries\r\nLANGUAGE = \"zh-CN\"\r\n";

fn parse(file: impl AsRef<[u8]>) -> Result<Config, Fault> {
    super::parse::parse(file.as_ref()).map(|draft| draft.finish().unwrap())
}

fn eight_in_chinese() -> Config {
    Config {
        limit: Limit::new(8).unwrap(),
        language: Some(Language::Zh),
        ..Config::default()
    }
}

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

/// A file of settings in a folder of its own.
struct SettingsFile {
    _folder: TempDir,
    path: PathBuf,
    source: Source,
}

impl SettingsFile {
    fn new(text: &str) -> Self {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("config.toml");
        fs::write(&path, text).unwrap();
        let source = Source {
            file: Some(path.clone()),
            flags: Vec::new(),
        };
        Self {
            _folder: folder,
            path,
            source,
        }
    }

    fn set_limit_to_nine(&mut self) -> Response {
        let old = self.source.load().unwrap().config;
        let new = Config {
            limit: Limit::new(9).unwrap(),
            ..old
        };
        self.source.serve(Request::Write {
            old,
            new,
            lang: Language::En,
        })
    }

    fn text(&self) -> String {
        fs::read_to_string(&self.path).unwrap()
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
        ascii: Some(true),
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
    let marked = format!("\u{FEFF}{TYPED}");
    for bytes in [
        TYPED.into(),
        "＃ 次数\nguess_limit\u{3000}＝ ８\nlanguage＝＂ｚｈ＂".into(),
        marked.clone().into(),
        TYPED.replace("\r\n", "\r").into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        b"# \xB4\xCE\xCA\xFD\xB3\x5C\nguess_limit = 8 # \xB4\xCE\nlanguage = 'zh_CN'".to_vec(),
    ] {
        assert_eq!(parse(&bytes), Ok(eight_in_chinese()), "{bytes:?}");
    }
}

#[test]
fn utf16_without_its_mark_is_refused() {
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let fault = parse(utf16(TYPED, to_bytes)).unwrap_err();
        assert!(!fault.describe(Language::En).contains('\0'));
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
        ("guess_limit：8。", "`guess_limit = 8`"),
        ("ASCII = false", "ascii is already set on line 1"),
        ("[game]", "no sections"),
        ("guess_limit 8", "`guess_limit 8` is not a setting"),
        ("\x1b[2J", "<U+001B>[2J"),
    ] {
        let found = parse(format!("ascii = true\n\n{setting}\ncoach = 'off'\n")).unwrap_err();
        let message = found.describe(Language::En);
        assert_eq!(found.line, 3, "{setting}");
        assert!(message.contains(told), "{setting}: {message}");
    }
}

#[test]
fn a_fault_is_told_in_the_language_of_the_file() {
    let fault = parse("guess_limit = x\nlanguage = \"zh\"").unwrap_err();
    assert_eq!(fault.language(), Some(Language::Zh));
}

#[test]
fn a_plainly_foreign_file_is_passed_over() {
    for theirs in [
        "baseURL = 'https://example.org/'\nlanguageCode = 'en-us'\ntitle = 'Site'\ntheme = 'ananke'",
        "title = 'Site'\ntheme = 'ananke'",
        "title = 'Book'\nauthor = 'A'\nlanguage = 'en'",
        "[server]\nport = 80\nlimit = 5",
    ] {
        assert!(parse(theirs).unwrap_err().is_foreign(), "{theirs}");
    }
}

#[test]
fn a_faulty_file_that_may_be_ours_is_not_passed_over() {
    for ours in [
        "guess_limt = 8",
        "tries = 8",
        "theme = 'blue'",
        "[game]\nguess_limit = 8\na = 1",
        "langauge = 'zh'",
        "oops",
        "guess_limit：8",
    ] {
        assert!(!parse(ours).unwrap_err().is_foreign(), "{ours}");
    }
}

#[test]
fn a_change_replaces_the_value_and_no_other_byte() {
    for (before, after) in [
        ("guess_limit=8", "guess_limit=9"),
        (
            "＃ 次\nguess_limit ＝ １２ ＃ 次",
            "＃ 次\nguess_limit ＝ 9 ＃ 次",
        ),
        ("\"Guess-Limit\" = '8'\t# 8\n", "\"Guess-Limit\" = 9\t# 8\n"),
        ("guess_limit = \"\"\"\n12\"\"\"\n", "guess_limit = 9\n"),
        (
            "\u{FEFF}# guess_limit = 8 次\r\n  guess_limit = 1_0\n",
            "\u{FEFF}# guess_limit = 8 次\r\n  guess_limit = 9\n",
        ),
    ] {
        let mut file = SettingsFile::new(before);
        file.set_limit_to_nine();
        assert_eq!(file.text(), after);
    }
}

#[test]
fn a_setting_that_the_file_lacks_gets_a_line_at_the_end() {
    for (before, after) in [
        ("", "guess_limit = 9\n"),
        ("\u{FEFF}", "\u{FEFF}guess_limit = 9\n"),
        ("# mine", "# mine\nguess_limit = 9\n"),
        ("ascii = true\r\n", "ascii = true\r\nguess_limit = 9\r\n"),
    ] {
        let mut file = SettingsFile::new(before);
        file.set_limit_to_nine();
        assert_eq!(file.text(), after);
    }
}

#[test]
fn a_file_that_is_not_strict_toml_is_left_alone() {
    for text in ["ascii = True\n", "ascii = true\rcoach = 'off'\r"] {
        let mut file = SettingsFile::new(text);
        let response = file.set_limit_to_nine();
        assert!(matches!(
            response,
            Response::Written(Err(WriteError::NotToml(_)))
        ));
        assert_eq!(file.text(), text);
    }
}

#[cfg(unix)]
#[test]
fn a_pipe_is_not_read_again() {
    use std::os::fd::AsRawFd;

    let (reader, _) = std::io::pipe().unwrap();
    let mut source = Source {
        file: Some(format!("/dev/fd/{}", reader.as_raw_fd()).into()),
        flags: Vec::new(),
    };
    assert!(matches!(source.serve(Request::Read), Response::Unchanged));
}

#[test]
fn the_settings_can_be_served_on_another_thread() {
    fn assert_send<T: Send + 'static>() {}
    assert_send::<Source>();
    assert_send::<Request>();
    assert_send::<Response>();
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
