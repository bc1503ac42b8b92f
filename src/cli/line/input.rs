//! Reading lines from a person or a pipe, in bounded memory.

use std::io::{self, BufRead, BufReader, IsTerminal, Read, Stdin, Write};

use crate::{cli::tell, game::fold_width, text::Language};

const MOST_BYTES: u64 = 4096;

pub struct Input {
    reader: BufReader<Stdin>,
    say: Language,
    pub is_person: bool,
}

impl Input {
    pub fn new(say: Language) -> Self {
        Self { reader: BufReader::new(io::stdin()), say, is_person: io::stdin().is_terminal() }
    }

    /// The next line that is text and not blank, or `None` at the end of input.
    pub fn ask(&mut self, prompt: &str) -> io::Result<Option<String>> {
        loop {
            match self.ask_once(prompt)? {
                Some(line) if line.is_empty() => {}
                line => return Ok(line),
            }
        }
    }

    /// A script that has sent nothing more is not kept waiting for a round that is over.
    pub fn may_have_more(&self) -> bool {
        self.is_person || !self.reader.buffer().is_empty()
    }

    /// A script has said what it means, so only a person is asked.
    pub fn confirm(&mut self, question: &str) -> io::Result<bool> {
        Ok(!self.is_person || self.agrees(question)?)
    }

    pub fn agrees(&mut self, question: &str) -> io::Result<bool> {
        let question = self.say.line_confirm(question);
        if !self.is_person {
            tell(&question);
        }
        let answer = self.ask(&question)?;
        Ok(answer.is_some_and(|answer| matches!(word(&answer).as_str(), "y" | "yes" | "是" | "好")))
    }

    /// A line that was refused comes back blank.
    pub fn ask_once(&mut self, prompt: &str) -> io::Result<Option<String>> {
        if self.is_person {
            let _ = write!(io::stderr(), "{}", self.say.line_prompt(prompt));
        }
        let mut bytes = Vec::new();
        let size = self.reader.by_ref().take(MOST_BYTES).read_until(b'\n', &mut bytes)?;
        if size == 0 {
            if self.is_person {
                tell("");
            }
            return Ok(None);
        }
        if size as u64 == MOST_BYTES && !bytes.ends_with(b"\n") {
            tell(self.say.line_too_long());
            self.reader.skip_until(b'\n')?;
            bytes.clear();
        }
        let line = str::from_utf8(&bytes).inspect_err(|_| tell(self.say.line_not_text())).unwrap_or_default();
        Ok(Some(line.trim_start_matches('\u{FEFF}').trim().into()))
    }
}

/// A line as a command word: half width and lower case.
pub fn word(line: &str) -> String {
    line.chars().map(fold_width).collect::<String>().to_lowercase()
}
