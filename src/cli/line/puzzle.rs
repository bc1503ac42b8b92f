//! Puzzles, a line at a time.

use std::io::{self, BufRead, Write};

use super::{console::Word, game::LineGame};
use crate::{
    app::{
        App,
        modes::{Attempt, Mode},
    },
    cli::{output::tell, puzzle::solution_lines},
};

pub fn play(game: &mut LineGame<impl BufRead, impl Write>) -> io::Result<()> {
    let lang = game.context().lang;
    game.start();
    print_puzzle(game)?;
    print_ending(game)?;
    while let Some(attempt) = attempt_of(game.app) {
        let is_over = attempt.aided.guesser.phase().is_over();
        let prompt = if is_over {
            lang.line_after_puzzle()
        } else {
            lang.your_answer()
        };
        let Some(line) = game.console.ask(prompt)? else {
            break;
        };
        match line.word {
            Some(Word::Review) if is_over => print_solution(game)?,
            Some(Word::Next) if is_over => {
                game.press(' ');
                print_puzzle(game)?;
            }
            _ if is_over => break,
            Some(Word::Quit) => break,
            Some(Word::Help) => tell(lang.line_puzzle_commands()),
            Some(Word::Hint | Word::Answer) => game.print_step()?,
            Some(Word::GiveUp) => {
                game.press_and_confirm('g')?;
                print_ending(game)?;
            }
            _ => {
                game.submit(line.text);
                print_ending(game)?;
            }
        }
    }
    Ok(())
}

fn print_puzzle(game: &mut LineGame<impl BufRead, impl Write>) -> io::Result<()> {
    let context = game.context();
    let lang = context.lang;
    let Some(Attempt { puzzle, .. }) = attempt_of(game.app) else {
        return Ok(());
    };
    tell(lang.sentences([
        &lang.line_puzzle_task(lang.rules(puzzle.rules)),
        lang.line_puzzle_commands(),
    ]));
    if let Some(id) = game.app.mode().logic().board().and_then(|board| board.id) {
        tell(lang.game_id(id));
    }
    for (index, &clue) in puzzle.clues.iter().enumerate() {
        game.console
            .print(lang.numbered_row(index + 1, context.clue(clue)))?;
    }
    Ok(())
}

fn print_solution(game: &mut LineGame<impl BufRead, impl Write>) -> io::Result<()> {
    if let Some(Attempt { puzzle, .. }) = attempt_of(game.app) {
        for line in solution_lines(game.context(), &puzzle.steps) {
            game.console.print(line)?;
        }
    }
    Ok(())
}

fn print_ending(game: &mut LineGame<impl BufRead, impl Write>) -> io::Result<()> {
    let lang = game.context().lang;
    if let Some(Attempt { puzzle, aided }) = attempt_of(game.app)
        && let Some(ending) = lang.puzzle_ending(aided.guesser.phase().outcome(), puzzle.secret)
    {
        game.console.print(ending)?;
    }
    Ok(())
}

fn attempt_of(app: &App) -> Option<&Attempt> {
    match app.mode() {
        Mode::Puzzle(mode) => mode.attempt.as_ref(),
        _ => None,
    }
}
