//! The guided lesson: its slides, and the way through them.

use super::{Answer, Crack, Findings, Key, Play, Question, Situation};
use crate::{
    game::{Clue, Example, Rules},
    solver::{Hint, Strategy},
};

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
    /// The computer's round against the example's secret, as far as it has been worked out.
    pub clues: Vec<Clue>,
    pub reasons: Vec<Hint>,
    /// The guess limit at which the strategies are compared.
    pub limit: usize,
    pub crack: Crack,
    /// The player's own round, which waits until the lesson is over.
    pub shelved: Play,
}

impl Lesson {
    const LIMITS: std::ops::RangeInclusive<usize> = 1..=10;

    pub fn new(shelved: Play) -> Self {
        Self {
            slide: Slide::Rules(0),
            clues: Vec::new(),
            reasons: Vec::new(),
            limit: 5,
            crack: Crack::new(Rules::CLASSIC),
            shelved,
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

    pub fn press(&mut self, key: Key) {
        let slides = self.slides();
        let here = slides.iter().position(|&slide| slide == self.slide).unwrap_or(0);
        let target = match key {
            Key::Up | Key::Down if self.slide == Slide::Strategies => {
                let limit = if key == Key::Up { self.limit + 1 } else { self.limit - 1 };
                self.limit = limit.clamp(*Self::LIMITS.start(), *Self::LIMITS.end());
                None
            }
            Key::Right | Key::Down | Key::PageDown | Key::Enter | Key::Char(' ') => slides.get(here + 1),
            Key::Left | Key::Up | Key::PageUp | Key::Backspace => slides[..here].last(),
            Key::Home => slides.first(),
            Key::End => slides.last(),
            _ => None,
        };
        self.slide = target.copied().unwrap_or(self.slide);
    }

    /// Asked from the first slide on, so that no later one waits.
    pub fn questions(&self) -> Vec<Question> {
        let picture = matches!(self.slide, Slide::Cutting { .. })
            .then(|| Question::Survey(Situation { rules: Rules::CLASSIC, clues: self.clues_shown().to_vec() }));
        self.next_move().into_iter().chain(picture).chain(Strategy::ALL.map(Question::Spread)).collect()
    }

    pub fn demonstrate(&mut self, findings: &Findings) {
        while let Some(Answer::Hint(hint)) = self.next_move().and_then(|question| findings.get(&question)) {
            self.clues.push(Clue::of(Example::new().secret, hint.guess));
            self.reasons.push(hint.clone());
        }
    }

    fn next_move(&self) -> Option<Question> {
        let is_solved = self.clues.last().is_some_and(|clue| clue.score.wins(Rules::CLASSIC));
        (!is_solved).then(|| Question::Hint(Situation { rules: Rules::CLASSIC, clues: self.clues.clone() }, None))
    }
}
