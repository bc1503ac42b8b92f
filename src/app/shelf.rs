//! The player's rounds that are not on the board.

use super::modes::{Mode, Play};
use crate::record::{Help, History, Record, Solved};

#[derive(Default)]
pub struct Shelf {
    /// Under way, the latest last.
    waiting: Vec<Play>,
    /// Those that this window finished or had help with. The disk may be behind, or unwritable.
    done: Vec<Record>,
    pub solved: Vec<Solved>,
}

impl Shelf {
    /// False if `play` is not under way, and so will not come back.
    pub fn put(&mut self, play: Play) -> bool {
        let is_kept = play.is_under_way();
        if is_kept {
            self.waiting.push(play);
        } else if play.record.help != Help::Unaided {
            self.remember(&play.record);
        }
        is_kept
    }

    /// The latest waiting round that is `wanted`.
    pub fn take(&mut self, wanted: impl Fn(&Play) -> bool) -> Option<Play> {
        self.waiting
            .iter()
            .rposition(wanted)
            .map(|index| self.waiting.remove(index))
    }

    /// Whether an ordinary round is waiting.
    pub fn has_own(&self) -> bool {
        self.waiting.iter().any(|play| !play.is_detour)
    }

    pub fn remember(&mut self, record: &Record) {
        match self.done.last_mut().filter(|last| last.key == record.key) {
            Some(last) => last.clone_from(record),
            None => self.done.push(record.clone()),
        }
    }

    pub fn recall(&self, record: &mut Record) {
        self.done
            .iter()
            .chain(self.waiting.iter().map(|play| &play.record))
            .for_each(|earlier| record.recall(earlier));
    }

    pub fn add_to(&self, history: &mut History) {
        self.done.iter().for_each(|record| history.add(record));
        self.solved
            .iter()
            .for_each(|&solved| history.puzzles.add(solved));
    }
}
