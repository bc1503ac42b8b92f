//! The keys that move between slides, panels and rows of the history, and change no round.

use super::{App, Key, Mode, Overlay, Phase, Risk, Scene, Scroll};

/// What Up and Down act on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Entry,
    History,
}

impl App {
    /// False if `key` is not such a key just now.
    pub(super) fn navigate(&mut self, key: Key) -> bool {
        let (turns_the_page, is_at_rest) = (self.turns_the_page(key), self.is_at_rest());
        match (key, &mut self.mode) {
            (Key::Esc, _) if self.focus == Focus::History => self.focus = Focus::Entry,
            (Key::Esc, Mode::Crack(_) | Mode::Lesson(_)) if is_at_rest => self.leave(),
            (_, Mode::Lesson(lesson)) if turns_the_page => {
                lesson.press(key);
                self.news.dismiss();
                (self.classroom.panel, self.page_scroll) = (None, Scroll::TOP);
            }
            (Key::Tab | Key::BackTab, _) => self.next_panel(key == Key::Tab),
            _ => return self.scroll(key),
        }
        true
    }

    /// On the lesson's two games, only keys that the game has no use for.
    fn turns_the_page(&self, key: Key) -> bool {
        match key {
            Key::PageUp | Key::PageDown | Key::Char(' ') => true,
            Key::Left | Key::Right => self.is_at_rest(),
            Key::WheelUp | Key::WheelDown => false,
            _ => matches!(self.scene(), Scene::Slide(_)),
        }
    }

    /// Whether nothing is half typed, so that Esc and the arrows are free for other uses.
    fn is_at_rest(&self) -> bool {
        match self.scene() {
            Scene::Play(play) => play.entry.is_empty(),
            Scene::Crack(crack) => crack.reply.is_empty() && crack.phase() != Phase::Lost,
            Scene::Slide(_) => true,
        }
    }

    fn leave(&mut self) {
        if self.leaving_loses() { self.open(Overlay::Confirm(Risk::Leave)) } else { self.switch_to(Mode::Play) }
    }

    fn next_panel(&mut self, forwards: bool) {
        if self.is_classroom() {
            self.classroom.step(forwards);
        }
        self.focus = if self.focus == Focus::Entry && !self.is_classroom() { Focus::History } else { Focus::Entry };
    }

    fn scroll(&mut self, key: Key) -> bool {
        let has_a_dial = match self.scene() {
            Scene::Play(play) => !play.phase.is_over(),
            Scene::Crack(crack) => crack.phase() != Phase::Won,
            Scene::Slide(_) => return self.page_scroll.press(key, self.viewport.page),
        };
        let turns_the_dial = has_a_dial && self.focus == Focus::Entry && matches!(key, Key::Up | Key::Down);
        !turns_the_dial && self.history_scroll.press(key, self.viewport.history)
    }
}
