//! A real process on a pseudo-terminal, and the screen that its output draws.

use std::{
    fs::File,
    io::{Read, Write},
    os::fd::BorrowedFd,
    time::{Duration, Instant},
};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::{
    event::{PollFd, PollFlags, Timespec, poll},
    process::{Pid, Signal, kill_process},
    termios::{LocalModes, tcgetattr},
};

/// Only a guard against hanging; no test measures time.
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Pty {
    master: Option<(Box<dyn MasterPty + Send>, File)>,
    child: Box<dyn Child + Send + Sync>,
    parser: vt100::Parser,
    pub output: Vec<u8>,
    pub started: Instant,
    pub last_output: Instant,
}

impl Pty {
    pub fn spawn(command: CommandBuilder) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        // SAFETY: the master stays open for the whole borrow. portable-pty's own reader cannot be
        // polled, and its writer types Ctrl-D when dropped, which would spoil a hang-up.
        let file = File::from(
            unsafe { BorrowedFd::borrow_raw(pair.master.as_raw_fd().unwrap()) }
                .try_clone_to_owned()
                .unwrap(),
        );
        let (parser, started) = (
            vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0),
            Instant::now(),
        );
        let child = pair.slave.spawn_command(command).unwrap();
        Self {
            master: Some((pair.master, file)),
            child,
            parser,
            output: Vec::new(),
            started,
            last_output: started,
        }
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.file().write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Takes in what is written within `time`, if anything is. `None` once the process has gone.
    pub fn read(&mut self, time: Duration) -> Option<usize> {
        let mut bytes = [0; 1 << 14];
        if poll(
            &mut [PollFd::new(self.file(), PollFlags::IN)],
            Some(&Timespec::try_from(time).unwrap()),
        ) != Ok(1)
        {
            return Some(0);
        }
        let size = self.file().read(&mut bytes).ok().filter(|&size| size > 0)?;
        self.last_output = Instant::now();
        self.output.extend(&bytes[..size]);
        self.parser.process(&bytes[..size]);
        Some(size)
    }

    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        self.wait_until(text, |pty| pty.text().contains(text))
    }

    pub fn wait_until(&mut self, what: &str, has_happened: impl Fn(&Self) -> bool) -> &mut Self {
        let start = Instant::now();
        while !has_happened(self) {
            let is_alive = self.read(Duration::from_millis(5)).is_some();
            assert!(
                has_happened(self) || is_alive && start.elapsed() < PATIENCE,
                "no {what:?} on:\n{}",
                self.text()
            );
        }
        self
    }

    pub fn text(&self) -> String {
        self.parser.screen().contents()
    }

    pub fn is_restored(&self) -> bool {
        let screen = self.parser.screen();
        let is_cooked = tcgetattr(self.file())
            .unwrap()
            .local_modes
            .contains(LocalModes::ICANON | LocalModes::ECHO);
        let has_modes =
            screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste();
        is_cooked && !has_modes && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.parser
            .screen_mut()
            .set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.report_size(cols, rows)
    }

    /// Tells the process of a size that the screen here need not have.
    pub fn report_size(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.master
            .as_ref()
            .unwrap()
            .0
            .resize(PtySize {
                rows,
                cols,
                ..PtySize::default()
            })
            .unwrap();
        self
    }

    pub fn pid(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_raw(self.pid() as i32).unwrap(), signal).unwrap();
        self
    }

    pub fn hang_up(&mut self) -> &mut Self {
        self.master = None;
        self
    }

    pub fn exit_code(&mut self) -> u32 {
        let start = Instant::now();
        while self.master.is_some() && self.read(Duration::from_millis(5)).is_some() {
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
            std::thread::sleep(Duration::from_micros(200));
        }
    }

    fn file(&self) -> &File {
        &self.master.as_ref().unwrap().1
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.signal(Signal::KILL).child.wait();
        }
    }
}
