//! One run of the pupil's program: the guesses in its output, and the replies to them.

use std::{
    collections::VecDeque,
    ffi::OsString,
    io::{self, Read, Write},
    process::{Child, ChildStdin, Command, ExitStatus, Stdio},
    sync::{
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, RecvTimeoutError},
    },
    thread,
    time::{Duration, Instant},
};

use crate::os;

/// A program has so long for each guess.
pub const PATIENCE: Duration = Duration::from_secs(5);
/// Digits at the very end of the output are a whole number once nothing has followed for so long.
/// It is also how often a wait looks for Ctrl-C.
const PAUSE: Duration = Duration::from_millis(25);
/// A program whose output has ended has so long to finish its error message.
const LAST_WORDS_TIME: Duration = Duration::from_secs(1);

/// So many bytes are read at a time, and kept of the end of each stream.
const CHUNK: usize = 2048;

/// Dropping it ends the process, with any that it has started.
pub struct Program {
    /// It is taken when it is ended, which must happen only once.
    child: Option<Child>,
    input: Option<ChildStdin>,
    output: Receiver<Vec<u8>>,
    /// It gets the end of the standard error, once that is closed.
    errors: Receiver<Vec<u8>>,
    unread: VecDeque<u8>,
    /// What it has printed since its last guess, or the end of that.
    since_guess: Vec<u8>,
}

/// What came of waiting for a guess.
pub enum Heard {
    Digits(Vec<u8>),
    /// The time ran out. This is the end of what it printed instead.
    Nothing(String),
    End,
}

impl Program {
    pub fn start(name: &OsString, arguments: &[OsString]) -> io::Result<Self> {
        let mut command = Command::new(name);
        command
            .args(arguments)
            .env("PYTHONUNBUFFERED", "1")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut child = os::start_child(&mut command)?;

        // The channel is short, so a program that prints without end has to wait for us.
        let (chunks, output) = mpsc::sync_channel(1);
        if let Some(mut stdout) = child.stdout.take() {
            thread::spawn(move || {
                while let Some(chunk) = read_chunk(&mut stdout) {
                    if chunks.send(chunk).is_err() {
                        break;
                    }
                }
            });
        }
        let (last_words, errors) = mpsc::channel();
        if let Some(mut stderr) = child.stderr.take() {
            thread::spawn(move || {
                let mut end = Vec::new();
                while let Some(chunk) = read_chunk(&mut stderr) {
                    keep_end(&mut end, &chunk);
                }
                let _ = last_words.send(end);
            });
        }
        Ok(Self {
            input: child.stdin.take(),
            child: Some(child),
            output,
            errors,
            unread: VecDeque::new(),
            since_guess: Vec::new(),
        })
    }

    /// Waits for the next run of exactly `length` digits, but no longer once `must_stop` is set.
    pub fn next_guess(&mut self, length: usize, must_stop: &AtomicBool) -> Heard {
        let deadline = Instant::now() + PATIENCE;
        let mut run = Vec::new();
        self.since_guess.clear();
        while Instant::now() < deadline && !must_stop.load(Ordering::Relaxed) {
            while let Some(byte) = self.unread.pop_front() {
                if !byte.is_ascii_digit() {
                    if run.len() == length {
                        return Heard::Digits(run);
                    }
                    run.clear();
                } else if run.len() <= length {
                    run.push(byte - b'0');
                }
            }
            match self.output.recv_timeout(PAUSE) {
                Ok(chunk) => {
                    keep_end(&mut self.since_guess, &chunk);
                    self.unread.extend(chunk);
                }
                Err(_) if run.len() == length => return Heard::Digits(run),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Heard::End,
            }
        }
        Heard::Nothing(text_of(&self.since_guess))
    }

    /// Sends a line. A program that has stopped listening is found out by its output.
    pub fn reply(&mut self, line: &str) {
        if let Some(stdin) = &mut self.input {
            let _ = stdin.write_all(format!("{line}\n").as_bytes());
        }
    }

    /// Gives a program that has won a moment to end by itself.
    pub fn dismiss(mut self) {
        self.input = None;
        let _ = self.errors.recv_timeout(PAUSE);
    }

    /// Returns the end of its standard error, and its status if that tells of a failure.
    pub fn last_words(mut self) -> (String, Option<ExitStatus>) {
        let errors = self.errors.recv_timeout(LAST_WORDS_TIME);
        let failure = self.end().filter(|status| !status.success());
        (text_of(&errors.unwrap_or_default()), failure)
    }

    fn end(&mut self) -> Option<ExitStatus> {
        os::end_child(self.child.take()?).ok()
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.end();
    }
}

/// Returns the next bytes of `stream`, unless it has ended.
fn read_chunk(stream: &mut impl Read) -> Option<Vec<u8>> {
    let mut chunk = vec![0; CHUNK];
    let count = stream.read(&mut chunk).ok().filter(|&count| count > 0)?;
    chunk.truncate(count);
    Some(chunk)
}

fn keep_end(end: &mut Vec<u8>, chunk: &[u8]) {
    end.extend_from_slice(chunk);
    end.drain(..end.len().saturating_sub(CHUNK));
}

fn text_of(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).trim().into()
}
