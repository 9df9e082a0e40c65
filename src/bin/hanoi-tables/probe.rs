//! `probe`: a position's distance and its ranked moves.

use std::collections::BTreeMap;
use std::io::{self, Write};

use anyhow::anyhow;
use foldhash::HashMap;
use hanoi_tables::internal::notation::{counted, typed, with_commas};
use hanoi_tables::{LegalMove, Position, Table};
use serde::Serialize;
use serde_json::json;

use crate::lines::Lines;
use crate::options::Which;
use crate::output::{self, Shown, Status};
use crate::tables::Tables;
use crate::{board, input};

/// Look up a position: its distance, and every legal move, best first
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hanoi-tables probe 3t2a1t//3a2t1a
  hanoi-tables probe 'A: 2r 1r; B: 2b 1b; C: 2w 1w'
  hanoi-tables probe --json - < positions.txt")]
pub struct Arguments {
    /// The pegs from A, between slashes, each bottom first; or - for one position a line of
    /// standard input
    #[arg(value_name = "POSITION|-", allow_hyphen_values = true)]
    position: String,

    /// Measure to this position, in place of the puzzle's goal
    #[arg(long, value_name = "POSITION", allow_hyphen_values = true)]
    to: Option<String>,

    #[command(flatten)]
    which: Which,

    /// Print one JSON object per position
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: Arguments) -> anyhow::Result<Status> {
    let tables = Tables::new(&arguments.which)?.towards(arguments.to.as_deref())?;
    let mut prober = Prober { tables, opened: HashMap::default() };
    if arguments.position == "-" {
        return output::with_stdout(|out| answer_lines(&mut prober, arguments.json, out));
    }
    let answer = prober.probe(&arguments.position)?;
    if arguments.json {
        output::json_line(&mut io::stdout(), &answer.json())?;
    } else {
        anstream::stdout().write_all(answer.picture().as_bytes())?;
    }
    Ok(Status::Success)
}

fn answer_lines(prober: &mut Prober, json: bool, out: &mut impl Write) -> anyhow::Result<Status> {
    let mut lines = Lines::new(io::stdin().lock(), typed::MAX_BYTES)?;
    let (mut number, mut status) = (0_u64, Status::Success);
    let mut is_encoding_noted = false;
    // Flushing only before a wait answers a slow feeder at once, and a fast one in bulk.
    while let Some(bytes) = lines.next(|| out.flush())? {
        number += 1;
        let line = String::from_utf8_lossy(bytes);
        if line.trim().is_empty() && line.len() <= typed::MAX_BYTES {
            continue;
        }
        match prober.probe(&line) {
            Ok(answer) if json => output::json_line(out, &answer.json())?,
            Ok(answer) => answer.write_brief(out)?,
            Err(error) => {
                status = Status::Trouble;
                // A line that is past the limit may have been cut inside a character.
                let is_whole = bytes.len() <= typed::MAX_BYTES;
                if !is_encoding_noted && is_whole && input::is_misencoded(bytes, &line) {
                    out.flush()?;
                    input::note_encoding(input::STANDARD_INPUT, number);
                    is_encoding_noted = true;
                }
                if json {
                    output::json_line(
                        out,
                        &json!({"line": number, "error": format!("{error:#}")}),
                    )?;
                } else {
                    out.flush()?;
                    output::note(format_args!("error: line {number}: {error:#}"));
                }
            }
        }
    }
    Ok(status)
}

struct Prober {
    tables: Tables,
    /// By name and sizes. Each table is opened once, and so each failure is met once.
    opened: HashMap<String, BTreeMap<usize, Result<Table, String>>>,
}

impl Prober {
    fn probe(&mut self, text: &str) -> anyhow::Result<Answer<'_>> {
        let (puzzle, position) = self.tables.position(text)?;
        let open = || self.tables.open(puzzle, position.sizes()).map_err(|e| format!("{e:#}"));
        if !self.opened.contains_key(puzzle.name()) {
            self.opened.insert(puzzle.name().to_owned(), BTreeMap::new());
        }
        let by_sizes = self.opened.get_mut(puzzle.name()).expect("it has just been put there");
        let table = by_sizes.entry(position.sizes()).or_insert_with(open);
        let table = table.as_ref().map_err(|error| anyhow!(error.clone()))?;
        let probe = table.probe(&position).map_err(|error| self.tables.blame(table, error))?;
        let (best, distance, moves) = (probe.best().copied(), probe.distance, probe.moves);
        Ok(Answer { table, position, distance, best, moves })
    }
}

struct Answer<'a> {
    table: &'a Table,
    position: Position,
    distance: Option<u64>,
    best: Option<LegalMove>,
    moves: Vec<LegalMove>,
}

#[derive(Serialize)]
struct AnswerJson<'a> {
    puzzle: &'a str,
    sizes: usize,
    position: Shown<Position>,
    distance: Option<u64>,
    moves: Vec<MoveJson<'a>>,
}

#[derive(Serialize)]
struct MoveJson<'a> {
    r#move: Shown<hanoi_tables::Move>,
    size: usize,
    colour: &'a str,
    distance: Option<u64>,
}

impl Answer<'_> {
    fn json(&self) -> AnswerJson<'_> {
        let moves = self.moves.iter().map(|legal| MoveJson {
            r#move: Shown(legal.step),
            size: legal.disc.size,
            colour: &self.table.colours()[legal.disc.colour],
            distance: legal.distance,
        });
        AnswerJson {
            puzzle: self.table.puzzle(),
            sizes: self.table.sizes(),
            position: Shown(self.position),
            distance: self.distance,
            moves: moves.collect(),
        }
    }

    fn write_brief(&self, out: &mut impl Write) -> io::Result<()> {
        match (self.distance, self.best) {
            (Some(distance), Some(best)) => {
                writeln!(out, "{} {distance} {}", self.position, best.step)
            }
            (Some(_), None) => writeln!(out, "{} 0 -", self.position),
            (None, _) => writeln!(out, "{} - -", self.position),
        }
    }

    fn picture(&self) -> String {
        let (table, position) = (self.table, &self.position);
        let verdict = match self.distance {
            None => "A dead end: no goal can be reached from here.".to_owned(),
            Some(0) => "Solved.".to_owned(),
            Some(distance) => format!("{} from the goal.", counted(distance, "move")),
        };
        let (name, sizes) = (table.puzzle(), counted(table.sizes(), "size"));
        let board = board::draw(position, table.colours());
        let mut text = format!("{name}, {sizes}: {position}\n\n{board}\n{verdict}\n\n");

        let disc = |legal: &LegalMove| {
            format!("{} {}", table.colours()[legal.disc.colour], legal.disc.size)
        };
        let width = self.moves.iter().map(|legal| disc(legal).len()).fold(0, usize::max);
        for legal in &self.moves {
            let step = legal.step;
            let (disc, style) = (disc(legal), board::style(&table.colours()[legal.disc.colour]));
            let worth = match legal.distance.zip(self.distance) {
                None => "a dead end".to_owned(),
                Some((left, distance)) if left < distance => format!("{}, best", with_commas(left)),
                Some((left, distance)) => {
                    format!("{}, wastes {}", with_commas(left), left + 1 - distance)
                }
            };
            let (from, to) = (step.from(), step.to());
            text += &format!(
                "  {step}  Move {style}{disc:<width$}{style:#} from {from} to {to}  leaves {worth}\n"
            );
        }
        text
    }
}
