//! Which kind of terminal this is. The systems report the facts, and the decisions are made here, so
//! that they can be tested on any system.

/// The class of the hidden window that stands for Windows Terminal and every other new terminal.
const PSEUDO_CONSOLE_CLASS: &str = "PseudoConsoleWindow";
/// The code pages of Japanese, Simplified Chinese, Korean and Traditional Chinese.
const EAST_ASIAN_CODE_PAGES: [u32; 4] = [932, 936, 949, 950];

/// The kinds of terminal that the game treats differently.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Terminal {
    #[default]
    Modern,
    /// Its usual fonts have no half blocks and no Chinese.
    LinuxConsole,
    /// Its locale names an encoding such as GBK, in which our UTF-8 would be garbled.
    NotUtf8,
    /// The console of Windows 10, which takes no request to copy.
    OldConsole,
    /// The same in an East Asian language, where it draws lines and blocks two cells wide.
    OldEastAsianConsole,
}

impl Terminal {
    /// Tells a Unix terminal by the value of `TERM`, and by the locale of its characters.
    #[cfg_attr(windows, allow(dead_code, reason = "it is tested on every system"))]
    pub(super) fn on_unix(term: &str, locale: &str) -> Self {
        let encoding = locale
            .split_once('.')
            .map(|(_, rest)| rest.to_ascii_lowercase().replace('-', ""));
        if encoding.is_some_and(|encoding| !encoding.starts_with("utf8")) {
            Self::NotUtf8
        } else if term == "linux" {
            Self::LinuxConsole
        } else {
            Self::Modern
        }
    }

    /// Tells a Windows console by the class of its window and by the system's code page. That
    /// chooses the font, which stays when the console's own code page is changed. `WT_SESSION` is no
    /// guide: a program that is double-clicked does not get it.
    #[cfg_attr(unix, allow(dead_code, reason = "it is tested on every system"))]
    pub(super) fn on_windows(window_class: &str, code_page: u32) -> Self {
        if window_class == PSEUDO_CONSOLE_CLASS {
            Self::Modern
        } else if EAST_ASIAN_CODE_PAGES.contains(&code_page) {
            Self::OldEastAsianConsole
        } else {
            Self::OldConsole
        }
    }

    /// Whether lines and blocks would be garbled here, or lose their columns.
    pub fn needs_ascii(self) -> bool {
        matches!(self, Self::NotUtf8 | Self::OldEastAsianConsole)
    }

    /// Whether ordinary text may go beyond ASCII here, as Chinese and the pegs of a result do.
    pub fn shows_any_text(self) -> bool {
        !matches!(self, Self::LinuxConsole | Self::NotUtf8)
    }

    /// Whether it has a small font, and ignores OSC 52, the request to copy.
    pub fn is_old_console(self) -> bool {
        matches!(self, Self::OldConsole | Self::OldEastAsianConsole)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_terminal_is_modern_in_any_language() {
        for code_page in [437, 936, 950, 65001] {
            let terminal = Terminal::on_windows("PseudoConsoleWindow", code_page);
            assert_eq!(terminal, Terminal::Modern);
        }
    }

    #[test]
    fn the_old_console_needs_ascii_only_in_east_asia() {
        for (code_page, needs_ascii) in [(437, false), (65001, false), (936, true), (950, true)] {
            let terminal = Terminal::on_windows("ConsoleWindowClass", code_page);
            assert!(terminal.is_old_console());
            assert_eq!(terminal.needs_ascii(), needs_ascii);
        }
    }

    #[test]
    fn on_unix_the_locales_encoding_counts_before_the_terminals_name() {
        for (term, locale, terminal) in [
            ("xterm", "zh_CN.UTF-8", Terminal::Modern),
            ("xterm", "de_DE.utf8@euro", Terminal::Modern),
            ("xterm", "C", Terminal::Modern),
            ("linux", "zh_CN.UTF-8", Terminal::LinuxConsole),
            ("linux", "zh_CN.GBK", Terminal::NotUtf8),
            ("xterm", "zh_TW.Big5", Terminal::NotUtf8),
        ] {
            assert_eq!(Terminal::on_unix(term, locale), terminal, "{locale}");
        }
    }
}
