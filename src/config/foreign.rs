//! Telling another program's `config.toml` from a faulty one of ours.

use super::{
    error::Fault,
    key::{Draft, Key},
    parse::{apply, plain, settings},
};

/// Whether `text` plainly belongs to another program. In doubt it is ours, so its faults are told.
pub fn is_foreign(text: &str) -> bool {
    let (mut ours, mut theirs) = (0, 0);
    for (_, setting) in settings(text) {
        let setting: String = setting.chars().map(plain).collect();
        let name = setting.split(['=', ':', ' ', '\t']).next().unwrap_or_default();
        let is_ours_alone = |key: Key| key.name().contains('_') && name.len() + 3 > key.name().len();
        match (Key::resembling(name), apply(&setting, &mut Draft::default())) {
            (Some(key), _) if is_ours_alone(key) => return false,
            // `theme = "ananke"` could be a Hugo site's or a slip of ours.
            (Some(_), Err(Fault::BadValue { .. })) | (None, Err(Fault::NotASetting(_))) => {}
            (Some(_), _) => ours += 1,
            (None, _) => theirs += 1,
        }
    }
    theirs > ours
}
