//! Seeded random puzzles of every kind.

use std::collections::BTreeSet;

use fastrand::Rng;

use super::plain::{Rules, Space, Spec, ends, moves_among};

const COLOURS: [&str; 6] = ["red", "green", "blue", "white", "teal", "amber"];

/// A puzzle with any pegs, moves and discs, at the most sizes that have at most so many paths.
/// Unless it is to be plain, it has any mix of the other keys. Its start and a goal are possible.
pub fn random_space(random: &mut Rng, is_plain: bool, most_paths: usize) -> Space {
    loop {
        let spec = random_spec(random, is_plain);
        let sizes = most_paths.ilog(spec.stacks().len()) as usize;
        if sizes >= 2 && spec.keeps_the_rules(&spec.start(sizes as u8)) {
            let space = Space::new(&spec, sizes);
            if space.is_goal.contains(&true) {
                return space;
            }
        }
    }
}

fn random_spec(random: &mut Rng, is_plain: bool) -> Spec {
    let pegs = [3, 3, 4, 4, 4, 5, 6][random.usize(..7)];
    let colours = &COLOURS[..[1, 2, 2, 3, 3, 6][random.usize(..6)]];
    let count = colours.len() as u8;
    let has_key = |random: &mut Rng| !is_plain && random.u8(..5) < 2;

    let mut rules = Rules::default();
    if has_key(random) {
        rules.turn = (0..count).collect();
        random.shuffle(&mut rules.turn);
        if rules.turn.is_sorted() {
            rules.turn.clear();
        }
    }
    for _ in 0..if has_key(random) { random.usize(1..=3) } else { 0 } {
        let (one, other) = (random.u8(..count), random.u8(..count));
        rules.apart.insert((one.min(other), one.max(other)));
    }
    for _ in 0..if has_key(random) { random.usize(1..=2) } else { 0 } {
        rules.barred.insert((random.u8(..count), random.u8(..pegs as u8)));
    }
    if has_key(random) {
        rules.heights = (0..pegs).map(|_| random.usize(1..=7)).collect();
    }

    let entry = |random: &mut Rng| {
        let mut stacks = vec![String::new(); pegs];
        for _ in 0..[1, 1, 1, 2, 2, 3][random.usize(..6)] {
            stacks[random.usize(..pegs)] += &colours[random.usize(..colours.len())][..1];
        }
        stacks.join("/")
    };
    let mut start = vec![entry(random)];
    start.extend(has_key(random).then(|| entry(random)).filter(|second| *second != start[0]));
    let moves = connected_moves(random, pegs);
    let mut spec = Spec { name: "random", colours, start, goal: Vec::new(), moves, rules };
    spec.goal = pattern(random, &spec);
    let other = has_key(random).then(|| pattern(random, &spec));
    spec.rules.other_goals.extend(other.filter(|other| *other != spec.goal));
    spec
}

/// Half of the time, every move.
fn connected_moves(random: &mut Rng, pegs: usize) -> Vec<&'static str> {
    let share = [1.0, 1.0, 0.7, 0.45][random.usize(..4)];
    loop {
        let moves: Vec<_> =
            moves_among(pegs).into_iter().filter(|_| random.f64() < share).collect();
        let reaches_all = |from| {
            let mut reached = BTreeSet::from([from]);
            for [from, to] in moves.repeat(pegs).into_iter().map(ends) {
                reached.extend(reached.contains(&from).then_some(to));
            }
            reached.len() == pegs
        };
        if (0..pegs).all(reaches_all) {
            return moves;
        }
    }
}

/// A goal pattern in its canonical form, with the start's discs.
fn pattern(random: &mut Rng, spec: &Spec) -> Vec<String> {
    let period = random.usize(spec.start.len()..=2);
    let entry = |start: &String| {
        let ways = Vec::from_iter(spec.ways(start));
        let choices =
            (0..[1, 1, 2, 3][random.usize(..4)]).map(|_| &ways[random.usize(..ways.len())]);
        let texts =
            BTreeSet::from_iter(choices).into_iter().map(|pegs| spec.text(pegs).replace('1', ""));
        texts.collect::<Vec<_>>().join("|")
    };
    let mut pattern: Vec<String> = spec.start.iter().cycle().take(period).map(entry).collect();
    pattern.dedup();
    pattern
}
