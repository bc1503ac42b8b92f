//! Tests of whole screens. Each widget also has its own, in `widgets/tests.rs`.

mod board;
mod consoles;
mod mouse;
mod pages;
mod projector;
mod snapshots;
mod soak;

use ratatui::{buffer::Buffer, layout::Rect};
use unicode_width::UnicodeWidthStr;

use super::{Quirks, draw};
use crate::{
    app::{message::Message, testing::Driver},
    game::Rules,
};

const TWO_GUESSES: &str = "0123 Enter 5346 Enter";

impl Driver {
    fn frame(&mut self, width: u16, height: u16) -> Buffer {
        let mut buf = Buffer::empty(Rect::new(0, 0, width, height));
        let drawn = draw(&self.app, Quirks::default(), &mut buf);
        self.send(Message::Drawn(drawn.viewport));
        buf
    }

    fn screen(&mut self, width: u16, height: u16) -> String {
        text_of(&self.frame(width, height))
    }

    /// Returns the text of a frame, of which the app is not told.
    fn peek(&self, width: u16, height: u16) -> String {
        let mut buf = Buffer::empty(Rect::new(0, 0, width, height));
        draw(&self.app, Quirks::default(), &mut buf);
        text_of(&buf)
    }

    /// Plays so many guesses, none of which is the driver's secret.
    fn miss(&mut self, guesses: usize) -> &mut Self {
        for guess in &Rules::CLASSIC.codes()[..guesses] {
            self.keys(&format!("{guess} Enter"));
        }
        self
    }
}

/// Returns what `buf` shows, without the spaces at the ends of its lines.
pub fn text_of(buf: &Buffer) -> String {
    let mut text = String::new();
    for y in 0..buf.area.height {
        let mut line = String::new();
        let mut x = 0;
        while x < buf.area.width {
            let symbol = buf[(x, y)].symbol();
            line += symbol;
            x += symbol.width().max(1) as u16;
        }
        text += line.trim_end();
        text.push('\n');
    }
    text
}

/// Returns the column and the row of the last place on `screen` that reads `text`.
#[track_caller]
fn find(screen: &str, text: &str) -> (u16, u16) {
    let mut found = None;
    for (y, line) in (0..).zip(screen.lines()) {
        if let Some(start) = line.find(text) {
            found = Some((line[..start].width() as u16, y));
        }
    }
    let Some(found) = found else {
        panic!("no {text:?} in\n{screen}");
    };
    found
}

#[track_caller]
fn assert_shows(screen: &str, text: &str) {
    assert!(screen.contains(text), "no {text:?} in\n{screen}");
}

#[track_caller]
fn assert_lacks(screen: &str, text: &str) {
    assert!(!screen.contains(text), "{text:?} in\n{screen}");
}
