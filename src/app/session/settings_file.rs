//! The app's side of `config.toml`, which another thread reads and writes.

use std::path::PathBuf;

use crate::config::{Config, ConfigError, PassedOver, Response, WriteError};

/// What is known of the file, and how many requests about it are unanswered.
#[derive(Default)]
pub struct SettingsFile {
    /// Where a change goes, or why it cannot be saved. It is unknown until the file is read again.
    pub path: Option<Result<PathBuf, WriteError>>,
    /// The files that have no effect, and that the player has been told of.
    pub passed_over: Vec<PassedOver>,
    unanswered: usize,
}

/// What a response brings for the session.
pub enum News {
    None,
    /// The settings, and the files that have newly been passed over.
    Settings(Config, Vec<PassedOver>),
    Fault(ConfigError),
}

impl SettingsFile {
    pub fn is_busy(&self) -> bool {
        self.unanswered > 0
    }

    pub fn expect_response(&mut self) {
        self.unanswered += 1;
    }

    pub fn receive(&mut self, response: Response) -> News {
        self.unanswered = self.unanswered.saturating_sub(1);
        match response {
            Response::Unchanged => News::None,
            Response::Written(outcome) => {
                self.path = Some(outcome);
                News::None
            }
            // A later change is on its way to the file, and what was read would undo it.
            Response::Read(_) if self.is_busy() => News::None,
            Response::Read(Ok(loaded)) => {
                self.path = Some(loaded.file_to_write().ok_or(WriteError::NoHome));
                let mut untold = loaded.passed_over.clone();
                untold.retain(|file| !self.passed_over.contains(file));
                self.passed_over = loaded.passed_over;
                News::Settings(loaded.config, untold)
            }
            Response::Read(Err(error)) => {
                self.path = Some(Err(WriteError::Faulty));
                News::Fault(error)
            }
        }
    }
}
