//! The player guesses, a line at a time.

use std::{
    io::{self, BufRead, Write},
    ops::ControlFlow,
};

use super::{console::Word, game::LineGame};
use crate::{
    app::{App, modes::Mode, play::AidedGuesser},
    cli::{context::Context, output::tell},
    config::Coach,
    game::{Clue, Notes, Round, Rules},
    solver::{Survey, Verdict},
};

pub fn play(game: &mut LineGame<impl BufRead, impl Write>) -> io::Result<()> {
    introduce(game)?;
    while let Some(round) = aided_guesser_of(game.app) {
        let flow = if round.is_over() {
            after_round(game)?
        } else {
            take_turn(game)?
        };
        if flow.is_break() {
            break;
        }
    }
    Ok(())
}

fn take_turn(game: &mut LineGame<impl BufRead, impl Write>) -> io::Result<ControlFlow<()>> {
    let Context { config, lang } = game.context();
    let Some(board) = aided_guesser_of(game.app).map(AidedGuesser::board) else {
        return Ok(ControlFlow::Break(()));
    };
    let rules = board.rules;
    let prompt = lang.guess_number(board.clues.len() + 1, board.limit);
    let Some(line) = game.console.ask(&prompt)? else {
        return Ok(ControlFlow::Break(()));
    };
    match line.word {
        Some(Word::Quit) => return Ok(ControlFlow::Break(())),
        Some(Word::Help) => {
            if let Some(example) = lang.worked_example(config.notation, rules) {
                tell(example);
            }
            tell(lang.line_commands());
        }
        Some(Word::Hint) => game.print_step()?,
        Some(Word::Answer) => game.print_best_guess()?,
        Some(Word::Review) => game.print_review()?,
        Some(Word::GiveUp) => {
            game.press_and_confirm('g')?;
        }
        Some(Word::Fresh) if game.offers_fresh_game() => {
            if game.press_and_confirm('f')? {
                introduce(game)?;
            }
        }
        _ => {
            game.note_step();
            if game.submit(line.text) {
                print_score(game)?;
            }
        }
    }
    print_ending(game)?;
    Ok(ControlFlow::Continue(()))
}

fn after_round(game: &mut LineGame<impl BufRead, impl Write>) -> io::Result<ControlFlow<()>> {
    game.console.prompt(game.context().lang.line_after_round());
    if game.console.is_person {
        // The mistakes are worked out while the player reads.
        game.finish_thinking();
    }
    let Some(line) = game.console.read()? else {
        return Ok(ControlFlow::Break(()));
    };
    match line.word {
        // A doubled Enter must not leave the result.
        None if line.text.is_empty() => {}
        Some(Word::Help) => tell(game.context().lang.line_after_round()),
        Some(Word::Review) => game.print_review()?,
        Some(Word::Next) => {
            game.press(' ');
            introduce(game)?;
        }
        _ => return Ok(ControlFlow::Break(())),
    }
    Ok(ControlFlow::Continue(()))
}

/// Tells the rules and the commands, and prints the rows that the round has already.
fn introduce(game: &mut LineGame<impl BufRead, impl Write>) -> io::Result<()> {
    let Context { config, lang } = game.context();
    let Some(round) = round_of(game.app).cloned() else {
        return Ok(());
    };
    let [bull, cow] = config.notation.names(lang);
    tell(lang.rules_goal(lang.rules_and_limit(round.rules(), round.limit())));
    tell(lang.line_legend(bull, lang.bull_meaning(), cow, lang.cow_meaning()));
    tell(lang.line_commands());
    game.start();
    for &clue in round.clues() {
        game.print_clue(clue)?;
    }
    print_ending(game)
}

fn print_ending(game: &mut LineGame<impl BufRead, impl Write>) -> io::Result<()> {
    let lang = game.context().lang;
    match round_of(game.app).and_then(|round| lang.ending(round)) {
        Some(ending) => game.console.print(ending),
        None => Ok(()),
    }
}

/// Prints the last row, with as much from the coach as the settings ask for.
fn print_score(game: &mut LineGame<impl BufRead, impl Write>) -> io::Result<()> {
    let context = game.context();
    let Some(round) = aided_guesser_of(game.app) else {
        return Ok(());
    };
    let board = round.board();
    let Some((&clue, earlier)) = board.clues.split_last() else {
        return Ok(());
    };
    let is_coached = context.config.coach != Coach::Off && !board.is_over();
    match game.app.answers.survey(board.situation()) {
        Some(survey) if is_coached => {
            let left = context.lang.secrets_fit(survey.left());
            game.console
                .print(format!("{}  {left}", context.clue(clue)))?;
            if round.panels.is_coached(&game.app.session) {
                tell_what_is_known(context, board.rules, clue, earlier, survey);
            }
            Ok(())
        }
        _ => game.console.print(context.clue(clue)),
    }
}

fn tell_what_is_known(
    context: Context,
    rules: Rules,
    clue: Clue,
    earlier: &[Clue],
    survey: &Survey,
) {
    let Context { config, lang } = context;
    if Verdict::against(clue.guess, earlier).next().is_some() {
        tell(lang.can_it_be(config.notation, clue.guess, earlier));
    }
    // The places that a digit cannot have are too many to be worth reading.
    let telling: Notes = survey.certain.telling().facts(rules).collect();
    if !survey.few.is_empty() {
        tell(lang.few_fit(lang.list(&survey.few)));
    } else if !telling.is_empty() {
        tell(lang.certain(lang.facts(telling)));
    }
}

fn aided_guesser_of(app: &App) -> Option<&AidedGuesser> {
    match app.mode() {
        Mode::Round(mode) => Some(&mode.round),
        _ => None,
    }
}

fn round_of(app: &App) -> Option<&Round> {
    Some(&aided_guesser_of(app)?.record().round)
}
