//! One search, or one layered build of a range of sizes, within a budget of memory.

use std::fmt;
use std::ops::RangeInclusive;

use bytesize::ByteSize;

use super::bfs::MAX_LEVELS;
use super::build::{Built, Method};
use super::each_start::EachStart;
use super::forecast::{Cost, Forecast};
use super::subject::Subject;
use super::{OnProgress, table_bytes};
use crate::error::{Error, reason};
use crate::halt::Halt;
use crate::puzzle::Puzzle;
use crate::table::{Edge, Kind, MAX_EDGES};
use crate::text::{Reason, Remedy, counted, with_commas};
use crate::verify;

/// A forecast of more than so many budgets reaches too far from its samples to quote.
const MAX_QUOTED_LOAD: f64 = 1000.0;

#[derive(Clone, Debug)]
pub struct Job<'a> {
    pub(super) subject: Subject<'a>,
    pub(super) sizes: RangeInclusive<usize>,
    /// `Auto` is a search that goes layered if it outgrows its memory.
    pub(super) method: Method,
    pub(super) memory: u64,
}

impl Job<'_> {
    /// The puzzle that the tables are for.
    pub fn puzzle(&self) -> &Puzzle {
        self.subject.puzzle()
    }

    pub fn kind(&self) -> Kind {
        match self.subject {
            Subject::Goal(_) => Kind::Goal,
            Subject::AllPairs(_) => Kind::Pairs,
        }
    }

    /// Does the work, on the current rayon pool.
    pub fn run(&self, report: OnProgress) -> Result<Built, Error> {
        if self.kind() == Kind::Pairs && !self.puzzle().has_paired_space(*self.sizes.end()) {
            return Ok(self.each_start()?.build());
        }
        let built = self.build(report)?;
        if built.is_err() && self.method == Method::Auto {
            return Job { method: Method::Layered, ..self.clone() }.run(report);
        }
        built.map_err(|limit| {
            let sample = |sizes| self.cost_at(sizes);
            // More memory could not be had, so samples might fail too.
            let advice = (limit != Halt::System)
                .then(|| advice(&mut Forecast::new(self.memory, &sample), *self.sizes.end()));
            self.refusal(limit, None, &advice.unwrap_or_default())
        })
    }

    /// The search of pairs that have no paired space. Its cost is known with no forecast.
    pub(super) fn each_start(&self) -> Result<EachStart<'_>, Error> {
        let search = EachStart::new(self.puzzle(), *self.sizes.end(), self.memory);
        search.map_err(|limit| self.refusal(limit, None, ""))
    }

    fn build(&self, report: OnProgress) -> Result<Result<Built, Halt>, Error> {
        let Job { subject, memory, .. } = *self;
        Ok(match self.method {
            Method::Layered => subject.layers(self.sizes.clone(), memory, report),
            _ => subject.search(&subject.space(*self.sizes.end())?, memory, report),
        })
    }

    /// Refuses the job if smaller sizes show that it would pass a limit.
    pub(super) fn check(&self, forecast: &mut Forecast) -> Result<(), Error> {
        let sizes = *self.sizes.end();
        let obstacle = forecast.obstacle(sizes);
        // The edges of all pairs come at the end of the work, too late for a doubtful job to be
        // tried.
        let (load, limit) = forecast.load(sizes);
        let is_doubtful = self.kind() == Kind::Pairs && limit == Halt::Edges;
        let Some(limit) = obstacle.or((is_doubtful && load > 1.0).then_some(limit)) else {
            return Ok(());
        };
        let advice = advice(forecast, sizes);
        let bytes = Some(forecast.bytes(sizes)).filter(|&bytes| bytes > self.memory as f64);
        Err(self.refusal(limit, bytes, &advice))
    }

    /// What the same job would cost if it ended at fewer sizes.
    pub(super) fn cost_at(&self, last: usize) -> Result<Cost, Halt> {
        let first = last.saturating_sub(self.sizes.end() - self.sizes.start()).max(1);
        // What is possible at some sizes is so at fewer, and needs fewer edges to state.
        let space = self.subject.space(last).map_err(|_| Halt::Edges)?;
        let smaller = Job { sizes: first..=last, ..self.clone() };
        let built = smaller.build(&|_, _| {}).map_err(|_| Halt::Edges)??;
        let edges = built.layers.edges();
        let levels = built.counts.as_ref().map_or(0, Vec::len);
        let build_bytes = built.bytes + (edges * size_of::<Edge>()) as u64;
        let diagram = built.layers.into_diagrams().last().expect("a job has a table");
        let diagram = diagram.map_err(|_| Halt::Distance)?;
        // Where the reach is known, the proof needs little memory, and would be half of the time.
        let proof = match self.subject.known_reach() {
            Some(_) => 0,
            None => verify::check(&space, &diagram, self.memory).map_err(|_| Halt::Budget)?,
        };
        let proof_bytes = table_bytes(edges) + proof;
        if build_bytes.max(proof_bytes) > self.memory {
            return Err(Halt::Budget);
        }
        let [build_bytes, proof_bytes, levels, edges] =
            [build_bytes, proof_bytes, levels as u64, edges as u64].map(|count| count as f64);
        Ok(Cost { build_bytes, proof_bytes, levels, edges })
    }

    /// The error for a limit, with the memory that is forecast, where that has been worked out.
    fn refusal(&self, limit: Halt, bytes: Option<f64>, advice: &str) -> Error {
        let budget = ByteSize(self.memory).display().si();
        let memory = Remedy::setting("memory");
        let cause = match (limit, bytes) {
            (Halt::Budget | Halt::Edges, Some(bytes)) => {
                let need = if bytes > self.memory as f64 * MAX_QUOTED_LOAD {
                    "far more".to_owned()
                } else {
                    format!("about {} of", ByteSize(bytes as u64).display().si())
                };
                let need = format!("it would need {need} memory, and ");
                reason!(need, memory, format!(" is {budget}"))
            }
            (Halt::Budget, None) => {
                reason!(format!("it needs more memory than the {budget} of "), memory)
            }
            (Halt::System, _) => reason!(
                format!("the system refused memory, short of the {budget} of "),
                memory,
                "; give an amount that it can spare, to learn what would fit",
            ),
            (Halt::Levels, _) => format!("it needs over {} levels", with_commas(MAX_LEVELS)).into(),
            (Halt::Positions, _) => "it has more positions than the search can count".into(),
            (Halt::Edges, _) => {
                format!("its table needs over {} edges", with_commas(MAX_EDGES)).into()
            }
            (Halt::Distance, _) => "it has a distance of 2^53 or more".into(),
        };
        let is_layered_better = self.method == Method::Bfs && self.subject.known_reach().is_some();
        let other = if is_layered_better { layered_goes_further() } else { Reason::default() };
        Error::OutOfReach(reason!(format!("{self}: "), cause, advice, other))
    }
}

pub(super) fn layered_goes_further() -> Reason {
    reason!("; ", Remedy::set("method", "layered"), " goes further")
}

/// The end of a refusal, which says how many sizes would fit.
fn advice(forecast: &mut Forecast, too_many: usize) -> String {
    let Some(most) = forecast.most_sizes(too_many) else {
        return "; not even 1 size would fit".to_owned();
    };
    let sure = format!("; the most that would fit is {}", counted(most, "size"));
    let more = most + 1;
    if more < too_many && forecast.may_fit(more) {
        format!("{sure}, or perhaps {more}")
    } else {
        sure
    }
}

impl fmt::Display for Job<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.subject, self.sizes.start())?;
        if self.sizes.start() != self.sizes.end() {
            write!(f, "-{}", self.sizes.end())?;
        }
        f.write_str(if self.method == Method::Layered { " by layers" } else { " by search" })
    }
}
