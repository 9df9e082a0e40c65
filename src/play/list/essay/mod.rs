//! The last list in a written answer.
//!
//! The last of its `blocks` is not always the answer. It may be the end of a list that commentary
//! has split, or a few moves quoted from the list before. Only play can tell these apart, so a last
//! block that does not solve the puzzle is compared with those before it.

mod blocks;

use super::{MoveList, Options, Piece, Reading, Span, Unreadable, read, read_piece, settle};
use crate::notation::text::Source;
use crate::puzzle::Peg;
use blocks::{Block, Kind};

/// How many earlier blocks are compared with the last.
const MAX_EARLIER: usize = 32;

/// How a list plays.
#[derive(Clone, Copy, Default)]
pub struct Progress {
    /// How many of its entries are legal, before any that is not.
    pub legal: usize,
    pub is_solved: bool,
}

/// Reads the last list in a text.
pub fn read_last<'a>(
    source: &'a Source,
    options: &Options,
    play: &dyn Fn(&MoveList) -> Progress,
) -> Reading<'a> {
    let essay = Essay { source, options, play };
    let blocks = blocks::blocks(Piece::whole(source), options);
    let Some((last, earlier)) = blocks.split_last() else { return read(source, options) };
    let earlier = &earlier[earlier.len().saturating_sub(MAX_EARLIER)..];
    let named = earlier.iter().rfind(|block| block.kind == Kind::Named);
    let list = match (essay.read(&last.parts), named) {
        (Err(Unreadable { so_far: None, .. }), Some(named)) if last.kind == Kind::Lines => {
            return essay.instead(named, last);
        }
        (list, _) => list?,
    };
    let alone = play(&list);
    if alone.is_solved || last.kind == Kind::Named && !list.moves.is_empty() {
        return Ok(list);
    }
    let continued = match essay.join(earlier, last, &list, alone) {
        Ok(whole) => return Ok(whole),
        Err(continued) => continued,
    };
    let spelt = spell(&list);
    let is_quoted = |block: &&Block| {
        let longer = essay.read(&block.parts).ok().filter(|it| it.moves.len() > list.moves.len());
        longer.is_some_and(|longer| list.moves.len() == 1 || spell(&longer).contains(&spelt))
    };
    if let Some(named) = named.filter(|_| last.kind != Kind::Named) {
        if is_quoted(&named) {
            return essay.instead(named, last);
        } else if essay.read(&named.parts).is_ok_and(|answer| play(&answer).is_solved) {
            let [line, _] = essay.lines(&named.parts);
            let message = format!("this may replace the answer at line {line}, or only discuss it");
            return essay.refuse(last.parts[0], &message);
        }
    }
    if let Some(other) = continued.or_else(|| earlier.iter().rfind(is_quoted)) {
        let [line, _] = essay.lines(&other.parts);
        let message = format!("this may be a new list, or a part of the one at line {line}");
        return essay.refuse(last.parts[0], &message);
    }
    // What follows an illegal move cannot change the verdict.
    match last.doubt_before.or(last.doubt_after.filter(|_| alone.legal == list.moves.len())) {
        Some(doubt) => essay.refuse(doubt, "this may be a move of the last list, or may not"),
        None => Ok(list),
    }
}

/// The moves in the list's own names, to look for one list within another.
fn spell(list: &MoveList) -> String {
    let name = |peg: Option<Peg>| peg.map_or("?", |peg| &list.names.0[peg as usize]);
    list.moves.iter().flat_map(|listed| [";", name(listed.from), " ", name(listed.to)]).collect()
}

struct Essay<'a, 'o> {
    source: &'a Source<'a>,
    options: &'o Options<'o>,
    play: &'o dyn Fn(&MoveList) -> Progress,
}

impl<'a> Essay<'a, '_> {
    fn piece(&self) -> Piece<'a> {
        Piece::whole(self.source)
    }

    fn lines(&self, parts: &[Span]) -> [usize; 2] {
        let ends = [parts[0].range().start, parts[parts.len() - 1].range().end - 1];
        ends.map(|offset| self.source.line_at(offset))
    }

    fn read(&self, parts: &[Span]) -> Reading<'a> {
        let mut list = match *parts {
            [whole] => read_piece(self.source, self.piece().at(whole), self.options),
            _ => settle::read(self.source, self.options, |entries| {
                parts.iter().try_for_each(|&part| {
                    entries.unsettled.parts.push(entries.moves.len());
                    entries.text(self.piece().at(part))
                })
            }),
        }?;
        let [first, last] = self.lines(parts);
        let lines = if first == last {
            format!("line {first}")
        } else {
            format!("lines {first} to {last}")
        };
        list.notes.insert(0, format!("Graded the list on {lines}."));
        Ok(MoveList { lines: Some([first, last]), ..list })
    }

    /// The solution that the last block ends, if it is one with those before it. Failing that, the
    /// block that it may go on from, since it plays as far after that as it does alone.
    fn join<'b>(
        &self,
        earlier: &'b [Block],
        last: &Block,
        list: &MoveList,
        alone: Progress,
    ) -> Result<MoveList<'a>, Option<&'b Block>> {
        let (mut parts, mut moves, mut continued) = (last.parts.clone(), list.moves.clone(), None);
        for block in earlier.iter().rev().take_while(|block| block.kind == last.kind) {
            parts.splice(..0, block.parts.iter().copied());
            if last.kind == Kind::Lines {
                let Ok(joined) = self.read(&parts) else { break };
                let together = (self.play)(&joined);
                if together.is_solved {
                    return Ok(joined);
                }
                let reach = (together.legal + list.moves.len()).saturating_sub(joined.moves.len());
                continued = continued.or((reach >= alone.legal.max(1)).then_some(block));
            } else {
                // Tables and brackets say where a list ends, so only a solution casts doubt on that.
                let Ok(first) = self.read(&block.parts) else { break };
                moves.splice(..0, first.moves.iter().copied());
                if (self.play)(&MoveList { moves: moves.clone(), ..first }).is_solved {
                    return Err(Some(block));
                }
            }
        }
        Err(continued)
    }

    /// Reads the list that is named as the answer, since the last block only explains it.
    fn instead(&self, named: &Block, last: &Block) -> Reading<'a> {
        let (mut list, [line, _]) = (self.read(&named.parts)?, self.lines(&last.parts));
        list.notes.insert(1, format!("Took the moves from line {line} on as commentary."));
        Ok(list)
    }

    fn refuse(&self, span: Span, message: &str) -> Reading<'a> {
        Err(Unreadable { error: self.source.error(span.range(), message), so_far: None })
    }
}
