//! What the keys and clicks mean while the computer guesses.

use super::{Cracker, CrackerCommand, CrackerStage, OwnGuess};
use crate::{
    app::{
        entry::Edit,
        input::{Key, Keymap, Spot, Text, keys},
        session::Session,
    },
    text::Language,
};

/// The keys that can start a score, and are not commands here.
const FIRST_KEYS: &[Key] = &[
    Key::Char('a'),
    Key::Char('x'),
    Key::Char('y'),
    Key::Char('o'),
    Key::Char('+'),
    Key::Char('-'),
    Key::Char('*'),
    Key::Char('('),
    Key::Char('['),
];

impl Cracker {
    pub fn keymap(&self, session: &Session) -> Keymap<CrackerCommand> {
        let mut keymap = Keymap::new();
        if self.rows.selected.is_some() {
            keymap.include(
                self.rows.keymap(session.viewport.history),
                CrackerCommand::Rows,
            );
        }
        // The computer's guess is on show, so a step has nothing to give away.
        self.hint.bind_keys(
            &mut keymap,
            CrackerCommand::Hint,
            CrackerCommand::PutHintAway,
        );
        if session.is_projected() {
            self.bind_clicker(&mut keymap);
        }
        match &self.stage {
            CrackerStage::Thinking | CrackerStage::Asking(_) => {
                self.bind_scoring_keys(&mut keymap, session)
            }
            CrackerStage::Contradicted(entry) => {
                keymap.bind(
                    keys::GUESS.named(Language::key_check),
                    CrackerCommand::Submit,
                );
                if entry.is_empty() {
                    keymap.bind(keys::BACK, CrackerCommand::Undo);
                }
                keymap.bind_each(keys::BACK, CrackerCommand::Edit);
                keymap.bind_each(keys::TYPE.help_only(), CrackerCommand::Edit);
                bind_arrows(&mut keymap, false);
                keymap.expects_digits = true;
            }
            CrackerStage::Mending(_) => {
                keymap.bind(keys::YES, CrackerCommand::Mend);
                keymap.refuse(keys::GUESS, Language::answer_yes_or_no);
                keymap.bind(keys::NO, CrackerCommand::DeclineToMend);
            }
            CrackerStage::Cracked(_) => keymap.refuse(keys::GUESS, Language::space_goes_on),
        }
        keymap.include(
            self.panels.keymap(self.board(), session),
            CrackerCommand::Panels,
        );
        keymap.include(
            self.rows.keymap(session.viewport.history),
            CrackerCommand::Rows,
        );

        let can_undo = !self.clues.is_empty() || !self.typed_ahead.is_empty();
        if session.is_projected() {
            keymap.bind_if(
                self.is_found(),
                keys::EXPLAIN,
                CrackerCommand::Explain,
                Language::when_explaining,
            );
            keymap.bind(keys::WHY_NOT, CrackerCommand::WhyNot);
        } else {
            keymap.refuse(keys::EXPLAIN, Language::when_projected);
            keymap.refuse(keys::WHY_NOT, Language::when_projected);
        }
        keymap.bind_if(
            can_undo,
            keys::UNDO,
            CrackerCommand::Undo,
            Language::when_undoing,
        );
        keymap
    }

    /// A clicker sends what is typed, and asks for a hint. What is left to it steps through the panels.
    fn bind_clicker(&self, keymap: &mut Keymap<CrackerCommand>) {
        match &self.stage {
            CrackerStage::Thinking | CrackerStage::Asking(_) => {
                if !self.is_at_rest() {
                    keymap.bind(keys::CLICKER_DOWN, CrackerCommand::Submit);
                }
                if self.is_under_way() && self.panels.open.is_none() {
                    keymap.bind(keys::CLICKER_UP, CrackerCommand::Hint);
                }
            }
            CrackerStage::Contradicted(_) => {
                keymap.bind(keys::CLICKER_DOWN, CrackerCommand::Submit);
                keymap.bind(keys::CLICKER_UP, CrackerCommand::Undo);
            }
            CrackerStage::Mending(_) => {
                keymap.bind(keys::CLICKER_DOWN, CrackerCommand::Mend);
                keymap.bind(keys::CLICKER_UP, CrackerCommand::DeclineToMend);
            }
            CrackerStage::Cracked(_) => {}
        }
    }

    fn bind_scoring_keys(&self, keymap: &mut Keymap<CrackerCommand>, session: &Session) {
        let back_to_suggestion = keys::BACK.named(Language::key_suggestion);
        keymap.bind_each(keys::TYPE, CrackerCommand::Edit);
        if let Some(OwnGuess::Typing(entry)) = &self.own_guess {
            keymap.bind(keys::GUESS, CrackerCommand::Submit);
            keymap.bind(back_to_suggestion, CrackerCommand::DropOwnGuess);
            keymap.expects_digits = true;
            if entry.is_at_end() {
                keymap.bind_all_characters(CrackerCommand::Letter);
            }
        } else {
            keymap.bind(
                keys::GUESS.named(Language::key_reply),
                CrackerCommand::Submit,
            );
            self.bind_letters(keymap, session);
            if !self.score.is_empty() {
                keymap.bind_each(keys::CLEAR, CrackerCommand::Edit);
            }
            if self.own_guess.is_some() {
                keymap.bind(back_to_suggestion, CrackerCommand::DropOwnGuess);
            }
            keymap.bind(
                keys::OWN_GUESS.shown_if(self.own_guess.is_none()),
                CrackerCommand::StartOwnGuess,
            );
            keymap.bind(keys::HINT, CrackerCommand::Hint);
        }
        bind_arrows(keymap, !session.is_projected());
    }

    /// Binds the characters that are part of a score now. Once one is begun, none is a command.
    fn bind_letters(&self, keymap: &mut Keymap<CrackerCommand>, session: &Session) {
        let letters = |keys| keys::TYPE.on(keys).unlisted();
        keymap.takes_any_character = true;
        if !self.score.text.is_empty() {
            keymap.bind_all_characters(CrackerCommand::Letter);
            keymap.bind_each(letters(&[Key::Char(' ')]), CrackerCommand::Letter);
            return;
        }
        keymap.bind_each(letters(FIRST_KEYS), CrackerCommand::Letter);
        // A presenter's clicker sends `b` to blank the screen.
        if !session.is_projected() {
            keymap.bind_each(letters(&[Key::Char('b')]), CrackerCommand::Letter);
        }
        // Once the rules have been changed, `f` starts afresh.
        if self.rules == session.config.rules {
            keymap.bind_each(letters(&[Key::Char('f')]), CrackerCommand::Letter);
        }
        if session.needs_projector {
            keymap.bind_each(letters(&[Key::Char('p')]), CrackerCommand::Letter);
        } else {
            keymap.bind(keys::PROJECTOR, CrackerCommand::Projector);
        }
        if self.follows_p {
            keymap.bind(letters(&[Key::Char('i')]), CrackerCommand::StartPico);
        }
    }

    pub fn click(spot: Spot) -> Option<CrackerCommand> {
        Edit::from_spot(spot).map(CrackerCommand::Edit)
    }

    pub fn take_text(text: Text) -> CrackerCommand {
        match text {
            Text::Paste(text) => CrackerCommand::Edit(Edit::Paste(text)),
            Text::Line(line) => CrackerCommand::SubmitLine(line),
        }
    }
}

fn bind_arrows(keymap: &mut Keymap<CrackerCommand>, are_shown: bool) {
    keymap.bind_each(keys::MOVE.shown_if(are_shown), CrackerCommand::Edit);
    keymap.bind_each(keys::TURN.shown_if(are_shown), CrackerCommand::Edit);
    keymap.bind_each(keys::ERASE, CrackerCommand::Edit);
}
