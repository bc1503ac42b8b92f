//! Taking over the terminal, painting it, and giving it back whatever happens.

use std::{
    env,
    io::{self, IsTerminal, Write},
    mem, panic, process,
};

use crossterm::{
    clipboard::CopyToClipboard,
    cursor::{Hide, Show},
    event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture},
    execute, queue,
    style::{self, Print, ResetColor},
    terminal::{self, EnterAlternateScreen, LeaveAlternateScreen},
};
use ratatui::{
    backend::{Backend, CrosstermBackend},
    buffer::Buffer,
    layout::{Position, Rect},
};

use super::playing::Playing;
use crate::{
    app::{
        App,
        input::{Click, Viewport},
    },
    os::{self, Watch},
    ui::{self, Drawn, Look, Quirks},
};

/// Asks for reports of buttons and the wheel. crossterm would ask for every movement too.
const CAPTURE_MOUSE: &str = "\x1b[?1000h\x1b[?1006h";
/// Puts the keypad in numeric mode. In application mode it sends sequences that crossterm drops.
const NUMERIC_KEYPAD: &str = "\x1b>";

/// The terminal, for as long as the game fills it. Dropping it gives the terminal back.
///
/// It drives ratatui's backend directly, because ratatui's `Terminal` splits a frame over several
/// writes, and aborts if it is dropped after a hang-up.
pub struct FullScreen {
    quirks: Quirks,
    /// Whether the terminal is taken over. It is not while the game is suspended.
    has_terminal: bool,
    /// Whether the terminal has been asked to report the mouse.
    has_mouse: bool,
    /// Any key or click ends it.
    pub playing: Option<Playing>,
    /// Where things are in the last frame.
    drawn: Drawn,
    /// What the terminal shows, if that is known.
    shown: Option<Buffer>,
    /// Output that goes with the next frame, in one write.
    pending: Vec<u8>,
}

impl FullScreen {
    /// Whether a full screen can work here.
    pub fn is_possible() -> bool {
        io::stdin().is_terminal()
            && io::stdout().is_terminal()
            && env::var_os("TERM").is_none_or(|term| term != "dumb")
            && os::can_draw_full_screen()
            && terminal::size().is_ok_and(|(columns, rows)| columns > 0 && rows > 0)
    }

    /// Takes over the terminal. It shows nothing until the first frame is drawn.
    pub fn open() -> io::Result<Self> {
        // The theme has dealt with NO_COLOR; crossterm's way would cancel bold and reverse too.
        style::force_color_output(true);
        make_panics_fatal();
        let mut screen = Self {
            quirks: detect_quirks(),
            has_terminal: false,
            has_mouse: false,
            playing: None,
            drawn: Drawn::default(),
            shown: None,
            pending: Vec::new(),
        };
        screen.take_over()?;
        Ok(screen)
    }

    /// Draws `app`, and sends the terminal what has changed since the last frame.
    pub fn draw(&mut self, app: &App) -> io::Result<Viewport> {
        self.set_mouse(app.session.config.mouse);
        let (columns, rows) = terminal::size()?;
        let width = columns.min(ui::MOST_COLUMNS);
        let height = rows.min(ui::MOST_ROWS);
        let mut frame = Buffer::empty(Rect::new(0, 0, width, height));
        self.drawn = ui::draw(app, self.quirks, &mut frame);
        self.playing
            .take_if(|playing| playing.until_next_frame().is_zero());
        if let Some(playing) = self.playing {
            let look = Look::new(&app.session.config, app.session.lang, self.quirks);
            ui::animation::draw(
                playing.animation,
                playing.elapsed(),
                look,
                &self.drawn,
                &mut frame,
            );
        }
        if self.shown.as_ref() != Some(&frame) || !self.pending.is_empty() {
            self.paint(frame)?;
        }
        Ok(self.drawn.viewport)
    }

    /// Takes the mouse, or leaves it to the terminal. Old Windows consoles refuse either, and the
    /// game works without.
    fn set_mouse(&mut self, is_wanted: bool) {
        if is_wanted == self.has_mouse {
            return;
        }
        self.has_mouse = is_wanted;
        let _ = if !is_wanted {
            queue!(self.pending, DisableMouseCapture)
        } else if cfg!(windows) {
            queue!(self.pending, EnableMouseCapture)
        } else {
            queue!(self.pending, Print(CAPTURE_MOUSE))
        };
    }

    fn paint(&mut self, frame: Buffer) -> io::Result<()> {
        let mut backend = CrosstermBackend::new(&mut self.pending);
        let shown = match self.shown.take() {
            Some(shown) if shown.area == frame.area => shown,
            _ => {
                backend.clear()?;
                Buffer::empty(frame.area)
            }
        };
        backend.draw(shown.diff(&frame).into_iter())?;
        // An input method opens its window at the real cursor, even a hidden one, and a screen reader
        // looks there.
        if let Some(cursor) = self.drawn.cursor {
            backend.set_cursor_position(cursor)?;
        }
        let mut out = io::stdout().lock();
        out.write_all(&mem::take(&mut self.pending))?;
        out.flush()?;
        self.shown = Some(frame);
        Ok(())
    }

    /// Says what a click at `position` means in the last frame.
    pub fn click_at(&self, position: Position) -> Option<Click> {
        self.drawn.click_at(position)
    }

    /// Makes the next frame paint everything.
    pub fn invalidate(&mut self) {
        self.shown = None;
    }

    /// Asks for `text` to be put on the clipboard. A terminal never says whether it did that.
    pub fn copy(&mut self, text: &str) {
        if self.quirks.terminal.is_old_console() {
            os::set_clipboard_text(text);
        } else {
            let _ = queue!(self.pending, CopyToClipboard::to_clipboard_from(text));
        }
    }

    /// Gives the terminal back, and stops the process until it is woken. Returns whether the game
    /// is to go on.
    pub fn suspend(&mut self, watch: &Watch) -> io::Result<bool> {
        restore();
        self.has_terminal = false;
        if watch.suspend() {
            self.take_over()?;
        }
        Ok(self.has_terminal)
    }

    fn take_over(&mut self) -> io::Result<()> {
        terminal::enable_raw_mode()?;
        self.has_terminal = true;
        self.invalidate();
        queue!(self.pending, EnterAlternateScreen, Hide)?;
        self.has_mouse = false;
        // On Windows crossterm reads records of keys, and no escape sequences.
        if !cfg!(windows) {
            queue!(self.pending, Print(NUMERIC_KEYPAD), EnableBracketedPaste)?;
        }
        Ok(())
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        if self.has_terminal {
            restore();
        }
    }
}

fn detect_quirks() -> Quirks {
    Quirks {
        no_color: env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()),
        terminal: os::terminal(),
    }
}

/// Gives the terminal back. Each step is tried whatever became of the last, and nobody is left to
/// tell of a failure.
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
        process::exit(1);
    }));
}
