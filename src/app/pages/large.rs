//! Pages that show one thing, as large as can be, for a class to read.

use super::logic::{PageCommand, PageLogic};
use crate::{
    app::{
        input::{Key, Keymap, Placement, Shortcut, keys},
        session::Session,
        start::AnyId,
    },
    game::Code,
    text::Language,
};

/// Whatever key a presenter has at hand puts the page away.
const PUT_AWAY: Shortcut = keys::BACK
    .on(&[Key::Enter, Key::Char(' '), Key::PageDown, Key::PageUp])
    .unlisted()
    .once();

#[derive(Debug)]
pub struct RevealPage {
    pub secret: Code,
}

impl PageLogic for RevealPage {
    fn keymap(&self, _: &Session) -> Keymap<PageCommand> {
        let hide = keys::REVEAL.named(Language::key_hide).at(Placement::Footer);
        let mut keymap = Keymap::new();
        keymap.bind(hide, PageCommand::Close);
        keymap.bind(keys::BACK, PageCommand::Close);
        keymap.bind(PUT_AWAY, PageCommand::Close);
        keymap
    }
}

#[derive(Debug)]
pub struct LargeIdPage {
    pub id: AnyId,
}

impl PageLogic for LargeIdPage {
    fn keymap(&self, _: &Session) -> Keymap<PageCommand> {
        let mut keymap = Keymap::new();
        keymap.bind(keys::BACK, PageCommand::Close);
        keymap.bind(keys::SHOW_ID.unlisted(), PageCommand::Close);
        keymap.bind(PUT_AWAY, PageCommand::Close);
        keymap
    }
}
