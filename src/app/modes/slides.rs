//! The lesson's parts, and the slides of each.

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
    /// The title has no number, so each of these has the one that `as usize` gives.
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
}

/// A question and its answer are always two slides.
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
    /// This row of the computer's round, counted from 0.
    Solving(usize),
    Strategies {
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
            Self::Solving(_) => Part::Solving,
            Self::Strategies { .. } => Part::Strategies,
            Self::ClassPlays => Part::ClassPlays,
            Self::ComputerCracks => Part::ComputerCracks,
            Self::End => Part::End,
        }
    }
}
