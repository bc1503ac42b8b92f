//! Words for game ids, sharing and the statistics.

use jiff::civil::Date;

use super::{Language, printable, share_of};
use crate::{
    game::{GameId, GameIdError, Outcome, Rules},
    record::{Help, History, Puzzles, Record},
    solver::{Hint, Level, Reason},
};

impl Language {
    pub fn bad_id(self, error: GameIdError) -> String {
        match error {
            GameIdError::Character(c) => self.id_character(printable(&c.to_string())),
            GameIdError::Length(letters) => self.id_length(letters),
            GameIdError::Mistyped => self.id_mistyped().into(),
        }
    }

    pub fn month(self, date: Date) -> &'static str {
        self.months()
            .split(' ')
            .nth(date.month() as usize - 1)
            .unwrap_or_default()
    }

    /// Such as "Daily, 25 December".
    pub fn daily_name(self, date: Date) -> String {
        self.daily_on(date.day(), self.month(date))
    }

    /// Lines to paste to a friend. They give nothing of the secret away.
    pub fn share(self, record: &Record, ascii: bool) -> String {
        let (round, is_won) = (&record.round, record.round.outcome() == Some(Outcome::Won));
        let mut heading = vec![match record.daily_date() {
            Some(date) => {
                let guesses = if is_won {
                    round.clues().len().to_string()
                } else {
                    "X".into()
                };
                let mistakes = record
                    .mistakes
                    .map(|mistakes| self.share_mistakes(mistakes));
                [self.share_daily(date, guesses, round.limit().number())]
                    .into_iter()
                    .chain(mistakes)
                    .collect::<Vec<_>>()
                    .join(self.comma())
            }
            None if is_won => self.share_won(self.title()),
            None => self.share_lost(self.title()),
        }];
        match record.help {
            Help::Unaided => {}
            Help::Assisted => heading.push(self.share_assisted().into()),
            Help::Practice => heading.push(self.share_practice().into()),
        }
        let [bull, cow, miss] = if ascii {
            ["*", "o", "."]
        } else {
            ["●", "○", "·"]
        };
        let pegs = round.clues().iter().map(|clue| {
            let (bulls, cows) = (
                usize::from(clue.score.bulls()),
                usize::from(clue.score.cows()),
            );
            [
                bull.repeat(bulls),
                cow.repeat(cows),
                miss.repeat(round.rules().length() - bulls - cows),
                "\n".into(),
            ]
            .concat()
        });
        format!(
            "{}\n{}{}",
            self.sentences(heading),
            pegs.collect::<String>(),
            self.share_invitation(GameId::of(round))
        )
    }

    /// `None` until one has been solved.
    pub fn puzzles(self, puzzles: &Puzzles) -> Option<String> {
        let [easy, medium, hard] = Level::ALL.map(|level| puzzles.of(level));
        let assisted = (puzzles.assisted() > 0).then(|| self.puzzles_assisted(puzzles.assisted()));
        (easy + medium + hard > 0).then(|| {
            self.sentences(
                [self.puzzles_solved(easy, medium, hard)]
                    .into_iter()
                    .chain(assisted),
            )
        })
    }

    /// The figures for `rules`, under which `opening` is the first guess of perfect play.
    pub fn stats(self, history: &History, rules: Rules, opening: Option<&Hint>) -> Vec<String> {
        let set = history.stats.of(rules);
        if set.all.played == 0 {
            return vec![self.stats_none().into()];
        }
        let played = self.stats_played(
            set.all.played,
            set.all.won(),
            share_of(set.all.won(), set.all.played, 100),
        );
        let assisted = (set.assisted.played > 0).then(|| self.stats_assisted(set.assisted.played));
        let counts = [played]
            .into_iter()
            .chain(assisted)
            .chain([self.stats_streak(set.streak, set.best_streak)]);
        let par = opening.and_then(|hint| match hint.reason {
            Reason::Fewest { mean, exact: true } => Some(self.stats_par(mean)),
            Reason::Fewest { mean, exact: false } => Some(self.stats_par_estimate(mean)),
            _ => None,
        });
        let mean = set
            .all
            .mean()
            .map(|mean| self.sentences([self.stats_mean(mean)].into_iter().chain(par)));
        let trend = history
            .trend(rules)
            .map(|trend| match trend.lately < trend.before {
                true => self.stats_falling(trend.before, trend.lately, trend.rounds),
                false => self.stats_rising(trend.before, trend.lately, trend.rounds),
            });
        [self.sentences(counts)]
            .into_iter()
            .chain(mean)
            .chain(trend)
            .collect()
    }
}
