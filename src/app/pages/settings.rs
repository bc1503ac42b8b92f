//! The settings, each stepped with the arrows or typed. A change takes effect, and is saved, at once.

use super::logic::{PageAction, PageCommand, PageLogic, click_on_form};
use crate::{
    app::{
        input::{Direction, Keymap, Spot, keys},
        session::{Notice, Question, Session},
    },
    config::{Config, Number, Preset, SETTINGS, Setting},
    text::Language,
};

#[derive(Debug, Default)]
pub struct SettingsPage {
    pub selected: usize,
    /// The digits that have been typed into the selected row.
    typed: String,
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
    /// Returns the lower end of a range whose upper end has yet to be typed.
    pub fn unfinished_range(&self) -> Option<&str> {
        match self.number() {
            Some((_, Number::Range)) if self.typed.len() == 1 => Some(&self.typed),
            _ => None,
        }
    }

    /// Returns the selected setting, if it is one that takes a number.
    fn number(&self) -> Option<(&'static Setting, Number)> {
        match SettingsRow::all()[self.selected] {
            SettingsRow::Setting(setting) => Some((setting, setting.number()?)),
            SettingsRow::Preset => None,
        }
    }

    /// Adds `digit` to the typed number. That takes effect at once, so it needs no Enter.
    fn write(&mut self, digit: char, session: &mut Session) -> Result<(), Notice> {
        let Some((setting, number)) = self.number() else {
            return Err(Notice::Plain(Language::setting_takes_no_number));
        };
        let text = match number {
            Number::Digit => digit.to_string(),
            Number::Whole => {
                self.typed.push(digit);
                self.typed.clone()
            }
            Number::Range => match self.typed.pop() {
                Some(lowest) => format!("{lowest}-{digit}"),
                None => {
                    self.typed.push(digit);
                    return Ok(());
                }
            },
        };
        let Some(config) = setting.with_value(session.config, &text) else {
            self.typed.clear();
            return Err(Notice::Plain(Language::setting_not_allowed));
        };
        session.change_settings(config);
        Ok(())
    }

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
        let mut keymap = Keymap::new();
        keymap.bind_each(keys::ADJUST, PageCommand::Step);
        keymap.bind_each(
            keys::TYPE.shown_if(self.number().is_some()),
            PageCommand::Write,
        );
        // Enter and Backspace end the number, so that the next digit starts another.
        keymap.bind(
            keys::START.unlisted(),
            PageCommand::SelectRow(self.selected),
        );
        keymap.bind(
            keys::ERASE.unlisted(),
            PageCommand::SelectRow(self.selected),
        );
        keymap.bind(keys::BACK, PageCommand::Close);
        keymap.bind_each(keys::CHOOSE, PageCommand::Move);
        keymap.bind_each(keys::SCROLL, PageCommand::Move);
        keymap
    }

    fn run(&mut self, command: PageCommand, session: &mut Session) -> Result<PageAction, Notice> {
        if !matches!(command, PageCommand::Write(_)) {
            self.typed.clear();
        }
        match command {
            PageCommand::Write(digit) => self.write(digit, session)?,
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
        click_on_form(spot)
    }

    fn questions(&self, session: &Session) -> Vec<Question> {
        match session.config.limit.guesses() {
            Some(tries) => vec![Question::Chance(session.config.rules, tries)],
            None => Vec::new(),
        }
    }
}
