//! What every parser gives: moves, with the numbers, positions and prose that came with them.

use super::text::{Prose, Token, Word};
use super::{Fault, Listed, MAX_MOVES, Options, Piece, Read, Shown, Span, position};
use crate::text::{Reason, counted};

/// The most titles and totals in a list.
const MAX_PROSE: usize = 10_000;

/// One attempt at a list, with `width` unlabelled numbers before each move.
pub(super) struct Entries<'o> {
    pub(super) options: &'o Options<'o>,
    pub(super) width: usize,
    pub(super) moves: Vec<Listed>,
    pub(super) shown: Vec<Shown>,
    pub(super) notes: Vec<Reason>,
    pub(super) unsettled: Unsettled,
}

/// What has no meaning until the whole list is read.
#[derive(Default)]
pub(super) struct Unsettled {
    /// The unlabelled numbers, `width` for each move.
    pub(super) leads: Vec<u32>,
    /// Whether any of them could not be a move itself, as `13` could.
    pub(super) has_true_lead: bool,
    /// Each labelled step number, after the index of its move.
    pub(super) steps: Vec<(usize, u32)>,
    /// The indices at which a new part of the list may count its steps afresh.
    pub(super) parts: Vec<usize>,
    /// A first line of one word, which may be a count, a move or the whole list.
    pub(super) lone_first: Option<Token>,
    /// The first word that stands for a peg, and is no peg's name.
    pub(super) stranger: Option<Span>,
    /// The last move in free text, and whether its pegs were in brackets.
    pub(super) last_move: Option<(Span, bool)>,
    pub(super) prose: Vec<Prose>,
    /// Why the first row or object that was skipped is no move.
    pub(super) skipped: Option<Fault>,
    /// Whether brackets or a header show that there is a list, though it may be empty.
    pub(super) is_declared: bool,
    /// Whether the moves are digits with nothing to show which of them pair up.
    pub(super) is_bare: bool,
}

impl<'o> Entries<'o> {
    pub(super) fn new(options: &'o Options, width: usize) -> Self {
        Entries {
            options,
            width,
            moves: Vec::new(),
            shown: Vec::new(),
            notes: Vec::new(),
            unsettled: Unsettled::default(),
        }
    }

    /// How many moves and positions there are.
    pub(super) fn count(&self) -> usize {
        self.moves.len() + self.shown.len()
    }

    pub(super) fn push(&mut self, listed: Listed) -> Read {
        if self.moves.len() == MAX_MOVES {
            let limit = counted(MAX_MOVES, "move");
            return listed.span.fault(format!("here the list passes the limit of {limit}"));
        }
        self.moves.push(listed);
        Ok(())
    }

    /// Notes the position that ends some words, if one does. It comes after the moves so far.
    pub(super) fn show(&mut self, piece: Piece, tokens: &[Token]) {
        if let [.., Token { word: Word::Position, span, .. }] = *tokens {
            let position = position(piece.at(span).text, self.options);
            let after = self.moves.len();
            self.shown.extend(position.map(|position| Shown { span, after, position }));
        }
    }

    pub(super) fn skip(&mut self, prose: Prose) -> Read {
        if self.unsettled.prose.len() == MAX_PROSE {
            return prose.span.fault(format!("over {} hold no move", counted(MAX_PROSE, "line")));
        }
        self.unsettled.prose.push(prose);
        Ok(())
    }

    /// Reads the text around a table or JSON, which must hold no move.
    pub(super) fn aside(&mut self, piece: Piece) -> Read {
        let moves = self.moves.len();
        self.text(piece)?;
        let Some(stray) = self.moves.get(moves) else { return Ok(()) };
        stray.span.doubt("this looks like a second list")
    }

    /// Forgets all that does not come before a fault.
    pub(super) fn cut_at(&mut self, fault: Span) {
        let Entries { moves, shown, unsettled, .. } = self;
        moves.retain(|listed| listed.span.precedes(fault));
        shown.retain(|shown| shown.span.precedes(fault));
        unsettled.prose.retain(|prose| prose.span.precedes(fault));
        unsettled.steps.retain(|&(index, _)| index < moves.len());
        // A first number may count more moves than are left.
        let is_move =
            |token: &Token| token.span.precedes(fault) && matches!(token.word, Word::Pair(..));
        unsettled.lone_first = unsettled.lone_first.filter(is_move);
        unsettled.skipped = None;
    }
}
