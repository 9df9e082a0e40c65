//! How much memory a job may take when it is not told.

use std::sync::LazyLock;

use sysinfo::System;

use crate::memory::USUAL_MEMORY;

/// The bytes that a job may take unless it is given a budget. That is 6 GB, or two thirds of what
/// the machine, its container or the process's limits allow, if that is less.
pub fn default_memory() -> u64 {
    static BYTES: LazyLock<u64> = LazyLock::new(|| {
        let mut system = System::new();
        system.refresh_memory();
        let container = system.cgroup_limits().map(|limits| limits.total_memory);
        share_of(limits().chain(container).chain([system.total_memory()]))
    });
    *BYTES
}

/// A third is left for the rest of the process. A system that cannot be asked reports 0.
fn share_of(limits: impl Iterator<Item = u64>) -> u64 {
    limits.filter(|&limit| limit > 0).map(|limit| limit / 3 * 2).fold(USUAL_MEMORY, u64::min)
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

#[test]
fn the_least_limit_that_is_known_sets_the_budget() {
    assert_eq!(share_of([0, 64 << 30, 3 << 30].into_iter()), 2 << 30);
    assert_eq!(share_of([0, 64 << 30].into_iter()), USUAL_MEMORY);
}
