//! The player guesses, a line at a time.

use std::io::{self, BufRead, Write};

use super::{LineGame, console::word};
use crate::{
    app::{App, Hints, Key, Message, Tip, keys, pages::Page},
    cli::{Context, review, tell},
    config::Coach,
    game::{Example, Fact},
    solver::Verdict,
};

impl<R: BufRead, W: Write> LineGame<'_, R, W> {
    pub(super) fn play(&mut self) -> io::Result<()> {
        self.introduce()?;
        while if self.app.play.phase.is_over() {
            self.after_round()?
        } else {
            self.take_turn()?
        } {}
        Ok(())
    }

    /// False if the player leaves, here and below.
    fn take_turn(&mut self) -> io::Result<bool> {
        let (lang, round) = (self.app.cx.lang, self.app.play.view());
        let Some(line) = self
            .console
            .ask(&lang.guess_number(round.clues.len() + 1, round.limit))?
        else {
            return Ok(false);
        };
        match word(&line).as_str() {
            "q" | "quit" | "exit" => return Ok(false),
            "?" | "help" => {
                let Example { secret, clue } = Example::new();
                tell(lang.rules_example(
                    secret,
                    clue.guess,
                    self.app.cx.config.notation.show(lang, clue.score),
                ));
                tell(lang.line_commands());
            }
            "h" | "hint" => self.hint(|app| Some(&app.play.hints))?,
            "r" | "review" => self.review()?,
            "g" | "give up" => drop(self.confirmed('g')?),
            "f" if keys::find(&self.app.keys(), Key::Char('f')).is_some() => self.start_afresh()?,
            _ if self.guess(line) => self.show_score()?,
            _ => {}
        }
        lang.ending(&self.app.play.record.round)
            .into_iter()
            .try_for_each(|ending| self.console.print(ending))?;
        Ok(true)
    }

    fn after_round(&mut self) -> io::Result<bool> {
        self.console.prompt(self.app.cx.lang.line_after_round());
        if self.console.is_person {
            // The mistakes are worked out while the player reads.
            self.think(|_, _| true);
        }
        let Some(line) = self.console.read()? else {
            return Ok(false);
        };
        match word(&line).as_str() {
            // A doubled Enter must not leave the result.
            "" => {}
            "r" | "review" => self.review()?,
            "n" | "next" => {
                self.press(Key::Char(' '));
                self.introduce()?;
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn start_afresh(&mut self) -> io::Result<()> {
        if self.confirmed('f')? {
            self.introduce()
        } else {
            Ok(())
        }
    }

    /// Presses `letter`, and answers the question that it brings. A script has said what it means.
    pub(super) fn confirmed(&mut self, letter: char) -> io::Result<bool> {
        self.press(Key::Char(letter));
        let Some(Page::Confirm(confirm)) = self.app.page() else {
            return Ok(false);
        };
        let agrees =
            !self.console.is_person || self.console.agrees(&confirm.question(&self.app.cx))?;
        self.press(Key::Char(if agrees { 'y' } else { 'n' }));
        Ok(agrees)
    }

    fn introduce(&mut self) -> io::Result<()> {
        let (lang, round) = (self.app.cx.lang, self.app.play.record.round.clone());
        let [bull, cow] = self.app.cx.config.notation.names(lang);
        tell(lang.rules_goal(lang.rules_and_limit(round.rules(), round.limit())));
        tell(lang.line_legend(bull, lang.bull_meaning(), cow, lang.cow_meaning()));
        tell(lang.line_commands());
        self.start();
        round
            .clues()
            .iter()
            .try_for_each(|&clue| self.console.print(self.context().clue(clue)))?;
        lang.ending(&round)
            .into_iter()
            .try_for_each(|ending| self.console.print(ending))
    }

    fn show_score(&mut self) -> io::Result<()> {
        let (lang, config, round) = (self.app.cx.lang, self.app.cx.config, self.app.play.view());
        let Some((&clue, earlier)) = round.clues.split_last() else {
            return Ok(());
        };
        let survey = self.app.answers.survey(round.situation());
        let Some(survey) = survey.filter(|_| config.coach != Coach::Off && !round.phase.is_over())
        else {
            return self.console.print(self.context().clue(clue));
        };
        self.console.print(format!(
            "{}  {}",
            self.context().clue(clue),
            lang.secrets_fit(survey.left())
        ))?;
        if config.coach == Coach::Full {
            if Verdict::against(clue.guess, earlier).next().is_some() {
                tell(lang.can_it_be(config.notation, clue.guess, earlier));
            }
            let telling: Vec<Fact> = survey
                .certain
                .facts(round.rules)
                .filter(|fact| fact.is || fact.place.is_none())
                .collect();
            if !survey.few.is_empty() {
                tell(lang.few_fit(lang.list(&survey.few)));
            } else if !telling.is_empty() {
                tell(lang.certain(lang.facts(&telling)));
            }
        }
        Ok(())
    }

    /// `find` gives the hints of the mode.
    pub(super) fn hint(&mut self, find: fn(&App) -> Option<&Hints>) -> io::Result<()> {
        self.press(Key::Char('h'));
        let (Context { config, lang }, Some(hints)) = (self.context(), find(self.app)) else {
            return Ok(());
        };
        let Some(text) = hints.describe(lang, config.notation) else {
            return Ok(());
        };
        if hints.tip != Some(Tip::Warning) {
            self.console.print(text)
        } else if self.console.is_person {
            tell(text);
            Ok(())
        } else {
            self.hint(find)
        }
    }

    /// With no notes to see, a step counts as noted once the player goes on.
    fn guess(&mut self, line: String) -> bool {
        self.app.play.note_step();
        self.send(Message::Line(line))
    }

    pub(super) fn review(&mut self) -> io::Result<()> {
        self.press(Key::Char('r'));
        if let Some(Page::Review(page)) = self.app.page() {
            self.console.print(review::text(
                self.app.cx.config,
                self.app.cx.lang,
                &page.review,
            ))?;
            self.press(Key::Esc);
        }
        Ok(())
    }
}
