//! The lesson's parts, and the slides of each.

use crate::text::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Title,
    Rules,
    Quiz,
    Deducing,
    Counting,
    Solving,
    Strategies,
    ClassPlays,
    ComputerCracks,
    End,
}

impl Part {
    /// The parts that have a number, which is all but the title.
    pub const NUMBERED: [Self; 9] = [
        Self::Rules,
        Self::Quiz,
        Self::Deducing,
        Self::Counting,
        Self::Solving,
        Self::Strategies,
        Self::ClassPlays,
        Self::ComputerCracks,
        Self::End,
    ];

    /// Returns the part's number, counted from 1. The title has 0.
    pub fn number(self) -> usize {
        match Self::NUMBERED.iter().position(|&part| part == self) {
            Some(index) => index + 1,
            None => 0,
        }
    }

    pub fn name(self, lang: Language) -> &'static str {
        match self {
            Self::Title => lang.kind_lesson(),
            Self::Rules => lang.part_rules(),
            Self::Quiz => lang.part_quiz(),
            Self::Deducing => lang.part_deducing(),
            Self::Counting => lang.part_counting(),
            Self::Solving => lang.part_solving(),
            Self::Strategies => lang.part_strategies(),
            Self::ClassPlays => lang.part_class_plays(),
            Self::ComputerCracks => lang.part_computer_cracks(),
            Self::End => lang.part_end(),
        }
    }
}

/// One screen of the lesson. A question and its answer are always two slides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slide {
    Title,
    /// The example, with this many of its digits scored.
    Rules(usize),
    Quiz {
        number: usize,
        answered: bool,
    },
    Puzzle,
    /// This step of the puzzle, counted from 0.
    Deducing {
        step: usize,
        answered: bool,
    },
    Deduced,
    Counting {
        answered: bool,
    },
    /// The picture of all secrets, before and after the first score.
    Cutting {
        answered: bool,
    },
    /// The computer's second guess, and the scores that it could get.
    Solving {
        answered: bool,
    },
    /// The computer's whole round.
    Solved,
    /// How many secrets each way of guessing finds in `limit` tries.
    Strategies {
        limit: usize,
        answered: bool,
    },
    ClassPlays,
    ComputerCracks,
    End,
}

impl Slide {
    pub fn part(self) -> Part {
        match self {
            Self::Title => Part::Title,
            Self::Rules(_) => Part::Rules,
            Self::Quiz { .. } => Part::Quiz,
            Self::Puzzle | Self::Deducing { .. } | Self::Deduced => Part::Deducing,
            Self::Counting { .. } | Self::Cutting { .. } => Part::Counting,
            Self::Solving { .. } | Self::Solved => Part::Solving,
            Self::Strategies { .. } => Part::Strategies,
            Self::ClassPlays => Part::ClassPlays,
            Self::ComputerCracks => Part::ComputerCracks,
            Self::End => Part::End,
        }
    }
}
