//! The brief effects, which are laid over a frame that is complete without them.
//!
//! They blend no colours, as an effects library would, since the terminal's own are not known.

use std::time::Duration;

use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect},
    style::Style,
};

use super::{cells::part_of, drawn::Drawn, look::Look};
use crate::app::{input::Spot, session::Animation};

const SCORE_TIME: Duration = Duration::from_millis(200);
const WIN_TIME: Duration = Duration::from_millis(600);
/// The columns of the light that runs along a row.
const GLEAM_WIDTH: u16 = 8;
/// One cell in so many has a scrap of confetti.
const CELLS_A_SCRAP: u32 = 23;
/// The confetti falls by so many rows while it lasts.
const ROWS_FALLEN: f32 = 6.0;

pub fn duration(animation: Animation) -> Duration {
    match animation {
        Animation::Score(_) => SCORE_TIME,
        Animation::Win => WIN_TIME,
    }
}

/// Draws `animation` as it is after `elapsed`.
pub fn draw(animation: Animation, elapsed: Duration, look: Look, drawn: &Drawn, buf: &mut Buffer) {
    let progress = elapsed.div_duration_f32(duration(animation));
    match animation {
        Animation::Score(row) => {
            if let Some(area) = drawn.area_of(Spot::Row(row)) {
                draw_gleam(progress, area, buf);
            }
        }
        Animation::Win => draw_confetti(progress, look, buf),
    }
}

/// Runs a light along the whole row, so that no digit seems to be the one that scored.
fn draw_gleam(progress: f32, row: Rect, buf: &mut Buffer) {
    let x = (progress * f32::from(row.width)) as u16;
    buf.set_style(
        part_of(row, x, 0, GLEAM_WIDTH, row.height),
        Style::new().reversed(),
    );
}

/// Lets confetti fall, where it is in the way of no word.
fn draw_confetti(progress: f32, look: Look, buf: &mut Buffer) {
    let fallen = (progress * ROWS_FALLEN) as u16;
    for position in buf.area.positions() {
        let number = scattered(position.x, position.y.wrapping_sub(fallen));
        if number.is_multiple_of(CELLS_A_SCRAP) && is_clear_around(position, buf) {
            let scraps = [("*", look.bull), ("+", look.accent), ("*", look.cow)];
            let (symbol, style) = scraps[number as usize % scraps.len()];
            buf[position].set_symbol(symbol).set_style(style);
        }
    }
}

/// Returns a number that looks random, but is the same for a cell in every frame.
fn scattered(x: u16, y: u16) -> u32 {
    let cell = u32::from(x) << 16 | u32::from(y);
    let mixed = cell.wrapping_mul(0x9E37_79B9);
    (mixed ^ mixed >> 15).wrapping_mul(0x85EB_CA6B) >> 8
}

/// A Chinese character has a blank cell as its second half, so two cells on either side are looked at.
fn is_clear_around(position: Position, buf: &Buffer) -> bool {
    let mut columns = position.x.saturating_sub(2)..=position.x + 2;
    columns.all(|x| {
        buf.cell((x, position.y))
            .is_some_and(|cell| cell.symbol() == " ")
    })
}
