//! How many cores a search may use.

use rayon::prelude::*;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Cores {
    #[default]
    One,
    All,
}

impl Cores {
    /// Returns what `work` gives for each of `jobs`, in order. If the results are collected into an
    /// `Option` or a `Result`, the first failure ends the work.
    pub fn map<Job, Done, Results>(
        self,
        jobs: Vec<Job>,
        work: impl Fn(Job) -> Done + Send + Sync,
    ) -> Results
    where
        Job: Send,
        Done: Send,
        Results: FromIterator<Done> + FromParallelIterator<Done>,
    {
        match self {
            Self::One => jobs.into_iter().map(work).collect(),
            // The jobs differ greatly in size, so none is batched with another.
            Self::All => jobs.into_par_iter().with_max_len(1).map(work).collect(),
        }
    }

    /// Returns the cores for a set of `size` secrets. A small one is done before threads would have
    /// paid for themselves.
    pub fn for_set(self, size: usize) -> Self {
        const FEWEST_SHARED: usize = 100;

        if size < FEWEST_SHARED {
            Self::One
        } else {
            self
        }
    }
}
