//! The last list in a written answer.
//!
//! The last of its `blocks` is not always the answer. It may be the end of a list that commentary
//! has split, or a few moves quoted from the list before. Only play can tell these apart, so a last
//! block that does not solve the puzzle is compared with those before it.

mod blocks;

use super::{Columns, MoveList, Options, Piece, Span, read, read_parts};
use crate::error::reason;
use crate::text::{Remedy, Source};
use blocks::{Block, Kind, blocks};

/// How many earlier blocks are compared with the last.
const MAX_EARLIER: usize = 32;

patterns! {
    TAGS = r"(?s) .* <answer> (.*?) </answer>";
    /// The end of the text before an excerpt, as `**Last 5 moves:**`, or an ellipsis alone.
    EXCERPT = r"\b (?: (first|initial) (?: [\w\x20]* last )? | last | final )
        \x20 (?: \d+ | few | several | two | three | four | five | ten ) \x20 (?: moves | steps )
        (?: \W | \(.*\) | are | were | would | will | be | look | like | ```\w+ | moves )* \z
        | ^ \s* (?: \.\.\. | \xe2\x80\xa6 ) ,? \s* \z";
    LEADING_ELLIPSIS = r"\A [\s\[(*`]* (?: \.\.\. | \xe2\x80\xa6 )";
}

/// How a list plays.
#[derive(Clone, Copy)]
pub struct Progress {
    /// How many of its entries are legal, before any that is not.
    pub legal: usize,
    pub is_solved: bool,
}

/// A whole list, or else the index of the block that the last may go on from.
type Joined<'a> = Result<MoveList<'a>, Option<usize>>;
type Play<'p> = &'p dyn Fn(&MoveList) -> Progress;

/// Reads the last list in a text.
pub fn read_last<'a>(source: &'a Source, options: &Options, play: Play) -> MoveList<'a> {
    let list = Essay { source, options, play }.answer();
    if list.fault.is_none() || *options.columns == Columns::default() {
        return list;
    }
    let options = &Options { columns: &Columns::default(), ..*options };
    let mut untold = Essay { source, options, play }.answer();
    untold.notes.push(reason!(
        "Read the list without ",
        Remedy::setting("columns"),
        ", which does not fit it."
    ));
    if untold.fault.is_none() { untold } else { list }
}

/// Whether a list's moves are all within a longer one's.
fn is_quoted(list: &MoveList, longer: &MoveList) -> bool {
    let spell = |list: &MoveList| -> String {
        list.moves
            .iter()
            .flat_map(|listed| [b';', listed.from, listed.to].map(char::from))
            .collect()
    };
    let length = list.moves.len();
    length < longer.moves.len() && (length == 1 || spell(longer).contains(&spell(list)))
}

struct Essay<'a, 'o> {
    source: &'a Source<'a>,
    options: &'o Options<'o>,
    play: Play<'o>,
}

impl<'a> Essay<'a, '_> {
    fn answer(&self) -> MoveList<'a> {
        let whole = Piece::whole(self.source);
        let Some(found) = TAGS.captures(whole.text.as_bytes()).and_then(|tags| tags.get(1)) else {
            return self.last_in(whole).unwrap_or_else(|| read(self.source, self.options));
        };
        let tagged = whole.part(whole.text[found.range()].trim());
        let list = self.read(&[tagged.span()]);
        // The tags may hold an essay of their own.
        let last = list.fault.as_ref().and_then(|_| self.last_in(tagged));
        last.filter(|last| list.moves.is_empty() || (self.play)(last).is_solved).unwrap_or(list)
    }

    fn last_in(&self, piece: Piece) -> Option<MoveList<'a>> {
        // With the columns given, a remark could pass for moves. Only lines of moves need them.
        let columns = &Columns { order: Vec::new(), ..self.options.columns.clone() };
        let mut found = blocks(piece, &Options { columns, ..*self.options });
        if columns != self.options.columns
            && found.last().is_none_or(|block| block.kind == Kind::Lines)
        {
            found = blocks(piece, self.options);
        }
        self.last_of(&found[found.len().saturating_sub(MAX_EARLIER + 1)..])
    }

    fn last_of(&self, blocks: &[Block]) -> Option<MoveList<'a>> {
        let (last, earlier) = blocks.split_last()?;
        let list = self.read(&last.parts);
        let start = last.parts[0];
        let alone = (self.play)(&list);
        let is_empty = list.moves.is_empty();
        let (before, from) = self.source.text.as_bytes().split_at(start.range().start);
        let caption = LEADING_ELLIPSIS.captures(from).or_else(|| EXCERPT.captures(before));
        let is_head = caption.as_ref().is_some_and(|caption| caption.get(1).is_some());
        if alone.is_solved || last.kind == Kind::Named && !is_empty && caption.is_none() {
            return Some(list);
        }
        let continued = match self.join(blocks, &list, alone.legal) {
            Ok(whole) => return Some(whole),
            Err(continued) => continued.map(|index| self.read(&earlier[index].parts)),
        };
        let others = || earlier.iter().rev().map(|block| self.read(&block.parts));
        let named = earlier.iter().rfind(|block| block.kind == Kind::Named);
        if list.is_late || caption.is_some() && !is_head {
            let Some(before) = self.last_of(earlier) else {
                return Some(self.refuse(list, start, "this is only the end of a list"));
            };
            if named.is_some() || (self.play)(&before).is_solved {
                return Some(self.instead(before, start));
            }
            return Some(self.refuse(before, start, "this does not go on from the list before it"));
        }
        let is_longer = |other: &MoveList| other.moves.len() > list.moves.len() && !other.is_late;
        if is_head && let Some(longer) = others().find(is_longer) {
            return Some(self.instead(longer, start));
        }
        if let Some(named) = named.filter(|_| last.kind != Kind::Named) {
            let named = self.read(&named.parts);
            let is_no_game = list.fault.is_some() && (is_empty || alone.legal < list.moves.len());
            if is_no_game && last.kind == Kind::Lines || !is_empty && is_quoted(&list, &named) {
                return Some(self.instead(named, start));
            } else if list.fault.is_none() && (self.play)(&named).is_solved {
                return Some(self.unsure(named, start, "this may replace or discuss the answer"));
            }
        }
        if is_empty && list.fault.is_some() {
            return Some(list);
        }
        let stop = list.moves.get(alone.legal).map(|listed| listed.span);
        // It does not matter which is meant, if both are illegal at the same move.
        let differs = |other: &MoveList| stop.is_none() || (self.play)(other).legal != alone.legal;
        let quoted = || others().find(|other| is_quoted(&list, other)).filter(differs);
        if let Some(other) = continued.or_else(quoted) {
            return Some(self.unsure(other, start, "this may be a new list, or a part of the one"));
        }
        // What follows an illegal move cannot change the verdict.
        if let Some(doubt) = last.doubt.filter(|&doubt| stop.is_none_or(|stop| doubt < stop)) {
            let message = "this may or may not be a move of the last list";
            return Some(self.refuse(list, doubt, message));
        }
        // Broken lines that are illegal from the start may only be a remark on an earlier list.
        let may_be_remark = last.kind == Kind::Lines && alone.legal == 0 && !earlier.is_empty();
        Some(MoveList { is_settled: list.is_settled && !may_be_remark, ..list })
    }

    fn read(&self, parts: &[Span]) -> MoveList<'a> {
        let pieces = Vec::from_iter(parts.iter().map(|&part| Piece::whole(self.source).at(part)));
        let mut list = read_parts(self.source, &pieces, self.options);
        let all = parts[0].with(parts[parts.len() - 1]).range();
        let [first, last] = [all.start, all.end - 1].map(|offset| self.source.line_at(offset));
        let lines = if first == last { "line".into() } else { format!("lines {first} to") };
        list.notes.insert(0, format!("Graded the list on {lines} {last}.").into());
        MoveList { lines: Some([first, last]), ..list }
    }

    /// The list that the last block ends, if its steps run on from those before it, or if together
    /// they are a solution. It may go on from a block after which it plays as far as it does alone.
    fn join(&self, blocks: &[Block], list: &MoveList, legal: usize) -> Joined<'a> {
        let (last, earlier) = blocks.split_last().ok_or(None)?;
        let mut parts = last.parts.clone();
        let mut continued = None;
        for index in (0..earlier.len()).rev().take_while(|&index| earlier[index].kind == last.kind)
        {
            parts.splice(..0, earlier[index].parts.iter().copied());
            let joined = self.read(&parts);
            let together = (self.play)(&joined);
            let is_lines = last.kind == Kind::Lines;
            let reach = (together.legal + list.moves.len()).saturating_sub(joined.moves.len());
            if joined.fault.is_some() && (list.fault.is_none() || joined.fault != list.fault) {
                break;
            } else if list.is_late && !joined.is_late || is_lines && together.is_solved {
                return Ok(joined);
            }
            // Tables and brackets say where a list ends, so only a solution casts doubt on that.
            if together.is_solved || is_lines && reach >= legal.max(1) {
                continued.get_or_insert(index);
            }
        }
        Err(continued)
    }

    /// An earlier list, since the last block only explains it.
    fn instead(&self, mut list: MoveList<'a>, last: Span) -> MoveList<'a> {
        let line = self.source.line_at(last.range().start);
        list.notes.insert(1, format!("Took the moves from line {line} on as commentary.").into());
        list
    }

    /// An earlier list, which the last block may or may not replace.
    fn unsure(&self, list: MoveList<'a>, last: Span, doubt: &str) -> MoveList<'a> {
        let message = format!("{doubt} at line {}", list.lines.unwrap_or_default()[0]);
        MoveList { is_settled: false, ..self.refuse(list, last, &message) }
    }

    fn refuse(&self, mut list: MoveList<'a>, span: Span, message: &str) -> MoveList<'a> {
        list.moves.retain(|listed| listed.span.precedes(span));
        MoveList { fault: Some(self.source.error(span.range(), message)), ..list }
    }
}
