//! A table's row or a JSON object, once its fields are chosen.

use super::fields::Role;
use super::names::Name;
use super::text::{Lexer, TWO_PEGS, Token, Word, size};
use super::{Entries, Fault, Listed, Piece, Span};

impl Entries<'_> {
    /// Reads the fields of one record, whose moves begin at the index `first`.
    pub(super) fn record(&mut self, first: usize, fields: &[(Role, Piece)]) -> Result<(), Fault> {
        let filled = || fields.iter().filter(|field| !field.1.is_blank());
        let field = |role| filled().find(|field| field.0 == role).map(|field| field.1);
        let spans = filled().map(|field| field.1.trimmed().span());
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
        if let Some(cell) = field(Role::Step).filter(|_| self.moves.len() > first) {
            self.step(first, cell)?;
        }
        if self.moves.len() == first + 1 {
            let mut listed =
                Listed { span: span.with(self.moves[first].span), ..self.moves[first] };
            field(Role::Disc).map_or(Ok(()), |cell| self.disc(cell, &mut listed))?;
            // Any other colour is only how the disc was drawn.
            let colour = field(Role::Colour).and_then(|cell| {
                let is = |name: &str| name.eq_ignore_ascii_case(cell.trimmed().text);
                self.options
                    .puzzle
                    .palette()
                    .names()
                    .iter()
                    .position(|name| is(name) || is(&name[..1]))
            });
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
        match self.naming().find(cell.text.as_bytes()) {
            Some(name) => Ok(name),
            None => match self.words(cell)?[..] {
                [token] => self.name(cell, token),
                _ => cell.span().fault("expected one peg here"),
            },
        }
    }

    fn step(&mut self, index: usize, cell: Piece) -> Result<(), Fault> {
        let (tokens, Listed { from, to, .. }) = (self.words(cell)?, self.moves[index]);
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

    fn disc(&self, cell: Piece, listed: &mut Listed<Name>) -> Result<(), Fault> {
        let named = listed.size;
        let mut sizes = Vec::new();
        for token in self.words(cell)? {
            match (token.word, token.number(cell)) {
                (_, Some(number)) => sizes.push(size(token.span, number)?),
                (Word::Colour(colour), _) => listed.colour = Some(colour),
                (Word::Disc(number, colour), _) => {
                    sizes.push(size(token.span, number.into())?);
                    listed.colour = colour.or(listed.colour);
                }
                _ => return token.span.fault("expected a disc's size or colour here"),
            }
        }
        listed.size = sizes.first().copied().or(named);
        match sizes.len() > 1 || named.is_some() && named != listed.size {
            true => cell.span().fault("the move names two different discs"),
            false => Ok(()),
        }
    }
}
