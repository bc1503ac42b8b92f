//! The ways in which a job can fail.

use std::io;

/// Why a job was not done.
#[derive(Debug)]
pub enum Failure {
    /// The arguments, the clues or the config are bad, for the reason given.
    Refused(String),
    /// The request was sound but could not be carried out, for the reason given.
    Failed(String),
    /// A standard stream or the terminal failed.
    Io(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}
