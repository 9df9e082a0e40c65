//! A table of many games. Rows that agree in some columns are one game, wherever they stand.

use indexmap::IndexMap;

use super::Sheet;
use super::header::DELIMITERS;
use crate::notation::text::{Source, TextError, quoted};
use crate::play::list::text::is_comment;
use crate::play::list::{Columns, MoveList, Options, Piece, Role, Span, settle};

/// How many lines may come before the header.
const MAX_TITLES: usize = 100;

pub struct Games<'a> {
    source: &'a Source<'a>,
    table: Sheet<'a>,
}

/// Each run of a game's rows.
pub type Game = Vec<Span>;
type ByKey = IndexMap<Vec<String>, Game>;

impl<'a> Games<'a> {
    /// Finds the header that has the columns `by`.
    pub fn find(source: &'a Source, by: &[String], told: &Columns) -> Result<Self, TextError> {
        let (piece, mut told) = (Piece::whole(source), told.clone());
        told.named.extend(by.iter().map(|name| (Role::Skip, name.clone())));
        let pairs = piece.lines().take(MAX_TITLES).flat_map(|line| DELIMITERS.map(|it| (line, it)));
        let pairs = pairs.filter(|(line, delimiter)| line.text.contains(*delimiter));
        let tables = pairs.map(|it| Games { source, table: Sheet::new(it.0, piece, it.1, &told) });
        // A title may have the same words, so prefer a line that also names the moves.
        let tables = tables.filter(|games| by.iter().all(|name| games.column(name).is_some()));
        let Some(games) = tables.min_by_key(|games| games.table.roles.is_err()) else {
            let names = Vec::from_iter(by.iter().map(|name| quoted(name))).join(", ");
            return Err(source.error(0..0, format!("no header has the columns of --by: {names}")));
        };
        games.table.roles.clone().map_err(|it| source.error(it.span.range(), it.message))?;
        Ok(games)
    }

    pub fn column(&self, name: &str) -> Option<usize> {
        self.table.names.iter().position(|it| it.eq_ignore_ascii_case(name))
    }

    /// What each column holds.
    pub fn roles(&self) -> &[Role] {
        self.table.roles.as_deref().unwrap_or_default()
    }

    /// The games, in the order in which they begin. `key` is given each row's cells, with their
    /// offsets, and says which game it belongs to. Also gives the rows that are only remarks.
    pub fn group(
        &mut self,
        mut key: impl FnMut(&[(&str, usize)]) -> Option<Vec<String>>,
    ) -> Result<(ByKey, Vec<Span>), TextError> {
        let (mut games, mut remarks) = (ByKey::new(), Vec::new());
        let needed = self.roles().iter().rposition(|&role| role <= Role::Moves).unwrap_or(0);
        let (header, rows, mut current) = (self.table.header, &mut self.table.rows, None);
        let grouped = rows.visit(rows.piece.after(header.span()).span(), |row, cells| {
            let is_sentence = row.text.contains(", ") && !header.text.contains(", ");
            if is_comment("", row.text) && (cells.len() <= needed.max(1) || is_sentence) {
                remarks.extend((cells.len() > 1).then_some(row.span()));
            } else if row.text != header.text {
                let cells = Vec::from_iter(cells.iter().map(|cell| (cell.text, cell.start)));
                let lost = || row.span().error("this row does not say which game it belongs to");
                let game = games.entry(key(&cells).filter(|_| cells.len() > 1).ok_or_else(lost)?);
                let is_same = current.replace(game.index()) == Some(game.index());
                let runs = game.or_default();
                let last = runs.pop_if(|_| is_same);
                runs.push(last.map_or(row.span(), |run| run.with(row.span())));
            }
            Ok(())
        });
        grouped.map_err(|fault| self.source.error(fault.span.range(), fault.message))?;
        Ok((games, remarks))
    }

    pub fn read(&mut self, game: &Game, options: &Options) -> MoveList<'a> {
        settle::read(self.source, options, |entries| {
            game.iter().try_for_each(|&rows| self.table.read(rows, entries))
        })
    }
}
