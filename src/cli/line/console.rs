//! Talking in lines with a person or a pipe, in bounded memory.

use std::{
    fmt::Display,
    io::{self, BufRead, Read, Write},
};

use crate::{cli::tell, game::fold_width, text::Language};

const MOST_BYTES: u64 = 4096;

pub struct Console<R, W> {
    pub input: R,
    /// For results. Prompts, refusals and notices go to standard error.
    pub output: W,
    pub lang: Language,
    pub is_person: bool,
}

impl<R: BufRead, W: Write> Console<R, W> {
    pub fn print(&mut self, line: impl Display) -> io::Result<()> {
        writeln!(self.output, "{line}")
    }

    /// The next line that is text and not blank, or `None` at the end of input.
    pub fn ask(&mut self, prompt: &str) -> io::Result<Option<String>> {
        loop {
            self.prompt(prompt);
            match self.read()? {
                Some(line) if line.is_empty() => {}
                line => return Ok(line),
            }
        }
    }

    pub fn agrees(&mut self, question: &str) -> io::Result<bool> {
        let question = self.lang.line_confirm(question);
        if !self.is_person {
            tell(&question);
        }
        Ok(self
            .ask(&question)?
            .is_some_and(|answer| matches!(word(&answer).as_str(), "y" | "yes" | "是" | "好")))
    }

    pub fn prompt(&self, prompt: &str) {
        if self.is_person {
            let _ = write!(io::stderr(), "{}", self.lang.line_prompt(prompt));
        }
    }

    /// A line that was refused comes back blank.
    pub fn read(&mut self) -> io::Result<Option<String>> {
        let mut bytes = Vec::new();
        let size = self
            .input
            .by_ref()
            .take(MOST_BYTES)
            .read_until(b'\n', &mut bytes)?;
        if size == 0 {
            if self.is_person {
                tell("");
            }
            return Ok(None);
        }
        if size as u64 == MOST_BYTES && !bytes.ends_with(b"\n") {
            tell(self.lang.line_too_long());
            self.input.skip_until(b'\n')?;
            bytes.clear();
        }
        let line = str::from_utf8(&bytes)
            .inspect_err(|_| tell(self.lang.line_not_text()))
            .unwrap_or_default();
        Ok(Some(line.trim_start_matches('\u{FEFF}').trim().into()))
    }
}

/// A line as a command word: half width and lower case.
pub fn word(line: &str) -> String {
    line.chars()
        .map(fold_width)
        .collect::<String>()
        .to_lowercase()
}
