//! The settings, each turned with the arrows. A change takes effect, and is saved, at once.

use crate::{
    app::{Scroll, layer::*},
    config::{Config, Preset, SETTINGS, Setting},
};

#[derive(Debug, Default)]
pub struct Settings {
    pub selected: usize,
}

#[derive(Clone, Copy)]
pub enum Dial {
    /// All the rules at once.
    Preset,
    One(&'static Setting),
}

impl Dial {
    /// The guess limit comes first: it is what people change.
    pub fn all() -> Vec<Self> {
        let mut dials: Vec<Self> = SETTINGS.iter().map(Self::One).collect();
        dials.insert(1, Self::Preset);
        dials
    }

    fn turned(self, config: Config, forwards: bool) -> Config {
        match self {
            Self::One(setting) => setting.turned(config, forwards),
            Self::Preset => Config {
                rules: Preset::turned(config.rules, forwards),
                ..config
            },
        }
    }
}

impl Layer for Settings {
    fn keys(&self, _: &Context) -> Vec<Binding> {
        let turn = keys::MOVE
            .on(&[Key::Left, Key::Right, Key::Char(' ')])
            .named(Language::key_adjust);
        vec![
            turn,
            keys::BACK,
            keys::SCROLL_LINES.named(Language::key_choose),
            keys::SCROLL,
        ]
    }

    fn run(&mut self, command: Command, key: Key, cx: &mut Context) -> Response {
        let dials = Dial::all();
        if command == Command::Edit {
            return Ok(Some(Action::Configure(
                dials[self.selected].turned(cx.config, key != Key::Left),
            )));
        }
        self.selected = Scroll::select(self.selected, dials.len(), key, cx.viewport.page);
        Ok(None)
    }

    fn questions(&self, cx: &Context) -> Vec<Question> {
        Vec::from_iter(
            cx.config
                .limit
                .guesses()
                .map(|tries| Question::Chance(cx.config.rules, tries)),
        )
    }

    fn point(&mut self, spot: Spot, _: &Context) {
        if let Spot::Row(row) = spot {
            self.selected = row.min(Dial::all().len() - 1);
        }
    }
}
