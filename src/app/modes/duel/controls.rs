//! What the keys and clicks mean in a duel.

use super::{DuelCommand, DuelMode, DuelStage};
use crate::{
    app::{
        entry::Edit,
        input::{Keymap, Placement, Spot, Text, keys},
        play::Guesser,
        session::Session,
    },
    record::Opponent,
    text::Language,
};

impl DuelMode {
    pub fn keymap(&self, session: &Session) -> Keymap<DuelCommand> {
        let mut keymap = Keymap::new();
        match self.sides() {
            None => {
                keymap.bind(keys::START, DuelCommand::SubmitSecret);
                keymap.bind(keys::DRAW, DuelCommand::DrawSecret);
                if let DuelStage::Hiding { typing, .. } = &self.stage {
                    keymap.include(typing.keymap(), DuelCommand::EditSecret);
                }
                return keymap;
            }
            Some(sides) if self.is_racing() => {
                let guesser = &sides[self.typist()];
                keymap.include(guesser.keymap(keys::GUESS, session), DuelCommand::Guesser);
                keymap.bind(keys::GIVE_UP, DuelCommand::AskToGiveUp);
                keymap.bind(keys::OTHER_SIDE.help_only(), DuelCommand::ShowOtherSide);
                if self.series.opponent != Opponent::Friend {
                    let shortcut = if session.is_projected() {
                        keys::OWN_SECRET
                            .named(Language::key_own_secret)
                            .at(Placement::Footer)
                    } else {
                        keys::OWN_SECRET
                    };
                    keymap.bind(shortcut, DuelCommand::ToggleOwnSecret);
                }
                for shortcut in [
                    keys::HINT,
                    keys::COACH,
                    keys::BEST_GUESS,
                    keys::UNDO,
                    keys::REVEAL,
                    keys::EXPLAIN,
                    keys::WHY_NOT,
                    keys::PIN,
                ] {
                    keymap.refuse(shortcut, Language::no_help_in_duel);
                }
            }
            Some(sides) => {
                keymap.bind(
                    keys::next_round(session.is_projected()).named(Language::key_rematch),
                    DuelCommand::Rematch,
                );
                if sides[self.shown()].has_rows() {
                    keymap.bind(keys::REVIEW, DuelCommand::Review(self.shown()));
                }
                keymap.bind(keys::OTHER_SIDE, DuelCommand::ShowOtherSide);
                keymap.bind(keys::RESET_SCORE, DuelCommand::ResetScore);
                keymap.refuse(keys::GUESS, Language::space_goes_on);
            }
        }
        keymap.bind_each(keys::SCROLL, DuelCommand::Scroll);
        keymap
    }

    pub fn click(&self, spot: Spot) -> Option<DuelCommand> {
        match self.stage {
            DuelStage::Hiding { .. } => Edit::from_spot(spot).map(DuelCommand::EditSecret),
            DuelStage::Racing(_) => Guesser::click(spot).map(DuelCommand::Guesser),
        }
    }

    pub fn take_text(&self, text: Text) -> DuelCommand {
        match (&self.stage, text) {
            (DuelStage::Hiding { .. }, Text::Paste(text)) => {
                DuelCommand::EditSecret(Edit::Paste(text))
            }
            (DuelStage::Hiding { .. }, Text::Line(line)) => DuelCommand::SubmitSecretLine(line),
            (DuelStage::Racing(_), text) => DuelCommand::Guesser(Guesser::take_text(text)),
        }
    }
}
