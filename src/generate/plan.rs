//! Which method makes which table, and whether it can.

use std::ops::RangeInclusive;

use super::bfs::MAX_LEVELS;
use super::build::Method;
use super::forecast::Forecast;
use super::job::Job;
use crate::error::{Error, fail};
use crate::puzzle::Puzzle;

/// A basic puzzle goes to the search up to so many levels. Layers are far ahead after that.
const AUTO_LEVELS: u64 = 1 << 15;

/// The search takes a moment over so few positions, whatever the puzzle.
const FEW_POSITIONS: u64 = 1 << 22;

const MAX_USUAL_SIZES: usize = 12;

/// For each byte that it takes, the layered method is about this much slower than the search.
const LAYERED_SLOWNESS: f64 = 2.0;

/// The jobs that make a range of tables, smallest first. Where a job is large, smaller sizes are
/// made first to forecast its cost, so that one which is out of reach is refused in seconds.
pub fn plan(
    puzzle: &Puzzle,
    sizes: RangeInclusive<usize>,
    method: Method,
    memory: u64,
) -> Result<Vec<Job<'_>>, Error> {
    let (first, last) = sizes.into_inner();
    puzzle.check_size_range(first)?;
    check_method(puzzle, last, method)?;
    let job = |sizes, method| Job { puzzle, sizes, method, memory };
    let quick = quick_sizes(puzzle, last);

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
        Method::Auto if last > quick && puzzle.is_plain() && !puzzle.is_basic() => {
            search.glance(last);
            layers.glance(last);
            LAYERED_SLOWNESS * layers.load(last).0 < search.load(last).0
        }
        Method::Auto => last > quick && puzzle.is_basic(),
        _ => method == Method::Layered,
    };
    match is_layered {
        _ if last <= quick => {}
        true => layered.check(&mut layers)?,
        false => searched.check(&mut search)?,
    }

    let last_searched = if is_layered { layered.sizes.start() - 1 } else { last };
    let has_fallback = method == Method::Auto && puzzle.is_basic();
    let search = |size| job(size..=size, if has_fallback { Method::Auto } else { Method::Bfs });
    Ok((first..=last_searched).map(search).chain(is_layered.then(|| layered.clone())).collect())
}

/// The method for tables that one command uses and then forgets.
pub fn quickest_method(puzzle: &Puzzle) -> Method {
    if puzzle.is_basic() { Method::Layered } else { Method::Auto }
}

/// Refuses what is known to be out of a method's reach, with no work done.
fn check_method(puzzle: &Puzzle, sizes: usize, method: Method) -> Result<(), Error> {
    let name = puzzle.name();
    puzzle.check_ends(sizes).map_err(|(_, error)| error)?;
    puzzle.check_distances_fit(sizes)?;
    if let Some(kind) = puzzle.why_not_plain().filter(|_| method == Method::Layered) {
        fail!(
            NotApplicable,
            "{name} has {kind}, and the layered method needs each size to be free of the larger \
             ones; use --method bfs"
        );
    }
    let limit = puzzle.sizes_within(MAX_LEVELS);
    if method == Method::Bfs && sizes > limit {
        fail!(
            OutOfReach,
            "{name} {sizes}: with these moves the search's limit is {limit} sizes; \
             --method layered goes further"
        );
    }
    Ok(())
}

/// The most sizes that are made when none are asked for. They take a few seconds at most.
pub fn usual_sizes(puzzle: &Puzzle) -> usize {
    if puzzle.is_basic() {
        return if puzzle.colours().len() < 3 { MAX_USUAL_SIZES } else { MAX_USUAL_SIZES / 2 };
    }
    (1..=MAX_USUAL_SIZES).take_while(|&sizes| has_few_positions(puzzle, sizes)).count().max(1)
}

/// The most sizes, up to `last`, at which the search is too quick to need a forecast.
fn quick_sizes(puzzle: &Puzzle, last: usize) -> usize {
    match puzzle.is_basic() {
        true => puzzle.sizes_within(AUTO_LEVELS).min(usual_sizes(puzzle)),
        false => (1..=last).rfind(|&sizes| has_few_positions(puzzle, sizes)).unwrap_or(0),
    }
}

fn has_few_positions(puzzle: &Puzzle, sizes: usize) -> bool {
    puzzle.space(sizes).is_ok_and(|space| space.possible.count() <= FEW_POSITIONS)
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
