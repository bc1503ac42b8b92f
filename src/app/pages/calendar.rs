//! The calendar, from which the secret or the puzzle of an earlier day is opened.

use jiff::{
    ToSpan,
    civil::{Date, date},
};

use super::logic::{PageAction, PageCommand, PageLogic, PageResult};
use crate::{
    app::{
        input::{Direction, Key, Keymap, Motion, Spot, keys},
        session::{Notice, Session},
    },
    text::Language,
};

/// The calendar has to stop somewhere, and this leaves more days than anyone will play.
const FIRST_DAY: Date = date(2000, 1, 1);

#[derive(Debug)]
pub struct CalendarPage {
    pub selected: Date,
}

impl PageLogic for CalendarPage {
    fn keymap(&self, _: &Session) -> Keymap<PageCommand> {
        let day = keys::CHOOSE
            .on(&[Key::Left, Key::Right])
            .named(Language::key_day);
        let month = keys::CHOOSE
            .on(&[Key::PageUp, Key::PageDown, Key::End])
            .named(Language::key_month);
        let mut keymap = Keymap::new();
        keymap.bind(keys::START, PageCommand::Accept);
        keymap.bind(keys::BACK, PageCommand::Close);
        keymap.bind_each(day, PageCommand::Step);
        keymap.bind_each(keys::CHOOSE.named(Language::key_week), PageCommand::Move);
        keymap.bind_each(month, PageCommand::Move);
        keymap
    }

    fn run(&mut self, command: PageCommand, session: &mut Session) -> Result<PageAction, Notice> {
        let target = match command {
            PageCommand::Step(Direction::Backward) => self.selected.saturating_sub(1.day()),
            PageCommand::Step(Direction::Forward) => self.selected.saturating_add(1.day()),
            PageCommand::Move(Motion::Up) => self.selected.saturating_sub(1.week()),
            PageCommand::Move(Motion::Down) => self.selected.saturating_add(1.week()),
            PageCommand::Move(Motion::PageUp) => self.selected.saturating_sub(1.month()),
            PageCommand::Move(Motion::PageDown) => self.selected.saturating_add(1.month()),
            PageCommand::Move(Motion::Bottom) => session.today,
            PageCommand::AcceptDay(day) => day,
            _ => self.selected,
        };
        self.selected = target.max(FIRST_DAY).min(session.today);
        match command {
            PageCommand::Accept | PageCommand::AcceptDay(_) => {
                Ok(PageAction::Report(PageResult::Day(self.selected)))
            }
            _ => Ok(PageAction::None),
        }
    }

    fn click(&self, spot: Spot) -> Option<PageCommand> {
        match spot {
            Spot::Day(day) => Some(PageCommand::AcceptDay(day)),
            _ => None,
        }
    }
}
