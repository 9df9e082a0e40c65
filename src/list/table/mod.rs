//! Tables: CSV with any of the usual delimiters, Markdown, or columns lined up with spaces. The
//! `header` chooses the columns of the `rows`, and the others are ignored.

mod games;
mod header;
mod rows;

pub use games::{GameRows, Games};

use super::text::{Glance, Prose, glance, is_comment};
use super::{Columns, Entries, Fault, Options, Piece, Read, Role, Span};
use crate::error::reason;
use crate::text::{Reason, Remedy, quoted};
use rows::Rows;

/// A table of text, with what each of its columns holds.
#[derive(Clone)]
pub(super) struct Sheet<'a> {
    pub(super) header: Piece<'a>,
    names: Vec<String>,
    roles: Result<Vec<Role>, Fault>,
    rows: Rows<'a>,
}

impl<'a> Sheet<'a> {
    /// The table whose header is in the `head` of a text, after nothing but prose or a count.
    pub(super) fn find(piece: Piece<'a>, head: Piece<'a>, options: &Options) -> Option<Self> {
        for line in head.lines() {
            let is_count = line.start == head.start && line.text.trim().parse::<u32>().is_ok();
            if let Some(table) = Sheet::under(line, piece, options) {
                return Some(table);
            } else if !is_count && glance(line.shortened(), options) >= Glance::Doubt {
                break;
            }
        }
        None
    }

    /// The table under one line of a text, if that is a header.
    pub(super) fn under(line: Piece<'a>, piece: Piece<'a>, options: &Options) -> Option<Self> {
        let delimiter = header::delimiter(line.text, piece.after(line.span()), options)?;
        Some(Sheet::new(line, piece, delimiter, options.columns))
    }

    fn new(header: Piece<'a>, piece: Piece<'a>, delimiter: char, told: &Columns) -> Self {
        let mut rows = Rows::new(piece, delimiter);
        let mut names = Vec::new();
        let read = rows.visit(header.span(), |_, cells| {
            names = cells.iter().map(|cell| cell.text.trim().to_owned()).collect();
            Ok(())
        });
        let first_row = piece.after(header.span()).lines().find(|row| !row.is_blank());
        if let Some(row) = first_row.filter(|_| delimiter == ' ') {
            names = header::lined_up(header.text, row.text).into_iter().map(From::from).collect();
        }
        let roles =
            read.and_then(|()| choose(&names, told).or_else(|why| header.span().fault(why)));
        Sheet { header, names, roles, rows }
    }

    pub(super) fn read(&mut self, rows: Span, entries: &mut Entries) -> Read {
        let roles = self.roles.clone()?;
        let is_lined_up = self.rows.delimiter == ' ';
        // Only a last column that is ignored may run over into more cells.
        let last = self.names.iter().rposition(|name| !name.is_empty());
        let has_room = last.is_some_and(|last| roles[last] == Role::Skip);
        entries.unsettled.is_declared = true;
        self.rows.visit(rows, |row, cells| {
            if row.text == self.header.text || repeats_header(&self.names, row, cells)? {
                Ok(())
            } else if cells.len() == 1 || is_lined_up && cells.len() != roles.len() {
                entries.aside(row)
            } else {
                entries.row(row, cells, &roles, has_room)
            }
        })
    }
}

/// Whether a row is the header again, as where files are joined. One that differs is a fault.
fn repeats_header(names: &[String], row: Piece, cells: &[Piece]) -> Result<bool, Fault> {
    let spells = |cell: &Piece, name: &String| name.eq_ignore_ascii_case(cell.text.trim_ascii());
    let is_name = |cell: &Piece| cell.text.len() > 1 && names.iter().any(|name| spells(cell, name));
    // Nearly every row shows in its first cells that it is none.
    if !cells.iter().take(2).any(is_name)
        || cells.iter().filter(|cell| is_name(cell)).count() <= (names.len() / 2).max(1)
    {
        return Ok(false);
    }
    if cells.len() == names.len() && cells.iter().zip(names).all(|(cell, name)| spells(cell, name))
    {
        return Ok(true);
    }
    row.span().doubt("this is a second header, and its columns differ from the first's")
}

/// What each column holds. The columns given outrank a header of as many names.
fn choose(names: &[String], told: &Columns) -> Result<Vec<Role>, Reason> {
    let names = Vec::from_iter(names.iter().map(String::as_str));
    let is_missing = |name: &String| !names.iter().any(|header| header.eq_ignore_ascii_case(name));
    if let Some((_, name)) = told.named.iter().find(|(_, name)| is_missing(name)) {
        return Err(format!("this header has no column {}", quoted(name)).into());
    }
    let in_order = (told.order.len() == names.len()).then(|| Ok(told.order.clone()));
    let none = || Err("expected columns named from and to, or move".to_owned());
    let chosen = in_order.or_else(|| told.choose(&names)).unwrap_or_else(none);
    let advice = || reason!(Remedy::setting("columns"), " says what each column is");
    chosen.map_err(|why| reason!(why, "; ", advice()))
}

fn fields<'a>(roles: &[Role], cells: &[Piece<'a>]) -> Vec<(Role, Piece<'a>)> {
    let all = roles.iter().copied().zip(cells.iter().copied());
    all.filter(|&(role, _)| role != Role::Skip).collect()
}

impl Entries<'_> {
    fn row(&mut self, row: Piece, cells: &[Piece], roles: &[Role], has_room: bool) -> Read {
        // Any width will do: a reading that skipped the row would win over one that refused it.
        let is_move = |cells: &[Piece]| {
            (0..3).any(|width| {
                let mut reading = Entries::new(self.options, width);
                reading.record(0, &fields(roles, cells)).is_ok() && reading.count() > 0
            })
        };
        // A first column that has no pegs or numbers may hold anything, such as `#fff`.
        let text = row.text.trim_start();
        let is_free = matches!(roles[0], Role::Skip | Role::Colour);
        let is_spaced = text.trim_start_matches(['#', '/']).starts_with(' ');
        if is_comment("", text) && (!is_free || is_spaced || cells.len() != roles.len()) {
            if is_free && is_move(cells) {
                return row.span().fault("this may be a row or a comment");
            }
            return self.skip(Prose { is_heading: true, ..Prose::aside(row.span()) });
        }
        if let Some(spare) = cells.iter().skip(roles.len()).find(|cell| !cell.is_blank()) {
            // The spare cells may also belong to an ignored column before the move's.
            let first_gap = roles.iter().position(|&role| role == Role::Skip);
            let may_shift = first_gap < roles.iter().rposition(|&role| role <= Role::Moves);
            let is_shifted = || (1..=cells.len() - roles.len()).any(|by| is_move(&cells[by..]));
            if !text.contains(" #") && (!has_room || may_shift && is_shifted()) {
                return spare.span().fault("this row has more cells than the header");
            }
        }
        let before = self.count();
        if roles.contains(&Role::Moves) && before > 0 {
            let by = Remedy::setting("by");
            let why = reason!("this is a second game; ", by, " grades each on its own");
            return row.span().doubt(why);
        }
        match self.record(self.moves.len(), &fields(roles, cells)) {
            read if self.count() > before || roles.contains(&Role::Moves) => read,
            Ok(()) => self.skip(Prose::aside(row.span())),
            Err(fault) => self.skip_or(row, fault),
        }
    }
}
