//! Puzzles, a line at a time.

use std::io::{self, BufRead, Write};

use super::{LineGame, console::word};
use crate::{
    app::{
        App, Key, Message,
        modes::{Front, Play},
    },
    cli::{Context, tell},
    solver::Puzzle,
};

impl<R: BufRead, W: Write> LineGame<'_, R, W> {
    pub(super) fn puzzles(&mut self) -> io::Result<()> {
        let (context @ Context { config, lang }, mut is_new) = (self.context(), true);
        self.start();
        while let Some((puzzle, play)) = game(self.app).cloned() {
            if std::mem::take(&mut is_new) {
                tell(lang.sentences([
                    &lang.sheet_task(lang.rules(puzzle.rules)),
                    lang.line_puzzle_commands(),
                ]));
                let mut rows = (1..).zip(&puzzle.clues);
                rows.try_for_each(|(row, &clue)| {
                    self.console
                        .print(lang.numbered_row(row, context.clue(clue)))
                })?;
            }
            let is_over = play.phase.is_over();
            let Some(line) = self.console.ask(if is_over {
                lang.line_after_puzzle()
            } else {
                lang.your_answer()
            })?
            else {
                break;
            };
            match (word(&line).as_str(), is_over) {
                ("r" | "review", true) => puzzle
                    .steps
                    .iter()
                    .try_for_each(|step| self.console.print(lang.step(config.notation, step)))?,
                ("n" | "next", true) => is_new = self.press(Key::Char(' ')),
                ("q" | "quit" | "exit", _) | (_, true) => break,
                ("?" | "help", _) => tell(lang.line_puzzle_commands()),
                ("h" | "hint", _) => self.hint(|app| Some(&game(app)?.1.hints))?,
                ("g" | "give up", _) => drop(self.confirmed('g')?),
                _ => drop(self.send(Message::Line(line))),
            }
            let outcome = game(self.app)
                .filter(|_| !is_over)
                .and_then(|(_, play)| play.phase.outcome());
            lang.puzzle_ending(outcome, puzzle.secret)
                .into_iter()
                .try_for_each(|ending| self.console.print(ending))?;
        }
        Ok(())
    }
}

fn game(app: &App) -> Option<&(Puzzle, Play)> {
    if let Some(Front::Puzzle(mode)) = &app.front {
        mode.game.as_ref()
    } else {
        None
    }
}
