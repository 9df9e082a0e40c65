//! Every position and every move, with the distances, in Graphviz's language.

use std::io::{self, Write};

use crate::error::{Error, fail};
use crate::puzzle::{EMPTY, Move, Placement, Position, Puzzle, Space};
use crate::table::Table;
use crate::text::with_commas;

/// Graphviz lays out so many in seconds.
const MAX_POSITIONS: u64 = 25_000;

/// Up to here `neato` is quick, and gives the truer shape. Labels are unreadable beyond.
const MAX_LABELLED: usize = 1000;

pub struct StateGraph {
    /// The possible ones, in edge order.
    positions: Vec<Position>,
}

impl StateGraph {
    /// Refuses a graph that is too large, before there is a table.
    pub fn plan(puzzle: &Puzzle, sizes: usize) -> Result<StateGraph, Error> {
        let space = puzzle.space(sizes)?;
        if space.possible.count() > MAX_POSITIONS {
            let fits = |&sizes: &usize| {
                puzzle.possible_set(sizes).is_ok_and(|set| set.count() <= MAX_POSITIONS)
            };
            let most = (1..sizes).rfind(fits).expect("one size has few enough placements");
            let limit = with_commas(MAX_POSITIONS);
            let name = puzzle.name();
            fail!(
                OutOfReach,
                "{name} {sizes} passes the limit of {limit} positions for a graph; \
                 the most sizes that would fit is {most}"
            );
        }
        let positions = paths(&space).map(|path| Position::of_path(puzzle, path)).collect();
        Ok(StateGraph { positions })
    }

    pub fn positions(&self) -> usize {
        self.positions.len()
    }

    /// Writes the graph of the proved table that was planned for. Names and positions need no
    /// escaping.
    pub fn write(&self, table: &Table, out: &mut dyn Write) -> io::Result<()> {
        let rules = table.definition().rules();
        let moves = |from| rules.legal_moves(from).map(|(step, (to, _))| (step, to));
        let is_undone = |from: &Position, (step, to): (Move, Position)| {
            rules.play(&to, step.reversed()).is_ok_and(|(back, _)| back == *from)
        };
        let can_undo_all = |from| moves(from).all(|played| is_undone(from, played));
        let is_two_way = self.positions.iter().all(can_undo_all);
        let (kind, arrow) = if is_two_way { ("graph", "--") } else { ("digraph", "->") };

        writeln!(out, "{kind} \"{} {}\" {{", table.puzzle(), table.sizes())?;
        let (layout, node) = match self.positions.len() {
            ..=MAX_LABELLED => ("neato, overlap=false", "box, margin=0.04, width=0, height=0"),
            _ => ("sfdp, overlap=true", "point, width=0.08"),
        };
        writeln!(out, "  graph [layout={layout}, size=\"40,40\", outputorder=edgesfirst];")?;
        let looks = "style=filled, color=gray40, fontname=Helvetica, fontsize=10";
        writeln!(out, "  node [shape={node}, {looks}];")?;
        writeln!(out, "  edge [color=gray60, arrowsize=0.6];")?;
        for position in &self.positions {
            writeln!(out, "  \"{position}\" [{}];", attributes(table, position)?)?;
        }
        // Of a move and its reverse, a line stands for both.
        let is_drawn = |step: Move| !is_two_way || step < step.reversed();
        for from in &self.positions {
            for (step, to) in moves(from).filter(|&(step, _)| is_drawn(step)) {
                writeln!(out, "  \"{from}\" {arrow} \"{to}\" [move={step}];")?;
            }
        }
        writeln!(out, "}}")
    }
}

fn paths(space: &Space) -> impl Iterator<Item = Vec<Placement>> + use<> {
    let mut paths = vec![(Vec::new(), space.possible.root())];
    for size in (1..=space.sizes).rev() {
        for (path, node) in std::mem::take(&mut paths) {
            let edges = space.shifts.placements().zip(space.possible.row(size, node));
            for (placement, &child) in edges.filter(|&(_, &child)| child != EMPTY) {
                paths.push(([&path[..], &[placement]].concat(), child));
            }
        }
    }
    paths.into_iter().map(|(path, _)| path)
}

/// The hue runs from green at a goal to red at the farthest positions. A dead end is grey.
fn attributes(table: &Table, position: &Position) -> io::Result<String> {
    let mut text = match table.look_up(position).map_err(io::Error::other)? {
        Some(distance) => {
            let hue = (1.0 - distance as f64 / table.eccentricity().max(1) as f64) / 3.0;
            let goal = if distance == 0 { ", peripheries=2" } else { "" };
            let fill = format!("fillcolor=\"{hue:.3} 0.45 1\"");
            format!("distance={distance}, label=\"\\N\\n{distance}\", {fill}{goal}")
        }
        None => "label=\"\\N\\ndead end\", fillcolor=gray85".to_owned(),
    };
    if *position == table.start() {
        text += ", color=black, penwidth=3";
    }
    Ok(text)
}
