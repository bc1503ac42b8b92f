//! The guided lesson: its slides, and the two games that the class plays in it.

use std::ops::RangeInclusive;

use super::{Crack, Mode, Play};
use crate::{
    app::{
        Answer, RoundView, Scroll, Situation,
        layer::*,
        pages::{Kind, Page, Secret, confirm},
    },
    game::{Clue, Code, Example, Limit, Rules},
    record::{Help, Record},
    solver::{Hint, Strategy},
};

const LIMITS: RangeInclusive<usize> = 1..=10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slide {
    /// The example, with this many of its digits scored.
    Rules(usize),
    Quiz {
        number: usize,
        answered: bool,
    },
    Counting {
        answered: bool,
    },
    /// The picture of all secrets, before and after the first reply.
    Cutting {
        answered: bool,
    },
    /// This row of the computer's round, counted from 0.
    Solving(usize),
    Strategies,
    ClassPlays,
    ComputerCracks,
    End,
}

impl Slide {
    pub const PARTS: usize = 6;

    pub fn part(self) -> usize {
        match self {
            Self::Rules(_) => 1,
            Self::Quiz { .. } => 2,
            Self::Counting { .. } | Self::Cutting { .. } => 3,
            Self::Solving(_) => 4,
            Self::Strategies => 5,
            Self::ClassPlays | Self::ComputerCracks | Self::End => 6,
        }
    }
}

pub struct Lesson {
    pub slide: Slide,
    /// Of the slide's words, in a window too small for them.
    pub scroll: Scroll,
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
            let limit = (self.slide == Slide::Strategies).then_some(keys::CHOOSE.named(Language::key_limit));
            let jump = keys::NEXT.doing(Command::Jump).on(&[Key::Home, Key::End]).hidden();
            let next = keys::NEXT.shown_if(self.slide != Slide::End);
            return limit
                .into_iter()
                .chain([next, keys::PREVIOUS, jump, keys::SCROLL, keys::LEAVE, keys::LANGUAGE])
                .collect();
        };
        let mut bindings = game.keys(cx);
        // Space goes on with the lesson, and the menu has another round.
        bindings.retain(|binding| binding.command != Command::NextRound);
        bindings.insert(2, keys::NEXT.on(&[Key::Char(' ')]));
        // The arrows and Esc are the game's while something is half typed.
        let is_at_rest = if self.slide == Slide::ClassPlays { self.play.is_at_rest() } else { self.crack.is_at_rest() };
        let paging: &[Binding] = if is_at_rest {
            &[keys::NEXT.on(&[Key::PageDown, Key::Right]), keys::PREVIOUS.on(&[Key::PageUp, Key::Left]), keys::LEAVE]
        } else {
            &[keys::NEXT.on(&[Key::PageDown]), keys::PREVIOUS.on(&[Key::PageUp])]
        };
        paging.iter().map(|binding| binding.hidden()).chain(bindings).collect()
    }

    fn run(&mut self, command: Command, key: Key, cx: &mut Context) -> Response {
        let (slides, here) = (self.slides(), self.slide_number());
        let target = match command {
            Command::Next => slides.get(here + 1),
            Command::Previous => slides[..here].last(),
            Command::Jump if key == Key::Home => slides.first(),
            Command::Jump => slides.last(),
            _ if let Some(game) = self.game_mut() => return game.run(command, key, cx),
            Command::Choose => {
                let limit = if key == Key::Up { self.limit + 1 } else { self.limit - 1 };
                self.limit = limit.clamp(*LIMITS.start(), *LIMITS.end());
                None
            }
            _ => {
                self.scroll.press(key, cx.viewport.page);
                None
            }
        };
        if let Some(&slide) = target {
            (self.slide, self.scroll, self.play.board.panel, self.crack.board.panel) = (slide, Scroll::TOP, None, None);
        }
        Ok(None)
    }

    fn point(&mut self, spot: Spot, cx: &Context) {
        self.game_mut().into_iter().for_each(|game| game.point(spot, cx));
    }

    fn paste(&mut self, text: &str, cx: &Context) -> Result<(), Notice> {
        self.game_mut().map_or(Ok(()), |game| game.paste(text, cx))
    }

    /// Those for the slides are asked from the first on, so that no later one waits.
    fn questions(&self, cx: &Context) -> Vec<Question> {
        let mut questions = self.game().map_or_else(Vec::new, |game| game.questions(cx));
        questions.extend(self.next_move());
        questions.extend(self.game().is_none().then(|| Question::Survey(self.situation())));
        questions.push(Question::Chance(Rules::CLASSIC, self.limit));
        questions.extend(Self::STRATEGIES.map(Question::Spread));
        questions
    }

    fn update(&mut self, answers: &Answers, cx: &Context) {
        while let Some(Answer::Hint(hint)) = self.next_move().and_then(|question| answers.get(&question)) {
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
        ![Slide::Rules(0), Slide::End].contains(&self.slide)
    }

    /// While the class plays, a new round is one for the class.
    fn act(&mut self, action: Action, cx: &mut Context) -> Response {
        match action {
            _ if self.slide != Slide::ClassPlays => Ok(Some(action)),
            Action::Choose(kind @ (Kind::Random | Kind::Friend)) if self.play.is_under_way() => {
                confirm(Language::ask_abandon, Action::Begin(kind))
            }
            Action::Choose(Kind::Friend) | Action::Begin(Kind::Friend) => {
                open(Page::Secret(Secret::new(Rules::CLASSIC)))
            }
            Action::Choose(Kind::Random) | Action::Begin(Kind::Random) => self.replace(class_round(None, cx)),
            Action::Deal(secret) => self.replace(class_round(Some(secret), cx)),
            Action::Retry(record) => self.replace(Play::new(record)),
            _ => self.play.act(action, cx),
        }
    }
}

impl Lesson {
    pub const STRATEGIES: [Strategy; 3] = [Strategy::Consistent, Strategy::Minimax, Strategy::Optimal];

    pub fn new(cx: &mut Context) -> Self {
        Self {
            slide: Slide::Rules(0),
            scroll: Scroll::TOP,
            clues: Vec::new(),
            reasons: Vec::new(),
            limit: 5,
            play: class_round(None, cx),
            crack: Crack::new(Rules::CLASSIC),
        }
    }

    pub fn slides(&self) -> Vec<Slide> {
        let both = [false, true];
        ((0..=Rules::CLASSIC.length()).map(Slide::Rules))
            .chain((0..Example::quiz().len()).flat_map(|number| both.map(|answered| Slide::Quiz { number, answered })))
            .chain(both.map(|answered| Slide::Counting { answered }))
            .chain(both.map(|answered| Slide::Cutting { answered }))
            .chain((0..self.clues.len().max(1)).map(Slide::Solving))
            .chain([Slide::Strategies, Slide::ClassPlays, Slide::ComputerCracks, Slide::End])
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
        self.slides().iter().position(|&slide| slide == self.slide).unwrap_or(0)
    }

    pub fn situation(&self) -> Situation {
        Situation { rules: Rules::CLASSIC, clues: self.clues_shown().to_vec() }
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
        let is_solved = self.clues.last().is_some_and(|clue| clue.score.wins(Rules::CLASSIC));
        (!is_solved).then(|| Question::Hint(Situation { rules: Rules::CLASSIC, clues: self.clues.clone() }, None))
    }
}

fn class_round(secret: Option<Code>, cx: &mut Context) -> Play {
    Play::new(Record { help: Help::Practice, ..Record::deal(Rules::CLASSIC, Limit::CLASSIC, secret, &mut cx.rng) })
}
