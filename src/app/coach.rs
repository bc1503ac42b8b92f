//! Questions for the solver, and the answers in hand.
//!
//! The questions follow from the state alone, and an answer is filed under its whole question, so
//! one about another round can never be mistaken for one about this.

use std::time::Duration;

use rand::{SeedableRng, rngs::StdRng};

use crate::{
    game::{Clue, Code, Notes, Rules},
    solver::{
        Budget, Chance, Hint, Level, Position, Puzzle, Reasoner, Review, Skill, Solver, Split,
        Step, Strategy, Survey,
    },
};

/// All that the solver is told of a round. The secret is not part of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Situation {
    pub rules: Rules,
    pub clues: Vec<Clue>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    Survey(Situation),
    /// With the tries left, if there is a limit.
    Hint(Situation, Option<usize>),
    /// The easiest step of reasoning that these notes do not show.
    Step(Situation, Notes),
    /// The puzzle that comes of this seed.
    Puzzle(Rules, Level, u64),
    /// The computer's move in a duel, with the tries left and a seed.
    Rival(Situation, Skill, Option<usize>, u64),
    Split(Situation, Code),
    /// Some more turns of this review.
    Review(Review),
    /// How often perfect play wins under these rules in so many tries.
    Chance(Rules, usize),
    /// How a strategy does in the classic game.
    Spread(Strategy),
}

#[derive(Clone, Debug)]
pub enum Answer {
    Survey(Box<Survey>),
    Hint(Hint),
    Step(Option<Step>),
    Puzzle(Puzzle),
    Guess(Code),
    Split(Split),
    Review(Review),
    Chance(Chance),
    Spread(Vec<usize>),
    /// No secret fits the clues.
    Contradiction,
}

impl Question {
    pub fn review(review: &Review) -> Option<Self> {
        (!review.is_complete()).then(|| Self::Review(review.clone()))
    }

    /// The slow part, which the worker thread runs. `None` if `budget` was cancelled.
    pub fn answer(&self, budget: &Budget) -> Option<Answer> {
        let about = |situation: &Situation, answer: &dyn Fn(Position) -> Answer| {
            Position::new(situation.rules, &situation.clues).map_or(Answer::Contradiction, answer)
        };
        let answer = match self {
            Self::Survey(situation) => {
                Answer::Survey(Box::new(Survey::new(situation.rules, &situation.clues)))
            }
            Self::Hint(situation, tries) => about(situation, &|position| {
                Answer::Hint(Hint::new(&position, *tries, budget))
            }),
            Self::Step(situation, notes) => about(situation, &|position| {
                Answer::Step(Reasoner::hint(&position, &situation.clues, *notes))
            }),
            &Self::Puzzle(rules, level, seed) => {
                Answer::Puzzle(Puzzle::new(rules, level, &mut StdRng::seed_from_u64(seed)))
            }
            &Self::Rival(Situation { rules, ref clues }, skill, tries, seed) => {
                Answer::Guess(skill.guess(
                    rules,
                    clues,
                    tries,
                    &mut StdRng::seed_from_u64(seed),
                    budget,
                )?)
            }
            Self::Split(situation, guess) => {
                about(situation, &|position| Answer::Split(position.split(*guess)))
            }
            Self::Review(review) => {
                let mut review = review.clone();
                review.advance(budget, Duration::from_millis(50));
                Answer::Review(review)
            }
            &Self::Chance(rules, tries) => Answer::Chance(Solver::new().within(
                &Position::start(rules),
                tries,
                &budget.for_a_limit(rules),
            )),
            Self::Spread(strategy) => Answer::Spread(
                Solver::new()
                    .plan(&Position::start(Rules::CLASSIC), *strategy, budget)?
                    .spread(),
            ),
        };
        (!budget.is_cancelled()).then_some(answer)
    }
}

#[derive(Default)]
pub struct Answers(Vec<(Question, Answer)>);

impl Answers {
    pub fn get(&self, question: &Question) -> Option<&Answer> {
        self.0
            .iter()
            .find(|(asked, _)| asked == question)
            .map(|(_, answer)| answer)
    }

    /// Files an answer that is still `wanted`, and then forgets all that are not.
    pub fn file(&mut self, question: Question, answer: Answer, wanted: &[Question]) {
        if wanted.contains(&question) {
            self.0.retain(|(asked, _)| wanted.contains(asked));
            self.0.push((question, answer));
        }
    }

    pub fn survey(&self, situation: Situation) -> Option<&Survey> {
        if let Answer::Survey(survey) = self.get(&Question::Survey(situation))? {
            Some(survey)
        } else {
            None
        }
    }

    pub fn hint(&self, situation: Situation, tries: Option<usize>) -> Option<&Hint> {
        if let Answer::Hint(hint) = self.get(&Question::Hint(situation, tries))? {
            Some(hint)
        } else {
            None
        }
    }

    pub fn split(&self, situation: Situation, guess: Code) -> Option<&Split> {
        if let Answer::Split(split) = self.get(&Question::Split(situation, guess))? {
            Some(split)
        } else {
            None
        }
    }

    /// How many secrets perfect play wins, if that has been proven.
    pub fn wins(&self, rules: Rules, tries: usize) -> Option<usize> {
        let Answer::Chance(chance) = self.get(&Question::Chance(rules, tries))? else {
            return None;
        };
        chance.exact.then_some(chance.wins)
    }

    pub fn spread(&self, strategy: Strategy) -> Option<&[usize]> {
        if let Answer::Spread(spread) = self.get(&Question::Spread(strategy))? {
            Some(spread)
        } else {
            None
        }
    }

    /// Takes `review` further, if its next turns have been worked out.
    pub fn advance(&self, review: &mut Review) {
        if let Some(Answer::Review(further)) =
            Question::review(review).and_then(|question| self.get(&question))
        {
            review.clone_from(further);
        }
    }

    /// How many secrets were left after each of `clues`, as far as that is known. The previous survey
    /// still knows the earlier rows, so their counts do not blink while the next is on its way.
    pub fn counts(&self, rules: Rules, clues: &[Clue]) -> &[usize] {
        let known = self.0.iter().filter_map(|found| match found {
            (Question::Survey(asked), Answer::Survey(survey)) if asked.rules == rules => Some(
                &survey.counts[1..=asked
                    .clues
                    .iter()
                    .zip(clues)
                    .take_while(|(asked, clue)| asked == clue)
                    .count()],
            ),
            _ => None,
        });
        known.max_by_key(|counts| counts.len()).unwrap_or_default()
    }
}
