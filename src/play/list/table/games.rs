//! A table of many games. Rows that agree in some columns are one game, wherever they stand.

use indexmap::IndexMap;

use super::header::DELIMITERS;
use super::{Sheet, choose};
use crate::notation::text::{Source, TextError, quoted};
use crate::play::list::text::is_comment;
use crate::play::list::{Columns, Fault, Options, Piece, Reading, Span, settle};

/// How many lines may come before the header.
const MAX_TITLES: usize = 100;

pub struct Games<'a> {
    source: &'a Source<'a>,
    table: Sheet<'a>,
}

pub struct Game {
    /// Its value in each of the columns that tell the games apart.
    pub values: Vec<String>,
    /// Each run of its rows.
    runs: Vec<Span>,
}

impl<'a> Games<'a> {
    /// Finds the header, and the games in the order in which they begin.
    pub fn split(
        source: &'a Source,
        by: &[String],
        given: Option<&Columns>,
    ) -> Result<(Self, Vec<Game>), TextError> {
        let split = || {
            let (mut table, indices) = header(Piece::whole(source), by)?;
            indices.iter().for_each(|&index| table.names[index].clear());
            table.roles = Ok(choose(table.header, &table.names, given)?);
            let games = group(&mut table, &indices)?;
            Ok((Games { source, table }, games))
        };
        split().map_err(|fault: Fault| source.error(fault.span.range(), fault.message))
    }

    pub fn read(&mut self, game: &Game, options: &Options) -> Reading<'a> {
        settle::read(self.source, options, |entries| {
            game.runs.iter().try_for_each(|&rows| self.table.read(rows, entries))
        })
    }
}

/// The table whose header has the columns `by`, and their indices.
fn header<'a>(piece: Piece<'a>, by: &[String]) -> Result<(Sheet<'a>, Vec<usize>), Fault> {
    let mut found = Vec::new();
    for line in piece.lines().take(MAX_TITLES) {
        for delimiter in DELIMITERS.into_iter().filter(|&it| line.text.contains(it)) {
            let table = Sheet::new(line, piece, delimiter, None);
            let index = |name| table.names.iter().position(|it| it.eq_ignore_ascii_case(name));
            let indices: Option<Vec<_>> = by.iter().map(String::as_str).map(index).collect();
            found.extend(indices.map(|indices| (table, indices)));
        }
    }
    // A title may have the same words, so prefer a line that also names the moves.
    let best = found.into_iter().min_by_key(|(table, _)| table.roles.is_err());
    let names = by.iter().map(|name| quoted(name)).collect::<Vec<_>>().join(", ");
    best.map_or(Span::default().fault(format!("no header has the columns of --by: {names}")), Ok)
}

fn group(table: &mut Sheet, indices: &[usize]) -> Result<Vec<Game>, Fault> {
    let mut games: IndexMap<Vec<String>, Vec<Span>> = IndexMap::new();
    let (header, width, mut current) = (table.header, table.names.len(), None);
    table.rows.visit(table.rows.piece.after(header.span()).span(), |row, cells| {
        let is_remark = cells.len() != width || row.text.starts_with("# ");
        if row.text == header.text || is_remark && is_comment("", row.text) {
            return Ok(());
        }
        let values = indices.iter().map(|&index| cells.get(index).map_or("", |it| it.text.trim()));
        if cells.len() == 1 || values.clone().any(str::is_empty) {
            return row.span().fault("this row does not say which game it belongs to");
        }
        let same = current.and_then(|index| games.get_index_mut(index));
        match same.filter(|game| values.clone().eq(game.0)).and_then(|game| game.1.last_mut()) {
            Some(run) => *run = run.with(row.span()),
            None => {
                let game = games.entry(values.map(str::to_owned).collect());
                current = Some(game.index());
                game.or_default().push(row.span());
            }
        }
        Ok(())
    })?;
    Ok(games.into_iter().map(|(values, runs)| Game { values, runs }).collect())
}
