//! The keys, clicks and text that give a guesser its commands.

use super::{Guesser, GuesserCommand, Pen};
use crate::{
    app::{
        entry::Edit,
        input::{Key, Keymap, Shortcut, Spot, Text, keys},
        session::Session,
    },
    game::Mark,
    text::Language,
};

impl Guesser {
    /// Returns the keys for typing, which `submit` ends, and for the notes.
    pub fn keymap(&self, submit: Shortcut, session: &Session) -> Keymap<GuesserCommand> {
        let mut keymap = Keymap::new();
        if let Some(pen) = self.pen {
            return pen.keymap();
        }
        if let Some(row) = self.rows.selected {
            if !self.phase.is_over() {
                keymap.bind(keys::FETCH, GuesserCommand::Fetch(row));
            }
            keymap.include(
                self.rows.keymap(session.viewport.history),
                GuesserCommand::Rows,
            );
        }
        if self.phase.is_over() {
            // A round ends on Enter, so a second or a held one must not leave its result.
            keymap.refuse(submit, Language::space_goes_on);
            keymap.refuse(keys::CROSS, Language::when_guessing);
            keymap.refuse(keys::CIRCLE, Language::when_guessing);
            return keymap;
        }
        // On a projector the footer's room goes to the teacher's keys.
        let has_room = !session.is_projected();
        keymap.bind_each(keys::TYPE, GuesserCommand::Edit);
        keymap.bind(
            submit.shown_if(has_room || self.is_typing()),
            GuesserCommand::Submit,
        );
        keymap.bind_each(keys::MOVE.shown_if(has_room), GuesserCommand::Edit);
        keymap.bind_each(keys::TURN.shown_if(has_room), GuesserCommand::Edit);
        keymap.bind_each(keys::ERASE, GuesserCommand::Edit);
        if self.is_typing() {
            keymap.bind_each(keys::CLEAR, GuesserCommand::Edit);
        }
        keymap.bind(
            keys::CROSS.help_only(),
            GuesserCommand::TakePen(Mark::Crossed),
        );
        keymap.bind(
            keys::CIRCLE.help_only(),
            GuesserCommand::TakePen(Mark::Circled),
        );
        keymap.bind(keys::CLEAR_NOTES.help_only(), GuesserCommand::ClearNotes);
        // On a projector this key takes a guess back, unless a pen is held.
        if !session.is_projected() {
            keymap.bind(keys::UNDO_MARK.help_only(), GuesserCommand::UndoMark);
        }
        keymap.expects_digits = true;
        keymap
    }

    /// Returns the keys that scroll the history and choose a row. An owner adds them last, since it
    /// may have better uses for them.
    pub fn history_keymap(&self, session: &Session) -> Keymap<GuesserCommand> {
        self.rows
            .keymap(session.viewport.history)
            .map(GuesserCommand::Rows)
    }

    pub fn click(spot: Spot) -> Option<GuesserCommand> {
        match spot {
            Spot::Row(row) => Some(GuesserCommand::Fetch(row)),
            Spot::Note { row, digit } => Some(GuesserCommand::CycleNote { row, digit }),
            _ => Edit::from_spot(spot).map(GuesserCommand::Edit),
        }
    }

    pub fn take_text(text: Text) -> GuesserCommand {
        match text {
            Text::Paste(text) => GuesserCommand::Edit(Edit::Paste(text)),
            Text::Line(line) => GuesserCommand::SubmitLine(line),
        }
    }
}

impl Pen {
    fn keymap(self) -> Keymap<GuesserCommand> {
        let is_crossing = self.mark == Mark::Crossed;
        let held = if is_crossing {
            keys::CROSS
        } else {
            keys::CIRCLE
        };
        let done = keys::BACK
            .on(&[Key::Enter, Key::Esc])
            .named(Language::key_done)
            .once();
        let mut keymap = Keymap::new();
        keymap.bind_each(keys::TYPE.named(held.word), GuesserCommand::MarkDigit);
        keymap.bind(done, GuesserCommand::PutPenDown);
        keymap.bind_each(
            keys::CHOOSE.named(Language::key_notes_row),
            GuesserCommand::MovePen,
        );
        let undo = keys::UNDO_MARK.on(&[Key::Char('u'), Key::Backspace]);
        keymap.bind(undo, GuesserCommand::UndoMark);
        keymap.bind(keys::CLEAR_NOTES, GuesserCommand::ClearNotes);
        keymap.bind(
            keys::CROSS.shown_if(!is_crossing),
            GuesserCommand::TakePen(Mark::Crossed),
        );
        keymap.bind(
            keys::CIRCLE.shown_if(is_crossing),
            GuesserCommand::TakePen(Mark::Circled),
        );
        keymap
    }
}
