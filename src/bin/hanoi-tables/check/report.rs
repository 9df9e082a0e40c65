//! A graded list, as sentences and as JSON.

use std::io::{self, Write};

use hanoi_tables::internal::notation::text::{printable, quoted};
use hanoi_tables::internal::notation::{counted, with_commas};
use hanoi_tables::internal::play::list::{MoveList, Span};
use hanoi_tables::internal::play::{Grade, Illegal, Verdict};
use hanoi_tables::{Move, Peg, Position};
use serde::{Serialize, Serializer};

use crate::output::Shown;

/// Every key that a verdict in JSON may have.
pub const KEYS: [&str; 14] = [
    "verdict",
    "moves",
    "minimum",
    "position",
    "distance",
    "wasted",
    "illegal",
    "attempts",
    "distances",
    "lines",
    "solved_with_pegs",
    "notes",
    "error",
    "so_far",
];

pub struct Report<'a> {
    pub list: MoveList<'a>,
    pub grade: Grade,
    pub other_pegs: Option<String>,
}

#[derive(Serialize)]
struct ReportJson<'a> {
    verdict: Verdict,
    moves: u32,
    minimum: Option<u64>,
    position: Shown<Position>,
    distance: Option<u64>,
    #[serde(serialize_with = "stream_wasted")]
    wasted: &'a Report<'a>,
    illegal: Option<IllegalAt<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    attempts: Option<Vec<IllegalAt<'a>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    distances: Option<&'a [Option<u64>]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lines: Option<[usize; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solved_with_pegs: Option<&'a str>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    notes: &'a [String],
}

#[derive(Serialize)]
struct WastedAt<'a> {
    at: u32,
    line: usize,
    text: &'a str,
    r#move: Shown<Move>,
    cost: Option<u64>,
    best: Option<Shown<Move>>,
}

#[derive(Serialize)]
struct IllegalAt<'a> {
    at: u32,
    line: usize,
    text: &'a str,
    r#move: String,
    reason: &'a str,
}

fn stream_wasted<S: Serializer>(report: &&Report, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(report.wasted())
}

impl Serialize for Report<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Report { list, grade, other_pegs } = self;
        let json = ReportJson {
            verdict: grade.verdict(),
            moves: grade.moves,
            minimum: grade.minimum,
            position: Shown(grade.position),
            distance: grade.distance,
            wasted: self,
            illegal: grade.illegal.as_ref().map(|illegal| self.illegal(illegal)),
            attempts: grade
                .attempts
                .as_ref()
                .map(|all| all.iter().map(|it| self.illegal(it)).collect()),
            distances: grade.distances.as_deref(),
            lines: list.lines,
            solved_with_pegs: other_pegs.as_deref(),
            notes: &list.notes,
        };
        json.serialize(serializer)
    }
}

impl Report<'_> {
    fn place(&self, span: Span) -> (usize, &str) {
        (self.list.source.line_at(span.range().start), self.list.source.get(span.range()))
    }

    fn wasted(&self) -> impl Iterator<Item = WastedAt<'_>> {
        self.grade.wasted.iter().map(|wasted| {
            let (line, text) = self.place(wasted.span);
            let (r#move, best) = (Shown(wasted.step), wasted.best.map(Shown));
            WastedAt { at: wasted.at, line, text, r#move, cost: wasted.cost, best }
        })
    }

    fn illegal<'a>(&'a self, illegal: &'a Illegal) -> IllegalAt<'a> {
        let (line, text) = self.place(illegal.span);
        let r#move = illegal.pegs.iter().map(|peg| peg.map_or('?', Peg::letter)).collect();
        IllegalAt { at: illegal.at, line, text, r#move, reason: &illegal.reason }
    }

    fn at_move(&self, illegal: &Illegal) -> String {
        let IllegalAt { at, line, text, reason, .. } = self.illegal(illegal);
        format!("at move {at} (line {line}, {}): {reason}", quoted(text))
    }

    /// The verdict, in one sentence.
    pub fn headline(&self) -> String {
        let Grade { moves, minimum, position, distance, .. } = self.grade;
        let attempts = self.grade.attempts.as_ref().map(Vec::len).filter(|&count| count > 0);
        let attempts = attempts.map(|count| format!(" and {}", counted(count, "illegal attempt")));
        let played = counted(moves, "move") + &attempts.unwrap_or_default();
        match (&self.grade.illegal, self.grade.verdict()) {
            (Some(illegal), _) => format!("Illegal {}.", self.at_move(illegal)),
            (None, Verdict::Optimal) => format!("Optimal: {played}."),
            (None, Verdict::Solved) => {
                let minimum = minimum.expect("a solution shows that there is one");
                let (over, minimum) =
                    (with_commas(u64::from(moves) - minimum), with_commas(minimum));
                format!("Solved in {played}, {over} more than the minimum of {minimum}.")
            }
            (None, _) => format!("Unfinished: {played}, to {position}, {}.", how_far_off(distance)),
        }
    }

    /// How far an unreadable list was legal.
    pub fn how_far(&self) -> String {
        let Grade { moves, position, distance, .. } = self.grade;
        let (moves, distance) = (counted(moves, "move"), how_far_off(distance));
        match &self.grade.illegal {
            Some(illegal) => format!("it was illegal already, {}", self.at_move(illegal)),
            None => format!("it was legal for {moves}, to {position}, {distance}"),
        }
    }

    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let Grade { position, distance, .. } = self.grade;
        writeln!(out, "{}", self.headline())?;
        if self.grade.illegal.is_some() {
            writeln!(out, "The position there is {position}, {}.", how_far_off(distance))?;
        }
        if let Some(pegs) = &self.other_pegs {
            writeln!(out, "With its pegs named another way, --pegs {pegs}, the list solves it.")?;
        }
        for note in &self.list.notes {
            writeln!(out, "{}", printable(note))?;
        }
        if let Some(trace) = self.trace() {
            writeln!(out, "{trace}")?;
        }
        for attempt in self.grade.attempts.iter().flatten() {
            writeln!(out, "  An illegal attempt {}.", self.at_move(attempt))?;
        }
        // Once a game is lost, it is enough to say where.
        let until_lost =
            self.grade.wasted.iter().take_while(|wasted| wasted.cost.is_some()).count() + 1;
        let wasted = self.wasted().take(if self.grade.minimum.is_some() { until_lost } else { 0 });
        for WastedAt { at, line, text, r#move: Shown(step), cost, best } in wasted {
            let cost =
                cost.map_or("leads to a dead end".to_owned(), |cost| format!("costs {cost}"));
            write!(out, "  Move {at}, {step} (line {line}, {}), {cost}; ", quoted(text))?;
            match best {
                Some(Shown(best)) => writeln!(out, "{best} was best.")?,
                None => writeln!(out, "the puzzle was solved already.")?,
            }
        }
        Ok(())
    }

    pub fn trace(&self) -> Option<String> {
        let distances = self.grade.distances.as_ref()?.iter();
        let words = distances.map(|distance| distance.map_or("-".to_owned(), |it| it.to_string()));
        Some(words.fold("Distances:".to_owned(), |text, word| text + " " + &word))
    }
}

fn how_far_off(distance: Option<u64>) -> String {
    distance.map_or("a dead end".to_owned(), |it| format!("at distance {}", with_commas(it)))
}
