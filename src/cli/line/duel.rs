//! A duel, a line at a time.

use std::io::{self, BufRead, Write};

use super::{LineGame, console::word};
use crate::{
    app::{Key, Message, modes::Front},
    cli::tell,
    record::{Opponent, Side, Standing},
};

impl<R: BufRead, W: Write> LineGame<'_, R, W> {
    pub(super) fn duel(&mut self) -> io::Result<()> {
        let (context, lang) = (self.context(), self.app.cx.lang);
        // The guesses of each side that have been printed, and whether the ending has.
        let (mut printed, mut has_ended) = ([0; 2], false);
        self.start();
        tell(lang.line_duel_commands());
        while let Some(Front::Duel(duel)) = &self.app.front {
            let (opponent, standing, guesser) =
                (duel.series.opponent, duel.standing(), duel.guesser());
            let is_over = standing.is_some_and(|standing| !matches!(standing, Standing::Turn(_)));
            let mut prompt = lang.secret_of(opponent, guesser);
            if let Some((sides, standing)) = duel.sides().zip(standing) {
                let rounds = sides.each_ref().map(|side| &side.record.round);
                // Against the computer, your line comes first whoever moved first.
                let turns = if opponent == Opponent::Friend || is_over {
                    usize::MAX
                } else {
                    rounds[0].clues().len()
                };
                let rows = printed[0].min(printed[1])..turns.min(rounds[0].clues().len() + 1);
                for (row, side) in rows.flat_map(|row| Side::BOTH.map(|side| (row, side))) {
                    if let Some(&clue) = rounds[side]
                        .clues()
                        .get(row)
                        .filter(|_| row == printed[side])
                    {
                        self.console
                            .print(lang.line_side(lang.side(opponent, side), context.clue(clue)))?;
                        printed[side] += 1;
                    }
                }
                if is_over && !std::mem::replace(&mut has_ended, true) {
                    self.console
                        .print(lang.duel_ending(opponent, standing, rounds))?;
                    self.console.print(lang.series(duel.score()))?;
                }
                let number =
                    lang.guess_number(rounds[guesser].clues().len() + 1, rounds[guesser].limit());
                prompt = if is_over {
                    lang.line_after_duel().into()
                } else {
                    [lang.side(opponent, guesser), &number].join(lang.comma())
                };
            }
            let Some(line) = self.console.ask(&prompt)? else {
                break;
            };
            match word(&line).as_str() {
                "q" | "quit" | "exit" => break,
                "?" | "help" => tell(lang.line_duel_commands()),
                "d" | "draw" if standing.is_none() => _ = self.press(Key::Char('d')),
                "r" | "review" if is_over => {
                    for _ in 0..2 {
                        self.review()?;
                        self.press(Key::Tab);
                    }
                }
                "n" | "next" if is_over => {
                    (printed, has_ended) = ([0; 2], !self.press(Key::Char(' ')))
                }
                _ if is_over => break,
                "g" | "give up" if standing.is_some() => _ = self.confirmed('g')?,
                _ => _ = self.send(Message::Line(line)),
            }
        }
        Ok(())
    }
}
