//! What is known of the sets met so far. The cores share it.

use std::sync::{Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;

use super::space::SetKey;

/// Each has a lock of its own, so that the cores seldom wait for each other.
const SHARDS: usize = 64;

#[derive(Clone, Copy)]
pub struct Known {
    /// The least cost is at least this.
    pub bound: usize,
    pub exact: bool,
    pub replies: u8,
    /// Whether it came from a search, and not from a glance.
    pub searched: bool,
    /// One that reaches the bound, if the search found it.
    pub guess: Option<u32>,
}

pub struct Memo {
    shards: [Mutex<FxHashMap<SetKey, Known>>; SHARDS],
    most_in_a_shard: usize,
}

impl Memo {
    pub fn holding(sets: usize) -> Self {
        Self {
            shards: std::array::from_fn(|_| Mutex::default()),
            most_in_a_shard: sets / SHARDS,
        }
    }

    pub fn get(&self, key: SetKey) -> Option<Known> {
        self.shard(key).get(&key).copied()
    }

    /// A full shard forgets what is cheapest to find again, which bounds memory and costs only time.
    pub fn insert(&self, key: SetKey, known: Known) {
        let mut shard = self.shard(key);
        if shard.len() >= self.most_in_a_shard {
            shard.retain(|_, known| known.searched);
            if shard.len() > self.most_in_a_shard / 2 {
                shard.clear();
            }
        }
        shard.insert(key, known);
    }

    fn shard(&self, key: SetKey) -> MutexGuard<'_, FxHashMap<SetKey, Known>> {
        self.shards[(key >> 64) as usize % SHARDS]
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }
}
