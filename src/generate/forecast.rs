//! What a table will cost, judged from those of smaller sizes.
//!
//! Every cost grows steadily with the sizes: at most as fast as a geometric series, and about
//! as fast as a power at least. Three samples give the latest rate of growth, and how fast that
//! rate is falling between those two extremes.

use super::bfs::MAX_LEVELS;
use crate::halt::Halt;
use crate::table::MAX_EDGES;

/// Smaller samples are mostly fixed costs, so their growth says little.
const TELLING_BYTES: f64 = 8e6;

/// A search of more levels is too slow for a glance, however little memory it takes.
const GLANCED_LEVELS: f64 = 1024.0;

/// A sample may take this share of any limit, which keeps a refusal to seconds. It may take
/// twice as much while the forecast is under the close load.
const SAMPLE_SHARE: f64 = 1.0 / 16.0;
const CLOSE_LOAD: f64 = 2.5;

/// A forecast may be a quarter out. Between these shares of a limit, only the job itself can tell.
const SAFE_LOAD: f64 = 0.8;
const HOPELESS_LOAD: f64 = 1.3;

/// How much growth is taken to slow from here on, against how much it has among the samples.
const AT_WORST: f64 = 0.0;
const AS_SAMPLED: f64 = 1.0;
const AT_BEST: f64 = 1.6;

/// What one number of sizes took.
#[derive(Clone, Copy)]
pub(super) struct Cost {
    /// The memory for the method, and then that for the table and its proof.
    pub(super) build_bytes: f64,
    pub(super) proof_bytes: f64,
    pub(super) levels: f64,
    pub(super) edges: f64,
}

impl Cost {
    pub(super) fn bytes(&self) -> f64 {
        self.build_bytes.max(self.proof_bytes)
    }
}

pub(super) struct Forecast<'a> {
    memory: f64,
    /// Makes and proves the table of so many sizes, within the budget.
    sample: &'a dyn Fn(usize) -> Result<Cost, Halt>,
    /// By increasing sizes.
    samples: Vec<(usize, Cost)>,
    /// The sizes at which a sample passed a limit, and which one.
    halted: Option<(usize, Halt)>,
}

impl<'a> Forecast<'a> {
    pub(super) fn new(memory: u64, sample: &'a dyn Fn(usize) -> Result<Cost, Halt>) -> Self {
        Forecast { memory: memory as f64, sample, samples: Vec::new(), halted: None }
    }

    /// Takes samples below so many sizes until they are large enough to tell. Gives the last's
    /// sizes.
    pub(super) fn glance(&mut self, sizes: usize) -> usize {
        let is_slow = |(_, cost): &(usize, Cost)| cost.levels >= GLANCED_LEVELS;
        self.sample_until(sizes, |it| it.is_telling() || it.samples.last().is_some_and(is_slow));
        self.samples.last().map_or(0, |&(last, _)| last)
    }

    /// The limit that so many sizes would pass. It takes more samples unless they clearly fit.
    pub(super) fn obstacle(&mut self, sizes: usize) -> Option<Halt> {
        self.sample_until(sizes, |forecast| {
            // Growth is uneven, so one hopeful sample is not enough.
            let samples = forecast.samples[..forecast.samples.len() - 1].into();
            let before = Forecast { samples, ..*forecast };
            let fits = forecast.load(sizes).0 <= SAFE_LOAD && before.load(sizes).0 <= HOPELESS_LOAD;
            forecast.is_surely_small(sizes) || forecast.is_telling() && fits
        });
        (!self.may_fit(sizes)).then(|| self.load_if(sizes, AT_BEST).1)
    }

    /// The most sizes that should fit with some room to spare, below a number that does not.
    pub(super) fn most_sizes(&mut self, too_many: usize) -> Option<usize> {
        self.sample_until(too_many, |_| false);
        let is_sampled = |sizes| self.samples.last().is_some_and(|&(last, _)| sizes <= last);
        (1..too_many).rfind(|&sizes| is_sampled(sizes) || self.load(sizes).0 <= SAFE_LOAD)
    }

    /// Whether so many sizes would be tried, as far as the samples go.
    pub(super) fn may_fit(&self, sizes: usize) -> bool {
        self.load_if(sizes, AT_BEST).0 <= HOPELESS_LOAD
    }

    /// The greatest share of a limit that so many sizes would take, and that limit.
    pub(super) fn load(&self, sizes: usize) -> (f64, Halt) {
        self.load_if(sizes, AS_SAMPLED)
    }

    fn load_if(&self, sizes: usize, slowing: f64) -> (f64, Halt) {
        if let Some((_, limit)) = self.halted.filter(|&(halted, _)| halted <= sizes) {
            return (f64::INFINITY, limit);
        }
        let shares = [
            (self.bytes_if(sizes, slowing) / self.memory, Halt::Budget),
            (self.grown(sizes, |cost| cost.levels, slowing) / MAX_LEVELS as f64, Halt::Levels),
            (self.grown(sizes, |cost| cost.edges, slowing) / MAX_EDGES as f64, Halt::Edges),
        ];
        shares.into_iter().max_by(|one, other| one.0.total_cmp(&other.0)).expect("there are three")
    }

    /// The memory that so many sizes would take.
    pub(super) fn bytes(&self, sizes: usize) -> f64 {
        self.bytes_if(sizes, AS_SAMPLED)
    }

    /// In small samples the method's fixed costs hide the growth, which the proof's still show.
    fn bytes_if(&self, sizes: usize, slowing: f64) -> f64 {
        let of_proof = self.grown(sizes, |cost| cost.proof_bytes, slowing);
        self.grown(sizes, Cost::bytes, slowing).max(of_proof)
    }

    fn is_telling(&self) -> bool {
        matches!(&self.samples[..], [_, _, .., (_, last)] if last.bytes() >= TELLING_BYTES)
    }

    /// Whether it would take little even if its growth never slowed.
    fn is_surely_small(&self, sizes: usize) -> bool {
        self.samples.len() >= 3
            && self.grown(sizes, |cost| cost.proof_bytes, AT_WORST) <= self.memory / 64.0
            && self.grown(sizes, |cost| cost.levels, AT_WORST) <= MAX_LEVELS as f64 / 64.0
    }

    fn sample_until(&mut self, sizes: usize, is_enough: impl Fn(&Self) -> bool) {
        while self.halted.is_none() && (self.samples.is_empty() || !is_enough(self)) {
            let Some(next) = self.next_sample(sizes) else { return };
            match (self.sample)(next) {
                Ok(cost) => self.samples.push((next, cost)),
                Err(limit) => self.halted = Some((next, limit)),
            }
        }
    }

    /// The next sizes to try. They should double the cost, so that all of the samples together
    /// cost little more than the last.
    fn next_sample(&self, sizes: usize) -> Option<usize> {
        let Some(&(last, cost)) = self.samples.last() else { return (sizes > 1).then_some(1) };
        let share = SAMPLE_SHARE * if self.load(sizes).0 < CLOSE_LOAD { 2.0 } else { 1.0 };
        if self.samples.len() < 3 {
            let is_cheap = self.samples.len() < 2 || self.load(last + 1).0 <= share;
            return (last + 1 < sizes && is_cheap).then_some(last + 1);
        }
        let cheap = (last + 1..sizes).take_while(|&next| self.load(next).0 <= share);
        let doubles = |&next: &usize| {
            self.grown(next, |cost| cost.proof_bytes, AT_WORST) >= 2.0 * cost.proof_bytes
                || self.grown(next, |cost| cost.levels, AT_WORST) >= 4.0 * cost.levels.max(1.0)
        };
        cheap.clone().find(doubles).or(cheap.last())
    }

    /// One cost at so many sizes. Its rate of growth falls as `1 / sizesᵈ`, where `d` is
    /// what the samples show, times `slowing`.
    fn grown(&self, sizes: usize, of: impl Fn(&Cost) -> f64, slowing: f64) -> f64 {
        let Some((last, cost)) = self.samples.last() else { return 0.0 };
        // Costs zigzag with a pattern's period, so rates are taken over several sizes where they
        // can be.
        let span = (last / 8 * 2).max(1);
        let earlier = |(later, _): &&(usize, Cost)| {
            self.samples.iter().rfind(|(sizes, _)| sizes + span <= *later)
        };
        let anchors: Vec<_> = std::iter::successors(self.samples.last(), earlier).take(3).collect();
        // Between two samples: the sizes half way, and the logarithm's growth per size.
        let mut rates = anchors.windows(2).map(|pair| {
            let [(more, dear), (fewer, cheap)] = [pair[0], pair[1]];
            let (more, fewer) = (*more as f64, *fewer as f64);
            let growth = (of(dear).max(1.0) / of(cheap).max(1.0)).ln().max(0.0);
            ((fewer + more) / 2.0, growth / (more - fewer))
        });
        let Some((middle, rate)) = rates.next() else { return of(cost) };
        let decay = rates.next().filter(|_| rate > 0.0).map_or(0.0, |(earlier, earlier_rate)| {
            ((earlier_rate / rate).ln() / (middle / earlier).ln()).clamp(0.0, 1.0) * slowing
        });
        let growth =
            (last + 1..=sizes).map(|size| rate * (middle / (size as f64 - 0.5)).powf(decay));
        of(cost) * growth.sum::<f64>().exp()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The refusal of so many sizes under a budget of 10¹⁰ bytes, with the most that would fit.
    fn refusal(bytes: fn(f64) -> f64, sizes: usize) -> Option<(Halt, Option<usize>)> {
        let sample = |sizes: usize| {
            let bytes = bytes(sizes as f64);
            assert!(bytes < 2e9, "a sample of {sizes} sizes is not cheap");
            Ok(Cost { build_bytes: bytes, proof_bytes: bytes, levels: 1.0, edges: 1.0 })
        };
        let mut forecast = Forecast::new(10_000_000_000, &sample);
        forecast.obstacle(sizes).map(|limit| (limit, forecast.most_sizes(sizes)))
    }

    #[test]
    fn geometric_growth_is_refused_from_the_first_size_that_is_too_large() {
        let tripling = |sizes| 150.0 * 3_f64.powf(sizes);
        assert_eq!(refusal(tripling, 16), None);
        for sizes in [17, 48] {
            assert_eq!(refusal(tripling, sizes), Some((Halt::Budget, Some(16))));
        }
    }

    #[test]
    fn a_glance_ends_soon_where_only_the_levels_grow() {
        let sample = |sizes: usize| {
            let levels = 2_f64.powi(sizes as i32);
            Ok(Cost { build_bytes: 1e6, proof_bytes: sizes as f64, levels, edges: 1.0 })
        };
        assert!(Forecast::new(10_000_000_000, &sample).glance(48) <= 12);
    }

    #[test]
    fn the_growth_of_a_power_is_not_taken_for_geometric() {
        assert_eq!(refusal(|sizes| 1000.0 * sizes.powi(4), 48), None);
        assert_eq!(refusal(|sizes| 900.0 * sizes.powi(5), 48), Some((Halt::Budget, Some(24))));
    }
}
