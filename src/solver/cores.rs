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

    /// Does `work` for each of `jobs` until one fails. They are begun in order, so that the first
    /// can make the others easier.
    pub fn try_in_order<Job: Send, Error: Send>(
        self,
        mut jobs: impl Iterator<Item = Job> + Send,
        work: impl Fn(Job) -> Result<(), Error> + Send + Sync,
    ) -> Result<(), Error> {
        match self {
            Self::One => jobs.try_for_each(work),
            Self::All => jobs.par_bridge().try_for_each(work),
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
