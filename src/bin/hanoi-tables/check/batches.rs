//! The lines of a stream, in batches. Each has all that has arrived while the last was graded, so
//! a slow writer is answered line by line, and a fast one's games still share their tables.

use std::io::{self, BufReader, Read};
use std::sync::mpsc::{self, SyncSender};
use std::{iter, mem, thread};

use hanoi_tables::Grader;

use crate::lines::Lines;

/// How many reads may wait, each of 64 KiB or of one longer line.
const MAX_READS: usize = 4096;

type Batch = io::Result<Vec<u8>>;

pub fn of(stream: impl Read + Send + 'static) -> impl Iterator<Item = Batch> {
    let (sender, reads) = mpsc::sync_channel(MAX_READS);
    thread::spawn(move || read(stream, &sender).or_else(|error| sender.send(Err(error))));
    iter::from_fn(move || {
        let arrived = iter::once(reads.recv().ok()?).chain(reads.try_iter().take(MAX_READS));
        Some(arrived.collect::<io::Result<Vec<_>>>().map(|reads| reads.concat()))
    })
}

fn read(stream: impl Read, sender: &SyncSender<Batch>) -> io::Result<()> {
    let mut lines = Lines::new(BufReader::new(stream), Grader::MAX_BYTES as usize)?;
    let send = |text: &mut Vec<u8>| {
        if text.is_empty() {
            return Ok(());
        }
        sender.send(Ok(mem::take(text))).map_err(io::Error::other)
    };
    let mut text = Vec::new();
    while let Some(line) = lines.next(|| send(&mut text))? {
        text.extend(line);
        text.push(b'\n');
    }
    send(&mut text)
}
