//! The player guesses, a line at a time.

use std::{
    io,
    thread::{self, JoinHandle},
};

use super::input::{Input, word};
use crate::{
    cli::{Context, print, review, tell},
    config::Coach,
    game::{Clue, Example, GuessError, Rules},
    record::{Help, Record},
    solver::{Budget, Hint, Position, Review, Survey, Verdict},
    store::Store,
};

struct LineGame {
    context: Context,
    input: Input,
    store: Store,
    record: Record,
    /// Whether this guess has had its deduction, so that the next hint is the guess itself.
    hinted: bool,
}

pub fn play(context: Context, record: Record, store: Store) -> io::Result<()> {
    let mut game = LineGame { context, input: Input::new(context.say), store, record, hinted: false };
    while game.play_round()? && game.after_round()? {
        game.deal();
    }
    if game.input.is_person && game.record.is_over() {
        print(context.say.share(&game.record, context.config.ascii))?;
    }
    Ok(())
}

impl LineGame {
    /// False if the player left before the end.
    fn play_round(&mut self) -> io::Result<bool> {
        let Context { config, say } = self.context;
        self.introduce()?;
        while !self.record.is_over() {
            let round = &self.record.round;
            let Some(line) = self.input.ask(&say.guess_number(round.clues().len() + 1, round.limit()))? else {
                return Ok(false);
            };
            match word(&line).as_str() {
                "q" | "quit" | "exit" => return Ok(false),
                "?" | "help" => {
                    let Example { secret, clue } = Example::new();
                    tell(say.rules_example(secret, clue.guess, config.notation.show(say, clue.score)));
                    tell(say.line_commands());
                }
                "h" | "hint" => self.hint()?,
                "r" | "review" => tell(say.review_later()),
                "g" | "give up" => {
                    if self.input.confirm(say.ask_give_up())? {
                        self.give_up();
                    }
                }
                "f" if self.record.is_outdated(config.rules, config.limit) && !round.clues().is_empty() => {
                    self.give_up();
                    self.deal();
                    self.introduce()?;
                }
                _ => self.guess(&line)?,
            }
        }
        print(say.ending(&self.record.round).unwrap_or_default())?;

        Ok(true)
    }

    /// True for another round. The mistakes are worked out while the player reads.
    fn after_round(&mut self) -> io::Result<bool> {
        let round = self.record.round.clone();
        let is_quick = round.rules() == Rules::CLASSIC;
        let review = (self.input.is_person && self.record.shows_skill())
            .then(|| thread::spawn(move || Review::complete(&round)));
        let wants_another = self.wants_another();
        if let Some(Ok(review)) = review.filter(|review| is_quick || review.is_finished()).map(JoinHandle::join) {
            self.store.save_mistakes(self.record.key, review.mistakes());
        }
        wants_another
    }

    fn wants_another(&mut self) -> io::Result<bool> {
        while self.input.may_have_more() {
            match word(&self.input.ask_once(self.context.say.line_after_round())?.unwrap_or_default()).as_str() {
                "r" | "review" => review::show(self.context, &self.record.round)?,
                "n" | "next" => return Ok(true),
                _ => break,
            }
        }
        Ok(false)
    }

    fn introduce(&mut self) -> io::Result<()> {
        let (Context { config, say }, round) = (self.context, &self.record.round);
        let [bull, cow] = config.notation.names(say);
        tell(say.rules_goal(say.rules_and_limit(round.rules(), round.limit())));
        tell(say.line_legend(bull, say.bull_meaning(), cow, say.cow_meaning()));
        tell(say.line_commands());
        say.greeting(&self.record, config.rules, config.limit).iter().for_each(tell);
        round.clues().iter().try_for_each(|&clue| print(self.row(clue)))?;
        self.tell_troubles();
        Ok(())
    }

    fn guess(&mut self, line: &str) -> io::Result<()> {
        let (Context { config, say }, rules) = (self.context, self.record.round.rules());
        let scored = rules
            .parse(line)
            .map_err(GuessError::from)
            .and_then(|guess| Ok(Clue { guess, score: self.record.round.guess(guess)? }));
        let Ok(clue) = scored.inspect_err(|&error| tell(say.refusal(rules, error))) else { return Ok(()) };
        if config.coach == Coach::Full {
            self.record.helped(Help::Assisted);
        }
        self.hinted = false;
        self.save();
        let clues = self.record.round.clues();
        if config.coach == Coach::Off || self.record.is_over() {
            return print(self.row(clue));
        }
        let survey = Survey::new(rules, clues);
        print(format!("{}  {}", self.row(clue), say.secrets_fit(survey.left())))?;
        if config.coach == Coach::Full {
            let ruled_out = Verdict::against(clue.guess, &clues[..clues.len() - 1]).next();
            ruled_out
                .into_iter()
                .for_each(|verdict| tell(say.cannot_be_secret(clue.guess, say.ruled_out(config.notation, verdict))));
            tell(if survey.few.is_empty() {
                say.deduction(survey.deduction)
            } else {
                say.few_fit(say.list(&survey.few))
            });
        }
        Ok(())
    }

    fn hint(&mut self) -> io::Result<()> {
        let (say, round) = (self.context.say, &self.record.round);
        let text = match Position::new(round.rules(), round.clues()) {
            Ok(position) if self.hinted => say.hint(&Hint::new(&position, round.tries_left(), &Budget::unlimited())),
            _ => say.sentences([&say.deduction(Survey::new(round.rules(), round.clues()).deduction), say.hint_again()]),
        };
        self.hinted = true;
        self.record.helped(Help::Assisted);
        if !self.record.round.clues().is_empty() {
            self.save();
        }
        print(text)
    }

    fn give_up(&mut self) {
        self.record.round.give_up();
        self.save();
    }

    fn deal(&mut self) {
        let config = self.context.config;
        (self.record, self.hinted) = (Record::deal(config.rules, config.limit, None, &mut rand::rng()), false);
    }

    fn row(&self, clue: Clue) -> String {
        format!("{} {}", clue.guess, self.context.config.notation.show(self.context.say, clue.score))
    }

    fn save(&mut self) {
        self.store.save(&self.record);
        self.tell_troubles();
    }

    fn tell_troubles(&mut self) {
        self.store.news().iter().for_each(|trouble| tell(trouble.describe(self.context.say)));
    }
}
