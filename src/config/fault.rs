//! Explaining a file that was refused, by reading its lines as their writer meant them.

use super::{
    field::normalize,
    setting::{SETTINGS, Setting},
    values::Draft,
};
use crate::text::{Language, printable};

/// A key is taken for a misspelling if it has at most one slip in this many letters.
const LETTERS_PER_SLIP: usize = 4;
/// A key that is shorter than ours by more than this is an ordinary word, as `limit` is.
const MOST_LETTERS_MISSING: usize = 2;

/// A file that was refused, and where.
#[derive(Debug, PartialEq, Eq)]
pub struct Fault {
    /// The whole file, less its comments.
    pub lines: Vec<String>,
    /// The faulty line, counted from 1.
    pub line: usize,
    /// The settings, if each is allowed but together they leave no secret.
    pub without_secret: Option<Draft>,
}

impl Fault {
    /// Says what is wrong with the faulty line and, where that can be guessed, how to mend it.
    pub fn describe(&self, lang: Language) -> String {
        if let Some(draft) = &self.without_secret {
            return draft.describe_no_secret(lang);
        }
        let line = &self.lines[self.line - 1];
        if line.contains(char::REPLACEMENT_CHARACTER) {
            return lang.config_not_utf8().into();
        }
        if let Some(odd) = line.chars().find(|&c| plain_char(c) != c) {
            return describe_odd_character(odd, line, lang);
        }
        if is_section(line) {
            return lang.config_section(printable(line));
        }
        let Some((key, value)) = key_and_value(line) else {
            return lang.config_not_a_setting(printable(line));
        };
        let Some(setting) = Setting::named(key) else {
            return describe_unknown_key(key, lang);
        };
        if let Some(first) = self.earlier_line_for(setting) {
            return lang.config_set_twice(setting.name, first);
        }
        match Meant::by(line) {
            Some(meant) => lang.config_meant(meant.line()),
            None => lang.config_bad_value(setting.name, printable(value), setting.allowed(lang)),
        }
    }

    /// Finds the language that the file asks for.
    pub fn language(&self) -> Option<Language> {
        self.lines
            .iter()
            .filter_map(|line| Meant::by(line))
            .find_map(|meant| meant.draft.config.language)
    }

    /// Whether the file plainly belongs to another program. In doubt it is ours, so that its fault
    /// is told.
    pub fn is_foreign(&self) -> bool {
        let mut ours = 0;
        let mut theirs = 0;
        for line in &self.lines {
            match Owner::of(line) {
                Owner::SurelyUs => return false,
                Owner::ProbablyUs => ours += 1,
                Owner::Another => theirs += 1,
                Owner::Unknown => {}
            }
        }
        theirs > ours
    }

    /// Finds the number of a line, before the faulty one, that sets `setting`.
    fn earlier_line_for(&self, setting: &Setting) -> Option<usize> {
        let index = self.lines[..self.line - 1]
            .iter()
            .position(|line| key_and_value(line).is_some_and(|(key, _)| setting.is_named(key)))?;
        Some(index + 1)
    }
}

/// The program that a line seems to be written for.
enum Owner {
    SurelyUs,
    ProbablyUs,
    Another,
    Unknown,
}

impl Owner {
    fn of(line: &str) -> Self {
        let line = plain_line(line);
        let key = line.split(['=', ':', ' ', '\t']).next().unwrap_or_default();
        let has_value = key_and_value(&line).is_some();
        let Some(setting) = setting_like(key) else {
            return if has_value || is_section(&line) {
                Self::Another
            } else {
                Self::Unknown
            };
        };
        if setting.name.contains('_') && key.len() + MOST_LETTERS_MISSING >= setting.name.len() {
            // No other program has a `guess_limit`.
            Self::SurelyUs
        } else if setting.is_named(key) && has_value && Meant::by(&line).is_none() {
            // `theme = "ananke"` could be a Hugo site's or a slip of ours.
            Self::Unknown
        } else {
            Self::ProbablyUs
        }
    }
}

/// What a line sets, once its punctuation is put right.
struct Meant {
    setting: &'static Setting,
    /// The defaults, with that setting changed.
    draft: Draft,
}

impl Meant {
    /// Reads `line`, unless more than its punctuation is wrong.
    fn by(line: &str) -> Option<Self> {
        let line = plain_line(line);
        let (key, value) = key_and_value(&line)?;
        let setting = Setting::named(key)?;
        let value = value.trim_matches(['"', '\'', ';', ',', '=', ' ']);
        let mut draft = Draft::default();
        setting.set(&mut draft, value).ok()?;
        Some(Self { setting, draft })
    }

    /// Spells the line as it should have been.
    fn line(self) -> String {
        self.setting.line(self.draft)
    }
}

fn describe_odd_character(odd: char, line: &str, lang: Language) -> String {
    let mended = match Meant::by(line) {
        Some(meant) => meant.line(),
        None => plain_line(line),
    };

    lang.config_punctuation(odd, printable(&mended))
}

fn describe_unknown_key(key: &str, lang: Language) -> String {
    match setting_like(key) {
        Some(setting) => lang.config_misspelt_key(printable(key), setting.name),
        None => {
            let known = lang.list(SETTINGS.iter().map(|setting| setting.name));
            lang.config_unknown_key(printable(key), known)
        }
    }
}

fn is_section(line: &str) -> bool {
    line.starts_with('[')
}

fn key_and_value(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line.split_once(['=', ':'])?;
    Some((key.trim(), value.trim()))
}

/// Finds the setting that `key` spells or was probably meant to.
fn setting_like(key: &str) -> Option<&'static Setting> {
    let key = normalize(key);
    match key.trim_start_matches("max") {
        "limit" | "guess" | "guesses" | "tries" | "attempts" => Setting::named("guess_limit"),
        "length" => Setting::named("code_length"),
        "repeats" => Setting::named("allow_repeats"),
        "leadingzero" => Setting::named("allow_leading_zero"),
        "lang" => Setting::named("language"),
        _ => SETTINGS
            .iter()
            .find(|setting| is_close(&key, &normalize(setting.name))),
    }
}

fn is_close(typed: &str, correct: &str) -> bool {
    strsim::damerau_levenshtein(correct, typed) <= correct.len() / LETTERS_PER_SLIP
}

fn plain_line(line: &str) -> String {
    line.chars().map(plain_char).collect()
}

/// Returns the ASCII character that an input method or a word processor replaced with `c`.
fn plain_char(c: char) -> char {
    match c {
        '“' | '”' | '„' | '‘' | '’' | '「' | '」' => '"',
        '–' | '—' | '−' => '-',
        '\u{A0}' => ' ',
        '。' => ';',
        '【' => '[',
        '】' => ']',
        _ => c,
    }
}
