//! A table of many games. Rows that agree in some columns are one game, wherever they stand.

use super::header::DELIMITERS;
use super::{Sheet, repeats_header};
use crate::error::reason;
use crate::list::fields::is_of_a_move;
use crate::list::text::is_comment;
use crate::list::{Columns, MoveList, Options, Piece, Role, Span, settle};
use crate::text::{Remedy, Source, TextError, quoted};

/// How many lines may come before the header.
const MAX_TITLES: usize = 100;

#[derive(Clone)]
pub struct Games<'a> {
    source: &'a Source<'a>,
    table: Sheet<'a>,
}

/// Each run of a game's rows.
pub type GameRows = Vec<Span>;

impl<'a> Games<'a> {
    /// Finds the header that has the columns `by`.
    pub fn find(source: &'a Source, by: &[String], told: &Columns) -> Result<Self, TextError> {
        let piece = Piece::whole(source);
        let mut told = told.clone();
        told.named.extend(by.iter().map(|name| (Role::Skip, name.clone())));
        let lines = piece.lines().take(MAX_TITLES);
        let sheets = lines.flat_map(|line| {
            let delimiters = DELIMITERS.into_iter().filter(move |&mark| line.text.contains(mark));
            let told = &told;
            delimiters.map(move |delimiter| Sheet::new(line, piece, delimiter, told))
        });
        let tables = sheets.map(|table| Games { source, table });
        // A title may have the same words, so prefer a line that also names the moves.
        let tables = tables.filter(|games| by.iter().all(|name| games.column(name).is_some()));
        let Some(games) = tables.min_by_key(|games| games.table.roles.is_err()) else {
            let names = Vec::from_iter(by.iter().map(|name| quoted(name))).join(", ");
            let why = reason!("no header has the columns of ", Remedy::setting("by"), ": ", names);
            return Err(source.error(0..0, why));
        };
        let roles = games.table.roles.clone();
        roles.map_err(|fault| source.error(fault.span.range(), fault.message))?;
        Ok(games)
    }

    pub fn column(&self, name: &str) -> Option<usize> {
        self.table.names.iter().position(|header| header.eq_ignore_ascii_case(name))
    }

    /// The numbers and the headers of the columns that are named for a move or its number.
    pub fn columns_of_moves(&self) -> impl Iterator<Item = (usize, &String)> {
        self.table.names.iter().enumerate().filter(|(_, name)| is_of_a_move(name))
    }

    /// What each column holds.
    pub fn roles(&self) -> &[Role] {
        self.table.roles.as_deref().unwrap_or_default()
    }

    /// Visits each row and its cells. A remark has none.
    pub fn visit(&mut self, mut visit: impl FnMut(Span, &[&str])) -> Result<(), TextError> {
        let needed = self.roles().iter().rposition(|&role| role <= Role::Moves).unwrap_or(0);
        let Sheet { header, rows, names, .. } = &mut self.table;
        let visited = rows.visit(rows.piece.after(header.span()).span(), |row, cells| {
            let is_sentence = row.text.contains(", ") && !header.text.contains(", ");
            let is_remark =
                is_comment("", row.text) && (cells.len() <= needed.max(1) || is_sentence);
            if is_remark && cells.len() > 1 {
                visit(row.span(), &[]);
            } else if !is_remark && !repeats_header(names, row, cells)? {
                visit(row.span(), &Vec::from_iter(cells.iter().map(|cell| cell.text.trim())));
            }
            Ok(())
        });
        visited.map_err(|fault| self.source.error(fault.span.range(), fault.message))
    }

    pub fn read(&mut self, game: &GameRows, options: &Options) -> MoveList<'a> {
        settle::read(self.source, options, |entries| {
            game.iter().try_for_each(|&rows| self.table.read(rows, entries))
        })
    }
}
