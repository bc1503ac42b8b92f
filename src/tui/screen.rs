//! Taking over the terminal, painting it, and giving it back whatever happens.

use std::{
    io::{self, IsTerminal, Write},
    panic,
};

use crossterm::{
    cursor::{Hide, Show},
    event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture},
    execute, queue,
    style::ResetColor,
    terminal::{self, EnterAlternateScreen, LeaveAlternateScreen},
};
use ratatui::{
    backend::{Backend, CrosstermBackend},
    buffer::{Buffer, Cell},
    layout::Rect,
    style::{Color, Modifier},
};
use unicode_width::UnicodeWidthStr;

use crate::{
    app::{App, Viewport},
    os,
    ui::{self, Look},
};

/// Something to be done to the terminal itself, which the app need not know of.
pub enum Chore {
    Redraw,
    Suspend,
}

/// Drives ratatui's backend directly. Its `Terminal` fills and compares two buffers before the first
/// frame, splits a frame over several writes, and aborts if it is dropped after a hang-up.
pub struct Screen {
    look: Look,
    /// What the terminal shows, if that is known.
    shown: Option<Buffer>,
    /// Output that goes with the next frame, in one write.
    pending: Vec<u8>,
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
        let mut screen = Self { look, shown: None, pending: Vec::new() };
        screen.take_over()?;
        Ok(screen)
    }

    pub fn draw(&mut self, app: &App) -> io::Result<Viewport> {
        let mut frame = Buffer::empty(window()?);
        let drawn = ui::draw(app, self.look, &mut frame);
        let mut backend = CrosstermBackend::new(&mut self.pending);
        match self.shown.take().filter(|shown| shown.area == frame.area) {
            Some(shown) => backend.draw(shown.diff(&frame).into_iter())?,
            None => backend.clear().and_then(|()| backend.draw(inked_cells(&frame)))?,
        }
        // An input method opens its window at the real cursor, even a hidden one.
        if let Some(cursor) = drawn.cursor {
            backend.set_cursor_position(cursor)?;
        }
        let mut out = io::stdout().lock();
        out.write_all(&std::mem::take(&mut self.pending))?;
        out.flush()?;
        self.shown = Some(frame);
        Ok(drawn.viewport)
    }

    /// Whether the window's size has changed since the last frame.
    pub fn is_outgrown(&self) -> io::Result<bool> {
        Ok(self.shown.as_ref().map(|shown| shown.area) != Some(window()?))
    }

    pub fn attend_to(&mut self, chore: Chore) -> io::Result<()> {
        match chore {
            Chore::Redraw => self.shown = None,
            Chore::Suspend => {
                restore();
                os::suspend();
                self.take_over()?;
            }
        }
        Ok(())
    }

    fn take_over(&mut self) -> io::Result<()> {
        terminal::enable_raw_mode()?;
        self.shown = None;
        queue!(self.pending, EnterAlternateScreen, Hide)?;
        // Old Windows consoles refuse these, and the game works without them. Uncaptured, the
        // wheel would arrive as Up and Down and turn a digit.
        let _ = queue!(self.pending, EnableMouseCapture);
        let _ = queue!(self.pending, EnableBracketedPaste);
        Ok(())
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        restore();
    }
}

fn window() -> io::Result<Rect> {
    terminal::size().map(|(columns, rows)| Rect::new(0, 0, columns, rows))
}

/// The cells that differ from a cleared screen, without those hidden under a wide character.
fn inked_cells(frame: &Buffer) -> impl Iterator<Item = (u16, u16, &Cell)> {
    let mut is_hidden = false;
    frame.area.positions().zip(&frame.content).filter_map(move |(position, cell)| {
        let is_inked = !is_hidden && (cell.symbol(), cell.bg, cell.modifier) != (" ", Color::Reset, Modifier::empty());
        is_hidden = is_inked && cell.symbol().width() > 1;
        is_inked.then_some((position.x, position.y, cell))
    })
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
