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
    LinuxConsole,
    /// The console of Windows 10, which takes no request to copy.
    OldConsole,
    /// The same in an East Asian language, where it draws lines and blocks two cells wide.
    OldEastAsianConsole,
}

impl Terminal {
    /// Tells a Unix terminal by the value of `TERM`.
    #[cfg_attr(windows, allow(dead_code, reason = "it is tested on every system"))]
    pub(super) fn on_unix(term: &str) -> Self {
        if term == "linux" {
            Self::LinuxConsole
        } else {
            Self::Modern
        }
    }

    /// Tells a Windows console by the class of its window and by its code page. `WT_SESSION` is no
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

    /// Whether only ASCII keeps its columns here.
    pub fn needs_ascii(self) -> bool {
        self == Self::OldEastAsianConsole
    }

    /// Whether its font has little more than the lines, blocks and arrows of the first PCs.
    pub fn has_small_font(self) -> bool {
        self != Self::Modern
    }

    /// Whether it ignores OSC 52, the request to copy, though its system has a clipboard.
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
    fn the_old_console_has_a_small_font_and_needs_ascii_only_in_east_asia() {
        for (code_page, needs_ascii) in [(437, false), (65001, false), (936, true), (950, true)] {
            let terminal = Terminal::on_windows("ConsoleWindowClass", code_page);
            assert!(terminal.is_old_console());
            assert!(terminal.has_small_font());
            assert_eq!(terminal.needs_ascii(), needs_ascii);
        }
    }

    #[test]
    fn on_unix_only_the_linux_console_has_a_small_font() {
        assert!(Terminal::on_unix("linux").has_small_font());
        assert!(!Terminal::on_unix("xterm-256color").has_small_font());
    }
}
