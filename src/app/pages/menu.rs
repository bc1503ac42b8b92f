//! The kinds of game and the way to the settings, or the choices within one kind.

use crate::{
    app::{keys::Words, layer::*, modes::Part},
    game::Code,
    record::Opponent,
    solver::Level,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Random,
    Daily,
    SetSecret,
    GameId,
    Crack,
    Lesson(Part),
    /// The menu of levels.
    Puzzles,
    Puzzle(Level),
    /// The menu of opponents.
    Duels,
    /// With no `opponent`, the one played last. `secret` is the opponent's.
    Duel {
        opponent: Option<Opponent>,
        secret: Option<Code>,
    },
    Settings,
}

impl Kind {
    pub const MAIN: [Self; 9] = [
        Self::Random,
        Self::Daily,
        Self::SetSecret,
        Self::GameId,
        Self::Crack,
        Self::Lesson(Part::Title),
        Self::Puzzles,
        Self::Duels,
        Self::Settings,
    ];

    /// Whether it only opens a page, and so leaves no game.
    pub fn is_a_page(self) -> bool {
        matches!(self, Self::Puzzles | Self::Duels | Self::Settings)
    }
}

#[derive(Debug)]
pub struct Menu {
    pub title: Words,
    pub kinds: Vec<Kind>,
    pub selected: usize,
    /// Whether the first entry leads back to a round that is waiting.
    pub goes_back: bool,
}

impl Menu {
    pub fn of(title: Words, kinds: impl Into<Vec<Kind>>) -> Self {
        Self {
            title,
            kinds: kinds.into(),
            selected: 0,
            goes_back: false,
        }
    }
}

impl Layer for Menu {
    fn keys(&self, _: &Context) -> Vec<Binding> {
        let choose = keys::CHOOSE.on(&[
            Key::Up,
            Key::Down,
            Key::Tab,
            Key::BackTab,
            Key::WheelUp,
            Key::WheelDown,
        ]);
        vec![
            keys::START,
            keys::BACK,
            choose,
            keys::TYPE.doing(Command::Jump).hidden(),
            keys::MENU.closing(),
        ]
    }

    fn run(&mut self, _: Command, key: Key, _: &mut Context) -> Response {
        let kinds = self.kinds.len();
        match key {
            Key::Enter => return Ok(Some(Action::Choose(self.kinds[self.selected]))),
            Key::Digit(number) => {
                return Ok(self
                    .kinds
                    .get(usize::from(number).wrapping_sub(1))
                    .copied()
                    .map(Action::Choose));
            }
            Key::Up | Key::BackTab | Key::WheelUp => {
                self.selected = (self.selected + kinds - 1) % kinds
            }
            _ => self.selected = (self.selected + 1) % kinds,
        }
        Ok(None)
    }

    fn point(&mut self, spot: Spot, _: &Context) {
        if let Spot::Row(row) = spot {
            self.selected = row.min(self.kinds.len() - 1);
        }
    }
}
