//! Reading a file or a pipe a line at a time, however it was saved, in bounded memory.

use std::{
    collections::VecDeque,
    io::{self, BufRead},
};

use encoding_rs::{Decoder, UTF_8};

use super::failure::Failure;
use crate::text::Language;

/// A longer line is refused, so that input without line breaks cannot fill the memory.
const MOST_BYTES: usize = 4096;

/// A line had more than [`MOST_BYTES`].
#[derive(Debug, PartialEq, Eq)]
pub struct TooLong;

/// The lines of some input. They end with LF, CRLF or CR, and each is given as soon as it has come.
pub struct Lines<R> {
    input: R,
    /// It follows a byte order mark, since PowerShell and Excel write UTF-16. It goes when the input ends.
    decoder: Option<Decoder>,
    decoded: VecDeque<char>,
    follows_return: bool,
    /// Whether the rest of a line that was too long is still to come.
    is_skipping: bool,
}

impl<R: BufRead> Lines<R> {
    pub fn new(input: R) -> Self {
        Self {
            input,
            decoder: Some(UTF_8.new_decoder()),
            decoded: VecDeque::new(),
            follows_return: false,
            is_skipping: false,
        }
    }

    /// Returns the next line, unless the input has ended. Bytes that are no text become U+FFFD.
    pub fn read(&mut self) -> io::Result<Option<Result<String, TooLong>>> {
        let mut line = String::new();
        while let Some(character) = self.next_character()? {
            let is_second_of_crlf = self.follows_return && character == '\n';
            self.follows_return = character == '\r';
            match character {
                _ if is_second_of_crlf => {}
                '\r' | '\n' if self.is_skipping => self.is_skipping = false,
                '\r' | '\n' => return Ok(Some(Ok(line))),
                _ if self.is_skipping => {}
                _ => line.push(character),
            }
            if line.len() > MOST_BYTES {
                self.is_skipping = true;
                return Ok(Some(Err(TooLong)));
            }
        }
        if line.is_empty() {
            return Ok(None);
        }
        Ok(Some(Ok(line)))
    }

    fn next_character(&mut self) -> io::Result<Option<char>> {
        while self.decoded.is_empty()
            && let Some(decoder) = &mut self.decoder
        {
            let bytes = match self.input.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                other => other?,
            };
            let is_last = bytes.is_empty();
            // What does not fit is left for the next turn.
            let mut text = String::with_capacity(MOST_BYTES);
            let (_, used, _) = decoder.decode_to_string(bytes, &mut text, is_last);
            self.input.consume(used);
            self.decoded.extend(text.chars());
            if is_last {
                self.decoder = None;
            }
        }
        Ok(self.decoded.pop_front())
    }
}

/// Gives `take` each line of `input` as it comes, with its number. One that is too long ends the job.
pub fn for_each_line(
    lang: Language,
    input: impl BufRead,
    mut take: impl FnMut(usize, &str) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let mut lines = Lines::new(input);
    let mut number = 0;
    while let Some(line) = lines.read()? {
        number += 1;
        match line {
            Ok(text) => take(number, &text)?,
            Err(TooLong) => {
                return Err(Failure::Refused(lang.on_line(number, lang.line_too_long())));
            }
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::io::{BufReader, Read};

    use super::*;

    fn all(input: impl BufRead) -> Vec<Result<String, TooLong>> {
        let mut lines = Lines::new(input);
        std::iter::from_fn(|| lines.read().unwrap()).collect()
    }

    #[test]
    fn any_encoding_and_line_end_gives_the_same_lines_however_the_bytes_arrive() {
        let text = "\u{FEFF}一\r\n\r2\n\n3";
        let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [text.as_bytes(), &little, &big] {
            for chunk in [1, 100] {
                assert_eq!(
                    all(BufReader::with_capacity(chunk, bytes)),
                    ["一", "", "2", "", "3"].map(|line| Ok(line.into()))
                );
            }
        }
    }

    #[test]
    fn a_line_is_given_before_any_more_is_read() {
        struct Broken;
        impl Read for Broken {
            fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
                Err(io::ErrorKind::WouldBlock.into())
            }
        }
        for bytes in [b"q\n", b"q\r"] {
            let mut lines = Lines::new(BufReader::new(bytes.chain(Broken)));
            assert_eq!(lines.read().unwrap(), Some(Ok("q".into())));
        }
    }

    #[test]
    fn a_line_past_the_limit_is_refused_once_and_without_waiting_for_its_end() {
        let longest = "7".repeat(MOST_BYTES);
        let text = format!("{longest}\n{longest}{longest}{longest}\r\nnext");
        assert_eq!(
            all(text.as_bytes()),
            [Ok(longest), Err(TooLong), Ok("next".into())]
        );
        let mut endless = Lines::new(BufReader::new(io::repeat(b'7')));
        assert_eq!(endless.read().unwrap(), Some(Err(TooLong)));
    }
}
