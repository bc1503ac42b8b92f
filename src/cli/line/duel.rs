//! A duel, a line at a time.

use std::io::{self, BufRead, Write};

use super::{console::Word, game::LineGame};
use crate::{
    app::{
        App,
        input::Key,
        modes::{DuelMode, Mode},
    },
    cli::{context::Context, output::tell},
    record::{Opponent, Side},
    text::Language,
};

pub fn play(game: &mut LineGame<impl BufRead, impl Write>) -> io::Result<()> {
    let lang = game.context().lang;
    let mut transcript = Transcript::default();
    game.start();
    tell(lang.line_duel_commands());
    while let Some(duel) = duel_of(game.app) {
        let is_hiding = duel.sides().is_none();
        let is_over = !is_hiding && !duel.is_racing();
        for line in transcript.catch_up(duel, game.context()) {
            game.console.print(line)?;
        }
        let Some(line) = game.console.ask(&prompt(duel, lang))? else {
            break;
        };
        match line.word {
            Some(Word::Quit) => break,
            Some(Word::Help) => tell(lang.line_duel_commands()),
            Some(Word::Review) if is_over => print_reviews(game)?,
            Some(Word::Next) if is_over => {
                game.press(' ');
            }
            _ if is_over => break,
            Some(Word::Fresh) if game.offers_fresh_game() => {
                game.press_and_confirm('f')?;
            }
            Some(Word::Hint) => tell(lang.no_help_in_duel()),
            Some(Word::Draw) if is_hiding => {
                game.press('d');
            }
            Some(Word::GiveUp) if !is_hiding => {
                game.press_and_confirm('g')?;
            }
            _ => {
                game.submit(line.text);
            }
        }
    }
    Ok(())
}

/// Prints the review of each side. Tab turns from one to the other, and then back.
fn print_reviews(game: &mut LineGame<impl BufRead, impl Write>) -> io::Result<()> {
    for side in Side::BOTH {
        let sides = duel_of(game.app).and_then(DuelMode::sides);
        if sides.is_some_and(|sides| sides[side].has_rows()) {
            game.print_review()?;
        } else {
            tell(game.context().lang.nothing_to_review());
        }
        game.press_key(Key::Tab);
    }
    Ok(())
}

/// How much of the duel has been printed.
#[derive(Default)]
struct Transcript {
    rows: [usize; 2],
    has_ending: bool,
}

impl Transcript {
    /// Returns the lines for all that has happened since the last call.
    fn catch_up(&mut self, duel: &DuelMode, context: Context) -> Vec<String> {
        let (Some([one, two]), Some(standing)) = (duel.sides(), duel.standing()) else {
            *self = Self::default();
            return Vec::new();
        };
        let lang = context.lang;
        let opponent = duel.series.opponent;
        let rounds = [&one.record().round, &two.record().round];
        // Against the computer, the player's line comes first whoever moved first.
        let holds_back_computer = opponent != Opponent::Friend && duel.is_racing();
        let players_rows = rounds[Side::One].clues().len();
        let end = if holds_back_computer {
            players_rows
        } else {
            players_rows + 1
        };

        let mut lines = Vec::new();
        let first = self.rows[Side::One].min(self.rows[Side::Two]);
        for row in first..end {
            for side in Side::BOTH {
                if row == self.rows[side]
                    && let Some(&clue) = rounds[side].clues().get(row)
                {
                    lines.push(lang.line_side(lang.side(opponent, side), context.clue(clue)));
                    self.rows[side] += 1;
                }
            }
        }
        if !duel.is_racing() && !self.has_ending {
            lines.push(lang.duel_ending(opponent, standing, rounds));
            lines.push(lang.series(duel.score()));
            self.has_ending = true;
        }
        lines
    }
}

fn prompt(duel: &DuelMode, lang: Language) -> String {
    let opponent = duel.series.opponent;
    let typist = duel.typist();
    match duel.sides() {
        None => lang.secret_of(opponent, typist),
        Some(sides) if duel.is_racing() => {
            let board = sides[typist].board();
            let number = lang.guess_number(board.clues.len() + 1, board.limit);
            [lang.side(opponent, typist), &number].join(lang.comma())
        }
        Some(_) => lang.line_after_duel().into(),
    }
}

fn duel_of(app: &App) -> Option<&DuelMode> {
    match app.mode() {
        Mode::Duel(mode) => Some(mode),
        _ => None,
    }
}
