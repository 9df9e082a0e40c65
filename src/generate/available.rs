//! How much memory a job may take when it is not told.

use std::sync::LazyLock;

use crate::memory::USUAL_MEMORY;

/// The bytes that a job may take unless it is given a budget. That is 6 GB, or less if the process
/// cannot have so much.
pub fn default_memory() -> u64 {
    static BYTES: LazyLock<u64> = LazyLock::new(|| {
        // A third is left for what is set aside and never used.
        limits().map(|limit| limit / 3 * 2).fold(USUAL_MEMORY, u64::min)
    });
    *BYTES
}

#[cfg(target_os = "linux")]
fn limits() -> impl Iterator<Item = u64> {
    use rustix::process::{Resource, getrlimit};
    [Resource::As, Resource::Data].into_iter().filter_map(|resource| getrlimit(resource).current)
}

#[cfg(not(target_os = "linux"))]
fn limits() -> impl Iterator<Item = u64> {
    std::iter::empty()
}
