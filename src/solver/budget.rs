//! How long a search may go on, and how it is going.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use crate::game::Rules;

/// How long a player will wait for the least total.
const TIME_FOR_A_TOTAL: Duration = Duration::from_millis(150);
/// How long a player will wait for an answer about the guess limit, which may be far harder.
const TIME_FOR_A_LIMIT: Duration = Duration::from_millis(300);
/// The classic game is given longer, so that its answers are proven.
const TIME_FOR_A_CLASSIC_LIMIT: Duration = Duration::from_millis(800);

/// A deadline and a way to cancel. Clones share the cancellation and the count of work done.
#[derive(Clone, Debug, Default)]
pub struct Budget {
    deadline: Deadline,
    shared: Arc<Shared>,
}

#[derive(Clone, Copy, Debug, Default)]
enum Deadline {
    /// There is none, but time may still be called.
    #[default]
    Open,
    At(Instant),
    /// The work is needed for any answer at all, so it goes on when time is called.
    Waived,
}

#[derive(Debug, Default)]
struct Shared {
    is_cancelled: AtomicBool,
    time_is_called: Arc<AtomicBool>,
    searched: AtomicUsize,
    /// The total of the best plan so far, or 0 while there is none.
    best_total: AtomicUsize,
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
        let end = Instant::now().checked_add(time);
        self.with(end.map_or(Deadline::Open, Deadline::At))
    }

    /// Stops every search that uses this budget, from any thread.
    pub fn cancel(&self) {
        self.shared.is_cancelled.store(true, Relaxed);
    }

    /// Whether [`Budget::cancel`] was called.
    pub fn is_cancelled(&self) -> bool {
        self.shared.is_cancelled.load(Relaxed)
    }

    /// How many positions have been searched, for a progress display.
    pub fn searched(&self) -> usize {
        self.shared.searched.load(Relaxed)
    }

    /// Returns a flag that calls time: once it is set, a search ends as at its deadline, with the
    /// best that it has.
    pub(crate) fn time_flag(&self) -> Arc<AtomicBool> {
        Arc::clone(&self.shared.time_is_called)
    }

    /// Returns the total of the best plan so far, once there is one.
    pub(crate) fn best_total(&self) -> Option<usize> {
        Some(self.shared.best_total.load(Relaxed)).filter(|&total| total > 0)
    }

    /// Returns the budget for a hint's total. Every classic position is solved quickly, so none is
    /// cut off.
    pub(super) fn for_a_player(&self, rules: Rules) -> Self {
        if self.has_deadline() || rules == Rules::CLASSIC {
            self.clone()
        } else {
            self.lasting(TIME_FOR_A_TOTAL)
        }
    }

    /// Returns the budget for a hint against the guess limit.
    pub(crate) fn for_a_limit(&self, rules: Rules) -> Self {
        if self.has_deadline() {
            self.clone()
        } else if rules == Rules::CLASSIC {
            self.lasting(TIME_FOR_A_CLASSIC_LIMIT)
        } else {
            self.lasting(TIME_FOR_A_LIMIT)
        }
    }

    /// Returns this budget, ending within `time` if it would not already.
    pub(super) fn at_most(&self, time: Duration) -> Self {
        if self.allow(time) < time {
            self.clone()
        } else {
            self.lasting(time)
        }
    }

    /// Returns as much of `time` as comes before the deadline.
    pub(crate) fn allow(&self, time: Duration) -> Duration {
        match self.deadline {
            Deadline::At(end) => time.min(end.saturating_duration_since(Instant::now())),
            Deadline::Open | Deadline::Waived => time,
        }
    }

    /// Returns this budget for work that only cancelling may stop.
    pub(super) fn without_deadline(&self) -> Self {
        self.with(Deadline::Waived)
    }

    pub(super) fn has_deadline(&self) -> bool {
        matches!(self.deadline, Deadline::At(_))
    }

    pub(super) fn count_position(&self) {
        self.shared.searched.fetch_add(1, Relaxed);
    }

    pub(super) fn set_best_total(&self, total: usize) {
        self.shared.best_total.store(total, Relaxed);
    }

    pub(super) fn lower_best_total(&self, gain: usize) {
        self.shared.best_total.fetch_sub(gain, Relaxed);
    }

    pub(super) fn check(&self) -> Result<(), Stopped> {
        let time_is_called = self.shared.time_is_called.load(Relaxed);
        let time_is_up = match self.deadline {
            Deadline::Open => time_is_called,
            Deadline::At(end) => time_is_called || Instant::now() >= end,
            Deadline::Waived => false,
        };
        if time_is_up || self.is_cancelled() {
            return Err(Stopped);
        }
        Ok(())
    }

    fn with(&self, deadline: Deadline) -> Self {
        Self {
            deadline,
            shared: Arc::clone(&self.shared),
        }
    }
}
