//! The letters that work now, as a list. An input method keeps letters to itself, and lets the arrows through.

use crate::app::{Scroll, layer::*};

#[derive(Debug)]
pub struct Commands {
    pub bindings: Vec<Binding>,
    pub selected: usize,
}

impl Commands {
    pub fn among(all: &[Binding]) -> Self {
        let is_letter = |binding: &&Binding| matches!(binding.keys, [Key::Char(_), ..]);
        let is_offered = |binding: &&Binding| {
            !matches!(
                binding.command,
                Command::Type | Command::Back | Command::Ignore | Command::Refuse
            )
        };
        // Of two bindings of one key, the first counts.
        let is_first = |binding: &&Binding| {
            all.iter()
                .find(|it| it.keys.contains(&binding.keys[0]))
                .is_some_and(|it| std::ptr::eq(it, *binding))
        };
        let mut bindings: Vec<Binding> = all
            .iter()
            .filter(is_letter)
            .filter(is_offered)
            .filter(is_first)
            .copied()
            .collect();
        // A screen's own keys come first, then the teacher's, and the rest as on the help page.
        bindings.sort_by_key(|binding| {
            keys::CLASSROOM
                .iter()
                .chain(keys::GAME)
                .position(|it| it.keys == binding.keys)
        });
        Self {
            bindings,
            selected: 0,
        }
    }

    pub fn chosen(&self) -> Option<Binding> {
        self.bindings.get(self.selected).copied()
    }
}

impl Layer for Commands {
    fn keys(&self, _: &Context) -> Vec<Binding> {
        let choose = keys::SCROLL_LINES.named(Language::key_choose);
        vec![
            keys::bind(Command::Chosen, &[Key::Enter], Language::key_do),
            keys::BACK,
            choose,
            keys::SCROLL,
            keys::COMMANDS.closing(),
        ]
    }

    fn run(&mut self, _: Command, key: Key, cx: &mut Context) -> Response {
        let last = self.bindings.len().saturating_sub(1);
        self.selected = match key {
            Key::Up if self.selected == 0 => last,
            Key::Down if self.selected == last => 0,
            _ => Scroll::select(self.selected, self.bindings.len(), key, cx.viewport.page),
        };
        Ok(None)
    }

    fn point(&mut self, spot: Spot, _: &Context) {
        if let Spot::Row(row) = spot {
            self.selected = row.min(self.bindings.len().saturating_sub(1));
        }
    }
}
