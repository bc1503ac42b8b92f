//! `bullcow config`: showing the settings in force, and writing a first file of them.

use std::path::{self, Path};

use super::{
    context::Context,
    failure::Failure,
    output::{print, tell},
};
use crate::{
    config::{Config, Source, create, path_and_target, printable_path, program_file, user_file},
    text::Language,
};

/// Prints the settings in force as a file, under a comment that names the `file` they come from.
pub fn show(context: Context, file: Option<&Path>) -> Result<(), Failure> {
    let Context { config, lang } = context;
    let origin = match file {
        Some(file) => {
            let file = path::absolute(file).unwrap_or_else(|_| file.into());
            lang.config_file(printable_path(&file))
        }
        None => lang.config_no_file().into(),
    };
    print(format!("# {origin}\n{}", config.to_toml().trim_end()))?;
    Ok(())
}

/// Writes the user's file, unless it exists.
pub fn init(lang: Language) -> Result<(), Failure> {
    let path = user_file().ok_or_else(|| Failure::Failed(lang.no_home().into()))?;
    // The new file hides the one beside the program, and so takes over its settings.
    let hidden = program_file().filter(|file| file.is_file());
    let config = hidden.as_deref().and_then(settings_in).unwrap_or_default();
    if let Err(error) = create(&path, config, lang) {
        let message = if path.exists() {
            lang.config_exists(path_and_target(&path, lang))
        } else {
            lang.config_unwritable(path_and_target(&path, lang), lang.cause(&error))
        };
        return Err(Failure::Failed(message));
    }
    if let Some(hidden) = hidden {
        tell(lang.config_hides(printable_path(&hidden)));
    }
    print(lang.config_written(path_and_target(&path, lang)))?;
    Ok(())
}

fn settings_in(file: &Path) -> Option<Config> {
    let source = Source {
        file: Some(file.into()),
        flags: Vec::new(),
    };
    Some(source.load().ok()?.config)
}
