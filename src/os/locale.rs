//! The user's locale, as the environment names it.

use std::env;

/// Returns the locale for a `category` such as `LC_MESSAGES`, if the environment names one.
pub fn locale(category: &str) -> Option<String> {
    let mut values = ["LC_ALL", category, "LANG"]
        .into_iter()
        .filter_map(|name| env::var(name).ok());
    values.find(|value| !value.is_empty())
}

/// Returns the user's languages as locales, parted by colons, the most wanted first.
pub fn languages() -> String {
    let locale = locale("LC_MESSAGES");
    // As in gettext, these two ask for no translation, whatever the list says.
    let takes_list = !matches!(locale.as_deref(), Some("C" | "POSIX"));
    match env::var("LANGUAGE") {
        Ok(list) if takes_list && !list.trim_matches(':').is_empty() => list,
        // Windows and macOS do not keep the language in the environment.
        _ => locale.or_else(sys_locale::get_locale).unwrap_or_default(),
    }
}
