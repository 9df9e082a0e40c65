//! Answering each line of standard input as it arrives.

use std::io::{self, Write};

use hanoi_tables::{Error, Reason, SavedText};
use serde_json::json;

use crate::lines::Lines;
use crate::output::{self, Output, Status};
use crate::{input, remedy};

/// Has `write` print the answer to each line that is not blank. A line with no answer gets an error
/// in its place, and the rest go on.
pub fn each_line<T>(
    max_bytes: usize,
    json: bool,
    answer: impl Fn(&str) -> Result<T, Error>,
    write: impl Fn(&mut Output, T) -> io::Result<()>,
) -> anyhow::Result<Status> {
    let mut lines = Lines::new(io::stdin().lock(), max_bytes)?;
    let mut number = 0;
    let mut status = Status::Success;
    let mut is_encoding_noted = false;
    output::with_stdout(|out| {
        // Flushing only before a wait answers a slow feeder at once, and a fast one in bulk.
        while let Some(bytes) = lines.next(|| out.flush())? {
            number += 1;
            let line = String::from_utf8_lossy(bytes);
            // A line that is past the limit may have been cut inside a character.
            let is_whole = bytes.len() <= max_bytes;
            if line.trim().is_empty() && is_whole {
                continue;
            }
            let error = match answer(&line) {
                Ok(answer) => {
                    write(out, answer)?;
                    continue;
                }
                Err(error) => Reason::from(error).spelt(remedy::spell),
            };
            status = Status::Trouble;
            out.flush()?;
            let is_misencoded = is_whole && SavedText::decode(bytes).misencoded_line().is_some();
            if is_misencoded && !is_encoding_noted {
                input::note_encoding(input::STANDARD_INPUT, number);
                is_encoding_noted = true;
            }
            if json {
                output::json_line(out, &json!({"line": number, "error": error}))?;
            } else {
                output::note(format_args!("error: line {number}: {error}"));
            }
        }
        Ok(status)
    })
}
