//! The guided lesson: its slides, and the two games that the class plays in it. It is always under
//! the classic rules, and nothing of it is saved.

use std::ops::RangeInclusive;

use super::logic::{ModeLogic, Progress};
use crate::{
    app::{
        games::{Part, Slide, Start},
        input::{Direction, Key, Keymap, Motion, Scroll, Shortcut, Spot, Text, Words, keys},
        pages::{Action, ActionResult, Confirm, Menu, MenuItem},
        play::{AidedCommand, AidedGuesser, Board, Cracker, CrackerCommand, Panel, Purpose},
        session::{Answer, Answers, Finished, Question, Session, Situation},
    },
    game::{Clue, Code, Example, Limit, Rules},
    record::{GameRef, Help, Record},
    solver::{Hint, Puzzle, Strategy},
    text::Language,
};

/// The guess limits at which the strategies can be compared. With fewer tries, luck counts for more
/// than a good question does.
const LIMITS: RangeInclusive<usize> = 5..=9;

const SPACE: Shortcut = keys::NEXT.on(&[Key::Char(' ')]);

pub struct LessonMode {
    pub slide: Slide,
    /// How far the slide's words are scrolled, in a window too small for them.
    pub scroll: Scroll,
    pub quiz: Vec<Example>,
    pub puzzle: Puzzle,
    /// The computer's round against the example's secret, as far as it has been worked out.
    pub clues: Vec<Clue>,
    /// The reason for each of those guesses.
    pub reasons: Vec<Hint>,
    /// The guess limit at which the strategies are compared.
    pub limit: usize,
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
    RaiseLimit,
    LowerLimit,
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
            limit: *LIMITS.start(),
            class_round: class_round(None, session),
            cracker: Cracker::new(Rules::CLASSIC, Purpose::Lesson),
        };
        lesson.go_to_part(part);
        lesson
    }

    /// Returns all the slides, in order.
    pub fn slides(&self) -> Vec<Slide> {
        let mut slides = vec![Slide::Title];
        for scored_digits in 0..=Rules::CLASSIC.length() {
            slides.push(Slide::Rules(scored_digits));
        }
        for number in 0..self.quiz.len() {
            slides.push(Slide::Quiz {
                number,
                answered: false,
            });
            slides.push(Slide::Quiz {
                number,
                answered: true,
            });
        }
        slides.push(Slide::Puzzle);
        for (step, reasoning) in self.puzzle.steps.iter().enumerate() {
            // The class is asked about each step that reads a row.
            if !reasoning.rows().is_empty() {
                slides.push(Slide::Deducing {
                    step,
                    answered: false,
                });
            }
            slides.push(Slide::Deducing {
                step,
                answered: true,
            });
        }
        slides.extend([
            Slide::Deduced,
            Slide::Counting { answered: false },
            Slide::Counting { answered: true },
            Slide::Cutting { answered: false },
            Slide::Cutting { answered: true },
        ]);
        for row in 0..self.clues.len().max(1) {
            slides.push(Slide::Solving {
                row,
                answered: false,
            });
            slides.push(Slide::Solving {
                row,
                answered: true,
            });
        }
        slides.extend([
            Slide::Strategies { answered: false },
            Slide::Strategies { answered: true },
            Slide::ClassPlays,
            Slide::ComputerCracks,
            Slide::End,
        ]);
        slides
    }

    /// Returns the rows of the computer's round that this slide shows.
    pub fn clues_shown(&self) -> &[Clue] {
        let rows = match self.slide {
            Slide::Cutting { answered: true } => 1,
            Slide::Solving { row, answered } => row + usize::from(answered),
            _ => 0,
        };
        &self.clues[..rows.min(self.clues.len())]
    }

    pub fn situation(&self) -> Situation {
        Situation::new(Rules::CLASSIC, self.clues_shown())
    }

    pub fn keymap(&self, session: &Session) -> Keymap<LessonCommand> {
        match self.slide {
            Slide::ClassPlays => self.class_round_keymap(session),
            Slide::ComputerCracks => self.cracker_keymap(session),
            _ => self.slide_keymap(),
        }
    }

    fn slide_keymap(&self) -> Keymap<LessonCommand> {
        let mut keymap = Keymap::new();
        match self.slide {
            Slide::Strategies { .. } => {
                let limit = keys::CHOOSE.named(Language::key_limit);
                keymap.bind(limit.on(&[Key::Down]).unlisted(), LessonCommand::LowerLimit);
                keymap.bind(limit, LessonCommand::RaiseLimit);
            }
            Slide::Quiz { answered: true, .. } => {
                let another = keys::CHOOSE.on(&[Key::Down]).named(Language::key_another);
                keymap.bind(another, LessonCommand::AnotherQuestion);
            }
            _ => {}
        }
        if self.slide != Slide::End {
            keymap.bind(keys::NEXT, LessonCommand::Step(Direction::Forward));
        }
        if self.slide != Slide::Title {
            keymap.bind(keys::PREVIOUS, LessonCommand::Step(Direction::Backward));
        }
        keymap.bind(keys::PARTS, LessonCommand::OpenParts);
        keymap.bind(
            keys::NEXT.on(&[Key::Home]).unlisted(),
            LessonCommand::FirstSlide,
        );
        keymap.bind(
            keys::NEXT.on(&[Key::End]).unlisted(),
            LessonCommand::LastSlide,
        );
        keymap.bind_each(keys::SCROLL, LessonCommand::Scroll);
        keymap
    }

    fn class_round_keymap(&self, session: &Session) -> Keymap<LessonCommand> {
        let round = &self.class_round;
        let mut keymap = Keymap::new();
        if round.guesser.is_under_way() {
            keymap.refuse(SPACE, Language::finish_round_first);
        } else if round.guesser.is_at_rest() {
            // While a step of reasoning is on show, Space notes it.
            let space_is_free = round.advice.step().is_none();
            bind_paging(&mut keymap, round.panels.open, space_is_free);
        }
        if round.review.is_some() {
            keymap.bind(keys::REVIEW, LessonCommand::Review);
        }
        keymap.include(round.keymap(session), LessonCommand::ClassRound);
        keymap.bind(
            keys::MENU.help(Language::help_class_round),
            LessonCommand::OpenClassMenu,
        );
        keymap.bind(keys::PARTS.help_only(), LessonCommand::OpenParts);
        keymap
    }

    fn cracker_keymap(&self, session: &Session) -> Keymap<LessonCommand> {
        let mut keymap = Keymap::new();
        if self.cracker.is_under_way() {
            keymap.refuse(SPACE, Language::finish_round_first);
        } else if self.cracker.is_at_rest() {
            let space_is_free = self.cracker.advice.step().is_none();
            bind_paging(&mut keymap, self.cracker.panels.open, space_is_free);
        }
        keymap.include(self.cracker.keymap(session), LessonCommand::Cracker);
        if self.cracker.is_found() {
            keymap.bind(
                keys::MENU.help(Language::help_class_round),
                LessonCommand::CrackAnother,
            );
        }
        keymap.bind(keys::PARTS.help_only(), LessonCommand::OpenParts);
        keymap
    }

    pub fn click(&self, spot: Spot) -> Option<LessonCommand> {
        match self.slide {
            Slide::ClassPlays => Some(LessonCommand::ClassRound(AidedGuesser::click(spot)?)),
            Slide::ComputerCracks => Some(LessonCommand::Cracker(Cracker::click(spot)?)),
            _ => None,
        }
    }

    pub fn take_text(&self, text: Text) -> Option<LessonCommand> {
        match self.slide {
            Slide::ClassPlays => Some(LessonCommand::ClassRound(AidedGuesser::take_text(text))),
            Slide::ComputerCracks => Some(LessonCommand::Cracker(Cracker::take_text(text))),
            _ => None,
        }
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
            LessonCommand::RaiseLimit => self.limit = (self.limit + 1).min(*LIMITS.end()),
            LessonCommand::LowerLimit => self.limit = (self.limit - 1).max(*LIMITS.start()),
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
                self.class_round = class_round(secret, session);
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

    fn parts_menu(&self) -> Menu {
        let items = Part::NUMBERED
            .iter()
            .map(|&part| MenuItem::Play(Start::Lesson(part)))
            .collect();
        let mut menu = Menu::new(Language::kind_lesson, items);
        menu.selected = self.slide.part().number().saturating_sub(1);
        menu
    }

    fn step(&mut self, direction: Direction) {
        let slides = self.slides();
        let here = slides
            .iter()
            .position(|&slide| slide == self.slide)
            .unwrap_or(0);
        let there = match direction {
            Direction::Backward => here.saturating_sub(1),
            Direction::Forward => (here + 1).min(slides.len() - 1),
        };
        self.go_to(slides[there]);
    }

    fn go_to_part(&mut self, part: Part) {
        if let Some(slide) = self.slides().into_iter().find(|slide| slide.part() == part) {
            self.go_to(slide);
        }
    }

    fn go_to(&mut self, slide: Slide) {
        self.slide = slide;
        self.scroll = Scroll::TOP;
        self.class_round.panels.open = None;
        self.cracker.panels.open = None;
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
        Some(Question::Hint(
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
        questions.push(Question::Chance(Rules::CLASSIC, self.limit));
        for strategy in Self::STRATEGIES {
            questions.push(Question::Spread(strategy));
        }
        questions
    }

    fn update(&mut self, answers: &Answers, session: &mut Session) {
        while let Some(question) = self.next_move()
            && let Some(Answer::Hint(hint)) = answers.get(&question)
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

/// Binds the keys that leave a game's slide, before its round or after it.
/// A clicker goes through the panels first, and then on.
fn bind_paging(keymap: &mut Keymap<LessonCommand>, panel: Option<Panel>, space_is_free: bool) {
    let forward = LessonCommand::Step(Direction::Forward);
    let backward = LessonCommand::Step(Direction::Backward);
    if space_is_free {
        keymap.bind(SPACE, forward.clone());
    }
    keymap.bind(keys::NEXT.on(&[Key::Right]).unlisted(), forward.clone());
    keymap.bind(
        keys::PREVIOUS.on(&[Key::Left]).help_only(),
        backward.clone(),
    );
    match panel {
        Some(Panel::Grid) => keymap.bind(keys::NEXT.on(&[Key::PageDown]).unlisted(), forward),
        None => keymap.bind(keys::PREVIOUS.on(&[Key::PageUp]).unlisted(), backward),
        Some(Panel::Secrets | Panel::Replies) => {}
    }
}

fn class_round(secret: Option<Code>, session: &mut Session) -> AidedGuesser {
    let mut record = Record::deal(Rules::CLASSIC, Limit::CLASSIC, secret, &mut session.rng);
    record.help = Help::Practice;
    AidedGuesser::new(record, Purpose::Lesson)
}
