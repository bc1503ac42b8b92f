//! Taking over the terminal, and giving it back whatever happens.

use std::{
    cell::RefCell,
    io::{self, IsTerminal, Write},
    panic,
    rc::Rc,
};

use crossterm::{
    cursor::Show,
    event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture},
    execute, queue,
    style::ResetColor,
    terminal::{self, EnterAlternateScreen, LeaveAlternateScreen},
};
use ratatui::{Terminal, backend::CrosstermBackend};

use crate::{
    app::{App, Viewport},
    os,
    ui::{self, Look},
};

/// Output that waits for [`Screen::draw`] to send it, so that a frame is one write and never tears.
#[derive(Clone, Default)]
struct Pending(Rc<RefCell<Vec<u8>>>);

impl Write for Pending {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Something to be done to the terminal itself, which the app need not know of.
pub enum Chore {
    Redraw,
    /// Ctrl-Z was pressed. The signal that this sends comes back as `Suspend`.
    StopJob,
    Suspend,
}

pub struct Screen {
    terminal: Terminal<CrosstermBackend<Pending>>,
    pending: Pending,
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
        let pending = Pending::default();
        let mut screen = Self { terminal: Terminal::new(CrosstermBackend::new(pending.clone()))?, pending, look };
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
        let mut out = io::stdout().lock();
        out.write_all(&self.pending.0.take())?;
        out.flush()?;
        Ok(drawn.viewport)
    }

    /// Whether the window's size has changed since the last frame.
    pub fn is_outgrown(&mut self) -> io::Result<bool> {
        Ok(self.terminal.size()? != self.terminal.get_frame().area().as_size())
    }

    pub fn attend_to(&mut self, chore: Chore) -> io::Result<()> {
        match chore {
            Chore::Redraw => {}
            Chore::StopJob => os::suspend_job(),
            Chore::Suspend => {
                restore();
                os::suspend();
                self.take_over()?;
            }
        }
        // This makes the next frame paint every cell. `Terminal::clear` would wait on the input thread.
        let size = self.terminal.size()?;
        self.terminal.resize(size.into())
    }

    /// The changes of mode are sent with the next frame.
    fn take_over(&mut self) -> io::Result<()> {
        terminal::enable_raw_mode()?;
        let out = self.terminal.backend_mut();
        queue!(out, EnterAlternateScreen)?;
        // Old Windows consoles refuse these, and the game works without them. Uncaptured, the
        // wheel would arrive as Up and Down and turn a digit.
        let _ = queue!(out, EnableMouseCapture);
        let _ = queue!(out, EnableBracketedPaste);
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
