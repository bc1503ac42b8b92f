//! What becomes of the process when a Windows console interrupts it.

/// The numbers by which Windows reports Ctrl-C and Ctrl-Break. The rest mean that the window is
/// closing.
const KEY_EVENTS: [u32; 2] = [0, 1];

#[derive(Debug, PartialEq, Eq)]
pub enum Fate {
    /// The game quits, and the program goes on to print its last words.
    QuitAsUsual,
    /// The process ends as soon as the game is saved, since nobody will read any more.
    EndOnceSaved,
}

pub fn fate(event: u32, is_playing: bool) -> Fate {
    if is_playing && KEY_EVENTS.contains(&event) {
        Fate::QuitAsUsual
    } else {
        Fate::EndOnceSaved
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const BREAK: u32 = 1;
    const CLOSE: u32 = 2;

    #[test]
    fn closing_the_window_never_waits_for_the_last_words_to_be_read() {
        assert_eq!(fate(CLOSE, true), Fate::EndOnceSaved);
        assert_eq!(fate(CLOSE, false), Fate::EndOnceSaved);
    }

    #[test]
    fn ctrl_break_quits_the_game_and_after_that_ends_the_process() {
        assert_eq!(fate(BREAK, true), Fate::QuitAsUsual);
        assert_eq!(fate(BREAK, false), Fate::EndOnceSaved);
    }
}
