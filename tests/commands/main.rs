//! The command line and line mode, end to end.
//!
//! The subjects are modules of one test program, because each further program costs time to link.

#[path = "../common/mod.rs"]
mod common;

mod arguments;
mod config;
mod judge;
mod line_mode;
#[cfg(unix)]
mod manual;
mod puzzle;
mod review;
mod score;
mod solve;
