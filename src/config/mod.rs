//! The settings: what they are, and how they are read from `config.toml` and the flags and written back.

mod fault;
mod field;
mod load;
mod parse;
mod preset;
mod setting;
mod source;
#[cfg(test)]
mod tests;
mod values;
mod write;

pub use field::Number;
pub use field::{Field, NotAllowed};
pub use load::{
    ConfigError, Loaded, PassedOver, path_and_target, printable_path, program_file, user_file,
};
pub use preset::Preset;
pub use setting::{SETTINGS, Setting};
pub use source::{Request, Response, Source};
pub use values::{Coach, Config, Draft, ThemeName};
pub use write::{WriteError, create};
