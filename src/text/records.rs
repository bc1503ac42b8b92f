//! Words for game ids, sharing and the statistics.

use jiff::civil::Date;

use super::{
    language::Language,
    layout::{printable, share_of},
};
use crate::{
    game::{GameId, GameIdError, Outcome, Round, Rules},
    record::{Help, History, PuzzleRecord, Puzzles, Record, RuleSet, SHORTEST_STREAK, Trend},
    solver::{BestGuess, Level, Reason},
};

impl Language {
    /// Says why some text is not a game id.
    pub fn bad_id(self, error: GameIdError) -> String {
        match error {
            GameIdError::Character(c) => self.id_character(printable(&c.to_string())),
            GameIdError::Length(letters) => self.id_length(letters),
            GameIdError::Mistyped => self.id_mistyped().into(),
        }
    }

    /// Names the month of `date`.
    pub fn month(self, date: Date) -> &'static str {
        self.months()
            .split(' ')
            .nth(date.month() as usize - 1)
            .unwrap_or_default()
    }

    /// Names a daily puzzle, as in "Daily puzzle, 25 December".
    pub fn daily_puzzle_name(self, date: Date) -> String {
        self.daily_puzzle_on(date.day(), self.month(date))
    }

    /// Names a daily round, as in "Daily secret, 25 December".
    pub fn daily_name(self, date: Date) -> String {
        self.daily_on(date.day(), self.month(date))
    }

    /// Says how a finished round ended, as in "won in 5".
    pub fn round_result(self, round: &Round) -> String {
        match round.outcome() {
            Some(Outcome::Won) => self.result_won(round.clues().len()),
            _ if round.tries_left() == Some(0) => self.result_lost().into(),
            _ => self.result_gave_up().into(),
        }
    }

    /// Writes the lines to paste to a friend. They give nothing of the secret away.
    pub fn share(self, record: &Record, ascii: bool) -> String {
        let mut lines = vec![self.with_its_help(self.result_to_share(record), record.help)];
        lines.extend(rows_of_pegs(&record.round, ascii));
        lines.push(self.share_invitation(GameId::of(&record.round)));
        lines.join("\n")
    }

    /// Writes the same for a puzzle.
    pub fn share_puzzle(self, record: &PuzzleRecord) -> String {
        let level = self.level(record.level);
        let title = match record.id.date() {
            Some(date) => self.share_daily_puzzle_title(date, level),
            None => self.share_puzzle_title(level),
        };
        let result = match record.outcome {
            Some(Outcome::Won) => self.share_won(title),
            _ => self.share_lost(title),
        };
        let mut lines = vec![self.with_its_help(result, record.help)];
        lines.extend(self.puzzle_effort(record));
        lines.push(self.share_invitation(record.id));
        lines.join("\n")
    }

    /// Counts the wrong answers and the hints of a puzzle, if it had any.
    pub fn puzzle_effort(self, record: &PuzzleRecord) -> Option<String> {
        let mut parts = Vec::new();
        if record.wrong_answers > 0 {
            parts.push(self.wrong_answers(record.wrong_answers as usize));
        }
        if record.hints > 0 {
            parts.push(self.hints_taken(record.hints as usize));
        }
        (!parts.is_empty()).then(|| parts.join(self.comma()))
    }

    fn with_its_help(self, result: String, help: Help) -> String {
        match help {
            Help::Unaided => result,
            Help::Assisted => self.sentences([&result, self.share_assisted()]),
            Help::Practice => self.sentences([&result, self.share_practice()]),
        }
    }

    /// Says for how many days in a row the daily secret and the daily puzzle have been won.
    pub fn daily_streaks(self, history: &History, today: Date) -> Vec<String> {
        let mut sentences = Vec::new();
        let secrets = history.dailies.streak(today);
        if secrets >= SHORTEST_STREAK {
            sentences.push(self.stats_daily(secrets));
        }
        let puzzles = history.puzzles.dailies.streak(today);
        if puzzles >= SHORTEST_STREAK {
            sentences.push(self.stats_daily_puzzle(puzzles));
        }
        sentences
    }

    /// Tells a friend how a round went. A daily round gets its guesses, so that results can be
    /// compared.
    fn result_to_share(self, record: &Record) -> String {
        let round = &record.round;
        let is_won = round.outcome() == Some(Outcome::Won);
        let Some(date) = record.daily_date() else {
            if is_won {
                return self.share_won(self.title());
            }
            return self.share_lost(self.title());
        };
        let guesses = if is_won {
            round.clues().len().to_string()
        } else {
            "X".into()
        };
        self.share_daily(date, guesses, round.limit().number())
    }

    /// Says how many puzzles have been solved, once one has.
    pub fn puzzles(self, puzzles: &Puzzles) -> Option<String> {
        let easy = puzzles.of(Level::Easy);
        let medium = puzzles.of(Level::Medium);
        let hard = puzzles.of(Level::Hard);
        if easy + medium + hard == 0 {
            return None;
        }
        let mut sentences = vec![self.puzzles_solved(easy, medium, hard)];
        if puzzles.assisted() > 0 {
            sentences.push(self.puzzles_assisted(puzzles.assisted()));
        }
        Some(self.sentences(sentences))
    }

    /// Writes the paragraphs of statistics for `rules`, under which `opening` is the first guess of
    /// perfect play.
    pub fn stats(
        self,
        history: &History,
        rules: Rules,
        opening: Option<&BestGuess>,
    ) -> Vec<String> {
        let set = history.stats.of(rules);
        if set.all.played == 0 {
            return vec![self.stats_none().into()];
        }
        let mut paragraphs = vec![self.rounds_and_streak(&set)];
        paragraphs.extend(self.stats_of_skill(history, rules, opening));
        paragraphs
    }

    /// Says how many guesses a win takes, and whether mistakes are falling.
    pub fn stats_of_skill(
        self,
        history: &History,
        rules: Rules,
        opening: Option<&BestGuess>,
    ) -> Vec<String> {
        let mut paragraphs = Vec::new();
        if let Some(mean) = history.stats.of(rules).all.mean() {
            paragraphs.push(self.mean_and_par(mean, opening));
        }
        if let Some(trend) = history.trend(rules) {
            paragraphs.push(self.trend_of_mistakes(trend));
        }
        paragraphs
    }

    /// Says how many rounds were played, won and helped, and how many were won in a row.
    fn rounds_and_streak(self, set: &RuleSet) -> String {
        let played = set.all.played;
        let won = set.all.won();
        let mut sentences = vec![self.stats_played(played, won, share_of(won, played, 100))];
        if set.assisted.played > 0 {
            sentences.push(self.stats_assisted(set.assisted.played));
        }
        sentences.push(self.stats_streak(set.streak, set.best_streak));
        self.sentences(sentences)
    }

    /// Gives the player's mean number of guesses, and that of perfect play if `opening` has it.
    fn mean_and_par(self, mean: f64, opening: Option<&BestGuess>) -> String {
        let mut sentences = vec![self.stats_mean(mean)];
        if let Some(hint) = opening
            && let Reason::Fewest { mean: par, exact } = hint.reason
        {
            if exact {
                sentences.push(self.stats_par(par));
            } else {
                sentences.push(self.stats_par_estimate(par));
            }
        }
        self.sentences(sentences)
    }

    /// Says whether the player's mistakes are falling or rising.
    fn trend_of_mistakes(self, trend: Trend) -> String {
        if trend.lately < trend.before {
            self.stats_falling(trend.before, trend.lately, trend.rounds)
        } else {
            self.stats_rising(trend.before, trend.lately, trend.rounds)
        }
    }
}

/// Draws each score of `round` as a row of pegs, such as `●○○·`.
fn rows_of_pegs(round: &Round, ascii: bool) -> Vec<String> {
    let [bull, cow, miss] = if ascii {
        ["*", "o", "."]
    } else {
        ["●", "○", "·"]
    };
    let mut rows = Vec::new();
    for clue in round.clues() {
        let bulls = usize::from(clue.score.bulls());
        let cows = usize::from(clue.score.cows());
        let misses = round.rules().length() - bulls - cows;
        rows.push(bull.repeat(bulls) + &cow.repeat(cows) + &miss.repeat(misses));
    }
    rows
}
