//! Explaining a file that was refused, by reading its lines as their writer meant them.

use super::{Draft, SETTINGS, Setting, setting::letters};
use crate::{
    game::fold_width,
    text::{Language, printable},
};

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
    pub fn describe(&self, lang: Language) -> String {
        let line = &self.lines[self.line - 1];
        if let Some(draft) = &self.without_secret {
            return draft.no_secret(lang);
        } else if line.contains('\0') {
            return lang.config_not_utf8().into();
        } else if let Some(odd) = line.chars().find(|&c| plain(c) != c) {
            let meant = meant(line).map_or_else(
                || line.chars().map(plain).collect(),
                |(key, draft)| key.line(draft),
            );
            return lang.config_punctuation(
                format!("`{odd}` (U+{:04X})", u32::from(odd)),
                printable(&meant),
            );
        } else if line.starts_with('[') {
            return lang.config_section(printable(line));
        }
        let Some((name, value)) = halves(line) else {
            return lang.config_not_a_setting(printable(line));
        };
        let Some(setting) = Setting::named(name) else {
            return match resembling(name) {
                Some(meant) => lang.config_misspelt_key(printable(name), meant.name),
                None => lang.config_unknown_key(
                    printable(name),
                    lang.list(SETTINGS.iter().map(|setting| setting.name)),
                ),
            };
        };
        let sets_it =
            |line: &String| halves(line).is_some_and(|(other, _)| letters(other) == letters(name));
        match (
            self.lines[..self.line - 1].iter().position(sets_it),
            meant(line),
        ) {
            (Some(first), _) => lang.config_set_twice(setting.name, first + 1),
            (None, Some((_, draft))) => lang.config_meant(setting.line(draft)),
            (None, None) => {
                lang.config_bad_value(setting.name, printable(value), setting.allowed(lang))
            }
        }
    }

    /// The language that the file asks for.
    pub fn language(&self) -> Option<Language> {
        self.lines
            .iter()
            .find_map(|line| meant(line)?.1.config.language)
    }

    /// Whether the file plainly belongs to another program. In doubt it is ours, so its fault is told.
    pub fn is_foreign(&self) -> bool {
        let (mut ours, mut theirs) = (0, 0);
        for line in self.lines.iter().filter(|line| !line.is_empty()) {
            let line: String = line.chars().map(plain).collect();
            let name = line.split(['=', ':', ' ', '\t']).next().unwrap_or_default();
            match resembling(name) {
                // No other program has a `guess_limit`.
                Some(setting)
                    if setting.name.contains('_') && name.len() + 3 > setting.name.len() =>
                {
                    return false;
                }
                // `theme = "ananke"` could be a Hugo site's or a slip of ours.
                Some(_)
                    if Setting::named(name).is_some()
                        && halves(&line).is_some()
                        && meant(&line).is_none() => {}
                Some(_) => ours += 1,
                None => theirs += usize::from(line.starts_with('[') || halves(&line).is_some()),
            }
        }
        // The names in a file that is not text mean nothing.
        theirs > ours && !self.lines.iter().any(|line| line.contains('\0'))
    }
}

fn halves(line: &str) -> Option<(&str, &str)> {
    line.split_once(['=', ':'])
        .map(|(name, value)| (name.trim(), value.trim()))
}

/// What `line` sets, if only its punctuation is wrong.
fn meant(line: &str) -> Option<(&'static Setting, Draft)> {
    let line: String = line.chars().map(plain).collect();
    let (name, value) = halves(&line)?;
    let (setting, mut draft) = (Setting::named(name)?, Draft::default());
    setting
        .set(
            &mut draft,
            value.trim_matches(['"', '\'', ';', ',', '=', ' ']),
        )
        .map(|()| (setting, draft))
}

/// The setting that `name` spells or was probably meant to.
fn resembling(name: &str) -> Option<&'static Setting> {
    let name = letters(name);
    let is_close = |ours: String| strsim::damerau_levenshtein(&ours, &name) <= ours.len() / 4;
    match name.trim_start_matches("max") {
        "limit" | "guess" | "guesses" | "tries" | "attempts" => Setting::named("guess_limit"),
        "length" => Setting::named("code_length"),
        "repeats" => Setting::named("allow_repeats"),
        "leadingzero" => Setting::named("allow_leading_zero"),
        "lang" => Setting::named("language"),
        _ => SETTINGS
            .iter()
            .find(|setting| is_close(letters(setting.name))),
    }
}

/// The ASCII character that an input method or a word processor replaced with `c`.
fn plain(c: char) -> char {
    match c {
        '“' | '”' | '‘' | '’' | '「' | '」' => '"',
        '–' | '—' | '−' | '～' => '-',
        '\u{A0}' => ' ',
        '。' => ';',
        '【' => '[',
        '】' => ']',
        _ => fold_width(c),
    }
}
