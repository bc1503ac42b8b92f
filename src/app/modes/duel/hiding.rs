//! The start of a duel, when the sides hide their secrets.

use super::{DuelMode, DuelStage};
use crate::{
    app::{entry::SecretEntry, play::Guesser, session::Session},
    game::{Code, GameId, Round},
    record::{Help, Opponent, Record, Side},
};

impl DuelMode {
    /// Takes the typist's secret. The race starts once both are in.
    pub(super) fn hide(&mut self, secret: Code, session: &mut Session) {
        let typist = self.typist();
        let DuelStage::Hiding { secrets, typing } = &mut self.stage else {
            return;
        };
        secrets[typist] = Some(secret);
        if secrets[Side::Two].is_none() && self.series.opponent != Opponent::Friend {
            secrets[Side::Two] = Some(self.rules.random_code(&mut session.rng));
        }
        *typing = SecretEntry::new(self.rules);
        if let [Some(first), Some(second)] = *secrets {
            let sides = [
                self.guesser_at(second, session),
                self.guesser_at(first, session),
            ];
            self.stage = DuelStage::Racing(Box::new(sides));
        }
    }

    /// Returns the secret that one side has hidden, while the other has yet to.
    pub(super) fn hidden(&self) -> Option<(Side, GameId)> {
        let (side, secret) = match self.stage {
            DuelStage::Hiding {
                secrets: [Some(secret), None],
                ..
            } => (Side::One, secret),
            DuelStage::Hiding {
                secrets: [None, Some(secret)],
                ..
            } => (Side::Two, secret),
            _ => return None,
        };
        let round = Round::unchecked(self.rules, self.limit, secret);
        Some((side, GameId::of(&round)))
    }

    /// A duel leaves the statistics alone, so its rounds are practice.
    fn guesser_at(&self, secret: Code, session: &mut Session) -> Guesser {
        let round = Round::unchecked(self.rules, self.limit, secret);
        Guesser::new(Record::new(round, Help::Practice, &mut session.rng))
    }
}
