//! A table's row or a JSON object, once its fields are chosen.

use super::text::{Lexer, TWO_PEGS, Token, Word, size};
use super::{Entries, Fault, Listed, Name, Piece, Read, Role, Span};

impl Entries<'_> {
    /// Reads the fields of one record, whose moves begin at the index `first`.
    pub(super) fn record(&mut self, first: usize, fields: &[(Role, Piece)]) -> Read {
        let filled = || fields.iter().filter(|(_, cell)| !cell.is_blank());
        let field = |role| filled().find(|(other, _)| *other == role).map(|&(_, cell)| cell);
        let spans = filled().map(|(_, cell)| cell.trimmed().span());
        let Some(span) = spans.reduce(Span::with) else { return Ok(()) };
        match [Role::From, Role::To, Role::Move, Role::Moves].map(field) {
            [Some(from), Some(to), ..] => {
                let (from, to) = (self.peg(from)?, self.peg(to)?);
                self.push(Listed::new(span, from, to))?;
            }
            [None, None, Some(cell), _] => self.cell(cell)?,
            [None, None, _, Some(cell)] => return self.text(cell),
            [None, None, ..] => {}
            _ => return span.fault(TWO_PEGS),
        }
        if let Some(cell) = field(Role::Position) {
            self.cell(cell)?;
        }
        if let Some(cell) = field(Role::Step).filter(|_| self.moves.len() > first) {
            self.step(first, cell)?;
        }
        if self.moves.len() == first + 1 {
            let mut listed = self.moves[first];
            listed.span = listed.span.with(span);
            if let Some(cell) = field(Role::Disc) {
                self.disc(cell, &mut listed)?;
            }
            // Any other colour is only how the disc was drawn.
            let vocabulary = self.options.vocabulary();
            let colour =
                field(Role::Colour).and_then(|cell| vocabulary.colour(cell.trimmed().text));
            listed.colour = colour.map(|colour| colour as u8).or(listed.colour);
            self.moves[first] = listed;
        }
        Ok(())
    }

    /// A cell's words, without those that only label it.
    fn words(&self, cell: Piece) -> Result<Vec<Token>, Fault> {
        let mut tokens = Lexer::of_cell(cell, self.options).all()?;
        tokens.retain(|token| {
            !matches!(token.word, Word::Filler | Word::Label(Role::Disc | Role::Step))
        });
        Ok(tokens)
    }

    fn peg(&mut self, cell: Piece) -> Result<Name, Fault> {
        match self.options.peg(cell.text.as_bytes()) {
            Some(name) => Ok(name),
            None => match self.words(cell)?[..] {
                [token] => self.name(cell, token),
                _ => cell.span().fault("expected one peg here"),
            },
        }
    }

    fn step(&mut self, index: usize, cell: Piece) -> Read {
        let tokens = self.words(cell)?;
        let Listed { from, to, .. } = self.moves[index];
        let repeats_pegs = tokens.first().is_some_and(|token| token.word == Word::Pair(from, to));
        let steps = &mut self.unsettled.steps;
        match tokens[..] {
            // A column headed `move` may number the moves, or spell them.
            [_] if repeats_pegs && steps.is_empty() => {}
            [token] if token.number(cell).is_some() => {
                steps.extend(token.number(cell).map(|number| (index, number)))
            }
            [token, ..] if !steps.is_empty() => {
                return token.span.fault("expected a step number, as for the other moves");
            }
            _ => {}
        }
        Ok(())
    }

    fn disc(&self, cell: Piece, listed: &mut Listed) -> Read {
        for token in self.words(cell)? {
            let (number, colour) = match (token.word, token.number(cell)) {
                (_, Some(number)) => (Some(number), None),
                (Word::Colour(colour), _) => (None, Some(colour)),
                (Word::Disc(number, colour), _) => (Some(number.into()), colour),
                _ => return token.span.fault("expected a disc's size or colour here"),
            };
            let size = number.map(|number| size(token.span, number)).transpose()?;
            if size.zip(listed.size).is_some_and(|(size, named)| size != named) {
                return cell.span().fault("the move names two different discs");
            }
            (listed.size, listed.colour) = (size.or(listed.size), colour.or(listed.colour));
        }
        Ok(())
    }
}
