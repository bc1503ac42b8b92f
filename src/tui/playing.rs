//! The animation that is playing.

use std::time::{Duration, Instant};

use crate::{app::session::Animation, ui};

/// The time from one frame of an animation to the next.
const FRAME_TIME: Duration = Duration::from_millis(33);

#[derive(Clone, Copy)]
pub struct Playing {
    pub animation: Animation,
    start: Instant,
}

impl Playing {
    pub fn start(animation: Animation) -> Self {
        Self {
            animation,
            start: Instant::now(),
        }
    }

    pub fn elapsed(self) -> Duration {
        self.start.elapsed()
    }

    /// Returns the time until its next frame, which is zero once it is over.
    pub fn until_next_frame(self) -> Duration {
        let left = ui::animation::duration(self.animation).saturating_sub(self.elapsed());
        left.min(FRAME_TIME)
    }
}
