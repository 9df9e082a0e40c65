//! What only the whole list can settle: whether numbers lead its moves and what they are, whether
//! its first number is a count, how it names the pegs, and whether its prose is harmless.

mod numbers;

use super::names::Name;
use super::{Entries, Fault, Listed, MoveList, Options, Reading, Span, Unreadable, positions};
use crate::notation::counted;
use crate::notation::text::{Source, quoted};
use crate::puzzle::Peg;

/// What `--columns` would say for each count of numbers before a move.
const SHAPES: [&str; 3] = ["from,to", "disc,from,to", "step,disc,from,to"];

/// The most lines of prose that the notes quote.
const MAX_QUOTED_PROSE: usize = 5;

/// A reading that met a fault.
struct Failure<'a> {
    /// How many moves it had read by then.
    moves: usize,
    fault: Fault,
    /// Those moves, if the list may only be cut off.
    so_far: Option<MoveList<'a>>,
}

/// Has `parse` read the list with each count of leading numbers, until only one makes sense.
pub(super) fn read<'a>(
    source: &'a Source,
    options: &Options,
    mut parse: impl FnMut(&mut Entries) -> Result<(), Fault>,
) -> Reading<'a> {
    // Of two readings, one with a move from a peg to itself, or to none, is the wrong one.
    let has_pegs = |list: &MoveList| list.moves.iter().all(|it| it.from.and(it.to).is_some());
    let is_sensible =
        |list: &MoveList| has_pegs(list) && list.moves.iter().all(|it| it.from != it.to);
    let (mut found, mut failures) = (Vec::new(), Vec::new());
    for (width, shape) in SHAPES.into_iter().enumerate() {
        let mut entries = Entries::new(options, width);
        let parsed = parse(&mut entries);
        let (moves, is_bare) = (entries.moves.len(), entries.unsettled.is_bare);
        let (fault, so_far) = match parsed {
            Err(fault) if fault.is_cut && moves > 0 => (fault, entries.settle(source).ok()),
            Err(fault) => (fault, None),
            Ok(()) => match entries.settle(source) {
                Ok(list) if !is_bare && found.is_empty() && has_pegs(&list) => return Ok(list),
                Ok(list) => {
                    found.push((shape, list));
                    continue;
                }
                Err(fault) => (fault, None),
            },
        };
        failures.push(Failure { moves, fault, so_far });
    }
    if found.iter().any(|(_, list)| is_sensible(list)) {
        found.retain(|(_, list)| is_sensible(list));
    }
    if let [(one, _), (other, list), ..] = &found[..] {
        let message = format!(
            "these numbers can be read in two ways; give --columns {one} or --columns {other}"
        );
        let span = list.moves.first().map_or(Span::default(), |listed| listed.span);
        return Err(Unreadable { error: source.error(span.range(), message), so_far: None });
    }
    found.pop().map(|(_, list)| list).ok_or_else(|| {
        // The first reading that got through the most moves has the likeliest error.
        let furthest = failures.into_iter().rev().max_by_key(|failure| failure.moves);
        let Failure { fault, so_far, .. } = furthest.expect("every reading failed");
        Unreadable {
            error: source.error(fault.span.range(), fault.message),
            so_far: so_far.map(Box::new),
        }
    })
}

impl Entries<'_> {
    fn settle<'a>(mut self, source: &'a Source) -> Result<MoveList<'a>, Fault> {
        self.check_steps(self.unsettled.steps.iter().copied())?;
        if let Some((_, first @ 2..)) = self.unsettled.steps.first() {
            self.notes.push(format!("The steps begin at {first}."));
        }
        self.leads(source)?;
        self.unsettled.lone_first.map_or(Ok(()), |token| self.lone_first(source, token))?;
        let set = self.names(source)?;
        self.positions(source, set)?;
        self.prose(source, set)?;
        let peg = |name| set.iter().position(|&it| it == name).map(|peg| Peg::THREE[peg]);
        let resolve = |Listed { span, from, to, height, size, colour }| Listed {
            span,
            from: peg(from),
            to: peg(to),
            height,
            size,
            colour,
        };
        let names = self.naming().names(set);
        let moves = self.moves.into_iter().map(resolve).collect();
        Ok(MoveList { source, moves, shown: self.shown, names, notes: self.notes, lines: None })
    }

    /// The list's names for the pegs, which must be one set. Once all three are settled, another
    /// name of the same kind is a peg that does not exist.
    fn names(&mut self, source: &Source) -> Result<[Name; 3], Fault> {
        let (naming, is_given) = (self.naming(), self.options.pegs.is_some());
        let (mut used, mut set) = (Vec::new(), naming.set_of(&[]).unwrap_or_default());
        for (index, listed) in self.moves.iter().enumerate() {
            let is_settled = is_given || used.len() == 3;
            // A last line of `14` is likelier to be the count.
            let is_count = || source.get(listed.span.range()).parse() == Ok(index);
            for name in [listed.from, listed.to] {
                if used.contains(&name)
                    || is_settled
                        && naming.is_like(set, name)
                        && !set.contains(&name)
                        && !is_count()
                {
                    continue;
                }
                used.push(name);
                match naming.set_of(&used) {
                    Some(wider) => set = wider,
                    None => return self.mixed(listed.span, &mut used),
                }
            }
        }
        if !is_given && set[0].is_ascii_digit() {
            let [first, _, last] = set.map(char::from);
            self.notes.insert(0, format!("Read pegs {first} to {last} as A, B and C."));
        }
        Ok(set)
    }

    fn mixed<T>(&self, span: Span, used: &mut [Name]) -> Result<T, Fault> {
        let is_stranger = used.iter().any(|&name| self.naming().set_of(&[name]).is_none());
        used.sort_unstable();
        let names: Vec<String> = used.iter().map(|&name| char::from(name).into()).collect();
        let (span, why) = match self.unsettled.stranger {
            Some(stranger) if is_stranger => (stranger, "this names no peg".to_owned()),
            _ if used.contains(&b'0') && used.contains(&b'3') => (
                span,
                "the list names both peg 0 and peg 3, but pegs are 0 to 2 or 1 to 3".to_owned(),
            ),
            _ => (
                span,
                format!(
                    "by here the list has named pegs {}, which are not one set of three",
                    names.join(", ")
                ),
            ),
        };
        span.fault(format!("{why}; --pegs gives the list's own names for A, B and C"))
    }

    /// A list of nothing but positions is the moves between them.
    fn positions(&mut self, source: &Source, set: [Name; 3]) -> Result<(), Fault> {
        let Some(first) = self.shown.first() else { return Ok(()) };
        let start = self.options.start.to_string();
        if !self.moves.is_empty() {
            // Before the moves, a position may be the goal, or an example.
            let other = self.shown.iter().find(|it| it.after == 0 && it.position != start);
            self.notes.extend(other.map(|it| {
                let line = source.line_at(it.span.range().start);
                format!("Line {line} shows {}, and the game starts at {start}.", it.position)
            }));
            self.shown.retain(|shown| shown.after > 0);
            return Ok(());
        }
        let has_start = first.position == start;
        if has_start && self.shown.len() == 1 && !self.unsettled.is_declared {
            return first.span.fault("this is only the start, and no move follows it");
        }
        let (shown, mut before) = (std::mem::take(&mut self.shown), &start);
        for after in &shown[usize::from(has_start)..] {
            let Some(listed) = positions::difference(before, after, self.options, set) else {
                return after.span.fault(match self.moves.is_empty() && !has_start {
                    true => format!("the game starts at {start}; --from gives another start"),
                    false => format!("this is not one move from {before}"),
                });
            };
            self.push(listed)?;
            before = &after.position;
        }
        let last = self
            .unsettled
            .prose
            .last()
            .filter(|it| it.span.range().start > shown[shown.len() - 1].span.range().start);
        if let Some(prose) = last.filter(|it| source.get(it.span.range()).contains(['/', '[', '|']))
        {
            return prose.span.fault("this may be the last position, or only the goal");
        }
        let from = if has_start { "" } else { ", beginning with the first move's" };
        self.notes.push(format!("Read the list as the positions of a game{from}."));
        Ok(())
    }

    fn prose(&mut self, source: &Source, set: [Name; 3]) -> Result<(), Fault> {
        let (moves, all) = (&self.moves, &self.unsettled.prose);
        let offset = |listed: &Listed<Name>| listed.span.range().start;
        let body = moves.first().map_or(0, offset)..moves.last().map_or(0, offset);
        let has_digit_pegs = self.naming().is_like(set, b'9') && !moves.is_empty();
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
                self.notes.push(format!("Line {line} says {excerpt}, and the list has {found}."));
            } else if index < MAX_QUOTED_PROSE {
                self.notes.push(format!("Skipped line {line}, {excerpt}."));
            } else if index == MAX_QUOTED_PROSE {
                let more = counted(all.len() - index, "more line");
                self.notes.push(format!("Skipped {more} with no move."));
            }
        }
        Ok(())
    }
}
