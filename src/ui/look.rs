//! How things are shown: the language, the notation, and colours by their role.

use ratatui::style::{Color, Style};

use crate::{
    config::{Config, ThemeName},
    os::Terminal,
    text::{Language, Notation},
};

/// What the environment says of the terminal.
#[derive(Clone, Copy, Default)]
pub struct Quirks {
    pub no_color: bool,
    pub terminal: Terminal,
}

/// The styles of a theme. Colour is never the only sign of anything, so every screen also works in `mono`.
#[derive(Clone, Copy, Debug)]
pub struct Look {
    pub lang: Language,
    pub notation: Notation,
    pub ascii: bool,
    pub terminal: Terminal,
    pub base: Style,
    pub strong: Style,
    pub quiet: Style,
    pub border: Style,
    pub accent: Style,
    pub bull: Style,
    pub cow: Style,
    pub refusal: Style,
    /// Filled with the accent's colour.
    pub accent_tile: Style,
    /// Filled with the colour of an A.
    pub bull_tile: Style,
}

// Colours are of the 256-colour palette, which is the same everywhere, unlike the first 16, and
// needs no RGB.

/// The colours that have a meaning.
struct Inks {
    accent: u8,
    bull: u8,
    cow: u8,
    refusal: u8,
}

/// The colours of a theme that brings its own background.
struct Paper {
    text: u8,
    background: u8,
    quiet: u8,
    border: u8,
}

/// `auto` cannot know the background, so its inks have a contrast of 4.5 to 1 on both black and white.
/// The palette has few such colours. Its only amber has 4.46 on black.
const AUTO_INKS: Inks = Inks {
    accent: 63,
    bull: 29,
    cow: 130,
    refusal: 163,
};
/// The dim attribute would leave the contrast to the terminal.
const AUTO_GREY: u8 = 243;
const DARK_INKS: Inks = Inks {
    accent: 75,
    bull: 78,
    cow: 214,
    refusal: 204,
};
const LIGHT_INKS: Inks = Inks {
    accent: 26,
    bull: 28,
    cow: 166,
    refusal: 160,
};
const DARK_PAPER: Paper = Paper {
    text: 255,
    background: 233,
    quiet: 247,
    border: 242,
};
const LIGHT_PAPER: Paper = Paper {
    text: 232,
    background: 231,
    quiet: 241,
    border: 246,
};

/// A tile brings both its ink and its paper, so it is as bright on white as on black.
const TILE_INK: u8 = 16;
const ACCENT_TILE: u8 = 117;
const BULL_TILE: u8 = 78;

impl Look {
    pub fn new(config: &Config, lang: Language, quirks: Quirks) -> Self {
        let bold = Style::new().bold();
        // With no colour, a theme makes things faint with the dim attribute.
        let mono = Self {
            lang,
            notation: config.notation,
            ascii: config.draws_ascii_on(quirks.terminal),
            terminal: quirks.terminal,
            base: Style::new(),
            strong: bold,
            quiet: Style::new().dim(),
            border: Style::new().dim(),
            accent: bold,
            bull: bold,
            cow: bold,
            refusal: bold,
            accent_tile: Style::new().reversed(),
            bull_tile: Style::new().reversed(),
        };
        match config.theme {
            ThemeName::Mono => mono,
            ThemeName::Auto if quirks.no_color => mono,
            ThemeName::Auto => Self {
                quiet: ink(AUTO_GREY),
                border: ink(AUTO_GREY),
                ..mono.with_inks(&AUTO_INKS)
            },
            ThemeName::Dark => mono.with_inks(&DARK_INKS).with_paper(&DARK_PAPER),
            ThemeName::Light => mono.with_inks(&LIGHT_INKS).with_paper(&LIGHT_PAPER),
        }
    }

    /// Whether a language may be named in its own script.
    pub fn shows_any_script(self) -> bool {
        !self.ascii && self.terminal.shows_any_text()
    }

    pub fn has_half_blocks(self) -> bool {
        !self.ascii && self.terminal != Terminal::LinuxConsole
    }

    /// Returns the look for the back of a room, from where faint text cannot be seen.
    pub fn without_faint_text(self) -> Self {
        Self {
            quiet: Style::new(),
            ..self
        }
    }

    /// Returns the style of ordinary text, for a title that would otherwise take its border's.
    pub fn plain(self) -> Style {
        Style::new()
            .fg(self.base.fg.unwrap_or_default())
            .not_dim()
            .not_bold()
    }

    fn with_inks(self, inks: &Inks) -> Self {
        Self {
            accent: ink(inks.accent).bold(),
            bull: ink(inks.bull).bold(),
            cow: ink(inks.cow).bold(),
            refusal: ink(inks.refusal).bold(),
            accent_tile: ink(TILE_INK).bg(Color::Indexed(ACCENT_TILE)).bold(),
            bull_tile: ink(TILE_INK).bg(Color::Indexed(BULL_TILE)).bold(),
            ..self
        }
    }

    fn with_paper(self, paper: &Paper) -> Self {
        Self {
            base: ink(paper.text).bg(Color::Indexed(paper.background)),
            quiet: ink(paper.quiet),
            border: ink(paper.border),
            ..self
        }
    }
}

fn ink(index: u8) -> Style {
    Style::new().fg(Color::Indexed(index))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns the relative luminance of a colour of the palette, as WCAG defines it.
    fn luminance(index: u8) -> f64 {
        let linear = |level: u8| ((f64::from(level) / 255.0 + 0.055) / 1.055).powf(2.4);
        if index >= 232 {
            return linear(8 + 10 * (index - 232));
        }
        let channel = |step: u8| {
            if step == 0 {
                0.0
            } else {
                linear(55 + 40 * step)
            }
        };
        let cube = index - 16;
        0.2126 * channel(cube / 36) + 0.7152 * channel(cube / 6 % 6) + 0.0722 * channel(cube % 6)
    }

    #[test]
    fn the_inks_of_the_auto_theme_read_on_black_and_on_white() {
        let Inks {
            accent,
            bull,
            cow,
            refusal,
        } = AUTO_INKS;
        for index in [accent, bull, cow, refusal, AUTO_GREY] {
            let on_black = (luminance(index) + 0.05) / 0.05;
            let on_white = 21.0 / on_black;
            assert!(on_black.min(on_white) >= 4.45, "{index}");
        }
    }
}
