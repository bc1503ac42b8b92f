//! Bulls and Cows (1A2B, 猜数字) for the terminal.
//!
//! The public parts are [`game`], [`solver`] and [`run`]. The rest is the program:
//!
//! | Module | Job |
//! |---|---|
//! | `cli` | arguments, subcommands and line mode |
//! | `tui` | the terminal, its threads, and the event loop on crossterm's keys |
//! | `ui` | ratatui widgets: a read-only view of the app |
//! | `app` | the state machine: a message goes in, effects come out, no I/O |
//! | `store` | saved games, and the record of finished ones |
//! | `worksheet` | puzzles and blank boards to print |
//! | `config` | `config.toml` |
//! | `text` | the catalogue, in English and both scripts of Chinese |
//! | `reading` | scores, clues and tables, as people write them |
//! | `record` | a round as it is remembered, and statistics |
//! | `whole_file` | writing a file whole or not at all |
//! | `os` | signals, consoles and locales: most of what differs between systems |
//!
//! A module imports only from those below it in this table, and from `solver` and `game`.

#![cfg_attr(not(test), deny(unsafe_code))]
#![warn(missing_docs)]

mod app;
mod cli;
mod config;
pub mod game;
mod os;
mod reading;
mod record;
pub mod solver;
mod store;
mod text;
mod tui;
mod ui;
mod whole_file;
mod worksheet;

pub use cli::run;
