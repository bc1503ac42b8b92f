//! The guided lesson: its slides, and the two games that the class plays in it.

use std::ops::RangeInclusive;

use super::{Crack, Mode, Part, Play, Slide};
use crate::{
    app::{
        Answer, Panel, RoundView, Scroll, Situation,
        layer::*,
        pages::{Kind, Menu, Page, Secret, confirm},
    },
    game::{Clue, Code, Example, Limit, Rules},
    record::{Help, Record},
    solver::{Hint, Puzzle, Step, Strategy},
};

const LIMITS: RangeInclusive<usize> = 1..=9;

pub struct Lesson {
    pub slide: Slide,
    /// Of the slide's words, in a window too small for them.
    pub scroll: Scroll,
    pub quiz: Vec<Example>,
    pub puzzle: Puzzle,
    /// The computer's round against the example's secret, as far as it has been worked out.
    pub clues: Vec<Clue>,
    pub reasons: Vec<Hint>,
    /// The guess limit at which the strategies are compared.
    pub limit: usize,
    /// The class's round. It is never saved.
    pub play: Play,
    pub crack: Crack,
}

impl Layer for Lesson {
    fn keys(&self, cx: &Context) -> Vec<Binding> {
        let Some(game) = self.game() else {
            let choose = match self.slide {
                Slide::Strategies { .. } => Some(keys::CHOOSE.named(Language::key_limit)),
                Slide::Quiz { answered: true, .. } => Some(keys::MORE),
                _ => None,
            };
            let jump = keys::NEXT
                .doing(Command::Jump)
                .on(&[Key::Home, Key::End])
                .hidden();
            let (next, previous) = (
                keys::NEXT.shown_if(self.slide != Slide::End),
                keys::PREVIOUS.shown_if(self.slide != Slide::Title),
            );
            return choose
                .into_iter()
                .chain([
                    next,
                    previous,
                    keys::PARTS,
                    jump,
                    keys::SCROLL,
                    keys::LEAVE,
                    keys::LANGUAGE,
                ])
                .collect();
        };
        let mut bindings = game.keys(cx);
        // Space goes on with the lesson, and the menu has another round.
        bindings.retain(|binding| binding.command != Command::NextRound);
        let (is_at_rest, panel) = match self.slide {
            Slide::ClassPlays => (self.play.is_at_rest(), self.play.board.panel),
            _ => (self.crack.is_at_rest(), self.crack.board.panel),
        };
        let space = keys::NEXT.on(&[Key::Char(' ')]);
        // While something is half typed, no key leaves the slide.
        bindings.insert(
            2,
            if is_at_rest {
                space
            } else {
                space.doing(Command::Ignore).hidden()
            },
        );
        bindings.push(keys::PARTS.hidden());
        // A clicker goes through the panels, and then on.
        let paging = [
            (keys::NEXT.on(&[Key::PageDown]), panel == Some(Panel::Grid)),
            (keys::PREVIOUS.on(&[Key::PageUp]), panel.is_none()),
            (keys::NEXT.on(&[Key::Right]), true),
            (keys::PREVIOUS.on(&[Key::Left]), true),
            (keys::LEAVE, true),
        ];
        paging
            .into_iter()
            .filter(|&(_, works)| works && is_at_rest)
            .map(|(binding, _)| binding.hidden())
            .chain(bindings)
            .collect()
    }

    fn run(&mut self, command: Command, key: Key, cx: &mut Context) -> Response {
        let (slides, here) = (self.slides(), self.slide_number());
        match command {
            Command::Next => self.go_to(slides.get(here + 1)),
            Command::Previous => self.go_to(slides[..here].last()),
            Command::Jump => self.go_to(if key == Key::Home {
                slides.first()
            } else {
                slides.last()
            }),
            Command::Parts => {
                let menu = Menu::of(Language::kind_lesson, Part::NUMBERED.map(Kind::Lesson));
                return open(Page::Menu(Menu {
                    selected: (self.slide.part() as usize).saturating_sub(1),
                    ..menu
                }));
            }
            _ if let Some(game) = self.game_mut() => return game.run(command, key, cx),
            Command::Choose if let Slide::Quiz { number, .. } = self.slide => {
                self.quiz.insert(number + 1, Example::random(&mut cx.rng));
                self.slide = Slide::Quiz {
                    number: number + 1,
                    answered: false,
                };
            }
            Command::Choose => {
                let limit = if key == Key::Up {
                    self.limit + 1
                } else {
                    self.limit - 1
                };
                self.limit = limit.clamp(*LIMITS.start(), *LIMITS.end());
            }
            _ => self.scroll.press(key, cx.viewport.page),
        }
        Ok(None)
    }

    fn point(&mut self, spot: Spot, cx: &Context) {
        self.game_mut()
            .into_iter()
            .for_each(|game| game.point(spot, cx));
    }

    fn paste(&mut self, text: &str, cx: &Context) -> Result<(), Notice> {
        self.game_mut().map_or(Ok(()), |game| game.paste(text, cx))
    }

    /// Those for the slides are asked from the first on, so that no later one waits.
    fn questions(&self, cx: &Context) -> Vec<Question> {
        let mut questions = self.game().map_or_else(Vec::new, |game| game.questions(cx));
        questions.extend(self.next_move());
        questions.extend(
            self.game()
                .is_none()
                .then(|| Question::Survey(self.situation())),
        );
        questions.push(Question::Chance(Rules::CLASSIC, self.limit));
        questions.extend(Self::STRATEGIES.map(Question::Spread));
        questions
    }

    fn update(&mut self, answers: &Answers, cx: &Context) {
        while let Some(Answer::Hint(hint)) =
            self.next_move().and_then(|question| answers.get(&question))
        {
            self.clues.push(Clue::of(Example::new().secret, hint.guess));
            self.reasons.push(hint.clone());
        }
        if let Some(game) = self.game_mut() {
            game.update(answers, cx);
        }
    }
}

impl Mode for Lesson {
    fn round(&self) -> Option<RoundView<'_>> {
        self.game()?.round()
    }

    fn is_under_way(&self) -> bool {
        self.slide != Slide::End && (self.slide != Slide::Title || self.play.is_under_way())
    }

    /// While the class plays, a new round is one for the class.
    fn act(&mut self, action: Action, cx: &mut Context) -> Response {
        match action {
            Action::Choose(Kind::Lesson(part)) => {
                self.start(part);
                Ok(None)
            }
            _ if self.slide != Slide::ClassPlays => Ok(Some(action)),
            Action::Choose(kind @ (Kind::Random | Kind::SetSecret)) if self.play.is_under_way() => {
                confirm(Language::ask_abandon, Action::Begin(kind))
            }
            Action::Choose(Kind::SetSecret) | Action::Begin(Kind::SetSecret) => {
                open(Page::Secret(Secret::new(Rules::CLASSIC)))
            }
            Action::Choose(Kind::Random) | Action::Begin(Kind::Random) => {
                self.replace(class_round(None, cx))
            }
            Action::Deal(secret) => {
                cx.notices.add(Notice::Plain(Language::secret_set));
                self.replace(class_round(Some(secret), cx))
            }
            Action::Retry(record) => self.replace(Play::new(record)),
            _ => self.play.act(action, cx),
        }
    }
}

impl Lesson {
    pub const STRATEGIES: [Strategy; 3] =
        [Strategy::Consistent, Strategy::Minimax, Strategy::Optimal];

    pub fn new(part: Part, cx: &mut Context) -> Self {
        let rows = Example::puzzle();
        let mut lesson = Self {
            slide: Slide::Title,
            scroll: Scroll::TOP,
            quiz: Example::quiz().into(),
            puzzle: Puzzle::of(
                Rules::CLASSIC,
                rows[0].secret,
                rows.map(|row| row.clue).into(),
            ),
            clues: Vec::new(),
            reasons: Vec::new(),
            limit: 5,
            play: class_round(None, cx),
            crack: Crack::new(Rules::CLASSIC),
        };
        lesson.start(part);
        lesson
    }

    pub fn slides(&self) -> Vec<Slide> {
        let both = [false, true];
        // The class is asked about each step that reads a row.
        let steps = self
            .puzzle
            .steps
            .iter()
            .enumerate()
            .flat_map(|(step, Step { rows, .. })| {
                both.into_iter()
                    .skip(rows.is_empty().into())
                    .map(move |answered| Slide::Deducing { step, answered })
            });
        ([Slide::Title]
            .into_iter()
            .chain((0..=Rules::CLASSIC.length()).map(Slide::Rules)))
        .chain(
            (0..self.quiz.len())
                .flat_map(|number| both.map(|answered| Slide::Quiz { number, answered })),
        )
        .chain(
            [Slide::Puzzle]
                .into_iter()
                .chain(steps)
                .chain([Slide::Deduced]),
        )
        .chain(both.map(|answered| Slide::Counting { answered }))
        .chain(both.map(|answered| Slide::Cutting { answered }))
        .chain((0..self.clues.len().max(1)).map(Slide::Solving))
        .chain(both.map(|answered| Slide::Strategies { answered }))
        .chain([Slide::ClassPlays, Slide::ComputerCracks, Slide::End])
        .collect()
    }

    /// The rows of the computer's round that this slide shows.
    pub fn clues_shown(&self) -> &[Clue] {
        let rows = match self.slide {
            Slide::Cutting { answered } => answered.into(),
            Slide::Solving(row) => row + 1,
            _ => 0,
        };
        &self.clues[..rows.min(self.clues.len())]
    }

    /// Counted from 0.
    pub fn slide_number(&self) -> usize {
        self.slides()
            .iter()
            .position(|&slide| slide == self.slide)
            .unwrap_or(0)
    }

    pub fn situation(&self) -> Situation {
        Situation {
            rules: Rules::CLASSIC,
            clues: self.clues_shown().to_vec(),
        }
    }

    fn start(&mut self, part: Part) {
        self.go_to(self.slides().iter().find(|slide| slide.part() == part));
    }

    fn go_to(&mut self, slide: Option<&Slide>) {
        if let Some(&slide) = slide {
            (
                self.slide,
                self.scroll,
                self.play.board.panel,
                self.crack.board.panel,
            ) = (slide, Scroll::TOP, None, None);
        }
    }

    fn replace(&mut self, play: Play) -> Response {
        self.play = play;
        Ok(None)
    }

    fn game(&self) -> Option<&dyn Mode> {
        match self.slide {
            Slide::ClassPlays => Some(&self.play),
            Slide::ComputerCracks => Some(&self.crack),
            _ => None,
        }
    }

    fn game_mut(&mut self) -> Option<&mut dyn Mode> {
        match self.slide {
            Slide::ClassPlays => Some(&mut self.play),
            Slide::ComputerCracks => Some(&mut self.crack),
            _ => None,
        }
    }

    fn next_move(&self) -> Option<Question> {
        let is_solved = self
            .clues
            .last()
            .is_some_and(|clue| clue.score.wins(Rules::CLASSIC));
        (!is_solved).then(|| {
            Question::Hint(
                Situation {
                    rules: Rules::CLASSIC,
                    clues: self.clues.clone(),
                },
                None,
            )
        })
    }
}

fn class_round(secret: Option<Code>, cx: &mut Context) -> Play {
    Play::new(Record {
        help: Help::Practice,
        ..Record::deal(Rules::CLASSIC, Limit::CLASSIC, secret, &mut cx.rng)
    })
}
