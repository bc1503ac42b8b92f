//! Words for game ids, sharing and the statistics.

use super::{Language, printable, share_of};
use crate::{
    game::{GameId, GameIdError, Outcome, Rules},
    record::{Help, Record, RuleSet, Stats},
    solver::{Hint, Reason},
};

/// Longer wins share one row of the histogram.
const LAST_ROW: usize = 12;

pub enum StatsLine {
    Heading(String),
    Text(String),
    /// A row of the histogram; `most` is the longest row's count.
    Bar {
        label: String,
        count: String,
        unaided: usize,
        assisted: usize,
        most: usize,
    },
}

impl Language {
    pub fn bad_id(self, error: GameIdError) -> String {
        match error {
            GameIdError::Character(c) => self.id_character(printable(&c.to_string())),
            GameIdError::Length(letters) => self.id_length(letters),
            GameIdError::Mistyped => self.id_mistyped().into(),
        }
    }

    /// Lines to paste to a friend. They hold no digit, so they give nothing away.
    pub fn share(self, record: &Record, ascii: bool) -> String {
        let round = &record.round;
        let title = if record.is_daily() { self.share_daily() } else { self.title() };
        let mut heading =
            vec![if round.outcome() == Some(Outcome::Won) { self.share_won(title) } else { self.share_lost(title) }];
        match record.help {
            Help::Unaided => {}
            Help::Assisted => heading.push(self.share_assisted().into()),
            Help::Practice => heading.push(self.share_practice().into()),
        }
        let [bull, cow, miss] = if ascii { ["*", "o", "."] } else { ["●", "○", "·"] };
        let pegs = round.clues().iter().map(|clue| {
            let (bulls, cows) = (usize::from(clue.score.bulls()), usize::from(clue.score.cows()));
            [bull.repeat(bulls), cow.repeat(cows), miss.repeat(round.rules().length() - bulls - cows), "\n".into()]
                .concat()
        });
        format!("{}\n{}{}", self.sentences(heading), pegs.collect::<String>(), self.share_invitation(GameId::of(round)))
    }

    /// Every rule set, starting with `rules`, for which `opening` is the first guess of perfect play.
    pub fn stats(self, stats: &Stats, rules: Rules, opening: Option<&Hint>) -> Vec<StatsLine> {
        let par = opening.and_then(|hint| match hint.reason {
            Reason::Fewest { mean, exact } => {
                Some(if exact { self.stats_par(mean) } else { self.stats_par_estimate(mean) })
            }
            _ => None,
        });
        let section =
            |(played, set): (Rules, RuleSet)| self.section(played, &set, par.clone().filter(|_| played == rules));
        stats.starting_with(rules).into_iter().flat_map(section).collect()
    }

    fn section(self, rules: Rules, set: &RuleSet, par: Option<String>) -> Vec<StatsLine> {
        let (all, assisted, heading) = (&set.all, &set.assisted, StatsLine::Heading(self.rules(rules)));
        if all.played == 0 {
            return vec![heading, StatsLine::Text(self.stats_none().into())];
        }
        let trend = set.trend().map(|trend| match trend.lately < trend.before {
            true => self.stats_falling(trend.before, trend.lately, trend.rounds),
            false => self.stats_not_falling(trend.before, trend.lately, trend.rounds),
        });
        let played = self.stats_played(all.played, all.won(), share_of(all.won(), all.played, 100));
        let sentences = [
            Some(self.sentences([played, self.stats_streak(set.streak, set.best_streak)])),
            (assisted.played > 0).then(|| self.stats_assisted(assisted.played, assisted.won())),
            all.mean().map(|mean| self.sentences([self.stats_mean(mean)].into_iter().chain(par))),
            trend.or_else(|| Some(self.stats_no_trend().into())),
        ];
        [heading]
            .into_iter()
            .chain(sentences.into_iter().flatten().map(StatsLine::Text))
            .chain(self.histogram(set))
            .collect()
    }

    fn histogram(self, set: &RuleSet) -> Vec<StatsLine> {
        let Some(&longest) = set.all.wins.keys().last() else { return Vec::new() };
        let row = |guesses: usize| {
            let range = guesses..=if guesses == LAST_ROW { usize::MAX } else { guesses };
            [&set.all, &set.assisted]
                .map(|tally| tally.wins.range(range.clone()).map(|(_, rounds)| rounds).sum::<usize>())
        };
        let rows = 1..=longest.clamp(7, LAST_ROW);
        let most = rows.clone().map(|guesses| row(guesses)[0]).max().unwrap_or(0);
        let bar = |guesses| {
            let [all, assisted] = row(guesses);
            let label = format!("{guesses:>3}{} ", if guesses == LAST_ROW { '+' } else { ' ' });
            let count = if assisted > 0 { format!("{} + {assisted}", all - assisted) } else { all.to_string() };
            StatsLine::Bar { label, count, unaided: all - assisted, assisted, most }
        };
        let caption = if set.assisted.won() > 0 { self.stats_histogram_helped() } else { self.stats_histogram() };
        [StatsLine::Text(caption.into())].into_iter().chain(rows.map(bar)).collect()
    }
}
