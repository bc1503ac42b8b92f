//! The settings, each stepped with the arrows. A change takes effect, and is saved, at once.

use super::page::{PageAction, PageCommand, PageLogic};
use crate::{
    app::{
        input::{Direction, Key, Spot},
        keymap::Keymap,
        keys,
        notice::Notice,
        questions::Question,
        session::Session,
    },
    config::{Config, Preset, SETTINGS, Setting},
    text::Language,
};

#[derive(Debug, Default)]
pub struct SettingsPage {
    pub selected: usize,
}

#[derive(Clone, Copy)]
pub enum SettingsRow {
    /// All the rules at once.
    Preset,
    Setting(&'static Setting),
}

impl SettingsRow {
    /// Returns the rows of the page. The guess limit comes first, since it is what people change.
    pub fn all() -> Vec<Self> {
        let mut rows: Vec<Self> = SETTINGS.iter().map(Self::Setting).collect();
        rows.insert(1, Self::Preset);
        rows
    }

    fn stepped(self, config: Config, direction: Direction) -> Config {
        let forwards = direction == Direction::Forward;
        match self {
            Self::Setting(setting) => setting.turned(config, forwards),
            Self::Preset => Config {
                rules: Preset::turned(config.rules, forwards),
                ..config
            },
        }
    }
}

impl SettingsPage {
    fn select(&mut self, row: usize) {
        self.selected = row.min(SettingsRow::all().len() - 1);
    }

    fn step(&self, direction: Direction, session: &mut Session) {
        let row = SettingsRow::all()[self.selected];
        session.change_settings(row.stepped(session.config, direction));
    }
}

impl PageLogic for SettingsPage {
    fn keymap(&self, _: &Session) -> Keymap<PageCommand> {
        let adjust = keys::MOVE
            .on(&[Key::Left, Key::Right, Key::Char(' ')])
            .named(Language::key_adjust);
        let mut keymap = Keymap::new();
        keymap.bind_each(adjust, PageCommand::Step);
        keymap.bind(keys::BACK, PageCommand::Close);
        keymap.bind_each(keys::CHOOSE, PageCommand::Move);
        keymap.bind_each(keys::SCROLL, PageCommand::Move);
        keymap
    }

    fn run(&mut self, command: PageCommand, session: &mut Session) -> Result<PageAction, Notice> {
        match command {
            PageCommand::Step(direction) => self.step(direction, session),
            PageCommand::StepRow(row, direction) => {
                self.select(row);
                self.step(direction, session);
            }
            PageCommand::SelectRow(row) => self.select(row),
            PageCommand::Move(motion) => {
                let rows = SettingsRow::all().len();
                self.select(motion.apply(self.selected, rows, session.viewport.page));
            }
            _ => {}
        }
        Ok(PageAction::None)
    }

    fn click(&self, spot: Spot) -> Option<PageCommand> {
        match spot {
            Spot::Row(row) => Some(PageCommand::SelectRow(row)),
            Spot::Arrow { row, direction } => Some(PageCommand::StepRow(row, direction)),
            _ => None,
        }
    }

    fn questions(&self, session: &Session) -> Vec<Question> {
        match session.config.limit.guesses() {
            Some(tries) => vec![Question::Chance(session.config.rules, tries)],
            None => Vec::new(),
        }
    }
}
