//! How things are shown: the language, the notation, colours by role, and the ASCII stand-ins for drawing characters.

use ratatui::{
    buffer::Buffer,
    style::{Color, Style},
    text::Span,
    widgets::{Block, BorderType, Padding},
};

use crate::{
    app::Context,
    config::ThemeName,
    text::{Language, Notation},
};

/// Colour is never the only sign of anything, so every screen also works in `mono`.
#[derive(Clone, Copy, Debug)]
pub struct Look {
    pub lang: Language,
    pub notation: Notation,
    pub ascii: bool,
    pub base: Style,
    pub strong: Style,
    pub quiet: Style,
    pub border: Style,
    pub accent: Style,
    pub bull: Style,
    pub cow: Style,
    pub refusal: Style,
}

impl Look {
    pub fn new(cx: &Context, no_color: bool) -> Self {
        let config = cx.config;
        // The 256-colour palette is the same everywhere, unlike the first 16, and needs no RGB.
        // `auto` cannot know the background, so it takes mid-tones that read on black and on white.
        let (paper, palette) = match config.theme {
            ThemeName::Auto if no_color => (None, None),
            ThemeName::Mono => (None, None),
            ThemeName::Auto => (None, Some([243, 243, 32, 29, 166, 161])),
            ThemeName::Dark => (Some((255, 233)), Some([247, 241, 75, 78, 214, 204])),
            ThemeName::Light => (Some((232, 231)), Some([241, 247, 25, 29, 130, 160])),
        };
        let [quiet, border, accent, bull, cow, refusal] =
            palette.map_or([Style::new(); 6], |palette| palette.map(|index| Style::new().fg(Color::Indexed(index))));
        Self {
            lang: cx.lang,
            notation: config.notation,
            ascii: config.ascii,
            base: paper
                .map_or(Style::new(), |(ink, paper)| Style::new().fg(Color::Indexed(ink)).bg(Color::Indexed(paper))),
            strong: Style::new().bold(),
            // A faint colour cannot be seen from the back of a room.
            quiet: if cx.is_projected() { Style::new() } else { quiet },
            border,
            accent: accent.bold(),
            bull: bull.bold(),
            cow: cow.bold(),
            refusal: refusal.bold(),
        }
    }

    /// The ordinary text colour, for text that is drawn over a border.
    pub fn ink(self) -> Style {
        Style::new().fg(self.base.fg.unwrap_or_default())
    }

    pub fn block(self, title: &str) -> Block<'static> {
        let block = Block::bordered().border_type(BorderType::Rounded).border_style(self.border);
        block.padding(Padding::horizontal(1)).title(Span::styled(format!(" {title} "), self.ink().bold()))
    }
}

/// Redraws a finished frame in ASCII, so that no widget needs a second set of characters.
pub fn to_ascii(buf: &mut Buffer) {
    for cell in &mut buf.content {
        let stand_in = match cell.symbol().chars().next().unwrap_or(' ') {
            '─' => '-',
            '━' => '=',
            '│' | '┃' => '|',
            '█'..='▏' | '▀' | '▄' | '■' => '#',
            '●' | '◆' => '*',
            '○' => 'o',
            '·' | '□' | '░' => '.',
            '×' => 'x',
            '▲' | '↑' => '^',
            '▼' | '↓' => 'v',
            '◀' | '←' => '<',
            '▶' | '→' => '>',
            '\u{2500}'..='\u{257F}' => '+',
            dots @ '\u{2801}'..='\u{28FF}' => b" oooOOO##"[(u32::from(dots) & 0xFF).count_ones() as usize].into(),
            _ => continue,
        };
        cell.set_char(stand_in);
    }
}
