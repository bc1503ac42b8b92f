//! Reading a file or a pipe a line at a time, however it was saved, in bounded memory.

use std::io::{BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::failure::Failure;
use crate::text::Language;

/// A line of this many bytes is refused, so that input without line breaks cannot fill the memory.
const TOO_LONG: usize = 4096;

/// Gives `take` each line of `input` as it comes, with its number.
pub fn for_each_line(
    lang: Language,
    input: impl Read,
    mut take: impl FnMut(usize, &str) -> Result<(), Failure>,
) -> Result<(), Failure> {
    // PowerShell saves what is redirected as UTF-16.
    let decoded = DecodeReaderBytesBuilder::new().strip_bom(true).build(input);
    let mut line = Vec::new();
    let mut number = 1;
    let mut follows_return = false;
    for byte in BufReader::new(decoded).bytes() {
        let byte = byte?;
        match byte {
            b'\n' if follows_return => {}
            b'\n' | b'\r' => {
                take(number, &String::from_utf8_lossy(&line))?;
                line.clear();
                number += 1;
            }
            _ if line.len() + 1 == TOO_LONG => {
                return Err(Failure::Refused(lang.on_line(number, lang.line_too_long())));
            }
            _ => line.push(byte),
        }
        follows_return = byte == b'\r';
    }
    take(number, &String::from_utf8_lossy(&line))
}
