//! Tables: CSV with any of the usual delimiters, Markdown, or columns lined up with spaces. The
//! `header` chooses the columns of the `rows`, and the others are ignored.

mod games;
mod header;
mod rows;

pub use games::{Game, Games};

use super::fields::{Columns, Role};
use super::text::{Glance, Prose, glance, is_comment};
use super::{Entries, Fault, Options, Piece, Span};
use rows::Rows;

/// A table of text, with what each of its columns holds.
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

    fn new(header: Piece<'a>, piece: Piece<'a>, delimiter: char, given: Option<&Columns>) -> Self {
        let (mut rows, mut names) = (Rows::new(piece, delimiter), Vec::new());
        let read = rows.visit(header.span(), |_, cells| {
            let row = piece.after(header.span()).lines().find(|row| !row.is_blank());
            names = match row.filter(|_| delimiter == ' ') {
                Some(row) => header::lined_up(header.text, row.text),
                None => cells.iter().map(|cell| cell.text.trim()).collect(),
            }
            .into_iter()
            .map(str::to_owned)
            .collect();
            Ok(())
        });
        let roles = read.and_then(|()| choose(header, &names, given));
        Sheet { header, names, roles, rows }
    }

    pub(super) fn read(&mut self, rows: Span, entries: &mut Entries) -> Result<(), Fault> {
        let (roles, is_lined_up) = (self.roles.clone()?, self.rows.is_lined_up());
        let (piece, header) = (self.rows.piece, self.header.text);
        entries.unsettled.is_declared = true;
        self.rows.visit(rows, |row, cells| {
            let read = match cells.len() {
                _ if row.text == header => Ok(()),
                1 => entries.aside(row),
                width if is_lined_up && width != roles.len() => entries.aside(row),
                _ => entries.row(row, cells, &roles),
            };
            read.map_err(|fault| fault.within(piece))
        })
    }
}

/// What each column holds. `--columns` outranks a header of as many names.
fn choose(header: Piece, names: &[String], given: Option<&Columns>) -> Result<Vec<Role>, Fault> {
    let names: Vec<&str> = names.iter().map(String::as_str).collect();
    let given = given.filter(|given| given.0.len() == names.len()).cloned().map(Ok);
    let why = match given.or_else(|| Columns::choose(&names)) {
        Some(Ok(Columns(roles))) => return Ok(roles),
        Some(Err(why)) => why,
        None => "expected columns named from and to, or move".to_owned(),
    };
    header.span().fault(format!("{why}; --columns says what each column is"))
}

impl Entries<'_> {
    fn row(&mut self, row: Piece, cells: &[Piece], roles: &[Role]) -> Result<(), Fault> {
        let fields = roles.iter().copied().zip(cells.iter().copied());
        let fields: Vec<_> = fields.filter(|field| field.0 != Role::Skip).collect();
        let text = row.text.trim_start();
        if is_comment("", text) {
            // A first column that has no pegs or numbers may hold anything, such as `#fff`.
            if cells.len() != roles.len() || !matches!(roles[0], Role::Skip | Role::Colour) {
                return Ok(());
            }
            if text.trim_start_matches(['#', '/']).starts_with(' ') {
                // A reading that took this for a comment would win over one that refused it.
                let reads = |width| Entries::new(self.options, width).record(0, &fields).is_ok();
                let is_row = (0..3).any(reads);
                return if is_row {
                    row.span().fault("this may be a row or a comment")
                } else {
                    Ok(())
                };
            }
        }
        let extra = cells.iter().skip(roles.len()).find(|cell| !cell.is_blank());
        if let Some(extra) = extra.filter(|_| !text.contains(" #")) {
            return extra.span().fault("this row has more cells than the header");
        }
        let before = (self.moves.len(), self.shown.len());
        if roles.contains(&Role::Moves) {
            let second = || row.span().fault("this is a second game; --by grades each on its own");
            return if before == (0, 0) { self.record(0, &fields) } else { second() };
        }
        match (self.record(before.0, &fields), before == (self.moves.len(), self.shown.len())) {
            (Ok(()), true) => self.skip(Prose::aside(row.span())),
            (Err(fault), true) => self.skip_or(row, fault),
            (read, false) => read,
        }
    }
}
