//! The three levels of a puzzle, and of a step of reasoning.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    Easy,
    Medium,
    Hard,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// The level of a puzzle for which none is asked.
    pub const USUAL: Self = Self::Medium;

    /// Returns its name in flags, JSON and saved data.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    /// Returns how many rows must be looked at together in a puzzle of this level.
    pub fn depth(self) -> usize {
        match self {
            Self::Easy => 1,
            Self::Medium => 2,
            Self::Hard => 3,
        }
    }

    /// Returns the level that is nearest to `depth`.
    pub fn of_depth(depth: usize) -> Self {
        match depth {
            0 | 1 => Self::Easy,
            2 => Self::Medium,
            _ => Self::Hard,
        }
    }
}
