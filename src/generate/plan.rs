//! Which method makes which table, and whether it can.

use std::ops::RangeInclusive;

use super::bfs::MAX_LEVELS;
use super::build::Method;
use super::forecast::Forecast;
use super::job::Job;
use super::subject::Subject;
use crate::error::{Error, fail};
use crate::notation::counted;
use crate::puzzle::{DISTANCE_BOUND, MAX_SIZES, Puzzle};

/// For a basic puzzle of one, two and three colours, the most sizes by the search and by layers.
/// They are refused past that at once, with no forecast.
const BASIC_REACH: [[usize; 2]; 3] = [[20, MAX_SIZES], [15, MAX_SIZES], [7, 12]];

/// A basic puzzle goes to the search up to so many levels. Layers are far ahead after that.
const AUTO_LEVELS: u64 = 1 << 15;

/// The search takes a moment over so few positions, whatever the puzzle.
const FEW_POSITIONS: u64 = 1 << 22;

const MAX_USUAL_SIZES: usize = 12;

/// The jobs that make a range of tables, smallest first. Where a job is large, smaller sizes are
/// made first to forecast its cost, so that one which is out of reach is refused in seconds.
pub fn plan(
    puzzle: &Puzzle,
    sizes: RangeInclusive<usize>,
    method: Method,
    memory: u64,
) -> Result<Vec<Job<'_>>, Error> {
    puzzle.check_size_range(*sizes.start())?;
    puzzle.check_ends(*sizes.end()).map_err(|(_, error)| error)?;
    plan_for(Subject::Goal(puzzle), sizes, method, memory)
}

/// The same, for the tables of the distances between all pairs of positions.
pub fn plan_all_pairs(
    puzzle: &Puzzle,
    sizes: RangeInclusive<usize>,
    method: Method,
    memory: u64,
) -> Result<Vec<Job<'_>>, Error> {
    puzzle.check_size_range(*sizes.start())?;
    puzzle.start(*sizes.end())?;
    puzzle.check_pairable()?;
    plan_for(Subject::AllPairs(puzzle), sizes, method, memory)
}

fn plan_for(
    subject: Subject,
    sizes: RangeInclusive<usize>,
    method: Method,
    memory: u64,
) -> Result<Vec<Job>, Error> {
    let (puzzle, (first, last)) = (subject.puzzle(), sizes.into_inner());
    check_method(subject, last, method)?;
    let job = |sizes, method| Job { subject, sizes, method, memory };
    let quick = quick_sizes(subject, last);

    let (searched, layered) = (
        job(last..=last, Method::Bfs),
        job(first.max(quick + 1).min(last)..=last, Method::Layered),
    );
    let layered = if method == Method::Layered { job(first..=last, method) } else { layered };
    let (sample_search, sample_layers) =
        (|sizes| searched.cost_at(sizes), |sizes| layered.cost_at(sizes));
    let (mut search, mut layers) =
        (Forecast::new(memory, &sample_search), Forecast::new(memory, &sample_layers));
    let is_layered = match method {
        Method::Auto if last > quick && !subject.is_basic() && layers_may_win(puzzle) => {
            // Just past the samples, where both forecasts are sure.
            let horizon = search.glance(last).max(layers.glance(last)) + 1;
            layers.load(horizon.min(last)).0 < search.load(horizon.min(last)).0
        }
        Method::Auto => last > quick && subject.is_basic(),
        _ => method == Method::Layered,
    };
    match is_layered {
        _ if last <= quick => {}
        true => layered.check(&mut layers)?,
        false => searched.check(&mut search)?,
    }

    let last_searched = if is_layered { layered.sizes.start() - 1 } else { last };
    let has_fallback = method == Method::Auto && subject.is_basic();
    let search = |size| job(size..=size, if has_fallback { Method::Auto } else { Method::Bfs });
    Ok((first..=last_searched).map(search).chain(is_layered.then(|| layered.clone())).collect())
}

/// Layers gain where the search has very many levels. With more pegs, that takes one-way moves.
fn layers_may_win(puzzle: &Puzzle) -> bool {
    puzzle.is_plain() && (puzzle.pegs() == 3 || puzzle.rules().allowed().has_one_way_move())
}

/// The method for tables that one command uses and then forgets.
pub fn quickest_method(puzzle: &Puzzle) -> Method {
    if puzzle.is_basic() { Method::Layered } else { Method::Auto }
}

/// Refuses what is known to be out of a method's reach, with no work done.
fn check_method(subject: Subject, sizes: usize, method: Method) -> Result<(), Error> {
    let (puzzle, name) = (subject.puzzle(), subject.puzzle().name());
    puzzle.check_distances_fit(sizes, DISTANCE_BOUND)?;
    if let Some(kind) = puzzle.why_not_plain().filter(|_| method == Method::Layered) {
        fail!(
            NotApplicable,
            "{name} has {kind}, and the layered method needs each size to be free of the larger \
             ones; use --method bfs"
        );
    }
    if !subject.is_basic() {
        return Ok(());
    }
    let count = puzzle.colours().len();
    let ([searched, layered], colours) = (BASIC_REACH[count - 1], counted(count, "colour"));
    let searched = puzzle.sizes_within(MAX_LEVELS).min(searched);
    if method == Method::Bfs && sizes > searched {
        let moves = if puzzle.rules().allowed().is_free() { "" } else { " with these moves" };
        fail!(
            OutOfReach,
            "{name} {sizes}: the search's limit is {searched} sizes of {colours}{moves}; \
             --method layered goes further"
        );
    }
    if sizes > layered {
        fail!(
            OutOfReach,
            "{name} {sizes}: on three pegs, a table of {colours} has 1 to {layered} sizes"
        );
    }
    Ok(())
}

/// The most sizes that are made when none are asked for. They take a few seconds at most.
pub fn usual_sizes(puzzle: &Puzzle) -> usize {
    if puzzle.is_basic() {
        return if puzzle.colours().len() < 3 { MAX_USUAL_SIZES } else { MAX_USUAL_SIZES / 2 };
    }
    (1..=MAX_USUAL_SIZES)
        .take_while(|&sizes| has_few_positions(Subject::Goal(puzzle), sizes))
        .count()
        .max(1)
}

/// The most sizes, up to `last`, at which the search is too quick to need a forecast.
fn quick_sizes(subject: Subject, last: usize) -> usize {
    let puzzle = subject.puzzle();
    match subject.is_basic() {
        true => puzzle.sizes_within(AUTO_LEVELS).min(usual_sizes(puzzle)),
        false => (1..=last).rfind(|&sizes| has_few_positions(subject, sizes)).unwrap_or(0),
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
            plan(&puzzle, 9..=9, method, memory)?[0]
                .run(&|_, _| {})?
                .into_diagrams()
                .next()
                .unwrap()
        };
        assert!(run(Method::Auto, 4 << 20).unwrap() == run(Method::Bfs, 1 << 30).unwrap());
        assert!(matches!(run(Method::Bfs, 4 << 20), Err(Error::OutOfReach(_))));
    }
}
