//! The kinds of game, and the way to the settings.

use crate::app::layer::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Random,
    Daily,
    Friend,
    Shared,
    Crack,
    Lesson,
    Settings,
}

impl Kind {
    pub const ALL: [Self; 7] =
        [Self::Random, Self::Daily, Self::Friend, Self::Shared, Self::Crack, Self::Lesson, Self::Settings];
}

#[derive(Debug)]
pub struct Menu {
    pub selected: usize,
    /// Whether the first entry leads back to a round that is waiting.
    pub goes_back: bool,
}

impl Layer for Menu {
    fn keys(&self, _: &Context) -> Vec<Binding> {
        let choose = keys::CHOOSE.on(&[Key::Up, Key::Down, Key::Tab, Key::BackTab, Key::WheelUp, Key::WheelDown]);
        vec![keys::START, keys::BACK, choose, keys::TYPE.doing(Command::Jump).hidden(), keys::MENU.closing()]
    }

    fn run(&mut self, _: Command, key: Key, _: &mut Context) -> Response {
        let kinds = Kind::ALL.len();
        match key {
            Key::Enter => return Ok(Some(Action::Choose(Kind::ALL[self.selected]))),
            Key::Digit(number) => {
                return Ok(Kind::ALL.get(usize::from(number).wrapping_sub(1)).copied().map(Action::Choose));
            }
            Key::Up | Key::BackTab | Key::WheelUp => self.selected = (self.selected + kinds - 1) % kinds,
            _ => self.selected = (self.selected + 1) % kinds,
        }
        Ok(None)
    }

    fn point(&mut self, spot: Spot, _: &Context) {
        if let Spot::Row(row) = spot {
            self.selected = row.min(Kind::ALL.len() - 1);
        }
    }
}
