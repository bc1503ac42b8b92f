//! How long a search may go on.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use crate::game::Rules;

/// A deadline and a way to cancel. Clones share the cancellation and the count of work done.
#[derive(Clone, Debug, Default)]
pub struct Budget {
    deadline: Option<Instant>,
    shared: Arc<Shared>,
}

#[derive(Debug, Default)]
struct Shared {
    cancelled: AtomicBool,
    searched: AtomicUsize,
}

/// The budget ran out.
#[derive(Debug)]
pub(super) struct Stopped;

impl Budget {
    /// A budget that only [`Budget::cancel`] ends.
    pub fn unlimited() -> Self {
        Self::default()
    }

    /// This budget, with its deadline set to `time` from now.
    #[must_use]
    pub fn lasting(&self, time: Duration) -> Self {
        Self {
            deadline: Instant::now().checked_add(time),
            ..self.clone()
        }
    }

    /// Stops every search that uses this budget, from any thread.
    pub fn cancel(&self) {
        self.shared.cancelled.store(true, Relaxed);
    }

    /// Whether [`Budget::cancel`] was called.
    pub fn is_cancelled(&self) -> bool {
        self.shared.cancelled.load(Relaxed)
    }

    /// How many positions have been searched, for a progress display.
    pub fn searched(&self) -> usize {
        self.shared.searched.load(Relaxed)
    }

    /// As long as a player will wait. Every classic position is solved quickly, so none is cut off.
    pub(super) fn for_a_player(&self, rules: Rules) -> Self {
        if rules == Rules::CLASSIC || self.deadline.is_some() {
            self.clone()
        } else {
            self.lasting(Duration::from_millis(150))
        }
    }

    /// As long as a player will wait for an answer about the guess limit, which may be far harder.
    pub(crate) fn for_a_limit(&self, rules: Rules) -> Self {
        if self.deadline.is_some() {
            self.clone()
        } else {
            self.lasting(Duration::from_millis(if rules == Rules::CLASSIC {
                800
            } else {
                300
            }))
        }
    }

    pub(super) fn without_deadline(&self) -> Self {
        Self {
            deadline: None,
            ..self.clone()
        }
    }

    pub(super) fn count_position(&self) {
        self.shared.searched.fetch_add(1, Relaxed);
    }

    /// The same, for one in 16 values of a random `key`: the clock is slow beside the smallest jobs.
    pub(super) fn check_now_and_then(&self, key: u128) -> Result<(), Stopped> {
        if key.is_multiple_of(16) {
            self.check()
        } else {
            Ok(())
        }
    }

    pub(super) fn check(&self) -> Result<(), Stopped> {
        let spent = self.is_cancelled()
            || self
                .deadline
                .is_some_and(|deadline| Instant::now() >= deadline);
        if spent { Err(Stopped) } else { Ok(()) }
    }
}
