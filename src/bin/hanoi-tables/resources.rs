//! How many threads a command uses, and how much memory.

use std::num::NonZero;

use anyhow::ensure;
use bytesize::ByteSize;

/// More threads than this only cost time and memory.
pub const MAX_THREADS: u16 = 256;

/// The program itself takes a few megabytes, which no budget counts.
const LEAST_MEMORY: u64 = 1_000_000;

/// rayon's own setting. As in rayon, 0 and anything but a number mean one thread per core.
const VARIABLE: &str = "RAYON_NUM_THREADS";

/// Starts the pool with the threads that a flag asks for, or else the environment.
pub fn start_threads(asked: Option<u16>) -> anyhow::Result<()> {
    let threads = match asked {
        Some(threads) => threads.into(),
        None => from_environment()?.unwrap_or_else(one_per_core),
    };
    rayon::ThreadPoolBuilder::new().num_threads(threads.min(affordable())).build_global()?;
    Ok(())
}

/// The allocator reserves addresses for each thread. Under `ulimit -v`, they may take a sixth.
#[cfg(target_os = "linux")]
fn affordable() -> usize {
    use rustix::process::{Resource, getrlimit};
    const THREAD_BYTES: u64 = 66 << 20;
    let addresses = getrlimit(Resource::As).current.unwrap_or(u64::MAX);
    (addresses / 6 / THREAD_BYTES).clamp(1, MAX_THREADS.into()) as usize
}

#[cfg(not(target_os = "linux"))]
fn affordable() -> usize {
    MAX_THREADS.into()
}

fn from_environment() -> anyhow::Result<Option<usize>> {
    let threads = std::env::var(VARIABLE).ok().and_then(|text| text.parse().ok()).unwrap_or(0);
    ensure!(
        threads <= usize::from(MAX_THREADS),
        "{VARIABLE} is {threads}, past the limit of {MAX_THREADS} threads"
    );
    Ok((threads > 0).then_some(threads))
}

fn one_per_core() -> usize {
    std::thread::available_parallelism().map_or(1, NonZero::get).min(MAX_THREADS.into())
}

/// Reads `--memory SIZE`, such as `500M`, `1.5 GB` or `8GiB`.
pub fn memory(text: &str) -> Result<u64, &'static str> {
    let bytes = text.trim().parse().ok().map(|ByteSize(bytes)| bytes);
    bytes
        .filter(|bytes| (LEAST_MEMORY..1 << 60).contains(bytes))
        .ok_or("expected at least 1M, such as 500M or 8G")
}
