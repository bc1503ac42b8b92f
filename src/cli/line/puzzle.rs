//! Puzzles, a line at a time.

use std::io::{self, BufRead, Write};

use super::{console::Word, game::LineGame};
use crate::{
    app::{
        App,
        modes::{Mode, ModeCommand, PuzzleCommand},
        nav::Command,
        play::{Aid, Attempt, AttemptCommand, GuesserCommand, Hints},
    },
    cli::{context::Context, output::tell},
};

pub fn play(game: &mut LineGame<impl BufRead, impl Write>) -> io::Result<()> {
    let lang = game.context().lang;
    game.start();
    print_puzzle(game)?;
    print_ending(game)?;
    while let Some(attempt) = attempt_of(game.app) {
        let is_over = attempt.guesser.phase.is_over();
        let is_withholding = attempt.hints.is_withholding();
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
                game.run(Command::Mode(ModeCommand::Puzzle(
                    PuzzleCommand::NextPuzzle,
                )));
                print_puzzle(game)?;
            }
            _ if is_over => break,
            Some(Word::Quit) => break,
            Some(Word::Help) => tell(lang.line_puzzle_commands()),
            Some(Word::Hint) => print_step(game)?,
            Some(Word::Answer) if is_withholding => print_last_step(game)?,
            Some(Word::Answer) => tell(lang.when_last_step()),
            Some(Word::GiveUp) => {
                game.run_confirmed(command(AttemptCommand::AskToGiveUp))?;
                print_ending(game)?;
            }
            _ => {
                game.run(command(AttemptCommand::Guesser(
                    GuesserCommand::SubmitLine(line.text),
                )));
                print_ending(game)?;
            }
        }
    }
    Ok(())
}

fn print_step(game: &mut LineGame<impl BufRead, impl Write>) -> io::Result<()> {
    // With no notes to see, a step counts as noted once the player asks for the next.
    game.run(command(AttemptCommand::NoteStep));
    if !game.console.is_person {
        // A script makes no slips, and relies on `h` for every step.
        game.run(command(AttemptCommand::Give(Aid::Step)));
        if hints_of(game.app).is_some_and(Hints::is_withholding) {
            return print_last_step(game);
        }
    }
    game.print_hint(command(AttemptCommand::AskFor(Aid::Step)), hints_of)
}

fn print_last_step(game: &mut LineGame<impl BufRead, impl Write>) -> io::Result<()> {
    game.print_hint(command(AttemptCommand::AskFor(Aid::LastStep)), hints_of)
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
    let Context { config, lang } = game.context();
    if let Some(Attempt { puzzle, .. }) = attempt_of(game.app) {
        for step in &puzzle.steps {
            game.console.print(lang.step(config.notation, step))?;
        }
    }
    Ok(())
}

fn print_ending(game: &mut LineGame<impl BufRead, impl Write>) -> io::Result<()> {
    let lang = game.context().lang;
    if let Some(Attempt {
        puzzle, guesser, ..
    }) = attempt_of(game.app)
        && let Some(ending) = lang.puzzle_ending(guesser.phase.outcome(), puzzle.secret)
    {
        game.console.print(ending)?;
    }
    Ok(())
}

fn hints_of(app: &App) -> Option<&Hints> {
    Some(&attempt_of(app)?.hints)
}

fn attempt_of(app: &App) -> Option<&Attempt> {
    match app.mode() {
        Mode::Puzzle(mode) => mode.attempt.as_ref(),
        _ => None,
    }
}

fn command(command: AttemptCommand) -> Command {
    Command::Mode(ModeCommand::Puzzle(PuzzleCommand::Attempt(command)))
}
