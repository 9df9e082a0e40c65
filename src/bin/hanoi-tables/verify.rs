//! `verify`: prove tables, and check everything that a folder says of them.

use std::borrow::Cow;
use std::collections::HashSet;
use std::io::{self, Write};
use std::path::PathBuf;

use hanoi_tables::words::{counted, printable};
use hanoi_tables::{Finding, Move, Proved};
use serde::Serialize;
use serde_json::{Value, json};

use crate::formula::theorem;
use crate::options::{Data, Memory};
use crate::output::{self, Status};

/// Prove every distance in a table or a data folder, or check a formula's certificate
///
/// For a folder it also checks the sums, and recomputes every figure in the
/// index, the CSV and the histograms. It checks everything before it ends.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hanoi-tables verify
  hanoi-tables verify data/bicolour/12.htb
  hanoi-tables verify proof/bicolour.json")]
pub struct Arguments {
    /// Table files, certificates or data folders [default: the data folder]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,

    #[command(flatten)]
    data: Data,

    /// Print one JSON object per finding
    #[arg(long)]
    json: bool,
}

pub fn run(mut arguments: Arguments, memory: Memory) -> anyhow::Result<Status> {
    if arguments.paths.is_empty() {
        arguments.paths.push(arguments.data.folder());
    }
    let tables = arguments.data.tables(memory);
    let mut status = Status::Success;
    let mut reported = HashSet::new();
    let mut written = Ok(());
    for path in &arguments.paths {
        tables.audit(path, |finding| {
            if let Finding::Fault(fault) = &finding {
                // Two checks may trip over one missing file.
                if !reported.insert(fault.to_string()) {
                    return;
                }
                let is_negative = fault.is_wrong() || status == Status::Negative;
                status = if is_negative { Status::Negative } else { Status::Trouble };
            }
            if written.is_ok() {
                written = if arguments.json { print_json(&finding) } else { print_text(&finding) };
            }
        });
    }
    output::with_verdict(status, |_| Ok(written?))
}

fn print_text(finding: &Finding) -> io::Result<()> {
    let mut out = io::stdout();
    match finding {
        Finding::Proved { proved, .. } => writeln!(out, "{proved}"),
        Finding::Theorem { theorem, .. } => write!(out, "{}", theorem::text(theorem)),
        Finding::Consistent { path, tables } => {
            let path = printable(path.display());
            let tables = counted(tables, "table");
            writeln!(out, "{path}: {tables} proved; the sums, index, CSV and histograms agree")
        }
        Finding::Fault(fault) if fault.is_wrong() => writeln!(out, "WRONG {}", printable(fault)),
        Finding::Fault(fault) => {
            output::note(format_args!("error: {fault}"));
            Ok(())
        }
    }
}

fn print_json(finding: &Finding) -> io::Result<()> {
    let line = match finding {
        Finding::Proved { path, proved } => json!(InFile { path: path.to_string_lossy(), proved }),
        Finding::Theorem { path, theorem } => json!({
            "path": path.to_string_lossy(),
            "verdict": "proved",
            "puzzle": theorem.puzzle.name(),
            "start_pattern": theorem.puzzle.start_entries(),
            "goal_pattern": theorem.puzzle.goal_entries()[0],
            "allowed_moves": Value::from_iter(theorem.puzzle.allowed_moves().iter().map(Move::to_string)),
            "formula": theorem::json(theorem),
        }),
        Finding::Consistent { path, tables } => {
            json!({"path": path.to_string_lossy(), "verdict": "consistent", "tables": tables})
        }
        Finding::Fault(fault) => json!({
            "path": fault.path.to_string_lossy(),
            "verdict": if fault.is_wrong() { "wrong" } else { "undecided" },
            "error": fault.cause(),
            "position": fault.witness(),
        }),
    };
    output::json_line(&mut io::stdout(), &line)
}

#[derive(Serialize)]
struct InFile<'a> {
    path: Cow<'a, str>,
    #[serde(flatten)]
    proved: &'a Proved,
}
