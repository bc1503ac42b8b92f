//! A real process on a pseudo-terminal, and the screen that its output draws.

use std::{
    fs::File,
    io::{Read, Write},
    os::fd::BorrowedFd,
    thread,
    time::{Duration, Instant},
};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::{
    event::{PollFd, PollFlags, Timespec, poll},
    process::{Pid, Signal, kill_process},
    termios::{LocalModes, tcgetattr},
};

/// A wait fails after this long. It is only a guard against hanging; no test measures time.
const PATIENCE: Duration = Duration::from_secs(30);
/// A wait looks again after this long without output.
const READ_INTERVAL: Duration = Duration::from_millis(5);
/// A wait for the exit status looks again after this long. It is short because the benchmarks wait
/// too.
const EXIT_INTERVAL: Duration = Duration::from_micros(200);
/// One read takes in at most this many bytes.
const READ_SIZE: usize = 16 * 1024;

/// A process that runs on a terminal of 80x24. It is killed when this is dropped.
pub struct Pty {
    /// The test's end of the terminal, until it hangs up.
    master: Option<Master>,
    child: Box<dyn Child + Send + Sync>,
    parser: vt100::Parser,
    /// All that the process has written, escape sequences included.
    pub output: Vec<u8>,
    /// The moment just before the process was started.
    pub started: Instant,
    /// The moment at which output last arrived.
    pub last_output: Instant,
}

/// The test's end of a terminal.
struct Master {
    pty: Box<dyn MasterPty + Send>,
    /// The same terminal, for reading and writing. portable-pty's own reader cannot be polled, and
    /// its writer types Ctrl-D when dropped, which would spoil a hang-up.
    file: File,
}

impl Master {
    fn new(pty: Box<dyn MasterPty + Send>) -> Self {
        // SAFETY: `pty` keeps the descriptor open for the whole borrow.
        let descriptor = unsafe { BorrowedFd::borrow_raw(pty.as_raw_fd().unwrap()) };
        let file = File::from(descriptor.try_clone_to_owned().unwrap());
        Self { pty, file }
    }
}

impl Pty {
    /// Starts `command` on a new terminal.
    pub fn spawn(command: CommandBuilder) -> Self {
        let size = PtySize::default();
        let pair = native_pty_system().openpty(size).unwrap();
        let master = Master::new(pair.master);
        let rows = size.rows.try_into().unwrap();
        let cols = size.cols.try_into().unwrap();
        let parser = vt100::Parser::new(rows, cols, 0);
        let started = Instant::now();
        let child = pair.slave.spawn_command(command).unwrap();
        Self {
            master: Some(master),
            child,
            parser,
            output: Vec::new(),
            started,
            last_output: started,
        }
    }

    /// Types `keys`.
    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.file().write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Waits for a menu line such as `3  Settings`, and types the digit that stands before `entry`.
    pub fn choose(&mut self, entry: &str) -> &mut Self {
        let what = format!("menu entry {entry}");
        self.wait_until(&what, |pty| pty.menu_digit(entry).is_some());
        let digit = self.menu_digit(entry).unwrap();
        self.send(&digit.to_string())
    }

    /// Finds the digit that stands on its own, two spaces before `entry`, on the screen.
    fn menu_digit(&self, entry: &str) -> Option<char> {
        let screen = self.text();
        ('0'..='9').find(|digit| screen.contains(&format!(" {digit}  {entry}")))
    }

    /// Waits up to `time` for output, and takes it in. Returns the number of bytes, which is 0 if
    /// none came, or `None` once the process has gone.
    pub fn read(&mut self, time: Duration) -> Option<usize> {
        let timeout = Timespec::try_from(time).unwrap();
        let mut watched = [PollFd::new(self.file(), PollFlags::IN)];
        if poll(&mut watched, Some(&timeout)) != Ok(1) {
            return Some(0);
        }
        let mut bytes = [0; READ_SIZE];
        let size = match self.file().read(&mut bytes) {
            Ok(0) | Err(_) => return None,
            Ok(size) => size,
        };
        self.last_output = Instant::now();
        self.output.extend(&bytes[..size]);
        self.parser.process(&bytes[..size]);
        Some(size)
    }

    /// Waits until `text` is on the screen.
    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        self.wait_until(text, |pty| pty.text().contains(text))
    }

    /// Takes in output until `has_happened` holds. If it never does, the failure names `what`.
    pub fn wait_until(&mut self, what: &str, has_happened: impl Fn(&Self) -> bool) -> &mut Self {
        let start = Instant::now();
        let mut may_yet_happen = true;
        while !has_happened(self) {
            assert!(may_yet_happen, "no {what:?} on:\n{}", self.text());
            let is_alive = self.read(READ_INTERVAL).is_some();
            may_yet_happen = is_alive && start.elapsed() < PATIENCE;
        }
        self
    }

    /// The text on the screen.
    pub fn text(&self) -> String {
        self.parser.screen().contents()
    }

    /// Whether `text` is anywhere in [`Pty::output`], be it on the screen or not.
    pub fn has_written(&self, text: &str) -> bool {
        String::from_utf8_lossy(&self.output).contains(text)
    }

    /// Whether the terminal is as a shell expects it, with none of the game's modes on.
    pub fn is_restored(&self) -> bool {
        let local_modes = tcgetattr(self.file()).unwrap().local_modes;
        let screen = self.parser.screen();
        local_modes.contains(LocalModes::ICANON | LocalModes::ECHO)
            && !screen.alternate_screen()
            && !screen.hide_cursor()
            && !screen.bracketed_paste()
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
    }

    /// Changes the size of the screen, and tells the process.
    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.parser
            .screen_mut()
            .set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.report_size(cols, rows)
    }

    /// Tells the process of a size that the screen here need not have.
    pub fn report_size(&mut self, cols: u16, rows: u16) -> &mut Self {
        let size = PtySize {
            rows,
            cols,
            ..PtySize::default()
        };
        self.master().pty.resize(size).unwrap();
        self
    }

    /// The id of the process.
    pub fn pid(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    /// Sends `signal` to the process.
    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        let pid = Pid::from_raw(self.pid() as i32).unwrap();
        kill_process(pid, signal).unwrap();
        self
    }

    /// Closes the terminal, as closing its window would.
    pub fn hang_up(&mut self) -> &mut Self {
        self.master = None;
        self
    }

    /// Takes in the rest of the output, waits for the process to end, and returns its status.
    pub fn exit_code(&mut self) -> u32 {
        let start = Instant::now();
        while self.master.is_some() && self.read(READ_INTERVAL).is_some() {
            assert!(
                start.elapsed() < PATIENCE,
                "still running:\n{}",
                self.text()
            );
        }
        loop {
            if let Some(status) = self.child.try_wait().unwrap() {
                return status.exit_code();
            }
            assert!(start.elapsed() < PATIENCE, "still running");
            thread::sleep(EXIT_INTERVAL);
        }
    }

    fn master(&self) -> &Master {
        self.master.as_ref().expect("the terminal was hung up")
    }

    fn file(&self) -> &File {
        &self.master().file
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.signal(Signal::KILL);
            // On macOS a process cannot end while its output waits to be read.
            self.hang_up();
            let _ = self.child.wait();
        }
    }
}
