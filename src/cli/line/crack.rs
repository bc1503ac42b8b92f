//! The computer guesses, a line at a time.

use std::io::{self, BufRead, Write};

use super::{console::Word, game::LineGame};
use crate::{
    app::{
        App,
        modes::Mode,
        play::{Cracker, CrackerStage},
    },
    cli::{context::Context, output::tell},
    game::{Clue, Code},
    reading::is_plain_score,
    solver::{BestGuess, Verdict},
    text::printable,
};

pub fn play(game: &mut LineGame<impl BufRead, impl Write>) -> io::Result<()> {
    let lang = game.context().lang;
    let Some(Cracker { rules, clues, .. }) = cracker_of(game.app).cloned() else {
        return Ok(());
    };
    tell(lang.crack_invitation(lang.rules(rules)));
    tell(lang.line_crack_commands());
    game.start();
    for clue in clues {
        game.print_clue(clue)?;
    }
    let mut has_moved_on = true;
    while let Some(cracker) = cracker_of(game.app) {
        let clues = cracker.clues.clone();
        let prompt = match cracker.stage.clone() {
            CrackerStage::Asking(hint) => {
                if has_moved_on {
                    print_guess(game, &hint)?;
                }
                lang.crack_reply()
            }
            CrackerStage::Thinking | CrackerStage::Contradicted(_) => {
                if has_moved_on {
                    game.console.print(lang.contradiction())?;
                }
                lang.the_secret()
            }
            CrackerStage::Mending(secret) => {
                if !offer_to_mend(game, secret, &clues)? {
                    break;
                }
                has_moved_on = game.press('y');
                continue;
            }
            CrackerStage::Cracked(secret) => {
                return game.console.print(lang.crack_found(clues.len(), secret));
            }
        };
        let Some(line) = game.console.ask(prompt)? else {
            break;
        };
        has_moved_on = false;
        match line.word {
            Some(Word::Quit) => break,
            Some(Word::Help) => tell(lang.line_crack_commands()),
            Some(Word::Hint) => game.print_step()?,
            Some(Word::Fresh) if game.offers_fresh_game() => {
                has_moved_on = game.press_and_confirm('f')?;
            }
            Some(Word::Undo) => has_moved_on = game.press('u'),
            _ => has_moved_on = submit(game, line.text)?,
        }
    }
    Ok(())
}

/// Prints the computer's guess at the start of a line, where a script can find it.
fn print_guess(game: &mut LineGame<impl BufRead, impl Write>, hint: &BestGuess) -> io::Result<()> {
    let lang = game.context().lang;
    if hint.is_estimate() {
        return game
            .console
            .print(format!("{}  {}", hint.guess, lang.reason(hint)));
    }
    game.console.print(hint.guess)?;
    // A guess that cannot be the secret looks like a slip, unless it is explained.
    if hint.probe.is_some() {
        tell(lang.reason(hint));
    }
    Ok(())
}

/// Prints the rows that were scored wrongly, and returns whether they are to be corrected.
fn offer_to_mend(
    game: &mut LineGame<impl BufRead, impl Write>,
    secret: Code,
    clues: &[Clue],
) -> io::Result<bool> {
    let Context { config, lang } = game.context();
    for verdict in Verdict::against(secret, clues) {
        game.console
            .print(lang.wrongly_scored(config.notation, verdict))?;
    }
    game.console.agrees(lang.ask_mend())
}

/// Submits a line, and returns whether the round has moved on. A guess of the person's own is
/// printed back with its score.
fn submit(game: &mut LineGame<impl BufRead, impl Write>, line: String) -> io::Result<bool> {
    let Some(before) = cracker_of(game.app) else {
        return Ok(false);
    };
    let row = before.clues.len();
    let Context { config, lang } = game.context();
    let (guess, score_text) = before
        .reader(config.notation)
        .split(&line)
        .unwrap_or_default();
    let is_own_guess = before.own_guess.is_some() || guess.is_some();
    let is_taken = game.submit(line.clone());
    let Some(after) = cracker_of(game.app) else {
        return Ok(false);
    };
    let awaits_score = after.own_guess.is_some();
    if let Some(&clue) = after.clues.get(row) {
        if !is_plain_score(&score_text, clue.score) {
            tell(lang.clue_read_as(printable(&line), clue.guess, clue.score));
        }
        if is_own_guess {
            game.print_clue(clue)?;
        }
    }
    Ok(is_taken && !awaits_score)
}

fn cracker_of(app: &App) -> Option<&Cracker> {
    match app.mode() {
        Mode::Crack(mode) => Some(&mode.cracker),
        _ => None,
    }
}
