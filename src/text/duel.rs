//! Words for a duel.

use super::Language;
use crate::{
    game::Round,
    record::{Opponent, Series, Side, Standing},
    solver::Skill,
};

impl Language {
    pub fn opponent(self, opponent: Opponent) -> &'static str {
        match opponent {
            Opponent::Friend => self.opponent_friend(),
            Opponent::Computer(Skill::Easy) => self.opponent_easy(),
            Opponent::Computer(Skill::Fair) => self.opponent_fair(),
            Opponent::Computer(Skill::Perfect) => self.opponent_perfect(),
        }
    }

    pub fn opponent_about(self, opponent: Opponent) -> &'static str {
        match opponent {
            Opponent::Friend => self.opponent_friend_about(),
            Opponent::Computer(Skill::Easy) => self.opponent_easy_about(),
            Opponent::Computer(Skill::Fair) => self.opponent_fair_about(),
            Opponent::Computer(Skill::Perfect) => self.opponent_perfect_about(),
        }
    }

    pub fn side(self, opponent: Opponent, side: Side) -> &'static str {
        match opponent {
            Opponent::Friend => [self.side_first(), self.side_second()][side],
            Opponent::Computer(_) => [self.side_you(), self.side_computer()][side],
        }
    }

    /// Such as "Your secret".
    pub fn secret_of(self, opponent: Opponent, side: Side) -> String {
        if is_you(opponent, side) {
            self.your_secret().into()
        } else {
            self.their_secret(self.side(opponent, side))
        }
    }

    /// The running score.
    pub fn series(
        self,
        Series {
            opponent,
            wins,
            draws,
            ..
        }: Series,
    ) -> String {
        let score = self.series_wins(
            self.side(opponent, Side::One),
            wins[0],
            wins[1],
            self.side(opponent, Side::Two),
        );
        if draws > 0 {
            [score, self.series_draws(draws)].join(self.comma())
        } else {
            score
        }
    }

    pub fn duel_verdict(self, opponent: Opponent, standing: Standing) -> String {
        match standing {
            Standing::Winner(side) if is_you(opponent, side) => self.duel_you_win().into(),
            Standing::Winner(side) => self.duel_winner(self.side(opponent, side)),
            Standing::Draw | Standing::Turn(_) => self.duel_draw().into(),
        }
    }

    /// The verdict, and both secrets.
    pub fn duel_ending(
        self,
        opponent: Opponent,
        standing: Standing,
        rounds: [&Round; 2],
    ) -> String {
        let secrets = Side::BOTH.map(|side| {
            self.secret_was(
                self.secret_of(opponent, side),
                rounds[side.other()].secret(),
            )
        });
        self.sentences(
            [self.duel_verdict(opponent, standing)]
                .into_iter()
                .chain(secrets),
        )
    }
}

fn is_you(opponent: Opponent, side: Side) -> bool {
    opponent != Opponent::Friend && side == Side::One
}
