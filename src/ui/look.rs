//! How things are shown: the language, the notation, colours by role, and stand-ins for characters.

use ratatui::{
    buffer::Buffer,
    style::{Color, Style},
    text::Span,
    widgets::{Block, BorderType, Padding},
};

use super::Quirks;
use crate::{
    app::session::Session,
    config::ThemeName,
    text::{Language, Notation},
};

/// Colour is never the only sign of anything, so every screen also works in `mono`.
#[derive(Clone, Copy, Debug)]
pub struct Look {
    pub lang: Language,
    pub notation: Notation,
    pub ascii: bool,
    pub is_projected: bool,
    pub base: Style,
    pub strong: Style,
    pub quiet: Style,
    pub border: Style,
    pub accent: Style,
    pub bull: Style,
    pub cow: Style,
    pub refusal: Style,
    pub accent_tile: Style,
    pub bull_tile: Style,
    pub cow_tile: Style,
}

impl Look {
    pub fn new(session: &Session, quirks: Quirks) -> Self {
        let config = session.config;
        // The 256-colour palette is the same everywhere, unlike the first 16, and needs no RGB.
        // `auto` cannot know the background: its inks read on black and on white, its tiles bring their
        // own paper, and it makes things faint with the dim attribute.
        let (paper, inks) = match config.theme {
            ThemeName::Auto if quirks.no_color => (None, None),
            ThemeName::Mono => (None, None),
            ThemeName::Auto => (None, Some([33, 35, 172, 197])),
            ThemeName::Dark => (Some([255, 233, 247, 242]), Some([75, 78, 214, 204])),
            ThemeName::Light => (Some([232, 231, 241, 246]), Some([26, 28, 166, 160])),
        };
        let ink = |index| Style::new().fg(Color::Indexed(index));
        let [accent, bull, cow, refusal] = inks
            .map_or([Style::new(); 4], |inks| inks.map(ink))
            .map(Style::bold);
        let tile = |paper| {
            if inks.is_some() {
                ink(16).bg(Color::Indexed(paper)).bold()
            } else {
                Style::new().reversed()
            }
        };
        let [base, quiet, border] = match paper {
            Some([text, paper, quiet, border]) => {
                [ink(text).bg(Color::Indexed(paper)), ink(quiet), ink(border)]
            }
            None => [Style::new(), Style::new().dim(), Style::new().dim()],
        };
        Self {
            lang: session.lang,
            notation: config.notation,
            ascii: config.ascii || quirks.wide_lines,
            is_projected: session.is_projected(),
            base,
            strong: Style::new().bold(),
            // What is faint cannot be seen from the back of a room.
            quiet: if session.is_projected() {
                Style::new()
            } else {
                quiet
            },
            border,
            accent,
            bull,
            cow,
            refusal,
            accent_tile: tile(117),
            bull_tile: tile(78),
            cow_tile: tile(220),
        }
    }

    /// The ordinary text colour, for text that is drawn over a border.
    pub fn ink(self) -> Style {
        Style::new().fg(self.base.fg.unwrap_or_default()).not_dim()
    }

    pub fn block(self, title: &str) -> Block<'static> {
        let block = Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(self.border);
        block
            .padding(Padding::horizontal(1))
            .title(Span::styled(format!(" {title} "), self.ink().bold()))
    }
}

/// The Linux console's fonts have no rounded corners.
pub fn square_corners(buf: &mut Buffer) {
    for cell in &mut buf.content {
        if let Some(corner) = ["╭", "╮", "╰", "╯"]
            .iter()
            .position(|&round| round == cell.symbol())
        {
            cell.set_char(['┌', '┐', '└', '┘'][corner]);
        }
    }
}

/// Redraws a finished frame in ASCII, so that no widget needs a second set of characters.
pub fn to_ascii(buf: &mut Buffer) {
    for cell in &mut buf.content {
        let stand_in = match cell.symbol().chars().next().unwrap_or(' ') {
            '─' => '-',
            '━' => '=',
            '│' | '┃' => '|',
            '▀'..='▐' | '▖'..='▟' | '■' => '#',
            '●' | '◆' => '*',
            '○' => 'o',
            '·' | '□' | '░' => '.',
            '×' => 'x',
            '▲' | '↑' => '^',
            '▼' | '↓' => 'v',
            '◀' | '←' => '<',
            '▶' | '→' => '>',
            '\u{2500}'..='\u{257F}' => '+',
            dots @ '\u{2801}'..='\u{28FF}' => {
                b" oooOOO##"[(u32::from(dots) & 0xFF).count_ones() as usize].into()
            }
            _ => continue,
        };
        cell.set_char(stand_in);
    }
}
