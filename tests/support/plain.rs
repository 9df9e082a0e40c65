//! The puzzle as stacks of discs, searched with a queue.

use std::collections::{BTreeSet, HashMap, VecDeque};

/// Each peg's discs, bottom first, as (size, colour number).
pub type Pegs = Vec<Vec<(u8, u8)>>;

/// The values of positions that have no distance.
pub const DEAD_END: u64 = u64::MAX - 1;
pub const IMPOSSIBLE: u64 = u64::MAX;

pub const MOVES: [&str; 6] = ["AB", "AC", "BA", "BC", "CA", "CB"];

/// Every move among so many pegs, in alphabetical order.
pub fn moves_among(pegs: usize) -> Vec<&'static str> {
    let all =
        "AB AC AD AE AF BA BC BD BE BF CA CB CD CE CF DA DB DC DE DF EA EB EC ED EF FA FB FC FD FE";
    all.split(' ').filter(|step| ends(step).iter().all(|&peg| peg < pegs)).collect()
}

pub fn ends(step: &str) -> [usize; 2] {
    [0, 1].map(|end| usize::from(step.as_bytes()[end] - b'A'))
}

/// A puzzle, in the words of a puzzle file.
#[derive(Clone, Debug)]
pub struct Spec {
    pub name: &'static str,
    pub colours: &'static [&'static str],
    pub start: Vec<String>,
    pub goal: Vec<String>,
    pub moves: Vec<&'static str>,
    pub rules: Rules,
}

/// The keys that a basic puzzle does not have. Colours and pegs are numbers.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rules {
    pub other_goals: Vec<Vec<String>>,
    /// Empty if no disc turns.
    pub turn: Vec<u8>,
    pub apart: BTreeSet<(u8, u8)>,
    pub barred: BTreeSet<(u8, u8)>,
    pub heights: Vec<usize>,
}

pub fn spec(
    name: &'static str,
    colours: &'static [&'static str],
    start: &[&str],
    goal: &[&str],
) -> Spec {
    let owned = |entries: &[&str]| entries.iter().map(|entry| entry.to_string()).collect();
    let (moves, rules) = (moves_among(start[0].split('/').count()), Rules::default());
    Spec { name, colours, start: owned(start), goal: owned(goal), moves, rules }
}

pub fn classic() -> Spec {
    spec("classic", &["disc"], &["d//"], &["//d"])
}

pub fn bicolour() -> Spec {
    spec("bicolour", &["teal", "amber"], &["t//a", "a//t"], &["a//t"])
}

pub fn tricolour() -> Spec {
    spec("tricolour", &["red", "blue", "white"], &["r/b/w"], &["w/r/b"])
}

pub fn merge() -> Spec {
    spec("merge", &["teal", "amber"], &["t//a"], &["/ta/|/at/"])
}

pub fn four_pegs() -> Spec {
    spec("four-pegs", &["disc"], &["d///"], &["///d"])
}

pub fn magnetic() -> Spec {
    let rules = Rules { turn: vec![1, 0], apart: [(0, 1)].into(), ..Rules::default() };
    Spec { rules, ..spec("magnetic", &["red", "blue"], &["r//"], &["//r|//b"]) }
}

/// Each of the 64 sets of moves.
pub fn move_sets() -> impl Iterator<Item = Vec<&'static str>> {
    (0..64).map(|bits| (0..6).filter(|bit| bits >> bit & 1 == 1).map(|bit| MOVES[bit]).collect())
}

/// With three pegs, a disc can get everywhere if it can leave each peg and land on each.
pub fn joins_every_peg(moves: &[&str]) -> bool {
    let has =
        |peg| moves.iter().any(|m| m.starts_with(peg)) && moves.iter().any(|m| m.ends_with(peg));
    ['A', 'B', 'C'].into_iter().all(has)
}

/// A puzzle like another, with only these moves.
pub fn restricted(like: Spec, moves: &[&'static str]) -> Spec {
    Spec { name: "restricted", moves: moves.to_vec(), ..like }
}

/// A puzzle with the colours and moves of `like`, whose goal has this period and up to three
/// choices per entry.
pub fn random_spec(random: &mut fastrand::Rng, like: &Spec, period: usize) -> Spec {
    let placements = like.placements();
    let pick = |random: &mut fastrand::Rng| random.usize(..placements.len());
    let mut goal = Vec::new();
    while goal.len() < period {
        let choices: BTreeSet<usize> = (0..random.usize(1..=3)).map(|_| pick(random)).collect();
        let choices: Vec<&str> = choices.iter().map(|&choice| &*placements[choice]).collect();
        if !goal.contains(&choices.join("|")) {
            goal.push(choices.join("|"));
        }
    }
    Spec { name: "random", start: vec![placements[pick(random)].clone()], goal, ..like.clone() }
}

/// A move by the rule of sizes alone.
pub fn play(pegs: &Pegs, step: &str) -> Option<Pegs> {
    let [from, to] = ends(step);
    let mut next = pegs.clone();
    let disc = next[from].pop()?;
    next[to].last().is_none_or(|top| top.0 >= disc.0).then_some(())?;
    next[to].push(disc);
    Some(next)
}

impl Spec {
    fn letter(&self, colour: u8) -> &str {
        &self.colours[usize::from(colour)][..1]
    }

    pub fn pegs(&self) -> usize {
        self.start[0].split('/').count()
    }

    pub fn goals(&self) -> impl Iterator<Item = &Vec<String>> {
        std::iter::once(&self.goal).chain(&self.rules.other_goals)
    }

    /// Whether format versions 1 and 2 can hold it.
    pub fn is_basic(&self) -> bool {
        let has_each_once =
            |entry: &String| self.colours.iter().all(|name| entry.matches(&name[..1]).count() == 1);
        let is_small = self.pegs() == 3 && self.colours.len() <= 3;
        is_small && self.rules == Rules::default() && self.start.iter().all(has_each_once)
    }

    fn turned(&self, colour: u8) -> u8 {
        *self.rules.turn.get(usize::from(colour)).unwrap_or(&colour)
    }

    /// An entry's discs, as those of one size.
    fn discs(&self, entry: &str, size: u8) -> Pegs {
        let colour = |letter| self.colours.iter().position(|name| name.starts_with(letter));
        let peg =
            |letters: &str| letters.chars().map(|it| (size, colour(it).unwrap() as u8)).collect();
        entry.split('/').map(peg).collect()
    }

    /// Every way for an entry's discs to lie: all that moving and turning them can reach.
    pub fn ways(&self, entry: &str) -> BTreeSet<Pegs> {
        let (mut all, mut pending) = (BTreeSet::new(), vec![self.discs(entry, 1)]);
        while let Some(pegs) = pending.pop() {
            if all.insert(pegs.clone()) {
                pending.extend(moves_among(pegs.len()).iter().filter_map(|step| play(&pegs, step)));
                let mut turned = pegs;
                turned[0].last_mut().into_iter().for_each(|top| top.1 = self.turned(top.1));
                pending.push(turned);
            }
        }
        all
    }

    /// Every way for any size to lie, in edge order.
    pub fn stacks(&self) -> Vec<Pegs> {
        Vec::from_iter(BTreeSet::from_iter(self.start.iter().flat_map(|entry| self.ways(entry))))
    }

    /// Whether no disc breaks a rule of colour or of height.
    pub fn keeps_the_rules(&self, pegs: &Pegs) -> bool {
        let Rules { apart, barred, heights, .. } = &self.rules;
        let touch = |two: &[(u8, u8)]| {
            apart.contains(&(two[0].1, two[1].1)) || apart.contains(&(two[1].1, two[0].1))
        };
        pegs.iter().zip(0..).all(|(discs, peg)| {
            heights.get(usize::from(peg)).is_none_or(|&height| discs.len() <= height)
                && !discs.iter().any(|disc| barred.contains(&(disc.1, peg)))
                && !discs.windows(2).any(touch)
        })
    }

    /// A move by all of the puzzle's rules.
    pub fn play(&self, pegs: &Pegs, step: &str) -> Option<Pegs> {
        let mut next = self.moves.contains(&step).then(|| play(pegs, step))??;
        let moved = next[ends(step)[1]].last_mut().unwrap();
        moved.1 = self.turned(moved.1);
        self.keeps_the_rules(&next).then_some(next)
    }

    /// The same, as text such as `t//a`.
    pub fn placements(&self) -> Vec<String> {
        self.stacks().iter().map(|pegs| self.text(pegs).replace('1', "")).collect()
    }

    pub fn text(&self, pegs: &Pegs) -> String {
        let disc = |&(size, colour): &(u8, u8)| format!("{size}{}", self.letter(colour));
        pegs.iter().map(|peg| peg.iter().map(disc).collect()).collect::<Vec<String>>().join("/")
    }

    /// Whether each size lies as some choice of its entry of a pattern says.
    pub fn matches(&self, pattern: &[String], pegs: &Pegs) -> bool {
        let sizes = pegs.iter().flatten().map(|disc| disc.0).max().unwrap();
        (1..=sizes).rev().zip(pattern.iter().cycle()).all(|(size, entry)| {
            let letters = |peg: &Vec<(u8, u8)>| -> String {
                peg.iter().filter(|disc| disc.0 == size).map(|disc| self.letter(disc.1)).collect()
            };
            let placement = pegs.iter().map(letters).collect::<Vec<_>>().join("/");
            entry.split('|').any(|choice| choice == placement)
        })
    }

    pub fn start(&self, sizes: u8) -> Pegs {
        let mut pegs = vec![Vec::new(); self.pegs()];
        for (size, entry) in (1..=sizes).rev().zip(self.start.iter().cycle()) {
            pegs.iter_mut().zip(self.discs(entry, size)).for_each(|(peg, more)| peg.extend(more));
        }
        pegs
    }

    pub fn is_goal(&self, pegs: &Pegs) -> bool {
        self.goals().any(|goal| self.matches(goal, pegs))
    }

    /// Whether some moves are legal from the start, and end at the goal.
    pub fn is_solved_by<'a>(&self, sizes: u8, moves: impl IntoIterator<Item = &'a str>) -> bool {
        let end =
            moves.into_iter().try_fold(self.start(sizes), |pegs, step| self.play(&pegs, step));
        end.is_some_and(|pegs| self.is_goal(&pegs))
    }
}

/// Every position of a puzzle, possible or not, numbered in edge order.
pub struct Space {
    pub spec: Spec,
    pub sizes: usize,
    pub positions: Vec<Pegs>,
    /// Each legal move, and the position that it leads to.
    pub moves: Vec<Vec<(&'static str, usize)>>,
    pub is_possible: Vec<bool>,
    pub is_goal: Vec<bool>,
    pub start: usize,
}

impl Space {
    pub fn new(spec: &Spec, sizes: usize) -> Space {
        // Each with whether every size so far has its own discs.
        let (stacks, mut all) = (spec.stacks(), vec![(vec![Vec::new(); spec.pegs()], true)]);
        for (size, entry) in (1..=sizes as u8).rev().zip(spec.start.iter().cycle()) {
            let own = spec.ways(entry);
            let add = |(larger, has_own): &(Pegs, bool), one: &Pegs| {
                let mut pegs = larger.clone();
                for (peg, more) in pegs.iter_mut().zip(one) {
                    peg.extend(more.iter().map(|disc| (size, disc.1)));
                }
                (pegs, *has_own && own.contains(one))
            };
            all = all.iter().flat_map(|larger| stacks.iter().map(|one| add(larger, one))).collect();
        }
        let is_possible: Vec<bool> =
            all.iter().map(|(pegs, has_own)| *has_own && spec.keeps_the_rules(pegs)).collect();
        let positions: Vec<Pegs> = all.into_iter().map(|(pegs, _)| pegs).collect();
        let numbers: HashMap<&Pegs, usize> = positions.iter().zip(0..).collect();
        let each = || positions.iter().zip(&is_possible);
        let moves = |(pegs, &is_possible)| {
            let steps = spec.moves.iter().filter(|_| is_possible);
            steps.filter_map(|&step| Some((step, numbers[&spec.play(pegs, step)?]))).collect()
        };
        Space {
            spec: spec.clone(),
            sizes,
            moves: each().map(moves).collect(),
            is_goal: each().map(|(pegs, &is_possible)| is_possible && spec.is_goal(pegs)).collect(),
            start: numbers[&spec.start(sizes as u8)],
            is_possible,
            positions,
        }
    }

    pub fn text(&self, position: usize) -> String {
        self.spec.text(&self.positions[position])
    }

    pub fn find(&self, text: &str) -> usize {
        (0..self.positions.len()).find(|&position| self.text(position) == text).unwrap()
    }

    /// Each position's distance, or else `DEAD_END` or `IMPOSSIBLE`.
    pub fn distances(&self) -> Vec<u64> {
        let mut distances: Vec<_> = self.is_goal.iter().map(|&goal| goal.then_some(0)).collect();
        let mut queue: VecDeque<_> = (0..distances.len()).filter(|&p| self.is_goal[p]).collect();
        let mut sources = vec![Vec::new(); self.moves.len()];
        for (from, moves) in self.moves.iter().enumerate() {
            moves.iter().for_each(|&(_, to)| sources[to].push(from));
        }
        while let Some(position) = queue.pop_front() {
            for &source in &sources[position] {
                if distances[source].is_none() {
                    distances[source] = distances[position].map(|distance| distance + 1);
                    queue.push_back(source);
                }
            }
        }
        let none = self.is_possible.iter().map(|&is| if is { DEAD_END } else { IMPOSSIBLE });
        distances.into_iter().zip(none).map(|(distance, none)| distance.unwrap_or(none)).collect()
    }
}
