//! Questions for the solver, and the answers in hand.
//!
//! The questions follow from the state alone, and an answer is filed under its whole question, so
//! one about another round can never be mistaken for one about this.

use std::time::Duration;

use rand::{SeedableRng, rngs::StdRng};

use crate::{
    game::{Clue, Code, Notes, Rules},
    solver::{
        BestGuess, Budget, Chance, Effort, Lead, Position, Puzzle, PuzzleId, PuzzleSearch,
        Reasoner, Review, Skill, Solver, Split, Strategy, Survey,
    },
};

/// A review is worked out in pieces of this length, so that its first rows show early.
const REVIEW_PIECE: Duration = Duration::from_millis(50);

/// A puzzle is looked for in pieces of this length, so that its progress shows.
const PUZZLE_PIECE: Duration = Duration::from_millis(100);

/// All that the solver is told of a round. The secret is not part of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Situation {
    pub rules: Rules,
    pub clues: Vec<Clue>,
}

impl Situation {
    pub fn new(rules: Rules, clues: &[Clue]) -> Self {
        Self {
            rules,
            clues: clues.to_vec(),
        }
    }

    /// Returns the answer about this situation's position, unless its clues contradict each other.
    fn answer(&self, about: impl FnOnce(Position) -> Answer) -> Answer {
        match Position::new(self.rules, &self.clues) {
            Ok(position) => about(position),
            Err(_) => Answer::Contradiction,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    /// Which secrets are left, and what is certain of them?
    Survey(Situation),
    /// What is the best guess, with so many tries left if there is a limit?
    BestGuess(Situation, Option<usize>),
    /// What are the next steps of reasoning for a player with these notes?
    Steps(Situation, Notes, Effort),
    /// How does the search for this puzzle go on?
    Puzzle(PuzzleSearch),
    /// What does the computer play in a duel?
    Rival {
        situation: Situation,
        skill: Skill,
        tries: Option<usize>,
        seed: u64,
    },
    /// How would this guess split the secrets?
    Split(Situation, Code),
    /// What are the next turns of this review?
    Review(Review),
    /// How often does perfect play win under these rules in so many tries?
    Chance(Rules, usize),
    /// How many guesses does this strategy take for each classic secret?
    Spread(Strategy),
}

#[derive(Clone, Debug)]
pub enum Answer {
    Survey(Box<Survey>),
    BestGuess(BestGuess),
    Steps(Lead),
    Puzzle(PuzzleId, Puzzle),
    /// The puzzle is not found yet, and its search has got this far.
    Searching(PuzzleSearch),
    Guess(Code),
    Split(Split),
    Review(Review),
    Chance(Chance),
    Spread(Vec<usize>),
    /// No secret fits the clues.
    Contradiction,
}

impl Question {
    /// Returns the question that takes `review` further, unless it is complete.
    pub fn continuing(review: &Review) -> Option<Self> {
        if review.is_complete() {
            return None;
        }
        Some(Self::Review(review.clone()))
    }

    /// Works the answer out, unless `budget` is cancelled first. This is the slow part, which the
    /// solver's thread runs.
    pub fn answer(&self, budget: &Budget) -> Option<Answer> {
        let answer = match self {
            Self::Survey(situation) => {
                Answer::Survey(Box::new(Survey::new(situation.rules, &situation.clues)))
            }
            Self::BestGuess(situation, tries) => situation
                .answer(|position| Answer::BestGuess(BestGuess::new(&position, *tries, budget))),
            Self::Steps(situation, notes, effort) => situation.answer(|position| {
                Answer::Steps(Reasoner::new(&position, &situation.clues).hint(*notes, *effort))
            }),
            Self::Puzzle(search) => {
                let mut search = search.clone();
                match search.advance(budget.allow(PUZZLE_PIECE)) {
                    Some((id, puzzle)) => Answer::Puzzle(id, puzzle),
                    None => Answer::Searching(search),
                }
            }
            Self::Rival {
                situation,
                skill,
                tries,
                seed,
            } => {
                let mut rng = StdRng::seed_from_u64(*seed);
                let guess =
                    skill.guess(situation.rules, &situation.clues, *tries, &mut rng, budget)?;
                Answer::Guess(guess)
            }
            Self::Split(situation, guess) => {
                situation.answer(|position| Answer::Split(position.split(*guess)))
            }
            Self::Review(review) => {
                let mut review = review.clone();
                review.advance(budget, budget.allow(REVIEW_PIECE));
                Answer::Review(review)
            }
            Self::Chance(rules, tries) => {
                let start = Position::start(*rules);
                let budget = budget.for_a_limit(*rules);
                Answer::Chance(Solver::new().within(&start, *tries, &budget))
            }
            Self::Spread(strategy) => {
                let start = Position::start(Rules::CLASSIC);
                let plan = Solver::new().plan(&start, *strategy, budget)?;
                Answer::Spread(plan.spread())
            }
        };
        if budget.is_cancelled() {
            None
        } else {
            Some(answer)
        }
    }
}

/// The answers to the questions that are still being asked.
#[derive(Default)]
pub struct Answers(Vec<(Question, Answer)>);

impl Answers {
    pub fn get(&self, question: &Question) -> Option<&Answer> {
        let (_, answer) = self.0.iter().find(|(asked, _)| asked == question)?;
        Some(answer)
    }

    /// Files an answer that is still `wanted`, and then forgets all that are not.
    pub fn file(&mut self, question: Question, answer: Answer, wanted: &[Question]) {
        if wanted.contains(&question) {
            self.0.retain(|(asked, _)| wanted.contains(asked));
            self.0.push((question, answer));
        }
    }

    pub fn survey(&self, situation: Situation) -> Option<&Survey> {
        match self.get(&Question::Survey(situation))? {
            Answer::Survey(survey) => Some(survey),
            _ => None,
        }
    }

    pub fn best_guess(&self, situation: Situation, tries: Option<usize>) -> Option<&BestGuess> {
        match self.get(&Question::BestGuess(situation, tries))? {
            Answer::BestGuess(hint) => Some(hint),
            _ => None,
        }
    }

    pub fn split(&self, situation: Situation, guess: Code) -> Option<&Split> {
        match self.get(&Question::Split(situation, guess))? {
            Answer::Split(split) => Some(split),
            _ => None,
        }
    }

    /// Returns how many secrets perfect play wins, if that has been proven.
    pub fn wins(&self, rules: Rules, tries: usize) -> Option<usize> {
        match self.get(&Question::Chance(rules, tries))? {
            Answer::Chance(chance) if chance.exact => Some(chance.wins),
            _ => None,
        }
    }

    pub fn spread(&self, strategy: Strategy) -> Option<&[usize]> {
        match self.get(&Question::Spread(strategy))? {
            Answer::Spread(spread) => Some(spread),
            _ => None,
        }
    }

    /// Takes `review` further, if its next turns have been worked out.
    pub fn advance(&self, review: &mut Review) {
        if let Some(question) = Question::continuing(review)
            && let Some(Answer::Review(further)) = self.get(&question)
        {
            review.clone_from(further);
        }
    }

    /// Returns how many secrets were left after each of `clues`, as far as that is known. The
    /// previous survey still knows the earlier rows, so their counts do not blink while the next is
    /// on its way.
    pub fn counts(&self, rules: Rules, clues: &[Clue]) -> &[usize] {
        let mut longest: &[usize] = &[];
        for (question, answer) in &self.0 {
            if let Question::Survey(asked) = question
                && let Answer::Survey(survey) = answer
                && asked.rules == rules
            {
                let pairs = asked.clues.iter().zip(clues);
                let shared_rows = pairs.take_while(|(asked, clue)| asked == clue).count();
                if shared_rows > longest.len() {
                    // The first count is that of all secrets, before any row.
                    longest = &survey.counts[1..=shared_rows];
                }
            }
        }
        longest
    }
}
