//! Words for a duel.

use super::language::Language;
use crate::{
    game::Round,
    record::{Opponent, Series, Side, Standing},
    solver::Skill,
};

impl Language {
    /// Names an opponent.
    pub fn opponent(self, opponent: Opponent) -> &'static str {
        match opponent {
            Opponent::Friend => self.opponent_friend(),
            Opponent::Computer(Skill::Easy) => self.opponent_easy(),
            Opponent::Computer(Skill::Fair) => self.opponent_fair(),
            Opponent::Computer(Skill::Perfect) => self.opponent_perfect(),
        }
    }

    /// Describes an opponent to someone who is choosing one.
    pub fn opponent_about(self, opponent: Opponent) -> &'static str {
        match opponent {
            Opponent::Friend => self.opponent_friend_about(),
            Opponent::Computer(Skill::Easy) => self.opponent_easy_about(),
            Opponent::Computer(Skill::Fair) => self.opponent_fair_about(),
            Opponent::Computer(Skill::Perfect) => self.opponent_perfect_about(),
        }
    }

    /// Names one side of a duel against `opponent`.
    pub fn side(self, opponent: Opponent, side: Side) -> &'static str {
        match (opponent, side) {
            (Opponent::Friend, Side::One) => self.side_first(),
            (Opponent::Friend, Side::Two) => self.side_second(),
            (Opponent::Computer(_), Side::One) => self.side_you(),
            (Opponent::Computer(_), Side::Two) => self.side_computer(),
        }
    }

    /// Names the secret that `side` hides, as in "Your secret".
    pub fn secret_of(self, opponent: Opponent, side: Side) -> String {
        if is_you(opponent, side) {
            self.your_secret().into()
        } else {
            self.their_secret(self.side(opponent, side))
        }
    }

    /// Gives the running score.
    pub fn series(self, series: Series) -> String {
        let one = self.side(series.opponent, Side::One);
        let two = self.side(series.opponent, Side::Two);
        let [wins_of_one, wins_of_two] = series.wins;
        let score = self.series_wins(one, wins_of_one, wins_of_two, two);
        if series.draws == 0 {
            return score;
        }
        [score, self.series_draws(series.draws)].join(self.comma())
    }

    /// Says who won a duel that is over.
    pub fn duel_verdict(self, opponent: Opponent, standing: Standing) -> String {
        match standing {
            Standing::Winner(side) if is_you(opponent, side) => self.duel_you_win().into(),
            Standing::Winner(side) => self.duel_winner(self.side(opponent, side)),
            Standing::Draw | Standing::Turn(_) => self.duel_draw().into(),
        }
    }

    /// Says who won, and what both secrets were. Each of `rounds` is one side's guesses at the
    /// other's secret.
    pub fn duel_ending(
        self,
        opponent: Opponent,
        standing: Standing,
        rounds: [&Round; 2],
    ) -> String {
        let [round_of_one, round_of_two] = rounds;
        self.sentences([
            self.duel_verdict(opponent, standing),
            self.secret_was(self.secret_of(opponent, Side::One), round_of_two.secret()),
            self.secret_was(self.secret_of(opponent, Side::Two), round_of_one.secret()),
        ])
    }
}

/// Whether `side` is called "you", which neither of two friends is.
fn is_you(opponent: Opponent, side: Side) -> bool {
    opponent != Opponent::Friend && side == Side::One
}
