//! Talking in lines with a person or a pipe, in bounded memory.

use std::{
    fmt::Display,
    io::{self, BufRead, Write},
};

use crate::{
    cli::{
        lines::{Lines, TooLong},
        output::tell,
    },
    game::fold_width,
    text::Language,
};

pub struct Console<R, W> {
    pub input: Lines<R>,
    /// Where results go. Prompts, refusals and notices go to standard error.
    pub output: W,
    pub lang: Language,
    pub is_person: bool,
}

/// A line that was typed.
pub struct TypedLine {
    pub text: String,
    /// The command that the whole line spells, if any.
    pub word: Option<Word>,
}

/// A command of line mode. Each mode says which of them work when.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    Quit,
    Help,
    Hint,
    Answer,
    GiveUp,
    Review,
    Next,
    Undo,
    Draw,
    Fresh,
    Yes,
}

impl TypedLine {
    fn new(text: &str) -> Self {
        let folded: String = text.chars().map(fold_width).collect();
        let word = match folded.to_lowercase().as_str() {
            "q" | "quit" | "exit" => Some(Word::Quit),
            "?" | "help" => Some(Word::Help),
            "h" | "hint" => Some(Word::Hint),
            "a" | "answer" | "best" => Some(Word::Answer),
            "g" | "give up" => Some(Word::GiveUp),
            "r" | "review" => Some(Word::Review),
            "n" | "next" => Some(Word::Next),
            "u" | "undo" => Some(Word::Undo),
            "d" | "draw" => Some(Word::Draw),
            "f" => Some(Word::Fresh),
            "y" | "yes" | "是" | "好" => Some(Word::Yes),
            _ => None,
        };
        Self {
            text: text.into(),
            word,
        }
    }
}

impl<R: BufRead, W: Write> Console<R, W> {
    pub fn print(&mut self, line: impl Display) -> io::Result<()> {
        writeln!(self.output, "{line}")
    }

    /// Returns the next line that is text and not blank, unless the input ends first.
    pub fn ask(&mut self, prompt: &str) -> io::Result<Option<TypedLine>> {
        loop {
            self.prompt(prompt);
            match self.read()? {
                Some(line) if line.text.is_empty() => {}
                line => return Ok(line),
            }
        }
    }

    /// Asks `question`, and returns whether the answer is yes.
    pub fn agrees(&mut self, question: &str) -> io::Result<bool> {
        let question = self.lang.line_confirm(question);
        if !self.is_person {
            tell(&question);
        }
        let answer = self.ask(&question)?;
        Ok(answer.is_some_and(|answer| answer.word == Some(Word::Yes)))
    }

    pub fn prompt(&self, prompt: &str) {
        if self.is_person {
            let _ = write!(io::stderr(), "{}", self.lang.line_prompt(prompt));
        }
    }

    /// Returns the next line, unless the input has ended. A line that is refused comes back blank.
    pub fn read(&mut self) -> io::Result<Option<TypedLine>> {
        let refusal = match self.input.read()? {
            Some(Ok(text)) if text.contains(char::REPLACEMENT_CHARACTER) => {
                self.lang.line_not_text()
            }
            Some(Ok(text)) => return Ok(Some(TypedLine::new(text.trim()))),
            Some(Err(TooLong)) => self.lang.line_too_long(),
            None => {
                if self.is_person {
                    // The shell's prompt starts on a line of its own.
                    tell("");
                }
                return Ok(None);
            }
        };
        tell(refusal);
        Ok(Some(TypedLine::new("")))
    }
}
