//! Playing a list by the puzzle's rules, with no thought of distances.

use crate::error::Error;
use crate::list::{Listed, MAX_MOVES, MoveList, Progress, Span};
use crate::play::{Group, MAX_GROUP_MOVES};
use crate::puzzle::{Move, Peg, Position, Puzzle};
use crate::text::{self, Reason, TextError, counted, with_commas};

/// A move that cannot be played.
pub struct Refused {
    /// The number that it would have had among the legal single moves, from 1.
    pub at: u32,
    pub span: Span,
    /// `None` for a peg that does not exist.
    pub pegs: [Option<Peg>; 2],
    pub reason: String,
}

/// Why a replay came to no end.
pub enum Stop {
    /// The list's group moves pass a limit, or it shows a position that its moves do not reach.
    /// So many of its entries come before that.
    List {
        error: TextError,
        entries: usize,
    },
    Table(Error),
}

impl From<Error> for Stop {
    fn from(error: Error) -> Stop {
        Stop::Table(error)
    }
}

/// One legal single move.
pub(super) struct Played {
    pub(super) at: u32,
    pub(super) before: Position,
    pub(super) step: Move,
    pub(super) after: Position,
    pub(super) span: Span,
}

pub(super) struct Replay<'a> {
    puzzle: &'a Puzzle,
    list: &'a MoveList<'a>,
    /// The pegs that the list's A, B and so on are taken for, if not for themselves.
    pegs: Option<&'a [Peg]>,
    pub(super) position: Position,
    /// How many single moves have been played, and how many of the list's entries.
    pub(super) moves: u32,
    pub(super) entries: usize,
    /// The illegal moves so far, if play goes on after them.
    pub(super) attempts: Option<Vec<Refused>>,
}

impl<'a> Replay<'a> {
    pub(super) fn new(puzzle: &'a Puzzle, position: Position, list: &'a MoveList) -> Self {
        Replay { puzzle, list, pegs: None, position, moves: 0, entries: 0, attempts: None }
    }

    pub(super) fn renaming(self, pegs: &'a [Peg]) -> Self {
        Replay { pegs: Some(pegs), ..self }
    }

    pub(super) fn keeping_going(self, keep_going: bool) -> Self {
        Replay { attempts: keep_going.then(Vec::new), ..self }
    }

    /// Plays until the end or an illegal move, and calls `played` after each legal one.
    pub(super) fn run(
        &mut self,
        mut played: impl FnMut(Played) -> Result<(), Error>,
    ) -> Result<Option<Refused>, Stop> {
        let mut shown = self.list.shown.iter().peekable();
        for listed in &self.list.moves {
            match (self.play(listed, &mut played)?, &mut self.attempts) {
                (None, _) => {}
                (Some(illegal), Some(attempts)) => attempts.push(illegal),
                (illegal, None) => return Ok(illegal),
            }
            self.entries += 1;
            while let Some(shown) = shown.next_if(|shown| shown.after == self.entries) {
                // After an illegal attempt, a list may go on as if it had been played.
                let is_checked = self.attempts.as_ref().is_none_or(Vec::is_empty);
                if is_checked && shown.position != self.position.to_string() {
                    let (said, reached) = (&shown.position, self.position);
                    let message =
                        format!("this is {said}, but the moves before it lead to {reached}");
                    return Err(self.fault(shown.span, message));
                }
            }
        }
        Ok(None)
    }

    /// Plays until the end or an illegal move, and says how far that was.
    pub(super) fn progress(mut self) -> Progress {
        let is_legal = matches!(self.run(|_| Ok(())), Ok(None));
        let is_solved =
            is_legal && self.list.fault.is_none() && self.puzzle.is_goal(&self.position);
        Progress { legal: self.entries, is_solved }
    }

    /// Plays one entry. A group stops at its first illegal move.
    fn play(
        &mut self,
        listed: &Listed,
        played: &mut impl FnMut(Played) -> Result<(), Error>,
    ) -> Result<Option<Refused>, Stop> {
        let span = listed.span;
        if listed.height.is_some() && self.puzzle.pegs() > 3 {
            let message = "a group move is for three pegs; list its single moves";
            return Err(self.fault(span, message));
        }
        let renamed = |peg: Peg| self.pegs.map_or(peg, |pegs| pegs[peg as usize]);
        let pegs = self.list.pegs(listed).map(|peg| peg.filter(|_| !listed.is_repeat).map(renamed));
        let (single, group) = match self.singles(listed, pegs) {
            Ok(singles) => singles,
            Err(reason) => return Ok(Some(Refused { at: self.moves + 1, span, pegs, reason })),
        };
        self.check_limits(span, group.as_ref().map_or(1, Group::moves))?;
        for step in single.into_iter().chain(group.into_iter().flatten()) {
            let (at, before) = (self.moves + 1, self.position);
            let after = match self.puzzle.rules().play(&before, step) {
                Ok((after, _)) => after,
                Err(mut reason) => {
                    let pegs = [Some(step.from()), Some(step.to())];
                    if single.is_none() && !self.puzzle.rules().allowed().contains(step) {
                        reason.insert_str(0, "a group move assumes free moves, and ");
                    }
                    return Ok(Some(Refused { at, span, pegs, reason }));
                }
            };
            (self.moves, self.position) = (at, after);
            played(Played { at, before, step, after, span })?;
        }
        Ok(None)
    }

    /// The single move or the group that an entry stands for here, or why it stands for none.
    fn singles(
        &self,
        listed: &Listed,
        pegs: [Option<Peg>; 2],
    ) -> Result<(Option<Move>, Option<Group>), String> {
        if listed.is_repeat {
            return Err("the position is the same as before".to_owned());
        }
        let [Some(from), Some(to)] = pegs else {
            let names = text::listed(&self.list.names.0);
            return Err(format!("it names a peg that does not exist; the pegs are {names}"));
        };
        let step = Move::new(from, to).ok_or_else(|| format!("it names peg {from} twice"))?;
        if let Some(height) = listed.height {
            let group = Group::new(&self.position, step, height.into());
            let missing = || format!("peg {from} has no disc at height {height}");
            return Ok((None, Some(group.ok_or_else(missing)?)));
        }
        let (size, colour) = (listed.size.map(usize::from), listed.colour.map(usize::from));
        if (size.is_some() || colour.is_some())
            && let Some(top) = self.position.top(from)
            && (size.unwrap_or(top.size), colour.unwrap_or(top.colour)) != (top.size, top.colour)
        {
            let named = colour.map_or("size", |colour| &self.puzzle.colours()[colour]);
            let size = size.map(|size| format!(" {size}")).unwrap_or_default();
            let found = format!("size {} ({})", top.size, self.puzzle.colours()[top.colour]);
            return Err(format!("the list names {named}{size}, but the top of {from} is {found}"));
        }
        Ok((Some(step), None))
    }

    fn check_limits(&self, span: Span, moves: u64) -> Result<(), Stop> {
        let message = if moves > MAX_GROUP_MOVES {
            let (moves, limit) = (counted(moves, "move"), with_commas(MAX_GROUP_MOVES));
            format!("this group stands for {moves}, past the limit of {limit}")
        } else if u64::from(self.moves) + moves > MAX_MOVES as u64 {
            format!("here the list passes the limit of {}", counted(MAX_MOVES, "single move"))
        } else {
            return Ok(());
        };
        Err(self.fault(span, message))
    }

    fn fault(&self, span: Span, message: impl Into<Reason>) -> Stop {
        let error = self.list.source.error(span.range(), message);
        Stop::List { error, entries: self.entries }
    }
}
