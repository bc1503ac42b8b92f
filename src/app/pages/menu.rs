//! A numbered list to choose from.

use jiff::civil::Date;

use super::{
    logic::{PageAction, PageCommand, PageLogic, PageResult},
    menu_items::MenuItem,
};
use crate::{
    app::{
        input::{Key, Keymap, Spot, Words, keys},
        session::{Notice, Session},
    },
    text::Language,
};

#[derive(Debug)]
pub struct Menu {
    pub title: Words,
    /// The day whose games it lists.
    pub date: Option<Date>,
    pub items: Vec<MenuItem>,
    pub selected: usize,
}

impl Menu {
    pub fn new(title: Words, items: Vec<MenuItem>) -> Self {
        Self {
            title,
            date: None,
            items,
            selected: 0,
        }
    }

    fn choose(&mut self, row: usize) -> PageAction {
        let Some(item) = self.items.get(row) else {
            return PageAction::None;
        };
        if *item == MenuItem::Back {
            return PageAction::Close;
        }
        self.selected = row;
        let result = PageResult::Chosen(item.clone());
        if item.opens_another_list() {
            // Esc leads back here from that.
            return PageAction::Report(result);
        }
        PageAction::Finish(result)
    }
}

impl PageLogic for Menu {
    fn keymap(&self, _: &Session) -> Keymap<PageCommand> {
        let choose = keys::CHOOSE.on(&[
            Key::Down,
            Key::Up,
            Key::Tab,
            Key::BackTab,
            Key::WheelUp,
            Key::WheelDown,
        ]);
        let numbers = keys::TYPE.on(&keys::TYPE.keys[1..]).unlisted();
        let mut keymap = Keymap::new();
        keymap.bind(keys::START.named(Language::key_open), PageCommand::Accept);
        keymap.bind(keys::BACK, PageCommand::Close);
        keymap.bind_each(choose, PageCommand::Step);
        keymap.bind_each(keys::CLICKER_DOWN, PageCommand::Step);
        keymap.bind(keys::CLICKER_UP, PageCommand::Accept);
        // The entries are numbered from 1.
        keymap.bind_each(numbers, |number: u8| {
            PageCommand::AcceptRow(usize::from(number) - 1)
        });
        keymap.bind(keys::MENU.unlisted(), PageCommand::Close);
        keymap
    }

    fn run(&mut self, command: PageCommand, _: &mut Session) -> Result<PageAction, Notice> {
        match command {
            PageCommand::Accept => return Ok(self.choose(self.selected)),
            PageCommand::AcceptRow(row) => return Ok(self.choose(row)),
            PageCommand::Step(direction) => {
                self.selected = direction.cycle(self.selected, self.items.len())
            }
            _ => {}
        }
        Ok(PageAction::None)
    }

    fn click(&self, spot: Spot) -> Option<PageCommand> {
        match spot {
            Spot::Row(row) => Some(PageCommand::AcceptRow(row)),
            _ => None,
        }
    }
}
