//! Looking for a puzzle, a piece at a time: that of an id, or a new one whose solution is plain.

use std::time::{Duration, Instant};

use super::{draft::Drawing, id::PuzzleId, made::Puzzle};

/// A new puzzle is looked for among so many ids, divided by the number of codes. That is 39 under
/// the classic rules, and one under the largest, where each takes seconds.
const CODES_IN_ALL: usize = 200_000;
const MOST_IDS: usize = 40;

#[derive(Clone, Debug, PartialEq)]
pub struct PuzzleSearch {
    drawing: Drawing,
    /// How many more ids may be tried if this one's solution is not plain.
    spare_ids: usize,
}

impl PuzzleSearch {
    /// Looks for the puzzle of this very id.
    pub fn of(id: PuzzleId) -> Self {
        Self {
            drawing: Drawing::new(id),
            spare_ids: 0,
        }
    }

    /// Looks for a new puzzle, from this id on.
    pub fn starting_at(id: PuzzleId) -> Self {
        Self {
            spare_ids: (CODES_IN_ALL / id.rules().code_count()).min(MOST_IDS),
            ..Self::of(id)
        }
    }

    /// Returns how many drafts of the id in hand have been drawn, and the most that will be.
    pub fn progress(&self) -> (usize, usize) {
        (self.drawing.drafts(), self.drawing.most_drafts())
    }

    /// Goes on for about `time`, and returns the puzzle and its id once they are found.
    pub fn advance(&mut self, time: Duration) -> Option<(PuzzleId, Puzzle)> {
        let start = Instant::now();
        loop {
            let id = self.drawing.id();
            let draft = self.drawing.draw(time.saturating_sub(start.elapsed()))?;
            let puzzle = Puzzle::solved(id.rules(), draft);
            // If the rules have no puzzle of this level, another id would take as long to show it.
            if puzzle.is_plain() || puzzle.level() != id.level() || self.spare_ids == 0 {
                return Some((id, puzzle));
            }
            self.spare_ids -= 1;
            self.drawing = Drawing::new(id.next());
            if start.elapsed() >= time {
                return None;
            }
        }
    }

    pub fn finish(mut self) -> (PuzzleId, Puzzle) {
        loop {
            if let Some(found) = self.advance(Duration::MAX) {
                return found;
            }
        }
    }
}
