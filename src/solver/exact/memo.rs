//! What is known of the sets met so far. The cores share it.

use std::sync::{Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;

use crate::{
    game::{Code, mix},
    solver::cores::Cores,
};

/// Each shard has a lock of its own, so that the cores seldom wait for each other.
const SHARDS: usize = 64;

/// A set's name: the exclusive or of a random number for each secret in it.
pub type SetKey = u128;

/// Returns a secret's random number. It is the same in every search, so that they can share a memo.
pub fn key_of(secret: Code) -> SetKey {
    let high = mix(secret.number());
    let low = mix(!secret.number());
    (SetKey::from(high) << 64) | SetKey::from(low)
}

/// What is known of the least cost of a set.
#[derive(Clone, Copy)]
pub struct Known {
    /// The least cost is at least this.
    pub bound: usize,
    /// Whether the least cost is the bound.
    pub is_exact: bool,
    /// No guess gets more different replies than this.
    pub replies: u8,
    /// Whether it came from a search, and not from a glance.
    pub was_searched: bool,
}

pub struct Memo {
    shards: [Mutex<FxHashMap<SetKey, Known>>; SHARDS],
    most_in_a_shard: usize,
}

impl Memo {
    /// The game searches on one core, and should stay small. The long proofs gain from more memory.
    pub fn for_cores(cores: Cores) -> Self {
        // Each number is just under what fills a hash table's buckets.
        let sets = match cores {
            Cores::One => 220_000,
            Cores::All => 900_000,
        };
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
            shard.retain(|_, known| known.was_searched);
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
