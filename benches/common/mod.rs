//! Percentiles and memory, for both benchmarks.

use std::{fmt, time::Duration};

#[derive(Default)]
pub struct Times(pub Vec<Duration>);

impl Times {
    /// In milliseconds.
    pub fn percentile(&self, percent: usize) -> f64 {
        let mut sorted = self.0.clone();
        sorted.sort();
        sorted[(sorted.len() - 1) * percent / 100].as_secs_f64() * 1000.0
    }
}

impl fmt::Display for Times {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [median, high, most] = [50, 99, 100].map(|percent| self.percentile(percent));
        write!(
            f,
            "median {median:.2} ms, p99 {high:.2} ms, max {most:.2} ms (n = {})",
            self.0.len()
        )
    }
}

/// The most memory that a process has had resident, in MiB. Linux only.
pub fn peak_memory(pid: u32) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{pid}/status")).unwrap_or_default();
    status_number(&status, "VmHWM:").map_or(f64::NAN, |kib| kib as f64 / 1024.0)
}

pub fn status_number(status: &str, field: &str) -> Option<u64> {
    status
        .lines()
        .find_map(|line| line.strip_prefix(field))?
        .split_whitespace()
        .next()?
        .parse()
        .ok()
}
