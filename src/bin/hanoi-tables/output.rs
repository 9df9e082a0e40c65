//! Standard output, standard error and the exit status.

use std::fmt::Display;
use std::io::{self, BufWriter, StdoutLock, Write};

use hanoi_tables::words::printable;
use serde::Serialize;

/// How a command ends.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Success = 0,
    /// What was read is wrong, illegal or unfinished.
    Negative = 1,
    /// Something could not be run, read or decided.
    Trouble = 2,
}

pub type Output = BufWriter<StdoutLock<'static>>;

/// Gives `write` a buffered standard output, and flushes it, so that no failed write is lost.
pub fn with_stdout<T>(write: impl FnOnce(&mut Output) -> anyhow::Result<T>) -> anyhow::Result<T> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let outcome = write(&mut out)?;
    out.flush()?;
    Ok(outcome)
}

pub fn print(text: &str) -> anyhow::Result<Status> {
    with_stdout(|out| Ok(out.write_all(text.as_bytes())?))?;
    Ok(Status::Success)
}

/// Writes a report and ends with its verdict, which stands even if the report's reader has left.
pub fn with_verdict(
    verdict: Status,
    write: impl FnOnce(&mut Output) -> anyhow::Result<()>,
) -> anyhow::Result<Status> {
    match with_stdout(write) {
        Err(error) if !is_closed_pipe(&error) => Err(error),
        _ => Ok(verdict),
    }
}

pub fn json_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    out.write_all(b"\n")
}

/// A line on standard error. Unlike `eprintln!`, it survives a closed stream,
/// and no file's name or content can send the terminal a command.
pub fn note(message: impl Display) {
    let _ = writeln!(io::stderr(), "{}", printable(message));
}

pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
