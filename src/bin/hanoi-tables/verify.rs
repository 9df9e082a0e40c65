//! `verify`: prove tables, and check everything that a folder says of them.

use std::collections::HashSet;
use std::io::{self, Write};
use std::path::PathBuf;

use hanoi_tables::words::{counted, printable, with_commas};
use hanoi_tables::{Finding, PairFigures, Statement};
use serde_json::{Value, json};

use crate::options::{Data, Memory};
use crate::output::{self, Status};
use crate::theorem;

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
        Finding::Proved { proof, statement, .. } => writeln!(out, "proved {proof}, {statement}"),
        Finding::ProvedPairs { figures, statement, .. } => {
            let PairFigures { puzzle, sizes, pairs, diameter, .. } = &**figures;
            let found = format!("{}, diameter {}", counted(pairs, "pair"), with_commas(diameter));
            writeln!(out, "proved all pairs of {puzzle} {sizes}: {found}, {statement}")
        }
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
        Finding::Proved { path, statement, digest, proof } => {
            let verdict = json!({
                "path": path.to_string_lossy(),
                "verdict": "proved",
                "puzzle": proof.puzzle(),
                "sizes": proof.sizes(),
                "positions": proof.positions(),
                "minimum": proof.minimum(),
                "digest": digest,
            });
            with_statement(verdict, statement)
        }
        Finding::ProvedPairs { path, statement, figures } => {
            let verdict = json!({
                "path": path.to_string_lossy(),
                "verdict": "proved",
                "puzzle": figures.puzzle,
                "sizes": figures.sizes,
                "pairs": figures.pairs,
                "diameter": figures.diameter,
                "digest": figures.digest,
            });
            with_statement(verdict, statement)
        }
        Finding::Theorem { path, theorem } => json!({
            "path": path.to_string_lossy(),
            "verdict": "proved",
            "puzzle": theorem.puzzle.name(),
            "start_pattern": theorem.puzzle.start_entries(),
            "goal_pattern": theorem.puzzle.goal_entries()[0],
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

fn with_statement(verdict: Value, statement: &Statement) -> Value {
    let parts = [verdict, json!(statement)];
    Value::Object(parts.iter().filter_map(Value::as_object).flat_map(Clone::clone).collect())
}
