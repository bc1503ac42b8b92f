//! The guided lesson: its slides, and the two games that the class plays in it. It is always under
//! the classic rules, and nothing of it is saved.

mod controls;
mod deck;

use crate::{
    app::{
        input::{Direction, Motion, Scroll, Words},
        modes::logic::{ModeLogic, Progress},
        pages::{Action, ActionResult, Confirm, Menu, MenuItem},
        play::{AidedCommand, AidedGuesser, Board, Cracker, CrackerCommand, Purpose},
        session::{Answer, Answers, Finished, Question, Session, Situation},
        start::{Part, Slide, Start},
    },
    game::{Clue, Code, Example, Limit, Rules},
    record::{GameRef, Record},
    solver::{BestGuess, Puzzle, Strategy},
    text::Language,
};

pub struct LessonMode {
    pub slide: Slide,
    /// How far the slide's words are scrolled, in a window too small for them.
    pub scroll: Scroll,
    pub quiz: Vec<Example>,
    pub puzzle: Puzzle,
    /// The computer's round against the example's secret, as far as it has been worked out.
    pub clues: Vec<Clue>,
    /// The reason for each of those guesses.
    pub reasons: Vec<BestGuess>,
    pub class_round: AidedGuesser,
    pub cracker: Cracker,
}

#[derive(Clone, Debug, PartialEq)]
pub enum LessonCommand {
    Step(Direction),
    FirstSlide,
    LastSlide,
    Scroll(Motion),
    AnotherQuestion,
    OpenParts,
    OpenClassMenu,
    Choose(MenuItem),
    AskForSecret,
    /// Gives the class a new round, against this secret or a random one.
    Deal(Option<Code>),
    Review,
    Retry(Box<Record>),
    CrackAnother,
    ClassRound(AidedCommand),
    Cracker(CrackerCommand),
}

impl LessonMode {
    pub const STRATEGIES: [Strategy; 3] =
        [Strategy::Consistent, Strategy::Minimax, Strategy::Optimal];

    /// The guess limits at which they are compared. With fewer tries, luck counts for more than a
    /// good question does, and with the last, perfect play always wins.
    pub const LIMITS: [usize; 3] = [5, 6, 7];

    /// The row of the computer's round whose scores are charted. The part before has dealt with the first.
    pub const CHARTED_ROW: usize = 1;

    pub fn new(part: Part, session: &mut Session) -> Self {
        let rows = Example::puzzle();
        let clues = rows.iter().map(|row| row.clue).collect();
        let mut lesson = Self {
            slide: Slide::Title,
            scroll: Scroll::TOP,
            quiz: Example::quiz().into(),
            puzzle: Puzzle::of(Rules::CLASSIC, rows[0].secret, clues),
            clues: Vec::new(),
            reasons: Vec::new(),
            class_round: AidedGuesser::for_class(Rules::CLASSIC, None, session),
            cracker: Cracker::new(Rules::CLASSIC, Purpose::Lesson),
        };
        lesson.go_to_part(part);
        lesson
    }

    /// Returns the rows of the computer's round that this slide shows.
    pub fn clues_shown(&self) -> &[Clue] {
        let rows = match self.slide {
            Slide::Cutting { answered: true } => 1,
            Slide::Solving { answered } => Self::CHARTED_ROW + usize::from(answered),
            Slide::Solved => self.clues.len(),
            _ => 0,
        };
        &self.clues[..rows.min(self.clues.len())]
    }

    pub fn situation(&self) -> Situation {
        Situation::new(Rules::CLASSIC, self.clues_shown())
    }

    pub fn run(
        &mut self,
        command: LessonCommand,
        session: &mut Session,
    ) -> ActionResult<LessonCommand> {
        match command {
            LessonCommand::Step(direction) => self.step(direction),
            LessonCommand::FirstSlide => self.go_to(Slide::Title),
            LessonCommand::LastSlide => self.go_to(Slide::End),
            LessonCommand::Scroll(motion) => self.scroll.apply(motion, session.viewport.page),
            LessonCommand::AnotherQuestion => {
                if let Slide::Quiz { number, .. } = self.slide {
                    self.quiz
                        .insert(number + 1, Example::random(&mut session.rng));
                    self.go_to(Slide::Quiz {
                        number: number + 1,
                        answered: false,
                    });
                }
            }
            LessonCommand::OpenParts => {
                return Ok(Action::menu(self.parts_menu(), LessonCommand::Choose));
            }
            LessonCommand::OpenClassMenu => {
                let items = vec![MenuItem::Play(Start::OWN_ROUND), MenuItem::SetSecret];
                let menu = Menu::new(Language::part_class_plays, items);
                return Ok(Action::menu(menu, LessonCommand::Choose));
            }
            LessonCommand::Choose(MenuItem::Play(Start::Lesson(part))) => self.go_to_part(part),
            LessonCommand::Choose(item) => {
                let command = match item {
                    MenuItem::SetSecret => LessonCommand::AskForSecret,
                    _ => LessonCommand::Deal(None),
                };
                if self.class_round.guesser.is_under_way() {
                    return Ok(Action::confirm(
                        Confirm::new(Language::ask_abandon),
                        command,
                    ));
                }
                return self.run(command, session);
            }
            LessonCommand::AskForSecret => {
                return Ok(Action::ask_secret(Rules::CLASSIC, |secret| {
                    LessonCommand::Deal(Some(secret))
                }));
            }
            LessonCommand::Deal(secret) => {
                if secret.is_some() {
                    session.notices.say(Language::secret_set);
                }
                self.class_round = AidedGuesser::for_class(Rules::CLASSIC, secret, session);
            }
            LessonCommand::Review => {
                if let Some(page) = self.class_round.review_page() {
                    return Ok(Action::review(page, LessonCommand::Retry));
                }
            }
            LessonCommand::Retry(record) => {
                self.class_round = AidedGuesser::new(*record, Purpose::Lesson)
            }
            LessonCommand::CrackAnother => {
                self.cracker = Cracker::new(Rules::CLASSIC, Purpose::Lesson)
            }
            LessonCommand::ClassRound(command) => {
                let action = self.class_round.run(command, session)?;
                return Ok(action.map(LessonCommand::ClassRound));
            }
            LessonCommand::Cracker(command) => {
                let action = self.cracker.run(command, session)?;
                return Ok(action.map(LessonCommand::Cracker));
            }
        }
        Ok(Action::None)
    }

    /// Returns the question for the next guess of the computer's round, until that is won.
    fn next_move(&self) -> Option<Question> {
        if self
            .clues
            .last()
            .is_some_and(|clue| clue.score.wins(Rules::CLASSIC))
        {
            return None;
        }
        Some(Question::BestGuess(
            Situation::new(Rules::CLASSIC, &self.clues),
            None,
        ))
    }
}

impl ModeLogic for LessonMode {
    fn game(&self) -> GameRef {
        GameRef::Lesson
    }

    fn progress(&self) -> Progress {
        let has_a_game_on = self.class_round.guesser.is_under_way() || self.cracker.is_under_way();
        match self.slide {
            Slide::Title | Slide::End if !has_a_game_on => Progress::NoMoves,
            _ => Progress::Unsaved,
        }
    }

    fn board(&self) -> Option<Board<'_>> {
        match self.slide {
            Slide::ClassPlays => Some(self.class_round.board()),
            Slide::ComputerCracks => Some(self.cracker.board()),
            _ => None,
        }
    }

    fn result(&self) -> Option<Finished> {
        match self.slide {
            Slide::ClassPlays => self.class_round.result(),
            _ => None,
        }
    }

    /// Those of all the slides are asked from the first on, so that no later one waits.
    fn questions(&self, session: &Session) -> Vec<Question> {
        let mut questions = match self.slide {
            Slide::ClassPlays => self.class_round.questions(session),
            Slide::ComputerCracks => self.cracker.questions(session),
            _ => vec![Question::Survey(self.situation())],
        };
        if let Some(question) = self.next_move() {
            questions.push(question);
        }
        for limit in Self::LIMITS {
            questions.push(Question::Chance(Rules::CLASSIC, limit));
        }
        for strategy in Self::STRATEGIES {
            questions.push(Question::Spread(strategy));
        }
        questions
    }

    fn update(&mut self, answers: &Answers, session: &mut Session) {
        while let Some(question) = self.next_move()
            && let Some(Answer::BestGuess(hint)) = answers.get(&question)
        {
            self.clues.push(Clue::of(Example::new().secret, hint.guess));
            self.reasons.push(hint.clone());
        }
        match self.slide {
            Slide::ClassPlays => self.class_round.update(answers, session),
            Slide::ComputerCracks => self.cracker.update(answers),
            _ => {}
        }
    }

    fn rules(&self) -> Rules {
        Rules::CLASSIC
    }

    fn limit(&self) -> Option<Limit> {
        Some(Limit::CLASSIC)
    }

    fn has_fixed_rules(&self) -> bool {
        true
    }

    fn start_afresh(&mut self, session: &mut Session) {
        *self = Self::new(Part::Title, session);
    }

    fn quit_question(&self) -> Words {
        Language::ask_quit
    }

    /// Nothing of it is saved.
    fn close(&self, _: &mut Session) {}

    fn needs_projector(&self) -> bool {
        true
    }
}
