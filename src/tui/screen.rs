//! Taking over the terminal, and giving it back whatever happens.

use std::{
    io::{self, BufWriter, IsTerminal, Stdout},
    mem::ManuallyDrop,
    panic,
};

use crossterm::{
    cursor::Show,
    event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture},
    execute,
    style::ResetColor,
    terminal::{self, EnterAlternateScreen, LeaveAlternateScreen},
};
use ratatui::{Terminal, backend::CrosstermBackend};

use crate::{
    app::{App, Viewport},
    ui::{self, Look},
};

/// Room for a whole frame, so that it reaches the terminal in one write.
const FRAME_BYTES: usize = 1 << 16;

pub struct Screen {
    /// Never dropped: its drop prints when it fails, which aborts once the terminal is gone.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    look: Look,
}

impl Screen {
    /// Whether a full screen can work here.
    pub fn is_possible() -> bool {
        io::stdin().is_terminal()
            && io::stdout().is_terminal()
            && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
            && terminal::size().is_ok_and(|(columns, rows)| columns > 0 && rows > 0)
    }

    pub fn open(look: Look) -> io::Result<Self> {
        // The theme has dealt with NO_COLOR; crossterm's way would cancel bold and reverse too.
        crossterm::style::force_color_output(true);
        make_panics_fatal();
        let backend = CrosstermBackend::new(BufWriter::with_capacity(FRAME_BYTES, io::stdout()));
        let mut screen = Self { terminal: ManuallyDrop::new(Terminal::new(backend)?), look };
        screen.take_over()?;
        Ok(screen)
    }

    pub fn draw(&mut self, app: &App) -> io::Result<Viewport> {
        let mut drawn = ui::Drawn::default();
        self.terminal.draw(|frame| drawn = ui::draw(app, self.look, frame.buffer_mut()))?;
        // An input method opens its window at the real cursor, even a hidden one.
        if let Some(cursor) = drawn.cursor {
            self.terminal.set_cursor_position(cursor)?;
        }
        Ok(drawn.viewport)
    }

    /// Makes the next frame paint every cell. `Terminal::clear` would wait on the input thread.
    pub fn forget(&mut self) -> io::Result<()> {
        let size = self.terminal.size()?;
        self.terminal.resize(size.into())
    }

    /// Gives the terminal back for as long as `pause` runs.
    pub fn lend(&mut self, pause: impl FnOnce()) -> io::Result<()> {
        restore();
        pause();
        self.take_over()?;
        self.forget()
    }

    fn take_over(&mut self) -> io::Result<()> {
        terminal::enable_raw_mode()?;
        let out = self.terminal.backend_mut();
        execute!(out, EnterAlternateScreen)?;
        // Old Windows consoles refuse these, and the game works without them. Uncaptured, the
        // wheel would arrive as Up and Down and turn a digit.
        let _ = execute!(out, EnableMouseCapture);
        let _ = execute!(out, EnableBracketedPaste);
        Ok(())
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        restore();
    }
}

/// Each step is tried whatever became of the last; nobody is left to tell of a failure.
fn restore() {
    let mut out = io::stdout();
    let _ = execute!(out, DisableBracketedPaste);
    let _ = execute!(out, DisableMouseCapture);
    let _ = execute!(out, ResetColor, LeaveAlternateScreen, Show);
    let _ = terminal::disable_raw_mode();
}

/// A panic on any thread restores the terminal and ends the process, so none draws on afterwards.
fn make_panics_fatal() {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        let _no_more_frames = io::stdout().lock();
        restore();
        report(info);
        std::process::exit(1);
    }));
}
