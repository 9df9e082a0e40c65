//! A table's rows as cells that know their places in the list.

use std::io::{Cursor, SeekFrom};

use crate::list::{Piece, Read, Span};

pub(super) struct Rows<'a> {
    pub(super) piece: Piece<'a>,
    pub(super) delimiter: char,
    /// Markdown has none, nor have columns that are lined up with spaces.
    csv: Option<csv::Reader<Cursor<&'a str>>>,
}

impl Clone for Rows<'_> {
    fn clone(&self) -> Self {
        Rows::new(self.piece, self.delimiter)
    }
}

impl<'a> Rows<'a> {
    pub(super) fn new(piece: Piece<'a>, delimiter: char) -> Self {
        let mut builder = csv::ReaderBuilder::new();
        // The buffer is small because a table of many games may jump to each row.
        builder.delimiter(delimiter as u8).has_headers(false).flexible(true).buffer_capacity(1024);
        let csv = (!"| ".contains(delimiter)).then(|| builder.from_reader(Cursor::new(piece.text)));
        Rows { piece, delimiter, csv }
    }

    /// Visits each row of a span that has a letter or a digit, with its cells.
    pub fn visit(&mut self, span: Span, mut visit: impl FnMut(Piece, &[Piece]) -> Read) -> Read {
        let piece = self.piece;
        let delimiter = self.delimiter;
        let mut record = csv::StringRecord::new();
        let Some(csv) = &mut self.csv else {
            let mut rows = piece.at(span).lines().filter(|row| !row.is_blank());
            return rows.try_for_each(|row| visit(row, &unquoted_cells(row, delimiter)));
        };
        let has_ditto = |line: &str| {
            line.contains(delimiter) && line.split(delimiter).any(|cell| cell.trim() == "\"")
        };
        let (mut offset, mut start) = (span.range().start - piece.start, csv::Position::new());
        start.set_byte(offset as u64);
        csv.seek_raw(SeekFrom::Start(offset as u64), start)
            .or_else(|error| span.fault(error.to_string()))?;
        while csv.read_record(&mut record).or_else(|error| span.fault(error.to_string()))? {
            let end = csv.position().byte() as usize;
            let row = piece.part(piece.text[offset..end].trim_matches('\n'));
            offset = end;
            if row.start >= span.range().end {
                break;
            } else if row.text.contains('\n') && row.text.matches('"').count() % 2 == 1 {
                return row.span().fault("a quotation mark in this row is never closed");
            } else if row.text.lines().filter(|line| has_ditto(line)).count() > 1 {
                return row.span().fault("ditto marks would hide the rows between them");
            } else if !row.is_blank() {
                visit(row, &cells(row, &record))?;
            }
        }
        Ok(())
    }
}

/// In Markdown, `\|` is a bar within a cell.
fn unquoted_cells(row: Piece, delimiter: char) -> Vec<Piece> {
    let mut last = ' ';
    let is_bar = |c| std::mem::replace(&mut last, c) != '\\' && c == '|';
    match delimiter {
        '|' => row.text.split(is_bar).map(|cell| row.part(cell)).collect(),
        _ => row.text.split_whitespace().map(|cell| row.part(cell)).collect(),
    }
}

/// The parser does not say where each cell was, but their lengths do.
fn cells<'r>(row: Piece, record: &'r csv::StringRecord) -> Vec<Piece<'r>> {
    let mut at = 0;
    let place = |text: &'r str| {
        let is_quoted = row.text.as_bytes().get(at) == Some(&b'"');
        let start = (at + usize::from(is_quoted)).min(row.text.len().saturating_sub(text.len()));
        at += text.len() + 1 + if is_quoted { 2 + text.matches('"').count() } else { 0 };
        Piece { text, start: row.start + start }
    };
    record.iter().map(place).collect()
}
