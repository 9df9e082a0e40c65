//! `formula`: a puzzle's minimum at every size, found and proved.

use std::io::Write;
use std::path::PathBuf;

use anyhow::ensure;
use hanoi_tables::internal::formula::{MAX_BYTES, prove};
use hanoi_tables::internal::notation::counted;
use hanoi_tables::internal::store::OutputFile;

use crate::options::{Which, has_extension};
use crate::output::{self, Status};
use crate::progress::Progress;
use crate::tables::Tables;
use crate::theorem;

/// Find the minimum's closed form for every number of sizes, and prove it
///
/// It prints only a form whose certificate the checker has accepted. It needs no table.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hanoi-tables formula
  hanoi-tables formula --puzzle examples/puzzles/swap.toml --certificate swap.json
  hanoi-tables verify swap.json")]
pub struct Arguments {
    #[command(flatten)]
    which: Which,

    /// Also write the certificate, for `verify` to check
    #[arg(long, value_name = "FILE.json")]
    certificate: Option<PathBuf>,

    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(Arguments { which, certificate: path, json }: Arguments) -> anyhow::Result<Status> {
    if let Some(path) = &path {
        ensure!(
            has_extension(path, "json"),
            "{}: the file's name must end in .json",
            path.display()
        );
    }
    let target = path.as_deref().map(OutputFile::new).transpose()?;
    let (tables, progress) = (Tables::new(&which)?, Progress::new());
    progress.wait(format!("{}: looking for a period", tables.puzzle().name()));
    let (certificate, proved) = prove(tables.puzzle())?;
    drop(progress);

    if let Some(target) = target {
        let text = serde_json::to_string(&certificate)? + "\n";
        ensure!(
            text.len() as u64 <= MAX_BYTES,
            "the certificate takes {}, past the limit of {}; leave out --certificate",
            counted(text.len(), "byte"),
            counted(MAX_BYTES, "byte")
        );
        target.write(|file| file.write_all(text.as_bytes()))?;
    }
    output::with_stdout(|out| match json {
        true => Ok(output::json_line(out, &theorem::json(&proved))?),
        false => Ok(out.write_all(theorem::text(&proved).as_bytes())?),
    })?;
    Ok(Status::Success)
}
