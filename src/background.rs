//! Long work on threads of its own, for a caller that must stay awake meanwhile.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, mpsc};
use std::time::Duration;

use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::error::{Error, fail};
use crate::stop;

const POLLING_PERIOD: Duration = Duration::from_millis(50);

/// The crew that finished last. Starting threads would be most of a small job.
static IDLE: Mutex<Option<Crew>> = Mutex::new(None);

struct Crew {
    pool: ThreadPool,
    must_stop: Arc<AtomicBool>,
    process: u32,
}

/// Does some work on a rayon pool of its own, and calls `poll` on this thread twenty times a second.
/// It is safe in a process that was forked after earlier work.
///
/// # Errors
/// The first that `poll` gives. It then returns at once, and any search, proof or grading in the
/// work stops soon after.
pub fn in_background<T: Send + 'static, E: From<Error>>(
    work: impl FnOnce() -> T + Send + 'static,
    mut poll: impl FnMut() -> Result<(), E>,
) -> Result<T, E> {
    let crew = Crew::idle().map_or_else(Crew::new, Ok)?;
    let (sender, outcome) = mpsc::channel();
    // A caller that has stopped the work is no longer listening.
    crew.pool.spawn(move || drop(sender.send(catch_unwind(AssertUnwindSafe(work)))));
    loop {
        if let Ok(outcome) = outcome.recv_timeout(POLLING_PERIOD) {
            crew.rest();
            return Ok(outcome.unwrap_or_else(|panic| resume_unwind(panic)));
        }
        poll().inspect_err(|_| crew.must_stop.store(true, Relaxed))?;
    }
}

impl Crew {
    fn new() -> Result<Crew, Error> {
        let must_stop = Arc::<AtomicBool>::default();
        let flag = Arc::clone(&must_stop);
        let builder = ThreadPoolBuilder::new().start_handler(move |_| stop::watch(flag.clone()));
        match builder.build() {
            Ok(pool) => Ok(Crew { pool, must_stop, process: std::process::id() }),
            Err(cause) => fail!(OutOfReach, "no thread could be started: {cause}"),
        }
    }

    /// It never waits for the lock, whose holder may have been left behind by a fork.
    fn idle() -> Option<Crew> {
        let crew = IDLE.try_lock().ok()?.take()?;
        if crew.process == std::process::id() {
            return Some(crew);
        }
        // Its threads are the parent's, so there are none here to end.
        std::mem::forget(crew);
        None
    }

    fn rest(self) {
        if let Ok(mut idle) = IDLE.try_lock() {
            idle.get_or_insert(self);
        }
    }
}
