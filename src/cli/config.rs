//! `bullcow config`.

use std::path::Path;

use super::{Context, Failure, print, tell};
use crate::{
    config::{Source, create, program_file, user_file},
    text::{Language, printable},
};

pub fn show(Context { config, lang }: Context, file: Option<&Path>) -> Result<(), Failure> {
    let source = file.map_or_else(
        || lang.config_no_file().into(),
        |file| {
            lang.config_file(printable(
                &std::path::absolute(file)
                    .unwrap_or_else(|_| file.into())
                    .to_string_lossy(),
            ))
        },
    );
    Ok(print(format!(
        "# {source}\n{}",
        config.to_toml().trim_end()
    ))?)
}

pub fn init(lang: Language) -> Result<(), Failure> {
    let path = user_file().ok_or_else(|| Failure::Failed(lang.no_home().into()))?;
    let file = printable(&path.to_string_lossy());
    let hidden = program_file().filter(|beside| beside.is_file());
    // The new file takes over the settings of the one that it hides.
    let taken_over = hidden.clone().and_then(|file| {
        Source {
            file: Some(file),
            flags: Vec::new(),
        }
        .load()
        .ok()
    });
    match create(&path, taken_over.unwrap_or_default().config, lang) {
        Ok(()) => {
            hidden
                .iter()
                .for_each(|hidden| tell(lang.config_hides(printable(&hidden.to_string_lossy()))));
            Ok(print(lang.config_written(file))?)
        }
        Err(_) if path.exists() => Err(Failure::Failed(lang.config_exists(file))),
        Err(error) => Err(Failure::Failed(
            lang.config_unwritable(file, lang.cause(&error)),
        )),
    }
}
