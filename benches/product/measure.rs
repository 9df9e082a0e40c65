//! Timing, shared with the comparison with peers.

use std::io::Read;
use std::process::{Command, Stdio};
use std::time::Instant;

use wait4::Wait4;

/// A job is run an odd number of times, until it has had this long.
const PATIENCE_SECONDS: f64 = 6.0;
/// It is run at least thrice, unless once takes this long.
const LONG_SECONDS: f64 = 12.0;
const MAX_RUNS: usize = 9;

/// One run.
pub struct Sample {
    pub seconds: f64,
    /// In millions of bytes; 0 where it is not measured.
    pub peak_mb: f64,
}

/// The median time of some runs, and the most memory that any took.
pub struct Median {
    pub seconds: f64,
    pub peak_mb: f64,
    pub runs: usize,
}

/// Runs jobs by turns, so that a drift in the machine's speed falls on all of them alike.
pub fn medians(jobs: usize, mut run: impl FnMut(usize) -> Sample) -> Vec<Median> {
    let mut samples: Vec<Vec<Sample>> = (0..jobs).map(|_| Vec::new()).collect();
    for round in 0..MAX_RUNS {
        for (job, samples) in samples.iter_mut().enumerate() {
            let spent: f64 = samples.iter().map(|sample| sample.seconds).sum();
            let patience = if round == 1 { LONG_SECONDS } else { PATIENCE_SECONDS };
            if samples.len() == round && (round % 2 == 0 || spent < patience) {
                samples.push(run(job));
            }
        }
    }
    let median = |mut samples: Vec<Sample>| {
        samples.sort_by(|one, other| one.seconds.total_cmp(&other.seconds));
        Median {
            seconds: samples[samples.len() / 2].seconds,
            peak_mb: samples.iter().map(|sample| sample.peak_mb).fold(0.0, f64::max),
            runs: samples.len(),
        }
    };
    samples.into_iter().map(median).collect()
}

/// Runs a process, which must succeed. Gives its cost and the first mebibyte of its output.
pub fn process(command: &mut Command) -> (Sample, String) {
    process_with_status(command, 0)
}

/// The same, for one that must end with this status.
pub fn process_with_status(command: &mut Command, status: i32) -> (Sample, String) {
    // On Linux a child's peak memory begins at its parent's, which this resets.
    let _ = std::fs::write("/proc/self/clear_refs", "5");
    let began = Instant::now();
    let mut child = command.stdout(Stdio::piped()).spawn().expect("the process starts");
    let (mut stdout, mut output) = (child.stdout.take().expect("it is piped"), String::new());
    stdout.by_ref().take(1 << 20).read_to_string(&mut output).expect("the output is text");
    std::io::copy(&mut stdout, &mut std::io::sink()).expect("the output ends");
    let ended = child.wait4().expect("the process ends");
    assert_eq!(ended.status.code(), Some(status), "{command:?}");
    let peak_mb = ended.rusage.maxrss as f64 / 1e6;
    (Sample { seconds: began.elapsed().as_secs_f64(), peak_mb }, output)
}

/// A number to three figures.
pub fn figure(value: f64) -> String {
    format!("{value:.*}", (2.0 - value.log10().floor()).clamp(0.0, 9.0) as usize)
}

/// The processor, as far as the system says.
pub fn hardware() -> String {
    let info = std::fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let field = |name| info.lines().find(|line| line.starts_with(name))?.split(": ").nth(1);
    let model = field("model name").unwrap_or(std::env::consts::ARCH);
    let family =
        field("cpu family").map(|family| format!(" (family {family})")).unwrap_or_default();
    format!("Hardware: {model}{family}, {} cores.", rayon::current_num_threads())
}
