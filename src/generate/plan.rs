//! Which method makes which table, and whether it can.

use std::ops::RangeInclusive;

use super::bfs::MAX_LEVELS;
use super::build::Method;
use super::forecast::Forecast;
use super::job::{Job, layered_goes_further};
use super::limits::{Reach, check_distances_fit, known_reach, sizes_within};
use super::subject::Subject;
use crate::catalogue::Entry;
use crate::error::{Error, fail, reason};
use crate::puzzle::{DISTANCE_BOUND, Puzzle};
use crate::table::Kind;
use crate::text::{Remedy, counted};

/// A puzzle whose reach is known goes to the search up to so many levels. Layers are far ahead
/// after that.
const AUTO_LEVELS: u64 = 1 << 15;

/// The search takes a moment over so few positions, whatever the puzzle.
const FEW_POSITIONS: u64 = 1 << 22;

const MAX_USUAL_SIZES: usize = 12;

/// The jobs that make a range of tables, smallest first. Where a job is large, smaller sizes are
/// made first to forecast its cost, so that one which is out of reach is refused in seconds.
pub fn plan(
    kind: Kind,
    puzzle: &Puzzle,
    sizes: RangeInclusive<usize>,
    method: Method,
    memory: u64,
) -> Result<Vec<Job<'_>>, Error> {
    puzzle.check_size_range(*sizes.start())?;
    puzzle.start(*sizes.end())?;
    if kind == Kind::Pairs {
        return plan_pairs(puzzle, sizes, method, memory);
    }
    puzzle.goal_set(*sizes.end())?;
    plan_for(Subject::Goal(puzzle), sizes, method, memory)
}

fn plan_pairs(
    puzzle: &Puzzle,
    sizes: RangeInclusive<usize>,
    method: Method,
    memory: u64,
) -> Result<Vec<Job<'_>>, Error> {
    let subject = Subject::AllPairs(puzzle);
    check_method(subject, *sizes.end(), method)?;
    let mut jobs = Vec::new();
    for size in sizes.clone().take_while(|&size| !puzzle.has_paired_space(size)) {
        let job = Job { subject, sizes: size..=size, method: Method::Bfs, memory };
        job.each_start()?;
        jobs.push(job);
    }
    let rest = sizes.start() + jobs.len()..=*sizes.end();
    jobs.extend(plan_for(subject, rest, method, memory)?);
    Ok(jobs)
}

fn plan_for(
    subject: Subject,
    sizes: RangeInclusive<usize>,
    method: Method,
    memory: u64,
) -> Result<Vec<Job>, Error> {
    let puzzle = subject.puzzle();
    if sizes.is_empty() {
        return Ok(Vec::new());
    }
    let (first, last) = sizes.into_inner();
    check_method(subject, last, method)?;
    let job = |sizes, method| Job { subject, sizes, method, memory };
    let quick = quick_sizes(subject, last);

    let is_known = subject.known_reach().is_some();
    let first_layered =
        if method == Method::Layered { first } else { (quick + 1).clamp(first, last) };
    let searched = job(last..=last, Method::Bfs);
    let layered = job(first_layered..=last, Method::Layered);
    let sample_search = |sizes| searched.cost_at(sizes);
    let sample_layers = |sizes| layered.cost_at(sizes);
    let mut search = Forecast::new(memory, &sample_search);
    let mut layers = Forecast::new(memory, &sample_layers);
    let is_layered = match method {
        Method::Auto if last > quick && !is_known && layers_may_win(puzzle) => {
            // Just past the samples, where both forecasts are sure.
            let horizon = search.glance(last).max(layers.glance(last)) + 1;
            layers.load(horizon.min(last)).0 < search.load(horizon.min(last)).0
        }
        Method::Auto => last > quick && is_known,
        _ => method == Method::Layered,
    };
    if last > quick && is_layered {
        layered.check(&mut layers)?;
    } else if last > quick {
        searched.check(&mut search)?;
    }

    let last_searched = if is_layered { first_layered - 1 } else { last };
    let has_fallback = method == Method::Auto && is_known;
    let search = |size| job(size..=size, if has_fallback { Method::Auto } else { Method::Bfs });
    Ok((first..=last_searched).map(search).chain(is_layered.then(|| layered.clone())).collect())
}

/// Layers gain where the search has very many levels. With more pegs, that takes one-way moves.
fn layers_may_win(puzzle: &Puzzle) -> bool {
    puzzle.is_plain() && (puzzle.pegs() == 3 || puzzle.rules().allowed().has_one_way_move())
}

/// The method for tables that one command uses and then forgets.
pub fn quickest_method(puzzle: &Puzzle) -> Method {
    if known_reach(puzzle).is_some() { Method::Layered } else { Method::Auto }
}

/// Refuses what is known to be out of a method's reach, with no work done.
fn check_method(subject: Subject, sizes: usize, method: Method) -> Result<(), Error> {
    let (puzzle, name) = (subject.puzzle(), subject.puzzle().name());
    check_distances_fit(puzzle, sizes, DISTANCE_BOUND)?;
    if let Some(kind) = puzzle.why_not_plain().filter(|_| method == Method::Layered) {
        let need = "the layered method needs each size to be free of the larger ones";
        let fault = format!("{name} has {kind}, and {need}; use ");
        return Err(Error::NotApplicable(reason!(fault, Remedy::set("method", "bfs"))));
    }
    let Some(&Reach { searched, layered, .. }) = subject.known_reach() else { return Ok(()) };
    let colours = counted(puzzle.unlike_discs().unwrap_or_default(), "colour");
    let searched = sizes_within(puzzle, MAX_LEVELS).min(searched);
    if method == Method::Bfs && sizes > searched {
        let moves = if puzzle.rules().allowed().is_free() { "" } else { " with these moves" };
        let limit =
            format!("{name} {sizes}: the search's limit is {searched} sizes of {colours}{moves}");
        return Err(Error::OutOfReach(reason!(limit, layered_goes_further())));
    }
    if sizes > layered {
        fail!(
            OutOfReach,
            "{name} {sizes}: on three pegs, a table of {colours} has 1 to {layered} sizes"
        );
    }
    Ok(())
}

impl Puzzle {
    /// The most sizes that are made when none are asked for. They take a few seconds at most.
    pub fn usual_sizes(&self) -> usize {
        if let Some(reach) = known_reach(self) {
            return reach.usual;
        }
        self.entry().map_or_else(|| most_with_few_positions(Subject::Goal(self)), Entry::shipped)
    }

    /// The same, for its pairs tables.
    pub fn usual_pair_sizes(&self) -> usize {
        match self.entry().map_or(0, Entry::shipped_pairs) {
            0 if self.has_paired_space(2) => most_with_few_positions(Subject::AllPairs(self)),
            shipped => shipped.max(1),
        }
    }

    fn entry(&self) -> Option<&'static Entry> {
        Entry::named(self.name()).filter(|entry| entry.puzzle() == self)
    }
}

fn most_with_few_positions(subject: Subject) -> usize {
    (1..=MAX_USUAL_SIZES).take_while(|&sizes| has_few_positions(subject, sizes)).count().max(1)
}

/// The most sizes, up to `last`, at which the search is too quick to need a forecast.
fn quick_sizes(subject: Subject, last: usize) -> usize {
    match subject.known_reach() {
        Some(reach) => sizes_within(subject.puzzle(), AUTO_LEVELS).min(reach.usual),
        None => (1..=last).rfind(|&sizes| has_few_positions(subject, sizes)).unwrap_or(0),
    }
}

fn has_few_positions(subject: Subject, sizes: usize) -> bool {
    subject.space(sizes).is_ok_and(|space| space.possible.count() <= FEW_POSITIONS)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn past_the_memory_of_the_search_auto_goes_layered_and_bfs_fails() {
        let puzzle = Puzzle::built_in("bicolour").unwrap();
        let run = |method, memory| {
            let jobs = plan(Kind::Goal, &puzzle, 9..=9, method, memory)?;
            jobs[0].run(&|_, _| {})?.into_diagrams().next().unwrap()
        };
        assert!(run(Method::Auto, 4 << 20).unwrap() == run(Method::Bfs, 1 << 30).unwrap());
        assert!(matches!(run(Method::Bfs, 4 << 20), Err(Error::OutOfReach(_))));
    }
}
