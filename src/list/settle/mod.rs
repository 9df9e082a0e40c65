//! What only the whole list can settle: whether numbers lead its moves and what they are, whether
//! its first number is a count, how it names the pegs, and whether its prose is harmless.

mod numbers;

use super::text::Prose;
use super::{
    Entries, Fault, Listed, MoveList, Name, Options, PegNames, Read, Set, Shown, Span, positions,
};
use crate::error::reason;
use crate::puzzle::Peg;
use crate::text::{Remedy, Source, counted, listed, quoted};
use crate::typed::IN_THE_HAND;

/// The columns to give for each count of numbers before a move.
const SHAPES: [&str; 3] = ["from,to", "disc,from,to", "step,disc,from,to"];

/// The most lines of prose that the notes quote.
const MAX_QUOTED_PROSE: usize = 5;

/// Has `parse` read the list with each count of leading numbers, until only one makes sense.
pub(super) fn read<'a>(
    source: &'a Source,
    options: &Options,
    mut parse: impl FnMut(&mut Entries) -> Read,
) -> MoveList<'a> {
    // Of two readings, one with a move from a peg to itself, or to none, is the wrong one.
    let has_pegs =
        |list: &MoveList| list.moves.iter().all(|listed| !list.pegs(listed).contains(&None));
    let is_sensible = |list: &MoveList| {
        has_pegs(list) && list.moves.iter().all(|listed| listed.from != listed.to)
    };
    let (mut found, mut faults) = (Vec::new(), Vec::new());
    for width in 0..SHAPES.len() {
        let mut entries = Entries::new(options, width);
        let parsed = parse(&mut entries);
        let moves = entries.moves.len();
        let is_bare = entries.unsettled.is_bare;
        match parsed.and_then(|()| entries.settle(source)) {
            Ok(list) if !is_bare && found.is_empty() && has_pegs(&list) => return list,
            Ok(list) => found.push((width, list)),
            Err(fault) => faults.push((moves, width, fault)),
        }
    }
    if found.iter().any(|(_, list)| is_sensible(list)) {
        found.retain(|(_, list)| is_sensible(list));
    }
    let (width, fault) = if let [(one, _), (other, list), ..] = &found[..] {
        let [one, other] = [one, other].map(|&width| Remedy::set("columns", SHAPES[width]));
        let span = list.moves.first().map_or(Span::default(), |listed| listed.span);
        (0, span.error(reason!("these numbers can be read in two ways; give ", one, " or ", other)))
    } else if let Some((_, list)) = found.pop() {
        return list;
    } else {
        // The first reading that got furthest has the likeliest error.
        let reach =
            |(moves, _, fault): &(usize, _, Fault)| (*moves > 0).then_some((*moves, fault.span));
        let (_, width, fault) = faults.into_iter().rev().max_by_key(reach).expect("all failed");
        (width, fault)
    };

    // What comes before the fault may have a fault of its own. An empty list has none.
    let mut end = fault.span;
    loop {
        let mut entries = Entries::new(options, width);
        parse(&mut entries).ok();
        entries.cut_at(end);
        let is_plain = !fault.doubts_all && !entries.unsettled.is_bare;
        match entries.settle(source) {
            Ok(list) => {
                let fault = Some(source.error(fault.span.range(), fault.message));
                return MoveList { fault, is_settled: list.is_settled && is_plain, ..list };
            }
            Err(earlier) => end = if earlier.span < end { earlier.span } else { Span::default() },
        }
    }
}

impl Entries<'_> {
    fn settle<'a>(mut self, source: &'a Source) -> Result<MoveList<'a>, Fault> {
        if let Some(fault) = self.unsettled.skipped.take()
            && self.count() == 0
        {
            return Err(fault);
        }
        self.check_steps(self.unsettled.steps.iter().copied())?;
        let late = self.unsettled.steps.first().map(|&(_, step)| step).filter(|&step| step > 1);
        self.notes.extend(late.map(|first| format!("The steps begin at {first}.").into()));
        let is_late = self.leads(source)? || late.is_some();
        if let Some(token) = self.unsettled.lone_first {
            self.lone_first(source, token)?;
        }
        self.numbered_balls();
        let (set, are_named) = self.names(source)?;
        self.positions(source, set)?;
        self.prose(source, set)?;

        let usual = || PegNames(set.iter().map(|&name| char::from(name).into()).collect());
        let names = self.options.pegs.map_or_else(usual, PegNames::clone);
        let Entries { moves, shown, notes, .. } = self;
        let (lines, fault, is_settled) = (None, None, are_named && !is_late);
        Ok(MoveList { source, moves, shown, names, set, notes, lines, fault, is_settled, is_late })
    }

    /// The list's names for the pegs, which must be one set, and whether no other set is possible.
    /// Once all are used, another name of the same kind is a peg that does not exist.
    fn names(&mut self, source: &Source) -> Result<(Set, bool), Fault> {
        let (options, is_given) = (self.options, self.options.pegs.is_some());
        let (mut used, mut set) = (Vec::new(), options.set_of(&[]).unwrap_or_default());
        for (index, listed) in self.moves.iter().enumerate() {
            let is_settled = is_given || used.len() == set.len();
            // A last line of `14` is likelier to be the count.
            let is_count = || source.get(listed.span.range()).parse() == Ok(index);
            for name in [listed.from, listed.to] {
                let is_missing = is_settled && !set.contains(&name) && options.is_like(set, name);
                if !used.contains(&name) && (!is_missing || is_count()) {
                    used.push(name);
                    set = options.set_of(&used).ok_or_else(|| self.mixed(listed.span, &used))?;
                }
            }
        }
        if !is_given && set[0].is_ascii_digit() {
            let [first, last] = [set[0], set[set.len() - 1]].map(char::from);
            let pegs = listed(Peg::first(set.len()));
            self.notes.insert(0, format!("Read pegs {first} to {last} as {pegs}.").into());
        }
        Ok((set, set[0] != b'1' || used.len() == set.len()))
    }

    fn mixed(&self, span: Span, used: &[Name]) -> Fault {
        let is_stranger = used.iter().any(|&name| self.options.set_of(&[name]).is_none());
        let stranger = self.unsettled.stranger.filter(|_| is_stranger);
        let n = self.options.puzzle.pegs();
        let names = used.iter().map(|&name| char::from(name));
        let why = if stranger.is_some() {
            "this names no peg".to_owned()
        } else if used.contains(&b'0') && used.contains(&(b'0' + n as u8)) {
            let last = n - 1;
            format!("the list names both peg 0 and peg {n}, but pegs are 0 to {last} or 1 to {n}")
        } else {
            format!("by here the list has named pegs {}, which are not of one set", listed(names))
        };
        let advice = reason!(Remedy::setting("pegs"), " gives the list's own names for them");
        stranger.unwrap_or(span).error(reason!(why, "; ", advice))
    }

    /// A list of nothing but positions is the moves between them.
    fn positions(&mut self, source: &Source, set: Set) -> Read {
        let Some(first) = self.shown.first() else { return Ok(()) };
        let start = self.options.start.to_string();
        // A ball takes two characters.
        let lacks_one = |shown: &&Shown| shown.position.len() + 2 == start.len();
        if self.options.puzzle.has_one_size()
            && let Some(shown) = self.shown.iter().find(lacks_one)
        {
            return shown.span.fault(format!("one ball is on no peg: {IN_THE_HAND}"));
        }
        if !self.moves.is_empty() {
            // Before the moves, a position may be the goal, or an example.
            let is_other = |shown: &&Shown| shown.after == 0 && shown.position != start;
            if let Some(Shown { span, position, .. }) = self.shown.iter().find(is_other) {
                let line = source.line_at(span.range().start);
                let note = format!("Line {line} shows {position}, and the game starts at {start}.");
                self.notes.push(note.into());
            }
            self.shown.retain(|shown| shown.after > 0);
            return Ok(());
        }
        let has_start = first.position == start;
        if has_start && self.shown.len() == 1 && !self.unsettled.is_declared {
            return first.span.fault("this is only the start, and no move follows it");
        }
        let shown = std::mem::take(&mut self.shown);
        let mut before = &start;
        for after in &shown[usize::from(has_start)..] {
            let Some(listed) = positions::difference(before, after, self.options, set) else {
                if self.moves.is_empty() && !has_start {
                    let fault = format!("the game starts at {start}; ");
                    let from = Remedy::setting("from");
                    return after.span.fault(reason!(fault, from, " gives another start"));
                }
                return after.span.fault(format!("this is not one move from {before}"));
            };
            self.push(listed)?;
            before = &after.position;
        }
        if let Some(Prose { span, .. }) = self.unsettled.prose.last()
            && shown[shown.len() - 1].span < *span
            && source.get(span.range()).contains(['/', '[', '|'])
        {
            return span.fault("this may be the last position, or only the goal");
        }
        let from = if has_start { "" } else { ", beginning with the first move's" };
        self.notes.push(format!("Read the list as the positions of a game{from}.").into());
        Ok(())
    }

    fn prose(&mut self, source: &Source, set: Set) -> Read {
        let moves = &self.moves;
        let all = &self.unsettled.prose;
        let offset = |listed: &Listed| listed.span.range().start;
        let body = moves.first().map_or(0, offset)..moves.last().map_or(0, offset);
        let has_digit_pegs = self.options.is_like(set, b'9') && !moves.is_empty();
        for (index, prose) in all.iter().enumerate() {
            let is_right_count = prose.count == Some(moves.len() as u32);
            let start = prose.span.range().start;
            if moves.is_empty() && !self.unsettled.is_declared && !is_right_count {
                return prose.span.fault("this is no move, and the list has none");
            }
            if body.contains(&start) && !prose.is_heading
                || prose.has_digit_pair && has_digit_pegs && !is_right_count
            {
                return prose.span.fault("this might be a move, or begin another list");
            }
            let (line, excerpt) = (source.line_at(start), quoted(source.get(prose.span.range())));
            if prose.count.is_some() && !is_right_count {
                let found = counted(moves.len(), "move");
                let note = format!("Line {line} says {excerpt}, and the list has {found}.");
                self.notes.push(note.into());
            } else if index < MAX_QUOTED_PROSE {
                self.notes.push(format!("Skipped line {line}, {excerpt}.").into());
            } else if index == MAX_QUOTED_PROSE {
                let more = counted(all.len() - index, "more line");
                self.notes.push(format!("Skipped {more} with no move.").into());
            }
        }
        Ok(())
    }
}
