//! The order of work: a small table is finished on another thread while the next is made.

use std::sync::OnceLock;

use super::{Job, table_bytes};
use crate::error::Error;
use crate::puzzle::Puzzle;
use crate::table::Diagram;

/// A table that takes more than one part in so many of the memory needs it to itself.
const OVERLAPPED_SHARE: u64 = 50;

/// How a run is getting on.
pub enum Stage<'a> {
    /// This job is next.
    Began(&'a Job<'a>),
    /// So much of the job is done, out of so much.
    Advanced(u64, u64),
    /// The table of so many sizes is built, and goes to be finished.
    Built(&'a Puzzle, usize),
}

/// Runs the jobs in turn on the current rayon pool, and gives each diagram to `finish`, with its
/// histogram if that is known. It stops at the first failure, and returns that one.
pub fn run_all<'a>(
    jobs: &'a [Job<'a>],
    tell: impl Fn(Stage) + Sync,
    finish: impl Fn(&Job, Diagram, Option<Vec<u64>>) -> Result<(), Error> + Sync,
) -> Result<(), Error> {
    let failure = OnceLock::new();
    let finish = |job, diagram, counts| {
        if let Err(error) = finish(job, diagram, counts) {
            failure.get_or_init(|| error);
        }
    };
    // A lone thread would reach a spawned task only after the last job.
    let has_spare_thread = rayon::current_num_threads() > 1;
    rayon::scope(|scope| {
        let run = |job: &'a Job<'a>| {
            tell(Stage::Began(job));
            let built = job.run(&|done, total| tell(Stage::Advanced(done, total)))?;
            let mut counts = built.counts();
            for diagram in built.into_diagrams() {
                let (diagram, counts) = (diagram?, counts.take());
                tell(Stage::Built(job.puzzle(), diagram.sizes()));
                let is_small = table_bytes(diagram.edges()) <= job.memory / OVERLAPPED_SHARE;
                if has_spare_thread && is_small {
                    scope.spawn(move |_| finish(job, diagram, counts));
                } else {
                    finish(job, diagram, counts);
                }
                if failure.get().is_some() {
                    break;
                }
            }
            Ok::<(), Error>(())
        };
        if let Err(error) = jobs.iter().take_while(|_| failure.get().is_none()).try_for_each(run) {
            failure.get_or_init(|| error);
        }
    });
    failure.into_inner().map_or(Ok(()), Err)
}

#[cfg(test)]
mod tests {
    use std::sync::Mutex;

    use super::*;
    use crate::generate::{Method, plan};

    #[test]
    fn one_thread_finishes_each_table_before_the_next_and_stops_at_a_failure() {
        let puzzle = Puzzle::built_in("classic").unwrap();
        let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
        for method in [Method::Bfs, Method::Layered] {
            let jobs = plan(crate::table::Kind::Goal, &puzzle, 1..=4, method, 1 << 30).unwrap();
            let log = Mutex::new(Vec::new());
            let tell = |event: Stage| {
                if let Stage::Built(_, sizes) = event {
                    log.lock().unwrap().push(("built", sizes));
                }
            };
            let full = Error::OutOfReach("the disk is full".into());
            let finish = |_: &Job, diagram: Diagram, _| {
                log.lock().unwrap().push(("finished", diagram.sizes()));
                if diagram.sizes() == 2 { Err(full.clone()) } else { Ok(()) }
            };
            assert_eq!(pool.install(|| run_all(&jobs, tell, finish)), Err(full));
            let expected = [("built", 1), ("finished", 1), ("built", 2), ("finished", 2)];
            assert_eq!(log.into_inner().unwrap(), expected);
        }
    }
}
