//! `probe`: a position's distance and its ranked moves.

use std::io::{self, Write};
use std::sync::Arc;

use hanoi_tables::words::{counted, with_commas};
use hanoi_tables::{Error, LegalMove, Move, Position, PositionReader, Probe, Table, Tables};
use serde::Serialize;

use crate::options::{Memory, Reading};
use crate::output::{self, Status};
use crate::{answers, board};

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
    reading: Reading,

    /// Print one JSON object per position
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: Arguments, memory: Memory) -> anyhow::Result<Status> {
    let Arguments { position, to, reading, json } = arguments;
    let (tables, reader) = reading.reader(memory, Some(&position), to.as_deref())?;
    let probe = |text: &str| Answer::new(&tables, &reader, text);
    if position == "-" {
        return answers::each_line(PositionReader::MAX_BYTES, json, probe, |out, answer| {
            if json { output::json_line(out, &answer.json()) } else { answer.write_brief(out) }
        });
    }
    let answer = probe(&position)?;
    if json {
        output::json_line(&mut io::stdout(), &answer.json())?;
    } else {
        anstream::stdout().write_all(answer.picture().as_bytes())?;
    }
    Ok(Status::Success)
}

struct Answer {
    table: Arc<Table>,
    position: Position,
    probe: Probe,
}

#[derive(Serialize)]
struct AnswerJson<'a> {
    puzzle: &'a str,
    sizes: usize,
    position: Position,
    distance: Option<u64>,
    moves: Vec<MoveJson<'a>>,
}

#[derive(Serialize)]
struct MoveJson<'a> {
    r#move: Move,
    size: usize,
    colour: &'a str,
    distance: Option<u64>,
}

impl Answer {
    fn new(tables: &Tables, reader: &PositionReader, text: &str) -> Result<Answer, Error> {
        let (puzzle, position) = reader.read(text)?;
        let table = tables.open(puzzle, position.sizes())?;
        Ok(Answer { probe: table.probe(&position)?, table, position })
    }

    fn json(&self) -> AnswerJson<'_> {
        let moves = self.probe.moves.iter().map(|legal| MoveJson {
            r#move: legal.step,
            size: legal.disc.size,
            colour: &self.table.colours()[legal.disc.colour],
            distance: legal.distance,
        });
        AnswerJson {
            puzzle: self.table.puzzle(),
            sizes: self.table.sizes(),
            position: self.position,
            distance: self.probe.distance,
            moves: moves.collect(),
        }
    }

    fn write_brief(&self, out: &mut impl Write) -> io::Result<()> {
        match (self.probe.distance, self.probe.best()) {
            (Some(distance), Some(best)) => {
                writeln!(out, "{} {distance} {}", self.position, best.step)
            }
            (Some(_), None) => writeln!(out, "{} 0 -", self.position),
            (None, _) => writeln!(out, "{} - -", self.position),
        }
    }

    fn picture(&self) -> String {
        let Answer { table, position, .. } = self;
        let verdict = match self.probe.distance {
            None => "A dead end: no goal can be reached from here.".to_owned(),
            Some(0) => "Solved.".to_owned(),
            Some(distance) => format!("{} from the goal.", counted(distance, "move")),
        };
        let name = table.puzzle();
        let sizes = counted(table.sizes(), "size");
        let board = table.definition().draw(position, board::paint);
        let mut text = format!("{name}, {sizes}: {position}\n\n{board}\n{verdict}\n\n");

        let disc = |legal: &LegalMove| {
            format!("{} {}", table.colours()[legal.disc.colour], legal.disc.size)
        };
        let width = self.probe.moves.iter().map(|legal| disc(legal).len()).fold(0, usize::max);
        for legal in &self.probe.moves {
            let step = legal.step;
            let disc = disc(legal);
            let style = board::style(&table.colours()[legal.disc.colour]);
            let worth = match legal.distance.zip(self.probe.distance) {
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
